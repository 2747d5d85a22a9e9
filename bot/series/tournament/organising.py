"""What the organiser does: creating, starting and ending, results, removals and a second chat."""

import hmac
import random
import re
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.commands.chat_links import linked_room
from bot.commands.context import Context
from bot.commands.lobby import with_earlier_settings
from bot.commands.reading import read_number
from bot.delivery.posts import Mode
from bot.messages import Message
from bot.series.tournament import cards, entries, options, progress, views
from bot.series.tournament.model import AUTO, Member, Stage
from bot.series.tournament.store import Change, TournamentStore, check_free
from bot.tables import chat_settings, fixed, records
from bot.tables.plugin import SecretMessage
from bot.text.answers import is_firm_yes
from bot.text.harmless import display_name, harmless
from bot.text.localizer import HOUR, Denied, rows
from games.series.state import Series
from storage import tournaments

LINK_CODE_LIFE = HOUR


async def create(store: TournamentStore, context: Context[Any], game: str, text: str) -> None:
    """With the chat's fixed settings; of its last game's, only the language of the words."""
    async with store.create(context, game) as change:
        tournament, plugin = change.tournament, change.game
        organiser = replace(entries.as_member(context, tournament), organiser=True)
        tournament.members[context.player] = organiser
        services, room = context.services, context.room
        other = await linked_room(services, room)
        if other and await services.exclusions.admits(context.incoming.sender, other):
            with suppress(Denied):  # it has a tournament of its own
                await check_free(services.database, other)
                await change.add_room(other)
        usual = await chat_settings.opening(services.database, room, game)
        if await chat_settings.fixed(services.database, room, game) is None:
            usual = {name: value for name, value in usual.items() if name == plugin.words_setting}
        sample = await with_earlier_settings(tournament.sample_table(plugin), plugin, usual, {})
        tournament.settings = sample.settings if options.suits(plugin, sample) else {}
        await options.change(tournament, plugin, text)
        entries.show_card(change, Mode.SEND)


async def settings(context: Context[Any], change: Change, text: str) -> None:
    tournament = change.tournament
    if text:
        await options.change(tournament, change.game, text)
    else:
        tournament.shows_settings = not (context.pressed and tournament.shows_settings)
    entries.show_card(change, Mode.EDIT if context.pressed else Mode.SEND)


async def start(context: Context[Any], change: Change, text: str) -> None:
    """Seeds go by the ratings in the first chat, and among equals by lot."""
    tournament, fewest = change.tournament, fixed.smallest_side(change.game)
    await entries.take_out_excluded(change, [*tournament.members.values()])
    lineups = _with_no_loners([*tournament.lineups().values()], fewest)
    if len(lineups) < 2:
        key = "tournament-too-few-teams" if change.game.max_teams else "tournament-too-few"
        raise Denied(key, fewest=fewest)
    known = await records.load(
        context.services.database, tournament.rooms[0].chat_key, tournament.game
    )
    random.Random(tournament.id).shuffle(lineups)
    lineups.sort(key=lambda lineup: -_skill(lineup, known))
    for entrant, lineup in enumerate(lineups):
        team = max((member.team for member in lineup), key=bool)
        for member in lineup:
            tournament.members[member.person.id] = replace(member, entrant=entrant, team=team)
    length = 0 if tournament.option("rounds") == AUTO else int(tournament.option("rounds"))
    tournament.series = Series(tournament.system, len(lineups), length)
    tournament.stage, tournament.next_round_at = Stage.RUNNING, time.time()
    change.announce(
        lambda voice: Message(
            voice("tournament-begun", title=views.title(voice, tournament)),
            rows([cards.action(voice, tournament, verb) for verb in ("standings", "join", "menu")]),
        ),
        slot=cards.slot(tournament),
        mode=Mode.EDIT,
    )


async def next_round(context: Context[Any], change: Change, text: str) -> None:
    if pending := change.tournament.series.pending:
        raise Denied("tournament-games-pending", games=len(pending))
    change.tournament.next_round_at = time.time()


async def end(context: Context[Any], change: Change, text: str) -> None:
    tournament, voice = change.tournament, context.voice
    if not is_firm_yes(text):
        sure = cards.button(tournament, voice.plain("tournament-button-end-sure"), "end yes")
        context.reply(Message(voice("tournament-end-sure"), rows([sure])))
    elif tournament.stage is Stage.SIGN_UP:
        progress.cancel(change)
        context.reply(voice("tournament-cancelled"))
    else:
        name = display_name(context.incoming.sender)
        change.announce(lambda voice: voice("tournament-ended-by", name=name))
        progress.finish(change)


