"""Sayings, which people quote more freely than they name a thing."""

from collections.abc import Sequence

from games.kalambury.judge.classes import WordClasses
from games.kalambury.judge.grammar import Grammar
from games.kalambury.judge.order import Pair
from games.kalambury.judge.words import Word

_FEWEST_HITS = 2
_SURE_HITS = 3  # so many words of a saying do not meet by chance
_LONGEST_OPENING = 4  # terms


class Quotation:
    """A guess that has words of a saying, with `pairs` by their places in `wanted`."""

    def __init__(
        self,
        wanted: Sequence[Word],
        said: Sequence[Word],
        pairs: dict[int, Pair],
        grammar: Grammar,
        classes: WordClasses,
    ) -> None:
        self._wanted, self._said, self._pairs = wanted, said, pairs
        self._grammar, self._classes = grammar, classes
        self._hits = sum(grammar.is_major(pair.wanted.plain) for pair in pairs.values())

    def is_the_saying(self) -> bool:
        """Whether only its opening, its last word or its padding is dropped or added."""
        if self._hits < _FEWEST_HITS:
            return False
        lost, lost_within, lost_end = _unpaired(self._wanted, list(self._pairs))
        new, new_within, new_end = _unpaired(self._said, [p.place for p in self._pairs.values()])
        if self._hits >= _SURE_HITS and not new_within:  # "two birds, one stone"
            lost_within = [word for word in lost_within if word.plain not in self._grammar.joiners]
        if self._telling([*lost_within, *new_within]):
            return False
        if self._negates(lost) != self._negates(new) and not self._turns_advice(lost, new):
            return False
        lost, lost_end, new, new_end = map(self._telling, (lost, lost_end, new, new_end))
        if lost_end:
            return not (lost or new or new_end) and self._may_stop_before(lost_end)
        if new_end:
            return False
        if lost:
            if new and new[-1].plain in self._grammar.joiners and self._is_having(lost[0]):
                new = new[:-1]  # "with his head in the clouds"
            is_vague = len(new) == 1 and bool(new[0].aspects & self._grammar.support_verbs)
            return (not new or is_vague) and self._may_start_after(lost)
        return self._may_open_with(new)

    def _telling(self, words: Sequence[Word]) -> list[Word]:
        return [word for word in words if word.plain not in self._grammar.padding]

    def _is_having(self, word: Word) -> bool:
        return self._grammar.have in word.lemmas

    def _negates(self, words: Sequence[Word]) -> bool:
        return any(word.plain in self._grammar.negations for word in words)

    def _turns_advice(self, lost: Sequence[Word], new: Sequence[Word]) -> bool:
        """What "don't cry over spilt milk" forbids is "crying over spilt milk"."""
        verb = self._pairs[min(self._pairs)]
        forbidden, named = (
            (verb.wanted, verb.said) if self._negates(lost) else (verb.said, verb.wanted)
        )
        is_infinitive = self._classes.has(named, "IX" if named.headword else "I")
        return forbidden.plain != named.plain and is_infinitive

    def _may_start_after(self, lost: Sequence[Word]) -> bool:
        """ "A cat in a sack" needs no "buy", but "cats and dogs" is not yet the saying."""
        lost = [word for word in lost if word.plain not in self._grammar.negations]
        majors = [word for word in lost if self._grammar.is_major(word.plain)]
        if not majors:
            return True
        kept = [pair.wanted for pair in self._pairs.values()]
        stands_alone = self._hits >= _SURE_HITS or any(
            self._classes.has(word, "P") for word in kept[1:]
        )
        is_verb = self._classes.has(lost[0], "IVX") and majors == lost[:1]
        return stands_alone and is_verb

    def _may_stop_before(self, lost: Sequence[Word]) -> bool:
        """Only a word that qualifies the last noun may go."""
        majors = sum(self._grammar.is_major(word.plain) for word in lost)
        last = self._pairs[max(self._pairs)].wanted
        ends_well = self._grammar.is_major(last.plain) and not self._classes.has(last, "V")
        qualifies = self._classes.has(lost[0], "P") or (majors == len(lost) == 1)
        return self._hits >= _SURE_HITS and majors < self._hits and ends_well and qualifies

    def _may_open_with(self, new: Sequence[Word]) -> bool:
        if len(new) > _LONGEST_OPENING or any(word.plain in self._grammar.spoilers for word in new):
            return False
        return (
            not new
            or self._hits >= _SURE_HITS
            or any(self._classes.has(word, "IVX") for word in new)
            or sum(self._grammar.is_major(word.plain) for word in new) <= 1
        )


def _unpaired(
    words: Sequence[Word], places: list[int]
) -> tuple[Sequence[Word], Sequence[Word], Sequence[Word]]:
    """Those before, among and after the words at `places`."""
    first, last = min(places), max(places)
    within = [words[place] for place in range(first, last) if place not in places]
    return words[:first], within, words[last + 1 :]
