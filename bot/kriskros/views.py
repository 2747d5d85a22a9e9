"""What everybody may see of a game: the board, the moves, the score sheet, the result."""

import math
from collections import Counter
from itertools import product, zip_longest

from bot.delivery.painters import recipe
from bot.kriskros.dictionaries import fault_key
from bot.kriskros.match import Match, allows_hints, sole_reader, vacancy
from bot.kriskros.render.board import BoardPicture, ScoreLine
from bot.messages import Buttons, Message, Recipe, Span, Style, Text
from bot.tables import cards
from bot.tables.model import Table
from bot.tables.plugin import Standing, rank
from bot.text.localizer import Localizer, join, lines, paragraphs, rows
from games.core import is_computer
from games.kriskros.board import Board, Square, square_name
from games.kriskros.equipment import Equipment, Premium
from games.kriskros.flow import idle_turns_left
from games.kriskros.game import last_call_seconds, vote_seconds
from games.kriskros.notation import show_placement, show_word
from games.kriskros.pace import turn_seconds
from games.kriskros.scoring import Appraisal, ScoredWord
from games.kriskros.state import Ending, Phase, Player, State, TurnKind

PAINTER = "board"
SHEET_ROUNDS = 30  # more would not fit a message
_PREMIUM_KEYS = {
    Premium.TRIPLE_WORD: "kriskros-text-triple-word",
    Premium.DOUBLE_WORD: "kriskros-text-double-word",
    Premium.TRIPLE_LETTER: "kriskros-text-triple-letter",
    Premium.DOUBLE_LETTER: "kriskros-text-double-letter",
}
_TURN_MARKS = {TurnKind.SWAPPED: "~", TurnKind.WITHDRAWN: "x", TurnKind.VOTED_DOWN: "x"}


def board(
    voice: Localizer,
    table: Table[Match],
    news: Text = (),
    *,
    ping: bool = False,
    in_dm: bool = False,
) -> Message:
    state = table.started.state
    if state.phase is Phase.OVER:
        text, buttons = result(voice, table), _after_game_buttons(voice, table)
    elif not table.is_live:
        text, buttons = voice("table-over"), _after_game_buttons(voice, table)
    else:
        text, buttons = status(voice, state, ping=ping), _buttons(voice, table)
    heading = whose(voice, table, in_dm=in_dm or bool(sole_reader(voice, table)))
    return Message(lines(heading, paragraphs(news, text)), buttons, picture(voice, state))


def whose(voice: Localizer, table: Table[Match], *, in_dm: bool = False) -> Text:
    """Tells this game from the others of a room and, in a DM, from those of other chats."""
    names = voice.name_list(seat.id for seat in table.seated)
    place = f"📍 {table.title}" if in_dm and table.title else None
    return join(" ", [voice("kriskros-whose", names=names), place])


def status(voice: Localizer, state: State, *, ping: bool = False) -> Text:
    player = state.current.id
    if state.vote:
        return voice(
            "kriskros-vote",
            name=voice.name(player),
            move=move_text(state.vote.play),
            faults=faults(voice, state.vote.play),
            time=voice.duration(vote_seconds(state)),
        )
    if state.phase is Phase.CLOSING:
        time = voice.duration(last_call_seconds(state))
        if state.time_is_up:
            return voice("kriskros-last-call-time", time=time)
        return voice("kriskros-last-call", name=voice.name(player), time=time)
    if is_computer(player):
        return voice("kriskros-thinking", name=voice.name(player))
    name = voice.ping(player) if ping else voice.name(player)
    seconds = turn_seconds(state)
    has_played = any(t.player == player and t.kind is TurnKind.PLAYED for t in state.sheet)
    return lines(
        voice("kriskros-turn-timed", name=name, time=voice.duration(seconds))
        if seconds
        else voice("kriskros-turn", name=name),
        _clocks(voice, state),
        last_chance(voice, state),
        None if has_played else voice(f"kriskros-how-{state.rules.placement}"),
    )


def last_chance(voice: Localizer, state: State) -> Text:
    """Warns through the whole round that may be the game's last."""
    left = idle_turns_left(state)
    playing = sum(not state.is_passed_over(player) for player in state.seated)
    return lines(
        voice("kriskros-idle-warning", count=left) if 0 < left <= playing else None,
        voice("kriskros-last-round") if state.turn_limit is not None else None,
    )


def picture(voice: Localizer, state: State) -> Recipe:
    return recipe(PAINTER, game_picture(voice, state), voice.plain("kriskros-board-alt"))


