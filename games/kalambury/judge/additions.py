"""Whether the words that a guess adds say more of the same thing: who, where, what sort.

They do if they attach to the phrase by the patterns below. A list of things does
not parse, and nor does a guess about something else, such as "guitar pick" for "guitar".
"""

import re
from collections.abc import Collection, Sequence
from functools import cache, partial
from itertools import pairwise

from games.kalambury.judge.classes import WordClasses
from games.kalambury.judge.grammar import Grammar
from games.kalambury.judge.likeness import WordPlace
from games.kalambury.judge.names import Names
from games.kalambury.judge.synonyms import RowKind, Synonyms
from games.kalambury.judge.wordings import Shape, Wording, WordingSource
from games.kalambury.judge.words import Word

MOST_ADDED = 6  # words, articles apart
_MOST_NAMES_ADDED = 2
_LONGEST_COMPOUND = 4  # words

# Regular expressions over the letters of `WordClasses`, for what may stand before, within and
# after the phrase. A dot is the phrase's word that the run touches.
_INFLECTING = {
    "noun": "(?!I) [QAD]* (U U | [NOU]) A? (O A?)? (C A* [NO])?",
    "where": "(P P? ({noun} | A* [ADVIQ]) D?)*",
    "before_thing": "([QTAD] | A C)* (M A* (?=[OU]))? .",
    "within_thing": "A* .",
    "after_thing": """. ([AD] | A C A)* ((?!N) O A?)?
        (R? X? D? ((?![NO]) [VG] ({noun})? | (?!N) [VA] | [VA] (?!N) (?=.) ({noun})?))? {where}""",
    "before_name": "[TA]* N? A? .",
    "after_name": ". (R? D? [VA] ({noun})?)? {where}",
    "before_action": """[QTADX]* (V {where} C)? . | P {noun} V
        | [QTADX]* [NOU] A? (C [NO])? {where} R? (V {where} C)? D* ([NVAX] | X+ D* .)""",
    "within_action": "[QAD]* (M A*)? . | [QAD]* [NO] A? D? {where} P | {where} [AD]* P | O [QA]* O",
    "after_action": ". [AD]* ({noun})? D? {where}",
    "after_verb": ". [AD]* ({noun})? D? {where}",
}
_ENGLISH = {
    "noun": "K? ([QAD] | A C)* [NU]? [NOU] (C K? A* N)?",
    "where": "(D? P P? ({noun} | H))*",
    "before_thing": "(K? [QA]* M P)? K? ((O | U (?=A)) A* | ([QTAD] | A C)* [NU]?) .",
    "within_thing": "K? [AD]* .",
    "after_thing": ". (R? X? D? (G | A (?=P) | V (?=[KP])) ({noun})?)? D? {where}",
    "before_name": "K? [TA]* B? .",
    "after_name": ". (K A* B | R? X? G ({noun})?)? {where}",
    "before_action": """(?!(?=G)E) (K? A* (?!I) N E | K? [AD]* .
        | ({noun} {where} R? (G {where} C)?)?
        (D* [VX] | D* (X P? D*)+ K? A* .))""",
    "within_action": "(K? [QA]* M P)? K? [QAD]* [NU]? . | {noun} D? P | [JH] K? [QAD]* .",
    "after_action": ". (?!G) [AD]? (K {noun})? J? {where} D?",
    "after_verb": "(V (?![GZ]) {noun} | . (?![GZ]) [AD]? (K {noun})?) {where} D?",
}


def _compile(name: str, patterns: dict[str, str]) -> re.Pattern[str]:
    """For words spelt as `<NIE><P>`."""

    def expand(match: re.Match[str]) -> str:
        return r"(?:<\w*>)" if match[0] == "." else rf"(?:<(?=\w*{match[0]})\w*>)"

    pattern = patterns[name].format(**patterns).format(**patterns)
    return re.compile(re.sub(r"\[[A-Z]+\]|[A-Z.]", expand, "".join(pattern.split())))


