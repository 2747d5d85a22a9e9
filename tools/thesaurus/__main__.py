"""python -m tools.thesaurus [--share /usr/share] [--forms] LANGUAGE...

Needs wordfreq and simplemma, and Debian's mythes-pl, mythes-sk and wordnet-base.
"""

import gzip
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, permutations
from pathlib import Path

from games.kalambury.deck import LANGUAGES
from games.kalambury.judge.grammar import read_groups
from games.kalambury.judge.synonyms import RowKind
from games.kalambury.judge.table import DATA
from tools.thesaurus import forms, mythes
from tools.thesaurus.modifiers import Modifiers
from tools.thesaurus.wordnet import WordNet

_MYTHES = {"pl": "th_pl_PL_v2.dat", "sk": "th_sk_SK_v2.dat"}
_SYNONYMS = (RowKind.NOUNS, RowKind.VERBS, RowKind.LOOSE)


def thesaurus_rows(language: str, pairs: Iterable[tuple[RowKind, str, str]]) -> dict[str, str]:
    lines = (Path(__file__).parent / f"{language}-apart.txt").read_text("utf-8").splitlines()
    groups = (group for line in lines if not line.startswith("#") for group in line.split(";"))
    apart = {pair for group in groups for pair in permutations(group.strip().split("|"), 2)}
    rows = defaultdict(set)
    for entry, word, value in pairs:
        if entry not in _SYNONYMS or (word != value and (word, value) not in apart):
            rows[entry + word].add(value)
    return {key: "|".join(sorted(values)) for key, values in rows.items()}


def write(name: str, rows: dict[str, str]) -> None:
    lines = sorted(f"{key}\t{value}\n" for key, value in rows.items())
    packed = gzip.compress("".join(["\n", *lines]).encode(), mtime=0)
    Path(str(DATA / name)).write_bytes(packed)
    print(f"{name}: {len(rows):,} rows, {len(packed):,} bytes")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+", choices=LANGUAGES)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    parser.add_argument("--forms", action="store_true", help="build the word forms too")
    options = parser.parse_args()
    for language in options.languages:
        if language in _MYTHES:
            pairs = mythes.pairs(
                language, mythes.read(options.share / "mythes" / _MYTHES[language])
            )
        else:
            wordnet = WordNet(options.share / "wordnet")
            pairs = chain(wordnet.pairs(), Modifiers(wordnet).pairs())
        write(f"{language}-thesaurus.gz", thesaurus_rows(language, pairs))
        if options.forms:
            groups = read_groups(f"{language}-synonyms.txt")
            listed = [entry.removeprefix("~") for group in groups for entry in group]
            write(f"{language}-forms.gz", forms.rows(language, listed))


if __name__ == "__main__":
    main()
