"""What Slovak word formation can make of a word. Most of it nobody says: these are candidates."""

import re
from collections.abc import Container, Iterator

from tools.lexicon.paradigms import Kind, Lexeme

_LONG_SYLLABLE = re.compile("([áéíóúýôĺŕ]|i[aeu])[^aäeiouyáéíóúý]*$")
_SHORTEN = {"ý": "y", "í": "i"}

# Each rule rewrites the end of a lemma. Several may fit, and usage tells which is right.
_PASSIVE = [
    ("ať", "an"), ("[ie]ť|ieť", "en"), ("[uú]ť", "ut"), ("(?<=[iy])ť|(?<=ia)ť", "t"),
    ("ieť", "et"), ("iesť", "esen"), ("iesť", "eden"), ("iesť", "eten"), ("iezť", "ezen"),
    ("iecť", "ečen"), ("[jn]?ať", "at"),
]  # fmt: skip
_OF_VERBS = [
    ("(?<=a)ť", "cí", Kind.ADJECTIVE), ("(?<=a)ť", "vý", Kind.ADJECTIVE),
    ("(?<=[ai])ť", "teľný", Kind.ADJECTIVE), ("ieť", "elý", Kind.ADJECTIVE),
    ("(?<=[ai])ť", "teľ", Kind.ANIMATE), ("(?<=a)ť", "č", Kind.INANIMATE),
    ("ovať", "ovávať", Kind.VERB), ("(?<!ov)ať", "ávať", Kind.VERB),
]  # fmt: skip
_OF_ADJECTIVES = [
    ("[ýy]", "osť", Kind.FEMININE), ("(?<=[sc]k)[ýy]", "y", Kind.ADVERB),
    ("(?<![sc]k)(?<!n)[ýy]", "o", Kind.ADVERB), ("(?<=červen|.zelen|.čiern)[ýy]", "o", Kind.ADVERB),
    ("k?[ýy]", "učko", Kind.ADVERB), ("k?[ýy]", "účko", Kind.ADVERB),
    ("(?<=[nvtl])[ýy]", "e", Kind.ADVERB),
    ("(?<=[jn]úc)i|(?<=iac)i", "o", Kind.ADVERB), ("k?[ýy]", "učký", Kind.ADJECTIVE),
    ("k?[ýy]", "účky", Kind.ADJECTIVE), ("[ýy]", "astý", Kind.ADJECTIVE),
]  # fmt: skip
_OF_NOUNS = [
    ("[aoe]?", "ový", Kind.ADJECTIVE), ("[aoe]?", "ovitý", Kind.ADJECTIVE),
    ("[oe](?=[kc]$).", "kový", Kind.ADJECTIVE), ("ia|ika|izmus", "ický", Kind.ADJECTIVE),
    ("cia", "čný", Kind.ADJECTIVE), ("izmus", "istický", Kind.ADJECTIVE),
    ("(?<=[^aeiou])[ao]?", "ný", Kind.ADJECTIVE),
]  # fmt: skip
_OF_PERSONS = [
    ("a?", "ský", Kind.ADJECTIVE),
    ("a?", "ovský", Kind.ADJECTIVE), ("k", "cky", Kind.ADJECTIVE), ("k", "čí", Kind.ADJECTIVE),
    ("(?<!k)a?", "ka", Kind.FEMININE), ("[ií]k", "íčka", Kind.FEMININE),
    ("a?", "stvo", Kind.NEUTER),
]  # fmt: skip
_RULES = {
    Kind.VERB: _OF_VERBS,
    Kind.ADJECTIVE: _OF_ADJECTIVES,
    Kind.ANIMATE: _OF_NOUNS + _OF_PERSONS,
    Kind.INANIMATE: [*_OF_NOUNS, ("(?<!k)", "ík", Kind.INANIMATE), ("k", "ček", Kind.INANIMATE)],
    Kind.FEMININE: [*_OF_NOUNS, ("a", "in", Kind.ADJECTIVE), ("k?a", "ička", Kind.FEMININE)],
    Kind.NEUTER: _OF_NOUNS,
}

VERB_PREFIX = re.compile(
    "do|na|nad|o|ob|od|odo|po|pod|pre|pred|pri|roz|rozo|s|u|v|vy|vz|z|za|zo|spolu|znovu|de|re"
)
# A preposition such as "na" is left out: run together with a noun, it is a common typo.
_NOMINAL_PREFIX = re.compile(
    "ne|pra|proti|pred|pod|nad|medzi|mimo|pol|polo|spolu|seba|samo|vše|viac|mnoho|veľ|vele|dvoj"
    "|troj|štvor|päť|šesť|sedem|osem|deväť|.*desať|.*dsať|.*násť|.*desiat|sto|tisíc|jedno|anti"
    "|arci|auto|bio|eko|elektro|euro|ex|extra|foto|hyper|inter|kontra|makro|mega|mikro|mini|moto"
    "|multi|neo|neuro|post|pseudo|psycho|rádio|sub|super|termo|trans|ultra|video|vnútro"
)
_ADJECTIVE_PREFIX = re.compile("bez|pre|pri|po")
_DEVERBAL = re.compile(r"([ae]n|ut)(ý|ie)$|[úu]ci$|iaci$")


def passive_stems(verb: str) -> Iterator[str]:
    """What -ý makes a participle and -ie a verbal noun."""
    for ending, replacement in _PASSIVE:
        if end := re.search(f"(?:{ending})$", verb):
            yield verb[: end.start()] + replacement


def suffixed(lexeme: Lexeme) -> Iterator[Lexeme]:
    for ending, replacement, kind in _RULES.get(lexeme.kind, ()):
        if end := re.search(f"(?:{ending})$", lexeme.lemma):
            lemma = lexeme.lemma[: end.start()] + replacement
            yield adjective(lemma) if kind is Kind.ADJECTIVE else Lexeme(lemma, kind)
    if lexeme.kind is Kind.VERB:
        for stem in passive_stems(lexeme.lemma):
            yield adjective(stem + "ý")
            yield Lexeme(stem + "ie", Kind.NEUTER)


def adjective(lemma: str) -> Lexeme:
    """By the rhythmic law, the ending is short after a long syllable."""
    if lemma[-1] in _SHORTEN and _LONG_SYLLABLE.search(lemma[:-1]):
        lemma = lemma[:-1] + _SHORTEN[lemma[-1]]
    return Lexeme(lemma, Kind.ADJECTIVE)


def is_deverbal(lexeme: Lexeme) -> bool:
    """Whether it ends as participles and verbal nouns do."""
    return bool(_DEVERBAL.search(lexeme.lemma))


def takes_prefix(lexeme: Lexeme, prefix: str, adjectives: Container[str]) -> bool:
    """An adjective also takes another in -o: tmavočervený."""
    if lexeme.kind is Kind.VERB:
        return bool(VERB_PREFIX.fullmatch(prefix))
    if is_deverbal(lexeme) and VERB_PREFIX.fullmatch(prefix):
        return True
    if lexeme.kind is Kind.ADJECTIVE:
        first = (prefix.removesuffix("o") + ending for ending in "ýy")
        if _ADJECTIVE_PREFIX.fullmatch(prefix) or (
            len(prefix) > 3 and prefix.endswith("o") and any(each in adjectives for each in first)
        ):
            return True
    return bool(_NOMINAL_PREFIX.fullmatch(prefix))
