"""Real games, tournaments and nights against the real process, which is killed again and again.

`python -m benchmarks.crashes` prints what it counted, or fails at the first broken guarantee and
leaves the database and the log in the folder that it names.
"""

import argparse
import asyncio
import shutil
import tempfile
from pathlib import Path

from tests.support.autoplay_crashes import play_through_crashes

POLISH_SHARE = 0.1  # that judge is the slowest to load


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=4)
    parser.add_argument("--tournaments", type=int, default=2)
    parser.add_argument("--nights", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="gamenight-crashes-"))
    print(f"Playing in {folder}", flush=True)
    counts = asyncio.run(
        play_through_crashes(
            folder,
            options.kills,
            tables=options.tables,
            tournaments=options.tournaments,
            nights=options.nights,
            seed=options.seed,
            polish_share=POLISH_SHARE,
        )
    )
    shutil.rmtree(folder)
    for name, count in sorted(counts.items()):
        print(f"{count:8} {name}")
    print("Nothing was lost, applied or opened twice, or left unsent.")


if __name__ == "__main__":
    main()
