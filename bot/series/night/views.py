"""How nights are put into words: the card, the list, and the calls to those who are coming."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from bot.messages import Button, Message, Span, Style, Text
from bot.series.night.model import Answer, Evening, Night, Plan, Rsvp
from bot.tables import cards
from bot.tables.model import Table
from bot.tables.plugin import GamePlugin
from bot.text.localizer import Localizer, join, lines, paragraphs, rows

COMMAND = "night"
NAMES_SHOWN = 15  # of each answer, so that the card fits a Discord message


def button(voice: Localizer, action: str, subject: object = "", *, primary: bool = False) -> Button:
    label = voice.plain(f"night-button-{action}")
    return labelled_button(label, action, subject, primary=primary)


def labelled_button(label: str, action: str, subject: object, *, primary: bool = False) -> Button:
    """It belongs to no table, also in a table's message."""
    return Localizer("").button(label, COMMAND, f"{action} {subject}".strip(), primary=primary)


def game_title(voice: Localizer, plan: Plan) -> str:
    return voice.plain(f"{plan.game}-title")


def title(voice: Localizer, plan: Plan) -> str:
    return voice.plain("night-title", game=game_title(voice, plan))


def day(voice: Localizer, local: datetime) -> str:
    return voice.plain(
        "night-day",
        weekday=voice.plain("night-weekdays").split()[local.weekday()],
        day=str(local.day),
        month=voice.plain("night-months").split()[local.month - 1],
    )


def day_and_hour(voice: Localizer, local: datetime) -> str:
    return f"{day(voice, local)} {local.year}, {local:%H:%M}"


def moment(voice: Localizer, plan: Plan) -> Span:
    """Each reader sees it in their own time zone."""
    local = plan.local_start
    return Span(f"{day_and_hour(voice, local)} {local:%Z}", Style.MOMENT, str(int(plan.starts_at)))


def label(voice: Localizer, night: Night) -> str:
    return f"{night.number}. {game_title(voice, night)}, {day(voice, night.local_start)}"


def card(voice: Localizer, night: Night, game: GamePlugin[Any], replies: Sequence[Rsvp]) -> Message:
    key = "night-card-weekly" if night.weekly else "night-card-once"
    table: Table[Any] = Table("", night.game, "", (), "", 0, settings=night.settings)
    about = lines(
        voice("night-card", title=title(voice, night), when=moment(voice, night)),
        voice(key, hour=f"{night.local_start:%H:%M}", zone=night.zone),
        cards.changed_settings(voice, table, game),
        voice("night-card-organiser", name=night.organiser_name) if night.organiser_name else None,
    )
    who = lines(*(_who(voice, answer, replies) for answer in Answer))
    answers = [button(voice, each, night.reference, primary=each is Answer.YES) for each in Answer]
    calendar = button(voice, "calendar", night.reference)
    return Message(paragraphs(about, who, voice("night-card-hint")), rows([*answers, calendar]))


def notice(voice: Localizer, night: Night, key: str) -> Text:
    return voice(key, title=title(voice, night), when=moment(voice, night))


def here_button(voice: Localizer, reference: str) -> Button:
    return button(voice, "here", reference, primary=True)


def overview(voice: Localizer, nights: Sequence[Night], evening: Evening | None) -> Message:
    listed = [
        join(
            " · ",
            [
                f"{night.number}. {game_title(voice, night)}",
                moment(voice, night),
                voice("night-weekly") if night.weekly else None,
            ],
        )
        for night in nights
    ]
    text = paragraphs(
        voice("night-list-running", title=title(voice, evening)) if evening else None,
        lines(voice("night-list"), *listed) if nights else voice("night-none"),
        voice("night-how"),
    )
    actions = {each: voice.plain(f"night-button-{each}") for each in ("show", "move", "cancel")}
    buttons = [
        labelled_button(f"{name} {night.number}", action, night.reference)
        for night in nights
        for action, name in actions.items()
    ]
    score = button(voice, "score", evening.reference) if evening else None
    return Message(text, rows([*buttons, score], 3 if len(nights) < 5 else 5))


def _who(voice: Localizer, answer: Answer, replies: Sequence[Rsvp]) -> Text | None:
    names = [reply.person.name for reply in replies if reply.answer is answer]
    shown = ", ".join(names[:NAMES_SHOWN] + ["…"] * (len(names) > NAMES_SHOWN))
    return voice(f"night-answers-{answer}", count=len(names), names=shown) if names else None
