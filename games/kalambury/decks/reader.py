"""Reading a player's own deck."""

from games.files import UNDECODABLE
from games.kalambury.deck import Phrase
from games.kalambury.decks.cells import clean
from games.kalambury.decks.entries import WrittenPhrase, fault_of, to_phrase
from games.kalambury.decks.formats import read_sheets
from games.kalambury.decks.layout import find_entries
from games.kalambury.decks.limits import MAX_ROWS
from games.kalambury.decks.results import DeckRefused, ProblemCode, ProblemLog, Reading, RefusalCode

_FORGIVEN_BESIDE_A_DECK = (RefusalCode.WHICH_COLUMN, RefusalCode.MISSING_COLUMNS)


def read_deck(data: bytes, filename: str = "", column: int | None = None) -> Reading:
    """Reads CSV, TSV, XLSX, JSON or a plain list. Raises `DeckRefused`.

    `column` answers a `ColumnInDoubt`: the phrases' column counted from 1, or `ALL_COLUMNS`.
    """
    sheets = [sheet for sheet in read_sheets(data, filename) if sheet.rows]
    reports = [ProblemLog(sheet.name if len(sheets) > 1 else "") for sheet in sheets]
    found: list[tuple[list[WrittenPhrase], bool]] = []
    refusals = []
    total = 0
    for sheet, report in zip(sheets, reports, strict=True):
        try:
            found.append(([], False) if sheet.hidden else find_entries(sheet, report, column))
        except DeckRefused as refusal:
            if refusal.code not in _FORGIVEN_BESIDE_A_DECK:
                raise
            found.append(([], False))
            refusals.append(refusal)
        if (total := total + len(found[-1][0])) > MAX_ROWS:
            raise DeckRefused(RefusalCode.TOO_MANY_ROWS, MAX_ROWS)
    has_deck = any(is_deck for _, is_deck in found)
    if refusals and not has_deck:
        raise refusals[0]
    phrases: dict[str, Phrase] = {}
    problems = []
    for sheet, report, (entries, is_deck) in zip(sheets, reports, found, strict=True):
        if sheet.hidden or (has_deck and not is_deck):  # notes beside the deck
            report = ProblemLog(sheet.name)
            report.add(sheet.rows[0].number, ProblemCode.IGNORED, sheet.name, skipped=True)
        else:
            _collect(entries, phrases, report)
        problems += report.by_row()
    if not phrases:
        raise DeckRefused(RefusalCode.EMPTY, problems=tuple(problems))
    return Reading(tuple(phrases.values()), tuple(problems))


def read_pasted(text: str, column: int | None = None) -> Reading:
    """Reads a message as if it were a file. Raises `DeckRefused`."""
    return read_deck(text.encode("utf-8-sig", errors="replace"), column=column)


def _collect(entries: list[WrittenPhrase], phrases: dict[str, Phrase], report: ProblemLog) -> None:
    """Adds the usable entries to `phrases`, keyed so that duplicates meet."""
    has_categories = any(entry.category for entry in entries)
    for entry in entries:
        text = clean(entry.phrase)
        key = text.casefold()
        if fault := fault_of(text):
            report.add(entry.row, fault, text.removeprefix(UNDECODABLE))
        elif key in phrases:
            report.add(entry.row, ProblemCode.DUPLICATE, text)
        else:
            phrases[key] = to_phrase(entry, report)
            if has_categories and not entry.category:
                report.add(entry.row, ProblemCode.NO_CATEGORY, text)
