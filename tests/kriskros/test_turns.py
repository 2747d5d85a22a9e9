"""The deal, the bag, absent players and the end."""

from collections import Counter

import pytest
from msgspec.structs import replace

from games.core import CameBack, Join, Leave, Skip, Stalled, Timeout, WentAway
from games.kriskros import events, game
from games.kriskros.actions import Pass, Swap, TakeOver
from games.kriskros.box import standard_equipment
from games.kriskros.equipment import TileKind
from games.kriskros.rules import HouseRules
from games.kriskros.state import Ending
from tests.kriskros.tabletop import BAG, NAMES, Table

BOX = standard_equipment()
LYING = "A1 across LES"


def test_the_highest_tile_starts_and_those_tied_draw_again():
    ties = 0
    for seed in range(60):
        state, happened = game.start(NAMES, BOX, HouseRules(), str(seed))
        rivals = list(NAMES)
        for drawn in happened[0].rounds:
            assert [player for player, _ in drawn] == rivals
            best = max(BOX.points(tile) for _, tile in drawn)
            rivals = [player for player, tile in drawn if BOX.points(tile) == best]
            ties += len(rivals) > 1
        assert rivals == [state.current.id]
        assert [len(player.rack) for player in state.players] == [8] * 4
        assert len(state.bag) == 99 - 32
    assert ties


def test_somebody_starts_though_all_tiles_are_worth_the_same():
    box = replace(BOX, tiles=(TileKind("A", 40, 1),))
    state, happened = game.start(NAMES, box, HouseRules(), "seed")
    assert happened[-1] == events.TurnBegan(state.current.id)


def test_turns_go_round_and_nobody_else_may_move():
    table = Table("A", "E", "I", lying=LYING)
    assert table.refusal(Pass("bob")).reason == "not-your-turn"
    assert table.refusal(Pass("eve")).reason == "not-playing"
    assert table.refusal(Join("eve")).reason == "already-started"
    table.passes(4)
    assert [turn.player for turn in table.state.sheet] == ["ann", "bob", "cyd", "ann"]


def test_three_redeals_and_then_the_game_is_abandoned():
    table = Table("XXXXXXXX")
    for _ in range(3):
        before = table.rack("ann")
        table.passes(2)
        assert table.saw(events.Redealt)
        assert table.rack("ann") != before
        assert {event.to for event in table.saw(events.RackChanged)} == {"ann", "bob"}
    table.passes(2)
    assert (table.state.ending, table.state.winners) == (Ending.ABANDONED, ())


def test_an_exchange_is_no_pass_so_it_brings_no_redeal():
    table = Table("XXXXXXXX")
    table.act(Swap("ann", "X"))
    table.passes()
    assert not table.saw(events.Redealt)


def test_a_leavers_pass_is_not_everybodys():
    table = Table("A", "E", "I", "O")
    table.passes(2)
    table.act(Leave("ann"))
    table.passes()
    assert not table.saw(events.Redealt)
    table.passes()
    assert table.saw(events.Redealt)


@pytest.mark.parametrize(("bag", "size"), [(BAG, 8), ("AE", 6), ("", 4)])
def test_the_rack_is_refilled_while_the_bag_lasts(bag, size):
    table = Table("NOHAKKKK", bag=bag)
    table.play("H8 across NOHA")
    assert len(table.rack("ann")) == size
    assert table.saw(events.RackChanged) == [events.RackChanged("ann")]


def test_exchanged_tiles_go_into_the_bag_first():
    table = Table("XXXXXXXX", bag="A")
    table.act(Swap("ann", "XXXXXXXX"))
    assert (len(table.rack("ann")), len(table.state.bag)) == (8, 1)
    assert Counter(table.rack("ann") + table.state.bag) == Counter("XXXXXXXXA")
    assert (table.current, table.saw(events.Swapped)) == ("bob", [events.Swapped("ann", 8)])


@pytest.mark.parametrize(
    ("bag", "tiles", "reason"),
    [("", "N", "bag-empty"), (BAG, "NN", "missing-tiles"), (BAG, "", "no-tiles-named")],
)
def test_an_exchange_that_cannot_be_made_gives_a_reason_and_keeps_the_turn(bag, tiles, reason):
    table = Table("NOHA", bag=bag)
    assert table.refusal(Swap("ann", tiles)).reason == reason
    assert table.play("H8 across NOHA").points == table.total("ann") == 7


