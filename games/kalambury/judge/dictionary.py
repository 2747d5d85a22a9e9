"""simplemma's dictionary of word forms, searchable by a spelling that lacks accents."""

from bisect import bisect_left
from functools import lru_cache
from pathlib import Path

from simplemma.strategies.dictionaries.dictionary_factory import _read_decompressed
from simplemma.strategies.dictionaries.frontcode import _read_header
from simplemma.strategies.dictionaries.stream_dictionary_factory import StreamMap

from games.kalambury.judge.index import OPENING, forms_in, index_of
from games.text import strip_accents

_CACHED_BLOCKS = 1024


class Dictionary(StreamMap):
    """Maps a form to its lemma, in simplemma's low-memory layout.

    simplemma offers no search by prefix, so `_next_form` reads the block index. Without that,
    a Slovak word of ten letters would need a thousand look-ups, one for each way to accent it.
    """

    def __init__(self, language: str, accented_letters: str, cache: Path | None = None) -> None:
        # In place of `StreamMap.__init__`, which would make the index anew each time.
        self._data = _read_decompressed(language)
        self._rev, self._count, self._pos = _read_header(self._data)
        index = index_of(self._data, cache / f"forms-{language}.index" if cache else None)
        self._blocks, self._openings = index.blocks, index.openings
        self._firsts = [form for _, form, _ in index.blocks]
        self._accented: dict[str, str] = {}
        for letter in accented_letters + accented_letters.upper():
            bare = strip_accents(letter)
            self._accented[bare] = self._accented.get(bare, "") + letter
        self._forms_in = lru_cache(_CACHED_BLOCKS)(self._read_block)

    def spellings(self, typed: str) -> list[str]:
        """The forms that `typed` is, or becomes with more accents."""
        starts = [""]
        for letter in typed:
            choices = letter + self._accented.get(letter, "")
            starts = [start + choice for start in starts for choice in choices]
            if len(choices) > 1:
                starts = [start for start in starts if self._begins_a_form(start)]
        return [form for form in starts if self._next_form(form) == form]

    def _begins_a_form(self, text: str) -> bool:
        key = text.encode()
        if key[:OPENING] not in self._openings:
            return False
        return len(key) <= OPENING or self._next_form(text).startswith(text)

    def _next_form(self, text: str) -> str:
        """The first form that does not sort before `text`; empty if there is none."""
        key = text.encode()
        forms = self._forms_in(max(bisect_left(self._firsts, key) - 1, 0))
        place = bisect_left(forms, key)
        return forms[place].decode() if place < len(forms) else ""

    def _read_block(self, block: int) -> list[bytes]:
        return forms_in(self._data, self._blocks[block])
