"""Plans a night or moves it, asking with buttons about whatever is in doubt."""

import re
import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from cachetools import LRUCache
from msgspec.structs import replace

from bot.commands import lobby
from bot.commands.context import Context
from bot.commands.rights import require_moderator
from bot.delivery.posts import Mode
from bot.messages import Message, Text
from bot.series.night import listings, schedule, store, times, views, zone_names
from bot.series.night.model import Night, night_lock
from bot.series.night.times import PossibleTime
from bot.tables import chat_settings, zones
from bot.text.harmless import display_name, harmless
from bot.text.localizer import Denied, Localizer, lines, rows
from games.text import fold
from storage import nights

MAX_NIGHTS = 8  # of a chat; their buttons fill a message
MAX_REQUEST_LENGTH = 400

_DRAFTS_KEPT = 1000
_CHOICES = 10
_USUAL_DELAYS = (timedelta(minutes=30), timedelta(hours=1), timedelta(days=1), timedelta(weeks=1))
_SETTING = re.compile(r"[^\W\d][\w-]*\s*=\s*\S+(?:\s+(?:s|se[ck]\w*|min\w*|h)\b)?")
_ZONE = re.compile(r"(?i)\b(?:[a-z]+(?:/[a-z_-]+)+|(?:utc|gmt)(?:[+-]\d\d?)?|ces?t)(?!\S)")


@dataclass
class _Draft:
    """A request that waits for its sender's answers. With a `night`, it moves that one."""

    when: str
    settings: str
    game: str = ""
    night: Night | None = None
    zone: ZoneInfo | None = None
    weekly: bool | None = None
    offered: Sequence[PossibleTime] = ()
    token: str = field(default_factory=lambda: secrets.token_hex(4))


class Planner:
    def __init__(self) -> None:
        self._drafts: LRUCache[tuple[str, str], _Draft] = LRUCache(_DRAFTS_KEPT)

    async def plan(self, context: Context[Any], text: str) -> None:
        draft = _read_request(text)
        for game in context.services.runner.games:
            name = r"(?i)/?\b" + "[ -]?".join(game) + r"\b"
            if not draft.game and re.search(name, draft.when):
                draft.game, draft.when = game, re.sub(name, " ", draft.when)
        if not draft.when.strip():
            raise Denied("night-how")
        await self._go_on(context, draft)

    async def move(self, context: Context[Any], night: Night, text: str) -> None:
        await store.require_organiser(context, [night])
        draft = _read_request(text)
        draft.game, draft.night = night.game, night
        if draft.when.strip():
            await self._go_on(context, draft)
            return
        draft.zone = zone = ZoneInfo(night.zone)
        if draft.settings:
            await self._finish(context, draft, PossibleTime(night.starts_at, night.wall))
        else:
            walls = [night.wall + delay for delay in _USUAL_DELAYS]
            draft.offered = [
                PossibleTime(wall.replace(tzinfo=zone).timestamp(), wall) for wall in walls
            ]
            self._offer_times(context, draft, context.voice("night-move-how", number=night.number))

    async def choose(self, context: Context[Any], text: str) -> None:
        """A button under a question."""
        token, _, choice = text.partition(" ")
        draft = self._drafts.get(_asker(context))
        if not draft or draft.token != token:
            raise Denied("night-question-gone")
        moments = {str(int(each.at)): each for each in draft.offered}
        if choice in moments:
            await self._finish(context, draft, moments[choice])
        elif choice in context.services.runner.games and not draft.night:
            draft.game = choice
            await self._go_on(context, draft)
        else:
            raise Denied("night-question-gone")

    async def set_zone(self, context: Context[Any], text: str) -> None:
        services, room, voice = context.services, context.room, context.voice
        chosen = await zones.chosen_zone(services.database, room.chat_key)
        if not (zone := zone_names.find_zone(text)):
            if text:
                told = voice("night-zone-unknown", name=harmless(text, 30))
            else:
                told = _zone_now(voice, chosen) if chosen else voice("night-zone-which")
            _offer_zones(context, told, zone_names.similar_zones(text, _CHOICES))
            return
        planned = await store.nights_seen_from(services, room)
        if chosen and chosen != zone and any(each.organiser != context.player for each in planned):
            await require_moderator(context)
        kept = any(each.zone != zone.key for each in planned)
        await context.commit(zones.choose_zone(room.chat_key, zone))
        context.show(lines(_zone_now(voice, zone), voice("night-zone-kept") if kept else None))
        if (draft := self._drafts.get(_asker(context))) and not draft.zone:
            await self._go_on(context, draft)

    async def _go_on(self, context: Context[Any], draft: _Draft) -> None:
        """Asks the next question, or else does it."""
        voice, now = context.voice, time.time()
        await store.require_admitted(context, context.room)
        draft.zone = draft.zone or await _known_zone(context, draft.night)
        usual_day = draft.night.local_start.date() if draft.night else None
        # With no zone yet, this only finds a fault; no day begins later than in that zone.
        zone = draft.zone or ZoneInfo("Etc/GMT+12")
        reading = times.read_time(draft.when, zone, now, usual_day)
        if not draft.game:
            games = context.services.runner.games
            labels = {game: voice.plain(f"{game}-title") for game in games}
            self._ask(context, draft, voice("night-which-game"), labels)
            return
        await _settings(context, draft)
        draft.weekly, draft.offered = reading.weekly, reading.moments[:_CHOICES]
        if not draft.zone:
            draft.offered, self._drafts[_asker(context)] = (), draft
            _offer_zones(context, voice("night-zone-which"), zone_names.OFFERED)
        elif reading.is_sure:
            await self._finish(context, draft, reading.moments[0])
        else:
            self._offer_times(context, draft, voice("night-which-time", zone=zone.key))

    def _offer_times(self, context: Context[Any], draft: _Draft, question: Text) -> None:
        labels = {}
        for moment in draft.offered:
            local = datetime.fromtimestamp(moment.at, draft.zone)
            labels[str(int(moment.at))] = f"{views.day_and_hour(context.voice, local)} {local:%Z}"
        self._ask(context, draft, question, labels)

    def _ask(
        self, context: Context[Any], draft: _Draft, question: Text, labels: Mapping[str, str]
    ) -> None:
        self._drafts[_asker(context)] = draft
        buttons = [
            views.labelled_button(label, "choose", f"{draft.token} {choice}")
            for choice, label in labels.items()
        ]
        context.reply(Message(question, rows(buttons, 1 if len(buttons) <= 5 else 2)))

    async def _finish(self, context: Context[Any], draft: _Draft, moment: PossibleTime) -> None:
        if moment.at <= time.time():
            raise Denied("night-time-past")
        async with night_lock(draft.night.id if draft.night else context.room.chat_key):
            if draft.night:
                await _move(context, draft, draft.night, moment)
            else:
                await _create(context, draft, moment)
        self._drafts.pop(_asker(context), None)


