"""Which word of a guess stands for which word of a wording."""

from collections.abc import Callable

from games.kalambury.judge.language import JudgeLanguage
from games.kalambury.judge.likeness import WordPlace, is_root_of, same_spelling
from games.kalambury.judge.synonyms import RowKind
from games.kalambury.judge.wordings import Shape, Wording, WordingSource, Words
from games.kalambury.judge.words import Word


class WordPairing:
    """Tries the surest likenesses first. It `is_doubtful` if it needed the thesaurus."""

    def __init__(self, wording: Wording, guess: Words, language: JudgeLanguage) -> None:
        self._wording, self._guess, self._language = wording, guess, language
        self._likeness, self._grammar = language.likeness, language.grammar
        self._major = [each for each in enumerate(wording.terms) if self._is_major(each[1])]
        self.places: dict[int, int] = {}  # from the wording's terms to the guess's
        if len(guess) == len(wording.terms) and all(map(same_spelling, wording.terms, guess)):
            self.places = {place: place for place in range(len(guess))}
        self._pair_up(same_spelling)
        self._pair_up(lambda wanted, said: self._likeness.same(wanted, said, wording.setting))
        self._pair_up(self._is_same_name)
        if wording.shape is Shape.SAYING:
            self._pair_up(self._is_forbidden)
        if self._has_anchor():
            self._pair_up(self._shares_root)
        surely_paired = len(self.places)
        if wording.source is WordingSource.CARD and not wording.is_name:
            self._pair_up(self._is_in_thesaurus)
        self.is_doubtful = len(self.places) > surely_paired
        self._pair_small_words()

    def _pair_up(self, same: Callable[[Word, Word], bool]) -> None:
        for index, wanted in self._major:
            if index not in self.places:
                for place, said in enumerate(self._guess):
                    if place not in self.places.values() and same(wanted, said):
                        self.places[index] = place
                        break

    def _is_same_name(self, wanted: Word, said: Word) -> bool:
        if wanted.real and not self._wording.is_name:
            return False
        confirmed = self._has_anchor() and (self._wording.is_name or not said.real)
        return self._language.names.same(wanted, said, confirmed=confirmed)

    def _is_forbidden(self, wanted: Word, said: Word) -> bool:
        """The saying "nemaľuj čerta na stenu" is also quoted as "maľovať čerta na stenu"."""
        prefix, classes = self._grammar.negative_prefix, self._language.classes
        return wanted is self._wording.terms[0] and any(
            prefix
            and order.text.startswith(prefix)
            and classes.has(act, "IX" if act.headword else "I")
            and not classes.has(order, "I")
            and self._likeness.same(
                act,
                self._language.vocabulary.typed(form.removeprefix(prefix)),
                WordPlace.AMONG_OTHERS,
            )
            for order, act in ((wanted, said), (said, wanted))
            for form in {order.text, *order.lemmas}
        )

    def _is_in_thesaurus(self, wanted: Word, said: Word) -> bool:
        wording = self._wording
        is_verb = wording.shape is Shape.ACTION and wanted is wording.terms[0]
        entries: tuple[RowKind, ...] = (RowKind.VERBS if is_verb else RowKind.NOUNS,)
        if wording.shape is Shape.SAYING:
            entries = (RowKind.NOUNS, RowKind.VERBS)
        if self._has_anchor() and (is_verb or not self._language.classes.has(wanted, "NO")):
            entries += (RowKind.LOOSE,)
        return self._likeness.in_thesaurus(wanted, said, entries)

    def _has_anchor(self) -> bool:
        return bool(self.places) and any(index in self.places for index, _ in self._major)

    def _pair_small_words(self) -> None:
        """They repeat, so each first seeks its like between the partners of its neighbours."""
        places = self.places
        small = [each for each in enumerate(self._wording.terms) if not self._is_major(each[1])]
        for anywhere in (False, True):
            for index, wanted in reversed(small):
                if index in places:
                    continue
                after = [places[each] for each in sorted(places) if each > index]
                before = [places[each] for each in sorted(places) if each < index]
                end = after[0] if after and not anywhere else len(self._guess)
                start = before[-1] if before and not anywhere else 0
                nearest_first = range(start, end)[:: -1 if after else 1]
                for place in (each for each in nearest_first if each not in places.values()):
                    if self._likeness.same(wanted, self._guess[place], self._wording.setting):
                        places[index] = place
                        break

    def _shares_root(self, wanted: Word, said: Word) -> bool:
        """An adjective may stand for a noun with its preposition, and the other way round."""
        classes = self._language.classes
        return any(
            is_root_of(noun, adjective)
            and self._is_major(noun)
            and set(classes.of(adjective)) == {"A"}
            and not classes.has(noun, "A")
            for noun, adjective in ((wanted, said), (said, wanted))
        )

    def _is_major(self, word: Word) -> bool:
        return self._grammar.is_major(word.plain)
