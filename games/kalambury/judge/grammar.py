"""What the judge knows of a language, read from `data/judge/`."""

from collections.abc import Iterable
from typing import Any, Self

import msgspec

from games.kalambury.judge.table import DATA
from games.text import fold


class Entries(frozenset[str]):
    """Words separated by spaces."""

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(text.split())


class Plain(frozenset[str]):
    """Words separated by spaces, kept without accents; `_` joins the words of an expression."""

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(entry.replace("_", " ") for entry in fold(text).split())


class Rewrites(dict[str, list[str]]):
    """Rules `old>new`, separated by spaces, each of which replaces the end of a word."""

    @classmethod
    def parse(cls, text: str) -> Self:
        rules = cls()
        for rule in text.split():
            old, new = rule.split(">")
            for ending in {old, fold(old)}:
                rules.setdefault(ending, []).append(new)
        return rules

    def apply(self, words: Iterable[str], shortest_stem: int) -> frozenset[str]:
        found = []
        for word in words:
            for cut in range(shortest_stem, len(word) + 1):
                if (ending := word[cut:]) in self:
                    found += [word[:cut] + new for new in self[ending]]
        return frozenset(found)


class Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One `LANGUAGE.toml`. A list that a language has no use for is empty."""

    accented_letters: str
    free_word_order: bool
    sounds: list[tuple[str, str]]  # patterns and their replacements, applied in order
    spellings: list[tuple[str, str]]  # likewise, from one standard spelling to another
    contractions: dict[str, str]
    irregular: dict[str, Entries]  # forms that the dictionary files under another lemma
    numerals: dict[int, Entries]

    fillers: Plain  # said before or after any guess
    talk: Entries  # lemmas of guessing and thinking, fillers in any form
    subjects: Plain  # fillers before an action: "someone"
    title_fillers: Plain  # fillers around a title: "the film"
    ignored: Plain  # mean nothing anywhere: articles, reflexive and possessive pronouns
    joiners: Plain  # prepositions that may be left out, but not replaced
    conjunctions: Plain  # joiners whose two sides may change places
    pivots: Plain  # words whose two sides may not
    particles: Plain  # may move even where word order is fixed
    minor: Plain  # must be said, but are too common to make a guess close
    negations: Plain
    disjunctions: Plain
    set_choices: Plain  # offer no alternatives: "trick or treat"
    padding: Plain  # may come and go in a saying
    like: str  # stands for the verb of a saying: "like peas against a wall"
    have: str  # the verb that "with" may stand for
    purpose: str  # the joiner in "go for a walk"
    negative_prefix: str

    declension: Rewrites  # a noun or adjective to its stem
    plural_endings: tuple[str, ...]
    diminutives: Rewrites  # to the noun
    feminines: Rewrites  # to the masculine noun
    adjectives: Rewrites  # to the noun
    univerbs: Rewrites  # an adjective to the noun that stands for it and its own noun
    alternations: tuple[str, str]  # vowels that those rules may change, and what to
    underived: Entries  # only look like diminutives or feminines
    distinct: Plain  # pairs that only look like forms of one word

    adjective_genitives: Rewrites  # any form to the one that only an adjective has
    adjective_endings: tuple[str, ...]  # for those whose forms the dictionary lacks
    participle_endings: tuple[str, ...]
    active_endings: tuple[str, ...]  # of the participles that take an object
    masculines: Rewrites  # of an adjective
    adverbs: Rewrites  # to the adjective
    locatives: Rewrites  # a noun that looks like an infinitive to a form that no verb has

    infinitive_endings: tuple[str, ...]
    verb_endings: tuple[str, ...]  # make a word look like a verb
    plural_verb_endings: tuple[str, ...]
    gerunds: Rewrites  # to the infinitive
    conjugation: Rewrites  # a personal form to the infinitive
    aspects: Rewrites  # an infinitive to that of the other aspect
    noun_verbs: Rewrites  # the name of an action to its verb
    aspect_prefixes: Entries
    turning_prefixes: Entries  # mark aspect only if the verb they make has no imperfective
    imperfectives: Rewrites  # a prefixed verb to that
    aspect_pairs: Entries  # prefixed verbs that have one, and still mean the plain verb
    turned_verbs: Entries  # prefixed verbs that never do
    directional_verbs: Entries  # any prefix changes their meaning
    support_verbs: Entries  # leave the meaning to a noun: "take a walk"
    making_verbs: Entries  # stand for another verb only with its object
    action_nouns: Entries  # such nouns, where no rule finds them

    classes: dict[str, Plain]  # see `WordClasses`
    spoilers: Plain  # take the phrase back when added to it: "almost", "stop"
    other_things: Plain  # have a word in them of which they are no sort: "sea horse"

    name_openers: Plain  # titles, and the sorts of creature that go before a name
    lone_names: Plain  # first names that need no surname
    species: Plain  # end the name of a character that goes by the rest
    name_particles: Plain
    epithets: Plain  # end a name, but name nobody alone

    def is_everyday(self, plain: str) -> bool:
        """Whether a word is too common to be taken for a form or a typo of another."""
        return plain in self.minor or plain in self.fillers

    def is_major(self, plain: str) -> bool:
        return plain not in self.joiners and plain not in self.minor


def _read(name: str) -> str:
    return (DATA / name).read_text(encoding="utf-8")


def _parse(kind: Any, text: str) -> Any:
    return kind.parse(text)


def read_grammar(language: str) -> Grammar:
    return msgspec.toml.decode(_read(f"{language}.toml"), type=Grammar, dec_hook=_parse)


def read_groups(name: str) -> list[list[str]]:
    """Groups of words or expressions with one meaning. A word may stand in several groups."""
    lines = _read(name).splitlines()
    groups = (group for line in lines if not line.startswith("#") for group in line.split(";"))
    return [group.strip().split("|") for group in groups if group.strip()]
