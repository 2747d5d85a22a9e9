"""From round to round: pairing, results, corrections, late entries and withdrawals."""

from msgspec.structs import replace

from games.series import knockout, round_robin, swiss
from games.series.knockout import TooLate
from games.series.state import Pairing, PairingResult, Round, Series, System, Winner

_SYSTEMS = {
    System.SWISS: (swiss.pair, swiss.length),
    System.ROUND_ROBIN: (round_robin.pair, round_robin.length),
    System.KNOCKOUT: (knockout.pair, knockout.length),
}
MAX_ATTEMPTS = 99


def length(series: Series) -> int:
    """How many rounds there will be, as things stand."""
    return max(len(series.rounds), _SYSTEMS[series.system][1](series))


def is_over(series: Series) -> bool:
    """Whether `next_round` would find nothing to pair."""
    if series.pending:
        return False
    if series.system is System.KNOCKOUT:
        return not knockout.pair(series)
    return len(series.active) < 2 or len(series.rounds) >= length(series)


def next_round(series: Series) -> Round:
    """For a series with no pending game that is not over. A big Swiss round takes a moment."""
    pairings = _SYSTEMS[series.system][0](series)
    return withdraw(series.with_round(pairings), series.withdrawn).rounds[-1]


def withdraw(series: Series, withdrawn: frozenset[int]) -> Series:
    """From now on exactly these are out. They forfeit a pending game, and keep their results."""
    series = replace(series, withdrawn=withdrawn)
    for each in series.pending:
        if withdrawn.intersection(each.entrants):
            result = forfeit(each.first not in withdrawn, each.second not in withdrawn)
            series = series.with_pairing(len(series.rounds), replace(each, result=result))
    return series


def forfeit(first_came: bool, second_came: bool) -> PairingResult:
    winner = Winner.FIRST if first_came else Winner.SECOND if second_came else Winner.NOBODY
    return PairingResult(winner, forfeit=True)


def enter_late(series: Series) -> Series:
    """Rounds that were missed give nothing. A knockout has room only in place of a first bye."""
    grown = replace(series, entrants=series.entrants + 1)
    if series.system is System.KNOCKOUT and series.rounds:
        if len(series.rounds) > 1:
            raise TooLate
        return knockout.redraw(series, grown)
    if series.system is System.SWISS and series.rounds and len(series.rounds) >= length(series):
        raise TooLate
    return grown


def record(series: Series, number: int, pairing: Pairing, result: PairingResult) -> Series:
    """Enters or corrects a result. Later rounds stand, but for a knockout's next game.

    A knockout's drawn game is played again, with the other side opening. After a second draw the
    better seed goes through.
    """
    if series.system is not System.KNOCKOUT:
        return series.with_pairing(number, replace(pairing, result=result))
    if result.winner is Winner.DRAW and pairing.second is not None:
        if not pairing.tied:
            swapped = replace(pairing, first=pairing.second, second=pairing.first, tied=True)
            return replay(series, number, swapped)
        better = Winner.FIRST if pairing.first < pairing.second else Winner.SECOND
        result = replace(result, winner=better)
    decided = replace(pairing, result=result)
    changed = series.with_pairing(number, decided)
    if number == len(series.rounds) or decided.victor == pairing.victor:
        return changed
    if number < len(series.rounds) - 1:
        raise TooLate
    return knockout.redraw(series, changed)


def replay(series: Series, number: int, pairing: Pairing) -> Series:
    """Only a game of the latest round can be played again."""
    if number != len(series.rounds) or pairing.attempt >= MAX_ATTEMPTS:
        raise TooLate
    return series.with_pairing(number, replace(pairing, result=None, attempt=pairing.attempt + 1))
