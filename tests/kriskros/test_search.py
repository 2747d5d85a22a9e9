from itertools import combinations, product
from random import Random

import pytest

from games.core import Refusal
from games.kriskros.board import Board, Direction, Placement
from games.kriskros.equipment import Equipment, Layout, TileKind
from games.kriskros.lexicon import Fault, Forms, Lexicon
from games.kriskros.placement import as_rack_tiles, take
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules, Placing
from games.kriskros.search import Position, Search, every_placement, tally
from games.kriskros.search import search as driver
from games.kriskros.search.combining import NO_MOVE

# Only a joker can be Ä; no tile can be X; no word has Ω. A and Ä share a sieve bit with others.
TILES = (("A", 9, 1), ("B", 9, 3), ("Č", 9, 5), ("Ä", 0, 0), ("Ω", 1, 7), ("?", 2, 0))
SEEDS = range(40)


def random_case(seed):
    """A small board with any rules, whose tiles need not make words, and a rack."""
    random = Random(seed)
    size, rack_size = random.choice([5, 6]), random.choice([3, 4])

    def word(letters="aabbččäx"):
        return "".join(random.choices(letters, k=random.choice([2, 3, 3, 3, 4, 4, 4, 5, 6])))

    def rows(signs):
        return tuple("".join(random.choices(signs, k=size)) for _ in range(size))

    faults = {word(): random.choice([None, None, Fault.INFLECTED, Fault.NAME]) for _ in range(150)}
    referee = Referee(
        Board(rows("." * random.choice([12, 25]) + "AABBČČaäΩ" if seed % 8 else ".")),
        Equipment(Layout(rows("....dtDT")), tuple(TileKind(*kind) for kind in TILES), rack_size),
        HouseRules(
            forms=random.choice(list(Forms)),
            min_length=random.choice([2, 2, 3, 4]),
            placement=random.choice([Placing.FREE, Placing.FREE, Placing.CONNECTED]),
        ),
        Lexicon.from_faults(faults),
        tuple(word("abčω").upper() for _ in range(random.choice([0, 6]))),
        tuple(each.upper() for each in list(faults)[: seed % 3 * 20]),
    )
    return referee, "".join(random.sample("AAABBČČΩ??", random.choice([rack_size, rack_size, 2])))


def brute_force(referee, rack):
    """Offers the rules engine every word on every square, with jokers in every way."""
    board, lexicon = referee.board, referee.lexicon
    words = {word.upper() for word, _ in lexicon.graph.words(lexicon.root)} | set(referee.allowed)
    squares = list(product(range(board.size), repeat=2))
    found = {}
    for word, start, direction in product(words, squares, Direction):
        tiles = Placement(start, direction, word).tiles
        if not all(board.holds(s) and (board.at(s) or t).upper() == t for s, t in tiles.items()):
            continue
        new = [square for square in tiles if not board.at(square)]
        if not {tiles[square] for square in new} <= set(referee.equipment.alphabet):
            continue
        for count in range(rack.count("?") + 1):
            for jokers in combinations(new, count):
                laid = {s: t.lower() if s in jokers else t for s, t in tiles.items()}
                try:
                    take(rack, as_rack_tiles("".join(laid[square] for square in new)))
                    play = referee.appraise((Placement(start, direction, "".join(laid.values())),))
                except Refusal:
                    continue
                if not play.faults:
                    found[frozenset(play.tiles)] = play.points
    return found


def finished(referee, rack, keep=1, longest=None):
    search = Search(Position(referee), rack, keep, longest)
    assert search.run(lambda: False)
    return search


def combined_options(search, most_parts, rank=0):
    moves = search.combined(most_parts, rank)
    sets = [taken for taken, points in enumerate(moves.points) if points != NO_MOVE]
    return [search.option(moves, taken) for taken in sets]


def assert_accepted(referee, rack, option):
    play = referee.appraise(option.move)
    assert (play.faults, play.points) == ((), option.points)
    assert sorted(take(rack, as_rack_tiles(play.laid))) == sorted(option.kept)


@pytest.mark.parametrize("seed", SEEDS)
def test_it_finds_each_placement_of_brute_force_once_with_the_engines_score(seed):
    referee, rack = random_case(seed)
    found = {}
    for placement, points in every_placement(Position(referee), rack):
        play = referee.appraise((placement,))
        assert (play.faults, play.points, play.move) == ((), points, (placement,))
        assert frozenset(play.tiles) not in found
        found[frozenset(play.tiles)] = points
    assert found == brute_force(referee, rack)


