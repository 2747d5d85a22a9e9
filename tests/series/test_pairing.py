import random
from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from benchmarks.pairing import greedy
from games.series import knockout, rounds
from games.series.history import History
from games.series.knockout import TooLate
from games.series.standings import standings
from games.series.state import BYE, Pairing, PairingResult, Series, System, Winner

SIZES = range(2, 65)
FIRST, SECOND, DRAW = (
    PairingResult(Winner.FIRST),
    PairingResult(Winner.SECOND),
    PairingResult(Winner.DRAW),
)


def finish_round(series, chance):
    while series.pending:
        for each in series.pending:
            result = chance.choice([FIRST, SECOND, FIRST, SECOND, DRAW])
            series = rounds.record(series, len(series.rounds), each, result)
    return series


def play(series, seed=0, between=lambda series, chance: series, check=lambda before, new: None):
    chance = random.Random(f"{series.entrants}:{seed}")
    while not rounds.is_over(series):
        new = rounds.next_round(series)
        seated = [entrant for each in new for entrant in each.entrants]
        assert seated
        assert len(seated) == len(set(seated))
        check(series, new)
        series = between(finish_round(series.with_round(new), chance), chance)
    return series


def with_games(system, entrants, *played):
    """Each round lists its games as winner and loser, and a bye as the one who had it."""
    series = Series(system, entrants, length=9)
    for games in played:
        series = series.with_round(
            tuple(
                Pairing(n, *game, result=FIRST) if game[1:] else Pairing(n, *game, result=BYE)
                for n, game in enumerate(games, 1)
            )
        )
    return series


def can_pair(entrants, met):
    """Tries every way, for a check that does not rest on the matching."""
    if not entrants:
        return True
    first, *rest = entrants
    return any(
        can_pair([each for each in rest if each != other], met)
        for other in rest
        if not met[first, other]
    )


def churn(series, chance):
    if chance.random() < 0.4:
        series = rounds.withdraw(series, series.withdrawn ^ {chance.randrange(series.entrants)})
    if chance.random() < 0.3 and len(series.rounds) < 4:
        try:
            return rounds.enter_late(series)
        except TooLate:
            pass
    return series


