"""/daily, and the pictures and guesses that come by DM."""

import random
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.modlog import log_writes
from bot.commands.reading import matching, read_number, split_word
from bot.commands.rights import require_admin
from bot.delivery.posts import Post
from bot.kalambury.daily import views
from bot.kalambury.daily.canvas import CanvasWithDaily
from bot.kalambury.daily.change import DailyChange
from bot.kalambury.daily.focus import Focus, focus_of
from bot.kalambury.daily.model import PASSES, TRIES, DailyDrawing, DealtPhrase
from bot.kalambury.daily.store import DailyStore
from bot.kalambury.deck_store import DeckStore
from bot.kalambury.guessing import Guessing
from bot.kalambury.match import ALL, DECK_SETTING, NAME
from bot.kalambury.photos import Photos, is_heic
from bot.messages import Message, Room, Text
from bot.platforms.base import Said, Suggestion, Uploaded
from bot.tables import chat_settings
from bot.tables.model import TableStatus
from bot.tables.settings import read_settings
from bot.text.harmless import display_name
from bot.text.localizer import Denied, Localizer, lines
from games.kalambury.judge import Verdict

_VERBS = {
    **dict.fromkeys(["draw", "kresli", "kreslit", "rysuj"], "draw"),
    **dict.fromkeys(["guess", "hadaj", "hadat", "zgaduj"], "guess"),
    **dict.fromkeys(["on", "zap", "zapni", "wlacz"], "on"),
    **dict.fromkeys(["off", "vyp", "vypni", "wylacz"], "off"),
    "pass": "pass",
    "next": "next",
}


