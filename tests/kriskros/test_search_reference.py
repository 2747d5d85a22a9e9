import pytest

from games.kriskros.board import Direction
from games.kriskros.lexicon import Lexicon
from games.kriskros.referee import Referee
from games.kriskros.search import Position, every_placement, tally
from tools.selfplay import english

pytestmark = [
    pytest.mark.reference,
    pytest.mark.skipif(
        not english.WORD_LIST.exists(), reason="needs the word list of Debian's wamerican-huge"
    ),
]


def test_positions_match_another_generator(shared):
    lexicon = Lexicon.from_words(english.read_words())
    cases = english.read_positions(shared / "cases" / "positions.tsv")
    assert cases
    for board, rack, columns in cases:
        position = Position(Referee(board, english.EQUIPMENT, english.RULES, lexicon))
        if board.tiles:
            found = tally(position, rack)
        else:  # the table counts an opening word only across
            placements = every_placement(position, rack)
            scores = [points for each, points in placements if each.direction is Direction.ACROSS]
            found = len(scores), max(scores, default=0), sum(scores)
        expected = (columns[name] for name in ("placements", "best_score", "sum_of_scores"))
        assert found == tuple(map(int, expected)), columns