def game_picture(voice: Localizer, state: State) -> BoardPicture:
    """During a vote it shows the disputed move."""
    playing = state.phase is not Phase.OVER
    scores = tuple(
        ScoreLine(
            voice.name(player.id),
            state.total(player),
            player is state.current if playing else player.id in state.winners,
        )
        for player in state.seated
    )
    caption = voice.plain("kriskros-tiles-left", count=len(state.bag))
    tiles, marked = state.board, state.last_play.squares if state.last_play else ()
    if state.vote:
        tiles, marked = tiles.with_tiles(dict(state.vote.play.tiles)), state.vote.play.squares
        caption = voice.plain("kriskros-disputed")
    return board_picture(voice, state.equipment, tiles, marked, scores, caption)


def board_picture(
    voice: Localizer,
    equipment: Equipment,
    tiles: Board,
    marked: tuple[Square, ...],
    scores: tuple[ScoreLine, ...],
    caption: str,
) -> BoardPicture:
    letter, word = voice.plain("kriskros-premium-letter"), voice.plain("kriskros-premium-word")
    return BoardPicture(
        layout=equipment.layout,
        rows=tiles.rows,
        values={kind.letter: kind.points for kind in equipment.tiles},
        last_move=marked,
        scores=scores,
        status=caption,
        premium_labels={
            Premium.DOUBLE_LETTER: f"2×\n{letter}",
            Premium.TRIPLE_LETTER: f"3×\n{letter}",
            Premium.DOUBLE_WORD: f"2×\n{word}",
            Premium.TRIPLE_WORD: f"3×\n{word}",
        },
    )


def board_words(voice: Localizer, tiles: Board) -> str:
    words = [
        voice.plain(
            f"kriskros-text-{run.direction}",
            square=square_name(run.start),
            word=show_word(run.word),
        )
        for run in tiles.runs()
    ]
    return "; ".join(words) or voice.plain("kriskros-text-empty")


def board_text(voice: Localizer, state: State) -> Text:
    """Lists, which a screen reader can follow better than a grid."""
    free: dict[Premium, list[str]] = {premium: [] for premium in _PREMIUM_KEYS}
    for square in product(range(state.board.size), range(state.board.size)):
        if (
            not state.board.at(square)
            and (premium := state.equipment.layout.premium(square)) in free
        ):
            free[premium].append(square_name(square))
    return paragraphs(
        board_words(voice, state.board),
        lines(
            *(
                voice(_PREMIUM_KEYS[each], squares=" ".join(names))
                for each, names in free.items()
                if names
            )
        ),
        lines(
            ", ".join(f"{voice.name(each.id)} {state.total(each)}" for each in state.seated),
            voice("kriskros-tiles-left", count=len(state.bag)),
            None if state.phase is Phase.OVER else status(voice, state),
        ),
    )


def move_text(play: Appraisal) -> str:
    return ", ".join(map(show_placement, play.move))


def points_explained(voice: Localizer, play: Appraisal) -> Text:
    return lines(
        *map(_sum, play.words),
        voice("kriskros-bonus", count=play.bonus) if play.bonus else None,
        voice("kriskros-unscored", pairs=", ".join(play.unscored)) if play.unscored else None,
    )


def faults(voice: Localizer, play: Appraisal, limit: int | None = None) -> Text:
    return lines(
        *(
            voice("kriskros-word-no", word=word, reason=voice(fault_key(fault)))
            for word, fault in play.faults[:limit]
        )
    )


def best_play(state: State, player: str) -> Appraisal | None:
    return max(_plays(state, player), key=lambda play: play.points, default=None)


def best_word(state: State, player: str) -> ScoredWord | None:
    """By its own points, without the turn's other words or its bonus. A bluff is no word."""
    words = (
        word
        for play in _plays(state, player)
        for word in play.words
        if word.word.upper() not in dict(play.faults) or word.word.upper() in state.allowed
    )
    return max(words, key=lambda word: word.points, default=None)


def standings(state: State) -> list[Standing]:
    """Those who left come last, whatever they had."""
    ranked = rank([((player.id,), state.total(player)) for player in state.seated])
    gone = (player for player in state.players if player.left)
    return ranked + [Standing((each.id,), state.total(each), len(ranked) + 1) for each in gone]


def ending(voice: Localizer, state: State) -> Text:
    """Why the game is over, and what the tiles that were left have cost."""
    deductions = [
        voice(
            "kriskros-deduction",
            name=voice.name(player.id),
            tiles=" ".join(player.rack),
            count=state.deduction(player),
        )
        for player in state.seated
        if player.rack and state.ending is not Ending.ABANDONED
    ]
    return lines(voice(f"kriskros-end-{state.ending}"), *deductions)


