"""Rebuilds the Slovak lexicon: python -m tools.lexicon DIR_WITH_DIC_AND_AFF --more DIR"""

import argparse
import sqlite3
from collections import Counter
from pathlib import Path

from games.kriskros.lexicon import FILE_SUFFIX, Fault, Forms, Lexicon, playable_marks
from tools.lexicon.attestation import attested_among
from tools.lexicon.classify import LAYABLE, classify, expand, read_list
from tools.lexicon.hunspell import Affixes, read_entries
from tools.lexicon.morphology import read_readings
from tools.lexicon.paradigms import Paradigms
from tools.lexicon.supplement import Supplement
from tools.lexicon.usage import read_usage
from tools.lexicon.vulgar import vulgar_among

_SHIPPED = Path(__file__).parents[2] / "games" / "kriskros" / "data" / f"sk{FILE_SUFFIX}"
_MORPHOLOGY = "slovak.dict"
_USAGE = ("translatemaster_hyphenation_working.sqlite", "th_sk_SK_v2.dat", "slk.wordlist")


def build(folder: Path, more: Path | None) -> Lexicon:
    """Without the further sources, it has the Hunspell dictionary's words, all as attested."""
    entries = read_entries(folder / "sk_SK.dic")
    affixes = Affixes(folder / "sk_SK.aff")
    found = expand(entries, affixes)
    faults = classify(entries, found)
    attested = None
    if more:
        usage = read_usage(*(more / name for name in _USAGE))
        readings = list(read_readings(more / _MORPHOLOGY))
        supplement = Supplement(faults, found, usage)
        supplement.add_readings(readings)
        growth = supplement.grow(readings, Paradigms(entries, affixes, readings))
        supplement.add_names(readings)
        tagged = {*found.recommended, *found.inflected, *growth.regular, *read_list("recommended")}
        tagged.update(reading.word for reading in readings if reading.is_word)
        attested = attested_among(tagged, usage)
    faults = {word: fault for word, fault in faults.items() if LAYABLE.fullmatch(word)}
    return Lexicon.from_faults(faults, attested=attested, vulgar=vulgar_among(faults))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds sk_SK.dic and sk_SK.aff")
    parser.add_argument("--more", type=Path, help=f"holds {', '.join((_MORPHOLOGY, *_USAGE))}")
    parser.add_argument("--output", type=Path, default=_SHIPPED, help="default: the shipped file")
    options = parser.parse_args(arguments)
    try:
        lexicon = build(options.folder, options.more)
    except (OSError, ValueError, sqlite3.Error) as error:
        parser.error(f"cannot read the dictionary: {error}")
    lexicon.save(options.output)
    for name, each in (("", lexicon), (", attested", lexicon.attested)):
        marks = Counter(mark for _, mark in each.graph.words(each.root))
        for mark, count in sorted(marks.items()):
            kind = "recommended" if mark & playable_marks(Forms.RECOMMENDED) else Fault.INFLECTED
            print(f"{count:>9,} {kind}{name}")
    print(f"{options.output.stat().st_size:>9,} bytes in {options.output}")


if __name__ == "__main__":
    main()