@pytest.mark.parametrize("size", SIZES)
def test_swiss_has_no_rematch_and_gives_the_bye_to_the_lowest_without_one(size):
    def check(before, new):
        history = History(before)
        order = [row.entrant for row in standings(before)]
        assert sorted(e for each in new for e in each.entrants) == list(range(size))
        assert size < 8 or not any(each.entrants in history.meetings for each in new)
        if size % 2 and size > 11:
            assert new[-1].entrants == ([e for e in order if not history.byes[e]][-1],)

    series = play(Series(System.SWISS, size), check=check)
    assert len(series.rounds) == rounds.length(series)
    assert sum(row.points for row in standings(series)) == len(series.rounds) * ((size + 1) // 2)
    assert max(map(abs, History(series).lead.values())) <= 3


@pytest.mark.parametrize("size", range(3, 12))
def test_swiss_repeats_nothing_while_another_pairing_exists(size):
    def check(before, new):
        history = History(before)
        order = [row.entrant for row in standings(before)]
        repeats = any(each.entrants in history.meetings for each in new)
        if size % 2 == 0:
            assert repeats != can_pair(order, history.meetings)
            return
        may_rest = [e for e in order if can_pair([o for o in order if o != e], history.meetings)]
        assert repeats != bool(may_rest)
        if fresh := [each for each in may_rest if not history.byes[each]]:
            assert new[-1].entrants == (fresh[-1],)

    for seed in range(5):
        play(Series(System.SWISS, size, length=size), seed, check=check)


def test_swiss_looks_past_the_leaders_where_greedy_pairing_is_stuck():
    series = with_games(System.SWISS, 6, [(0, 1), (2, 3), (4, 5)], [(0, 2), (1, 4), (3, 5)])
    met = History(series).meetings
    assert [each for each in greedy(series) if each.entrants in met]
    assert not [each for each in rounds.next_round(series) if each.entrants in met]


def test_swiss_pairs_equals_and_the_upper_half_with_the_lower():
    first = rounds.next_round(Series(System.SWISS, 8))
    assert [each.entrants for each in first] == [(0, 4), (1, 5), (2, 6), (3, 7)]
    second = rounds.next_round(with_games(System.SWISS, 8, [(0, 4), (5, 1), (2, 6), (7, 3)]))
    assert all(len({e in (0, 5, 2, 7) for e in each.entrants}) == 1 for each in second)


def test_leaving_and_coming_back_earns_nothing():
    series = with_games(System.SWISS, 5, [(0, 2), (1, 3), (4,)])
    back = rounds.withdraw(rounds.withdraw(series, frozenset({4})), frozenset())
    assert back == series
    away = with_games(System.SWISS, 5, [(0, 2), (1, 3)])
    assert standings(away)[-1][::2] == (4, 0, 0)
    assert rounds.next_round(away)[-1].entrants == (3,)


@pytest.mark.parametrize("size", [*range(2, 24), 31, 32, 63, 64])
def test_round_robin(size):
    series = Series(System.ROUND_ROBIN, size)
    while not rounds.is_over(series):
        series = series.with_round(
            tuple(replace(e, result=e.result or FIRST) for e in rounds.next_round(series))
        )
    history = History(series)
    assert len(series.rounds) == size - 1 + size % 2
    assert all(history.meetings[pair] == 1 for pair in combinations(range(size), 2))
    assert list(history.byes.elements()) == list(reversed(range(size))) * (size % 2)
    assert max(map(abs, history.lead.values())) == 1 - size % 2


@pytest.mark.parametrize("size", SIZES)
def test_knockout(size):
    series = play(Series(System.KNOCKOUT, size))
    losses = Counter(e for each in series.pairings() for e in each.entrants if e != each.victor)
    champion, runner_up, *_ = standings(series)
    assert len(series.rounds) == (size - 1).bit_length()
    assert losses == Counter(set(range(size)) - {champion.entrant})
    assert (champion.place, runner_up.place) == (1, 2)
    assert sorted(History(series).byes) == list(range(2 ** len(series.rounds) - size))


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize("size", [*range(2, 14), 21, 32])
def test_late_entries_and_withdrawals(system, size):
    def check(before, new):
        for each in new:
            assert each.result or not before.withdrawn.intersection(each.entrants)
            assert each.victor not in before.withdrawn

    for seed in range(3 if size < 14 else 1):
        series = play(Series(system, size), seed, churn, check)
        if system is System.ROUND_ROBIN:
            history = History(series)
            assert max(history.meetings.values()) == 1
            assert len(series.rounds) <= series.entrants + 6
            stayed = set(series.active) & set(range(size))
            if len(series.active) > 1:
                assert all(history.meetings[pair] for pair in combinations(stayed, 2))


@pytest.mark.parametrize("size", range(2, 12))
@pytest.mark.parametrize("late", [1, 2, 3])
def test_a_late_entry_leaves_a_round_robin_fair(size, late):
    def enter(series, chance):
        return rounds.enter_late(series) if series.entrants < size + late else series

    series = play(Series(System.ROUND_ROBIN, size), between=enter)
    chances = History(series).paired
    assert {chances[each] for each in range(size)} == {(series.entrants - 1) | 1}
    assert all(0 < chances[each] <= chances[0] for each in range(size, series.entrants))


def test_tie_breaks():
    robin = with_games(System.ROUND_ROBIN, 4, [(1, 0), (3, 2)], [(0, 2), (1, 3)], [(0, 3), (2, 1)])
    assert [row[:3] for row in standings(robin)] == [(1, 1, 2), (0, 2, 2), (3, 3, 1), (2, 4, 1)]
    swiss = with_games(System.SWISS, 4, [(0, 1), (2, 3)], [(0, 2), (3, 1)])
    assert [row[:4] for row in standings(swiss)][1:3] == [(2, 2, 1, 3), (3, 3, 1, 1)]
    level = with_games(System.SWISS, 4, [(0, 1), (2, 3)])
    assert [row.place for row in standings(level)] == [1, 1, 3, 3]
    wide = rounds.record(level, 1, level.at(1, 2), PairingResult(Winner.FIRST, (300, 200)))
    assert [(row.entrant, row.spread) for row in standings(wide)][::3] == [(2, 100), (3, -100)]


def test_a_knockouts_draw_is_replayed_once():
    series = Series(System.KNOCKOUT, 2)
    series = series.with_round(rounds.next_round(series))
    series = rounds.record(series, 1, series.pending[0], DRAW)
    assert series.pending == (Pairing(1, 1, 0, attempt=1, tied=True),)
    assert rounds.record(series, 1, series.pending[0], DRAW).at(1, 1).victor == 0


def test_a_knockout_is_corrected_until_the_next_game_is_played():
    series = with_games(System.KNOCKOUT, 4, [(0, 3), (1, 2)])
    series = series.with_round(rounds.next_round(series))
    corrected = rounds.record(series, 1, series.at(1, 1), SECOND)
    assert corrected.pending == (Pairing(1, 3, 1, attempt=1),)
    assert knockout.is_out(corrected, 0)
    played = rounds.record(series, 2, series.pending[0], FIRST)
    with pytest.raises(TooLate):
        rounds.record(played, 1, played.at(1, 1), SECOND)


def test_a_late_entrant_takes_a_knockouts_bye():
    series = Series(System.KNOCKOUT, 3)
    series = rounds.enter_late(series.with_round(rounds.next_round(series)))
    assert [each.entrants for each in series.pending] == [(0, 3), (1, 2)]
    with pytest.raises(TooLate):
        rounds.enter_late(series)
