"""Reads the game records of crossword tournaments, and holds their rules as data."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from games.kriskros.board import Direction, Placement
from games.kriskros.equipment import TileKind
from tools.selfplay import english

ENGLISH = replace(english.EQUIPMENT, rack_size=7)
_POLISH_POINTS = {"AEINORSWZ": 1, "CDKLMPTY": 2, "BGHJŁU": 3, "ĄĘFÓŚŻ": 5, "Ć": 6, "Ń": 7, "Ź": 9}
POLISH = replace(
    ENGLISH,
    tiles=tuple(
        TileKind(letter, 1, points)
        for letters, points in (_POLISH_POINTS | {"?": 0}).items()
        for letter in letters
    ),
)

_TURN = re.compile(r">[^:]+:(.*?)\s([+-]+\d+)\s+-?\d+")
_SQUARE = re.compile(r"(?P<row>\d+)([A-Z])|([A-Z])(\d+)")


class Play(NamedTuple):
    """In its word, a dot is a tile that already lies there."""

    line: int
    placement: Placement
    score: int


class Withdrawal(NamedTuple):
    line: int


def read_record(data):
    """The equipment that was used, and the turns that changed the board."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("latin-1")
    turns, letters = [], set()
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        if not (turn := _TURN.match(line)) or "(" in turn[1]:
            continue
        fields = turn[1].split()
        letters.update(turn[1].upper())
        if "--" in fields:
            turns.append(Withdrawal(number))
        elif len(fields) > 1 and (square := _SQUARE.fullmatch(fields[-2].upper())):
            turns.append(Play(number, _placement(square, fields[-1]), int(turn[2])))
    is_polish = letters & (set(POLISH.alphabet) - set(ENGLISH.alphabet))
    return POLISH if is_polish else ENGLISH, turns


def _placement(square, word):
    start = int(square["row"] or square[4]) - 1, ord(square[2] or square[3]) - ord("A")
    return Placement(start, Direction.ACROSS if square["row"] else Direction.DOWN, word)
