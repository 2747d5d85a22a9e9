"""Whether a word of a guess stands for a word of the phrase."""

from collections.abc import Iterable, Set
from enum import Enum, auto

from rapidfuzz.distance import OSA

from games.kalambury.judge.words import Vocabulary, Word, plain

_SHORTEST_WITH_TYPO = 4
_SHORTEST_WITH_TWO_TYPOS = 11


class Setting(Enum):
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


def _folded(words: Iterable[str]) -> set[str]:
    return {plain(word) for word in words}


class Likeness:
    def __init__(self, vocabulary: Vocabulary, synonyms: Iterable[Iterable[str]]) -> None:
        self._vocabulary = vocabulary
        self._grammar = vocabulary.grammar
        self._alternations = str.maketrans(*self._grammar.alternations)
        self._synonyms: dict[str, set[str]] = {}
        for group in synonyms:
            words = {entry for entry in group if " " not in entry}
            for word in words:
                self._synonyms.setdefault(word, set()).update(words - {word})

    def same(self, wanted: Word, said: Word, setting: Setting) -> bool:
        if same_spelling(wanted, said):
            return True
        if wanted.number is not None and said.number is not None:
            return wanted.number == said.number
        if self._are_distinct(wanted, said):
            return False
        return (
            self._inflected(wanted, said, setting)
            or self._derived(wanted, said, setting)
            or self._synonymous(wanted, said, setting)
            or self._mistyped(wanted, said)
        )

    def inflected(self, wanted: Word, said: Word, setting: Setting) -> bool:
        """Whether the two are forms of one word."""
        return not self._are_distinct(wanted, said) and self._inflected(wanted, said, setting)

    def _inflected(self, wanted: Word, said: Word, setting: Setting) -> bool:
        grammar = self._grammar
        # Alone, kos and kosa are a bird and a scythe; in a phrase, one bird in two cases.
        plural = said.text.endswith(grammar.plural_endings)
        two_words = (wanted.headword and said.headword and not plural) or self._grammar.is_everyday(
            said.plain
        )
        may_decline = setting is Setting.AMONG_OTHERS or not two_words
        if may_decline and _share(wanted.stems, said.stems, wanted.real and said.real):
            return True
        if setting in (Setting.LONE_THING, Setting.LONE_BEING):
            endings = grammar.verb_endings
            either_is_verb = said.text.endswith(endings) or (
                wanted.text.endswith(endings) and said.headword
            )
            return not either_is_verb and bool(wanted.lemmas & said.lemmas)
        return bool(wanted.lemmas & said.lemmas) or self._same_verb(wanted, said, setting)

    def names_action(self, noun: Word, verb: Word) -> bool:
        """Whether the two are as spacer and spacerować."""
        verbs = noun.aspects | self._grammar.noun_verbs.apply(noun.lemmas, 3)
        return not verb.aspects.isdisjoint(verbs | self._synonyms_of(noun.lemmas))

    def _are_distinct(self, wanted: Word, said: Word) -> bool:
        pairs = {f"{wanted.plain} {said.plain}", f"{said.plain} {wanted.plain}"}
        return bool(pairs & self._grammar.distinct) or (
            said.real and wanted.negated != said.negated
        )

    def _same_verb(self, wanted: Word, said: Word, setting: Setting) -> bool:
        # One side must be in the dictionary: two guesses by rule could meet in a non-word.
        return any(
            _share(one.aspects, other.verbs & other.lemmas, said.real)
            or self._adds_aspect_prefix(one, other, setting)
            for one, other in ((wanted, said), (said, wanted))
        )

    def _adds_aspect_prefix(self, longer: Word, shorter: Word, setting: Setting) -> bool:
        grammar = self._grammar
        prefixed = longer.aspects if setting is Setting.AMONG_OTHERS else longer.verbs
        return any(
            prefix + verb in prefixed
            for verb in shorter.verbs - grammar.directional_verbs
            for prefix in grammar.aspect_prefixes
        )

    def _derived(self, wanted: Word, said: Word, setting: Setting) -> bool:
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

    def _sources(self, word: Word, setting: Setting) -> Set[str]:
        grammar = self._grammar
        if setting is Setting.AMONG_OTHERS:
            return word.bases | grammar.adjectives.apply(word.lemmas, 3)
        if setting is Setting.LONE_BEING and not word.lemmas & grammar.underived:
            return word.bases | grammar.feminines.apply(word.lemmas, 3)
        return word.bases

    def _synonymous(self, wanted: Word, said: Word, setting: Setting) -> bool:
        synonyms = self._synonyms_of(_meanings(wanted, setting))
        return _share(synonyms, _meanings(said, setting), said.real)

    def _synonyms_of(self, words: Iterable[str]) -> set[str]:
        return {synonym for word in words for synonym in self._synonyms.get(word, ())}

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
        if _within_slips(wanted, said):
            # Irak is no typo of Iran.
            return wanted.real or not self._vocabulary.is_name(said.text)
        # A misspelling may be inflected as well.
        sounds = self._vocabulary.sounds
        same_start = {sound[:2] for sound in wanted.sounds} & {sound[:2] for sound in said.sounds}
        return bool(same_start and sounds(wanted.stems) & sounds(said.stems))


def _within_slips(wanted: Word, said: Word) -> bool:
    length = len(wanted.plain)
    slips = (length >= _SHORTEST_WITH_TYPO) + (length >= _SHORTEST_WITH_TWO_TYPOS)
    by_eye = OSA.distance(wanted.plain, said.plain)
    by_ear = min(OSA.distance(right, typed) for right in wanted.sounds for typed in said.sounds)
    return by_eye <= slips or (by_ear <= slips and by_eye <= slips + 1)


def _meanings(word: Word, setting: Setting) -> Set[str]:
    if setting is Setting.AMONG_OTHERS:
        return word.lemmas | word.bases | word.aspects | word.stems
    if setting is Setting.ALONE:
        return word.lemmas | word.bases | word.aspects
    return word.lemmas | word.bases


def _share(one: Set[str], other: Set[str], exactly: bool) -> bool:
    """Whether the sets meet; accents count only if `exactly`."""
    return bool(one & other if exactly else _folded(one) & _folded(other))
