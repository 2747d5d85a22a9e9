"""Turns a typed move into the moves that it can mean, with this board, rack and dictionary."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice, product
from typing import NamedTuple

from msgspec.structs import replace

from games.core import Refusal
from games.kriskros.board import Direction, Move, Placement, Square, square_name
from games.kriskros.equipment import JOKER
from games.kriskros.notation import MAX_MOVE_LENGTH, Attempt, parse_move, parse_word
from games.kriskros.placement import check_fits, lengthens, take
from games.kriskros.referee import Referee
from games.kriskros.rules import Disputes, Illegal
from games.kriskros.scoring import Appraisal
from games.text import strip_accents

MAX_READINGS = 10
MAX_PLACES = 4
_MAX_COMBINATIONS = 128
_FEW_PLACEMENTS = 3  # with more, spellings that merely spare a joker would make too many readings

# When no reading works, the one that came furthest explains best. Others rank in between.
_HELPFULNESS: dict[str, int] = {
    Illegal.OFF_BOARD: -1,
    Illegal.SQUARE_TAKEN: -1,
    Illegal.MISSING_TILES: 1,
    Illegal.NO_WORD: 3,
}


@dataclass(frozen=True)
class Readings:
    """Best first. `exact` means a single reading in which nothing had to be inferred.

    Readings with faults are returned when there is no better: the game decides what they cost.
    """

    moves: tuple[Appraisal, ...]
    exact: bool
    unplaced: bool = False  # no square was typed


def read_move(text: str, rack: str, referee: Referee) -> Readings:
    """Raises a `Refusal` with the likeliest cause if the text can mean no move."""
    placements = parse_move(text)
    reader = _Reader(rack, referee)
    strict: Readings | Refusal
    try:
        strict = reader.read(placements)
        if not strict.moves[0].faults:
            return strict
    except Refusal as refusal:
        strict = refusal
    if reader.withheld:  # the tiles are there, but with accents it may suit its neighbours
        with suppress(Refusal):
            if not (loose := _Reader(rack, referee, loose=True).read(placements)).moves[0].faults:
                return loose
    if isinstance(strict, Refusal):
        raise strict
    return strict


def read_move_or_word(text: str, rack: str, referee: Referee) -> Readings:
    """The same, but a word without a square gives its best few places."""
    if words := parse_word(text):
        return Readings(_Reader(rack, referee).place(words), exact=False, unplaced=True)
    return read_move(text, rack, referee)


def read_tiles(text: str, rack: str, alphabet: str) -> str:
    """The tiles that a player names for an exchange; accents may be left out."""
    if len(text) > MAX_MOVE_LENGTH:
        raise Refusal(Illegal.NO_TILES_NAMED)
    cleaned = unicodedata.normalize("NFKC", text).upper().replace("*", JOKER)
    named = [char for char in cleaned if char.isalpha() or char == JOKER]
    if not named:
        raise Refusal(Illegal.NO_TILES_NAMED)
    if strange := [char for char in named if char not in alphabet + JOKER]:
        raise Refusal(Illegal.NO_SUCH_LETTER, letter=strange[0])
    tiles = "".join((Counter(named) & Counter(rack)).elements())
    rest = take(rack, tiles)
    for letter, count in (Counter(named) - Counter(rack)).items():
        accented = "".join(tile for tile in rest if strip_accents(tile) == letter)
        if len(accented) > count and len(set(accented)) > 1:
            raise Refusal(Illegal.NEEDS_ACCENTS, word=letter, meant=" / ".join(accented))
        tiles += accented[:count].ljust(count, letter)
    return tiles


class _Option(NamedTuple):
    placement: Placement
    as_typed: bool


class _Reading(NamedTuple):
    play: Appraisal
    as_typed: bool


class _Reader:
    """A word that can be laid as typed gets other accents only to spare a joker, or if `loose`."""

    def __init__(self, rack: str, referee: Referee, *, loose: bool = False) -> None:
        self.loose = loose
        self.spares_jokers = True
        self.withheld = False  # whether a loose reader would try more
        self.spellings = cache(referee.spellings)
        self.rack = rack
        self.referee = referee
        self.board = referee.board
        self.alphabet = referee.equipment.alphabet
        self.refusals: list[Refusal] = []

    def read(self, placements: list[list[Attempt]]) -> Readings:
        self.spares_jokers = len(placements) <= _FEW_PLACEMENTS
        options = [self._options(list(each)) for each in dict.fromkeys(map(tuple, placements))]
        found: dict[frozenset[tuple[Square, str]], _Reading] = {}
        for combination in self._combine(options):
            move = tuple(placement for placement, _ in combination)
            try:
                play = self._appraise(move, _jokers_of(move))
                missing = self._missing(play)
            except Refusal as refusal:
                self.refusals.append(refusal)
                continue
            key = frozenset(play.tiles)
            if key not in found or found[key].play.faults:
                found[key] = _Reading(play, not missing and all(o.as_typed for o in combination))
        if not found:
            raise max(self.refusals, key=_helpfulness)
        return self._choose(list(found.values()))

    def place(self, words: list[tuple[Direction | None, str]]) -> tuple[Appraisal, ...]:
        words = [each for each in words if self.spellings(each[1])] or words
        squares = product(range(self.board.size), range(self.board.size))
        found = [
            play
            for square, (direction, word) in product(squares, words)
            for way in ([direction] if direction else Direction)
            for play in self._plays_at(Placement(square, way, word))
        ]
        typed = words[0][1].upper()
        if legal := [play for play in found if not play.faults]:
            literal = [play for play in legal if play.move[0].word.upper() == typed]
            at_hand = any(play.laid.isupper() for play in literal)
            return _best_apart(literal if at_hand else legal)
        unknown = [play for play in found if not self._is_word(play.move[0].word)]
        if refused := [play for play in unknown if len(play.faults) == 1]:
            return _best_apart(refused)
        causes = (Illegal.MISSING_TILES, Illegal.TOO_SHORT, Illegal.NO_SUCH_LETTER)
        told = [] if found else [each for each in self.refusals if each.reason in causes]
        raise max(told, key=_helpfulness, default=Refusal(Illegal.NO_PLACE, word=typed))

    def _plays_at(self, typed: Placement) -> Iterator[Appraisal]:
        try:
            for spelt in self._spell(typed):
                yield self._with_jokers(self.referee.appraise((spelt,)))
        except Refusal as refusal:
            self.refusals.append(refusal)

    def _combine(self, options: list[list[_Option]]) -> list[tuple[_Option, ...]]:
        """Those with one new word at most, or else one that shows why there are none."""
        longer = [[o for o in each if lengthens(self.board, o.placement)] for each in options]
        with_one_new = (
            product(*longer[:n], [o for o in each if o not in longer[n]], *longer[n + 1 :])
            for n, each in enumerate(options)
        )
        found = list(islice(chain(product(*longer), *with_one_new), _MAX_COMBINATIONS + 1))
        if len(found) > _MAX_COMBINATIONS:
            raise Refusal(Illegal.TOO_MANY_READINGS)
        return found or [tuple((a or b)[0] for a, b in zip(longer, options, strict=True))]

    def _choose(self, found: list[_Reading]) -> Readings:
        legal = [each for each in found if not each.play.faults]
        literal = [each for each in found if each.as_typed]
        if any(each.as_typed for each in legal):
            chosen = [each for each in legal if each in literal]
        elif not legal:
            chosen = literal or found
        elif self.referee.rules.words is Disputes.CHALLENGE:
            chosen = legal + literal  # a bluff is a move too
        else:
            chosen = legal
        if legal and len(chosen) > MAX_READINGS:
            raise Refusal(Illegal.TOO_MANY_READINGS)
        kept = sorted((each.play for each in chosen), key=_rank)[:MAX_READINGS]
        moves = sorted(map(self._with_jokers, kept), key=_rank)
        return Readings(tuple(moves), exact=len(chosen) == 1 and chosen[0].as_typed)

    def _options(self, attempts: list[Attempt]) -> list[_Option]:
        """The ways in which one typed placement fits the board."""
        refusals = [Refusal(Illegal.NO_WORD)] if attempts[0].may_lack_word else []
        attempts = self._likely(attempts)
        directed = all(attempt.direction for attempt in attempts)
        options: list[_Option] = []
        for attempt in attempts:
            for direction in [attempt.direction] if attempt.direction else list(Direction):
                typed = Placement(attempt.start, direction, attempt.word)
                try:
                    spelt = self._spell(typed)
                except Refusal as refusal:
                    refusals.append(refusal)
                    continue
                options += [_Option(p, directed and attempt.sure and p == typed) for p in spelt]
        if not options:
            raise max(refusals, key=_helpfulness)
        self.refusals += refusals
        return options

    def _likely(self, attempts: list[Attempt]) -> list[Attempt]:
        """A word is never cut in two: VLAK is not a v and LAK."""
        if attempts[0].direction is None and self._is_word(attempts[0].word):
            return attempts[:1]
        return [each for each in attempts if self.spellings(each.word)] or attempts

    def _spell(self, typed: Placement) -> list[Placement]:
        check_fits(self.board, typed)
        letters = [self._letters(square, tile) for square, tile in typed.tiles.items()]
        known = [
            "".join(
                letter.lower() if tile.islower() else letter
                for letter, tile in zip(word, typed.word, strict=True)
            )
            for word in self.spellings(typed.word)
            if len(word) == len(letters) and all(map(str.__contains__, letters, word))
        ]
        layable = [word for word in known if self._can_lay(typed, word)]
        if typed.word in layable and not self.loose:
            jokers = self._lacking(typed, typed.word) if self.spares_jokers else 0
            words = [typed.word, *(w for w in layable if self._lacking(typed, w) < jokers)]
            self.withheld |= len(words) < len(layable)
        elif self._is_word(typed.word):
            words = layable or [typed.word]
        else:
            at_hand = self._from_rack(typed, letters)
            if self._can_lay(typed, at_hand) and at_hand not in layable:
                layable.append(at_hand)
            nearest = min(known, key=lambda word: self._lacking(typed, word), default=at_hand)
            words = layable or [nearest]
        return [Placement(typed.start, typed.direction, word) for word in words]

    def _letters(self, square: Square, tile: str) -> str:
        """What a typed letter may stand for, itself first. A typed accent is meant."""
        letter = tile.upper()
        if letter not in self.alphabet:
            raise Refusal(Illegal.NO_SUCH_LETTER, letter=letter)
        letters = _with_accented(letter, self.alphabet)
        if not (lying := self.board.at(square)):
            return letters
        if lying.upper() not in letters:
            name = square_name(square)
            raise Refusal(Illegal.SQUARE_TAKEN, square=name, lying=lying.upper(), wanted=letter)
        return lying.upper()

    def _from_rack(self, typed: Placement, letters: list[str]) -> str:
        """The word spelt with the tiles at hand, whatever the dictionary says of it."""
        rack, word = self.rack, ""
        for (square, tile), choices in zip(typed.tiles.items(), letters, strict=True):
            if self.board.at(square):
                word += choices if choices != tile.upper() else tile
            elif tile.islower():
                word += tile
            else:
                letter = next((letter for letter in choices if letter in rack), tile)
                rack = rack.replace(letter, "", 1)
                word += letter
        return word

    def _can_lay(self, place: Placement, word: str) -> bool:
        return self._lacking(place, word) <= self.rack.count(JOKER)

    def _lacking(self, place: Placement, word: str) -> int:
        """How many jokers it would take. The word agrees with the tiles that it passes."""
        tiles = zip(place.squares, word, strict=True)
        needed = Counter(tile for square, tile in tiles if not self.board.at(square))
        return (needed - Counter(self.rack)).total()

    def _is_word(self, word: str) -> bool:
        return self.referee.fault_of(word) is None

    def _missing(self, play: Appraisal) -> Counter[str]:
        """The tiles for which unmarked jokers have to stand in."""
        spare = take(self.rack, JOKER * sum(tile.islower() for tile in play.laid)).count(JOKER)
        missing = Counter(tile for tile in play.laid if tile.isupper()) - Counter(self.rack)
        if missing.total() > spare:
            raise Refusal(Illegal.MISSING_TILES, tiles=", ".join(missing.elements()))
        return missing

    def _with_jokers(self, plain: Appraisal) -> Appraisal:
        """Jokers fill in for missing tiles only, and go where they lose the fewest points."""
        move, missing = plain.move, self._missing(plain)
        jokers = _jokers_of(move)
        for letter, count in missing.items():
            squares = [square for square, tile in plain.tiles if tile == letter]
            if len(squares) > count:  # what a joker loses does not depend on the other jokers
                squares.sort(key=lambda square: -self._appraise(move, jokers | {square}).points)
            jokers.update(squares[:count])
        return self._appraise(move, jokers) if missing else plain

    def _appraise(self, move: Move, jokers: set[Square]) -> Appraisal:
        def word(placement: Placement) -> str:
            return "".join(t.lower() if s in jokers else t for s, t in placement.tiles.items())

        return self.referee.appraise(tuple(replace(each, word=word(each)) for each in move))


@cache
def _with_accented(letter: str, alphabet: str) -> str:
    return letter + "".join(each for each in alphabet if letter == strip_accents(each) != each)


def _jokers_of(move: Move) -> set[Square]:
    return {square for each in move for square, tile in each.tiles.items() if tile.islower()}


def _best_apart(plays: list[Appraisal]) -> tuple[Appraisal, ...]:
    """Places that one picture can show, with each spelling's best among them."""
    ranked = sorted(plays, key=_rank)
    spellings = dict.fromkeys(play.move[0].word.upper() for play in ranked)
    chosen: list[Appraisal] = []
    taken: set[Square] = set()
    for wanted in [*spellings, *[None] * MAX_PLACES][:MAX_PLACES]:
        for play in ranked:
            needed = {*play.squares, play.move[0].label_square}
            if wanted in (None, play.move[0].word.upper()) and not needed & taken:
                chosen.append(play)
                taken |= needed
                break
    return tuple(sorted(chosen, key=_rank))


def _rank(play: Appraisal) -> tuple[int, int]:
    return len(play.faults), -play.points


def _helpfulness(refusal: Refusal) -> tuple[int, int]:
    """Of two readings that lack tiles, the one that lacks fewer was meant."""
    return _HELPFULNESS.get(refusal.reason, 0), -len(str(refusal.details.get("tiles", "")))
