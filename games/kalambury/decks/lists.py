"""Plain lists: a phrase a line, with any headings, bullets and numbering."""

import re
from collections.abc import Iterator

from games.kalambury.decks.cells import Row, clean
from games.kalambury.decks.entries import Entry
from games.kalambury.decks.names import is_drawable_name, label_named
from games.kalambury.decks.results import ProblemCode, Report

_BULLET = re.compile(r"(?:[•◦▪▫■□●○‣⁃·☐✓✔➤►→\uf0b7\uf0a7] ?|[-–—*+>] |[-–—](?=[^\W\d]))(\[.\] )?")
_NUMBER = re.compile(r"\(?(\d{1,4})(?:[.):]| [-–—] )(?!\d) ?")
_COMMENT = re.compile(r"(#|//)(?!\d|\S*[!?]$|N/)")
_MARKED_HEADING = re.compile(r"[#\[=*_]|--|.*:$")
_CATEGORY_FIRST = re.compile(r"(?P<category>.+?)(?:: ?| [-–—] )(?P<phrase>.+)")
_CATEGORY_LAST = re.compile(r"(?P<phrase>.+) (?:[-–—] |[(\[])(?P<category>[^(\[]+)")


def read_list(rows: list[Row], entries: list[Entry], report: Report) -> Iterator[Entry]:
    """Gives each row's entry the category of the heading above it, and drops the headings."""
    headings = _find_headings(rows)
    numbers = _find_numbers(rows)
    heading = ""
    for index, (row, entry) in enumerate(zip(rows, entries, strict=True)):
        is_alone = len(row.filled) == 1
        if index in headings:
            heading = row.text
        elif is_alone and _is_remark(row.text, index, headings):
            report.add(row.number, ProblemCode.NO_PHRASE, row.text)
            if row.text.endswith(":") or heading.startswith("#"):
                heading = ""  # a heading that is no category ends the one before it
        else:
            if is_alone:
                entry.phrase = next(
                    raw for raw, cell in zip(row.raw, row.cells, strict=True) if cell
                )
                if _is_doubtful(rows, index):
                    report.add(row.number, ProblemCode.AMBIGUOUS, row.text)
            entry.phrase = _without_marker(entry.phrase, numbers.get(index, ""))
            entry.category = heading
            yield _with_inline_category(entry)


def _find_headings(rows: list[Row]) -> set[int]:
    named = {i for i, row in enumerate(rows) if len(row.filled) == 1 and label_named(row.text)}
    if marked := {i for i in named if _MARKED_HEADING.match(rows[i].text)}:
        return marked
    bare = {
        index
        for index in named - {len(rows) - 1}
        if not is_drawable_name(rows[index].text) and not _BULLET.match(rows[index].text)
    }
    # A single name in the middle of a list is a phrase that happens to be "animal".
    return bare if len(bare) > 1 or any(_starts_block(rows, index) for index in bare) else set()


def _find_numbers(rows: list[Row]) -> dict[int, str]:
    """The numbering that each row begins with. A lone "1. máj" is not numbering."""
    counted = {index: f"{index + 1} " for index in range(len(rows))}
    if len(rows) > 2 and all(rows[index].text.startswith(n) for index, n in counted.items()):
        return counted
    found = {i: match for i, row in enumerate(rows) if (match := _NUMBER.match(row.text))}
    is_numbered = len(found) > 1 and len(found) >= len(rows) / 2
    steps = {(index, int(match[1])) for index, match in found.items()}
    return {
        index: found[index][0]
        for index, number in steps
        if is_numbered or steps & {(index - 1, number - 1), (index + 1, number + 1)}
    }


def _is_remark(text: str, index: int, headings: set[int]) -> bool:
    is_title = index == 0 and 1 in headings
    return is_title or text.endswith(":") or bool(_COMMENT.match(text))


def _is_doubtful(rows: list[Row], index: int) -> bool:
    """Whether a line may be a heading, the list's title, or a whole list."""
    text = rows[index].text
    if len(rows) == 1:
        return ":" not in text and text.count(",") + text.count(";") > 1
    if index == 0 and len(rows) > 2 and _starts_block(rows, 1) and not _starts_block(rows, 2):
        return True
    return bool(label_named(text)) and not is_drawable_name(text)


def _starts_block(rows: list[Row], index: int) -> bool:
    return index == 0 or rows[index].number > rows[index - 1].number + 1


def _without_marker(text: str, number: str) -> str:
    text = "\n".join(map(clean, text.strip().split("\n")))
    if bullet := _BULLET.match(text):
        return text[bullet.end() :]
    return text.removeprefix(number.strip()).strip()


def _with_inline_category(entry: Entry) -> Entry:
    """Reads "zwierzę: kot", "kot - zwierzę" and "kot (zwierzę)"."""
    for form in (_CATEGORY_FIRST, _CATEGORY_LAST):
        if (parts := form.fullmatch(entry.phrase)) and label_named(parts["category"]):
            entry.category, entry.phrase = parts["category"], parts["phrase"]
            break
    return entry
