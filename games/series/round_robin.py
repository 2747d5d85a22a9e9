"""Everybody meets everybody once.

An odd field has an empty place, and meeting it is the bye. A late entrant takes that place.
"""

from collections import Counter
from itertools import chain, combinations

from msgspec.structs import replace

from games.series.history import History, Pair, as_round, best_matching
from games.series.state import Round, Series


def length(series: Series) -> int:
    """At the least: a late entrant in an even field may need more."""
    left = Counter(chain.from_iterable(_unmet(series)))
    return len(series.rounds) + max(left.values(), default=0)


def pair(series: Series) -> Round:
    size, unmet = series.entrants + series.entrants % 2, _unmet(series)
    pairs = [each for each in _circle(size, len(series.rounds)) if set(each) - series.withdrawn]
    if not _is_on_schedule(series, size) or not all((min(p), max(p)) in unmet for p in pairs):
        left = Counter(chain.from_iterable(unmet))  # those with most games to come go first
        edges = [(a, b, left[a] + left[b]) for a, b in sorted(unmet)]
        pairs = list(map(History(series).opener_first, best_matching(size, edges)))
    pairings = as_round(
        [each for each in pairs if series.entrants not in each],
        [min(each) for each in pairs if series.entrants in each],
    )
    return tuple(replace(e, empty_place=series.entrants) if e.result else e for e in pairings)


def _is_on_schedule(series: Series, size: int) -> bool:
    """False once the field has outgrown its first round, or the circle has come round."""
    first = [each for pairings in series.rounds[:1] for each in pairings]
    return len(series.rounds) < size - 1 and len(first) in (0, size // 2)


def _unmet(series: Series) -> set[Pair]:
    """The pairs still to come, of which at least one is an active entrant."""
    places = range(series.entrants + series.entrants % 2)
    met = {(e.first, e.empty_place if e.second is None else e.second) for e in series.pairings()}
    idle = [each for each in places if each in series.withdrawn or each == series.entrants]
    return set(combinations(places, 2)).difference(
        met, ((b, a) for a, b in met), combinations(idle, 2)
    )


def _circle(size: int, played: int) -> list[Pair]:
    """The last place stays and the others turn, so that each opens every other game."""
    turning = size - 1
    middle = (turning - 1 - played) % turning
    pairs = [((middle + step) % turning, (middle - step) % turning) for step in range(size // 2)]
    pairs[0] = (middle, turning) if played % 2 == 0 else (turning, middle)
    return [(b, a) if step % 2 else (a, b) for step, (a, b) in enumerate(pairs)]
