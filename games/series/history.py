"""What the rounds so far mean for the next one."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.series.state import BYE, Pairing, Round, Series

Pair = tuple[int, int]


class History:
    def __init__(self, series: Series) -> None:
        self.meetings: Counter[Pair] = Counter()  # both ways round
        self.byes: Counter[int] = Counter()
        self.paired: Counter[int] = Counter()  # in how many rounds, with byes
        self.lead: Counter[int] = Counter()  # games opened, less games in which the other did
        self._opened_last: dict[int, bool] = {}
        for each in series.pairings():
            self.paired.update(each.entrants)
            if each.second is None:
                self.byes[each.first] += 1
                continue
            self.meetings.update([(each.first, each.second), (each.second, each.first)])
            if not (each.result and each.result.forfeit):
                self.lead.update({each.first: 1, each.second: -1})
                self._opened_last |= {each.first: True, each.second: False}

    def opener_first(self, pair: Pair) -> Pair:
        """Who has opened less opens; then who did not open last time; then the first named."""
        first, second = sorted(
            pair, key=lambda each: (self.lead[each], self._opened_last.get(each, 0.5))
        )
        return first, second


def as_round(pairs: Sequence[Pair], byes: Iterable[int] = ()) -> Round:
    games = [Pairing(board, *pair) for board, pair in enumerate(pairs, 1)]
    return (*games, *(Pairing(n, each, None, BYE) for n, each in enumerate(byes, len(games) + 1)))


def best_matching(size: int, edges: Sequence[tuple[int, int, int]]) -> list[Pair]:
    """As many pairs as there can be of the numbers below `size`, and of those the heaviest."""
    import rustworkx  # slow to import, and most bots never pair a round

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from(edges)
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in found)
