"""The puzzle's messages. Only `verdict` and `solution` name a move."""

from collections.abc import Collection, Sequence
from datetime import date

from msgspec.structs import replace

from bot.delivery.painters import recipe
from bot.kriskros import views
from bot.kriskros.study.daily import Puzzle
from bot.kriskros.study.ranking import TRIES, PuzzleEntry, PuzzleResult
from bot.messages import Button, Message, Recipe, Text
from bot.tables import cards
from bot.tables.plugin import rank
from bot.text.localizer import Localizer, lines, paragraphs, rows
from games.kriskros.languages import LANGUAGES
from games.kriskros.scoring import Appraisal

ANSWER, MINE, TOP, YESTERDAY = "answer", "mine", "top", "yesterday"  # options of /puzzle
PAGE = "page"
PLACES = 10
PLACES_ON_THE_CARD = 3  # a picture's caption is short


def card(
    voice: Localizer,
    puzzle: Puzzle,
    yesterday: Puzzle | None,
    entries: Collection[PuzzleEntry],
    *,
    private: bool,
) -> Message:
    task = voice(
        "computer-puzzle" if puzzle.proven else "computer-puzzle-found",
        date=puzzle.day.isoformat(),
        language=_language_name(voice, puzzle.dictionary),
        tiles=" ".join(puzzle.rack),
        count=puzzle.solution.points,
    )
    parts = len(puzzle.solution.move)
    text = paragraphs(
        lines(task, voice("computer-puzzle-parts", count=parts) if parts > 1 else None),
        voice("computer-puzzle-how" if private else "computer-puzzle-how-in-group", tries=TRIES),
        _day_ranking(voice, entries, puzzle.day, PLACES_ON_THE_CARD),
        _solution_text(voice, yesterday) if yesterday else None,
    )

    def button(key: str, option: str) -> Button:
        typed = f"{puzzle.dictionary} {option}"
        return voice.button(voice.plain(key), "puzzle", typed, primary=option == ANSWER)

    buttons = [
        None if private else button("computer-button-answer", ANSWER),
        button("computer-button-ranking", TOP),
        button("computer-button-yesterday", YESTERDAY),
        button("table-button-open", PAGE) if voice.has_page else None,
    ]
    others = [
        voice.button(f"🧩 {_language_name(voice, code)}", "puzzle", code)
        for code in LANGUAGES
        if code != puzzle.dictionary
    ]
    return Message(
        text,
        rows(buttons, 2 if len(list(filter(None, buttons))) > 3 else 3) + rows(others),
        _picture(voice, puzzle, None),
    )


def _language_name(voice: Localizer, code: str) -> str:
    return voice.plain(f"settings-kriskros-dictionary-is-{code}")


def solution(voice: Localizer, puzzle: Puzzle) -> Message:
    return Message(_solution_text(voice, puzzle), recipe=_picture(voice, puzzle, puzzle.solution))


def verdict(
    voice: Localizer, play: Appraisal, result: PuzzleResult, puzzle: Puzzle | None = None
) -> Text:
    beats = puzzle and play.points > puzzle.solution.points
    may_improve = puzzle and not puzzle.proven and result.solved and result.tries < TRIES
    return lines(
        voice("computer-puzzle-read", move=views.move_text(play), count=play.points),
        voice("computer-puzzle-beaten") if beats else None,
        progress(voice, result),
        voice("computer-puzzle-tries", count=TRIES - result.tries) if may_improve else None,
    )


def progress(voice: Localizer, result: PuzzleResult) -> Text:
    if result.solved:
        return voice("computer-puzzle-solved")
    left = TRIES - result.tries
    return lines(
        voice("computer-puzzle-so-far", count=result.points) if result.points else None,
        voice("computer-puzzle-tries", count=left) if left else voice("computer-puzzle-spent"),
    )


def record(voice: Localizer, entry: PuzzleEntry, code: str) -> Text:
    language = _language_name(voice, code)
    return voice(
        "computer-puzzle-record", language=language, solved=entry.solved, marks=entry.marks
    )


def rankings(voice: Localizer, entries: Collection[PuzzleEntry], day: date) -> Text:
    best = sorted((each for each in entries if each.marks), key=lambda each: -each.marks)[:PLACES]
    places = [
        voice(
            "computer-puzzle-place-ever",
            place=medal,
            name=entry.name,
            marks=str(entry.marks),
            solved=entry.solved,
        )
        for entry, medal in zip(best, _medals([each.marks for each in best]), strict=True)
    ]
    return paragraphs(
        _day_ranking(voice, entries, day, PLACES) or voice("computer-puzzle-nobody"),
        lines(voice("computer-puzzle-ever"), *places) if places else None,
    )


def _day_ranking(voice: Localizer, entries: Collection[PuzzleEntry], day: date, count: int) -> Text:
    answered = [each for each in entries if each.latest.day == day and each.latest.points]
    answered.sort(key=lambda each: (-each.latest.points, each.latest.tries, each.latest.at))
    places = [
        voice(
            "computer-puzzle-place-today",
            place=_medal(place),
            name=entry.name,
            count=entry.latest.points,
            tries=f"{entry.latest.tries}/{TRIES}{' ✅' * entry.latest.solved}",
        )
        for place, entry in enumerate(answered[:count], start=1)
    ]
    return lines(voice("computer-puzzle-today"), *places) if places else ()


def _medals(marks: Sequence[int]) -> list[str]:
    return [_medal(standing.place) for standing in rank([((), each) for each in marks])]


def _medal(place: int) -> str:
    return cards.MEDALS.get(place, f"{place}.")


def _solution_text(voice: Localizer, puzzle: Puzzle) -> Text:
    best = puzzle.solution
    key = "computer-puzzle-yesterday" if puzzle.proven else "computer-puzzle-yesterday-found"
    return voice(key, move=views.move_text(best), count=best.points)


def _picture(voice: Localizer, puzzle: Puzzle, shown: Appraisal | None) -> Recipe:
    laid = dict(shown.tiles) if shown else {}
    tiles = puzzle.board.with_tiles(laid)
    equipment, caption = puzzle.referee.equipment, puzzle.day.isoformat()
    spec = views.board_picture(voice, equipment, tiles, tuple(laid), (), caption)
    return recipe(views.PAINTER, replace(spec, rack=puzzle.rack), views.board_words(voice, tiles))
