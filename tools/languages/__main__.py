"""Rebuilds a language's word graph and everyday words: python -m tools.languages pl|en

Needs `pip install wordfreq`, and `pip install morfeusz2` on Linux for Polish or Debian's `scowl`
for English.
"""

import argparse
from collections import Counter
from pathlib import Path

from games.kriskros.lexicon import FILE_SUFFIX, Fault, Lexicon
from tools.languages import english, polish, sgjp
from tools.languages.wordlists import Words, pattern

DATA = Path(__file__).parents[2] / "games" / "kriskros" / "data"


def save(language: str, words: Words, letters: str, folder: Path) -> None:
    lexicon = Lexicon.from_faults(
        words.faults, attested=words.attested, vulgar=words.vulgar, letters=letters
    )
    graph = folder / f"{language}{FILE_SUFFIX}"
    lexicon.save(graph)
    unfit = pattern(language, "unfit")
    everyday = [
        word
        for word in sorted(words.everyday)
        if not lexicon.attested.fault(word) and not unfit.fullmatch(word)
    ]
    (folder / f"everyday-{language}.txt").write_bytes("\n".join([*everyday, ""]).encode())
    playable = [word for word, fault in words.faults.items() if fault in (None, Fault.INFLECTED)]
    counts = Counter(fault or "recommended" for fault in words.faults.values())
    counts["attested"] = len(words.attested.intersection(playable) - words.vulgar)
    counts["vulgar"] = len(words.vulgar.intersection(playable))
    counts["everyday"] = len(everyday)
    counts[f"bytes in {graph}"] = graph.stat().st_size
    for name, count in counts.items():
        print(f"{count:>9,} {name}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    parser.add_argument("language", choices=["pl", "en"])
    parser.add_argument("--scowl", type=Path, default=english.SCOWL, help="the lists' folder")
    parser.add_argument("--output", type=Path, default=DATA, help="default: the shipped folder")
    options = parser.parse_args()
    try:
        if options.language == "pl":
            save("pl", polish.classify(sgjp.readings()), polish.LETTERS, options.output)
        else:
            save("en", english.classify(options.scowl), english.LETTERS, options.output)
    except (OSError, ImportError) as error:
        parser.error(f"{error}. See --help for what a build needs.")


if __name__ == "__main__":
    main()
