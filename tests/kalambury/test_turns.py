"""A turn from the roll to the token, and the end of the game."""

import pytest

from games.core import CameBack, Join, Reached, Skip, Stalled, Timeout, WentAway
from games.kalambury import events, game
from games.kalambury.actions import Accept, GiveAway, MakeGuess, Nod, Ready
from games.kalambury.deck import Category
from games.kalambury.judge import Verdict
from games.kalambury.rules import HouseRules
from games.kalambury.state import Phase, TurnOutcome
from games.kalambury.track import Square, standard_track
from tests.kalambury.tabletop import Table, deck, lineup


def test_the_highest_roll_starts_and_those_tied_roll_again():
    ties = 0
    for seed in range(40):
        _, happened = game.start(lineup(2, 2, 2), standard_track(), deck(), HouseRules(), str(seed))
        rivals = [0, 1, 2]
        for rolls in happened[0].rounds:
            assert [team for team, _ in rolls] == rivals
            best = max(roll for _, roll in rolls)
            rivals = [team for team, roll in rolls if roll == best]
            ties += len(rivals) > 1
        assert rivals == [happened[1].team]
    assert ties


def test_teams_take_turns_and_so_do_their_drawers():
    table = Table(3, 2, 2)
    table.win(12)
    drawers = " ".join(result.drawer for result in table.state.results)
    assert drawers == "a1 b1 c1 a2 b2 c2 a3 b1 c1 a1 b2 c2"


def test_the_pawn_moves_by_a_roll_of_the_die():
    table, rolls = Table(tokens=80), ([], [])
    for _ in range(60):
        (moved,) = table.saw(events.Moved)
        rolls[moved.team].append(moved.roll)
        assert [team.square for team in table.state.teams] == list(map(sum, rolls))
        table.win()
    assert {*rolls[0], *rolls[1]} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("category", Category)
def test_the_drawer_alone_gets_a_phrase_of_the_squares_category(category):
    table = Table(square=Square(category=category))
    phrase = table.state.turn.phrase
    assert phrase.category is category
    assert [event for event in table.events if phrase.text in repr(event)] == [
        events.Dealt("a1", (phrase,))
    ]


def test_the_clock_waits_for_the_drawer_who_has_the_phrase():
    table = Table()
    table.act(Reached("a2", 1))
    table.act(Reached("a1", 0))
    assert table.refuses(Ready("a1")) == "phrase-unseen"
    table.reach()
    assert table.refuses(Ready("a2")) == "not-drawer"
    assert table.refuses(MakeGuess("a2", "early", Verdict.CORRECT)) == "clock-not-running"
    table.act(Ready("a1"))
    assert (table.state.phase, table.seconds) == (Phase.DRAWING, 90)
    assert table.refuses(Ready("a1")) == "clock-running"


@pytest.mark.parametrize("seconds", [5, 20, 90, 600])
def test_the_countdown_has_a_warning_near_the_end(seconds):
    table = Table(turn_time=seconds)
    table.draw()
    reminders = game.timer(table.state).reminders
    assert list(reminders) == sorted(reminders, reverse=True)
    assert reminders[0] < table.seconds == seconds
    assert 0 < reminders[-1] <= 15


def test_a_silent_drawer_is_skipped_after_60_seconds():
    table = Table()
    assert table.seconds == 60
    table.time_out()
    assert (table.outcome, table.drawer) == (TurnOutcome.SILENT, "b1")


def test_only_teammates_guess_and_success_earns_one_token():
    table = Table(3, 2)
    table.draw()
    phrase = table.state.turn.phrase.text
    for player, reason in (("a1", "not-guesser"), ("b1", "not-guesser"), ("x", "not-playing")):
        assert table.refuses(MakeGuess(player, phrase, Verdict.CORRECT)) == reason
    table.guess(Verdict.WRONG)
    table.guess(Verdict.CLOSE)
    assert table.tokens == [0, 0]
    table.guess()
    assert (table.tokens, table.state.pool) == ([1, 0], 19)
    assert table.saw(events.TurnEnded)[0].result.phrase == phrase
    assert table.refuses(MakeGuess("a3", phrase, Verdict.CORRECT)) == "not-guesser"


