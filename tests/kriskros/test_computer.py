import pickle
from random import Random

import pytest
from msgspec.structs import replace

from games.kriskros import game
from games.kriskros.board import Board
from games.kriskros.box import standard_equipment
from games.kriskros.computer import (
    Level,
    PlayerView,
    best_moves,
    best_turn,
    choose,
    puzzle,
    sight_of,
)
from games.kriskros.computer.everyday import everyday_words
from games.kriskros.computer.leaves import POINT, learnt_leaves
from games.kriskros.equipment import Equipment, Layout, TileKind
from games.kriskros.lexicon import Lexicon, builtin
from games.kriskros.rules import HouseRules, Placing
from games.kriskros.state import Ending
from tools.selfplay.games import at_level, no_hurry, states, with_interval

STANDARD = standard_equipment()
WORDS = "at ta to so as os oat sat sot tat tot oats tots taos stoat toast toasts"
SMALL_LEXICON = Lexicon.from_words(WORDS.split())
SMALL_BOX = Equipment(
    Layout(("T..d..T", ".......", "..t.t..", "d..D..d", "..t.t..", ".......", "T..d..T")),
    (*map(TileKind, "AOSTQ", (5, 5, 4, 6, 1), (1, 1, 2, 3, 10)), TileKind("?", 1, 0)),
    rack_size=4,
    lexicon="xx",
)


def opening(rack, **changes):
    sight = PlayerView(Board.blank(15), rack, HouseRules(), STANDARD, (0, 0), 83, (8,))
    return replace(sight, **changes)


def decide(sight, level, lexicon=None, seed="seed"):
    return choose(sight, level, lexicon or builtin(), seed, no_hurry)


def after_polls(count):
    """A clock that runs out once it has been read that often."""
    polls = iter(range(count))
    return lambda: next(polls, None) is None


def test_a_sight_is_the_same_whatever_the_hidden_tiles_are():
    state, _ = game.start(["a", "b", "c"], STANDARD, HouseRules(), "seed")
    a, b, c = state.players
    swapped = replace(state, players=(replace(a, rack=c.rack), b, replace(c, rack=a.rack)))
    sight = sight_of(state, "b")
    assert sight == sight_of(replace(swapped, bag=state.bag[::-1]), "b")
    assert sorted(sight.unseen) == sorted(a.rack + c.rack + state.bag)
    assert pickle.loads(pickle.dumps(sight)) == sight
    assert b.rack not in repr(sight)


def test_a_sight_lists_the_others_in_order_of_play_without_leavers():
    state, _ = game.start(["a", "b", "c", "d"], STANDARD, HouseRules(), "seed")
    a, b, c, d = state.players
    players = (replace(a, rack="A"), b, replace(c, left=True), replace(d, rack="AA"))
    assert sight_of(replace(state, players=players), "b").other_racks == (2, 1)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, HouseRules()),
        (2, HouseRules(placement=Placing.CONNECTED)),
        (3, HouseRules(min_length=4)),
        (4, HouseRules()),
    ],
)
def test_games_end_and_the_engine_accepts_every_turn(level, players, rules):
    def player(sight, lexicon, seed):
        return choose(sight, level, lexicon, seed, after_polls(300))

    *_, final = states([player] * players, SMALL_BOX, rules, SMALL_LEXICON, "seed")
    assert final.ending in (Ending.WENT_OUT, Ending.NO_MORE_WORDS)
    assert final.board.tiles


@pytest.mark.parametrize("level", Level)
def test_a_game_without_any_word_ends(level):
    lexicon = Lexicon.from_words(["zzz"])
    *_, final = states([at_level(level)] * 2, SMALL_BOX, HouseRules(), lexicon, "seed")
    assert (final.ending, final.turn) == (Ending.NO_MORE_WORDS, 4)


@pytest.mark.parametrize("level", Level)
def test_with_no_time_at_all_it_still_lays_a_word(level):
    sight = opening("AEKNOT??")
    move = choose(sight, level, builtin(), "seed", lambda: True)
    assert not sight.referee(builtin()).appraise(move).faults


@pytest.mark.parametrize("level", Level)
def test_without_a_move_it_exchanges_while_it_can(level):
    assert set(decide(opening("ĎFGĹŇŔŤX"), level)) <= set("ĎFGĹŇŔŤX")
    assert decide(opening("ĎFGĹŇŔŤX", bag_size=0), level) is None


@pytest.mark.parametrize(("level", "longest"), [(Level.EASY, 5), (Level.MEDIUM, 8)])
def test_casual_levels_score_only_everyday_words(level, longest):
    *_, final = states([at_level(level)] * 2, STANDARD, HouseRules(), builtin(), "seed")
    plays = [turn.play for turn in final.sheet if turn.play]
    everyday = everyday_words(builtin(), "sk")
    assert len(plays) > 15
    assert not [word for play in plays for word in play.words if everyday.fault(word.word)]
    assert all(len(play.move) == 1 and len(play.move[0].word) <= longest for play in plays)


@pytest.mark.parametrize(("level", "longest"), [(Level.EASY, 3), (Level.MEDIUM, 4)])
def test_without_an_everyday_list_casual_levels_keep_to_short_words(level, longest):
    moves = [decide(opening("AOSSTT"), level, SMALL_LEXICON, str(seed)) for seed in range(10)]
    assert max(len(move[0].word) for move in moves) == longest


def test_everyday_words_are_common_and_decent():
    everyday = everyday_words(builtin(), "sk")
    assert not any(map(everyday.fault, ["dom", "voda", "mama", "hovoriť", "prst"]))
    assert all(map(everyday.fault, ["cermet", "kurva", "sex", "porno", "idiot", "hovno", "riť"]))


