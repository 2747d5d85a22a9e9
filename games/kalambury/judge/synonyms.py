"""Words of one meaning: our own lists, and the table built from a public thesaurus."""

from collections.abc import Iterable, Iterator, Set
from enum import StrEnum

from games.kalambury.judge.grammar import read_groups
from games.kalambury.judge.table import SortedFile

_GUESS_ONLY = "~"


class RowKind(StrEnum):
    """What a row of `LANGUAGE-thesaurus.gz` holds; its key is this letter and a lemma."""

    NOUNS = "n"  # and adjectives
    VERBS = "v"
    LOOSE = "l"  # verbs and adjectives that mean the same only if other words confirm it
    CLASSES = "c"  # English only: see `WordClasses`
    FAMILY = "f"  # English only: a number that things of one sort share
    SORT = "s"  # English only: the word of a compound of which it is a sort
    OTHER_THING = "x"  # English only: the words of a compound of which it is no sort
    DESCRIBES = "d"  # English only: the only nouns, and numbered kinds, that a noun may describe
    KINDS = "k"  # English only: the numbers of the kinds that a noun is of


class Synonyms:
    def __init__(self, language: str) -> None:
        self._table = SortedFile(f"{language}-thesaurus.gz")
        self._groups: dict[str, list[list[str]]] = {}  # by the first word of each entry
        for group in read_groups(f"{language}-synonyms.txt"):
            for opening in {entry.partition(" ")[0] for entry in group}:
                self._groups.setdefault(opening, []).append(group)

    def listed(self, lemmas: Iterable[str]) -> set[str]:
        """What our own lists have for any of the words."""
        return {
            entry.removeprefix(_GUESS_ONLY)
            for lemma in lemmas
            for group in self._groups.get(lemma, ())
            if lemma in group
            for entry in group
            if entry != lemma
        }

    def expressions(self, opening: str) -> Iterator[tuple[str, list[str]]]:
        """Each entry that begins with the word, and its replacements unless both are words."""
        for group in self._groups.get(opening, ()):
            for old in group:
                if old.partition(" ")[0] == opening:
                    yield (
                        old,
                        [
                            new.removeprefix(_GUESS_ONLY)
                            for new in group
                            if new != old and " " in old + new
                        ],
                    )

    def look_up(self, entries: Iterable[RowKind], lemmas: Set[str]) -> set[str]:
        rows = (self._table.get(entry + lemma) for entry in entries for lemma in lemmas)
        return {found for row in rows if row for found in row.split("|")}
