"""Synonyms from a Polish or Slovak MyThes thesaurus.

Its groups are a writer's: *miecz* stands with *szabla*, and *stolička* with *kreslo*. Two everyday
words are mostly two things, so a guess has to be informal or less common to count by itself.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordfreq import zipf_frequency

from games.kalambury.judge.grammar import read_grammar
from games.kalambury.judge.synonyms import RowKind
from games.text import fold

_LABEL = re.compile(r"\s*\(([^)]*)\)")
_OTHER_RELATIONS = {"pojęcie podrzędne", "pojęcie nadrzędne", "antonim", "Antonym"}
_INFORMAL = {"pot.", "żart.", "hovorovo", "nesprávne"}
_UNUSED = {"wulg.", "obraźl.", "vulgarizmus", "poet.", "poeticky", "archaizmus"}
_ADJECTIVE_ENDINGS = {"pl": ("y", "ki", "gi"), "sk": ("ý", "í")}
_NOUN_ENDINGS = ("ość", "osť")
_SMALL_GROUP = {"pl": 3, "sk": 2}  # neutral words; the Slovak groups are looser
_EVERYDAY = 3.0  # Zipf frequency
_ROOT = 3  # letters
_LONGEST_ENTRY = 3  # words

Senses = list[dict[str, set[str]]]  # the words of each, and their labels


def read(path: Path) -> dict[str, Senses]:
    encoding, _, data = path.read_bytes().partition(b"\n")
    heads: dict[str, Senses] = defaultdict(list)
    head = ""
    for line in data.decode(encoding.decode().strip()).splitlines():
        first, *items = line.split("|")
        if first != "-" and not first.startswith("("):
            head = first
            continue
        sense: dict[str, set[str]] = {head: set()}
        for item in items:
            labels = set(_LABEL.findall(item))
            if not labels & _OTHER_RELATIONS:
                sense[_LABEL.sub("", item).strip().lower()] = labels
        heads[head].append(sense)
    return heads


def _shares_root(one: str, other: str) -> bool:
    one, other = fold(one), fold(other)
    return " " not in one + other and (one[:_ROOT] in other[1:] or other[:_ROOT] in one[1:])


def pairs(language: str, heads: dict[str, Senses]) -> Iterator[tuple[RowKind, str, str]]:
    """What each word, when it is the phrase's, accepts."""
    grammar = read_grammar(language)

    def term(text: str) -> str:
        return " ".join(word for word in text.split() if word not in ("się", "sobie", "sa", "si"))

    def is_everyday(text: str) -> bool:
        return " " not in text and zipf_frequency(text, language) >= _EVERYDAY

    for head, senses in heads.items():
        if not term(head) or len(head.split()) > _LONGEST_ENTRY:
            continue
        first = head.split()[0]
        is_verb = first.endswith(grammar.verb_endings) and not first.endswith(_NOUN_ENDINGS)
        is_adjective = " " not in head and head.endswith(_ADJECTIVE_ENDINGS[language])
        if " " not in term(head) and not zipf_frequency(first, language) and not is_verb:
            continue
        for sense in senses:
            if sense[head] and (is_everyday(head) or len(senses) > 1):
                continue  # a card that says pies does not mean a policeman
            is_small = sum(not labels for labels in sense.values()) <= _SMALL_GROUP[language]
            for word, labels in sense.items():
                # Whether a prefix keeps the sense is for the grammar to say.
                is_prefixed = is_verb and _shares_root(term(head), term(word))
                if is_prefixed or not term(word) or labels & _UNUSED:
                    continue
                is_plain = len(heads.get(word, ())) <= 1
                if " " in term(word):
                    is_sure = is_small and len(senses) == 1 and len(word.split()) <= _LONGEST_ENTRY
                elif is_everyday(term(word)):
                    is_sure = is_plain and bool(labels & _INFORMAL)
                else:
                    is_sure = (
                        is_small or bool(labels & _INFORMAL) or (is_plain and len(senses) == 1)
                    )
                if is_sure:
                    yield RowKind.VERBS if is_verb else RowKind.NOUNS, term(head), term(word)
                elif (is_verb or is_adjective) and " " not in term(head) + term(word):
                    yield RowKind.LOOSE, term(head), term(word)