def test_hard_exchanges_a_bad_rack_unless_that_would_end_the_game():
    lexicon = Lexicon.from_words(["oo"])
    sight = opening("ÄĹOOÔŔXÝ")
    assert {"Ĺ", "Ô"} <= set(decide(sight, Level.HARD, lexicon))
    assert decide(replace(sight, idle_turns=2), Level.HARD, lexicon)[0].word == "OO"


def test_hard_does_not_spend_a_joker_on_a_few_points():
    sight, lexicon = opening("AKNO?"), Lexicon.from_words(["ona", "okná"])
    assert best_moves(sight, lexicon, 1, no_hurry)[0].move[0].word == "OKNá"
    assert decide(replace(sight, idle_turns=2), Level.HARD, lexicon)[0].word == "ONA"


def test_leaves_prefer_a_joker_and_a_mixed_rack():
    def worth(kept):
        return learnt_leaves(STANDARD, Placing.FREE).by_set(kept)[0]

    assert worth("?") > 10 * POINT
    assert worth("AENT") > worth("AAEE") > worth("AAAA")


def blocking_case():
    """TO scores most on the 3W, but lets the rival lengthen it to TOQ. SO is safe."""
    tiles = (*map(TileKind, "OSTQ", (1, 1, 1, 1), (1, 1, 2, 30)),)
    equipment = Equipment(Layout(("..T..", *["....."] * 4)), tiles, rack_size=3)
    sight = PlayerView(Board.blank(5), "OST", HouseRules(), equipment, (0, 0), 0, (1,))
    return sight, Lexicon.from_words(["to", "so", "toq"])


def test_master_sees_the_end_of_the_game():
    sight, lexicon = blocking_case()
    assert decide(sight, Level.HARD, lexicon)[0].word == "TO"
    referee = sight.referee(lexicon)
    board = sight.board.with_tiles(
        dict(referee.appraise(decide(sight, Level.MASTER, lexicon)).tiles)
    )
    assert not best_moves(replace(sight, board=board, rack="Q"), lexicon, 1, no_hurry)


@pytest.mark.parametrize("bag_size", [1, 9])
def test_master_simulates_what_a_move_opens_up(bag_size):
    sight, lexicon = blocking_case()
    tiles = (*sight.equipment.tiles[:3], TileKind("Q", 3 + bag_size, 60))
    equipment = replace(sight.equipment, tiles=tiles, lexicon="xx")
    sight = replace(sight, equipment=equipment, bag_size=bag_size, other_racks=(3,), idle_turns=2)

    def opens_up(level):
        play = sight.referee(lexicon).appraise(decide(sight, level, lexicon))
        reply = replace(sight, board=sight.board.with_tiles(dict(play.tiles)), rack="Q")
        return bool(best_moves(reply, lexicon, 1, no_hurry))

    assert opens_up(Level.HARD)
    assert not opens_up(Level.MASTER)


def test_best_moves_are_distinct_and_a_shorter_list_begins_a_longer_one():
    sight = opening("".join(Random(1).sample(STANDARD.all_tiles, 8)))
    many = best_moves(sight, builtin(), 12, no_hurry)
    assert len({play.move for play in many}) == 12
    assert [play.points for play in many] == sorted((play.points for play in many), reverse=True)
    assert best_moves(sight, builtin(), 3, no_hurry) == many[:3]
    assert best_moves(sight, builtin(), 0, no_hurry) == []


def test_a_puzzles_best_turn_is_proven_and_mostly_of_everyday_words():
    everyday, familiar = everyday_words(builtin().attested, "sk"), 0
    for seed in ("2030-01-01", "2030-01-06", "2030-01-07"):
        sight = puzzle(seed, STANDARD, builtin())
        best, proven = best_turn(sight, builtin(), no_hurry)
        assert proven
        assert len(sight.board.tiles) > 8
        assert len(sight.unseen) == sight.bag_size + sum(sight.other_racks)
        familiar += not any(everyday.fault(each.word) for each in best.move)
    assert familiar >= 2


def test_a_puzzle_can_be_made_with_any_box():
    assert best_moves(puzzle("seed", SMALL_BOX, SMALL_LEXICON), SMALL_LEXICON, 1, no_hurry)


# BATS scores most but is vulgar, and TABS, which is next, has never been seen in use.
MARKED = Lexicon.from_faults(
    dict.fromkeys(["bats", "tabs", "bat"]), attested={"bats", "bat"}, vulgar={"bats"}
)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("allowed", [(), ("BATS",)])
def test_computers_lay_only_attested_and_decent_words(level, allowed):
    sight = opening("ABST", allowed=allowed, bag_size=0, other_racks=(1, 1))
    sight = replace(sight, equipment=replace(STANDARD, lexicon="xx"))
    assert [each.word for each in decide(sight, level, MARKED)] == ["BAT"]


def test_a_turn_that_an_unattested_word_beats_is_not_called_the_best():
    play, proven = best_turn(opening("ABST"), MARKED, no_hurry)
    assert ([each.word for each in play.move], proven) == (["BAT"], False)
    assert best_moves(opening("ABST"), MARKED, 1, no_hurry) == [play]
    assert best_turn(opening("ABT"), MARKED, no_hurry) == (play, True)


def test_a_search_that_is_cut_short_proves_nothing():
    play, proven = best_turn(opening("AEKNOT??"), builtin(), lambda: True)
    assert play.points > 0
    assert not proven


def test_the_interval_is_wilsons():
    assert with_interval(81, 263) == "30.8% (25.5% to 36.6%)"
