"""What the drawer alone may see."""

from bot.kalambury import views
from bot.kalambury.links import Links
from bot.kalambury.match import Match
from bot.kalambury.news import phrase_text
from bot.messages import Button, ButtonKind, Message, Span, Style
from bot.tables import cards
from bot.tables.model import Table
from bot.tables.plugin import SecretMessage
from bot.text.localizer import Localizer, join, lines, paragraphs, rows
from games.kalambury.deck import Phrase
from games.kalambury.state import Phase, State

_CHOICE_LENGTH = 44  # four of them fit an alert


def secret(
    voice: Localizer, table: Table[Match], player: str, links: Links
) -> SecretMessage | None:
    state = table.started.state
    if player != state.turn.drawer:
        return None
    if state.phase is Phase.CHOOSING:
        return _card(voice, state)
    if state.phase in (Phase.READYING, Phase.DRAWING):
        return _phrase(voice, state, links.draw(table, table.room_of(player), state.turn.number))
    return None


def _card(voice: Localizer, state: State) -> SecretMessage:
    card = list(enumerate(state.turn.card, start=1))
    listed = (
        join(
            " ",
            [
                f"{number}.",
                Span(phrase_text(phrase.text), Style.BOLD),
                category_name(voice, phrase),
            ],
        )
        for number, phrase in card
    )
    named = [voice.turn_button(f"{n}. {phrase.text[:60]}", "choose", n) for n, phrase in card]
    numbered = [voice.turn_button(str(number), "choose", number) for number, _ in card]
    text = lines(voice("kalambury-choose"), *listed, _claim_note(voice, state))
    return SecretMessage(
        Message(
            text, rows(named, 1) + rows([_pass_button(voice, state), _claim_button(voice, state)])
        ),
        lines(*(f"{number}. {phrase.text[:_CHOICE_LENGTH]}" for number, phrase in card)),
        _cover(voice, state, numbered),
    )


def _phrase(voice: Localizer, state: State, canvas: str) -> SecretMessage:
    phrase = state.turn.card[0]
    brief = voice(
        "kalambury-phrase", phrase=phrase_text(phrase.text), category=category_name(voice, phrase)
    )
    draw = Button(voice.plain("kalambury-button-draw"), canvas, ButtonKind.APP) if canvas else None
    width = 3 if state.phase is Phase.DRAWING else 2
    if state.phase is Phase.DRAWING:
        controls: list[Button | None] = [*views.drawer_buttons(voice)]
        how = voice("kalambury-send-more")
    else:
        swap = voice.turn_button(voice.plain("kalambury-button-swap"), "swap")
        paper = voice.turn_button(voice.plain("kalambury-button-paper"), "paper")
        ready = "kalambury-button-no-canvas" if canvas else "kalambury-button-ready"
        controls = [
            voice.turn_button(voice.plain(ready), "ready", primary=not canvas),
            None if state.turn.on_paper else paper,
            _pass_button(voice, state),
            swap if state.turn.may_swap else None,
            _claim_button(voice, state),
        ]
        time = voice.duration(state.seconds)
        how = lines(
            _claim_note(voice, state),
            voice("kalambury-how-canvas" if canvas else "kalambury-how", time=time),
        )
    message = Message(paragraphs(brief, how), rows([draw]) + rows(controls, width))
    return SecretMessage(message, brief, _cover(voice, state, controls))


def _cover(voice: Localizer, state: State, controls: list[Button] | list[Button | None]) -> Message:
    peek = voice.turn_button(voice.plain("table-button-show"), "phrase", primary=True)
    return Message(
        voice("kalambury-cover", name=voice.name(state.turn.drawer)),
        rows([peek, cards.open_dm_button(voice)])
        + rows(controls, 4 if state.phase is Phase.CHOOSING else 2),
    )


def category_name(voice: Localizer, phrase: Phrase) -> str:
    category = "title" if phrase.title else phrase.category
    return f"({voice.plain(f'kalambury-category-{category}')})" if category else ""


def _claim_note(voice: Localizer, state: State) -> str | None:
    return voice.plain("kalambury-may-claim") if state.turn.may_claim else None


def _claim_button(voice: Localizer, state: State) -> Button | None:
    button = voice.turn_button(voice.plain("kalambury-button-claim"), "claim")
    return button if state.turn.may_claim else None


def _pass_button(voice: Localizer, state: State) -> Button | None:
    left = state.passes_left(state.turn.drawer)
    label = voice.plain("kalambury-button-pass", count=left)
    return voice.turn_button(label, "pass") if left > 0 else None
