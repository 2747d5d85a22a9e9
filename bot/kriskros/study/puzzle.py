"""The daily puzzle's command."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import date
from functools import partial
from typing import Any

from cachetools import LRUCache

from bot.commands.base import Command, Handler
from bot.commands.context import Context
from bot.commands.pages import send_own_link
from bot.commands.reading import matching, split_word
from bot.kriskros import views
from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.computer.worker import JobFailed, WorkerLost
from bot.kriskros.dictionaries import BUILT_IN
from bot.kriskros.match import NAME
from bot.kriskros.study import daily, puzzle_views, ranking, spent_tries
from bot.kriskros.study.daily import ONE_DAY, Calendar, Puzzle
from bot.kriskros.study.puzzle_views import ANSWER, MINE, PAGE, TOP, YESTERDAY
from bot.kriskros.study.waiting import after_a_wait
from bot.links import PageAccess
from bot.locks import Locks
from bot.messages import Button, ButtonKind, Message, Person, Text
from bot.platforms.base import Incoming, Said, Suggestion
from bot.services import Services
from bot.tables.plugin import SecretMessage
from bot.text.harmless import display_name
from bot.text.localizer import Denied, lines, rows
from games.core import PlayerId, Refusal
from games.kriskros.languages import LANGUAGES
from games.kriskros.notation import looks_like_move, parse_move
from games.kriskros.reading import read_move
from games.kriskros.rules import Illegal
from games.text import fold
from storage import belongings, tables
from storage.database import Write

_Use = Callable[[Context[Any], Puzzle], Awaitable[None]]

_SOLVERS_KEPT = 5000
_TOP_WORDS = (TOP, "ranking", "rebricek", "poradie")
_YESTERDAY_WORDS = (YESTERDAY, "vcera", "wczoraj")
_OPTIONS = ("", ANSWER, MINE, PAGE, *_TOP_WORDS, *_YESTERDAY_WORDS)
_CHOSEN = "kriskros:puzzle-dictionary"  # a preference: that of the puzzle last opened


class Puzzles:
    def __init__(self, services: Services, brain: SearchPool) -> None:
        self._services = services
        self._database = services.database
        self._calendars = {
            code: Calendar(services.database, brain, code, self._on_solved) for code in LANGUAGES
        }
        self._lock = Locks()
        # When each has opened the puzzle. On that day, at no table, a bare move is their answer.
        self._solvers: LRUCache[PlayerId, date] = LRUCache(_SOLVERS_KEPT)
        self.command = Command("puzzle", self._puzzle, option="answer", suggest=_suggest)

    def listener(self, incoming: Incoming) -> Handler | None:
        said = incoming.content
        if isinstance(said, Said) and self._solvers.get(incoming.sender.id) == daily.today():
            return partial(self._overhear, said.text) if looks_like_move(said.text) else None
        return None

    def stop_listening(self, players: Iterable[PlayerId]) -> None:
        for player in players:
            self._solvers.pop(player, None)

    async def keep_tries(self, player: PlayerId) -> list[Write]:
        """For when all else about the person is erased."""
        day, mark = daily.today(), self._services.site.links.mark(player)
        return [
            spent_tries.keep(mark, day, code, tries)
            for code in LANGUAGES
            if (tries := (await self._result(player, day, code)).tries)
        ]

    async def _result(self, player: PlayerId, day: date, code: str) -> ranking.PuzzleResult:
        result = await ranking.result_of(self._database, player, day, code)
        if result.tries:
            return result
        mark = self._services.site.links.mark(player)
        return ranking.PuzzleResult(day, await spent_tries.count(self._database, mark, day, code))

    async def _on_solved(self, puzzle: Puzzle) -> list[Write]:
        """A puzzle stored with one word for its solution may have been answered already."""
        if puzzle.day != daily.today():
            return []
        best = puzzle.solution.points
        marked = await ranking.marked_anew(self._database, puzzle.day, best, puzzle.dictionary)
        return marked + await spent_tries.erase_before(self._database, puzzle.day)

    async def for_page(
        self, context: Context[Any], code: str
    ) -> tuple[Puzzle, ranking.PuzzleResult]:
        """Today's, in that language or else in the one that they last opened."""
        if code not in LANGUAGES:
            code = await belongings.preference(self._database, context.player, _CHOSEN) or BUILT_IN
        day = daily.today()
        try:
            puzzle = await self._calendars[code].make(day)
        except (WorkerLost, JobFailed):
            raise Denied("computer-failed") from None
        return puzzle, await self._result(context.player, day, code)

    async def _overhear(self, text: str, context: Context[Any]) -> None:
        context.text = text
        await self._puzzle(context)

    async def _puzzle(self, context: Context[Any]) -> None:
        named, context.text = _split_language(context.text)
        chosen = await belongings.preference(self._database, context.player, _CHOSEN)
        code, word = named or chosen or BUILT_IN, fold(context.text)
        if word in _TOP_WORDS:
            entries = await ranking.of_chat(self._database, context.room.chat_key, code)
            context.show(puzzle_views.rankings(context.voice, entries.values(), daily.today()))
        elif word == PAGE:
            await context.commit(belongings.set_preference(context.player, _CHOSEN, code))
            _send_link(context)
        elif word == MINE:
            result = await self._result(context.player, daily.today(), code)
            _confide(context, puzzle_views.progress(context.voice, result), code)
        elif word in _YESTERDAY_WORDS:
            await self._with_puzzle(context, code, daily.today() - ONE_DAY, _reveal)
        else:
            use = self._open if word in ("", ANSWER) else self._answer
            await self._with_puzzle(context, code, daily.today(), use)

    async def _with_puzzle(self, context: Context[Any], code: str, day: date, use: _Use) -> None:
        async def make_and_use() -> None:
            await use(context, await self._calendars[code].make(day))

        puzzle = await self._calendars[code].stored(day)
        if puzzle and puzzle.proven is not None:
            await use(context, puzzle)
        else:
            after_a_wait(context, "computer-puzzle-wait", make_and_use)

    async def _open(self, context: Context[Any], puzzle: Puzzle) -> None:
        privately = fold(context.text) == ANSWER
        async with self._lock(context.player):
            result = await self._result(context.player, puzzle.day, puzzle.dictionary)
            await self._enter(context, result, puzzle.dictionary)
        if not await tables.of_person(self._database, context.player, live=True):
            self._solvers[context.player] = puzzle.day
        card = puzzle_views.card(
            context.voice,
            puzzle,
            await self._calendars[puzzle.dictionary].stored(puzzle.day - ONE_DAY),
            (
                await ranking.of_chat(self._database, context.room.chat_key, puzzle.dictionary)
            ).values(),
            private=privately or context.room.private,
        )
        if privately:
            closed = context.voice("computer-puzzle-no-dm", name=_name(context))
            context.whisper(SecretMessage(card, (), Message(closed)))
        else:
            context.show(card)

    async def _answer(self, context: Context[Any], puzzle: Puzzle) -> None:
        async with self._lock(context.player):
            _confide(context, await self._judge(context, puzzle), puzzle.dictionary)

    async def _judge(self, context: Context[Any], puzzle: Puzzle) -> Text:
        """Of several readings the best one counts, and a refused move costs no try."""
        voice = context.voice
        result = await self._result(context.player, puzzle.day, puzzle.dictionary)
        if (result.solved and puzzle.proven) or result.tries >= ranking.TRIES:
            await self._enter(context, result, puzzle.dictionary)
            return puzzle_views.progress(voice, result)
        try:
            moves = read_move(context.text, puzzle.rack, puzzle.referee).moves
        except Refusal as refusal:
            if refusal.reason in (Illegal.UNREADABLE, Illegal.NO_WORD):
                raise Denied("computer-puzzle-unreadable") from None
            return lines(context.explain(refusal), voice("computer-puzzle-free"))
        allowed = (move for move in moves if not move.faults)
        if not (play := max(allowed, key=lambda move: move.points, default=None)):
            return lines(views.faults(voice, moves[0]), voice("computer-puzzle-free"))
        result = result.after(play.points, puzzle.solution.points, context.arrived_at)
        await self._enter(context, result, puzzle.dictionary)
        return puzzle_views.verdict(voice, play, result, puzzle)

    async def _enter(self, context: Context[Any], result: ranking.PuzzleResult, code: str) -> None:
        sender = context.incoming.sender
        writes = await ranking.enter(self._database, sender, context.room, result, code)
        await context.commit(*writes, belongings.set_preference(sender.id, _CHOSEN, code))


