"""The table of one game of a round: opening it, closing it, and reporting how it ended."""

from contextlib import suppress
from typing import Any

import msgspec

from bot.delivery.posts import Mode
from bot.series.opening import Reservation, TablePlan, open_planned
from bot.series.tournament import store, views
from bot.series.tournament.model import KIND, Report
from bot.series.tournament.store import Change
from bot.services import Services
from bot.tables import cards, fixed, play, seating
from bot.tables.model import Occasion
from bot.tables.step import Step
from bot.text.localizer import Denied, Localizer
from games.series import rounds
from games.series.state import Pairing, PairingResult, Winner
from storage import tournaments


async def open_table(change: Change, pairing: Pairing) -> None:
    """The tournament notes that in the table's own transaction, so it happens exactly once."""
    tournament, lineups = change.tournament, change.tournament.lineups()
    by_chat = {room.chat_key: room for room in tournament.rooms}
    seats = [
        Reservation(member.person, by_chat.get(member.chat, tournament.rooms[0]), side)
        for side, entrant in enumerate(pairing.entrants)
        for member in lineups[entrant]
        if member.active
    ]
    rooms = [room for room in tournament.rooms if any(seat.room == room for seat in seats)]
    voice = Localizer(change.languages[tournament.rooms.index(rooms[0])])
    title = voice.plain("tournament-board", round=tournament.round, board=pairing.board)
    names, sample = views.names(voice, tournament), tournament.sample_table(change.game)
    games = sum(each.second is not None for each in tournament.series.rounds[-1])
    apart = games > 1 or tournament.is_slow
    thread = f"{title} · {' – '.join(names[each] for each in pairing.entrants)}"
    plan = TablePlan(
        tournament.table_id(pairing),
        tournament.game,
        Occasion(KIND, tournament.id, fixed=True, wait=tournament.wait),
        rooms,
        sample.host,
        seats,
        sample.settings,
        title,
        thread if apart and rooms[0].platform in change.services.platforms else "",
    )
    async with open_planned(change.services, plan) as step:
        seating.show_lobby(step, Mode.SEND)
        for seat in step.table.seats if tournament.is_slow else ():
            step.confide(seat.id, lambda voice: cards.lobby(voice, step.table, step.game))
        tournament.tables.append(plan.id)
        step.writes.append(store.save(tournament))


async def close_table(services: Services, table_id: str) -> None:
    with suppress(Denied):  # it is gone already
        async with services.runner.change(table_id) as step:
            if step.table.is_live:
                play.stop(
                    step, lambda voice: voice("tournament-table-closed", title=step.table.title)
                )


async def report_end(step: Step[Any]) -> None:
    assert step.table.occasion
    tournament = step.table.occasion.name
    for chat, _ in (await tournaments.rooms(step.database, tournament))[:1]:
        data = msgspec.json.encode(_report(step))
        step.writes += [
            tournaments.add_report(tournament, step.table.id, data),
            store.wake(tournament, chat),
        ]


def _report(step: Step[Any]) -> Report:
    table, played = step.table, _played(step)
    if len(full := fixed.full_sides(table, step.game)) < len(fixed.SIDES):
        winner = rounds.forfeit(0 in full, 1 in full).winner
        # Giving up must not save the loser's spread.
        scores = played.scores if played else None
        behind = scores and full and scores[full[0]] > min(scores)
        return Report(PairingResult(winner, scores if behind else None, forfeit=not table.match))
    ready = fixed.ready_sides(table)
    if table.match or len(ready) == len(fixed.SIDES) or step.now < fixed.lobby_deadline(table):
        return Report(played)
    return Report(rounds.forfeit(0 in ready, 1 in ready), no_show=True)


def _played(step: Step[Any]) -> PairingResult | None:
    """By the game's own rules, if it has come to its end."""
    outcome = step.game.outcome(step.table.match) if step.table.match else None
    side_of = {seat.id: seat.team for seat in step.table.seats}
    by_side = {side_of[each.players[0]]: each for each in (outcome.standings if outcome else ())}
    if len(by_side) < len(fixed.SIDES):
        return None
    first, second = by_side[0], by_side[1]
    winner = Winner.FIRST if first.place < second.place else Winner.SECOND
    drawn = first.place == second.place
    return PairingResult(Winner.DRAW if drawn else winner, (first.points, second.points))
