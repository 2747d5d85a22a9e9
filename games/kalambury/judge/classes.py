"""The parts that a word may play in a guess, a letter for each.

    A adjective or participle    D adverb               Q numeral or quantity
    N noun in its base form      O noun in another form U name or unknown word
    V verb in a personal form    I infinitive or gerund B noun for a person or an animal
    P preposition                K article or possessive
    E noun for an action         G participle that takes an object

A language's `classes` are closed lists, and a word in one of those has no other class. They add:

    J preposition that a verb may gain: "play on a guitar"
    Z gear or a place that an activity names: "dancing shoes"
    C "and"                      R "who", "which"       X auxiliary or light verb
    M measure: "a slice of"      T title of address     H word for a person: "granny"
"""

from collections.abc import Iterable
from functools import lru_cache

from games.kalambury.judge.dictionary import Dictionary
from games.kalambury.judge.grammar import Grammar
from games.kalambury.judge.synonyms import RowKind, Synonyms
from games.kalambury.judge.words import CACHED_WORDS, Word, plain


class WordClasses:
    def __init__(self, grammar: Grammar, dictionary: Dictionary, synonyms: Synonyms) -> None:
        self._grammar, self._dictionary, self._synonyms = grammar, dictionary, synonyms
        bare = map(plain, grammar.adjective_endings)
        self._bare_adjective_endings = tuple(end for end in bare if len(end) > 2)
        self.of = lru_cache(CACHED_WORDS)(self._of)

    def has(self, word: Word, letters: str) -> bool:
        return any(letter in self.of(word) for letter in letters)

    def are_of_a_sort(self, one: Word, other: Word) -> bool:
        """As two creatures are, or fork and spoon. Known only for English."""
        families = (self._synonyms.look_up([RowKind.FAMILY], word.lemmas) for word in (one, other))
        return bool(set.intersection(*families))

    def _of(self, word: Word) -> str:
        grammar = self._grammar
        if word.plain in grammar.ignored:
            return "K"
        if word.plain in grammar.negations or word.plain in grammar.spoilers:
            return ""
        if listed := "".join(key for key, words in grammar.classes.items() if word.plain in words):
            return listed
        if word.number is not None:
            return "Q"
        if word.plain in grammar.minor or word.plain in grammar.disjunctions:
            return ""
        found = self._by_endings(word) if grammar.free_word_order else self._by_thesaurus(word)
        if "O" in found and not grammar.classes["MN"].isdisjoint(map(plain, word.lemmas)):
            found += "M"
        return (found or "U") + "E" * bool(word.lemmas & grammar.action_nouns)

    def _by_thesaurus(self, word: Word) -> str:
        """The table has A, D, I, N, B and E for a lemma; the form decides which hold."""
        own = "".join(self._synonyms.look_up([RowKind.CLASSES], word.forms))
        lemmas = (word.lemmas | word.verbs) - word.forms
        inherited = "".join(self._synonyms.look_up([RowKind.CLASSES], lemmas))
        if "I" in inherited and word.text.endswith("ing"):
            return "AGIVE" + "N" * ("N" in own)
        if word.text.endswith("s") and inherited:
            return own + inherited.replace("I", "V").replace("N", "NO").replace("A", "")
        if word.text.endswith(("er", "est")):
            return own + "A" * ("A" in inherited)
        return own + "AGV" * ("I" in inherited) + "NO" * ("N" in inherited and not own)

    def _by_endings(self, word: Word) -> str:
        """The dictionary gives a form one lemma, so rules add the rest: plače is also a verb."""
        grammar = self._grammar
        found = "V" * self._has_infinitive(word.lemmas.intersection(grammar.irregular) - word.forms)
        for form in word.forms:
            lemma = self._dictionary.lemma(form)
            if self._is_adjective(form, lemma):
                found += "A" if lemma else "AU"
            elif self._has_infinitive(grammar.gerunds.apply([form, lemma], 2)):
                found += "IE" * (lemma not in grammar.underived) or "N"
            elif not lemma:
                found += "U"
            elif self._has_infinitive([lemma]):
                found += "I" if form == lemma else "V"
                found += "A" * form.endswith(grammar.participle_endings)
            else:
                found += "N" if form == lemma else "O"
                found += "V" * (
                    form != lemma and self._has_infinitive(grammar.conjugation.apply([form], 3))
                )
                found += "D" * self._has_adjective(grammar.adverbs.apply([form], 3))
            found += "A" * self._has_adjective(grammar.masculines.apply([form], 3))
            found += "G" * form.endswith(grammar.active_endings)
        return found

    def _is_adjective(self, form: str, lemma: str) -> bool:
        grammar = self._grammar
        lemmas = set(map(self._dictionary.lemma, grammar.adjective_genitives.apply([form], 2)))
        if lemma in lemmas - {""}:
            return True
        if not lemma:  # and so its accents may be missing
            return form.endswith(grammar.adjective_endings + self._bare_adjective_endings)
        return lemma.endswith(grammar.adjective_endings)

    def _has_adjective(self, words: Iterable[str]) -> bool:
        """Not "drabiny", which only ends like one."""
        lemma = self._dictionary.lemma
        return any(lemma(word) == word and self._is_adjective(word, word) for word in words)

    def _has_infinitive(self, words: Iterable[str]) -> bool:
        grammar = self._grammar
        return any(
            word.endswith(grammar.verb_endings)
            and self._dictionary.lemma(word) == word
            and word not in map(self._dictionary.lemma, grammar.locatives.apply([word], 1))
            for word in words
        )
