"""simplemma's dictionary of word forms, searchable by a spelling that lacks accents."""

from bisect import bisect_left
from functools import lru_cache
from itertools import islice, pairwise

from simplemma.strategies.dictionaries.frontcode import _iter_records
from simplemma.strategies.dictionaries.stream_dictionary_factory import _BLOCK_SIZE, StreamMap

from games.text import strip_accents

_CACHED_BLOCKS = 1024
_OPENING = 4  # bytes; most branches of a search end within them


class Dictionary(StreamMap):
    """Maps a form to its lemma, in simplemma's low-memory layout.

    simplemma offers no search by prefix, so `_next_form` reads its block index. Without that,
    a Slovak word of ten letters would need a thousand look-ups, one for each way to accent it.
    """

    def __init__(self, language: str, accented_letters: str) -> None:
        super().__init__(language)
        self._accented: dict[str, str] = {}
        for letter in accented_letters + accented_letters.upper():
            bare = strip_accents(letter)
            self._accented[bare] = self._accented.get(bare, "") + letter
        self._forms_in = lru_cache(_CACHED_BLOCKS)(self._read_block)
        self._openings = self._find_openings() if accented_letters else set()

    def spellings(self, typed: str) -> list[str]:
        """The forms that `typed` is, or becomes with more accents."""
        starts = [""]
        for letter in typed:
            choices = letter + self._accented.get(letter, "")
            starts = [start + choice for start in starts for choice in choices]
            if len(choices) > 1:
                starts = [start for start in starts if self._begins_a_form(start)]
        return [form for form in starts if self._next_form(form) == form]

    def _find_openings(self) -> set[bytes]:
        """How the forms begin. A block need not be read if the next one begins the same way."""
        firsts = [first[:_OPENING] for first in self._firsts]
        openings = set(firsts)
        for block, (first, following) in enumerate(pairwise([*firsts, b""])):
            if first != following:
                openings.update(form[:_OPENING] for form in self._read_block(block))
        return {opening[:end] for opening in openings for end in range(1, _OPENING + 1)}

    def _begins_a_form(self, text: str) -> bool:
        key = text.encode()
        if key[:_OPENING] not in self._openings:
            return False
        return len(key) <= _OPENING or self._next_form(text).startswith(text)

    def _next_form(self, text: str) -> str:
        """The first form that does not sort before `text`; empty if there is none."""
        key = text.encode()
        forms = self._forms_in(max(bisect_left(self._firsts, key) - 1, 0))
        place = bisect_left(forms, key)
        return forms[place].decode() if place < len(forms) else ""

    def _read_block(self, block: int) -> list[bytes]:
        """The forms of a block, and the first of the next."""
        records = _iter_records(self._data, *self._blocks[block])
        return [form for _, form, _ in islice(records, _BLOCK_SIZE + 1)]
