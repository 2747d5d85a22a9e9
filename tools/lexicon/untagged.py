"""Classes an untagged entry by its ending and by which of its would-be relatives exist.

The dictionary lists irregular paradigms form by form, so the relatives are usually there:
"nesú" is a verb because "nesieš" is a word, and "koňa" a genitive because "kôň" is a noun.
"""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

_VOWELS = "aáäeéiíoóôuúyý"
_HARDEN = str.maketrans("ďťňľ", "dtnl")
_SOFTEN = str.maketrans("dtnl", "ďťňľ")
_LONG_TO_SHORT = {
    "á": "a", "ia": "aä", "é": "e", "ie": "e", "í": "i", "ô": "o", "ú": "u", "ý": "y",
    "ĺ": "l", "ŕ": "r",
}  # fmt: skip
_LAST_LONG_VOWEL = re.compile(f"(.*?)({'|'.join(_LONG_TO_SHORT)})([^{_VOWELS}]+)")
_FLEETING_VOWEL = re.compile(f"(.*?[^{_VOWELS}])(?:ie|e|o|ô|á)([^{_VOWELS}])")
_ALWAYS_OBLIQUE = re.compile("([éeíyovnjš]ho|[éeovnjš]mu|[ýíyiaá]ch|ým|[ýíya]mi|ou|ovi)$")
# A pronoun declines before its particle: tohto, akejsi, ktorúkoľvek.
_OBLIQUE_PRONOUN = re.compile("(ho|oh|mu|[ýíi]ch|[ýíio]m|mi|ej|ou|[krt]ú)(si|že|to|koľvek)$")
_OBLIQUE_UNLESS_HEADWORD = ("om", "am", "ám", "ím", "im", "ym", "och", "mi", "ov", "ej", "u", "ú")
_SOFT_ENDINGS = ("c", "č", "dz", "j", "š", "ž", "ď", "ť", "ň", "ľ", "i")


