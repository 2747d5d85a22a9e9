"""simplemma's dictionary of word forms, searchable by a spelling that lacks accents."""

from bisect import bisect_left

from simplemma.strategies.dictionaries.frontcode import _iter_records
from simplemma.strategies.dictionaries.stream_dictionary_factory import StreamMap

from games.text import strip_accents


class Dictionary(StreamMap):
    """Maps a form to its lemma, in simplemma's low-memory layout.

    simplemma offers no search by prefix, so `_has_prefix` reads its block index. Without that,
    a Slovak word of ten letters would need a thousand look-ups, one for each way to accent it.
    """

    def __init__(self, language: str, accented_letters: str) -> None:
        super().__init__(language)
        self._accented: dict[str, str] = {}
        for letter in accented_letters + accented_letters.upper():
            bare = strip_accents(letter)
            self._accented[bare] = self._accented.get(bare, "") + letter

    def spellings(self, typed: str) -> list[str]:
        """The forms that `typed` is, or becomes with more accents."""
        starts = [""]
        for letter in typed:
            choices = letter + self._accented.get(letter, "")
            starts = [start + choice for start in starts for choice in choices]
            if len(choices) > 1:
                starts = [start for start in starts if self._has_prefix(start)]
        return [form for form in starts if form in self]

    def _has_prefix(self, text: str) -> bool:
        prefix = text.encode()
        block = bisect_left(self._firsts, prefix)
        if block < len(self._firsts) and self._firsts[block].startswith(prefix):
            return True
        records = _iter_records(self._data, *self._blocks[max(block - 1, 0)])
        return next((form for _, form, _ in records if form >= prefix), b"").startswith(prefix)
