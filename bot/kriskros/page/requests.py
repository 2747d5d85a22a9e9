"""The page's one command of its own, and its questions."""

from typing import Any

from cachetools import LRUCache

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.reading import read_number
from bot.kriskros import views
from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.computer.worker import JobFailed, WorkerLost
from bot.kriskros.dictionaries import EquipmentCatalogue
from bot.kriskros.match import NAME, Match
from bot.kriskros.page.preview import preview, read_tiles_laid
from bot.kriskros.page.state import Json, position, tiles_of, turn_text
from bot.kriskros.study import puzzle_views, ranking
from bot.kriskros.study.history import moments
from bot.kriskros.study.puzzle import Puzzles
from bot.messages import plain
from bot.tables import play
from bot.text.localizer import Denied, lines
from games.kriskros import actions
from games.kriskros.languages import LANGUAGES
from games.kriskros.loose_tiles import appraise_tiles
from games.kriskros.referee import Referee
from games.kriskros.scoring import Appraisal
from games.kriskros.state import State

_INSIST = "!"
_TURNS_KEPT = 2000


class PageRequests:
    def __init__(
        self, dictionaries: EquipmentCatalogue, pool: SearchPool, puzzles: Puzzles
    ) -> None:
        self._dictionaries = dictionaries
        self._pool = pool
        self._puzzles = puzzles
        self._best = LRUCache[tuple[str, int], tuple[Appraisal | None, bool]](_TURNS_KEPT)
        self.command = Command("lay", self._lay, Needs.GAME, NAME, listed=False)

    async def answer(self, context: Context[Match]) -> object:
        """Two layings may be previewed at once: a word as it lies, and turned."""
        if context.command.startswith("puzzle"):
            return await self._puzzle(context)
        if not context.table.match:
            raise Denied("table-not-begun")
        state = context.seen.started.state
        match context.command:
            case "preview":
                return _previews(context, self._referee(state), context.text)
            case "unseen":
                rack = next((each.rack for each in state.seated if each.id == context.player), "")
                unseen = state.unseen(rack)
                return [(tile, unseen[tile]) for tile in state.equipment.sort("".join(unseen))]
            case "history":
                return _history(context, state)
            case "best" if not context.table.is_live:
                return await self._best_turn(context, state)
        raise Denied("table-no-not-now")

    async def _lay(self, context: Context[Match]) -> None:
        async with context.playing() as step:
            state = step.seen_by(context.player).started.state
            tiles = read_tiles_laid(context.text.removeprefix(_INSIST), state.equipment.rack_size)
            move = appraise_tiles(self._referee(state), tiles).move
            insist = context.text.startswith(_INSIST)
            await play.act(step, actions.Play(context.player, move, insist))

    def _referee(self, state: State) -> Referee:
        return state.referee(self._dictionaries.lexicon(state.equipment.lexicon))

    async def _best_turn(self, context: Context[Match], state: State) -> Json:
        number, turns = read_number(context.text), list(moments(state))
        if number is None or number >= len(turns):
            raise Denied("table-no-no-such-choice")
        moment, key = turns[number], (context.table.id, number)
        try:
            found = self._best.get(key) or await self._pool.study_turn(
                moment.position(state), moment.turn.player
            )
        except (WorkerLost, JobFailed):
            raise Denied("computer-failed") from None
        best, proven = self._best[key] = found
        if not best or best.points <= moment.turn.points:
            return {"tiles": [], "text": context.voice.plain("page-board-none-better")}
        words = "page-board-best" if proven else "page-board-best-found"
        text = context.voice.plain(words, move=views.move_text(best), count=best.points)
        return {"tiles": tiles_of(best), "text": text}

    async def _puzzle(self, context: Context[Any]) -> object:
        language, _, tiles = context.text.partition(":")
        if not language and context.found and context.found.match:
            language = context.found.match.state.equipment.lexicon
        puzzle, result = await self._puzzles.for_page(context, language)
        if context.command == "puzzle-preview":
            return _previews(context, puzzle.referee, tiles)
        voice = context.voice
        goal = voice("page-board-goal", count=puzzle.solution.points)
        return position(puzzle.referee.equipment, puzzle.board, puzzle.rack) | {
            "language": puzzle.dictionary,
            "otherLanguages": [
                (code, voice.plain("kriskros-button-dictionary", language=words))
                for code in LANGUAGES
                if code != puzzle.dictionary
                for words in [voice.plain(f"table-words-in-{code}")]
            ],
            "notice": plain(lines(goal, puzzle_views.progress(voice, result))),
            "myTurn": not (result.solved and puzzle.proven) and result.tries < ranking.TRIES,
        }


def _previews(context: Context[Any], referee: Referee, text: str) -> list[Json]:
    return [preview(context, referee, each) for each in text.split("/")[:2]]


def _history(context: Context[Match], state: State) -> list[Json]:
    """The racks are given once the game is over."""
    return [
        {
            "text": turn_text(context.voice, moment.turn),
            "tiles": tiles_of(moment.laid),
            "rack": "" if context.table.is_live else moment.turn.rack,
            "total": moment.points[moment.turn.player] + moment.turn.points,
        }
        for moment in moments(state)
    ]