class DailyCommands:
    def __init__(
        self,
        store: DailyStore,
        canvas: CanvasWithDaily,
        decks: DeckStore,
        guessing: Guessing,
        photos: Photos,
    ) -> None:
        self._store = store
        self._canvas = canvas
        self._decks = decks
        self._guessing = guessing
        self._photos = photos
        self.command = Command(
            views.COMMAND, self._daily, option="what", suggest=_suggest, by_deep_link=True
        )

    async def take_message(self, context: Context[Any]) -> bool:
        """A picture if they have a phrase to draw, and words if they have a drawing to guess."""
        if any(
            t.game == NAME and t.stage is TableStatus.PLAYING for t in await context.own_tables()
        ):
            return False  # it is more likely to have come too late for a turn there
        content, focus = context.incoming.content, await focus_of(context)
        if isinstance(content, Uploaded) and (content.is_picture or is_heic(content)):
            mark = self._store.mark(context.player)
            if draft := (await self._store.load(focus.draws_in)).draft_of(mark):
                context.later(partial(self._send_photo, context, focus, draft, content))
                return True
        elif isinstance(content, Said) and focus.chat and focus.drawing:
            await self._guess(context, focus, f"#{focus.drawing}", content.text)
            return True
        return False

    async def take_guess(self, context: Context[Any]) -> bool:
        """`/guess` with no table, while there is a drawing of the day."""
        focus = await focus_of(context)
        if not (context.text and (await self._store.load(focus.chat)).open_drawings):
            return False
        await self._guess(context, focus, f"#{focus.drawing}", context.text)
        return True

    async def _daily(self, context: Context[Any]) -> None:
        word, rest = split_word(context.text)
        verb, focus = _VERBS.get(word), await focus_of(context)
        if verb in ("on", "off"):
            await self._switch(context, verb == "on", rest)
        elif verb in ("draw", "pass") or (not word and context.room.private and focus.wants_phrase):
            await self._deal(context, focus, passing=verb == "pass", draft_id=rest)
        elif not word and not context.room.private:
            async with self._playing(context, focus, focus.chat) as change:
                change.show_overview(context.room.thread)
        else:
            text = rest if verb else context.text
            which, guess = split_word(text)
            if not (read_number(which) or which.startswith("#")):
                which, guess = "", text
            if guess:
                await self._guess(context, focus, which or f"#{focus.drawing}", guess)
            else:
                await self._offer(context, focus, which, skipping=verb == "next")

    @asynccontextmanager
    async def _playing(
        self, context: Context[Any], focus: Focus, chat: str
    ) -> AsyncIterator[DailyChange]:
        """A change by one of the chat's players, which also stores their focus."""
        if not chat:
            raise Denied("daily-in-the-chat")
        services, sender, room = context.services, context.incoming.sender, Room.from_key(chat)
        context.language = await services.languages.of(context.room, room)
        await services.exclusions.require_admitted(sender, room)
        async with self._store.change(chat, context) as change:
            if not change.daily.on:
                raise Denied("daily-off")
            mark = self._store.mark(sender.id)
            if not context.room.private or mark not in change.daily.people:  # a DM has no nickname
                change.daily.enrol(mark, replace(sender, name=display_name(sender)))
            yield change
            change.writes.append(focus.save(sender.id))

    async def _switch(self, context: Context[Any], on: bool, settings: str) -> None:
        await require_admin(context)
        room, database = context.room, context.services.database
        fixed = await chat_settings.fixed(database, room, NAME) or {}
        typed = read_settings(settings, [DECK_SETTING]) if settings else {}
        deck = (fixed | typed).get("deck", context.language)
        if on:
            await self._decks.compose(room.chat_key, deck, ALL)
        async with self._store.change(room.chat_key, context) as change:
            daily = change.daily
            if not (on or daily.on):
                raise Denied("daily-off")
            daily.on = on
            change.writes += log_writes(context, "start-daily" if on else "stop-daily")
            drafts = [] if on else list(daily.drafts)
            if on:
                daily.thread, daily.deck = room.thread, deck
                change.post(Message(change.voice("daily-turned-on", deck=deck)))
                change.show_overview(room.thread)
            else:
                for draft in drafts:
                    change.discard(draft)
                change.reveal()
                change.post(Message(change.voice("daily-turned-off")))
        for draft in drafts:
            self._canvas.close_draft(room.chat_key, draft)

    async def _deal(
        self, context: Context[Any], focus: Focus, *, passing: bool, draft_id: str
    ) -> None:
        mark = self._store.mark(context.player)
        chat = focus.draws_in if passing and context.room.private else focus.chat
        async with self._playing(context, focus, chat) as change:
            change.daily.check_may_draw(mark)
            old = draft = change.daily.draft_of(mark)
            if passing:
                if not old or draft_id not in ("", f"#{old.id}"):
                    raise Denied("daily-no-draft")
                if old.passes >= PASSES:
                    raise Denied("daily-no-passes")
                change.discard(old)
            if passing or not draft:
                draft = await self._new_draft(change, mark, old.passes + 1 if old else 0)
            focus.draws_in, focus.wants_phrase = chat, True
        if passing and old:
            self._canvas.close_draft(chat, old)
        voice, title = Localizer(context.language), focus.title if chat == focus.chat else ""
        secret = views.phrase(voice, draft, title, self._canvas.link_to(chat, draft))
        context.whisper(secret, in_place=passing, pointer=voice("table-sent-privately"))

    async def _new_draft(self, change: DailyChange, mark: str, passes: int) -> DealtPhrase:
        """Of a phrase that the chat has not seen, while there is one."""
        daily, room = change.daily, change.room
        try:
            pack = await self._decks.compose(change.chat, daily.deck, ALL)
        except Denied:  # the chat's deck has been taken back
            pack = await self._decks.compose(change.chat, change.voice.language, ALL)
        phrases, seen = pack.deck.phrases, set(await self._decks.seen([room], pack))
        if not (fresh := [phrase for index, phrase in enumerate(phrases) if index not in seen]):
            change.writes += self._decks.note_reshuffle(room, pack, [])
            out = [each.phrase for each in daily.drafts] + [e.phrase for e in daily.open_drawings]
            fresh = [phrase for phrase in phrases if phrase not in out] or list(phrases)
        phrase = random.choice(fresh)
        change.writes += self._decks.note_seen(room, [phrase])
        names = secrets.token_hex(6), secrets.token_hex(16)
        daily.drafts.append(
            draft := DealtPhrase(*names, mark, daily.today, phrase, pack.deck.language, passes)
        )
        return draft

    async def _send_photo(
        self, context: Context[Any], focus: Focus, draft: DealtPhrase, upload: Uploaded
    ) -> None:
        picture = await self._photos.download(upload)
        async with self._playing(context, focus, focus.draws_in) as change:
            if draft not in change.daily.drafts:
                raise Denied("daily-no-draft")
            drawing = change.publish(draft, picture)
            focus.wants_phrase = False
        self._canvas.close_draft(change.chat, draft)
        context.reply(context.voice("daily-sent", number=drawing.number))

    async def _offer(
        self, context: Context[Any], focus: Focus, which: str, *, skipping: bool
    ) -> None:
        """Sends a drawing by DM: the one named, or else the next."""
        mark = self._store.mark(context.player)
        async with self._playing(context, focus, focus.chat) as change:
            daily = change.daily
            present = next((e.number for e in daily.open_drawings if e.id == focus.drawing), 0)
            drawing = (
                _guessable(change, which, mark)
                if which
                else daily.next_for(mark, present if skipping else present - 1)
            )
            self._send_next(context, focus, change, drawing)
        if drawing and not context.room.private:
            context.confirm(context.voice("daily-sent-by-dm", number=drawing.number))

    def _send_next(
        self,
        context: Context[Any],
        focus: Focus,
        change: DailyChange,
        drawing: DailyDrawing | None,
        news: Text = (),
    ) -> None:
        voice, mark = Localizer(context.language), self._store.mark(context.player)
        focus.drawing, focus.wants_phrase = drawing.id if drawing else "", False
        if not drawing:
            done = views.all_done(voice, change.daily, mark, news)
            context.reply(done if context.room.private else done.text)
            return
        self._guessing.warm_up(drawing.language)
        cover = Post(context.room, views.closed_dm(voice))
        message = views.to_guess(voice, change.chat, change.daily, drawing, mark, news)
        change.send_copy(drawing, mark, message, None if context.room.private else cover)

    async def _guess(self, context: Context[Any], focus: Focus, which: str, text: str) -> None:
        incoming, mark = context.incoming, self._store.mark(context.player)
        if incoming.message and not (incoming.unseen or context.room.private):
            context.reply(
                Message(
                    context.voice("daily-not-in-the-open"), views.closed_dm(context.voice).buttons
                )
            )
            return
        async with self._playing(context, focus, focus.chat) as change:
            drawing = _guessable(change, which, mark)
            verdict = await self._guessing.weigh(drawing.language, drawing.phrase, text)
            drawing.tries[mark] = drawing.tries.get(mark, 0) + 1
            if verdict is Verdict.CORRECT:
                drawing.solvers.append(mark)
            voice, left = context.voice, TRIES - drawing.tries[mark]
            news = lines(
                voice(f"daily-verdict-{verdict}", number=drawing.number),
                None if verdict is Verdict.CORRECT else voice("daily-tries-left", count=left),
            )
            goes_on = context.room.private and drawing.objection(mark)
            if goes_on:
                following = change.daily.next_for(mark, drawing.number)
                self._send_next(context, focus, change, following, news)
            else:
                focus.drawing = drawing.id
        if not goes_on:
            context.reply(news)


def _guessable(change: DailyChange, which: str, mark: str) -> DailyDrawing:
    """By today's number or, from a button, by its id."""
    for drawing in change.daily.open_drawings:
        if which == f"#{drawing.id}" or read_number(which) == drawing.number:
            if objection := drawing.objection(mark):
                raise objection
            return drawing
    raise Denied("daily-how" if which == "#" else "daily-closed")


async def _suggest(context: Context[Any]) -> Sequence[Suggestion]:
    return matching(context.text, ["draw", "guess", "on", "off"])
