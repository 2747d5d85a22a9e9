"""Reads `/tournament`, finds the tournament that it is about, and checks who may do what."""

import re
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any, NamedTuple

from bot.commands.context import Context
from bot.commands.reading import matching, read_number, split_word
from bot.commands.rights import is_moderator
from bot.delivery.posts import Mode
from bot.messages import WEB, Message
from bot.platforms.base import Suggestion
from bot.series.tournament import cards, corrections, entries, organising, views
from bot.series.tournament.model import Stage, Tournament
from bot.series.tournament.store import Change, TournamentStore
from bot.text.localizer import Denied, lines, rows
from games.series.standings import standings
from games.series.state import System
from storage import tournaments

_LIVE = (Stage.SIGN_UP, Stage.RUNNING)
_BEGUN = (Stage.RUNNING, Stage.ENDED)


class _Action(NamedTuple):
    run: Callable[[Context[Any], Change, str], Awaitable[None]]
    stages: Collection[Stage]
    for_organiser: bool = True


_ACTIONS = {
    "join": _Action(entries.join, _LIVE, for_organiser=False),
    "leave": _Action(entries.leave, _LIVE, for_organiser=False),
    "start": _Action(organising.start, [Stage.SIGN_UP]),
    "settings": _Action(organising.settings, [Stage.SIGN_UP]),
    "result": _Action(corrections.result, _BEGUN),
    "next": _Action(organising.next_round, [Stage.RUNNING]),
    "remove": _Action(organising.remove, _LIVE),
    "link": _Action(organising.invite_chat, _LIVE),
    "unlink": _Action(organising.unlink_chat, _LIVE),
    "end": _Action(organising.end, _LIVE),
}
_READINGS = ("standings", "games", "all", "csv", "menu")
_OTHER_WORDS = {
    other: verb
    for verb, others in {
        "new": "create novy nowy",
        "join": "enter signup rejoin prihlas dolacz",
        "leave": "withdraw quit odhlas odejdz",
        "start": "begin zacni zacznij",
        "settings": "set nastavenia ustawienia",
        "result": "correct vysledok wynik",
        "remove": "kick odstran usun",
        "end": "stop cancel koniec zrus anuluj",
        "standings": "status table poradie tabela",
        "games": "pairings results round zapasy pary",
        "csv": "export eksport",
        "help": "? pomoc",
    }.items()
    for other in others.split()
}


async def run(store: TournamentStore, context: Context[Any]) -> None:
    word, rest = split_word(context.text)
    named = word[1:] if word.startswith("#") else ""
    if named:
        word, rest = split_word(rest)
    verb = "unlink" if (word, rest) == ("link", "off") else _OTHER_WORDS.get(word, word)
    game, wishes = _split_game(context, rest if verb in ("new", "start") else context.text)
    known = verb in (*_ACTIONS, *_READINGS)
    if verb == "help":
        context.reply(context.voice("tournament-help"))
    elif game and (verb == "start" or not known):
        _require_group(context)
        await organising.create(store, context, game, wishes)
    elif verb == "link" and rest:
        _require_group(context)
        await organising.link_chat(store, context, rest)
    elif tournament := await _find(store, context, named, verb, "" if known else wishes):
        if verb in _ACTIONS:
            await _act(store, context, tournament, _ACTIONS[verb], rest)
        elif known or not verb:
            await _read(store, context, tournament, verb, rest)
        elif verb == "new":
            raise Denied("tournament-busy")
        else:
            context.reply(context.voice("tournament-help"))


async def suggest(context: Context[Any]) -> Sequence[Suggestion]:
    here = await tournaments.in_chat(context.services.database, context.room.chat_key)
    new = [f"{game} {system}" for game in context.services.runner.games for system in System]
    verbs = ["standings", "games", "csv", *_ACTIONS, "help"]
    return matching(context.text, verbs if any(live for _, live in here) else [*new, "help"])