def result(voice: Localizer, table: Table[Match]) -> Text:
    match = table.started
    state = match.state
    if state.ending is Ending.ABANDONED:
        return ending(voice, state)
    ranked = standings(state)[: len(state.seated)]
    names = [voice.name_list(standing.players) for standing in ranked]
    hints = Counter(voice.name(hint.player) for hint in match.hints)
    return paragraphs(
        ending(voice, state),
        cards.podium(voice, ranked, names, "kriskros-points"),
        _bests(voice, state),
        lines(*(voice("kriskros-hints-used", name=name, count=n) for name, n in hints.items())),
    )


def score_sheet(voice: Localizer, state: State) -> Text:
    columns = []
    for player in state.players:
        total, cells = 0, []
        for turn in (turn for turn in state.sheet if turn.player == player.id):
            total += turn.points
            mark = (
                f"+{turn.points}"
                if turn.kind is TurnKind.PLAYED
                else _TURN_MARKS.get(turn.kind, "-")
            )
            cells.append(f"{mark:>4}{total:>4}")
        columns.append(cells)
    table = [[f"{voice.name(player.id)[:7]:>8}" for player in state.players]]
    table += list(map(list, zip_longest(*columns, fillvalue=" " * 8)))[-SHEET_ROUNDS:]
    if any(map(state.deduction, state.players)):
        table.append([f"{-state.deduction(p):>4}{state.total(p):>4}" for p in state.players])
    grid = Span("\n".join("|".join(row) for row in table), Style.BLOCK)
    totals = [
        join(
            " ", [f"{voice.name_list(each.players)}:", voice("kriskros-points", count=each.points)]
        )
        for each in standings(state)
    ]
    return lines(*totals, lines(grid, voice("kriskros-sheet-key")) if state.sheet else None)


def _plays(state: State, player: str) -> list[Appraisal]:
    own = (t for t in state.sheet if t.player == player and t.kind is TurnKind.PLAYED)
    return [turn.play for turn in own if turn.play]


def _bests(voice: Localizer, state: State) -> Text:
    told = []
    words = [(word, p.id) for p in state.players if (word := best_word(state, p.id))]
    if words:
        word, player = max(words, key=lambda each: each[0].points)
        name, text = voice.name(player), word.word.upper()
        told.append(voice("kriskros-best-word", name=name, word=text, count=word.points))
    if (turn := max(state.sheet, key=lambda each: each.points, default=None)) and turn.points:
        told.append(voice("kriskros-best-turn", name=voice.name(turn.player), count=turn.points))
    return lines(*told)


def _clocks(voice: Localizer, state: State) -> str | None:
    def reading(player: Player) -> str:
        minutes, seconds = divmod(math.ceil(state.time_left(player) or 0), 60)
        return f"{voice.name(player.id)} {minutes}:{seconds:02}"

    return "⏱ " + " · ".join(map(reading, state.seated)) if state.rules.clock else None


def _sum(word: ScoredWord) -> str:
    terms = "+".join(
        f"{value}×{premium.letter_factor}" if premium.letter_factor > 1 else str(value)
        for value, premium in word.letters
    )
    factors = "".join(f"×{p.word_factor}" for _, p in word.letters if p.word_factor > 1)
    return f"{show_word(word.word)}: {f'({terms}){factors}' if factors else terms} = {word.points}"


def _buttons(voice: Localizer, table: Table[Match]) -> Buttons:
    state = table.started.state
    if state.vote:
        return cards.vote_buttons(
            voice, "kriskros-button-allow", "kriskros-button-refuse", state.turn
        )
    challenge = (
        voice.turn_button(voice.plain("kriskros-button-challenge"), "challenge")
        if state.challengeable
        else None
    )
    if state.phase is Phase.CLOSING or is_computer(state.current.id):
        return rows([challenge, cards.open_button(voice)])
    hint = voice.turn_button(voice.plain("computer-button-hint"), "hint")
    buttons = rows(
        [
            voice.button(voice.plain("kriskros-button-rack"), "rack", primary=True),
            voice.turn_button(voice.plain("kriskros-button-swap"), "swap"),
            voice.turn_button(voice.plain("kriskros-button-pass"), "pass"),
            voice.button(voice.plain("table-button-score"), "score"),
            hint if allows_hints(table) else None,
            challenge,
            cards.open_button(voice),
        ]
    )
    if leaver := vacancy(table):
        label = voice.plain("computer-button-take-over", name=voice.name(leaver.id))
        buttons += rows([voice.button(label, "computer")])
    return buttons


def _after_game_buttons(voice: Localizer, table: Table[Match]) -> Buttons:
    score = voice.button(voice.plain("table-button-score"), "score")
    review = voice.button(voice.plain("computer-button-review"), "review")
    has_moves = table.started.state.last_play
    return rows([cards.again_button(voice, table), score, review if has_moves else None])