@pytest.mark.parametrize("seed", SEEDS)
def test_pruning_loses_none_of_the_best_placements(seed):
    referee, rack = random_case(seed)
    scores = sorted((p for _, p in every_placement(Position(referee), rack)), reverse=True)
    options = list(finished(referee, rack, keep=5).ranked())[:5]
    assert [option.points for option in options] == scores[:5]
    for option in options:
        assert_accepted(referee, rack, option)


def test_the_engine_accepts_every_combination_with_the_same_score():
    several = 0
    for referee, rack in map(random_case, range(150)):
        search = finished(referee, rack, keep=2)
        for option in combined_options(search, 4) + combined_options(search, 2, rank=1):
            assert_accepted(referee, rack, option)
            several += len(option.move) > 1
    assert several > 50


def test_a_word_and_two_lengthenings_earn_the_bonus():
    tiles = tuple(TileKind(letter, 4, 1) for letter in "ABDEOSY")
    equipment = Equipment(Layout((*["." * 7] * 3, "......D", *["." * 7] * 3)), tiles, rack_size=4)
    board = Board(("BED....", *["." * 7] * 5, "BED...."))
    referee = Referee(board, equipment, HouseRules(), Lexicon.from_words(["beda", "bedy", "so"]))
    search = finished(referee, "AOSY")
    best = max(combined_options(search, 3), key=lambda option: option.points)
    assert sorted(placement.word for placement in best.move) == ["BEDA", "BEDY", "SO"]
    assert best.points == 4 + 4 + 2 * 2 + 50
    assert max(len(option.move) for option in combined_options(search, 2)) == 2


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_pauses_and_full_tables_change_nothing(seed, monkeypatch):
    referee, rack = random_case(seed)
    expected = list(every_placement(Position(referee), rack))
    monkeypatch.setattr(driver, "EFFORT", 3)
    monkeypatch.setattr(driver, "_BATCH_ROWS", 1)
    assert list(every_placement(Position(referee), rack)) == expected


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_out_of_time_it_still_has_a_move_if_there_is_one(seed):
    referee, rack = random_case(seed)
    search = Search(Position(referee), rack)
    search.run(lambda: True)
    assert bool(list(search.ranked())) == bool(tally(Position(referee), rack)[0])


def test_longest_limits_the_whole_word():
    lengths = {
        len(option.move[0].word)
        for referee, rack in map(random_case, SEEDS)
        for option in finished(referee, rack, longest=3).ranked()
    }
    assert lengths == {2, 3}


def test_a_voted_word_does_not_spread_to_words_that_share_its_ending():
    equipment = Equipment(Layout(("....",) * 4), tuple(TileKind(tile, 2, 1) for tile in "ABCDS"))
    lexicon = Lexicon.from_words(["bad", "cad"])
    referee = Referee(Board.blank(4), equipment, HouseRules(), lexicon, allowed=("BADS",))
    words = {placement.word for placement, _ in every_placement(Position(referee), "ABCDS")}
    assert words == {"BAD", "CAD", "BADS"}


def test_a_ban_spares_longer_words_and_those_with_the_same_ending():
    equipment = Equipment(Layout(("....",) * 4), tuple(TileKind(tile, 2, 1) for tile in "ABCDS"))
    lexicon = Lexicon.from_words(["bad", "bads", "cad", "cads"])
    referee = Referee(Board.blank(4), equipment, HouseRules(), lexicon, banned=("BAD", "SAD"))
    words = {placement.word for placement, _ in every_placement(Position(referee), "ABCDS")}
    assert words == {"BADS", "CAD", "CADS"}


def test_an_empty_rack_or_lexicon_has_no_placement():
    referee, rack = random_case(1)
    assert tally(Position(referee), "") == (0, 0, 0)
    wordless = Referee(referee.board, referee.equipment, referee.rules, Lexicon.from_words([]))
    assert tally(Position(wordless), rack) == (0, 0, 0)


def test_a_board_of_another_size_than_the_layout_is_refused():
    referee, _ = random_case(1)
    with pytest.raises(ValueError, match="differ in size"):
        Position(Referee(Board.blank(9), referee.equipment, referee.rules, referee.lexicon))
