"""Word forms and their lemmas, searchable by a spelling that lacks accents."""

from functools import lru_cache

from games.kalambury.judge.table import SortedFile
from games.text import strip_accents

_BYTES = "iso8859_2"  # has every Polish and Slovak letter, and bytes translate far faster than text
_CACHED_PARADIGMS = 1024
_CACHED_SPELLINGS = 4096

_Paradigm = tuple[int, int, str, str, bytes]


class Dictionary:
    """Reads `LANGUAGE-forms.gz`, which `tools.thesaurus.forms` writes and describes."""

    def __init__(self, language: str, accented_letters: str) -> None:
        self._table = SortedFile(f"{language}-forms.gz")
        letters = accented_letters + accented_letters.upper()
        self._bare = str.maketrans(letters, strip_accents(letters))
        self._bare_bytes = bytes.maketrans(letters.encode(_BYTES), strip_accents(letters).encode())
        self._paradigm = lru_cache(_CACHED_PARADIGMS)(self._read_paradigm)
        self._stems = lru_cache(_CACHED_SPELLINGS)(self._read_stems)
        self.spellings = lru_cache(_CACHED_SPELLINGS)(self._spellings)

    def __contains__(self, form: str) -> bool:
        return form in self.spellings(form)

    def lemma(self, form: str) -> str:
        """Empty if there is no such form."""
        return self.spellings(form).get(form, "")

    def paradigm(self, form: str) -> set[str]:
        """The forms that share a stem and a lemma with this one, without their accents."""
        bare = form.translate(self._bare)
        return {
            bare[:cut] + ending
            for cut in range(1, len(form) + 1)
            for stem, (*_, endings, _bare_endings) in self._stems(bare[:cut])
            if stem == form[:cut] and f",{form[cut:]}," in endings
            for ending in endings[1:-1].translate(self._bare).split(",")
        }

    def _spellings(self, typed: str) -> dict[str, str]:
        """The forms that `typed` is, or becomes with more accents, and the lemma of each."""
        bare = typed.translate(self._bare)
        encoded = bare.encode(_BYTES, "replace")
        if b"?" in encoded:
            return {}
        found = {}
        for cut in range(1, len(bare) + 1):
            sought = b"," + encoded[cut:] + b","
            for stem, (start, end, new_end, endings, bare_endings) in self._stems(bare[:cut]):
                place = bare_endings.find(sought)
                while place >= 0:
                    form = stem + endings[place + 1 : place + len(sought) - 1]
                    found[form] = stem[start : len(stem) - end].lower() + new_end
                    place = bare_endings.find(sought, place + 1)
        accents = [place for place, letter in enumerate(typed) if letter != bare[place]]
        return {
            form: found[form]
            for form in sorted(found)
            if all(form[place] == typed[place] for place in accents)
        }

    def _read_stems(self, bare: str) -> list[tuple[str, _Paradigm]]:
        entries = (entry.partition(":") for entry in self._table.get(bare).split())
        return [(stem or bare, self._paradigm(number)) for number, _, stem in entries]

    def _read_paradigm(self, number: str) -> _Paradigm:
        start, end, new_end, endings = self._table.get(f"#{number}").split(";")
        bare = endings.encode(_BYTES, "replace").translate(self._bare_bytes)
        return int(start), int(end), new_end, endings, bare
