"""The daily game's messages. Only `phrase` and `gallery` hold a phrase."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from bot.delivery.painters import recipe
from bot.kalambury.daily.model import PASSES, TRIES, Daily, DailyDrawing, DealtPhrase
from bot.kalambury.news import phrase_text
from bot.kalambury.phrases import category_name
from bot.kalambury.pictures import GALLERY_PAGE
from bot.kalambury.views import report_button
from bot.messages import Button, ButtonKind, Message, Recipe, Text
from bot.tables.plugin import SecretMessage
from bot.text.localizer import Localizer, lines, paragraphs, rows

COMMAND = "daily"
PICTURE_PAINTER, GALLERY_PAINTER = "daily:picture", "daily:gallery"
LEADERS_SHOWN = 10


class DailySheet(Struct, frozen=True, array_like=True):
    """A recipe's spec: each drawing's id and caption. Names are looked up when it is painted."""

    chat: str
    captions: dict[str, str]


def name_of(voice: Localizer, daily: Daily, mark: str) -> str:
    person = daily.people.get(mark)
    return person.name if person else voice.plain("table-somebody")


def posted(voice: Localizer, chat: str, daily: Daily, drawing: DailyDrawing) -> Message:
    guess = voice.button(
        voice.plain("daily-button-guess"), COMMAND, f"guess #{drawing.id}", primary=True
    )
    buttons = [guess, _draw_button(voice), report_button(voice, f"{COMMAND}.{drawing.id}")]
    text = lines(_heading(voice, daily, drawing), voice("daily-guess-privately"))
    return Message(text, rows(buttons), _picture(voice, chat, drawing))


def to_guess(
    voice: Localizer, chat: str, daily: Daily, drawing: DailyDrawing, mark: str, news: Text = ()
) -> Message:
    left = TRIES - drawing.tries.get(mark, 0)
    more = daily.next_for(mark, drawing.number) is not drawing
    skip = voice.button(voice.plain("daily-button-next"), COMMAND, "next")
    text = lines(_heading(voice, daily, drawing), voice("daily-type-guess", count=left))
    buttons = rows([skip if more else None])
    return Message(paragraphs(news, text), buttons, _picture(voice, chat, drawing))


def all_done(voice: Localizer, daily: Daily, mark: str, news: Text = ()) -> Message:
    streak = daily.streaks.get(mark, 0)
    text = lines(
        voice("daily-nothing-to-guess"),
        voice("daily-your-streak", count=streak) if streak else None,
    )
    has_drawn = any(each.drawer == mark for each in daily.of_day(daily.today))
    return Message(paragraphs(news, text), rows([None if has_drawn else _draw_button(voice)]))


def overview(voice: Localizer, chat: str, daily: Daily, zone: str) -> Message:
    drawings = daily.open_drawings
    text = paragraphs(
        lines(voice("daily-overview", count=len(drawings), zone=zone), voice("daily-how")),
        _streaks(voice, daily),
    )
    guess = voice.button(voice.plain("daily-button-guess"), COMMAND, "guess", primary=True)
    sheet = DailySheet(chat, {each.id: f"{each.number}. ?" for each in drawings[-GALLERY_PAGE:]})
    return Message(
        text,
        rows([guess if drawings else None, _draw_button(voice)]),
        recipe(GALLERY_PAINTER, sheet, voice.plain("daily-sheet-alt")) if drawings else None,
    )


def phrase(voice: Localizer, draft: DealtPhrase, title: str, canvas: str) -> SecretMessage:
    text = paragraphs(
        voice(
            "kalambury-phrase",
            phrase=phrase_text(draft.phrase.text),
            category=category_name(voice, draft.phrase),
        ),
        voice("daily-draw-canvas" if canvas else "daily-draw-photo"),
        f"📍 {title}" if title else None,
    )
    left = PASSES - draft.passes
    draw = Button(voice.plain("kalambury-button-draw"), canvas, ButtonKind.APP)
    another = voice.button(
        voice.plain("kalambury-button-pass", count=left), COMMAND, f"pass #{draft.id}"
    )
    message = Message(text, rows([draw if canvas else None, another if left else None]))
    return SecretMessage(message, (), closed_dm(voice))


def closed_dm(voice: Localizer) -> Message:
    button = Button(voice.plain("table-button-open-dm"), COMMAND, ButtonKind.OPEN_DM)
    return Message(voice("daily-dm-closed"), rows([button]))


def gallery(voice: Localizer, chat: str, daily: Daily, page: Sequence[DailyDrawing]) -> Message:
    answers = (
        voice(
            "daily-answer",
            number=each.number,
            name=name_of(voice, daily, each.drawer),
            phrase=phrase_text(each.phrase.text[:50]),
            count=len(each.solvers),
        )
        for each in page
    )
    sheet = DailySheet(chat, {each.id: each.phrase.text for each in page})
    return Message(
        lines(voice("daily-answers", day=page[0].day.isoformat()), *answers),
        recipe=recipe(GALLERY_PAINTER, sheet, voice.plain("kalambury-gallery")),
    )


def summary(voice: Localizer, daily: Daily, closed: Sequence[DailyDrawing]) -> Message:
    solved = Counter(solver for each in closed for solver in each.solvers)
    text = paragraphs(
        lines(
            voice("daily-guessers", names=_leaders(voice, daily, solved))
            if solved
            else voice("daily-no-guessers"),
            _streaks(voice, daily),
        ),
        voice("daily-new-day") if daily.on else None,
    )
    return Message(text, rows([_draw_button(voice) if daily.on else None]))


def _streaks(voice: Localizer, daily: Daily) -> Text | None:
    names = _leaders(voice, daily, Counter(daily.streaks))
    return voice("daily-streaks", names=names) if names else None


def _leaders(voice: Localizer, daily: Daily, counts: Counter[str]) -> str:
    ranked = sorted((-count, name_of(voice, daily, mark)) for mark, count in counts.items())
    shown = [f"{name} {-count}" for count, name in ranked[:LEADERS_SHOWN]]
    return ", ".join(shown + ["…"] * (len(ranked) > LEADERS_SHOWN))


def _heading(voice: Localizer, daily: Daily, drawing: DailyDrawing) -> Text:
    words = voice("kalambury-hint-words", count=len(drawing.phrase.text.split()))
    name = name_of(voice, daily, drawing.drawer)
    return voice("daily-drawing", number=drawing.number, name=name, words=words)


def _picture(voice: Localizer, chat: str, drawing: DailyDrawing) -> Recipe:
    return recipe(PICTURE_PAINTER, (chat, drawing.id), voice.plain("kalambury-drawing-alt"))


def _draw_button(voice: Localizer) -> Button:
    return voice.button(voice.plain("daily-button-draw"), COMMAND, "draw")