async def _create(context: Context[Any], draft: _Draft, moment: PossibleTime) -> None:
    services, room = context.services, context.room
    planned = await store.nights_seen_from(services, room)
    for other in planned:
        if (other.room, other.game, other.starts_at) == (room, draft.game, moment.at):
            raise Denied("night-planned-already", number=other.number)
    if len(planned) >= MAX_NIGHTS:
        raise Denied("night-too-many", count=MAX_NIGHTS)
    night = Night(
        id=secrets.token_hex(5),
        game=draft.game,
        starts_at=moment.at,
        zone=str(draft.zone),
        thread=room.thread,
        title=harmless(context.incoming.room_title, 30),
        settings=await _settings(context, draft),
        chat=room.chat_key,
        organiser=context.player,
        organiser_name=display_name(context.incoming.sender),
        number=min({*range(1, MAX_NIGHTS + 1)} - {each.number for each in planned}),
        wall=moment.wall,
        weekly=bool(draft.weekly),
        has_card=True,
    )
    night = schedule.at_moment(night, moment)
    await context.commit(
        nights.add("nights", night.row),
        schedule.next_job(night),
        listings.plan_update(night),
        posts=await schedule.card_posts(services, night, Mode.SEND),
    )
    lobby.warn_of_handicaps(context, services.runner.games[night.game])


async def _move(context: Context[Any], draft: _Draft, night: Night, moment: PossibleTime) -> None:
    """The answers stay, and those who gave them are told."""
    services = context.services
    draft.night = before = await store.still_planned(services, night)
    await store.require_organiser(context, [before])
    night = replace(
        before,
        zone=str(draft.zone),
        settings=await _settings(context, draft),
        weekly=before.weekly if draft.weekly is None else draft.weekly,
        moves=before.moves + 1,
        has_card=True,
    )
    posts = []
    if moment.at == before.starts_at:
        context.reply(context.voice("night-changed"))
    else:
        night = schedule.at_moment(night, moment)
        key = "night-moved-weekly" if night.weekly else "night-moved"
        posts = await schedule.call(services, night, lambda voice: views.notice(voice, night, key))
    posts += await schedule.card_posts(services, night, Mode.EDIT)
    await context.commit(*schedule.save(night), listings.plan_update(night), posts=posts)


async def _settings(context: Context[Any], draft: _Draft) -> dict[str, str]:
    """Those typed, on top of the night's or else the chat's. They are the organiser's."""
    services, night = context.services, draft.night
    game = services.runner.games[draft.game]
    table = lobby.blank_table(context, game)
    if night:
        table, earlier = replace(table, host=night.organiser), night.settings
    else:
        earlier = await chat_settings.opening(services.database, context.room, game.name)
    table = await lobby.with_earlier_settings(table, game, earlier, {})
    if context.player != table.host:  # a moderator cannot put the organiser's own deck in play
        await lobby.with_settings(table, game, draft.settings, context.player)
    return (await lobby.with_settings(table, game, draft.settings, table.host)).settings


def _read_request(text: str) -> _Draft:
    if len(text) > MAX_REQUEST_LENGTH:
        raise Denied("night-too-long", count=MAX_REQUEST_LENGTH)
    draft = _Draft(fold(_SETTING.sub(" ", text)), " ".join(_SETTING.findall(text)))
    if (named := _ZONE.search(draft.when)) and (zone := zone_names.find_zone(named[0])):
        draft.zone, draft.when = zone, draft.when.replace(named[0], " ")
    return draft


async def _known_zone(context: Context[Any], night: Night | None) -> ZoneInfo | None:
    """A chat's language may name its country. UTC is only what is left when nothing is known."""
    database, chat = context.services.database, context.room.chat_key
    if chosen := await zones.chosen_zone(database, chat):
        return chosen
    if night:
        return ZoneInfo(night.zone)
    inferred = await zones.zone_of(database, chat, context.language)
    return None if inferred.key == "UTC" else inferred


def _offer_zones(context: Context[Any], told: Text, names: Sequence[str]) -> None:
    buttons = [views.labelled_button(name, "zone", name) for name in names]
    context.reply(Message(lines(told, context.voice("night-zone-how")), rows(buttons, 2)))


def _zone_now(voice: Localizer, zone: ZoneInfo) -> Text:
    hour = f"{datetime.fromtimestamp(time.time(), zone):%H:%M}"
    return voice("night-zone", zone=zone.key, hour=hour)


def _asker(context: Context[Any]) -> tuple[str, str]:
    return context.player, context.room.key
