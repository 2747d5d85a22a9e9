"""Messages about decks. None of them goes to a room, except the cover and the warning."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from bot.kalambury.deck_problems import COLUMNS_SHOWN, excerpt, problems, refused
from bot.messages import Message, Text
from bot.tables import cards
from bot.tables.plugin import SecretMessage
from bot.text.localizer import Localizer, lines, paragraphs, rows
from games.kalambury import decks
from games.kalambury.deck import LANGUAGES, Category, Deck

_UNSORTED = "none"
_SHOWN = 4


def privately(voice: Localizer, message: Message) -> SecretMessage:
    cover = Message(voice("decks-dm-only"), rows([cards.open_dm_button(voice)]))
    return SecretMessage(message, (), cover)


def listing(voice: Localizer, names: Sequence[str], shared: Sequence[str] = ()) -> Message:
    text = paragraphs(
        lines(
            voice("decks-built-in", names=", ".join(LANGUAGES)),
            voice("decks-of-chat", names=", ".join(shared)) if shared else None,
            voice("decks-yours", names=", ".join(names)) if names else None,
        ),
        voice("decks-add-how", rows=decks.MAX_ROWS, size=decks.MAX_BYTES // 1024),
        voice("decks-how") if names else None,
    )
    return Message(
        text, rows([voice.button(name, "deck", f"language {name}") for name in names], 4)
    )


def summary(voice: Localizer, name: str, deck: Deck, more: Text = ()) -> Message:
    counts = Counter(phrase.category for phrase in deck.phrases)
    sizes = [
        f"{voice.plain(f'kalambury-category-{category or _UNSORTED}')}: {counts[category]}"
        for category in (*Category, None)
        if counts[category]
    ]
    text = lines(
        voice("decks-summary", name=name, count=len(deck.phrases), language=deck.language),
        ", ".join(sizes),
    )
    verbs = ("use", "mix", "export", "delete")
    actions = [voice.button(voice.plain(f"decks-button-{v}"), "deck", f"{v} {name}") for v in verbs]
    languages = [
        voice.button(
            voice.plain("decks-button-language", language=code), "deck", f"language {name} {code}"
        )
        for code in LANGUAGES
        if code != deck.language
    ]
    return Message(paragraphs(text, more), rows(actions + languages, 2))


def added(voice: Localizer, name: str, deck: Deck, found: Sequence[decks.Problem]) -> Message:
    """With its first phrases, so that a misreading shows at once."""
    first = voice("decks-begins", phrases=excerpt(each.text for each in deck.phrases[:_SHOWN]))
    more = paragraphs(first, problems(voice, found), voice("decks-added", name=name))
    return summary(voice, name, deck, more)


def which_column(voice: Localizer, doubt: decks.ColumnInDoubt, question: str) -> Message:
    choices = {
        column: voice.plain("decks-button-column", column=column)
        for column in islice(doubt.columns, COLUMNS_SHOWN)
    }
    choices[decks.ALL_COLUMNS] = voice.plain("decks-button-all-columns")
    buttons = [
        voice.button(label, "deck", f"column {question} {column}")
        for column, label in choices.items()
    ]
    text = paragraphs(refused(voice, doubt), voice("decks-column-aliases"))
    return Message(text, rows(buttons, 3))


def sent_to_the_room(voice: Localizer) -> Message:
    return Message(voice("decks-sent-to-room"), rows([cards.open_dm_button(voice)]))
