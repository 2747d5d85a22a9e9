"""Both ways to dispute a word: insisting and voting, and challenging."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.core import COMPUTER, Leave, Stalled
from games.kriskros import events, game
from games.kriskros.actions import CastVote, Challenge, Confirm, Insist, Pass, Swap, TakeOver
from games.kriskros.equipment import Premium
from games.kriskros.lexicon import Fault
from games.kriskros.state import Ending, Phase, TurnKind
from tests.kriskros.tabletop import CHALLENGE, NAMES, Table


def insisting(players):
    table = Table(*["SNLKEEEE"] * players)
    table.type("H8 across SNLK")
    table.act(Insist("ann"))
    return table


def test_an_unknown_word_is_refused_privately_and_at_no_cost():
    table = Table("SNLKO")
    table.type("H8 across SNLK")
    assert table.events == [events.Drafted("ann")]
    assert table.refusal(Confirm("ann")).reason == "unknown-word"
    assert table.play("H8 across SLON").points == table.total("ann") == 5


@pytest.mark.parametrize(
    ("players", "votes", "stands"),
    [
        (2, "y", True),
        (2, "n", False),
        (3, "yy", True),
        (3, "yn", False),
        (3, "y", False),
        (4, "yy", True),
        (4, "nyy", True),
        (4, "ynn", False),
        (4, "y", False),
        (4, "", False),
    ],
)
def test_a_majority_lets_the_word_stand_and_anything_else_costs_the_turn(players, votes, stands):
    table = insisting(players)
    for voter, vote in zip(NAMES[1:], votes, strict=False):
        table.restart()
        table.act(CastVote(voter, vote == "y"))
    if table.state.vote:
        table.time_out()
    assert (table.current, table.total("ann")) == ("bob", 6 if stands else 0)
    assert table.state.board.tiles == ("SNLK" if stands else "")


def test_a_word_that_was_voted_in_needs_no_second_vote():
    table = insisting(2)
    table.act(CastVote("bob", True))
    assert table.play("A1 down SNLK").points == 6


def test_during_a_vote():
    table = insisting(4)
    assert table.refusal(CastVote("ann", True)).reason == "not-your-vote"
    assert table.refusal(Pass("ann")).reason == "vote-running"
    for aye in (True, True, False):
        table.act(CastVote("bob", aye))
    assert (table.state.vote.ayes, table.state.vote.noes) == ((), ("bob",))


@pytest.mark.parametrize("going", [Leave("cyd"), TakeOver("cyd", f"{COMPUTER}1")])
def test_a_vote_does_not_wait_for_somebody_who_has_gone(going):
    table = insisting(3)
    table.act(CastVote("bob", True))
    table.act(going)
    assert table.total("ann") == 6


def test_insisting_takes_a_refused_word_and_a_person_to_vote():
    table = Table("SNLKO")
    assert table.refusal(Insist("ann")).reason == "nothing-to-insist-on"
    assert table.refusal(CastVote("bob", True)).reason == "no-vote"
    assert table.refusal(Challenge("bob")).reason == "no-challenges"
    table.type("H8 SLON")
    assert table.refusal(Insist("ann")).reason == "nothing-to-insist-on"
    table.act(TakeOver("bob", f"{COMPUTER}1"))
    table.type("H8 across SNLK")
    assert table.refusal(Insist("ann")).reason == "nobody-to-vote"


def test_the_chats_own_words_overrule_the_dictionary():
    table = Table("SNLKO")
    table.state = replace(table.state, allowed=("SNLK",), banned=("SLON",))
    table.type("H8 across SLON")
    assert table.state.draft.moves[0].faults == (("SLON", Fault.BANNED),)
    assert table.play("H8 across SNLK").points == 6


@pytest.mark.parametrize("restart", [False, True])
def test_a_withdrawal_undoes_tiles_score_the_50_the_premium_and_the_refill(restart):
    table = Table("ZMRZLINA", "SLONEEEE", premiums={"H8": Premium.TRIPLE_WORD}, words=CHALLENGE)
    before = table.state
    assert table.play("H8 across ZRMZLINA").points == 98
    if restart:
        table.restart()
    table.act(Challenge("bob"))
    assert (table.state.board, table.total("ann")) == (before.board, 0)
    assert sorted(table.rack("ann")) == sorted("ZMRZLINA")
    assert Counter(table.state.bag) == Counter(before.bag)
    assert table.state.sheet[0].kind is TurnKind.WITHDRAWN
    assert table.play("H8 across SLON").points == table.total("bob") == 15
    assert table.play("A1 across RAZ").points == table.total("ann") == 6


def test_a_good_word_stands_and_the_challenger_keeps_the_turn():
    table = Table("SLON", words=CHALLENGE)
    assert table.refusal(Challenge("bob")).reason == "nothing-to-challenge"
    table.play("H8 across SLON")
    assert table.refusal(Challenge("ann")).reason == "own-move"
    table.act(Challenge("bob"))
    assert (table.total("ann"), table.current) == (5, "bob")
    assert table.refusal(Challenge("bob")).reason == "nothing-to-challenge"


@pytest.mark.parametrize(("laid", "stands"), [("H9 across OKO", True), ("K8 down OKO", False)])
def test_a_challenge_tests_runs_of_three_but_not_pairs(laid, stands):
    table = Table("OKO", lying="H8 across LES", words=CHALLENGE)
    table.play(laid)
    table.act(Challenge("bob"))
    assert bool(table.total("ann")) is stands


@pytest.mark.parametrize("next_move", [Pass("bob"), Swap("bob", "E")])
def test_the_next_move_ends_the_time_to_challenge(next_move):
    table = Table("SNLK", "E", "I", words=CHALLENGE)
    table.play("H8 across SNLK")
    table.act(next_move)
    assert table.refusal(Challenge("cyd")).reason == "nothing-to-challenge"


def test_a_challenge_after_a_pause_does_not_end_the_game():
    table = Table("SNLK", lying="A1 across LES", words=CHALLENGE)
    table.play("H8 across SNLK")
    table.time_out(4)
    assert table.saw(Stalled)
    table.act(Challenge("bob"))
    assert (table.total("ann"), table.state.ending) == (0, None)


def test_a_withdrawn_move_counts_as_a_turn_without_a_tile():
    table = Table("SNLK", lying="A1 across LES", words=CHALLENGE)
    table.passes(2)
    table.play("H8 across SNLK")
    table.act(Challenge("bob"))
    table.passes()
    assert table.state.ending is Ending.NO_MORE_WORDS


def test_a_button_from_before_a_withdrawal_confirms_no_later_draft():
    table = Table("SNLK", "SLON", words=CHALLENGE)
    table.play("H8 across SNLK")
    table.type("A1 SLON")
    old = table.state.draft.number
    table.act(Challenge("bob"))
    table.type("C3 NOS")
    assert table.refusal(Confirm("bob", 0, old)).reason == "no-such-choice"


def test_a_last_move_that_is_no_word_can_be_challenged_and_the_game_goes_on():
    table = Table("SNLK", bag="", words=CHALLENGE)
    table.play("H8 across SNLK")
    assert (table.state.phase, game.timer(table.state).seconds) == (Phase.CLOSING, 30)
    assert table.refusal(Pass("bob")).reason == "not-now"
    table.restart()
    table.act(Challenge("bob"))
    assert (table.state.phase, table.current, len(table.rack("ann"))) == (Phase.PLAYING, "bob", 4)


def tiles_in_play(state):
    return Counter(state.bag + state.board.tiles + "".join(each.rack for each in state.players))


@pytest.mark.parametrize("bag", ["AEIOUDKLMP", ""])
def test_a_leaver_s_non_word_can_still_be_challenged(bag):
    table = Table("SNLK", "EE", "II", bag=bag, words=CHALLENGE)
    before = tiles_in_play(table.state)
    table.play("H8 across SNLK")
    table.act(Leave("ann"))
    table.restart()
    table.act(Challenge("cyd"))
    assert (table.state.board.tiles, table.state.sheet[0].points) == ("", 0)
    assert (table.state.phase, table.current) == (Phase.PLAYING, "bob")
    assert tiles_in_play(table.state) == before


def test_a_leaver_s_heir_takes_a_challenged_word_back():
    table = Table("SNLKOOOO", "EE", "II", words=CHALLENGE)
    before = tiles_in_play(table.state)
    table.play("H8 across SNLK")
    table.act(Leave("ann"))
    table.act(TakeOver("ann", "eve"))
    table.act(Challenge("bob"))
    assert (table.rack("eve"), tiles_in_play(table.state)) == ("KLNOOOOS", before)


def test_the_last_move_stands_if_it_is_good_or_nobody_challenges():
    good, unchallenged = (Table(rack, bag="", words=CHALLENGE) for rack in ("SLON", "SNLK"))
    good.play("H8 across SLON")
    good.act(Challenge("bob"))
    unchallenged.play("H8 across SNLK")
    unchallenged.time_out()
    for table in (good, unchallenged):
        assert (table.state.ending, table.state.winners) == (Ending.WENT_OUT, ("ann",))
