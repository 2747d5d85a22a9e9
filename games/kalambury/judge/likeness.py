"""Whether a word of a guess stands for a word of the phrase."""

from collections.abc import Iterable, Set
from enum import IntEnum, auto
from functools import lru_cache

from rapidfuzz.distance import OSA

from games.kalambury.judge.synonyms import RowKind, Synonyms
from games.kalambury.judge.typos import has_other_vowels, is_clipped, is_likely_slip, within_slips
from games.kalambury.judge.words import CACHED_WORDS, VOWELS, Vocabulary, Word, plain

_SHORTEST_ROOT = 3
_SHORTEST_SYNONYM_STEM = 5
_SHORTEST_IN_A_TITLE = 6
_SHORTEST_MISTYPED_FORM = 6


class WordPlace(IntEnum):
    """Where the phrase's word stands. With no other word to confirm a guess, less will do."""

    AMONG_OTHERS = auto()
    ALONE = auto()
    LONE_THING = auto()
    LONE_BEING = auto()


def same_spelling(wanted: Word, said: Word) -> bool:
    """Equal up to accents, unless the accents typed make another word."""
    if wanted.plain != said.plain:
        return False
    return wanted.text == said.text or not said.real or bool(wanted.forms & said.forms)


def looks_alike(wanted: Word, said: Word) -> bool:
    """One slip of a finger or of autocorrection apart."""
    return len(wanted.plain) > 2 and OSA.distance(wanted.plain, said.plain, score_cutoff=1) <= 1


def is_root_of(noun: Word, adjective: Word) -> bool:
    """As chór is of chóralny and vietor of veterný: vowels may change, and the ending."""
    if not noun.real or not adjective.real or noun.plain[0] != adjective.plain[0]:
        return False
    for lemma in _folded(noun.lemmas):
        stem, consonants = lemma.rstrip("aeiouy"), VOWELS.sub("", lemma)
        if len(stem) >= _SHORTEST_ROOT and adjective.plain.startswith(stem):
            return True
        if len(consonants) >= _SHORTEST_ROOT and VOWELS.sub("", adjective.plain).startswith(
            consonants
        ):
            return True
    return False


def _folded(words: Iterable[str]) -> set[str]:
    return set(map(plain, words))


