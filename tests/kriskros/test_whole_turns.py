from itertools import combinations, product
from random import Random

import pytest

from games.kriskros.board import Board, Direction
from games.kriskros.equipment import Equipment, Layout, TileKind
from games.kriskros.lexicon import Lexicon
from games.kriskros.placement import as_rack_tiles, lengthens, take
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules, Placing
from games.kriskros.search import Position, find_best_turn, find_good_turn, search, turns

TILES = tuple(TileKind(*kind) for kind in (("A", 9, 1), ("B", 9, 3), ("Č", 9, 5), ("?", 2, 0)))


def crowded_case(seed, size=4, rack_size=3):
    """Few letters and many words, so that placements often share tiles and mend runs."""
    random = Random(seed)

    def rows(signs):
        return tuple("".join(random.choices(signs, k=size)) for _ in range(size))

    share = random.choice([0.2, 0.4, 0.7])
    spelt = ("".join(word) for n in range(2, size + 1) for word in product("abč", repeat=n))
    referee = Referee(
        Board(rows("." * random.choice([8, 12]) + "AABBČČa")),
        Equipment(Layout(rows("....dtDT")), TILES, rack_size, bonus=random.choice([0, 50])),
        HouseRules(min_length=random.choice([2, 2, 2, 3, 4])),
        Lexicon.from_words([word for word in spelt if random.random() < share]),
    )
    return referee, "".join(random.sample("AAABBBČČČ?", rack_size))


def every_filling(squares, rack):
    """Each way to put some of the tiles on the squares, with no thought of words."""
    faces = [tile if tile != "?" else "abč" for tile in rack]
    for count in range(1, len(rack) + 1):
        spellings = set()
        for chosen in product(range(len(rack)), repeat=count):
            if len(set(chosen)) == count:
                spellings.update(product(*(faces[n] for n in chosen)))
        for where, what in product(combinations(squares, count), spellings):
            yield dict(zip(where, what, strict=True))


def points_of(referee, tiles, is_word):
    """By the rules engine, if any choice of the runs is a move that lays just those tiles."""
    board = referee.board.with_tiles(tiles)
    runs = set()
    for square, way in product(tiles, Direction):
        run = board.run_through(square, way)
        if run.word.upper() not in is_word:
            if len(run.word) > 2:
                return -1
        elif len(run.word) >= referee.rules.min_length:
            runs.add(run)
    longer = [run for run in runs if lengthens(referee.board, run)]
    for move in (longer, *([run, *longer] for run in runs.difference(longer))):
        if tiles.keys() <= {square for run in move for square in run.squares}:
            play = referee.appraise(tuple(move))
            assert not play.faults
            return play.points
    return -1


def brute_force(referee, rack):
    board, lexicon = referee.board, referee.lexicon
    words = {word.upper() for word, _ in lexicon.graph.words(lexicon.root)}
    vacant = [each for each in product(range(board.size), repeat=2) if not board.at(each)]
    return max(
        (points_of(referee, each, words) for each in every_filling(vacant, rack)), default=-1
    )


def best(referee, rack, out_of_time=lambda: False):
    """Checked by the rules engine."""
    found = find_best_turn(Position(referee), rack, out_of_time)
    if found.move:
        play = referee.appraise(found.move)
        assert (play.faults, play.points) == ((), found.points)
        take(rack, as_rack_tiles(play.laid))
    return found


def test_it_equals_brute_force_also_where_placements_touch():
    touching = 0
    for seed in range(40):
        referee, rack = crowded_case(seed)
        found = best(referee, rack)
        assert found.complete
        assert (found.points if found.move else -1) == brute_force(referee, rack), seed
        touching += found.points > find_good_turn(Position(referee), rack, lambda: False).points
    assert touching >= 5


def test_pauses_and_full_tables_change_nothing(monkeypatch):
    cases = [crowded_case(seed, 6, 4) for seed in range(6)]
    expected = [best(*case) for case in cases]
    monkeypatch.setattr(search, "EFFORT", 7)
    monkeypatch.setattr(search, "_BATCH_ROWS", 1)
    monkeypatch.setattr(turns, "EFFORT", 7)
    assert [best(*case) for case in cases] == expected


@pytest.mark.parametrize("polls", [0, 2, 4, 8, 30, 100])
def test_cut_short_it_says_so_and_has_a_legal_turn(polls, monkeypatch):
    monkeypatch.setattr(turns, "EFFORT", 7)
    referee, rack = crowded_case(1, 6, 4)
    left = iter(range(polls))
    found = best(referee, rack, lambda: next(left, None) is None)
    assert found.move
    assert not found.complete


def plain_case(rows, words, **rules):
    tiles = tuple(TileKind(letter, 9, 1) for letter in "ABCDEST")
    equipment = Equipment(Layout(("." * len(rows),) * len(rows)), tiles)
    return Referee(Board(rows), equipment, HouseRules(**rules), Lexicon.from_words(words.split()))


def test_a_word_may_stand_on_a_tile_that_a_longer_lengthening_lays():
    referee = plain_case(("BA...", *["....."] * 4), "bats tec")
    assert {each.word for each in best(referee, "TSEC").move} == {"BATS", "TEC"}


def test_connected_placement_has_one_line_a_turn():
    referee = plain_case(("BA...", *["....."] * 3, "BA..."), "bat", placement=Placing.CONNECTED)
    assert best(referee, "TT")[1:] == (3, True)


@pytest.mark.parametrize("rack", ["", "DD"])
def test_having_no_move_is_a_complete_answer(rack):
    assert best(plain_case(("BA.", "...", "..."), "bat"), rack) == ((), 0, True)
