"""Classes the forms whose entry or suffix says what they are."""

import re

from games.kriskros.lexicon import Fault
from tools.lexicon.hunspell import Entry, Form

_ADJECTIVE_FLAGS = frozenset("YIPn")
_VERB_FLAGS = frozenset("XEWTR")
_NEUTER_FLAG = "M"
_HARD_MASCULINE_FLAG = "B"
_SOFT_FEMININE_FLAGS = frozenset("UDK")
_OBLIQUE_CASES = frozenset(
    {"genitive", "dative", "accusative", "locative", "instrumental", "vocative"}
)
# The dictionary calls the transgressive (čítajúc) a participle.
_OTHER_VERB_FORMS = frozenset({"past", "participle"})
# Many adjective rules have a wrong case tag or none, but the ending leaves no doubt.
# "Otcovi" is read as the noun's dative, not as the rare plural of "otcov".
_OBLIQUE_ADJECTIVE = re.compile("(ho|m|ch|[ýíyi]mi|ej|u|ú|ovi)$")
_OBLIQUE_NUMERAL = re.compile("(ch|[oi]m|mi|ma)$")
_STEM_WITHOUT_RULES = re.compile("([^eo]k|[vš]ek|[^o][gv]|[éóôý]r)$")
# These compare irregularly (lepší, kratší, vyšší), yet their flag adds -ejší.
_IRREGULAR_COMPARISON = re.compile(
    "blízky|dobrý|ďaleký|hladký|hlboký|krátky|ľahký|malý|mäkký|nízky|pekný|plytký|prudký|riedky"
    "|sladký|široký|tenký|ťažký|úzky|veľký|vysoký|zlý"
)


def is_spurious(entry: Entry, form: Form) -> bool:
    """Whether an adjective's flag has made something that is not a word."""
    if form.flag not in _ADJECTIVE_FLAGS:
        return False
    if _IRREGULAR_COMPARISON.fullmatch(entry.word):
        return "ejš" in form.word
    # "Francúzsko" only starts compounds; the adverb is "francúzsky".
    return form.word.endswith(("sko", "cko"))


def banned_fault(entry: Entry) -> Fault | None:
    """What the entry's capitals or tags have against all its forms."""
    if "acronym" in entry.tags or any(letter.isupper() for letter in entry.word[1:]):
        return Fault.ABBREVIATION
    return Fault.NAME if entry.word[0].isupper() else None


def missing_forms(entry: Entry) -> list[Form]:
    """The regular forms of hard masculines that the affix conditions miss: jazyky, javom."""
    if _HARD_MASCULINE_FLAG not in entry.flags or not _STEM_WITHOUT_RULES.search(entry.word):
        return []
    endings = {
        "y": "nominative",
        "ov": "genitive",
        "u": "dative",
        "och": "locative",
        "om": "instrumental",
        "mi": "instrumental",
    }
    return [
        Form(entry.word + ending, frozenset({case}), _HARD_MASCULINE_FLAG)
        for ending, case in endings.items()
    ]


def is_recommended(entry: Entry, form: Form) -> bool:
    if not form.flag:
        return _is_recommended_entry(entry)
    if form.flag in _ADJECTIVE_FLAGS:
        return not _OBLIQUE_ADJECTIVE.search(form.word)
    if form.flag in _VERB_FLAGS:
        # Some rules for the past tense lack its tag.
        past = tuple(entry.word.removesuffix("ť") + ending for ending in ("l", "li"))
        return form.tags.isdisjoint(_OTHER_VERB_FORMS) and not form.word.endswith(past)
    return _is_nominative(form)


def _is_recommended_entry(entry: Entry) -> bool:
    if "verb" in entry.tags:
        return entry.tags.isdisjoint(_OTHER_VERB_FORMS)
    if "number" in entry.tags:
        return not _OBLIQUE_NUMERAL.search(entry.word)
    # A preposition is tagged with the case it governs, and a headword may have a homograph's tag.
    return "preposition" in entry.tags or bool(entry.flags) or entry.tags.isdisjoint(_OBLIQUE_CASES)


def _is_nominative(form: Form) -> bool:
    """The rules for the nominative plural have gaps, which a case of the same shape fills."""
    if form.flag == _HARD_MASCULINE_FLAG and form.word.endswith(("áli", "ále")):
        return False  # locatives tagged as plurals
    if form.flag == _NEUTER_FLAG and {"accusative", "plural"} <= form.tags:
        return True  # miesta, čísla
    if form.flag in _SOFT_FEMININE_FLAGS and form.tags == {"genitive"}:
        return form.word.endswith(("e", "i"))  # obce, lode
    return "nominative" in form.tags


def is_tagged(entry: Entry) -> bool:
    """Whether the entry has tags or a paradigm; the prefix flags N and F say nothing of it."""
    return bool(entry.tags or entry.flags.strip("NF"))
