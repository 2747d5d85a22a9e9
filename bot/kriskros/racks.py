"""What one player alone may see: their rack, and anything from which it could be worked out."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.delivery.painters import recipe
from bot.kriskros import views
from bot.messages import Button, Buttons, Message, Recipe, Text
from bot.tables import cards
from bot.tables.plugin import SecretMessage
from bot.text.localizer import Localizer, lines, paragraphs, rows
from games.kriskros.equipment import JOKER
from games.kriskros.notation import show_place
from games.kriskros.rules import Disputes
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Draft, State

ALERT_LENGTH = 190


def secret(voice: Localizer, state: State, player: str) -> SecretMessage:
    """Always the tiles. A move that still waits for its yes is one tap away."""
    text = rack(voice, state, player)
    back = voice.turn_button(voice.plain("kriskros-button-draft"), "draft")
    buttons = rows([back]) if state.draft and state.current.id == player else ()
    return SecretMessage(Message(text, buttons), text, cover(voice, player, "kriskros-cover-rack"))


def rack(voice: Localizer, state: State, player: str) -> Text:
    tiles = state.player(player).rack
    if not tiles:
        return voice("kriskros-rack-empty")
    values = " ".join(f"{tile}{_subscript(state.equipment.points(tile))}" for tile in tiles)
    return lines(
        voice("kriskros-rack", tiles=" ".join(tiles)),
        voice("kriskros-rack-values", values=values),
        voice("kriskros-rack-joker") if JOKER in tiles else None,
    )


def is_refused(state: State, offered: Draft) -> bool:
    return bool(offered.moves[0].faults) and state.rules.words is Disputes.CHECK


def draft(voice: Localizer, state: State, offered: Draft) -> SecretMessage:
    """Its cover can confirm it in the room, and tells of places but of no tile and no points."""
    if is_refused(state, offered):
        return _refused(voice, state, offered)
    moves, cancel = offered.moves, _cancel(voice, offered)
    if len(moves) == 1:
        text = lines(
            voice("kriskros-preview", move=_priced(voice, moves[0])),
            views.points_explained(voice, moves[0]),
        )
        labels = [voice.plain("kriskros-button-play", count=moves[0].points)]
        covered = [voice.plain("kriskros-button-confirm")]
    else:
        question = "kriskros-which-place" if offered.unplaced else "kriskros-which-reading"
        text = lines(voice(question), _numbered(_priced(voice, move) for move in moves))
        labels = [f"{views.move_text(move)[:50]} · {move.points}" for move in moves]
        if offered.unplaced:
            labels = _numbered(labels).split("\n")
        covered = [str(number) for number in range(1, len(moves) + 1)]
    brief = _numbered(f"{views.move_text(move)} · {move.points}" for move in moves)
    choices = rows(_choices(voice, "choose", offered, labels), 1 if len(moves) <= 4 else 3)
    in_room = rows([*_choices(voice, "choose", offered, covered), cancel], 5)
    hidden = cover(voice, state.current.id, "kriskros-cover-draft", in_room, show="draft")
    places = _numbered(", ".join(map(show_place, move.move)) for move in moves)
    return SecretMessage(
        Message(text, choices + rows([cancel]), _places(voice, state, offered, face_up=True)),
        lines(brief[:ALERT_LENGTH]),
        Message(
            lines(hidden.text, places if len(moves) > 1 else None),
            hidden.buttons,
            _places(voice, state, offered, face_up=False),
        ),
    )


def swap_picker(voice: Localizer, state: State, picked: int) -> SecretMessage:
    """`picked` has a bit for each place on the rack, so no button's target names a tile."""
    player = state.current
    toggles = [
        voice.turn_button(f"✓ {tile}" if picked >> n & 1 else tile, "swap", f"#{picked ^ 1 << n}")
        for n, tile in enumerate(player.rack)
    ]
    label = voice.plain("kriskros-button-swap-these", count=picked.bit_count())
    confirm = voice.turn_button(label, "swap", f"!{picked}", primary=True) if picked else None
    message = Message(
        lines(voice("kriskros-swap-which"), views.last_chance(voice, state)),
        rows(toggles, 4) + rows([confirm]),
    )
    return SecretMessage(message, (), cover(voice, player.id, "kriskros-cover-swap"))


def unseen(voice: Localizer, state: State, player: str) -> SecretMessage:
    held = next((each.rack for each in state.seated if each.id == player), "")
    counts = state.unseen(held)
    order = state.equipment.sort("".join(counts))
    text = voice(
        "kriskros-unseen",
        count=counts.total(),
        bag=len(state.bag),
        tiles="  ".join(f"{tile}×{counts[tile]}" for tile in order),
    )
    brief = lines(" ".join(f"{tile}{counts[tile]}" for tile in order)[:ALERT_LENGTH])
    return SecretMessage(
        Message(text), brief, cover(voice, player, "kriskros-cover-other", show="tiles")
    )


def cover(
    voice: Localizer, player: str, key: str, more: Buttons = (), show: str = "peek"
) -> Message:
    peek = voice.button(voice.plain("table-button-show"), show, primary=True)
    buttons = rows([peek, cards.open_dm_button(voice)]) + more
    return Message(voice(key, name=voice.name(player)), buttons)


def _refused(voice: Localizer, state: State, offered: Draft) -> SecretMessage:
    player, cancel = state.current.id, _cancel(voice, offered)
    moves = offered.moves if state.voters else ()
    insist = voice.plain("kriskros-button-insist")
    labels = [f"{insist}: {views.move_text(move)[:40]}" for move in moves[:4]]
    text = paragraphs(
        views.faults(voice, offered.moves[0]),
        voice("kriskros-may-insist" if moves else "kriskros-try-again"),
        rack(voice, state, player),
    )
    more = rows([*_choices(voice, "insist", offered, [insist] if len(moves) == 1 else []), cancel])
    return SecretMessage(
        Message(text, rows([*_choices(voice, "insist", offered, labels), cancel], 1)),
        views.faults(voice, offered.moves[0], limit=1),
        cover(voice, player, "kriskros-cover-refused", more, show="draft"),
    )


def _places(voice: Localizer, state: State, offered: Draft, *, face_up: bool) -> Recipe | None:
    if not offered.unplaced:
        return None
    tiles = {square: tile for move in offered.moves for square, tile in move.tiles}
    marks = [(move.move[0].label_square, str(n)) for n, move in enumerate(offered.moves, start=1)]
    spec = replace(
        views.game_picture(voice, state),
        rows=state.board.with_tiles(tiles if face_up else {}).rows,
        last_move=tuple(tiles),
        marks=(*marks, *((square, "") for square in tiles if not face_up)),
    )
    return recipe(views.PAINTER, spec, voice.plain("kriskros-places-alt"))


def _cancel(voice: Localizer, offered: Draft) -> Button:
    return voice.turn_button(voice.plain("kriskros-button-cancel"), "cancel", offered.number)


def _numbered(items: Iterable[str]) -> str:
    return "\n".join(f"{number}. {item}" for number, item in enumerate(items, start=1))


def _choices(voice: Localizer, command: str, offered: Draft, labels: list[str]) -> list[Button]:
    return [
        voice.turn_button(label, command, f"{number} {offered.number}", primary=len(labels) == 1)
        for number, label in enumerate(labels, start=1)
    ]


def _priced(voice: Localizer, move: Appraisal) -> str:
    return f"{views.move_text(move)}: {voice.plain('kriskros-points', count=move.points)}"


def _subscript(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
