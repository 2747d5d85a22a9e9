"""What guesses and drawings earn where everybody guesses."""

from collections.abc import Sequence

from games.kalambury.state import Solve

AT_THE_START, AT_THE_END = 200, 100
FOR_THE_FIRST_SOLVE = 50
FOR_ALL_OTHER_SOLVES = 120  # shared out, so that one drawing does not decide a big table's game


def for_guesser(share_of_clock: float, earlier: Sequence[Solve]) -> int:
    """Always less than the guess before it."""
    by_clock = round(AT_THE_START - (AT_THE_START - AT_THE_END) * share_of_clock)
    return max(1, min(by_clock, earlier[-1].points - 1)) if earlier else by_clock


def for_drawer(solves: int, guessers: int) -> int:
    if not solves:
        return 0
    return FOR_THE_FIRST_SOLVE + (solves - 1) * max(
        1, FOR_ALL_OTHER_SOLVES // max(guessers, solves)
    )
