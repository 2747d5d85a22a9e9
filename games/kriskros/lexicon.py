"""Which words may be laid, and why the others may not."""

import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from enum import StrEnum
from functools import cache, cached_property
from importlib import resources
from os import PathLike
from pathlib import Path
from typing import Self

from games.kriskros.wordgraph import WordGraph
from games.kriskros.wordgraph_builder import build_graph
from games.text import fold

MIN_LENGTH = 2
MAX_LENGTH = 15
SLOVAK_ALPHABET = "aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž"
FILE_SUFFIX = ".graph"


class Forms(StrEnum):
    RECOMMENDED = "recommended"
    ALL = "all"


class Fault(StrEnum):
    INFLECTED = "inflected"  # a real form, playable only with Forms.ALL
    NAME = "name"
    ABBREVIATION = "abbreviation"  # also symbols, acronyms, formulas and Roman numerals
    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    LETTERS = "letters"  # has characters outside the alphabet
    UNKNOWN = "unknown"
    BANNED = "banned"  # by the players, whatever the dictionary says
    VULGAR = "vulgar"  # a real word, refused only where the house rules forbid such words


# The marks under the first root, which holds all that can be played under some rules.
_RECOMMENDED, _INFLECTED = 1, 2
_WORD_MARKS: dict[Fault | None, int] = {None: _RECOMMENDED, Fault.INFLECTED: _INFLECTED}
# The second root only explains refusals, so a move search never enters it.
_BANNED_MARKS: dict[Fault | None, int] = {Fault.NAME: 1, Fault.ABBREVIATION: 2}
_BANNED_FAULTS = {mark: fault for fault, mark in _BANNED_MARKS.items()}
_VULGAR = 3  # under the second root too, though the word is also under the first
# The third root holds the share of the first that a computer may use. Without it, that is all.


def playable_marks(forms: Forms) -> int:
    """The bits of a cell's mark of which a word playable under `forms` has one."""
    return _RECOMMENDED | _INFLECTED if forms == Forms.ALL else _RECOMMENDED


class Lexicon:
    """A word list. A move search walks `graph` from `root`, testing with `playable_marks`."""

    def __init__(self, graph: WordGraph) -> None:
        if len(graph.roots) not in (2, 3):
            raise ValueError(f"a lexicon has 2 or 3 word lists, not {len(graph.roots)}")
        self.graph = graph
        self.root, self._banned_root = graph.roots[:2]
        self._letters = frozenset(graph.alphabet)
        self._accented: defaultdict[str, set[str]] = defaultdict(set)
        for letter in graph.alphabet:
            self._accented[fold(letter)].add(letter)

    @classmethod
    def from_words(cls, words: Iterable[str]) -> Self:
        """All of them recommended; entries that are not 2-15 letters are left out."""
        normalised = (_normalise(word.strip()) for word in words)
        return cls.from_faults(
            {w: None for w in normalised if w.isalpha() and MIN_LENGTH <= len(w) <= MAX_LENGTH}
        )

    @classmethod
    def from_faults(
        cls,
        faults: Mapping[str, Fault | None],
        *,
        attested: Container[str] | None = None,
        vulgar: Container[str] = (),
        letters: str = SLOVAK_ALPHABET,
    ) -> Self:
        """From lower-case words, each with its fault under the recommended forms.

        The alphabet is `letters` and any other letter of the words. Without `attested`, every word
        is. A two-letter word always is: it scores wherever it happens to form, and a computer has
        to count that.
        """
        playable, refused = (
            {word: marks[fault] for word, fault in faults.items() if fault in marks}
            for marks in (_WORD_MARKS, _BANNED_MARKS)
        )
        refused.update({word: _VULGAR for word in playable if word in vulgar})
        for_computers = {
            word: mark
            for word, mark in playable.items()
            if word not in refused
            and (attested is None or word in attested or len(word) == MIN_LENGTH)
        }
        return cls(build_graph(playable, refused, for_computers, letters=letters))

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Raises OSError when the file cannot be read, ValueError when it is no lexicon."""
        try:
            return cls(WordGraph.from_bytes(Path(path).read_bytes()))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from error

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_bytes(self.graph.to_bytes())

    @cached_property
    def attested(self) -> "Lexicon":
        """The words that a computer may lay or hint: those seen in use, and none that is vulgar."""
        if self.graph.roots[2:] in ((), (self.root,)):
            return self
        return Lexicon(self.graph.with_roots(self.graph.roots[2], self._banned_root))

    def is_vulgar(self, word: str) -> bool:
        return self.graph.mark(self._banned_root, _normalise(word)) == _VULGAR

    def fault(
        self, word: str, forms: Forms = Forms.RECOMMENDED, *, allow_vulgar: bool = True
    ) -> Fault | None:
        """Why the word may not be laid; None when it may. Accents count, letter case does not."""
        word = _normalise(word)
        if not self._letters.issuperset(word):
            return Fault.LETTERS
        if len(word) < MIN_LENGTH:
            return Fault.TOO_SHORT
        if len(word) > MAX_LENGTH:
            return Fault.TOO_LONG
        if not allow_vulgar and self.is_vulgar(word):
            return Fault.VULGAR
        if mark := self.graph.mark(self.root, word):
            return None if mark & playable_marks(forms) else Fault.INFLECTED
        return _BANNED_FAULTS.get(self.graph.mark(self._banned_root, word), Fault.UNKNOWN)

    def spellings(self, word: str, forms: Forms = Forms.RECOMMENDED) -> list[str]:
        """The playable words, in lower case, that equal this one once accents are ignored."""
        pattern = [self._accented.get(fold(letter), ()) for letter in _normalise(word)]
        playable = playable_marks(forms)
        return [found for found, mark in self.graph.matches(self.root, pattern) if mark & playable]


@cache
def builtin(name: str = "sk") -> Lexicon:
    """A lexicon that ships with the game. Raises ValueError for an unknown name."""
    shipped = {
        file.name.removesuffix(FILE_SUFFIX): file
        for file in resources.files("games.kriskros").joinpath("data").iterdir()
        if file.name.endswith(FILE_SUFFIX)
    }
    if name not in shipped:
        raise ValueError(f"no built-in lexicon {name!r}; there is: {', '.join(sorted(shipped))}")
    return Lexicon(WordGraph.from_bytes(shipped[name].read_bytes()))


def _normalise(word: str) -> str:
    return unicodedata.normalize("NFC", word.lower())
