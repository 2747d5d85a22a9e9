"""Calling a foul, and who upholds it."""

import pytest

from games.core import Leave
from games.kalambury import events
from games.kalambury.actions import Accept, CallFoul, DenyFoul
from games.kalambury.judge import Verdict
from games.kalambury.state import Phase, TurnOutcome
from tests.kalambury.tabletop import Table


def drawing(*sizes, **rules):
    table = Table(*sizes or (3, 3), **rules)
    table.draw()
    return table


def accepted(**rules):
    table = drawing(**rules)
    table.guess(Verdict.WRONG)
    table.act(Accept("a1"))
    return table


def test_only_an_opponent_calls_a_foul_and_only_on_a_drawing():
    assert Table().refuses(CallFoul("b1")) == "no-foul"
    table = drawing()
    assert table.refuses(CallFoul("a1")) == "not-opponent"
    assert table.refuses(CallFoul("a2", by_host=True)) == "not-opponent"
    assert table.refuses(DenyFoul("a2")) == "no-vote"
    table.act(CallFoul("b1"))
    assert (table.events, table.state.phase) == ([events.FoulCalled("b1")], Phase.DRAWING)
    assert table.refuses(CallFoul("a1")) == "not-your-vote"
    assert table.refuses(DenyFoul("a1")) == "not-your-vote"


def test_a_majority_of_those_not_drawing_upholds_it():
    table = drawing()
    for player in ("b1", "b1", "b2", "b2"):
        table.act(CallFoul(player))
    assert table.state.foul.ayes == ("b1", "b2")
    table.act(CallFoul("a2"))
    assert (table.outcome, table.tokens, table.drawer) == (TurnOutcome.FOUL, [0, 0], "b1")


def test_half_is_no_majority():
    table = drawing(3, 2)
    table.act(CallFoul("b1"))
    table.act(CallFoul("b2"))
    table.act(DenyFoul("a2"))
    table.act(DenyFoul("a3"))
    assert (table.events, table.state.phase) == ([events.FoulDismissed()], Phase.DRAWING)


@pytest.mark.parametrize("host", ["a1", "a2", "b2"])
def test_the_host_upholds_it_alone(host):
    table = drawing()
    table.act(CallFoul("b1"))
    table.act(CallFoul(host, by_host=True))
    assert table.outcome is TurnOutcome.FOUL


def test_a_caller_may_take_it_back():
    table = drawing()
    table.act(CallFoul("b1"))
    table.act(DenyFoul("b1"))
    assert table.state.foul is None


def test_a_foul_takes_back_the_token_of_an_accepted_guess():
    table = accepted()
    table.act(CallFoul("b2", by_host=True))
    assert (table.outcome, table.tokens, table.state.pool) == (TurnOutcome.FOUL, [0, 0], 20)
    assert (table.drawer, table.refuses(CallFoul("b2"))) == ("b1", "no-foul")


def test_the_next_clock_ends_the_time_to_call_but_not_a_vote():
    late, timely = accepted(), accepted()
    late.draw()
    assert late.refuses(CallFoul("b2", turn=1)) == "no-foul"
    timely.act(CallFoul("b2"))
    timely.draw()
    timely.act(CallFoul("b3", by_host=True, turn=1))
    assert (timely.tokens, timely.state.phase) == ([0, 0], Phase.DRAWING)


def test_a_foul_called_during_a_drawing_is_on_that_drawing():
    table = accepted()
    table.act(CallFoul("b2"))
    table.draw()
    table.act(CallFoul("a2", by_host=True))
    assert (table.state.results[-1].drawer, table.outcome) == ("b1", TurnOutcome.FOUL)
    assert table.tokens == [1, 0]


def test_an_accepted_last_guess_waits_10_seconds_for_a_foul():
    table = accepted(tokens=1)
    assert (table.state.phase, table.seconds) == (Phase.CLOSING, 10)
    table.time_out()
    assert (table.state.phase, table.state.winners) == (Phase.OVER, (0,))


@pytest.mark.parametrize("drawer_leaves", [False, True])
def test_a_foul_on_the_last_token_lets_the_game_go_on(drawer_leaves):
    table = drawing(tokens=1)
    table.act(CallFoul("b1"))
    table.guess()
    assert (table.state.phase, table.seconds) == (Phase.CLOSING, 30)
    if drawer_leaves:
        table.act(Leave("a1"))
    table.act(CallFoul("b2", by_host=True))
    assert (table.state.phase, table.state.pool, table.drawer) == (Phase.READYING, 1, "b1")


def test_in_a_single_team_a_teammate_may_call_it():
    table = drawing(2)
    table.act(CallFoul("a2"))
    assert table.outcome is TurnOutcome.FOUL


def test_a_second_foul_leaves_the_first_vote_open():
    table = accepted()
    table.act(CallFoul("b1"))
    table.draw()
    table.act(CallFoul("a2"))
    assert [foul.turn for foul in table.state.fouls] == [1, 2]
    table.guess()
    for player in ("b2", "b3"):
        table.act(CallFoul(player, turn=1))
    assert (table.tokens, [foul.turn for foul in table.state.fouls]) == ([0, 1], [2])
    assert [result.outcome for result in table.state.results] == ["foul", "guessed"]


def test_a_vote_without_a_majority_is_said_to_be_over():
    table = accepted()
    table.act(CallFoul("b1"))
    table.win(2)
    assert table.state.foul
    table.win()
    assert (table.saw(events.FoulLapsed), table.state.foul) == ([events.FoulLapsed(1)], None)


def test_a_vote_on_a_drawing_that_earns_nothing_is_said_to_be_over():
    table = drawing()
    table.act(CallFoul("b1"))
    table.time_out(2)
    assert table.saw(events.FoulLapsed) == [events.FoulLapsed(1)]


def test_the_last_drawing_can_be_disputed_though_the_judge_took_the_guess():
    table = drawing(tokens=1)
    table.guess()
    table.act(CallFoul("b1", by_host=True))
    assert (table.tokens, table.state.phase) == ([0, 0], Phase.READYING)


def test_a_drawing_can_be_disputed_after_a_turn_in_which_nobody_drew():
    table = accepted()
    table.time_out()
    table.act(CallFoul("b2", by_host=True))
    assert table.tokens == [0, 0]
