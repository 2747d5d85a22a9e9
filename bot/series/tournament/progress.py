"""What the bot does by itself: it takes in results, pairs rounds and opens their tables.

`advance` compares what is stored with what should be, so running it twice does no harm.
"""

import asyncio
import time
from functools import partial

import msgspec
from msgspec.structs import replace

from bot.delivery.posts import Mode
from bot.series.tournament import boards, cards, entries, views
from bot.series.tournament.model import KIND, Report, Stage, Tournament
from bot.series.tournament.store import Change, TournamentStore, wake
from bot.text.localizer import DAY, MINUTE, Denied
from games.series import rounds
from games.series.state import Pairing, PairingResult, Winner
from storage import jobs, tournaments

SIGN_UP_LIFE = 30 * DAY
LIVE_BREAK, SLOW_BREAK = 30, 10 * MINUTE
TABLES_A_JOB = 4  # a thread takes a request to open, and other jobs and requests are waiting
GAMES_TOLD = 8  # in a bigger round, a line for each result would bury the room


async def catch_up(change: Change) -> None:
    tournament, services = change.tournament, change.services
    # Asked first: a table that has ended has its report by then, unless it is unreadable.
    live = {table.id for table in await services.runner.get_all(tournament.tables) if table.is_live}
    stored = await tournaments.reports(services.database, tournament.id)
    reports = dict.fromkeys([each for each in tournament.tables if each not in live], Report())
    reports |= {each: msgspec.json.decode(data, type=Report) for each, data in stored.items()}
    change.writes += [tournaments.delete_report(tournament.id, each) for each in stored]
    tournament.tables = [each for each in tournament.tables if each not in reports]
    for table_id, pairing in tournament.pending_by_table().items():
        if table_id in reports:
            _take_in(change, pairing, reports[table_id])
    change.note_withdrawals()


async def advance(store: TournamentStore, job: jobs.Job) -> None:
    tournament_id, services = job.name.partition(":")[0], store.services
    async with store.lock(tournament_id):
        try:
            change = await store.begin_change(tournament_id)
        except Denied:  # it has been erased
            return
        tournament = change.tournament
        if tournament.stage is Stage.SIGN_UP and time.time() >= _next_look(change):
            cancel(change)
        _settle_undecided(change)
        await _move_on(change)
        batch = _without_table(tournament)[:TABLES_A_JOB]
        due = {entrant for pairing in batch for entrant in pairing.entrants}
        await entries.take_out_excluded(
            change, [each for each in tournament.members.values() if each.entrant in due]
        )
        wanted = tournament.pending_by_table()
        for table_id in [each for each in tournament.tables if each not in wanted]:
            await boards.close_table(services, table_id)
            tournament.tables.remove(table_id)
        chat = tournament.rooms[0].chat_key
        if tournament.stage is not Stage.ENDED:
            timer = jobs.Job(chat, KIND, tournament_id, _next_look(change))
            change.writes.append(jobs.plan(timer))
        await services.courier.commit(change.all_writes(), change.posts)
        for pairing in batch:
            if pairing in wanted.values():
                await boards.open_table(change, pairing)
        if batch:
            await services.database.commit(wake(tournament_id, chat))


def cancel(change: Change) -> None:
    """One that has not begun leaves nothing behind."""
    tournament = change.tournament
    tournament.stage, tournament.members = Stage.ENDED, {}
    change.writes.append(tournaments.delete(tournament.id))
    change.announce(
        lambda voice: voice("tournament-cancelled"), slot=cards.slot(tournament), mode=Mode.EDIT
    )


def finish(change: Change) -> None:
    change.tournament.stage = Stage.ENDED
    change.announce(lambda voice: cards.standings(voice, change.services, change.tournament))


def _without_table(tournament: Tournament) -> list[Pairing]:
    known = {*tournament.tables, *tournament.undecided}
    return [each for name, each in tournament.pending_by_table().items() if name not in known]


def _take_in(change: Change, pairing: Pairing, report: Report) -> None:
    tournament = change.tournament
    if not report.result:
        tournament.undecided[tournament.table_id(pairing)] = time.time() + tournament.wait
        change.announce(lambda voice: cards.undecided(voice, tournament, pairing))
        return
    tournament.series = rounds.record(tournament.series, tournament.round, pairing, report.result)
    played = replace(pairing, result=report.result)
    absent = [each for each in pairing.entrants if report.no_show and each != played.victor]
    for person, member in tournament.members.items():
        if member.entrant in absent:
            tournament.members[person] = replace(member, active=False)
    drawn = report.result.winner is Winner.DRAW
    if absent or drawn or len(tournament.series.rounds[-1]) <= GAMES_TOLD:
        change.announce(lambda voice: cards.result(voice, tournament, played, absent))


def _settle_undecided(change: Change) -> None:
    """Where the organiser has said nothing, a game gets one more try, and then has no winner."""
    tournament, pending = change.tournament, change.tournament.pending_by_table()
    for table_id, until in [*tournament.undecided.items()]:
        pairing = pending.get(table_id)
        if pairing and until > time.time():
            continue
        del tournament.undecided[table_id]
        if pairing and pairing.attempt > pairing.tied:
            _take_in(change, pairing, Report(PairingResult(Winner.NOBODY)))
        elif pairing:
            tournament.series = rounds.replay(tournament.series, tournament.round, pairing)


async def _move_on(change: Change) -> None:
    tournament = change.tournament
    while tournament.stage is Stage.RUNNING and not tournament.series.pending:
        await entries.take_out_excluded(change, [*tournament.members.values()])
        if rounds.is_over(tournament.series):
            finish(change)
        elif tournament.next_round_at is None:
            pause = SLOW_BREAK if tournament.is_slow else LIVE_BREAK
            tournament.next_round_at = time.time() + pause
            change.announce(lambda voice: cards.standings(voice, change.services, tournament))
        elif tournament.next_round_at > time.time():
            return
        else:
            pairings = await asyncio.to_thread(rounds.next_round, tournament.series)
            tournament.series = tournament.series.with_round(pairings)
            for part in views.in_parts(pairings):
                change.announce(partial(views.games, tournament=tournament, shown=part))
    tournament.next_round_at = None


def _next_look(change: Change) -> float:
    tournament = change.tournament
    if tournament.stage is Stage.SIGN_UP:
        return tournament.changed_at + SIGN_UP_LIFE
    anyway = time.time() + tournament.wait  # an unreadable table is closed without a report
    return min([tournament.next_round_at or anyway, *tournament.undecided.values()])