class Likeness:
    def __init__(self, vocabulary: Vocabulary, synonyms: Synonyms) -> None:
        self._vocabulary = vocabulary
        self._grammar = vocabulary.grammar
        self._alternations = str.maketrans(*self._grammar.alternations)
        self._synonyms = synonyms
        self.same = lru_cache(CACHED_WORDS)(self._same)
        self._meanings = lru_cache(CACHED_WORDS)(self._read_meanings)
        self._listed = lru_cache(CACHED_WORDS)(self._read_listed)
        self._in_thesaurus = lru_cache(CACHED_WORDS)(self._look_up)

    def _same(self, wanted: Word, said: Word, setting: WordPlace) -> bool:
        if same_spelling(wanted, said):
            return True
        if wanted.number is not None and said.number is not None:
            return wanted.number == said.number
        if self._are_distinct(wanted, said):
            return False
        if wanted.negated and said.negated:
            prefix = self._grammar.negative_prefix
            wanted, said = (
                self._vocabulary.typed(w.text.removeprefix(prefix)) for w in (wanted, said)
            )
        return (
            self._inflected(wanted, said, setting)
            or self._derived(wanted, said, setting)
            or self._synonymous(wanted, said, setting)
            or self._mistyped(wanted, said)
            or (
                setting is WordPlace.ALONE
                and bool(said.lemmas & self._grammar.action_nouns)
                and self.names_action(said, wanted)
            )
        )

    def in_thesaurus(self, wanted: Word, said: Word, entries: tuple[RowKind, ...]) -> bool:
        meanings = said.lemmas if entries == (RowKind.NOUNS,) else said.lemmas | said.aspects
        return _share(self._in_thesaurus(wanted, entries), meanings, said.real) and not (
            self._grammar.is_everyday(wanted.plain) or self._are_distinct(wanted, said)
        )

    def _look_up(self, word: Word, entries: tuple[RowKind, ...]) -> set[str]:
        lemmas = word.lemmas if entries == (RowKind.NOUNS,) else word.lemmas | word.verbs
        return self._synonyms.look_up(entries, lemmas)

    def misspelt(self, wanted: Word, said: Word) -> bool:
        """Whether `said` is no word, and can only be `wanted` in the very same form."""
        if said.real or not wanted.sounds or not said.sounds:
            return False
        ends = {wanted.plain[-1], said.plain[-1]}
        is_long = len(wanted.plain) >= _SHORTEST_IN_A_TITLE and ends in (
            {wanted.plain[-1]},
            {"c", "k"},
        )
        return bool(wanted.sounds & said.sounds) or (is_long and looks_alike(wanted, said))

    def inflected(self, wanted: Word, said: Word, setting: WordPlace) -> bool:
        """Whether the two are forms of one word."""
        return not self._are_distinct(wanted, said) and self._inflected(wanted, said, setting)

    def _inflected(self, wanted: Word, said: Word, setting: WordPlace) -> bool:
        grammar = self._grammar
        # Alone, kos and kosa are a bird and a scythe; in a phrase, one bird in two cases.
        plural = said.text.endswith(grammar.plural_endings)
        two_words = (wanted.headword and said.headword and not plural) or self._grammar.is_everyday(
            said.plain
        )
        may_decline = setting is WordPlace.AMONG_OTHERS or not two_words
        if may_decline and _share(wanted.stems, said.stems, wanted.real and said.real):
            return True
        if setting in (WordPlace.LONE_THING, WordPlace.LONE_BEING):
            endings = grammar.verb_endings
            either_is_verb = said.text.endswith(endings) or (
                wanted.text.endswith(endings) and said.headword
            )
            return not either_is_verb and bool(wanted.lemmas & said.lemmas)
        return bool(wanted.lemmas & said.lemmas) or self._same_verb(wanted, said, setting)

    def names_action(self, noun: Word, verb: Word) -> bool:
        """Whether the two are as spacer and spacerować."""
        verbs = noun.aspects | self._grammar.noun_verbs.apply(noun.lemmas, 3)
        return not verb.aspects.isdisjoint(verbs | self._synonyms.listed(noun.lemmas))

    def _are_distinct(self, wanted: Word, said: Word) -> bool:
        pairs = {f"{wanted.plain} {said.plain}", f"{said.plain} {wanted.plain}"}
        negations = self._grammar.negations
        return (
            bool(pairs & self._grammar.distinct)
            or (said.real and wanted.negated != said.negated)
            or (wanted.plain in negations) != (said.plain in negations)
        )

    def _same_verb(self, wanted: Word, said: Word, setting: WordPlace) -> bool:
        # One side must be in the dictionary: two guesses by rule could meet in a non-word.
        return any(
            _share(one.aspects, other.verbs & other.lemmas, said.real)
            or self._adds_aspect_prefix(one, other, setting)
            for one, other in ((wanted, said), (said, wanted))
            if other.verbs
        )

    def _adds_aspect_prefix(self, longer: Word, shorter: Word, setting: WordPlace) -> bool:
        grammar = self._grammar
        prefixed = longer.aspects if setting is WordPlace.AMONG_OTHERS else longer.verbs
        return any(
            prefix + verb in prefixed and self._marks_aspect(prefix, verb)
            for verb in shorter.verbs - grammar.directional_verbs
            for prefix in grammar.aspect_prefixes
        )

    def _marks_aspect(self, prefix: str, verb: str) -> bool:
        """Zakopać is a verb of its own, and so it has an imperfective of its own, zakopywać."""
        grammar, prefixed = self._grammar, prefix + verb
        if prefixed in grammar.turned_verbs:
            return False
        if prefix not in grammar.turning_prefixes or prefixed in grammar.aspect_pairs:
            return True
        return not any(map(self._vocabulary.knows, grammar.imperfectives.apply([prefixed], 3)))

    def _derived(self, wanted: Word, said: Word, setting: WordPlace) -> bool:
        if wanted.plain[:1] != said.plain[:1] or self._grammar.is_everyday(said.plain):
            return False
        for one, other in ((wanted, said), (said, wanted)):
            has_accents = one.real or one.text != one.plain
            sources = self._level(self._sources(one, setting))
            if _share(sources, self._level(other.lemmas), has_accents):
                return True
        return False

    def _level(self, words: Iterable[str]) -> set[str]:
        return {word.translate(self._alternations) for word in words}

    def _sources(self, word: Word, setting: WordPlace) -> Set[str]:
        grammar = self._grammar
        if setting is WordPlace.AMONG_OTHERS:
            return word.bases | grammar.adjectives.apply(word.lemmas, 3)
        if setting is WordPlace.LONE_BEING and not word.lemmas & grammar.underived:
            return word.bases | grammar.feminines.apply(word.lemmas, 3)
        return word.bases

    def _synonymous(self, wanted: Word, said: Word, setting: WordPlace) -> bool:
        if not (synonyms := self._listed(wanted, setting, said.real)):
            return False
        # Whoever types mis means miś, though it is also a form of misa.
        is_bare = said.text == said.plain and not said.headword
        return _share(synonyms, self._meanings(said, setting), said.real) or (
            is_bare and said.plain in _folded(synonyms)
        )

    def _read_listed(self, word: Word, setting: WordPlace, as_stems: bool) -> Set[str]:
        synonyms = self._synonyms.listed(self._meanings(word, setting))
        if setting is not WordPlace.AMONG_OTHERS:  # making a cake is baking it, but making is not
            synonyms -= self._grammar.making_verbs
        elif as_stems:  # the dictionary files roboty under robot alone
            synonyms |= self._grammar.declension.apply(synonyms, _SHORTEST_SYNONYM_STEM)
        return synonyms

    def _read_meanings(self, word: Word, setting: WordPlace) -> Set[str]:
        if setting is WordPlace.AMONG_OTHERS:
            return word.lemmas | word.aspects | word.stems | self._sources(word, setting)
        if setting is WordPlace.ALONE:
            return word.lemmas | word.bases | word.aspects
        return word.lemmas | word.bases

    def _mistyped(self, wanted: Word, said: Word) -> bool:
        if (
            not (wanted.sounds and said.sounds)
            or said.headword
            or self._grammar.is_everyday(said.plain)
        ):
            return False
        # Stuł is a rare form of another word, but whoever types it means stół.
        if wanted.sounds & said.sounds:
            return True
        if said.real:
            return False
        if within_slips(wanted, said):
            # Irak is no typo of Iran.
            return wanted.real or not self._vocabulary.is_name(said.text)
        if is_clipped(wanted, said) or has_other_vowels(wanted, said):
            return not self._vocabulary.is_name(said.text)
        # A misspelling may be inflected as well.
        sounds = self._vocabulary.sounds
        same_start = {sound[:2] for sound in wanted.sounds} & {sound[:2] for sound in said.sounds}
        return bool(same_start) and (
            bool(sounds(wanted.stems) & sounds(said.stems)) or self._mistypes_a_form(wanted, said)
        )

    def _mistypes_a_form(self, wanted: Word, said: Word) -> bool:
        """As "milkng" does for "milk"."""
        if len(said.plain) < _SHORTEST_MISTYPED_FORM or self._vocabulary.is_name(said.text):
            return False
        return any(is_likely_slip(form, said.plain) for form in self._vocabulary.forms(wanted))


def _share(one: Set[str], other: Set[str], exactly: bool) -> bool:
    """Whether the sets meet; accents count only if `exactly`."""
    return not (one.isdisjoint(other) if exactly else _folded(one).isdisjoint(map(plain, other)))
