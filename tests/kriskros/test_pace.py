"""The players' clocks, and the short game."""

from collections import Counter

import pytest

from games.kriskros import events, game, pace
from games.kriskros.actions import CastVote, Challenge, Insist, Pass, Play, TypeMove
from games.kriskros.box import standard_equipment
from games.kriskros.flow import idle_turns_left
from games.kriskros.lexicon import builtin
from games.kriskros.rules import HouseRules, Length
from games.kriskros.state import Ending, Phase
from tests.kriskros.tabletop import CHALLENGE, NAMES, Table, move

SQUARES = [f"{column}{row}" for row in range(1, 16, 2) for column in "ADGJM"]


def after(table, seconds, action):
    table.state, table.events = game.apply(table.state, action, builtin(), seconds)


def lay(table, seconds):
    after(table, seconds, Play(table.current, move(f"{SQUARES[table.state.turn]} across AA")))


def endless(players=2, **rules):
    return Table(*["A" * 8] * players, bag="A" * 99, words=CHALLENGE, **rules)


def test_each_turn_comes_off_its_player_s_total():
    table = endless(clock=600, turn_time=0)
    for seconds in (100, 30, 50):
        lay(table, seconds)
        table.restart()
    assert [table.state.time_left(each) for each in table.state.players] == [450, 570]
    assert game.timer(table.state).seconds == 570


def test_a_draft_is_not_charged_twice_and_a_vote_not_at_all():
    table = Table("SNLK", clock=600, turn_time=0)
    after(table, 40, TypeMove("ann", "H8 > snlk"))
    after(table, 70, Insist("ann"))
    after(table, 55, CastVote("bob", True))
    assert [each.spent for each in table.state.players] == [70, 0]


def test_a_turn_limit_holds_beside_the_clock():
    table = endless(clock=400, turn_time=300)
    table.time_out()
    lay(table, 1)
    assert game.timer(table.state).seconds == 100


def test_out_of_time_a_player_is_passed_over_and_the_game_ends_when_all_are():
    table = endless(clock=60, turn_time=0)
    lay(table, 10)
    table.time_out()
    assert table.saw(events.ClockRanOut) == [events.ClockRanOut("bob")]
    lay(table, 10)
    assert table.current == "ann"
    table.time_out()
    assert (table.state.ending, table.state.winners) == (Ending.TIME_UP, ("ann",))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seconds", [60, 100, 140])
def test_a_short_game_ends_with_a_whole_round_near_20_minutes(players, seconds):
    table = endless(players, length=Length.SHORT)
    while table.state.phase is Phase.PLAYING:
        lay(table, seconds)
    assert table.state.turn == table.state.turn_limit
    assert table.state.turn % players == 0
    assert abs(table.state.turn * seconds - 1200) <= players * seconds / 2
    table.act(Challenge(NAMES[0]))
    assert table.state.ending is Ending.TIME_UP


def test_a_slow_short_game_has_no_time_limit():
    table = endless(length=Length.SHORT, turn_time=86400)
    for _ in range(6):
        lay(table, 3600)
    assert table.state.turn_limit is None


@pytest.mark.parametrize(("players", "tiles"), [(2, 44), (4, 52)])
def test_a_short_game_has_about_half_of_each_letter(players, tiles):
    box = standard_equipment()
    state, _ = game.start(NAMES[:players], box, HouseRules(length=Length.SHORT), "seed")
    held = Counter(state.bag + "".join(each.rack for each in state.players))
    assert held == state.unseen("")
    assert held.total() == tiles
    assert all(abs(held[kind.letter] - kind.count * tiles / 99) < 1 for kind in box.tiles)


@pytest.mark.parametrize(
    ("rules", "people", "minutes"),
    [
        ({}, 2, 50),
        ({}, 1, 25),
        ({"turn_time": 30}, 2, 20),
        ({"clock": 600}, 2, 20),
        ({"length": Length.SHORT}, 2, 20),
        ({"turn_time": 86400}, 2, 20 * 1440),
    ],
)
def test_the_expected_length(rules, people, minutes):
    seconds = pace.expected_seconds(standard_equipment(), HouseRules(**rules), 2, people)
    assert round(seconds / 60) == minutes


def test_the_idle_turns_left_count_down_to_the_end():
    table, left = Table(lying="A1 across LES"), []
    while not table.state.ending:
        left.append(idle_turns_left(table.state))
        table.act(Pass(table.current))
    assert left == [4, 3, 2, 1]
