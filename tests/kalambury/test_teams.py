"""Forming teams, the small group, latecomers and leavers."""

import pytest

from games.core import Join, Leave, Refusal
from games.kalambury import events
from games.kalambury.state import Phase, TurnOutcome
from games.kalambury.teams import form_teams
from tests.kalambury.tabletop import Table, lineup


def sizes(teams):
    return tuple(len(team.members) for team in teams)


@pytest.mark.parametrize(
    ("seated", "formed"),
    [
        ((2, 2), (2, 2)),
        ((3, 2, 3, 2), (3, 2, 3, 2)),
        ((2, 0, 2), (2, 0, 2)),
        ((1, 1), (2,)),
        ((2, 1), (3,)),
        ((0, 3), (3,)),
    ],
)
def test_teams_that_may_play(seated, formed):
    assert sizes(form_teams(lineup(*seated))) == formed


@pytest.mark.parametrize(
    ("seated", "reason"),
    [((3, 1), "team-too-small"), ((4, 2), "teams-uneven"), ((4, 0), "teams-uneven")],
)
def test_teams_that_may_not(seated, reason):
    with pytest.raises(Refusal, match=reason):
        form_teams(lineup(*seated))


def test_a_small_group_plays_a_fixed_number_of_turns():
    table = Table(2, 1, turns=4)
    table.win(4)
    table.time_out()
    assert [result.drawer for result in table.state.results] == ["a1", "a2", "b1", "a1"]
    assert (table.state.phase, table.tokens) == (Phase.OVER, [4])


def test_a_latecomer_joins_the_smallest_team_or_the_one_named():
    table = Table(3, 2)
    table.act(Join("x"))
    table.act(Join("y", 1))
    assert sizes(table.state.teams) == (3, 4)
    assert table.refuses(Join("z", 2)) == "no-such-team"


def test_a_latecomer_guesses_at_once_and_draws_before_anybody_does_twice():
    table = Table()
    table.draw()
    table.act(Join("x", 0))
    assert "x" in table.state.guessers
    table.guess()
    table.win(4)
    assert [result.drawer for result in table.state.results[::2]] == ["a1", "a2", "x"]


def test_the_turn_of_a_drawer_who_leaves_is_skipped():
    table = Table(3, 3)
    table.draw()
    table.act(Leave("a1"))
    assert (table.outcome, table.drawer) == (TurnOutcome.SKIPPED, "b1")
    assert table.refuses(Leave("a1")) == "not-playing"


def test_a_bigger_team_lends_a_player_but_not_its_drawer():
    table = Table(3, 2)
    table.draw()
    table.act(Leave("b1"))
    assert sizes(table.state.teams) == (2, 2)
    assert (table.drawer, table.state.phase) == ("a1", Phase.DRAWING)


def test_a_lone_player_moves_to_another_team():
    table = Table(2, 2, 2)
    table.act(Leave("b1"))
    table.win()
    assert (sizes(table.state.teams), table.drawer) == ((3, 0, 2), "c1")


def test_three_who_are_left_play_on_as_one_team_and_one_cannot():
    table = Table(turns=5)
    table.act(Leave("b1"))
    assert table.saw(events.BecameOneTeam)
    assert (sizes(table.state.teams), table.state.last_turn) == ((3, 0), 5)
    table.act(Leave("b2"))
    table.act(Leave("a2"))
    assert table.state.phase is Phase.OVER


def test_somebody_who_left_while_away_comes_back_as_present():
    table = Table(3, 3)
    for _ in range(2):
        table.time_out()
        table.act(Join("b1"))
        table.time_out(2)
        table.act(Join("b1"))
        table.time_out(3)
    assert table.state.is_away("a1")
    table.act(Leave("a1"))
    table.act(Join("a1"))
    assert not table.state.is_away("a1")