def _split_language(text: str) -> tuple[str | None, str]:
    """The language named first, and the rest. EN is a word too, as in "en H8 across"."""
    first, rest = split_word(text)
    code = first.removeprefix("dictionary=")
    is_word = first == "en" and not _is_complete(rest)
    return (code, rest) if code in LANGUAGES and not is_word else (None, text)


def _is_complete(text: str) -> bool:
    """Whether it is an option, or a move that has its word."""
    try:
        return fold(text) in _OPTIONS or not parse_move(text)[0][0].may_lack_word
    except Refusal:
        return False


async def _reveal(context: Context[Any], puzzle: Puzzle) -> None:
    context.reply(puzzle_views.solution(context.voice, puzzle))


def _send_link(context: Context[Any]) -> None:
    voice, person = context.voice, Person(context.player, _name(context))
    access = PageAccess.of(person, context.room, game=NAME)
    if not (link := context.services.site.link(context.room, access)):
        raise Denied("page-no-address")
    button = Button(voice.plain("table-button-open"), link, ButtonKind.APP, primary=True)
    send_own_link(context, voice.plain("page-board-puzzle"), button)


def _confide(context: Context[Any], text: Text, code: str) -> None:
    voice = context.voice
    show = voice.button(voice.plain("table-button-show"), "puzzle", f"{code} {MINE}", primary=True)
    cover = Message(voice("kriskros-cover-other", name=_name(context)), rows([show]))
    context.whisper(SecretMessage(Message(text), text, cover))


def _name(context: Context[Any]) -> str:
    return display_name(context.incoming.sender)


async def _suggest(context: Context[Any]) -> Sequence[Suggestion]:
    return matching(context.text, [TOP, YESTERDAY, *LANGUAGES])
