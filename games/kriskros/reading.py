"""Turns a typed move into the moves that it can mean, with this board, rack and dictionary."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import prod
from typing import NamedTuple

from games.core import Refusal
from games.kriskros.board import Direction, Move, Placement, Square, square_name
from games.kriskros.equipment import JOKER
from games.kriskros.notation import Attempt, parse_move
from games.kriskros.placement import check_fits, take
from games.kriskros.referee import Referee
from games.kriskros.rules import Disputes, Illegal
from games.kriskros.scoring import Appraisal
from games.text import strip_accents

MAX_READINGS = 10
_MAX_COMBINATIONS = 256

# When no reading works, the one that came furthest explains best. Others rank in between.
_UNHELPFUL = (Illegal.OFF_BOARD, Illegal.SQUARE_TAKEN)
_HELPFUL = (Illegal.MISSING_TILES, Illegal.NEEDS_ACCENTS)


@dataclass(frozen=True)
class Readings:
    """Best first. `exact` means a single reading in which nothing had to be inferred.

    Readings with faults are returned when there is no better: the game decides what they cost.
    """

    moves: tuple[Appraisal, ...]
    exact: bool


def read_move(text: str, rack: str, referee: Referee) -> Readings:
    """Raises a `Refusal` with the likeliest cause if the text can mean no move."""
    return _Reader(rack, referee).read(parse_move(text))


def read_tiles(text: str, rack: str, alphabet: str) -> str:
    """The tiles that a player names for an exchange; accents may be left out."""
    named = [char for char in text.upper().replace("*", JOKER) if char.isalpha() or char == JOKER]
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


class _Reading(NamedTuple):
    play: Appraisal
    as_typed: bool


class _Reader:
    def __init__(self, rack: str, referee: Referee) -> None:
        self.rack = rack
        self.referee = referee
        self.board = referee.board
        self.refusals: list[Refusal] = []

    def read(self, placements: list[list[Attempt]]) -> Readings:
        options = [self._options(attempts) for attempts in placements]
        if prod(map(len, options)) > _MAX_COMBINATIONS:
            raise Refusal(Illegal.TOO_MANY_READINGS)
        found: dict[frozenset[tuple[Square, str]], _Reading] = {}
        for combination in product(*options):
            move = tuple(placement for placement, _ in combination)
            try:
                appraisal = self._with_jokers(move)
            except Refusal as refusal:
                self.refusals.append(refusal)
                continue
            marked = {s for each in move for s, tile in each.tiles.items() if tile.islower()}
            as_typed = all(literal for _, literal in combination) and all(
                square in marked for square, tile in appraisal.tiles if tile.islower()
            )
            key = frozenset(appraisal.tiles)
            if key not in found or found[key].play.faults:
                found[key] = _Reading(appraisal, as_typed)
        if not found:
            raise max(self.refusals, key=_helpfulness)
        return self._choose(list(found.values()))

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
        moves = sorted((move for move, _ in chosen[:MAX_READINGS]), key=lambda move: -move.points)
        return Readings(tuple(moves), exact=len(chosen) == 1 and chosen[0].as_typed)

    def _options(self, attempts: Sequence[Attempt]) -> list[tuple[Placement, bool]]:
        """The placements that fit, and whether each is just what was typed."""
        if self._is_word(attempts[0].word):
            attempts = attempts[:1]
        options: list[tuple[Placement, bool]] = []
        for attempt in attempts:
            for direction in [attempt.direction] if attempt.direction else list(Direction):
                typed = Placement(attempt.start, direction, attempt.word)
                try:
                    spelt = self._spell(typed)
                except Refusal as refusal:
                    self.refusals.append(refusal)
                    continue
                # A v that is glued to a word may be its first letter, so it is an inference.
                certain = attempt.direction is not None and (
                    len(attempts) == 1 or len(attempts[0].word) - len(attempt.word) > 1
                )
                options += [(each, certain and each == typed) for each in spelt]
        if not options:
            raise max(self.refusals, key=_helpfulness)
        return options

    def _spell(self, typed: Placement) -> list[Placement]:
        check_fits(self.board, typed)
        letters = [self._letters(square, tile) for square, tile in typed.tiles.items()]
        known = [
            "".join(
                letter.lower() if tile.islower() else letter
                for letter, tile in zip(word, typed.word, strict=True)
            )
            for word in self.referee.spellings(typed.word)
            if len(word) == len(letters) and all(map(str.__contains__, letters, word))
        ]
        layable = [word for word in known if self._can_lay(typed, word)]
        if self._is_word(typed.word):
            if layable and typed.word not in layable:
                meant = " / ".join(layable).upper()
                raise Refusal(Illegal.NEEDS_ACCENTS, word=typed.word.upper(), meant=meant)
            words = [typed.word]
        else:
            at_hand = self._from_rack(typed, letters)
            if self._can_lay(typed, at_hand) and at_hand not in layable:
                layable.append(at_hand)
            words = layable or known[:1] or [at_hand]
        return [Placement(typed.start, typed.direction, word) for word in words]

    def _letters(self, square: Square, tile: str) -> str:
        """What a typed letter may stand for, itself first. A typed accent is meant."""
        letter = tile.upper()
        alphabet = self.referee.equipment.alphabet
        if letter not in alphabet:
            raise Refusal(Illegal.NO_SUCH_LETTER, letter=letter)
        letters = letter + "".join(
            other for other in alphabet if other != letter and strip_accents(other) == letter
        )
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
        needed: Counter[str] = Counter()
        for square, tile in zip(place.squares, word, strict=True):
            if not (lying := self.board.at(square)):
                needed[tile] += 1
            elif lying.upper() != tile.upper():
                return False
        return (needed - Counter(self.rack)).total() <= self.rack.count(JOKER)

    def _is_word(self, word: str) -> bool:
        return self.referee.fault_of(word) is None

    def _with_jokers(self, move: Move) -> Appraisal:
        """Jokers fill in for missing tiles only, and go where they lose the fewest points."""
        marked = {s for each in move for s, tile in each.tiles.items() if tile.islower()}
        plain = self.referee.appraise(_with_jokers_at(move, marked))
        spare = take(self.rack, JOKER * sum(tile.islower() for tile in plain.laid)).count(JOKER)
        missing = Counter(tile for tile in plain.laid if tile.isupper()) - Counter(self.rack)
        if missing.total() > spare:
            raise Refusal(Illegal.MISSING_TILES, tiles=", ".join(missing.elements()))
        if not missing:
            return plain
        places = [
            combinations([square for square, tile in plain.tiles if tile == letter], count)
            for letter, count in missing.items()
        ]
        candidates = (
            self.referee.appraise(_with_jokers_at(move, marked.union(*squares)))
            for squares in product(*places)
        )
        return max(candidates, key=lambda candidate: candidate.points)


def _with_jokers_at(move: Move, jokers: set[Square]) -> Move:
    return tuple(
        Placement(
            each.start,
            each.direction,
            "".join(tile.lower() if s in jokers else tile for s, tile in each.tiles.items()),
        )
        for each in move
    )


def _helpfulness(refusal: Refusal) -> int:
    return (refusal.reason in _HELPFUL) - (refusal.reason in _UNHELPFUL)
