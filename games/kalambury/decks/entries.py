"""Turning the cells written for one phrase into a `Phrase`."""

import re
from collections.abc import Callable
from typing import TypeVar

from msgspec import Struct

from games.files import UNDECODABLE
from games.garbling import looks_garbled
from games.kalambury.deck import Category, Phrase
from games.kalambury.decks.cells import SheetRow, clean
from games.kalambury.decks.header import Columns
from games.kalambury.decks.limits import MAX_ALIASES, MAX_PHRASE_LENGTH
from games.kalambury.decks.names import (
    Column,
    difficulty_named,
    difficulty_of,
    flag_of,
    kinds_of,
    label_named,
    label_of,
)
from games.kalambury.decks.results import ProblemCode, ProblemLog

_T = TypeVar("_T")

_SPREADSHEET_ERROR = re.compile(r"#(N/[AD]!?|[A-ZÁ-Ž/0_]+[!?])")
_SUSPECT = re.compile(r'[|\t]|[,;]"?[^\W\d]')  # a separator that split nothing
_LONGEST_NON_SAYING = 3  # words


class WrittenPhrase(Struct):
    """A phrase as written. The phrase and its aliases are not yet cleaned."""

    row: int
    phrase: str
    category: str = ""
    aliases: str = ""
    difficulty: str = ""
    title: str = ""
    kinds: str = ""


def entry_at(row: SheetRow, columns: Columns) -> WrittenPhrase:
    fields = {
        column.value: (row.raw if column in (Column.PHRASE, Column.ALIASES) else row.cells)[index]
        for column, index in columns.items()
        if column != Column.GUESS and row.cell(index)
    }
    return WrittenPhrase(row.number, fields.pop(Column.PHRASE, ""), **fields)


def sort_under(entry: WrittenPhrase, heading: str) -> WrittenPhrase:
    """Gives it the category or the difficulty that its heading, column or sheet is named by."""
    if heading and not entry.category and label_named(heading):
        entry.category = heading
    elif heading and not entry.difficulty:
        entry.difficulty = difficulty_named(heading) or ""
    return entry


def fault_of(text: str) -> ProblemCode | None:
    """Why a cleaned text can be neither a phrase nor an alias."""
    if UNDECODABLE in text or _SPREADSHEET_ERROR.fullmatch(text):
        return ProblemCode.UNREADABLE
    if len(text) > MAX_PHRASE_LENGTH:
        return ProblemCode.TOO_LONG
    if not any(map(str.isalnum, text)):
        return ProblemCode.NO_PHRASE
    return None


def to_phrase(entry: WrittenPhrase, report: ProblemLog) -> Phrase:
    def parsed(cell: str, parse: Callable[[str], _T | None], code: ProblemCode) -> _T | None:
        value = parse(cell) if cell else None
        if cell and value is None:
            report.add(entry.row, code, cell)
        return value

    text = clean(entry.phrase)
    label = parsed(entry.category, label_of, ProblemCode.UNKNOWN_CATEGORY)
    category, is_title = label or (None, False)
    if looks_garbled(text):
        report.add(entry.row, ProblemCode.GARBLED, text)
    elif _is_suspect(entry.phrase.strip(), category):
        report.add(entry.row, ProblemCode.AMBIGUOUS, text)
    written = _split_aliases(entry.aliases, text, category)
    aliases = [alias for alias in written if not fault_of(alias)][:MAX_ALIASES]
    if unused := [alias for alias in written if alias not in aliases]:
        report.add(entry.row, ProblemCode.IGNORED, "|".join(unused))
    return Phrase(
        text=text,
        category=category,
        aliases=tuple(aliases),
        title=parsed(entry.title, flag_of, ProblemCode.IGNORED) or is_title,
        difficulty=parsed(entry.difficulty, difficulty_of, ProblemCode.IGNORED),
        kinds=parsed(entry.kinds, kinds_of, ProblemCode.IGNORED) or (),
    )


def _split_aliases(cell: str, phrase: str, category: Category | None) -> list[str]:
    """A bar always separates; without one, so does a comma, unless it may belong to a saying."""
    is_sentence = "," in phrase or len(phrase.split()) > _LONGEST_NON_SAYING
    may_be_saying = category == Category.SAYING or (category is None and is_sentence)
    separators = "|" if "|" in cell else ";" if may_be_saying else ";,"
    aliases = map(clean, re.split(f"[{separators}\n]", cell))
    return list(dict.fromkeys(filter(None, aliases)))


def _is_suspect(text: str, category: Category | None) -> bool:
    is_enumeration = category not in (None, Category.SAYING) and text.count(",") > 1
    return is_enumeration or "\n" in text or bool(_SUSPECT.search(text))
