"""A Swiss round, as the cheapest of all the ways to pair it."""

from collections.abc import Sequence
from itertools import combinations, groupby

from games.series.history import History, as_round, best_matching
from games.series.standings import standings
from games.series.state import Round, Series


def length(series: Series) -> int:
    """By default as many rounds as a knockout and one more. Never more than a round robin's."""
    wanted = series.length or (series.entrants - 1).bit_length() + 1
    return min(wanted, series.entrants - 1 + series.entrants % 2)


def pair(series: Series) -> Round:
    if len(series.rounds) >= length(series):
        return ()
    history = History(series)
    rows = [row for row in standings(series) if row.entrant not in series.withdrawn]
    order, halves = [row.entrant for row in rows], [round(2 * row.points) for row in rows]
    size, ideal = len(order), _ideal_opponents(halves)
    # Each aim costs more than all the lesser ones together can.
    opening = size**2
    gap = opening * size * (len(series.rounds) + 1)
    low_bye = gap * size * (halves[0] + 1) ** 2
    second_bye = low_bye * size
    rematch = second_bye * (2 * len(series.rounds) + 1)
    leads = [history.lead[each] for each in order]
    edges = [
        (
            a,
            b,
            -rematch * history.meetings.get((order[a], order[b]), 0)
            - gap * (halves[a] - halves[b]) ** 2
            - opening * (min(abs(leads[a]), abs(leads[b])) if leads[a] * leads[b] > 0 else 0)
            - abs(ideal[a] - b),
        )
        for a, b in combinations(range(size), 2)
    ]
    if size % 2:  # the bye is one more opponent
        for place, entrant in enumerate(order):
            # Sitting out must not earn a bye, though a round that was missed weighs less than one.
            idle = 2 * history.byes[entrant] + (history.paired[entrant] < len(series.rounds))
            edges.append((place, size, -second_bye * idle - low_bye * (size - 1 - place)))
    matched = best_matching(size + size % 2, edges)
    return as_round(
        [history.opener_first((order[a], order[b])) for a, b in matched if b < size],
        [order[a] for a, b in matched if b == size],
    )


def _ideal_opponents(points: Sequence[int]) -> list[int]:
    """By place: among those with the same points, the upper half meets the lower."""
    ideal: list[int] = []
    for _, group in groupby(range(len(points)), points.__getitem__):
        places = list(group)
        ideal += [min(place + len(places) // 2, places[-1]) for place in places]
    return ideal
