"""Runs every benchmark in its quick form, or those named: `make bench ARGS="load start"`.

Each runs in a process of its own. For the full form and its options, run it directly:
`python -m benchmarks.load --help`.
"""

import argparse
import subprocess
import sys
import time

QUICK_FORMS = {
    "board": [],
    "replies": [],
    "load": ["--seconds", "30"],
    "stored": [],
    "start": ["--rounds", "9"],
    "memory": ["--games", "1000"],
    "judge": [],
    "decks": [],
    "pairing": [],
    "canvas": [],
    "crowd": [],
    "pages": ["--moves", "3"],
    "search": [],
    "opponents": ["--deals", "3"],
    "crashes": ["--kills", "10"],
}


def run(name: str) -> bool:
    arguments = ["-m", f"benchmarks.{name}", *QUICK_FORMS[name]]
    print(f"\n$ python {' '.join(arguments)}", flush=True)
    start = time.monotonic()
    status = subprocess.run([sys.executable, *arguments], check=False).returncode
    print(f"({time.monotonic() - start:.0f} s)", flush=True)
    return status == 0


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(QUICK_FORMS))
    names = parser.parse_args().names or list(QUICK_FORMS)
    if unknown := [name for name in names if name not in QUICK_FORMS]:
        parser.error(f"there is no {unknown[0]}; the benchmarks are {', '.join(QUICK_FORMS)}")
    if failed := [name for name in names if not run(name)]:
        sys.exit(f"\nFailed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
