"""The English game with a rack of 8, on which other move generators can be compared."""

import csv
import re
from pathlib import Path
from typing import NamedTuple

from games.kriskros.board import EMPTY, Board
from games.kriskros.equipment import Equipment, Layout, TileKind
from games.kriskros.rules import HouseRules, Placing

WORD_LIST = Path("/usr/share/dict/american-english-huge")  # Debian's wamerican-huge

_QUARTER = "T..d...T .D...t.. ..D...d. d..D...d ....D... .t...t.. ..d...d. T..d...D"
_HALF = [row + row[-2::-1] for row in _QUARTER.split()]
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?"
_COUNTS = (9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 2)
_POINTS = (1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10, 0)

EQUIPMENT = Equipment(
    Layout((*_HALF, *_HALF[-2::-1])), tuple(map(TileKind, _LETTERS, _COUNTS, _POINTS)), lexicon="en"
)
RULES = HouseRules(placement=Placing.CONNECTED)


class Case(NamedTuple):
    board: Board
    rack: str
    columns: dict[str, str]


def read_words(path: Path = WORD_LIST) -> list[str]:
    return re.findall("^[a-z]{2,15}$", path.read_text(encoding="utf-8"), re.MULTILINE)


def read_positions(path: Path) -> list[Case]:
    """A table with the columns `board` and `rack`; `/` parts rows and a number is a gap."""
    rows = csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    return [Case(_read_board(row["board"]), row["rack"], row) for row in rows]


def _read_board(text: str) -> Board:
    return Board(tuple(re.sub(r"\d+", lambda gap: EMPTY * int(gap[0]), text).split("/")))
