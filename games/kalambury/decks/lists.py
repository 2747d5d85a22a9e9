"""Plain lists: a phrase a line, with any headings, bullets and numbering."""

import re
from collections.abc import Iterator, Set
from itertools import pairwise

from games.kalambury.deck import Category
from games.kalambury.decks.cells import SheetRow, clean, share
from games.kalambury.decks.entries import WrittenPhrase, sort_under
from games.kalambury.decks.enumerations import find_enumerations
from games.kalambury.decks.limits import MAX_PHRASE_LENGTH
from games.kalambury.decks.names import is_drawable_name, is_plural, is_topic, label_named
from games.kalambury.decks.results import ProblemCode, ProblemLog

_BULLET = re.compile(r"(?:[•◦▪▫■□●○‣⁃·☐✓✔➤►→\uf0b7\uf0a7] ?|[-–—*+>] |[-–—](?=[^\W\d]))(\[.\] )?")
_NUMBER = re.compile(r"\(?(\d{1,4})(?:[.):]| [-–—] )(?!\d) ?")
_COMMENT = re.compile(r"(#|//)(?!\d|\S*[!?]$|N/)")
_MARKED_HEADING = re.compile(r"[#\[=_]|\*\S|--|.*:$")
_FRAMED = re.compile(r"\[.*\]$|(==|--|\*\*|__).*\1$")
_CATEGORY_FIRST = re.compile(r"(?P<category>.+?)(?:: ?| [-–—] )(?P<phrase>.+)")
_CATEGORY_LAST = re.compile(r"(?P<phrase>.+) (?:[-–—] |[(\[])(?P<category>[^(\[]+)")
_COUNTED = re.compile(r"(?<=\D)[:=] ?\d+$")
_DASHED = re.compile(r"\w [-–—] \w")
_IN_QUOTES = re.compile(r"""['„“]([^'"„“”]+)['“”]""")
_LONGEST_LINE = 2 * MAX_PHRASE_LENGTH


def read_list(
    rows: list[SheetRow], entries: list[WrittenPhrase], report: ProblemLog
) -> Iterator[WrittenPhrase]:
    """Gives each row's entry the category of the heading above it, and drops the headings."""
    headings = _find_headings(rows)
    numbers = _find_numbers(rows)
    lines = {
        index: next(raw for raw, cell in zip(row.raw, row.cells, strict=True) if cell)
        for index, row in enumerate(rows)
        if len(row.filled) == 1 and index not in headings
    }
    remarks = {index for index in lines if _is_remark(rows, index, headings)}
    written = {i: lines.get(i, entry.phrase) for i, entry in enumerate(entries)}
    enumerations = find_enumerations({i: written[i] for i in written.keys() - remarks - headings})
    remarks |= _find_titles(rows, enumerations.keys()) - headings
    has_counts = share(_COUNTED.search, [row.text for row in rows]) > 0.8
    if share(_DASHED.search, list(lines.values())) > 0.8 and len(lines) > 2:
        first = rows[min(lines)]  # a description may follow each phrase
        if not _inline_category(first.text) and not numbers:
            report.add(first.number, ProblemCode.AMBIGUOUS, first.text)
    # Where only a few lines end so, "bat (animal)" is a note for the drawer.
    has_inline = share(_inline_category, [row.text for row in rows]) > 0.5
    heading = ""
    for index, (row, entry) in enumerate(zip(rows, entries, strict=True)):
        topic, items = enumerations.get(index, ("", []))
        if index in headings:
            heading = row.text
        elif index in remarks:
            report.add(row.number, ProblemCode.NO_PHRASE, row.text)
            if row.text.endswith(":") or heading.startswith("#") or _FRAMED.match(row.text):
                heading = ""  # a heading that is no category ends the one before it
        elif items and not _is_saying(topic or heading, row.text):
            for item in items:
                yield sort_under(
                    WrittenPhrase(row.number, _without_marker(item, "")), topic or heading
                )
        else:
            is_doubtful = _is_doubtful(rows, index, headings) if index in lines else False
            if is_doubtful or (index not in lines and entry.phrase.count(",") > 1):
                report.add(row.number, ProblemCode.AMBIGUOUS, row.text)
            entry.phrase = _without_marker(written[index], numbers.get(index, ""))
            if has_counts:
                entry.phrase = _COUNTED.sub("", entry.phrase)
            is_note = entry.phrase.endswith((")", "]")) and not has_inline
            if not is_note and (parts := _inline_category(entry.phrase)):
                entry.category, entry.phrase = parts["category"], parts["phrase"]
            yield sort_under(entry, heading)


