"""Taking in a deck: reading a file or a pasted list, asking about it, naming and saving it."""

import asyncio
import re
import secrets
from collections.abc import Collection, Sequence
from datetime import date
from functools import partial
from itertools import count
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from cachetools import TTLCache

from bot.commands.context import Context
from bot.kalambury import deck_problems, deck_views
from bot.kalambury.deck_store import DeckStore
from bot.locks import Locks
from bot.platforms.base import DeliveryError, Uploaded
from bot.text.localizer import MINUTE, Denied, Localizer
from games.kalambury import decks
from games.kalambury.deck import LANGUAGES, Deck, Phrase
from games.text import fold

MAX_DECKS = 20
VERBS = ("list", "add", "use", "mix", "export", "delete", "language", "share", "unshare")
_ANSWER_WINDOW = 10 * MINUTE
_LONGEST_NAME = 20
_TITLE = re.compile(r"\W*[\w'’]+( [\w'’]+){0,3}\W*")
_TELLING_LETTERS = {"pl": set("ąćęłńśźż"), "sk": set("áäčďéíĺľňôŕšťúýž")}


class _Sent(NamedTuple):
    name: str  # as the sender gave it, if they did
    data: bytes
    filename: str = ""
    first_line: str = ""  # of a pasted list


class DeckIntake:
    def __init__(self, store: DeckStore) -> None:
        self._store = store
        self._reading = asyncio.Semaphore(2)
        self._saving = Locks()
        self._in_doubt: TTLCache[tuple[str, str], _Sent] = TTLCache(
            8 * decks.MAX_BYTES, _ANSWER_WINDOW, getsizeof=lambda sent: 1000 + len(sent.data)
        )

    async def upload(self, context: Context[Any], upload: Uploaded) -> None:
        async def read() -> None:
            if upload.size > decks.MAX_BYTES:
                raise Denied("decks-refused-too-large", count=decks.MAX_BYTES // 1024)
            try:
                data = await upload.read()
            except DeliveryError:
                raise Denied("table-download-failed") from None
            named = re.sub(r"^/deck(@\w+)?(\s+add\b)?", "", upload.caption.strip())
            name = named.strip() or PurePosixPath(upload.name).stem
            await self._add(context, _Sent(name, data, upload.name))

        context.later(read)

    def paste(self, context: Context[Any], name: str, text: str) -> None:
        data = text.encode(errors="replace")
        sent = _Sent(name, data, first_line=text.strip().partition("\n")[0][:60])
        context.later(partial(self._add, context, sent))

    def choose_column(self, context: Context[Any], question: str, column: str) -> None:
        if not column.isdecimal() or not (
            sent := self._in_doubt.pop((context.player, question), None)
        ):
            raise Denied("decks-column-forgotten")
        context.later(partial(self._add, context, sent, int(column)))

    async def _add(self, context: Context[Any], sent: _Sent, column: int | None = None) -> None:
        voice = Localizer(context.language)
        try:
            async with self._reading:
                deck, problems = await asyncio.to_thread(_read, sent, column, context.language)
        except decks.ColumnInDoubt as doubt:
            self._in_doubt[context.player, question := secrets.token_hex(4)] = sent
            context.reply(deck_views.which_column(voice, doubt, question))
            return
        except decks.DeckRefused as refusal:
            context.reply(deck_problems.refused(voice, refusal))
            return
        # Files sent together are read side by side, and must not pick the same free name.
        async with self._saving(context.player):
            taken = await self._store.own_names(context.player)
            if len(taken) >= MAX_DECKS:
                raise Denied("decks-too-many", count=MAX_DECKS)
            name = _free_name(sent.name or _pasted_name(voice, sent.first_line, deck), taken)
            await context.commit(self._store.save(context.player, name, deck))
        context.reply(deck_views.added(voice, name, deck, problems))


def _read(sent: _Sent, column: int | None, usual: str) -> tuple[Deck, Sequence[decks.Problem]]:
    reading = decks.read_deck(sent.data, sent.filename, column)
    return Deck(guess_language(reading.phrases, usual), reading.phrases), reading.problems


def _pasted_name(voice: Localizer, first_line: str, deck: Deck) -> str:
    """Its title or only heading, or else the day. The room sees the name, so it is no phrase."""
    title = fold(first_line)
    tells_a_phrase = any(fold(phrase.text) in title for phrase in deck.phrases[:2])
    heads_a_part = first_line.endswith(":") and len({each.category for each in deck.phrases}) > 1
    if _TITLE.fullmatch(title) and not tells_a_phrase and not heads_a_part:
        return title
    today = date.today()
    return voice.plain("decks-pasted-name", day=str(today.day), month=str(today.month))


def _free_name(wanted: str, taken: Collection[str]) -> str:
    """Never that of another deck: the old one may be the only copy."""
    name, numbers = deck_name(wanted), count(2)
    stem = name[: _LONGEST_NAME - len("-99")].rstrip("-")
    while name in (*taken, *LANGUAGES, *VERBS):
        name = f"{stem}-{next(numbers)}"
    return name


def deck_name(text: str) -> str:
    return re.sub("[^a-z0-9_]+", "-", fold(text)).strip("-")[:_LONGEST_NAME] or "deck"


def guess_language(phrases: Sequence[Phrase], usual: str) -> str:
    """By the letters that only one language has; a long list with next to none is English."""
    text = "".join(phrase.text for phrase in phrases).lower()
    counts = {code: sum(map(text.count, letters)) for code, letters in _TELLING_LETTERS.items()}
    if max(counts.values()) > len(phrases) / 30:  # English has its "café"
        return max(counts, key=counts.__getitem__)
    return "en" if len(phrases) >= 20 else usual