async def remove(context: Context[Any], change: Change, text: str) -> None:
    """They cannot enter this tournament again."""
    tournament, links = change.tournament, change.services.site.links
    players = [each for each in tournament.members.values() if each.entrant is not None]
    marks = {links.mark(each.person.id): each for each in players}
    if not text or text.startswith(">"):
        choices = [
            (each.person.name, mark[-12:])
            for mark, each in marks.items()
            if mark not in tournament.barred
        ]
        question = context.voice("tournament-remove-whom" if choices else "tournament-nobody-yet")
        first = read_number(text[1:]) or 0
        context.reply(cards.picker(tournament, question, "remove", choices, first))
        return
    named = [m for m, each in marks.items() if m[-12:] == text or entries.is_called([each], text)]
    if not named:
        raise Denied("tournament-no-such-entrant", name=harmless(text, 30))
    entries.take_out(change, *(marks[mark] for mark in named))
    tournament.barred = [*{*tournament.barred, *named}]
    names = ", ".join(marks[mark].person.name for mark in named)
    change.announce(lambda voice: voice("tournament-removed", names=names))


async def invite_chat(context: Context[Any], change: Change, text: str) -> None:
    """Privately, as whoever has the code can bring their chat in."""
    tournament, voice = change.tournament, context.voice
    if tournament.rooms[1:]:
        raise Denied("tournament-linked-already")
    tournament.link_code, tournament.link_until = secrets.token_hex(3), time.time() + LINK_CODE_LIFE
    how = voice("tournament-link-code", code=f"{tournament.id}{tournament.link_code}".upper())
    cover = Message(voice("tournament-link-cover"), rows([cards.action(voice, tournament, "link")]))
    context.whisper(SecretMessage(Message(how), how, cover), with_cover=not context.pressed)


async def link_chat(store: TournamentStore, context: Context[Any], text: str) -> None:
    if not (typed := re.fullmatch("([0-9a-f]{8})([0-9a-f]{6})", text.lower())):
        raise Denied("tournament-link-bad")
    async with store.lock(context.room.chat_key), store.change(typed[1], context) as change:
        tournament = change.tournament
        fresh = tournament.link_until > time.time() and tournament.stage is not Stage.ENDED
        if (
            not fresh
            or tournament.rooms[1:]
            or not hmac.compare_digest(typed[2], tournament.link_code)
        ):
            raise Denied("tournament-link-bad")
        await check_free(context.services.database, context.room)
        await change.add_room(context.room)
        tournament.link_until, tournament.shows_settings = 0, False
        change.announce(lambda voice: voice("tournament-linked"))
        entries.show_card(change, Mode.SEND)
        if tournament.stage is Stage.RUNNING:
            change.announce(lambda voice: cards.standings(voice, change.services, tournament))


async def unlink_chat(context: Context[Any], change: Change, text: str) -> None:
    """Those who play from the second chat are withdrawn."""
    tournament = change.tournament
    if not tournament.rooms[1:]:
        raise Denied("tournament-not-linked")
    change.announce(lambda voice: voice("tournament-unlinked"))
    chat = tournament.rooms.pop().chat_key
    change.languages.pop()
    change.writes.append(tournaments.delete_room(tournament.id, chat))
    entries.take_out(change, *(each for each in tournament.members.values() if each.chat == chat))


def _with_no_loners(lineups: Sequence[list[Member]], fewest: int) -> list[list[Member]]:
    """Those short of a team make teams together, and the last of them join the smallest."""
    teams = [lineup for lineup in lineups if len(lineup) >= fewest]
    loners = [member for lineup in lineups if len(lineup) < fewest for member in lineup]
    while len(loners) >= fewest:
        teams.append(loners[:fewest])
        del loners[:fewest]
    for member in loners if teams else ():
        smallest = min(teams, key=len)
        smallest.append(replace(member, team=smallest[0].team))
    return teams


def _skill(lineup: Sequence[Member], known: Mapping[str, records.Record]) -> float:
    skills = [known.get(member.person.id, records.Record("")).skill for member in lineup]
    return round(sum(skills) / len(skills), 6)