def _is_saying(heading: str, line: str) -> bool:
    """Or a title, which may hold a comma too."""
    label = label_named(heading)
    if not label or label.category != Category.SAYING or len(line) > MAX_PHRASE_LENGTH:
        return False
    return not label.title or line.count(",") < 2


def _find_headings(rows: list[SheetRow]) -> set[int]:
    named = {i for i, row in enumerate(rows) if len(row.filled) == 1 and is_topic(row.text)}
    if marked := {i for i in named if _MARKED_HEADING.match(rows[i].text)}:
        return marked
    # A bare name is a phrase that happens to be "animal", unless something sets it apart.
    bare = {i for i in named - {len(rows) - 1} if not _BULLET.match(rows[i].text)}
    apart = {i for i in bare if i and _starts_block(rows, i) and _is_in_blocks(rows)}
    styled = {i for i in bare if _differs(rows[i].text, rows[i + 1].text)}
    plural = {i for i in bare if is_plural(rows[i].text)}
    first = min(bare, default=len(rows))
    if first > 1 and first not in apart:
        return apart
    if apart:
        return apart | (bare & {0}) | (styled & plural)
    if first in styled and (first == 0 or len(styled) > 1):
        return styled
    has_label = first in plural and label_named(rows[first].text)
    return plural if has_label and (first == 0 or len(plural) > 1) else set()


def _differs(text: str, following: str) -> bool:
    """In its capitals, or by lacking a bullet."""
    if _BULLET.match(following) or _NUMBER.match(following) or following.count(",") > 1:
        return not _NUMBER.match(text)
    is_louder = text.isupper() and not following.isupper()
    return is_louder or (text[0].isupper() and following[0].islower())


def _is_in_blocks(rows: list[SheetRow]) -> bool:
    """Not so if an empty line follows every phrase."""
    return rows[-1].number - rows[0].number < 2 * (len(rows) - 1)


def _find_numbers(rows: list[SheetRow]) -> dict[int, str]:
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


def _is_remark(rows: list[SheetRow], index: int, headings: set[int]) -> bool:
    text = rows[index].text
    is_title = index == 0 and 1 in headings and not _inline_category(text)
    return is_title or text.endswith(":") or bool(_COMMENT.match(text) or _FRAMED.match(text))


def _find_titles(rows: list[SheetRow], enumerations: Set[int]) -> set[int]:
    """Lone lines above lines of many phrases, and the letters of a list in alphabetical order."""
    return {
        index
        for index, (row, following) in enumerate(pairwise(rows))
        if _starts_block(rows, index)
        and index not in enumerations
        and (
            (index + 1 in enumerations and len(row.filled) == 1)
            or (row.text == following.text[0].upper() and len(following.text) > 1)
        )
    }


def _is_doubtful(rows: list[SheetRow], index: int, headings: set[int]) -> bool:
    """Whether a line may be a heading, or the list's title."""
    text = rows[index].text
    if index == 0 and len(rows) > 2 and _starts_block(rows, 1) and not _starts_block(rows, 2):
        return True
    if headings and index and _starts_block(rows, index) and index - 1 not in headings:
        return _is_in_blocks(rows)
    return bool(label_named(text)) and not is_drawable_name(text) and (not index or is_plural(text))


def _starts_block(rows: list[SheetRow], index: int) -> bool:
    return index == 0 or rows[index].number > rows[index - 1].number + 1


def _without_marker(text: str, number: str) -> str:
    text = "\n".join(map(clean, text.strip().split("\n")))
    if quoted := _IN_QUOTES.fullmatch(text):
        return quoted[1]
    if bullet := _BULLET.match(text):
        return text[bullet.end() :]
    return text.removeprefix(number.strip()).strip()


def _inline_category(line: str) -> re.Match[str] | None:
    """In "zwierzę: kot", "kot - zwierzę" and "kot (zwierzę)"."""
    found = (form.fullmatch(line[:_LONGEST_LINE]) for form in (_CATEGORY_FIRST, _CATEGORY_LAST))
    return next((parts for parts in found if parts and label_named(parts["category"])), None)
