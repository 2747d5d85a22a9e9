"""Reads a move as it is typed on a phone. It knows neither the board nor the dictionary."""

import re
from dataclasses import dataclass
from unicodedata import category, normalize

from games.core import Refusal
from games.kriskros.board import Direction, Placement, Square, square_name
from games.kriskros.rules import Illegal
from games.text import fold

MAX_MOVE_LENGTH = 300

_ACROSS = (
    "> across right horizontal horizontally vodorovne vpravo doprava napravo horizontalne"
    " poziomo poziom wprawo prawo"
)
_DOWN = (
    "^ v down vertical vertically zvisle zvislo dole dolu nadol vertikalne pionowo pion wdol dol"
)
_DIRECTIONS = {
    **dict.fromkeys(_ACROSS.split(), Direction.ACROSS),
    **dict.fromkeys(_DOWN.split(), Direction.DOWN),
}
_BEGIN_MANY_WORDS = ("v", "dol", "dole", "dolu", "pion", "prawo")
# A downward arrow becomes ^, which cannot be mistaken for a letter as v can.
_ARROWS = str.maketrans(
    dict.fromkeys(">→➡➔➜⇒⇨⮕▶►⟶⏩👉", " > ")
    | dict.fromkeys("↓⬇⇓⇩▼⤵⏬🔽👇", " ^ ")
    | {"[": "(", "]": ")"}
    | dict.fromkeys(".:!=\"'„“”‘’-–—_*`", " ")
)
# Zero-width characters, what turns a sign into an emoji, skin tones, and a typed ^.
_INVISIBLE = ("Cf", "Mn", "Me", "Sk")
_SEPARATOR = re.compile(r"[,;+&\n]")
_WHOLE_SQUARE = re.compile(r"(?<![\w)])(?:[a-z][0-9]{1,3}|[0-9]{1,3}[a-z])(?![\w(])")
# No board has a column V, so the v of "v 8H" is a direction.
_SQUARE_FIRST = re.compile(r"\s*(?:(?!v\s)([a-z])\s*([0-9]{1,3})|([0-9]{1,3})\s*([a-z]))(\D*)")
_SQUARE_LATER = re.compile(r"(\D+)\s((?:[a-z]\s*[0-9]{1,3}|[0-9]{1,3}\s*[a-z])\D*)")
_WORD = re.compile(r"(?:[^\W\d_]|\([^\W\d_]+\))+")


@dataclass(frozen=True)
class Attempt:
    """One way to take a typed placement. In `word`, lower case marks a forced joker.

    `sure` means that the direction was given, and cannot well be the start of the word.
    """

    start: Square
    direction: Direction | None
    word: str
    sure: bool

    @property
    def may_lack_word(self) -> bool:
        """Nothing but the name of a direction was typed, which may be a word too, like DOLE."""
        return self.direction is None and _direction(self.word) is not None


def parse_move(text: str) -> list[list[Attempt]]:
    """For each placement, the ways to take it, likeliest first: H8 VODA may also be H8 v ODA."""
    return [_parse_placement(part) for part in _split_placements(_clean(text))]


def parse_word(text: str) -> list[tuple[Direction | None, str]]:
    """The ways to take a word that has no square, with its direction if any. Else none."""
    tokens = [] if _has_digit(text[:MAX_MOVE_LENGTH]) else _clean(text).split()
    found = _direction_apart(tokens) if len(tokens) > 1 else [(None, "".join(tokens), False)]
    words = [(way, _mark_jokers(word)) for way, word, _ in found if _WORD.fullmatch(word)]
    return words if len(tokens) <= (3 if "w" in tokens else 2) else []


def is_one_placement(text: str) -> bool:
    parts = _split_placements(_clean(text))
    return len(parts) == 1 and _has_digit(parts[0])


def looks_like_move(text: str) -> bool:
    """Whether a plain message is a move, unlike "o 5 minut", which only /play reads as O5."""
    try:
        attempts = parse_move(text)[0]
    except Refusal:
        return False
    cleaned = _clean(text).lstrip()
    if not _SQUARE_FIRST.match(cleaned):
        return False
    return bool(_WHOLE_SQUARE.match(cleaned)) or any(attempt.sure for attempt in attempts)


def show_word(word: str) -> str:
    """Jokers in brackets, as they are typed."""
    return "".join(f"({tile.upper()})" if tile.islower() else tile for tile in word)


def show_place(placement: Placement) -> str:
    arrow = "→" if placement.direction is Direction.ACROSS else "↓"
    return f"{square_name(placement.start)} {arrow}"


def show_placement(placement: Placement) -> str:
    return f"{show_place(placement)} {show_word(placement.word)}"


def _clean(text: str) -> str:
    # Normalising can lengthen a text, and is slow on a very long one.
    if len(text) > MAX_MOVE_LENGTH or len(text := normalize("NFKC", text)) > MAX_MOVE_LENGTH:
        raise Refusal(Illegal.UNREADABLE)
    visible = "".join(char for char in text.lower() if category(char) not in _INVISIBLE)
    return visible.translate(_ARROWS)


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
    if tokens in ([], [">"], ["^"]):
        raise Refusal(Illegal.NO_WORD)
    attempts = [
        Attempt(start, direction, _mark_jokers(word), sure)
        for direction, word, sure in _direction_apart(tokens) or _direction_glued("".join(tokens))
        if _WORD.fullmatch(word)
    ]
    if not attempts:
        raise Refusal(Illegal.UNREADABLE)
    return attempts


def _direction_apart(tokens: list[str]) -> list[tuple[Direction | None, str, bool]]:
    """Before the word or after it. Both may fit, as in DOLE VPRAVO."""
    if all(len(letter := token.strip("()")) == 1 and letter.isalpha() for token in tokens):
        return []  # spelt out, so a V is a letter like the others
    for length in (2, 1):  # "w prawo" is two tokens
        ends = ((tokens[:length], tokens[length:]), (tokens[-length:], tokens[:-length]))
        found = [(_direction("".join(named)), "".join(rest), True) for named, rest in ends if rest]
        if found := [each for each in found if each[0]]:
            return found
    return []


def _direction_glued(text: str) -> list[tuple[Direction | None, str, bool]]:
    glued = [
        (direction, text[len(name) :], name not in _BEGIN_MANY_WORDS)
        for name, direction in _DIRECTIONS.items()
        if fold(text).startswith(name) and len(text) > len(name) + 1
    ]
    return [(None, text, False), *glued]


def _direction(name: str) -> Direction | None:
    return _DIRECTIONS.get(fold(name))


def _mark_jokers(word: str) -> str:
    pieces = re.split(r"[()]", word)
    return "".join(piece if n % 2 else piece.upper() for n, piece in enumerate(pieces))
