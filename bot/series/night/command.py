"""/night, and the buttons that stand for its words."""

import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.reading import matching, split_word
from bot.delivery.painters import recipe
from bot.delivery.posts import Mode
from bot.messages import WEB, Message, Person
from bot.platforms.base import Suggestion, Where
from bot.series.night import arrivals, evenings, schedule, scoreboard, store, views, zone_names
from bot.series.night.calendar_file import calendar_file
from bot.series.night.model import Answer, Evening, Night, Rsvp, night_lock
from bot.series.night.planning import Planner
from bot.text.harmless import display_name
from bot.text.localizer import Denied, rows
from storage import nights
from storage.nights import AnswerRow

MAX_ANSWERS = 200

_OTHER_WORDS = {
    "list": "zoznam lista help pomoc",
    "zone": "timezone tz zona pasmo strefa",
    "show": "card ukaz karta pokaz",
    "move": "reschedule change presun presunut posun przenies przeloz przesun",
    "cancel": "delete zrus zrusit odwolaj anuluj",
    "skip": "vynechaj vynechat pomin",
    "calendar": "ics kalendar kalendarz",
    "yes": "ano pridem tak bede przyjde",
    "maybe": "mozno moze",
    "no": "nie nepridem",
    "here": "join tu jestem",
    "score": "scoreboard skore poradie wyniki wynik",
    "end": "stop recap koniec ukonci ukoncit zakoncz",
}
_ACTIONS = {word: action for action, others in _OTHER_WORDS.items() for word in others.split()}
_SURE = "sure"

NightAction = Callable[[Context[Any], Night, str], Awaitable[None]]
EveningAction = Callable[[Context[Any], Evening, str], Awaitable[None]]


def night_command() -> Command:
    run = partial(_run, planner=Planner())
    return Command(views.COMMAND, run, option="what", suggest=_suggest, where=Where.GROUPS)


async def _run(context: Context[Any], planner: Planner) -> None:
    if context.room.private or context.room.platform == WEB:
        raise Denied("night-needs-group")
    word, rest = split_word(context.text)
    action = _ACTIONS.get(word, word)
    if action in ("", "list"):
        await _list(context)
    elif action == "zone":
        await planner.set_zone(context, rest)
    elif action == "choose":
        await planner.choose(context, rest)
    elif action in _AT_EVENINGS:
        await _AT_EVENINGS[action](context, *await _find_evening(context, rest))
    elif action in (Answer.YES, Answer.MAYBE) and (evening := await _has_opened(context, rest)):
        await arrivals.seat_arrival(context, evening)
    elif run := planner.move if action == "move" else _AT_NIGHTS.get(action):
        if found := await _find_night(context, action, rest):
            await run(context, *found)
    else:
        await planner.plan(context, context.text)


async def _list(context: Context[Any]) -> None:
    services, room = context.services, context.room
    running = [each for each in await store.evenings_seen_from(services, room) if not each.ended_at]
    planned = await store.nights_seen_from(services, room)
    context.reply(views.overview(context.voice, planned, next(iter(running), None)))


async def _find_night(context: Context[Any], action: str, text: str) -> tuple[Night, str] | None:
    """By a button's reference, by its number, or the only one; and the rest of the text."""
    planned = await store.nights_seen_from(context.services, context.room)
    word, rest = split_word(text)
    for night in planned:
        if word == night.reference or word.strip("#.") == str(night.number):
            return night, rest
    if word.startswith("="):
        raise Denied("night-gone")
    if not planned:
        raise Denied("night-none")
    if action == "move" and text and not word.startswith("#"):
        if len(planned) > 1:
            raise Denied("night-move-which")
        return planned[0], text
    if len(planned) == 1 and not text:
        return planned[0], ""
    voice = context.voice
    buttons = [
        views.labelled_button(views.label(voice, night), action, night.reference)
        for night in planned
    ]
    context.reply(Message(voice("night-which"), rows(buttons, 1 if len(buttons) <= 5 else 2)))
    return None


async def _find_evening(context: Context[Any], text: str) -> tuple[Evening, str]:
    """By a button's reference; else the latest, one that goes on in this room first."""
    word, rest = split_word(text)
    found = await store.evenings_seen_from(context.services, context.room)
    if word.startswith("="):
        found = [each for each in found if each.reference == word]
    else:
        found.sort(key=lambda each: (bool(each.ended_at), each.room != context.room))
    if not found:
        raise Denied("night-gone" if word.startswith("=") else "night-not-begun")
    return found[0], rest


async def _has_opened(context: Context[Any], reference: str) -> Evening | None:
    """A card may be pressed in the moment of its opening."""
    found = await store.evenings_seen_from(context.services, context.room)
    return next((each for each in found if each.reference == reference), None)


