"""One guess against one wording."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from games.kalambury.judge.grammar import Grammar
from games.kalambury.judge.likeness import Likeness, looks_alike, same_spelling
from games.kalambury.judge.order import Pair, keeps_roles
from games.kalambury.judge.wordings import Wording, Words
from games.kalambury.judge.words import Word

_MOST_EXTRA_WORDS = 2  # in a close guess, beyond those that replace a word of the phrase


class _Side(NamedTuple):
    terms: Words
    unpaired: list[Word]  # joiners apart
    partners: dict[int, int]  # from its terms to the other side's


class Comparison:
    """Pairs the terms of the two, and weighs what is left over."""

    def __init__(
        self, wording: Wording, guess: Words, likeness: Likeness, grammar: Grammar
    ) -> None:
        self._wording, self._guess = wording, guess
        self._likeness, self._grammar = likeness, grammar
        self._places: dict[int, int] = {}  # from the wording's terms to the guess's
        self._pair_up(same_spelling)
        self._pair_up(partial(likeness.same, setting=wording.setting))
        self._pairs = [
            Pair(wording.terms[index], guess[place], place)
            for index, place in sorted(self._places.items())
        ]
        self._missing = [
            word for index, word in enumerate(wording.terms) if index not in self._places
        ]
        repeatable = {pair.said.plain for pair in self._pairs if self._is_major(pair.said)}
        self._extra = [
            word
            for place, word in enumerate(guess)
            if place not in self._places.values() and word.plain not in repeatable
        ]

    def is_correct(self) -> bool:
        if self._content(self._missing) or self._content(self._extra):
            return self._is_simile() or self._moves_action()
        rejoined = bool(self._missing or self._extra)
        if rejoined and not self._may_rejoin():
            return False
        return bool(self._pairs) and (
            self._wording.is_name or keeps_roles(self._pairs, self._grammar, rejoined=rejoined)
        )

    def is_close(self, *, listed: bool) -> bool:
        """`listed` says that the guess is punctuated like a list of things."""
        missing, extra = self._content(self._missing), self._content(self._extra)
        hits = self._hits()
        if not hits:
            return len(missing) == len(extra) == 1 and looks_alike(missing[0], extra[0])
        strays = sum(map(self._is_major, extra))
        return strays <= (0 if listed else min(hits, len(missing) + _MOST_EXTRA_WORDS))

    def _pair_up(self, same: Callable[[Word, Word], bool]) -> None:
        for index, wanted in enumerate(self._wording.terms):
            for place, said in enumerate(self._guess):
                if index in self._places:
                    break
                if place not in self._places.values() and same(wanted, said):
                    self._places[index] = place

    def _hits(self) -> int:
        return sum(self._is_major(pair.wanted) for pair in self._pairs)

    def _content(self, words: Sequence[Word]) -> list[Word]:
        return [word for word in words if word.plain not in self._grammar.joiners]

    def _is_major(self, word: Word) -> bool:
        return word.plain not in self._grammar.joiners and word.plain not in self._grammar.minor

    def _may_rejoin(self) -> bool:
        """A joiner may come or go between two words, but one for another changes the sense."""
        return len(self._pairs) > 1 and 0 in self._places and not (self._missing and self._extra)

    def _is_simile(self) -> bool:
        """A saying may gain or lose its opening "like", or have it in place of its verb."""
        first, opening, like = self._wording.terms[0], self._guess[0], self._grammar.like
        may_go = first.plain == like or (opening.plain == like and self._is_verb(first))
        return (
            self._missing in ([], [first] if may_go else [])
            and self._extra in ([], [opening] if opening.plain == like else [])
            and self._hits() > 1
            and keeps_roles(self._pairs, self._grammar, rejoined=False)
        )

    def _moves_action(self) -> bool:
        """Whether one side has a verb where the other has a support verb and a noun."""
        wanted = _Side(self._wording.terms, self._content(self._missing), self._places)
        places = {place: index for index, place in self._places.items()}
        said = _Side(self._guess, self._content(self._extra), places)
        return self._shortens(wanted, said) or self._shortens(said, wanted)

    def _shortens(self, long: _Side, short: _Side) -> bool:
        """As spacerować z psem shortens wyprowadzić psa na spacer."""
        grammar, support, verb = self._grammar, long.terms[0], short.terms[0]
        if long.unpaired[:1] != [support] or not support.aspects & grammar.support_verbs:
            return False
        if short.unpaired == [verb] and len(long.unpaired) == 2:
            noun = long.unpaired[1]
            shortened = self._likeness.names_action(noun, verb)
        elif not short.unpaired and len(long.unpaired) == 1 and 0 in short.partners:
            noun = long.terms[short.partners[0]]
            moved_up = short.partners[0] > min(long.partners) and self._hits() > 1
            shortened = moved_up or (self._is_verb(verb) and verb.plain != noun.plain)
        else:
            return False
        # Going for a walk is walking, but going to work is not working.
        before = long.terms[long.terms.index(noun) - 1].plain
        return shortened and (before == grammar.purpose or before not in grammar.joiners)

    def _is_verb(self, word: Word) -> bool:
        conjugated = not word.headword and bool(word.verbs & word.lemmas - word.forms)
        return conjugated or word.text.endswith(self._grammar.verb_endings)
