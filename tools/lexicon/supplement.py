"""Corrects and extends the Hunspell dictionary's classes by LanguageTool's tags and by growth."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from games.kriskros.lexicon import MIN_LENGTH, Fault
from tools.lexicon.classify import LAYABLE, LISTS, Expansion, read_list
from tools.lexicon.derivation import VERB_PREFIX
from tools.lexicon.growth import Growth
from tools.lexicon.morphology import Reading
from tools.lexicon.paradigms import Kind, Lexeme, Paradigms
from tools.lexicon.usage import Usage

_PLAYABLE = (None, Fault.INFLECTED)
_SHORTEST_ADDED = 4  # shorter words have to be on a list
_IMPERFECTIVE_INFINITIVES = ("VIe+", "VIj+")


class Supplement:
    """Changes `faults` in place, except for the words on the reviewed lists."""

    def __init__(self, faults: dict[str, Fault | None], found: Expansion, usage: Usage) -> None:
        self._faults = faults
        self._found = found
        self._usage = usage
        self._listed = {word for name in LISTS for word in read_list(name)}
        self._refused = {word for word in self._listed if faults.get(word) not in _PLAYABLE}

    def add_readings(self, readings: list[Reading]) -> None:
        lemmas = {reading.lemma for reading in readings}
        by_word: defaultdict[str, list[Reading]] = defaultdict(list)
        for reading in readings:
            if reading.word.islower() and self._is_common_word(reading):
                by_word[reading.word].append(reading)
        for word, own in by_word.items():
            if word in self._listed or len(word) == MIN_LENGTH:
                continue
            fault = self._faults.get(word, Fault.UNKNOWN)
            if fault not in _PLAYABLE:
                if word in self._usage.edited or not all(each.is_compared for each in own):
                    self._add(word, any(each.is_recommended for each in own))
            elif fault is Fault.INFLECTED:
                if any(map(self._outweighs_a_case, own)):
                    self._faults[word] = None
            elif not any(each.is_recommended for each in own) and self._is_mistaken(word, lemmas):
                self._faults[word] = Fault.INFLECTED
        self._mend_prefixed_past(by_word)

    def add_names(self, readings: Iterable[Reading]) -> None:
        for reading in readings:
            if not reading.word.islower():
                self._faults.setdefault(reading.word.lower(), _capitalised_fault(reading))

    def grow(self, readings: Iterable[Reading], paradigms: Paradigms) -> Growth:
        growth = Growth(self._faults, self._found.untagged, paradigms, self._usage)
        for kind in set(Kind) - {Kind.ADVERB}:
            for lemma in read_list(f"missing/{kind}"):
                growth.add(Lexeme(lemma, kind))
        growth.complete(each.lemma for each in readings if each.tag in _IMPERFECTIVE_INFINITIVES)
        growth.derive()
        new: dict[str, bool] = {}
        for lexeme, forms in growth.added.items():
            if lexeme.lemma not in self._refused:
                new |= {form: each or new.get(form, False) for form, each in forms.items()}
        for word, recommended in new.items():
            self._add(word, recommended)
        return growth

    def _add(self, word: str, recommended: bool) -> None:
        """A name or an abbreviation gives way only to a word that edited text has in lower case."""
        if word in self._listed or len(word) < _SHORTEST_ADDED:
            return
        if LAYABLE.fullmatch(word) and (word not in self._faults or word in self._usage.edited):
            self._faults[word] = None if recommended else Fault.INFLECTED

    def _is_common_word(self, reading: Reading) -> bool:
        """LanguageTool too has some names in lower case."""
        lemma, usage = reading.lemma, self._usage
        if not reading.is_word or lemma in self._refused:
            return False
        if reading.tag[0] != "S" or lemma in usage.edited:
            return True
        if lemma in self._faults:
            return self._faults[lemma] is not Fault.NAME
        title = lemma.title()
        return lemma in usage.web or not (title in usage.edited or title in usage.web)

    def _outweighs_a_case(self, reading: Reading) -> bool:
        """Whether the reading makes a form that is known as inflected recommended.

        Those that live mostly on paper do not: the imperative "drobnej", the plurals "hydiny" and
        "baníctva", the possessive "otcovi", the noun "bola", the adverb "znelo".
        """
        word, _, tag = reading
        if tag[0] == "S" and word.endswith(("stva", "ctva")):
            plurals = {word[:-2] + each for each in ("iev", "vach", "vam", "vami")}
            return not (
                plurals.isdisjoint(self._usage.edited) and plurals.isdisjoint(self._usage.web)
            )
        if tag[0] == "S":
            plural = tag[2:5] in ("np1", "ip1") or (tag[2:5] == "mp1" and word.endswith("ci"))
            return plural or (tag[1] == "U" and word in self._usage.edited)
        if tag[0] == "D" and word.endswith("lo"):
            return any(word[:-1] + each in self._usage.web for each in ("ého", "ých", "ejšie"))
        return reading.is_recommended and not tag.startswith(("V", "AFmp", "J"))

    def _is_mistaken(self, word: str, lemmas: set[str]) -> bool:
        """Whether a word that LanguageTool knows only as inflected has no further reading."""
        if headwords := self._found.recommended.get(word):
            # Such as "boli", made an imperative of "bolieť". A noun's plural may well be a variant.
            is_verb = all(each.endswith(("ať", "iť", "ieť")) for each in headwords)
            return lemmas.issuperset(headwords) and (is_verb or word[-1] not in "iye")
        if word.endswith("ú"):
            return word[:-1] + "ý" in self._faults
        return self._faults.keys().isdisjoint((word[:-1] + "ý", word + "ho", word + "te"))

    def _mend_prefixed_past(self, by_word: Mapping[str, list[Reading]]) -> None:
        """An untagged word that is a prefix and a past tense is a past tense: po-odišiel."""
        for word in self._found.untagged - by_word.keys() - self._found.recommended.keys():
            rests = (word[cut:] for cut in range(1, 4) if VERB_PREFIX.fullmatch(word[:cut]))
            tags = {
                each.tag[:2] for rest in rests if len(rest) > 4 for each in by_word.get(rest, ())
            }
            if tags == {"VL"} and word not in self._listed and self._faults.get(word, "") is None:
                self._faults[word] = Fault.INFLECTED


def _capitalised_fault(reading: Reading) -> Fault:
    return Fault.NAME if reading.is_word and reading.word.istitle() else Fault.ABBREVIATION