class Additions:
    def __init__(
        self, grammar: Grammar, classes: WordClasses, synonyms: Synonyms, names: Names
    ) -> None:
        self._grammar, self._classes = grammar, classes
        self._synonyms, self._names = synonyms, names
        self._sources = _INFLECTING if grammar.free_word_order else _ENGLISH
        self._pattern = cache(partial(_compile, patterns=self._sources))

    def warm_up(self) -> None:
        for name in self._sources:
            self._pattern(name)

    def fit(self, wording: Wording, words: Sequence[Word], paired: Collection[int]) -> bool:
        """`paired` are the places in `words` of those that stand for the wording's."""
        places = sorted(paired)
        first, last = places[0], places[-1]
        added = [word for place, word in enumerate(words) if place not in paired]
        if sum(self._classes.of(word) != "K" for word in added) > MOST_ADDED:
            return False
        if self._names_another_thing(words, paired):
            return False
        before, within, after = self._pattern_names(wording)
        if self._completes_name(wording, added):
            return True
        if wording.is_name and any(self._names.is_given(word.plain) for word in words[:first]):
            return False  # Anna Lewandowska is not Lewandowski
        if wording.setting is WordPlace.LONE_BEING and any(
            self._classes.has(word, "M") for word in words[:first]
        ):
            return False  # "miska kota" is the cat's bowl
        if before == "before_name" and first and self._is_declined(words[first], wording):
            return False  # "żona Małysza"
        return (
            self._parses(before, words[: first + 1])
            and all(self._parses(within, words[a + 1 : b + 1]) for a, b in pairwise(places))
            and self._parses(after, words[last:])
            and not self._is_a_pair(wording, words, places)
        )

    def _completes_name(self, wording: Wording, added: Sequence[Word]) -> bool:
        """A card that says Kopernik takes a given name, and one that says Marie Curie any name."""
        if wording.source is not WordingSource.CARD or wording.shape is not Shape.THING:
            return False
        if wording.is_name:
            return len(added) <= _MOST_NAMES_ADDED and all(
                self._names.is_given(word.plain) or not word.real for word in added
            )
        return len(wording.terms) == len(added) == 1 and self._names.is_given(added[0].plain)

    def _pattern_names(self, wording: Wording) -> tuple[str, str, str]:
        first, *rest = wording.terms
        if wording.shape is not Shape.THING:
            takes_object = not rest and wording.source is WordingSource.CARD
            return (
                "before_action",
                "within_action",
                "after_verb" if takes_object else "after_action",
            )
        if wording.is_name or (not rest and self._classes.of(first) == "U"):
            return "before_name", "within_thing", "after_name"
        return "before_thing", "within_thing", "after_thing"

    def _is_declined(self, word: Word, wording: Wording) -> bool:
        return any(
            word.plain != own.plain and word.plain.startswith(own.plain) for own in wording.terms
        )

    def _parses(self, name: str, words: Sequence[Word]) -> bool:
        classes = [self._classes.of(word) for word in words]
        if self._grammar.free_word_order:  # a reflexive pronoun may stand anywhere
            classes = [each for each in classes if each != "K"]
        spelt = "".join(f"<{each}>" for each in classes)
        return len(classes) == 1 or bool(self._pattern(name).fullmatch(spelt))

    def _is_a_pair(self, wording: Wording, words: Sequence[Word], places: Sequence[int]) -> bool:
        """A "farm dog" is a dog, but "cat dog" and "chandelier dog" are two guesses each."""
        first = places[0]
        if not first or wording.shape is Shape.ACTION or wording.is_name:
            return False
        before, look_up = words[first - 1], self._synonyms.look_up
        if self._classes.has(before, "AHT") or before.plain in self._grammar.name_openers:
            return False
        if look_up([RowKind.SORT], {f"{before.plain} {lemma}" for lemma in words[first].lemmas}):
            return False
        if self._classes.are_of_a_sort(before, words[first]):
            return True
        if self._classes.has(before, "O") and self._classes.has(before, "B"):
            return False  # an owner, without the apostrophe
        described = look_up([RowKind.DESCRIBES], before.lemmas | before.stems)
        heads = {lemma for place in places for lemma in words[place].lemmas}
        heads.add(" ".join(word.plain for word in wording.terms))
        return bool(described) and described.isdisjoint(heads | look_up([RowKind.KINDS], heads))

    def _names_another_thing(self, words: Sequence[Word], paired: Collection[int]) -> bool:
        """A sea horse is no horse."""
        for start in range(len(words)):
            for end in range(start + 2, min(start + _LONGEST_COMPOUND, len(words)) + 1):
                own = [words[place] for place in range(start, end) if place in paired]
                if 0 < len(own) < end - start and self._is_compound(words[start:end], own):
                    return True
        return False

    def _is_compound(self, words: Sequence[Word], own: Sequence[Word]) -> bool:
        plains = [word.plain for word in words]
        if not self._grammar.other_things.isdisjoint((" ".join(plains), " ".join(plains[::-1]))):
            return True
        keys = {" ".join([*plains[:-1], lemma]) for lemma in words[-1].lemmas}
        keys |= {" ".join([lemma, *plains[1:]]) for lemma in words[0].lemmas}
        unlike = self._synonyms.look_up([RowKind.OTHER_THING], keys)
        unlike -= self._synonyms.look_up([RowKind.SORT], keys)
        return any(word.lemmas & unlike for word in own)
