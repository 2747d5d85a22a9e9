"""Rebuilds the Slovak lexicon: python -m tools.lexicon DIR_WITH_DIC_AND_AFF"""

import argparse
from collections import Counter
from pathlib import Path

from games.kriskros.lexicon import FILE_SUFFIX, Fault, Lexicon
from tools.lexicon.classify import classify, expand
from tools.lexicon.hunspell import Affixes, read_entries

_SHIPPED = Path(__file__).parents[2] / "games" / "kriskros" / "data" / f"sk{FILE_SUFFIX}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds sk_SK.dic and sk_SK.aff")
    parser.add_argument("--output", type=Path, default=_SHIPPED, help="default: the shipped file")
    options = parser.parse_args(arguments)
    try:
        entries = read_entries(options.folder / "sk_SK.dic")
        affixes = Affixes(options.folder / "sk_SK.aff")
    except (OSError, UnicodeDecodeError) as error:
        parser.error(f"cannot read the dictionary: {error}")
    faults = classify(entries, expand(entries, affixes))
    Lexicon.from_faults(faults).save(options.output)
    for fault, count in Counter(faults.values()).most_common():
        if fault != Fault.UNKNOWN:
            print(f"{count:>9,} {fault or 'recommended'}")
    print(f"{options.output.stat().st_size:>9,} bytes in {options.output}")


if __name__ == "__main__":
    main()