@dataclass(frozen=True)
class Guesser:
    words: Container[str]  # every lower-case form, tagged or not
    inflected: Container[str]  # forms that tags show to be oblique or past, and nothing else
    masculine: Container[str]  # tagged headwords
    feminine: Container[str]
    animate: Container[str]

    def is_recommended(self, word: str) -> bool:
        if self._is_present_or_imperative(word):
            return True
        if _ALWAYS_OBLIQUE.search(word):
            return self._declines(word)
        if particle := _OBLIQUE_PRONOUN.search(word):
            return not self._has(word[: particle.start(2)], "") and not word.endswith("koľvek")
        if self._is_past(word) or self._is_transgressive(word):
            return False
        if word.endswith(_OBLIQUE_UNLESS_HEADWORD):
            return self._declines(word)
        if self._is_adjective_or_adverb(word):
            return True
        if word in self.inflected:
            return self._declines(word)
        return not self._is_oblique_noun(word)

    def _has(self, stem: str, *endings: str) -> bool:
        return any(stem + ending in self.words for ending in endings)

    def _is_present_or_imperative(self, word: str) -> bool:
        if self._has(word, "me") and self._has(word, "te"):  # nesie, nes
            return True
        stem = word[:-1]
        if word.endswith("m"):
            return self._has(stem, "š") and self._has(stem, "te", "me")
        if word.endswith(("ú", "u")):
            return self._has(stem, "eš", "ieš") or word.endswith(("ajú", "ujú", "ejú"))
        if word.endswith("ia"):
            return self._has(word[:-2], "íš")
        return word.endswith(("me", "te")) and self._has(
            word[:-2], "me" if word[-2] == "t" else "te"
        )

    def _is_past(self, word: str) -> bool:
        if word.endswith(("la", "lo", "li")):
            stem = word[:-2]
        elif word.endswith("l"):
            stem = word[:-2] if word.endswith("ol") else word[:-1]
        else:
            return False
        if stem.endswith(tuple(_VOWELS)) and self._has(stem, "ť"):
            return not self._declines(word)
        return all(self._has(stem, ending) for ending in ("la", "lo", "li")) or (
            word.endswith(("ali", "ili")) and self._has(stem, "l") and self._has(stem, "la")
        )

    def _is_transgressive(self, word: str) -> bool:
        return word.endswith(("úc", "uc", "iac", "ac")) and self._has(word[:-1], "", "ci")

    def _is_adjective_or_adverb(self, word: str) -> bool:
        stem = word[:-1]
        if word.endswith(("úci", "úca", "úce", "iaci", "iaca", "iace")):
            return True
        if word.endswith(("e", "o", "á", "é", "í")) and self._has(stem, "ý", "ého", "eho"):
            return True
        return word.endswith(("a", "i")) and self._has(stem, "eho", "ho") and len(stem) > 3

    def _declines(self, word: str) -> bool:
        """Whether the word is a headword with cases of its own, like "zlom" or "otcov"."""
        if word.endswith("a"):
            return self._has(word[:-1], "ou") and not self._has(word[:-1], "om")
        return self._has(word, "om") and self._has(word, "u", "ovi") and not self._has(word, "o")

    def _is_oblique_noun(self, word: str) -> bool:
        stem, ending = word[:-1], word[-1]
        if ending == "a":
            return not self._has(stem, "ou") and self._is_masculine_or_neuter_genitive(word)
        if ending == "e":  # the locative of a hard stem; a soft stem's plural
            return not self._is_soft(stem) and self._has(stem, "y", "o", "u")
        if ending == "i":
            return self._is_locative(stem)
        if ending == "í":  # the genitive plural of a soft stem, or the locative of -ie
            return self._has(stem, "a", "e", "i", "ia", "ie") or self._has(_soft(stem), "a")
        return ending not in _VOWELS and self._is_genitive_plural(word)

    def _is_soft(self, stem: str) -> bool:
        """Whether the stem is soft, though spelt hard before e and i: medved-, netopier-."""
        return (
            stem.endswith(_SOFT_ENDINGS)
            or (stem != _soft(stem) and self._has(_soft(stem), "", "a", "om", "ou"))
            or (stem.endswith(("r", "l")) and self._has(stem, "i") and not self._has(stem, "y"))
        )

    def _is_masculine_or_neuter_genitive(self, word: str) -> bool:
        stem = word[:-1]
        if word.endswith("ia"):  # the plural of -ie and -ium; ľudia, učitelia, srdcia
            return False
        if word.endswith(("aťa", "äťa")):
            return self._has(word[:-2], "")
        if self._has(stem, "ovia") and not any(self._has(w, "") for w in _headwords(stem)):
            return False  # sudca
        if self._has(stem, "o", "um"):  # a neuter's plural is short only after a long syllable
            return not _ends_in_long_syllable(stem)
        if self._has(stem, "om") and self._has(stem, "u") and not self._has(stem, "y"):
            return True
        return any(
            headword in self.masculine or (headword in self.words and self._has(stem, "om", "ov"))
            for headword in _headwords(stem)
        )

    def _is_locative(self, stem: str) -> bool:
        """Whether stem + i is a singular case, not the plural of "kosť" or of a person."""
        headwords = [*_headwords(stem), *_headwords(_soft(stem))]
        if any(headword in self.animate for headword in headwords) or self._has(stem, "ovi"):
            return False
        if stem.endswith("ost"):
            return False
        return self._has(stem, "e", "y", "ia") or stem.endswith("i")

    def _is_genitive_plural(self, word: str) -> bool:
        """The bare stem of a feminine or neuter, its last syllable made long: kníh, okien."""
        if self._declines(word):
            return False
        return any(
            (stem != word and (stem + "a" in self.feminine or self._has(stem, "ami")))
            or self._has(stem, "ách", "ach", "iach", "ám")
            for stem in _stems(word)
        )


def _soft(stem: str) -> str:
    return stem[:-1] + stem[-1].translate(_SOFTEN)


def _ends_in_long_syllable(stem: str) -> bool:
    return bool(re.search(f"({'|'.join(_LONG_TO_SHORT)}|ó|iu)[^{_VOWELS}]+$", stem))


def _stems(word: str) -> Iterator[str]:
    """The word, and what it becomes before an ending: kníh, knih-; okien, okn-."""
    yield word
    if long := _LAST_LONG_VOWEL.fullmatch(word):
        start, vowel, end = long.groups()
        yield from (start + short + end for short in _LONG_TO_SHORT[vowel])
    if fleeting := _FLEETING_VOWEL.fullmatch(word):
        start, end = fleeting.groups()
        yield start + end
        yield _soft(start) + end


def _headwords(stem: str) -> Iterator[str]:
    """The masculine headwords that may have this stem: koň-, kôň; ps-, pes."""
    yield stem
    start, last = stem[:-1], stem[-1]
    if start.endswith("o"):
        yield start[:-1] + "ô" + last
    elif start and start[-1] not in _VOWELS:
        yield start[:-1] + start[-1].translate(_HARDEN) + "e" + last
        yield start + "o" + last
