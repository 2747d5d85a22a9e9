"""Lines that hold many phrases, as skribbl.io takes them: "kite, ladder, snowman"."""

from games.kalambury.decks.limits import MAX_PHRASE_LENGTH, MAX_ROWS
from games.kalambury.decks.names import is_topic
from games.kalambury.decks.results import DeckRefused, RefusalCode
from games.separators import split_rows

_MOST_COMMAS = 3 * MAX_ROWS
_FEWEST_ITEMS = 3  # a proverb has two halves
_FEWEST_IN_A_LONG_LINE = 5
_WORDS_OF_AN_ITEM = 4  # at most, on average


def find_enumerations(lines: dict[int, str]) -> dict[int, tuple[str, list[str]]]:
    """For each such line, the topic that it begins with, if any, and its phrases."""
    if sum(max(map(line.count, ",;|")) for line in lines.values()) > _MOST_COMMAS:
        raise DeckRefused(RefusalCode.TOO_MANY_ROWS, MAX_ROWS)
    split = {index: _items(line) for index, line in lines.items()}
    runs = {index: items for index, items in split.items() if _is_run(items, len(lines))}
    in_runs = sum(map(len, runs.values()))
    are_all_runs = in_runs > _FEWEST_ITEMS * (len(lines) - len(runs))
    all_have_topics = len(runs) > 1 and all(": " in items[0] for items in runs.values())
    found = {}
    for index, items in split.items():
        if len(items) < 2:
            continue
        topic, _, first = items[0].partition(":")
        is_run = are_all_runs or (index in runs and _is_long(lines[index], items))
        if first and ((is_run and all_have_topics) or is_topic(topic)):
            found[index] = topic.strip(), [first, *items[1:]]
        elif is_run:
            found[index] = "", items
    return found


def _items(line: str) -> list[str]:
    separator = max(",;|", key=line.count)
    if separator not in line:
        return [line]
    items: list[str] = []
    for _, cells in split_rows(line, separator):
        for cell in filter(str.strip, cells):
            if items and "(" in items[-1] and ")" not in items[-1] and _closes(cell):
                items[-1] += separator + cell
            else:
                items.append(cell)
    return items or [line]


def _closes(cell: str) -> bool:
    """Whether it ends a note in brackets that holds a comma."""
    return ")" in cell and "(" not in cell


def _is_run(items: list[str], lines: int) -> bool:
    words = sum(len(item.split()) for item in items)
    if lines == 1 and words == len(items) == 2:
        return True
    is_short = words <= _WORDS_OF_AN_ITEM * len(items)
    return len(items) >= (_FEWEST_ITEMS if is_short else 2 * _FEWEST_IN_A_LONG_LINE)


def _is_long(line: str, items: list[str]) -> bool:
    return len(line) > MAX_PHRASE_LENGTH and len(items) >= _FEWEST_IN_A_LONG_LINE