async def _answer(context: Context[Any], night: Night, _: str, answer: Answer) -> None:
    services, sender, chat = context.services, context.incoming.sender, context.room.chat_key
    person = Person(sender.id, display_name(sender), sender.handle)
    await store.require_admitted(context, night.room)
    async with night_lock(night.id):
        night = await store.still_planned(services, night)
        replies, reply = await store.replies(services, night), Rsvp(person, chat, answer)
        others = [each for each in replies if each.person.id != person.id]
        if len(others) >= MAX_ANSWERS:
            raise Denied("night-answers-full", count=MAX_ANSWERS)
        if reply not in replies:
            row = AnswerRow(
                night.id, person.id, chat, person.name, person.handle, answer, time.time()
            )
            await context.commit(
                nights.save_answer(row),
                nights.update("nights", replace(night, has_card=True).row),
                posts=await schedule.card_posts(services, night, Mode.EDIT, [*others, reply]),
            )
    tell = context.confirm if context.pressed else context.reply
    tell(context.voice(f"night-noted-{answer}", name=person.name))


async def _show(context: Context[Any], night: Night, _: str) -> None:
    """Posts the card anew. Only one is kept up to date, so the old one is closed."""
    services = context.services
    async with night_lock(night.id):
        night = await store.still_planned(services, night)
        old = (
            await schedule.close_card(services, night, "night-card-below") if night.has_card else []
        )
        await context.commit(
            nights.update("nights", replace(night, has_card=True).row),
            posts=old + await schedule.card_posts(services, night, Mode.SEND),
        )


async def _send_calendar(context: Context[Any], night: Night, _: str) -> None:
    voice = context.voice
    about = voice.plain("night-card-organiser", name=night.organiser_name or voice.name(""))
    file = calendar_file(night, views.title(voice, night), about, time.time())
    context.reply(Message(voice("night-calendar"), recipe=recipe("file", file)))


async def _cancel(context: Context[Any], night: Night, text: str) -> None:
    """A button is easily brushed, and a weekly night may be meant for one week only."""
    await store.require_organiser(context, [night])
    if text == _SURE or not (context.pressed or night.weekly):
        await _call_off(context, night, for_good=True)
        return
    voice = context.voice
    label = voice.plain("night-button-for-good" if night.weekly else "night-button-cancel-sure")
    buttons = [
        views.button(voice, "skip", night.reference) if night.weekly else None,
        views.labelled_button(label, "cancel", f"{night.reference} {_SURE}"),
    ]
    context.reply(Message(views.notice(voice, night, "night-cancel-sure"), rows(buttons)))


async def _skip(context: Context[Any], night: Night, _: str) -> None:
    await store.require_organiser(context, [night])
    await _call_off(context, night, for_good=False)


async def _call_off(context: Context[Any], night: Night, *, for_good: bool) -> None:
    async with night_lock(night.id):
        night = await store.still_planned(context.services, night)
        key = "night-cancelled-for-good" if for_good and night.weekly else "night-cancelled"
        writes, posts = await schedule.call_off(context.services, night, key, for_good=for_good)
        await context.commit(*writes, posts=posts)


async def _arrive(context: Context[Any], evening: Evening, _: str) -> None:
    await arrivals.seat_arrival(context, evening)


async def _show_score(context: Context[Any], evening: Evening, _: str) -> None:
    if not evening.keeps_score:
        running = await evenings.running_in(context.services, evening.room)
        evening = next((each for each in running if each.keeps_score), evening)
    board = await scoreboard.load(context.services, evening)
    context.show(scoreboard.message(context.voice, evening, board))


async def _end(context: Context[Any], evening: Evening, text: str) -> None:
    """With any other that shares its scoreboard."""
    services, voice = context.services, context.voice
    await evenings.still_running(services, evening)
    running = await evenings.running_in(services, evening.room) or [evening]
    await store.require_organiser(context, running)
    tables = await evenings.all_tables(services, evening)
    if text != _SURE and any(table.is_live and table.match for table in tables):
        label = voice.plain("night-button-end-sure")
        sure = views.labelled_button(label, "end", f"{evening.reference} {_SURE}")
        context.reply(Message(voice("night-end-sure"), rows([sure])))
        return
    for each in running:
        async with night_lock(each.night):
            present = await evenings.still_running(services, each)
            writes, posts = await evenings.ending(services, present)
            await context.commit(*writes, posts=posts)


async def _suggest(context: Context[Any]) -> Sequence[Suggestion]:
    word, rest = split_word(context.text)
    if _ACTIONS.get(word, word) == "zone":
        names = [f"zone {name}" for name in zone_names.similar_zones(rest, 25)]
        return [Suggestion(name, name) for name in names]
    examples = context.voice.plain("night-examples").split(", ")
    plans = [f"{game} {when}" for when in examples for game in context.services.runner.games]
    return matching(context.text, [*plans, *_OTHER_WORDS])


_AT_NIGHTS: dict[str, NightAction] = {
    "show": _show,
    "calendar": _send_calendar,
    "cancel": _cancel,
    "skip": _skip,
    **{answer.value: partial(_answer, answer=answer) for answer in Answer},
}
_AT_EVENINGS: dict[str, EveningAction] = {"here": _arrive, "score": _show_score, "end": _end}
