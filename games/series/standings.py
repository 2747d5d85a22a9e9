"""Places, with their tie-breaks."""

from collections import defaultdict
from typing import NamedTuple

from games.series.state import Pairing, Series, System


class Row(NamedTuple):
    """Those who are equal in everything share a `place`.

    `strength` is the opponents' points: all of them in a Swiss (Buchholz), and otherwise of those
    beaten, with half of those drawn (Sonneborn-Berger). `spread` is game points for less against.
    """

    entrant: int
    place: int
    points: float
    strength: float
    spread: int


def standings(series: Series) -> list[Row]:
    """A win or a bye is 1 point, and a draw half of one."""
    games: dict[int, list[Pairing]] = defaultdict(list)
    for pairing in series.pairings():
        for entrant in pairing.entrants if pairing.result else ():
            games[entrant].append(pairing)
    everybody = range(series.entrants)
    points = [float(sum(game.points(each) for game in games[each])) for each in everybody]
    reached = _rounds_reached(series)
    rows, keys = [], []
    for entrant in everybody:
        strength, direct, spread = 0.0, 0.0, 0
        for game in games[entrant]:
            # A bye counts as a game against an equal, so that it costs nothing in a tie-break.
            other = next((each for each in game.entrants if each != entrant), entrant)
            won = game.points(entrant)
            if series.system is System.SWISS:
                strength += points[other]
            elif other != entrant:
                strength += won * points[other]
            direct += won * (other != entrant and points[other] == points[entrant])
            if game.result and (scores := game.result.scores):
                spread += (scores[0] - scores[1]) * (1 if entrant == game.first else -1)
        rows.append(Row(entrant, 0, points[entrant], strength, spread))
        by_system: dict[System, tuple[float, ...]] = {
            System.SWISS: (points[entrant], strength, spread),
            System.ROUND_ROBIN: (points[entrant], direct, strength, spread),
            System.KNOCKOUT: (reached[entrant],),
        }
        keys.append(by_system[series.system])
    ranked = sorted(keys, reverse=True)
    placed = [row._replace(place=ranked.index(keys[row.entrant]) + 1) for row in rows]
    return sorted(placed, key=lambda row: row.place)


def _rounds_reached(series: Series) -> dict[int, float]:
    """In a knockout. Who has won a round is ahead of who is still playing it, or has lost it."""
    reached: dict[int, float] = defaultdict(float)
    for number, pairings in enumerate(series.rounds):
        for each in pairings:
            for entrant in each.entrants:
                won = each.victor == entrant
                still_in = 0.25 if entrant in series.withdrawn else 0.5
                reached[entrant] = number + (still_in + 0.25 if won else 0 if each.result else 0.25)
    return reached
