"""Adds the words that both dictionaries lack: regular forms, and derivations that are in use."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from games.kriskros.lexicon import MAX_LENGTH, Fault
from games.text import fold
from tools.lexicon import derivation
from tools.lexicon.paradigms import Kind, Lexeme, Paradigm, Paradigms
from tools.lexicon.usage import Usage

_SHORTEST_LEMMA = 5  # shorter ones match by chance
_LONG_LEMMA = 9
_SHORTEST_BASE = 4
_GENITIVES = {"y": "eho", "í": "ieho", "i": "eho"}
_TRANSGRESSIVE = ("úc", "uc", "iac")


class _Candidate(NamedTuple):
    lexeme: Lexeme
    forms: Paradigm
    uses_needed: int


class Growth:
    """`added` holds the new forms of each word. A form that is known keeps its class.

    `regular` are the forms, new or not, that grammar vouches for as a tag would.
    `loose` are the known forms that the dictionary lists alone, with no tags or paradigm.
    """

    def __init__(
        self,
        faults: Mapping[str, Fault | None],
        loose: set[str],
        paradigms: Paradigms,
        usage: Usage,
    ) -> None:
        self.added: dict[Lexeme, Paradigm] = {}
        self.regular: set[str] = set()
        self._known = {word for word, fault in faults.items() if fault in (None, Fault.INFLECTED)}
        self._paradigms = paradigms
        self._lexemes = {each for each in paradigms.listed if each.lemma in self._known}
        self._edited = set(usage.edited - faults.keys())
        self._loose = loose
        # On the web, a word that differs from a known one only in accents is its misspelling.
        folded = set(map(fold, faults))
        self._web = {word for word in map(str.lower, usage.web) if fold(word) not in folded}
        self._adjectives = {
            word for word in self._known if faults[word] is None and self._is_adjective(word)
        }

    def add(self, lexeme: Lexeme, forms: Paradigm | None = None, *, regular: bool = True) -> None:
        forms = forms or self._paradigms.of(lexeme)
        if lexeme.kind is Kind.VERB:
            forms = forms | {f"ne{form}": recommended for form, recommended in forms.items()}
        new = {form for form in forms if len(form) <= MAX_LENGTH} - self._known
        if new:
            self.added[lexeme] = {form: forms[form] for form in new}
        if regular:
            self.regular.update(forms)
        self._lexemes.add(lexeme)
        if lexeme.kind is Kind.ADJECTIVE:
            self._adjectives.add(lexeme.lemma)

    def complete(self, imperfective: Iterable[str]) -> None:
        """What grammar gives every word of a kind, whether or not the word lists show it."""
        for verb in sorted(self._known.intersection(imperfective)):
            for participle in self._active_participles(Lexeme(verb, Kind.VERB)):
                self.add(participle)
                self.add(participle._replace(lemma=f"ne{participle.lemma}"))
            if verb.endswith("ať") and not verb.endswith("iať"):
                self.add(Lexeme(f"{verb[:-1]}nie", Kind.NEUTER))
        for lexeme in sorted(self._lexemes):
            if lexeme.kind is Kind.VERB:
                for stem in derivation.passive_stems(lexeme.lemma):
                    if derivation.adjective(f"{stem}ý").lemma in self._adjectives:
                        self.add(Lexeme(f"{stem}ie", Kind.NEUTER))
            elif lexeme.kind is Kind.ANIMATE:
                for form in self._paradigms.of(lexeme):
                    if form.endswith("ovi") and form[:-1] in self._known:
                        self.add(Lexeme(form[:-1], Kind.ADJECTIVE))  # the possessive
                if Lexeme(f"{lexeme.lemma}ka", Kind.FEMININE) in self._lexemes:
                    self.add(Lexeme(f"{lexeme.lemma}kin", Kind.ADJECTIVE))  # hers: učiteľkin
        for lemma in sorted(self._adjectives):
            self.add(Lexeme(lemma, Kind.ADJECTIVE))

    def derive(self) -> None:
        """Twice over, since a derived word is a base too: písať, odpísať, odpísaný."""
        bases = sorted(self._lexemes)
        for _ in range(2):
            before = set(self._lexemes)
            for lexeme, forms, needed in [*self._suffixed(bases), *self._prefixed(bases)]:
                if lexeme not in self._lexemes and self._uses(lexeme, forms) >= needed:
                    self.add(lexeme, forms, regular=derivation.is_deverbal(lexeme))
            bases = sorted(self._lexemes - before)

    def _is_adjective(self, word: str) -> bool:
        """Whether the word is an adjective's lemma, which its genitive shows."""
        if word.endswith(("ý", "júci")):
            return True
        if word.endswith("i") and not word.endswith(("ci", "či", "ši", "ži", "zi")):
            return False
        return word[-1] in _GENITIVES and word[:-1] + _GENITIVES[word[-1]] in self._known

    def _uses(self, lexeme: Lexeme, forms: Paradigm) -> int:
        """Only forms that no other word explains count; those in edited text count double."""
        if len(lexeme.lemma) < _SHORTEST_LEMMA:
            return 0
        uses = 2 * len(self._edited.intersection(forms)) + len(self._web.intersection(forms))
        if lexeme.kind is Kind.ADJECTIVE and derivation.is_deverbal(lexeme):
            # The endings in -a, -e, -o, -i and -í could be a noun's.
            uses += sum(form in self._loose and form[-1] in "ýáéú" for form in forms)
        return uses

    def _active_participles(self, verb: Lexeme) -> list[Lexeme]:
        forms = self._paradigms.of(verb)
        return [
            Lexeme(f"{form}i", Kind.ADJECTIVE) for form in forms if form.endswith(_TRANSGRESSIVE)
        ]

    def _suffixed(self, bases: Iterable[Lexeme]) -> Iterator[_Candidate]:
        for base in bases:
            participles = self._active_participles(base) if base.kind is Kind.VERB else []
            for lexeme in (*derivation.suffixed(base), *participles):
                if self._uses(lexeme, forms := self._paradigms.of(lexeme)):
                    yield _Candidate(lexeme, forms, _uses_needed(lexeme))

    def _prefixed(self, bases: Iterable[Lexeme]) -> Iterator[_Candidate]:
        prefixes: defaultdict[str, list[str]] = defaultdict(list)
        for word in self._edited | self._web:
            for cut in range(1, len(word) - _SHORTEST_BASE + 1):
                prefixes[word[cut:]].append(word[:cut])
        for base in bases:
            forms = self._paradigms.of(base)
            for prefix in sorted({each for form in forms for each in prefixes.get(form, ())}):
                if derivation.takes_prefix(base, prefix, self._adjectives):
                    lexeme = Lexeme(prefix + base.lemma, base.kind)
                    joined = {prefix + form: recommended for form, recommended in forms.items()}
                    yield _Candidate(lexeme, joined, _uses_needed(lexeme))


def _uses_needed(lexeme: Lexeme) -> int:
    """One sighting on the web will do where a match by chance is unlikely."""
    return 1 if len(lexeme.lemma) >= _LONG_LEMMA or derivation.is_deverbal(lexeme) else 2
