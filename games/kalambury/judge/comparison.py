"""One guess against one wording."""

from collections.abc import Sequence
from typing import NamedTuple

from games.kalambury.judge.language import JudgeLanguage
from games.kalambury.judge.likeness import looks_alike
from games.kalambury.judge.numerals import join_numerals
from games.kalambury.judge.order import Pair, keeps_roles, makes_object_subject
from games.kalambury.judge.pairing import WordPairing
from games.kalambury.judge.sayings import Quotation
from games.kalambury.judge.wordings import Shape, Wording, WordingSource, Words
from games.kalambury.judge.words import Word

_MOST_EXTRA_WORDS = 2  # in a close guess, beyond those that replace a word of the phrase


class _Side(NamedTuple):
    terms: Words
    unpaired: list[Word]  # joiners apart
    partners: dict[int, int]  # from its terms to the other side's


class Comparison:
    """Weighs what is left over when the terms of the two are paired."""

    def __init__(self, wording: Wording, words: Sequence[Word], language: JudgeLanguage) -> None:
        self._wording, self._words, self._language = wording, words, language
        self._guess = guess = language.wordings.terms(words)
        self._likeness, self._grammar = language.likeness, language.grammar
        pairing = WordPairing(wording, guess, language)
        self._places, self._is_doubtful = pairing.places, pairing.is_doubtful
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
            fits = (len(self._pairs) > 1 and self._is_simile()) or self._moves_action()
        elif (rejoined := bool(self._missing or self._extra)) and not self._may_rejoin():
            fits = False
        else:
            fits = bool(self._pairs) and self._keeps_roles(rejoined=rejoined)
        return fits and not self._creatures_act()

    def is_quotation(self) -> bool:
        """Whether the guess is a saying, give or take its opening."""
        if self._wording.shape is not Shape.SAYING or not self._pairs:
            return False
        pairs = dict(zip(sorted(self._places), self._pairs, strict=True))
        quotation = Quotation(
            self._wording.terms, self._guess, pairs, self._grammar, self._language.classes
        )
        return quotation.is_the_saying() and self._keeps_roles(rejoined=False)

    def says_more(self) -> bool:
        """Whether the guess is the whole wording with a fitting addition."""
        if not self._pairs or not self._extra or self._content(self._missing):
            return False
        if not self._is_sure() or (self._missing and not self._may_lose_joiner()):
            return False
        words = join_numerals(self._words, self._grammar.conjunctions)
        places = [at for at, word in enumerate(words) if word.plain not in self._grammar.ignored]
        if len(places) != len(self._guess):
            return False
        paired = {places[pair.place] for pair in self._pairs}
        return (
            self._keeps_roles(rejoined=bool(self._missing))
            and not self._verb_has_another_object()
            and self._language.additions.fit(self._wording, words, paired)
        )

    def is_close(self, *, listed: bool) -> bool:
        """`listed` says that the guess is punctuated like a list of things."""
        missing, extra = self._content(self._missing), self._content(self._extra)
        hits = self._hits()
        if not hits:
            return len(missing) == len(extra) == 1 and looks_alike(missing[0], extra[0])
        strays = sum(map(self._is_major, extra))
        return strays <= (0 if listed else min(hits, len(missing) + _MOST_EXTRA_WORDS))

    def _keeps_roles(self, *, rejoined: bool) -> bool:
        return self._wording.is_name or (
            keeps_roles(self._pairs, self._grammar, rejoined=rejoined)
            and not makes_object_subject(self._pairs, self._grammar)
        )

    def _creatures_act(self) -> bool:
        """Walking a dog is "dog walking", but "dogs walking" is what they do themselves."""
        if self._wording.shape is not Shape.ACTION or len(self._guess) != 2:
            return False
        noun, verb = map(set, map(self._language.classes.of, self._guess))
        return {"B", "O"} <= noun and "G" in verb and self._guess[0] not in self._wording.terms[:1]

    def _is_sure(self) -> bool:
        """A doubtful likeness will do by itself, but not with other words to explain away."""
        wording, (first, *rest) = self._wording, self._pairs
        if wording.source is WordingSource.THESAURUS or (self._is_doubtful and not rest):
            return False
        if rest or wording.is_name:
            return True
        if wording.shape is Shape.ACTION:
            classes = self._language.classes
            return classes.has(first.said, "VIE") or not classes.has(first.said, "A")
        return wording.source is WordingSource.CARD

    def _may_lose_joiner(self) -> bool:
        """Not if another preposition stands in its place."""
        places = [pair.place for pair in self._pairs]
        between = self._guess[min(places) : max(places)]
        is_replaced = any(
            word in self._extra and self._language.classes.has(word, "P") for word in between
        )
        return len(places) > 1 and 0 in self._places and not is_replaced

    def _verb_has_another_object(self) -> bool:
        """As in "autobus goni człowieka", for "gonić autobus"."""
        verb, *rest = self._pairs
        following = self._guess[verb.place + 1 : verb.place + 2]
        return (
            self._wording.shape is not Shape.THING
            and any(pair.place < verb.place for pair in rest)
            and any(self._language.classes.has(word, "NOH") for word in following)
        )

    def _hits(self) -> int:
        return sum(self._is_major(pair.wanted) for pair in self._pairs)

    def _content(self, words: Sequence[Word]) -> list[Word]:
        return [word for word in words if word.plain not in self._grammar.joiners]

    def _is_major(self, word: Word) -> bool:
        return self._grammar.is_major(word.plain)

    def _may_rejoin(self) -> bool:
        """A joiner may come or go between two words, but one for another changes an action."""
        is_replaced = bool(self._missing and self._extra) and self._wording.shape is not Shape.THING
        return len(self._pairs) > 1 and 0 in self._places and not is_replaced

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
        support = self._grammar.support_verbs
        if all(support.isdisjoint(each[0].aspects) for each in (self._wording.terms, self._guess)):
            return False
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
