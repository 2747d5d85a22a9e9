"""Reading a full deck beside one a tenth its size: `python -m benchmarks.decks`.

Where time and memory grow in step with the deck, both ratios are near 10.
"""

import csv
import io
import json
import time
import tracemalloc
from collections.abc import Callable

from openpyxl import Workbook

from games.kalambury.deck import Phrase
from games.kalambury.decks import MAX_ROWS, builtin, export_csv, read_deck


def workbook(phrases: list[Phrase]) -> bytes:
    book, data = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in csv.reader(export_csv(phrases, ",").decode("utf-8-sig").splitlines()):
        sheet.append(row)
    book.save(data)
    return data.getvalue()


SHAPES: dict[str, Callable[[list[Phrase]], bytes]] = {
    "A phrase a line": lambda phrases: "\n".join(each.text for each in phrases).encode(),
    "One line": lambda phrases: ", ".join(each.text for each in phrases).encode(),
    "JSON": lambda phrases: json.dumps([each.text for each in phrases]).encode(),
    "CSV, six columns": export_csv,
    "XLSX, six columns": workbook,
}


def deck_of(size: int) -> list[Phrase]:
    models = [each for each in builtin("pl").phrases if "," not in each.text]
    return [
        Phrase(f"{each.text} {number}", each.category, each.aliases, difficulty=each.difficulty)
        for number in range(size)
        for each in [models[number % len(models)]]
    ]


def measure(write: Callable[[list[Phrase]], bytes], size: int) -> tuple[float, float]:
    """CPU seconds, and MiB at the peak."""
    data = write(deck_of(size))
    tracemalloc.start()
    assert len(read_deck(data).phrases) == size
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    start = time.process_time()
    read_deck(data)
    return time.process_time() - start, peak / 2**20


def main() -> None:
    print(f"| {MAX_ROWS:,} phrases | Time | Against a tenth | Memory | Against a tenth |")
    for name, write in SHAPES.items():
        read_deck(write(deck_of(10)))  # the imports
        (tenth, tenth_peak), (whole, peak) = (measure(write, MAX_ROWS // n) for n in (10, 1))
        print(
            f"| {name} | {whole:.1f} s | {whole / tenth:.1f}× "
            f"| {peak:.0f} MiB | {peak / tenth_peak:.1f}× |",
            flush=True,
        )


if __name__ == "__main__":
    main()