def test_going_out_ends_the_game_and_nobody_gains_the_leftovers():
    table = Table("NOHA", "X?", "ÁE", "K", bag="")
    table.play("H8 across NOHA")
    assert table.state.ending is Ending.WENT_OUT
    assert [table.total(name) for name in NAMES] == [7, -10, -5, -2]
    assert table.refusal(Pass("bob")).reason == "game-over"
    assert game.timer(table.state) is None


def test_two_rounds_without_a_tile_end_the_game_with_everybodys_deduction():
    table = Table("NOHAX", "E", "K", "J", bag="")
    table.play("H8 across NOHA")
    table.passes(7)
    assert table.state.ending is None
    table.passes()
    assert table.state.ending is Ending.NO_MORE_WORDS
    assert [table.state.deduction(player) for player in table.state.players] == [10, 1, 2, 3]
    assert table.state.winners == ("bob",)


def test_exchanges_count_towards_the_two_rounds_and_a_word_starts_them_anew():
    table = Table("A", "NOHA", lying=LYING)
    table.passes(3)
    table.play("H8 across NOHA")
    for _ in range(4):
        assert table.state.ending is None
        table.act(Swap(table.current, table.rack(table.current)[0]))
    assert table.state.ending is Ending.NO_MORE_WORDS


def test_a_leaver_does_not_cut_the_two_rounds_short():
    table = Table("A", "E", "I", lying=LYING)
    table.passes(4)
    table.act(Leave("bob"))
    assert (table.state.ending, table.current) == (None, "cyd")
    table.passes()
    assert table.state.ending is Ending.NO_MORE_WORDS


def test_equal_totals_share_the_win():
    table = Table("A", "X", "E", lying=LYING)
    table.passes(6)
    assert table.state.winners == ("ann", "cyd")


def test_a_leavers_tiles_return_and_the_game_goes_on_while_two_remain():
    table = Table("XF", "E", "I", bag="")
    table.act(Leave("ann"))
    assert (sorted(table.state.bag), table.current) == (["F", "X"], "bob")
    table.act(Leave("bob"))
    assert (table.state.ending, table.state.winners) == (Ending.OTHERS_LEFT, ("cyd",))


def test_the_turn_time_and_a_stale_timeout():
    table = Table("A", lying=LYING, turn_time=100)
    first = game.timer(table.state)
    assert (first.seconds, first.reminders) == (100, (20,))
    table.act(Skip())
    table.act(Timeout(first.key))
    assert (table.current, table.events) == ("bob", [])
    assert game.timer(Table("A", turn_time=0).state) is None


def test_two_missed_turns_make_a_player_away_until_they_join():
    table = Table("A", "NOSLESRAK")
    for word in ("A1 across NOS", "A3 across LES"):
        table.time_out()
        away = table.saw(WentAway)
        table.play(word)
    assert (away, table.current) == ([WentAway("ann")], "bob")
    table.act(Join("ann"))
    assert table.events == [CameBack("ann")]
    table.play("A5 across RAK")
    assert table.current == "ann"


@pytest.mark.parametrize("lying", ["", LYING])
def test_a_table_that_everybody_has_left_alone_stalls_instead_of_ending(lying):
    table = Table("A", lying=lying)
    table.time_out(4)
    assert table.saw(Stalled)
    assert (table.state.ending, table.rack("ann")) == (None, "A")


@pytest.mark.parametrize("left", [False, True])
def test_an_heir_gets_the_points_and_the_rack(left):
    table = Table("NOHAFGXX", "E", "I")
    table.play("H8 across NOHA")
    rack = table.rack("ann")
    if left:
        table.act(Leave("ann"))
    table.act(TakeOver("ann", "eve"))
    assert (table.total("eve"), table.rack("eve")) == (7, rack)
    assert table.saw(events.RackChanged) == [events.RackChanged("eve")]


def test_nobody_gets_two_seats_or_a_seat_without_tiles():
    table = Table("X", "NOS", "I", bag="")
    assert table.refusal(TakeOver("ann", "bob")).reason == "already-started"
    assert table.refusal(TakeOver("eve", "fay")).reason == "not-playing"
    table.act(Leave("ann"))
    table.play("H8 across NOS")
    assert table.refusal(TakeOver("ann", "eve")).reason == "not-now"