def _split_game(context: Context[Any], text: str) -> tuple[str, str]:
    """The game that is named, in one word or as its title is written, and the rest."""
    for name in context.services.runner.games:
        rest, found = re.subn(rf"(?i)(?<!\S){'[ -]?'.join(name)}(?![^\s,])", "", text, count=1)
        if found:
            return name, rest.strip()
    return "", text


async def _find(
    store: TournamentStore, context: Context[Any], named: str, verb: str, wishes: str
) -> Tournament | None:
    """This chat's, or in a DM the sender's. Where none is on, it offers one."""
    database, room = context.services.database, context.room
    if room.private:
        found = dict(await tournaments.of_person(database, context.player))
    else:
        found = dict(await tournaments.in_chat(database, room.chat_key))
    if named and named not in found:
        raise Denied("tournament-gone")
    latest = next(iter(found), None)
    if named or (latest and (found[latest] or verb in (*_READINGS, "result"))):
        tournament = await store.load(named or latest or "")
        if room.private:
            context.language = await context.services.languages.of(room, tournament.rooms[0])
        return tournament
    _require_group(context)
    context.reply(cards.offer(context.voice, context.services, latest, wishes))
    return None


async def _act(
    store: TournamentStore,
    context: Context[Any],
    tournament: Tournament,
    action: _Action,
    text: str,
) -> None:
    leaves = action is _ACTIONS["unlink"] and await is_moderator(context)  # either chat may
    if action.for_organiser and not leaves:
        await _require_organiser(context, tournament)
    async with store.change(tournament.id, context) as change:
        if change.tournament.stage not in action.stages:
            raise Denied(f"tournament-is-{change.tournament.stage}")
        await action.run(context, change, text)
        if context.room.private and action.for_organiser and change.posts:
            context.reply(context.voice("tournament-done"))


async def _read(
    store: TournamentStore, context: Context[Any], tournament: Tournament, verb: str, text: str
) -> None:
    voice = context.voice
    if verb == "menu":
        await _require_organiser(context, tournament)
        context.reply(cards.menu(voice, tournament))
    elif tournament.stage is Stage.SIGN_UP and context.room not in tournament.rooms:
        game = context.services.runner.games[tournament.game]
        context.reply(cards.sign_up(voice, tournament, game))
    elif tournament.stage is Stage.SIGN_UP:  # the card that is kept up to date is the latest
        async with store.change(tournament.id, context) as change:
            change.tournament.shows_settings = False
            entries.show_card(change, Mode.SEND)
            change.posts = [post for post in change.posts if post.room == context.room]
    elif "csv" in (verb, text.lower()):
        context.reply(cards.spreadsheet(voice, tournament))
    elif verb == "games" and tournament.round:
        number = min(read_number(text) or tournament.round, tournament.round)
        earlier = cards.button(tournament, "◀", f"games {number - 1}") if number > 1 else None
        for part in views.in_parts(tournament.series.rounds[number - 1]):
            context.reply(Message(views.games(voice, tournament, part, number), rows([earlier])))
    elif verb == "all":
        parts = views.in_parts(standings(tournament.series))
        index = min(read_number(text) or 1, len(parts))
        onward = cards.button(tournament, "▶", f"all {index + 1}") if parts[index:] else None
        order = voice(f"tournament-order-{tournament.system}")
        context.reply(
            Message(
                lines(views.places(voice, tournament, parts[index - 1], in_full=True), order),
                rows([onward]),
            )
        )
    else:
        context.reply(cards.standings(voice, context.services, tournament))


async def _require_organiser(context: Context[Any], tournament: Tournament) -> None:
    """Or a moderator of the chat in which it was created."""
    organiser = tournament.organiser
    if organiser and organiser.id == context.player:
        await context.services.exclusions.require_admitted(organiser, tournament.rooms[0])
        return
    at_home = context.room.chat_key == tournament.rooms[0].chat_key
    if not (at_home and await is_moderator(context)):
        name = organiser.name if organiser else context.voice("table-somebody")
        raise Denied("tournament-organiser-only", name=name)


def _require_group(context: Context[Any]) -> None:
    if context.room.private or context.room.platform == WEB:
        raise Denied("tournament-needs-group")
