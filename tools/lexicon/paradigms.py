"""The forms of whole words: those that the dictionaries list, and new ones by analogy."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import StrEnum
from os.path import commonprefix
from typing import NamedTuple

from tools.lexicon import tagged
from tools.lexicon.hunspell import Affixes, Entry
from tools.lexicon.morphology import Reading


class Kind(StrEnum):
    ANIMATE = "animate"
    INANIMATE = "inanimate"
    FEMININE = "feminine"
    NEUTER = "neuter"
    VERB = "verb"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"


class Lexeme(NamedTuple):
    lemma: str
    kind: Kind


Paradigm = dict[str, bool]  # whether each form is recommended
_Endings = tuple[str, tuple[tuple[str, bool], ...]]  # the lemma's, and each form's

_GENDERS = {"m": Kind.ANIMATE, "i": Kind.INANIMATE, "f": Kind.FEMININE, "n": Kind.NEUTER}
_FLAGS = {
    Kind.ANIMATE: "cCH",
    Kind.INANIMATE: "BJOLb",
    Kind.FEMININE: "zUDK",
    Kind.NEUTER: "MVSA",
    Kind.VERB: "XEWTR",
}
_LONGEST_ANALOGY = 7
# By the lemma's ending: the nominatives, then the other cases.
_ADJECTIVE_ENDINGS = {
    "ý": ("ý á é í", "ého ému om ým ej ú ou ých ými"),
    "y": ("y a e i", "eho emu om ym ej u ou ych ymi"),
    "í": ("í ia ie", "ieho iemu om ím ej iu ou ích ími"),
    "i": ("i a e", "eho emu om im ej u ou ich imi"),
}
_POSSESSIVE_ENDINGS = (" a o e", "ho mu om ým ej u ou ých ými i")
_ADJECTIVE = re.compile("(.{2,})([ýyíi])|(.{2,}(?:ov|in))")


def decline(adjective: str) -> Paradigm:
    """Empty unless the word ends as an adjective's lemma does."""
    if not (parts := _ADJECTIVE.fullmatch(adjective)):
        return {}
    stem = parts[1] or parts[3]
    nominatives, others = _ADJECTIVE_ENDINGS.get(parts[2], _POSSESSIVE_ENDINGS)
    hard = stem[:-1] + stem[-1].translate(str.maketrans("ďťňľ", "dtnl"))
    soft = stem[:-1] + stem[-1].translate(str.maketrans("dtnl", "ďťňľ"))
    return {
        # A soft consonant is spelt with its hook only before a, o and u: teľací, labutí, labuťou.
        (soft if parts[2] in ("í", "i") and ending[:1] in "aou" else hard) + ending: recommended
        for endings, recommended in ((others, False), (nominatives, True))
        for ending in endings.split(" ")
    }


class Paradigms:
    """Nouns and verbs, the latter without their negated forms. LanguageTool's take precedence."""

    def __init__(self, entries: Iterable[Entry], affixes: Affixes, readings: Iterable[Reading]):
        self.listed: dict[Lexeme, Paradigm] = {}
        for reading in readings:
            if (kind := _kind_of(reading)) and not reading.tag.endswith("-"):
                forms = self.listed.setdefault(Lexeme(reading.lemma, kind), {})
                forms[reading.word] = forms.get(reading.word, False) or reading.is_recommended
        self._analogies = _analogies(self.listed)
        for entry in entries:
            if "number" in entry.tags or entry.word.endswith(("jeden", "tisíc")):
                continue
            for kind, flags in _FLAGS.items():
                lexeme = Lexeme(entry.word, kind)
                if entry.word.islower() and set(flags) & set(entry.flags):
                    self.listed[lexeme] = self.listed.get(lexeme) or _expanded(entry, affixes)

    def of(self, lexeme: Lexeme) -> Paradigm:
        """An unlisted noun or verb inflects as most of those with the longest same ending do."""
        lemma, kind = lexeme
        if kind in (Kind.ADJECTIVE, Kind.ADVERB):
            return decline(lemma) if kind is Kind.ADJECTIVE else {lemma: True}
        if lexeme in self.listed:
            return self.listed[lexeme]
        for length in range(_LONGEST_ANALOGY, 0, -1):
            if analogy := self._analogies.get(Lexeme(lemma[-length:], kind)):
                stem = lemma.removesuffix(analogy[0])
                return {stem + ending: recommended for ending, recommended in analogy[1]}
        return {}


def _kind_of(reading: Reading) -> Kind | None:
    if not reading.word.islower() or reading.lemma.endswith(("jeden", "tisíc")):
        return None
    if reading.tag.startswith("SS"):
        return _GENDERS[reading.tag[2]]
    return Kind.VERB if reading.tag[0] == "V" else None


def _expanded(entry: Entry, affixes: Affixes) -> Paradigm:
    forms: Paradigm = {}
    for form in affixes.forms(entry._replace(flags=entry.flags.replace("N", ""))):
        forms[form.word] = forms.get(form.word, False) or tagged.is_recommended(entry, form)
    return forms


def _analogies(listed: dict[Lexeme, Paradigm]) -> dict[Lexeme, _Endings]:
    """The commonest endings of the lemmas that end alike, by that common end."""
    votes: defaultdict[Lexeme, Counter[_Endings]] = defaultdict(Counter)
    for (lemma, kind), forms in sorted(listed.items()):
        stem = len(commonprefix([lemma, *forms]))  # noqa: RUF071 (words, not paths)
        endings = lemma[stem:], tuple(sorted((form[stem:], each) for form, each in forms.items()))
        for length in range(max(len(lemma) - stem, 1), min(len(lemma), _LONGEST_ANALOGY) + 1):
            votes[Lexeme(lemma[-length:], kind)][endings] += 1
    return {end: counts.most_common(1)[0][0] for end, counts in votes.items()}
