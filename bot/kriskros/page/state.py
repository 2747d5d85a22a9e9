"""A game as its page gets it. `types.d.ts` has the same shapes."""

from functools import lru_cache
from typing import Any

from bot.kriskros import news, views
from bot.kriskros.match import Match, allows_hints, vacancy
from bot.messages import plain
from bot.tables.model import Table, TableStatus
from bot.text.localizer import Localizer
from games.kriskros.board import Board
from games.kriskros.equipment import Equipment
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Phase, Turn, TurnKind

RECENT_TURNS = 8

_TURNS_KEPT = 2000

Json = dict[str, Any]


def page_state(voice: Localizer, table: Table[Match], viewer: str | None) -> Json:
    state = table.started.state
    me = next((each for each in state.seated if each.id == viewer), None)
    running = table.stage is TableStatus.PLAYING
    mine = running and state.phase is Phase.PLAYING and state.current.id == viewer
    shown = state.vote.play if state.vote else state.last_play
    board = state.board.with_tiles(dict(state.vote.play.tiles)) if state.vote else state.board
    last, leaver = state.challengeable, vacancy(table) if running else None
    voted = state.vote and viewer in (*state.vote.ayes, *state.vote.noes)
    return position(state.equipment, board, me.rack if me and table.is_live else "") | {
        "marked": [square for square, _ in tiles_of(shown)],
        "players": [
            {
                "name": voice.name(each.id),
                "points": state.total(each),
                "active": each is state.current if table.is_live else each.id in state.winners,
                "seconds": state.time_left(each),
            }
            for each in state.seated
        ],
        "bag": len(state.bag),
        "headline": _headline(voice, table, mine),
        "notice": _notice(voice, table),
        "recent": [turn_text(voice, turn) for turn in state.sheet[-RECENT_TURNS:]],
        "myTurn": mine,
        "mayInsist": bool(state.voters),
        "mayHint": allows_hints(table),
        "mayVote": bool(running and state.vote and viewer in state.voters and not voted),
        "mayChallenge": bool(running and me and last and state.sheet[last.line].player != viewer),
        "vacancy": voice.plain("computer-button-take-over", name=voice.name(leaver.id))
        if leaver and me
        else "",
    }


def position(equipment: Equipment, board: Board, rack: str) -> Json:
    return {
        "layout": equipment.layout.rows,
        "values": {kind.letter: kind.points for kind in equipment.tiles},
        "rows": board.rows,
        "rack": rack,
    }


def tiles_of(play: Appraisal | None) -> list[tuple[str, str]]:
    return [(f"{row},{column}", tile) for (row, column), tile in (play.tiles if play else ())]


def turn_text(voice: Localizer, turn: Turn) -> str:
    return _turn_text(voice.language, voice.name(turn.player), turn.kind, turn.play)


@lru_cache(_TURNS_KEPT)
def _turn_text(language: str, name: str, kind: TurnKind, play: Appraisal | None) -> str:
    """Every page of a table is sent the same recent turns again after each move."""
    voice = Localizer(language, names={"": name})
    if kind is TurnKind.PLAYED and play:
        return plain(news.headline(voice, "", play))
    words = ", ".join(each.word.upper() for each in play.move) if play else ""
    return voice.plain(f"page-board-{kind}", name=name, words=words)


def _headline(voice: Localizer, table: Table[Match], mine: bool) -> str:
    state = table.started.state
    if not table.is_live or state.phase is Phase.CLOSING:
        return voice.plain("kriskros-title")
    if state.vote:
        return voice.plain("kriskros-disputed")
    name = voice.name(state.current.id)
    return voice.plain("page-your-turn" if mine else "page-board-turn-of", name=name)


def _notice(voice: Localizer, table: Table[Match]) -> str:
    state = table.started.state
    if state.phase is Phase.OVER:
        return plain(views.ending(voice, state))
    if state.vote:
        return plain(views.faults(voice, state.vote.play))
    if state.phase is Phase.CLOSING:
        return voice.plain("page-board-last-call")
    return plain(views.last_chance(voice, state)) if table.is_live else ""