def test_failure_earns_nothing_and_reveals_the_phrase():
    table = Table()
    table.draw()
    phrase = table.state.turn.phrase.text
    table.time_out(2)
    (ended,) = table.saw(events.TurnEnded)
    assert (ended.result.outcome, ended.result.phrase) == (TurnOutcome.TIME_UP, phrase)
    assert table.tokens == [0, 0]


def test_a_guess_counts_by_when_it_was_sent():
    table = Table()
    table.draw()
    table.time_out()
    assert table.refuses(MakeGuess("a2", "late", Verdict.CORRECT, 90.5)) == "clock-not-running"
    table.guess(seconds=89.5)
    assert table.tokens == [1, 0]


def test_a_stale_timeout_does_nothing():
    table = Table()
    table.draw()
    stale = Timeout(game.timer(table.state).key)
    table.guess()
    table.draw()
    before = table.state
    table.act(stale)
    assert (table.state, table.events) == (before, [])


def test_the_drawer_nods_only_while_drawing():
    table = Table()
    assert table.refuses(Nod("a1", True)) == "clock-not-running"
    table.draw()
    assert table.refuses(Nod("a2", True)) == "not-drawer"
    table.act(Nod("a1", False))
    assert table.events == [events.Nodded(False)]


@pytest.mark.parametrize("drawing", [False, True])
def test_a_drawer_who_types_the_phrase_forfeits_the_turn(drawing):
    table = Table()
    if drawing:
        table.draw()
    table.act(GiveAway("a1"))
    assert (table.outcome, table.tokens, table.drawer) == (TurnOutcome.GAVE_AWAY, [0, 0], "b1")


def test_the_drawer_may_accept_a_guess_until_10_seconds_after_time():
    table = Table()
    table.draw()
    assert table.refuses(Accept("a1")) == "no-such-guess"
    table.guess(Verdict.WRONG, "first")
    table.guess(Verdict.WRONG, "second")
    table.time_out()
    assert table.seconds == 10
    assert table.refuses(Accept("a2")) == "not-drawer"
    assert table.refuses(Accept("a1", 3)) == "no-such-guess"
    table.act(Accept("a1", 1))
    assert (table.outcome, table.tokens) == (TurnOutcome.ACCEPTED, [1, 0])
    assert table.state.results[-1].guess.text == "first"


def test_a_close_guess_outlasts_a_flood_of_wrong_ones():
    table = Table()
    table.draw()
    table.guess(Verdict.CLOSE, "nearly")
    for _ in range(100):
        table.guess(Verdict.WRONG, "no" * 1000)
    assert sum(len(guess.text) for guess in table.state.turn.guesses) < 2100
    table.act(Accept("a1"))
    assert table.state.results[-1].guess.text == "nearly"


@pytest.mark.parametrize(("tokens", "winners"), [(3, (0,)), (4, (0, 1))])
def test_the_game_ends_with_the_pool_and_a_tie_is_shared(tokens, winners):
    table = Table(tokens=tokens)
    table.win(tokens)
    table.time_out()
    assert (table.state.phase, table.state.winners) == (Phase.OVER, winners)
    assert table.refuses(Skip()) == "game-over"


@pytest.mark.parametrize("sizes", [(2, 2), (2, 2, 2)])
def test_a_game_pauses_after_two_rounds_in_which_nobody_acts(sizes):
    table = Table(*sizes)
    for _ in range(2 * len(sizes)):
        assert not table.saw(Stalled)
        table.time_out()
    assert table.saw(Stalled)


def test_a_host_who_skips_turns_is_somebody_acting():
    table = Table()
    for _ in range(6):
        table.act(Skip())
        assert (table.outcome, table.saw(Stalled)) == (TurnOutcome.SKIPPED, [])


def test_a_drawer_who_misses_twice_is_passed_over_until_they_are_back():
    table, drawers, away = Table(3, 3, tokens=80), [], []
    for _ in range(20):
        drawers.append(table.drawer)
        if table.drawer == "a1":
            table.time_out()
            away += table.saw(WentAway)
        else:
            table.draw()
            table.time_out(2)
    assert (drawers.count("a1"), away) == (2, [WentAway("a1")])
    table.act(Join("a1"))
    assert table.events == [CameBack("a1")]
    table.win(2)
    assert table.drawer == "a1"
