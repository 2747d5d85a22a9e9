"""Reads a move as it is typed on a phone. It knows neither the board nor the dictionary."""

import re
import unicodedata
from dataclasses import dataclass

from games.core import Refusal
from games.kriskros.board import Direction, Placement, Square, square_name
from games.kriskros.rules import Illegal
from games.text import fold

MAX_MOVE_LENGTH = 300

_ACROSS = "across right horizontal horizontally vodorovne vpravo doprava poziomo wprawo prawo"
_DOWN = "down vertical vertically zvisle zvislo dole dolu nadol pionowo wdol dol v"
_DIRECTIONS = {
    **dict.fromkeys([*_ACROSS.split(), ">"], Direction.ACROSS),
    **dict.fromkeys([*_DOWN.split(), "^"], Direction.DOWN),
}
# A downward arrow becomes ^, which cannot be mistaken for a letter as v can.
_ARROWS = str.maketrans(
    {**dict.fromkeys("→➡⇒⮕▶►⟶👉", " > "), **dict.fromkeys("↓⬇⇓▼🔽👇", " ^ "), ">": " > "}
    | {"[": "(", "]": ")", "^": " "}
    | dict.fromkeys("\ufe0f\u200b\u200e\u200f.:!\"'„“”‘’-–—_*`", " ")
)
_SEPARATOR = re.compile(r"[,;+&\n]")
_WHOLE_SQUARE = re.compile(r"(?<![\w)])(?:[a-z][0-9]{1,2}|[0-9]{1,2}[a-z])(?![\w(])")
_SQUARE_FIRST = re.compile(r"\s*(?:([a-z])\s*([0-9]{1,2})|([0-9]{1,2})\s*([a-z]))(\D*)")
_SQUARE_LATER = re.compile(r"(\D+)\s((?:[a-z]\s*[0-9]{1,2}|[0-9]{1,2}\s*[a-z])\D*)")
_WORD = re.compile(r"(?:[^\W\d_]|\([^\W\d_]+\))+")


@dataclass(frozen=True)
class Attempt:
    """One way to take a typed placement. In `word`, lower case marks a forced joker."""

    start: Square
    direction: Direction | None
    word: str


def parse_move(text: str) -> list[list[Attempt]]:
    """For each placement, the ways to take it, likeliest first: H8 VODA may also be H8 v ODA."""
    if len(text) > MAX_MOVE_LENGTH:
        raise Refusal(Illegal.UNREADABLE)
    cleaned = unicodedata.normalize("NFC", text).lower().translate(_ARROWS)
    return [_parse_placement(part) for part in _split_placements(cleaned)]


def looks_like_move(text: str) -> bool:
    """Whether a plain message begins with a square and has a word after it."""
    try:
        return bool(_SQUARE_FIRST.match(text.lower()) and parse_move(text))
    except Refusal:
        return False


def show_word(word: str) -> str:
    """Jokers in brackets, as they are typed."""
    return "".join(f"({tile.upper()})" if tile.islower() else tile for tile in word)


def show_placement(placement: Placement) -> str:
    arrow = "→" if placement.direction is Direction.ACROSS else "↓"
    return f"{square_name(placement.start)} {arrow} {show_word(placement.word)}"


def _split_placements(text: str) -> list[str]:
    """Each part holds one square, whether commas are missing or stand within a placement."""
    parts: list[str] = []
    for piece in _SEPARATOR.split(text):
        cuts = [match.start() for match in _WHOLE_SQUARE.finditer(piece)][1:]
        for start, end in zip([0, *cuts], [*cuts, len(piece)], strict=True):
            part = piece[start:end]
            if parts and not (_has_digit(part) and _has_digit(parts[-1])):
                parts[-1] += f" {part}"
            else:
                parts.append(part)
    return parts


def _has_digit(text: str) -> bool:
    return any(char.isdigit() for char in text)


def _parse_placement(text: str) -> list[Attempt]:
    before = ""
    if not _SQUARE_FIRST.fullmatch(text) and (later := _SQUARE_LATER.fullmatch(text)):
        before, text = later.groups()
    if not (match := _SQUARE_FIRST.fullmatch(text)):
        raise Refusal(Illegal.UNREADABLE)
    start = (int(match[2] or match[3]) - 1, ord(match[1] or match[4]) - ord("a"))
    tokens = f"{before} {match[5]}".split()
    if not tokens:
        raise Refusal(Illegal.NO_WORD)
    attempts = [
        Attempt(start, direction, _mark_jokers(word))
        for direction, word in _split_direction(tokens)
        if _WORD.fullmatch(word)
    ]
    if not attempts:
        raise Refusal(Illegal.UNREADABLE)
    return attempts


def _split_direction(tokens: list[str]) -> list[tuple[Direction | None, str]]:
    spelt_out = all(len(token) == 1 and token.isalpha() for token in tokens)
    if not spelt_out:
        for length in (2, 1):  # "w prawo" is two tokens
            head, tail = tokens[:length], tokens[-length:]
            for named, rest in ((head, tokens[length:]), (tail, tokens[:-length])):
                if rest and (direction := _DIRECTIONS.get(fold("".join(named)))):
                    return [(direction, "".join(rest))]
    joined = "".join(tokens)
    glued = [
        (direction, joined[len(name) :])
        for name, direction in _DIRECTIONS.items()
        if fold(joined).startswith(name) and len(joined) > len(name) + 1
    ]
    return [(None, joined), *glued]


def _mark_jokers(word: str) -> str:
    pieces = re.split(r"[()]", word)
    return "".join(piece if n % 2 else piece.upper() for n, piece in enumerate(pieces))
