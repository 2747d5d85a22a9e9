"""A bracket in which the best seeds meet last, and have the first round's byes."""

from collections import defaultdict

from msgspec.structs import replace

from games.series.history import History
from games.series.state import BYE, Pairing, Round, Series


class TooLate(Exception):
    """The change would undo a game that has been played."""


def length(series: Series) -> int:
    return (series.entrants - 1).bit_length()


def pair(series: Series) -> Round:
    """A board stays empty if nobody has come through to it."""
    boards: dict[int, list[int]] = defaultdict(list)
    for place, entrant in _qualified(series).items():
        if entrant not in series.withdrawn:
            boards[place // 2 + 1].append(entrant)
    if sum(map(len, boards.values())) < 2:
        return ()
    history = History(series)
    return tuple(
        Pairing(board, *history.opener_first((min(both), max(both))))
        if len(both) == 2
        else Pairing(board, both[0], None, BYE)
        for board, both in boards.items()
    )


def redraw(before: Series, after: Series) -> Series:
    """Brings the latest round into line with a late entry, or a corrected result before it."""
    earlier = replace(after, rounds=after.rounds[:-1])
    was, now = _qualified(replace(before, rounds=before.rounds[:-1])), _qualified(earlier)
    changed = {place // 2 + 1 for place in {*was, *now} if was.get(place) != now.get(place)}
    if length(before) != length(after):
        raise TooLate
    old = {each.board: each for each in after.rounds[-1]}
    if any(each.result and not each.result.forfeit for b, each in old.items() if b in changed):
        raise TooLate
    attempt = 1 + max(each.attempt for each in old.values())
    drawn = pair(replace(earlier, withdrawn=frozenset()))
    new = [replace(each, attempt=attempt) for each in drawn if each.board in changed]
    kept = [each for each in old.values() if each.board not in changed]
    pairings = tuple(sorted([*kept, *new], key=lambda each: each.board))
    return earlier.with_round(pairings) if pairings else earlier


def is_out(series: Series, entrant: int) -> bool:
    if not series.rounds:
        return False
    own = [each for each in series.rounds[-1] if entrant in each.entrants]
    return not own or bool(own[0].result and own[0].victor != entrant)


def _qualified(series: Series) -> dict[int, int]:
    """For the next round, by their place in the bracket."""
    if series.rounds:
        return {e.board - 1: e.victor for e in series.rounds[-1] if e.victor is not None}
    seeds = [0]
    while len(seeds) < series.entrants:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return {place: seed for place, seed in enumerate(seeds) if seed < series.entrants}
