"""What one player alone may see: their rack, and anything from which it could be worked out."""

from bot.kriskros import views
from bot.messages import Button, Buttons, Message, Text
from bot.tables import cards
from bot.tables.plugin import SecretMessage
from bot.text.localizer import Localizer, lines, paragraphs, rows
from games.kriskros.equipment import JOKER
from games.kriskros.rules import Disputes
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Draft, State

ALERT_LENGTH = 190


def secret(voice: Localizer, state: State, player: str) -> SecretMessage:
    if state.draft and state.current.id == player:
        return draft(voice, state, state.draft)
    text = rack(voice, state, player)
    return SecretMessage(Message(text), text, cover(voice, player, "kriskros-cover-rack"))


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


def draft(voice: Localizer, state: State, offered: Draft) -> SecretMessage:
    player, moves = state.current.id, offered.moves
    if moves[0].faults and state.rules.words is Disputes.CHECK:
        return _refused(voice, state, offered)
    if len(moves) == 1:
        text = lines(
            voice("kriskros-preview", move=_priced(voice, moves[0])),
            views.points_explained(voice, moves[0]),
        )
        labels = [voice.plain("kriskros-button-play", count=moves[0].points)]
        covered = [voice.plain("kriskros-button-confirm")]
    else:
        listed = (f"{n}. {_priced(voice, move)}" for n, move in enumerate(moves, start=1))
        text = lines(voice("kriskros-which-reading"), *listed)
        labels = [f"{views.move_text(move)[:50]} · {move.points}" for move in moves]
        covered = [str(number) for number in range(1, len(moves) + 1)]
    brief = "\n".join(f"{n}. {views.move_text(m)} · {m.points}" for n, m in enumerate(moves, 1))
    return SecretMessage(
        Message(
            text, rows(_choices(voice, "choose", offered, labels), 1 if len(moves) <= 5 else 2)
        ),
        lines(brief[:ALERT_LENGTH]),
        cover(
            voice,
            player,
            "kriskros-cover-draft",
            rows(_choices(voice, "choose", offered, covered), 5),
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
    message = Message(voice("kriskros-swap-which"), rows(toggles, 4) + rows([confirm]))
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
    moves = offered.moves if state.voters else ()
    reasons = views.faults(voice, offered.moves[0])
    insist = voice.plain("kriskros-button-insist")
    labels = [f"{insist}: {views.move_text(move)[:40]}" for move in moves[:4]]
    text = paragraphs(reasons, voice("kriskros-may-insist" if moves else "kriskros-try-again"))
    more = rows(_choices(voice, "insist", offered, [insist] if len(moves) == 1 else []))
    return SecretMessage(
        Message(text, rows(_choices(voice, "insist", offered, labels), 1)),
        views.faults(voice, offered.moves[0], limit=1),
        cover(voice, state.current.id, "kriskros-cover-refused", more),
    )


def _choices(voice: Localizer, command: str, offered: Draft, labels: list[str]) -> list[Button]:
    return [
        voice.turn_button(label, command, f"{number} {offered.number}", primary=len(labels) == 1)
        for number, label in enumerate(labels, start=1)
    ]


def _priced(voice: Localizer, move: Appraisal) -> str:
    return f"{views.move_text(move)}: {voice.plain('kriskros-points', count=move.points)}"


def _subscript(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
