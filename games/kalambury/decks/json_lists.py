"""Reading JSON: every array in it is a sheet, named by its key."""

import json
from collections.abc import Iterator
from itertools import count, zip_longest
from typing import Any

from games.kalambury.decks.cells import Sheet, SheetRow, clean, make_row
from games.kalambury.decks.limits import MAX_COLUMNS, MAX_JSON_DEPTH, MAX_ROWS
from games.kalambury.decks.names import Fit, is_side_column, is_topic, phrase_fit
from games.kalambury.decks.results import DeckRefused, RefusalCode

# With its category given, though empty, a string is never taken for a heading.
_STRINGS_HEADER = make_row(0, ["phrase", "category"])
_NAME_KEYS = ("category", "name", "title", "theme", "topic", "difficulty")


def read_json(text: str) -> list[Sheet]:
    """Rows are numbered by their place in their array, and a header by 0."""
    try:
        content = json.loads(text, parse_int=str, parse_float=str, strict=False)
    except (ValueError, RecursionError) as error:
        raise DeckRefused(RefusalCode.BROKEN_JSON, getattr(error, "lineno", 1)) from None
    sheets, rows = [], 0
    for sheet in _sheets(content, "", 1):
        sheets.append(sheet)
        if (rows := rows + max(1, len(sheet.rows) - 1)) > MAX_ROWS:
            raise DeckRefused(RefusalCode.TOO_MANY_ROWS, MAX_ROWS)
    return sheets


def _sheets(value: Any, name: str, depth: int, *, hidden: bool = False) -> Iterator[Sheet]:
    if depth > MAX_JSON_DEPTH:
        raise DeckRefused(RefusalCode.UNSUPPORTED)
    if len(value) > MAX_ROWS:
        raise DeckRefused(RefusalCode.TOO_MANY_ROWS, MAX_ROWS)
    if rows := _rows(value, is_whole=depth == 1):
        yield Sheet(rows, name=clean(name), hidden=hidden, is_headed=rows[0].number == 0)
        return
    parts = dict(enumerate(value)) if isinstance(value, list) else value
    name = next((parts[key] for key in _NAME_KEYS if isinstance(parts.get(key), str)), name)
    has_phrases = _has_phrases(value)
    for key, part in parts.items():
        if isinstance(part, list | dict):
            is_beside = (has_phrases and not _names_phrases(key)) or is_side_column(str(key))
            keeps_name = _names_phrases(key) or (is_topic(name) and not is_topic(str(key)))
            own = name if isinstance(key, int) or (name and keeps_name and not is_beside) else key
            yield from _sheets(part, own, depth + 1, hidden=hidden or is_beside)


def _rows(value: Any, *, is_whole: bool) -> list[SheetRow]:
    """Empty if the value only groups others."""
    if isinstance(value, dict):
        if all(map(_is_record, value.values())):  # the keys may be the phrases
            return _table([{"name": key, **record} for key, record in value.items()])
        if len(value) > 1 and all(len(k) == 2 and isinstance(v, list) for k, v in value.items()):
            translations = zip_longest(*value.values())
            return _table([dict(zip(value, each, strict=True)) for each in translations])
        if is_whole and isinstance(line := value.get("words"), str):
            return [_row(1, [line])]
        is_flat = is_whole and not any(isinstance(each, list | dict) for each in value.values())
        return list(map(_row, count(1), value.items())) if is_flat else []
    if not any(isinstance(each, list | dict) for each in value):
        return [_STRINGS_HEADER, *(_row(n, [each]) for n, each in enumerate(value, 1))]
    if all(isinstance(each, list) and len(each) <= MAX_COLUMNS for each in value):
        return list(map(_row, count(1), value))
    records: list[Any] = [
        each if isinstance(each, dict | list) else {"word": each} for each in value
    ]
    return _table(records) if all(map(_is_record, records)) else []


def _is_record(value: Any) -> bool:
    """Whether it stands for one phrase, and not for a group of them."""
    if not isinstance(value, dict) or _has_phrases(value):
        return False
    if any(isinstance(each, list) and is_topic(key) for key, each in value.items()):
        return False
    return any(not isinstance(each, list | dict) for each in value.values())


def _has_phrases(value: Any) -> bool:
    """Whether it has a list under a key such as "words", and no one phrase of its own."""
    if not isinstance(value, dict):
        return False
    named = [each for key, each in value.items() if _names_phrases(key)]
    return any(isinstance(each, list | dict) for each in named) and str not in map(type, named)


def _names_phrases(key: str | int) -> bool:
    return phrase_fit(str(key)) >= Fit.HINTED or key in ("items", "list", "cards", "entries")


def _table(records: list[dict[str, Any]]) -> list[SheetRow]:
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) > MAX_COLUMNS:
        raise DeckRefused(RefusalCode.TOO_MANY_COLUMNS, MAX_COLUMNS)
    rows = [_row(n, map(record.get, keys)) for n, record in enumerate(records, 1)]
    header = [make_row(0, keys)] if len(keys) > 1 else [_STRINGS_HEADER]
    return header + [row for row in rows if row.filled] if records else []


def _row(number: int, values: Any) -> SheetRow:
    return make_row(number, list(map(_text, values)))


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "|".join(each for each in value if isinstance(each, str))
    return "" if value is None or isinstance(value, dict) else str(value)
