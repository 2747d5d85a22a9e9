"""Classes Polish forms by their grammatical tags."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from enum import IntEnum
from functools import cache

from games.kriskros.lexicon import Fault
from games.text import fold
from tools.languages.sgjp import Reading
from tools.languages.wordlists import (
    Words,
    corrections,
    fits,
    listed,
    pattern,
    roman_numerals,
    zipf,
)

LETTERS = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż"

_ALWAYS_RECOMMENDED = {
    *("inf", "impt", "fin", "bedzie", "winien", "pred"),
    *("adv", "prep", "conj", "comp", "part", "interj"),
}
_DECLINED = {"subst", "adj", "num", "ger", "pact", "ppas", "ppron12", "ppron3", "siebie"}
_NEVER_RECOMMENDED = {
    *("praet", "cond", "imps", "pcon", "pant"),
    *("adjp", "adjc", "depr", "frag"),  # (po) polsku, zdrów, studenty, (na) oścież
}
_SHORTENED = {"brev", "romandig", "sym"}
_NON_STANDARD = re.compile(r"niepopr\.|(?<!_)gwar\.")
_MARGINAL = re.compile(r"daw\.|przest\.|arch\.|indyw\.|środ\.|reg\.")
_INSULTING = re.compile(r"pogard\.|obraźl\.|rub\.|posp\.")
_VOWEL = re.compile("[aąeęioóuy]")
# SGJP keeps the person's ending apart from these, though they are written as one word.
_TAKING_A_PERSON = "by aby żeby ażeby gdyby jakby oby choćby chociażby jeśliby czyżby byleby"

_EVERYDAY = 3.5
_COMMON = 4.5
# By length, the frequency that attests a word: the short ones are often typing errors.
_ATTESTING = {3: 2.8, 4: 1.8}
_OWED_TO_ANOTHER = 0.5
_VOUCHED_FOR = 0.8


class _Rank(IntEnum):
    """A form with several readings is classed by the highest."""

    NAME = 1
    ABBREVIATION = 2
    MARGINAL_INFLECTED = 3
    MARGINAL_RECOMMENDED = 4
    GIVEN_NAME = 5
    INFLECTED = 6
    RECOMMENDED = 7


_FAULTS = {
    _Rank.NAME: Fault.NAME,
    _Rank.ABBREVIATION: Fault.ABBREVIATION,
    _Rank.MARGINAL_INFLECTED: Fault.INFLECTED,
    _Rank.MARGINAL_RECOMMENDED: None,
    _Rank.GIVEN_NAME: Fault.NAME,
    _Rank.INFLECTED: Fault.INFLECTED,
    _Rank.RECOMMENDED: None,
}


def classify(readings: Iterable[Reading]) -> Words:
    fixed, frequency = corrections("pl"), zipf("pl")
    ranks = dict.fromkeys(roman_numerals(), _Rank.ABBREVIATION)
    rude, insulting, decent, names = set(), set(), set(), set()
    seen_forms = defaultdict(set)
    for reading in readings:
        word = reading.form.lower()
        if not fits(word, LETTERS) or not (rank := _rank(reading, fixed.get(reading.lemma))):
            continue
        if _FAULTS[rank] is Fault.NAME:
            if word not in frequency:
                continue  # it is refused all the same, and would double the file
            names.add(word)
        elif "wulg." in reading.labels:
            rude.add(word)
        elif _INSULTING.search(reading.labels):
            insulting.add(word)
        elif rank >= _Rank.INFLECTED:
            decent.add(word)
            if word in frequency:
                seen_forms[reading.lemma].add(word)
        ranks[word] = max(rank, ranks.get(word, rank))
    for stem in _TAKING_A_PERSON.split():
        ranks.update({stem + ending: _Rank.INFLECTED for ending in ("m", "ś", "śmy", "ście")})
    faults = {word: _FAULTS[rank] for word, rank in ranks.items()} | fixed

    vulgar = rude - decent | set(filter(pattern("pl", "vulgar").fullmatch, faults))
    doubtful = (
        _owed_to_others(faults, seen_forms.values()) | insulting - decent | listed("pl", "obscure")
    )
    attested = {
        word
        for word in frequency.keys() & faults.keys() - doubtful
        if frequency[word] >= _ATTESTING.get(len(word), 0)
        and (word in decent or word in fixed or (frequency[word] >= 3 and word not in names))
    }
    everyday = {word for word in attested - rude if frequency[word] >= _EVERYDAY}
    return Words(faults, attested, vulgar, everyday)


def _rank(reading: Reading, fault_of_lemma: Fault | None) -> _Rank | None:
    """None for what is no word: a prefix, an ending, a wrong or dialect form."""
    form, _, tag, kinds, labels = reading
    part = tag.partition(":")[0]
    if fault_of_lemma is Fault.UNKNOWN or _NON_STANDARD.search(labels):
        return None
    if part in _SHORTENED or form[1:] != form[1:].lower() or fault_of_lemma is Fault.ABBREVIATION:
        return _Rank.ABBREVIATION
    if not form.islower() or (kinds and "pospolita" not in kinds) or fault_of_lemma is Fault.NAME:
        return _Rank.GIVEN_NAME if "imię" in kinds else _Rank.NAME
    if part == "subst" and not _VOWEL.search(form) and not _VOWEL.search(reading.lemma):
        return _Rank.ABBREVIATION
    if (recommended := _is_recommended(tag)) is None:
        return None
    if _MARGINAL.search(labels):
        return _Rank.MARGINAL_RECOMMENDED if recommended else _Rank.MARGINAL_INFLECTED
    return _Rank.RECOMMENDED if recommended else _Rank.INFLECTED


@cache
def _is_recommended(tag: str) -> bool | None:
    part, *features = re.split("[:.]", tag)
    if part in _DECLINED:
        return "nom" in features
    if part in _ALWAYS_RECOMMENDED:
        return True
    return False if part in _NEVER_RECOMMENDED else None


def _owed_to_others(words: Container[str], paradigms: Iterable[set[str]]) -> set[str]:
    """Rare words that the web has often, as English or as another word typed without accents.

    Its other forms can vouch for a word, as `mostu` does for `most`.
    """
    frequency, rivals = zipf("pl"), dict(zipf("en"))
    for word, own in frequency.items():
        if word in words and (bare := fold(word)) != word:
            rivals[bare] = max(rivals.get(bare, 0), own - _OWED_TO_ANOTHER)
    suspects = {
        word
        for word, own in frequency.items()
        if own < _COMMON and rivals.get(word, 0) > own + _OWED_TO_ANOTHER
    }
    vouched: set[str] = set()
    for forms in paradigms:
        best = max((frequency[form] for form in forms - suspects), default=0)
        vouched.update(form for form in forms if frequency[form] < best + _VOUCHED_FOR)
    return suspects - vouched
