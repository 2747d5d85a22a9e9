"""Easy and medium: one familiar word a turn, and no thought for the next."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random

import msgspec

from games.kriskros.board import Move
from games.kriskros.computer.everyday import everyday_words
from games.kriskros.computer.sight import PlayerView
from games.kriskros.equipment import JOKER, Layout
from games.kriskros.lexicon import Lexicon
from games.kriskros.scoring import Appraisal
from games.kriskros.search import Position, Search

# The longest word, with a list of everyday words and without one.
_EASY_LENGTHS = (5, 3)
_MEDIUM_LENGTHS = (8, 4)
_EASY_CHOICES = 6
_MEDIUM_CHOICES = 3
_PLACES_PER_WORD = 3  # spares, for when the best place also makes a rare word


def easy_move(
    sight: PlayerView, lexicon: Lexicon, random: Random, out_of_time: Callable[[], bool]
) -> Move | None:
    """A child's move: a short word, which meets a premium only by luck."""
    layout = _shuffled(sight.equipment.layout, random)
    plays = _familiar_plays(sight, lexicon, layout, _EASY_LENGTHS, out_of_time)
    return _one_of(plays, _EASY_CHOICES, random)


def medium_move(
    sight: PlayerView, lexicon: Lexicon, random: Random, out_of_time: Callable[[], bool]
) -> Move | None:
    """A casual player's move: one of the better words, on a good square."""
    plays = _familiar_plays(sight, lexicon, sight.equipment.layout, _MEDIUM_LENGTHS, out_of_time)
    return _one_of(plays, _MEDIUM_CHOICES, random)


def _familiar_plays(
    sight: PlayerView,
    lexicon: Lexicon,
    layout: Layout,
    lengths: tuple[int, int],
    out_of_time: Callable[[], bool],
) -> Iterator[Appraisal]:
    """One play for each word, best first as they would score on that layout."""
    referee = sight.referee(lexicon)
    everyday = everyday_words(lexicon, sight.equipment.lexicon)
    longest = max(lengths[0] if everyday else lengths[1], sight.rules.min_length)
    equipment = msgspec.structs.replace(sight.equipment, layout=layout)
    imagined = replace(referee, equipment=equipment, lexicon=everyday or lexicon)
    search = Search(Position(imagined), sight.rack, _PLACES_PER_WORD, longest)
    search.run(out_of_time)
    seen = set()
    for option in search.ranked():
        if (word := option.move[0].word.upper()) not in seen:
            play = referee.appraise(option.move)
            if not any(imagined.fault_of(scored.word) for scored in play.words):
                seen.add(word)
                yield play


def _one_of(plays: Iterator[Appraisal], choices: int, random: Random) -> Move | None:
    best = list(islice(plays, choices))
    return random.choice(best).move if best else None


def _shuffled(layout: Layout, random: Random) -> Layout:
    rows = ["".join(random.sample(row, len(row))) for row in layout.rows]
    return Layout(tuple(random.sample(rows, len(rows))))


def awkward_tiles(sight: PlayerView) -> str:
    """What a casual player exchanges: the dearer half of the rack, but never a joker."""
    letters = sorted(sight.rack.replace(JOKER, ""), key=sight.equipment.points)
    return "".join(letters[len(letters) // 2 :])
