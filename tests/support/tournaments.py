"""Short cuts through a tournament, for any `Chat`."""

import time

from bot.series.tournament import progress, views
from bot.series.tournament.store import TournamentStore
from bot.text.localizer import Localizer
from games.series.standings import standings

NAMES = ("Ala", "Bob", "Cyril", "Dana", "Ema", "Filip", "Gita", "Hugo", "Iva")


async def stored(host):
    """The latest tournament."""
    ids = await host.services.database.read_column("SELECT id FROM tournaments ORDER BY rowid")
    return await TournamentStore(host.services, progress.catch_up).load(ids[-1])


async def points(host):
    tournament = await stored(host)
    called = views.names(Localizer("en"), tournament)
    return {called[row.entrant]: row.points for row in standings(tournament.series)}


async def live(host):
    return [table for table in await host.tables() if table.is_live]


def sides(table):
    return [[seat.name for seat in table.seats if seat.team == side] for side in (0, 1)]


def pair(table):
    return [side[0] for side in sides(table)]


async def begin(chat, words, players):
    await chat.say(players[0], f"/tournament {words}")
    for player in players:
        await chat.say(player, "/tournament join")
    await chat.say(players[0], "/tournament start")


async def win(chat, table, winner):
    """Both come, and the other gives up."""
    for player in pair(table):
        await chat.say(player, "/begin")
    await chat.say(next(each for each in pair(table) if each != winner), "/leave")


async def play_round(chat, host):
    """Whoever is first in the alphabet wins."""
    for table in await live(host):
        await win(chat, table, min(pair(table)))


def let_pass(monkeypatch, seconds):
    """On the wall clock, and so in the games too."""
    before = time.time
    monkeypatch.setattr(time, "time", lambda: before() + seconds)
