"""The drawings that a chat has been shown, and which of them a command means."""

from typing import Any, NamedTuple

from bot.commands.context import Context
from bot.commands.members import pointed_at
from bot.commands.reading import read_number, split_word
from bot.kalambury.daily.store import DailyStore
from bot.kalambury.match import Match, drawing_key
from bot.kalambury.news import phrase_text
from bot.messages import Message, Person
from bot.tables.exclusions import bare_name
from bot.tables.model import Table
from bot.text.localizer import Denied, Localizer, rows
from storage import tables

DAILY = "daily"
_ENDED_TABLES = 5
_OFFERED = 10
_LIST = ("?", "list", "zoznam", "lista")


class ShownDrawing(NamedTuple):
    """`source` is a table's id or `DAILY`. `phrase` is empty while it is a secret."""

    key: str
    source: str
    number: int
    drawer: Person
    phrase: str
    hidden: bool

    def label(self, voice: Localizer) -> str:
        key = "hiding-label-daily" if self.source == DAILY else "hiding-label"
        name = self.drawer.name or voice.plain("table-somebody")
        label = voice.plain(key, number=self.number, name=name)
        return f"{label}: {self.phrase[:30]}" if self.phrase else label


def of_table(table: Table[Match]) -> list[ShownDrawing]:
    """Latest first. The present turn's counts from the start of its clock."""
    match, people = table.started, {seat.id: seat.person for seat in table.seats}
    phrases = {result.turn: phrase_text(result.phrase) for result in match.state.results}
    return [
        ShownDrawing(
            drawing_key(table.id, each.turn),
            table.id,
            each.turn,
            people.get(match.state.drawer_of(each.turn) or "", Person("", "")),
            phrases.get(each.turn, ""),
            each.hidden,
        )
        for each in sorted(match.drawings, key=lambda each: -each.turn)
        if each.has_picture or each.hidden or (each.timed and each.turn not in phrases)
    ]


async def meant(context: Context[Any], daily: DailyStore) -> ShownDrawing | None:
    """Hiding cannot be undone, so in doubt the sender is asked and this gives None."""
    text = context.text
    if context.pressed and text:
        return await _by_key(context, daily, text)
    shown, running = await _all_shown(context, daily)
    if not any(not each.hidden for each in shown):
        raise Denied("hiding-nothing")
    found = _fitting(context, shown, running)
    if len(found) == 1 and not found[0].hidden:
        return found[0]
    voice = Localizer(context.language)
    offered = [e for e in found if not e.hidden] or [e for e in shown if not e.hidden]
    buttons = [voice.button(e.label(voice), context.command, e.key) for e in offered[:_OFFERED]]
    context.reply(Message(voice("hiding-which"), rows(buttons, 2)))
    return None


def _fitting(
    context: Context[Any], shown: list[ShownDrawing], running: set[str]
) -> list[ShownDrawing]:
    text, quote = context.text, context.incoming.quote
    word, rest = split_word(text)
    if person := pointed_at(context, text):
        return [each for each in shown if each.drawer.id == person.id][:1]
    if word == DAILY:
        dailies = [each for each in shown if each.source == DAILY]
        return [each for each in dailies if not rest or each.number == read_number(rest)]
    if word in _LIST:
        return []
    if quote and not text:
        return [each for each in shown if (each.phrase or each.drawer.name) in quote.text]
    sources = running or {shown[0].source}
    if number := read_number(text):
        return [each for each in shown if each.source in sources and each.number == number]
    if text:
        name = bare_name(text)
        theirs = [e for e in shown if name in map(bare_name, (e.drawer.name, e.drawer.handle))]
        return theirs[:1] if name and len({each.drawer.id for each in theirs}) == 1 else theirs
    latest = {each.source: each for each in reversed(shown) if each.source in sources}
    return list(latest.values())


async def _all_shown(
    context: Context[Any], daily: DailyStore
) -> tuple[list[ShownDrawing], set[str]]:
    """Latest first, and the live tables among their sources."""
    services, room = context.services, context.room
    ended = await tables.ended_in_room(services.database, room.chat_key, room.key)
    found = [
        *await context.room_tables(),
        *await context.own_tables(),
        *await services.runner.get_all(ended[:_ENDED_TABLES]),
    ]
    played = [table for table in found if isinstance(table.match, Match)]
    dated = [(services.timeline.to_unix(t.active_at), e) for t in played for e in of_table(t)]
    dated += await _of_daily(daily, room.chat_key)
    shown = [each for _, each in sorted(dated, key=lambda pair: -pair[0])]
    return shown, {table.id for table in played if table.is_live} & {e.source for e in shown}


async def _of_daily(store: DailyStore, chat: str) -> list[tuple[float, ShownDrawing]]:
    daily = await store.load(chat)
    return [
        (
            each.sent_at,
            ShownDrawing(
                f"{DAILY}.{each.id}",
                DAILY,
                each.number,
                daily.people.get(each.drawer, Person("", "")),
                "" if each.is_open else phrase_text(each.phrase.text),
                each.hidden,
            ),
        )
        for each in daily.drawings
    ]


async def _by_key(context: Context[Any], daily: DailyStore, key: str) -> ShownDrawing:
    """A key can be forged, so its table has to be this chat's or the sender's."""
    source, chat = key.partition(".")[0], context.room.chat_key
    shown = [each for _, each in await _of_daily(daily, chat)] if source == DAILY else []
    for table in await context.services.runner.get_all([source]):
        is_known = table.seat(context.player) or any(r.chat_key == chat for r in table.rooms)
        if is_known and isinstance(table.match, Match):
            shown = of_table(table)
    if not (found := next((each for each in shown if each.key == key), None)):
        raise Denied("hiding-gone")
    if found.hidden:
        raise Denied("hiding-already")
    return found
