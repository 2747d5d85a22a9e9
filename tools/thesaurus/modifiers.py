"""Which English nouns describe which: a "kitchen table" is a table, a "pelican table" two guesses.

Only a noun for a thing or a creature gets a row; the others describe anything ("rescue", "winter").
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from wordfreq import zipf_frequency

from games.kalambury.judge.synonyms import RowKind
from tools.thesaurus.wordnet import Key, WordNet, is_known

# The numbers of WordNet's lexicographer files: animals, things made, foods, people and plants.
_FOODS = 13
_THINGS = {5, 6, _FOODS, 18, 20}
_GUESSED = 1.9  # Zipf frequency, as of "unicycle"
_COMMON = 2.8
_VERSATILE = 20  # things described; "car" and "window" describe any other as well
_VERSATILE_IF_ABSTRACT = 6  # the same, if the word's first sense is no thing
_DEPTH = 8  # from WordNet's root; the members of a broader kind have nothing in common
_HEAD_SENSES = 3
# Any of a kind on the left describes any on the right: "pumpkin pie", "witch hat".
_KINDS = {
    "food.1 food.2 fruit.1": "dish.2 baked_goods.1 dessert.1 sweet.3 beverage.1 spread.5"
    " sauce.1 dairy_product.1 tableware.1 vessel.3 box.1 woody_plant.1",
    "person.1": "clothing.1 footwear.2 weapon.1 body_part.1 flag.1 wand.2",
    "animal.1": "body_part.1 nest.1 cage.1 web.2 mask.1 costume.2 egg.2 basket.1",
    "vehicle.1": "wheel.1 tire.1 helmet.2 operator.2 lock.1 bell.1 key.1 seat.3 engine.1"
    " anchor.1 wing.2 basket.1",
    "building.1 room.1": "movable_barrier.1 window.1 furniture.1 tower.1 fixture.1",
    "furniture.1": "cushion.3 bedclothes.1 lamp.2 drawer.1",
    "electronic_equipment.1 computer.1 musical_instrument.1": "charger.2 cable.2 case.5"
    " bag.1 screen.3",
}
_MATERIALS = "fabric.1 building_material.1 wood.1 jewel.1 coating.1 facility.1"


class Modifiers:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._nouns = {lemma: each for (part, lemma), each in wordnet.senses.items() if part == "n"}
        self._things = {
            lemma: senses
            for lemma in self._nouns
            if lemma.isalpha() and zipf_frequency(lemma, "en") >= _GUESSED
            if (senses := [s for s in wordnet.main("n", lemma) if self._is_thing(s)])
        }
        self._kinds = [(self._named(left), self._named(right)) for left, right in _KINDS.items()]
        self._heads: dict[str, set[str]] = defaultdict(set)
        for one, other in self._neighbours():
            if head := self._thing(other):
                self._heads[one].add(head)

    def pairs(self) -> Iterator[tuple[RowKind, str, str]]:
        materials, defined = self._named(_MATERIALS), self._in_definitions()
        used: set[Key] = set()
        yield from _listed()
        for lemma, senses in self._things.items():
            heads, first = self._heads[lemma], self._nouns[lemma][0]
            enough = _VERSATILE if first in senses else _VERSATILE_IF_ABSTRACT
            if len(heads) >= enough or self._above([first]) & materials:
                continue
            fits = {kind for head in heads for kind in self._near(self._things[head], 1)}
            above = self._above([*senses, *filter(self._is_food, self._nouns[lemma])])
            fits.update(*(right for left, right in self._kinds if left & above))
            used |= fits
            for value in {lemma, *heads, *defined[lemma], *map(_number, fits)}:
                yield RowKind.DESCRIBES, lemma, value
            yield from (
                (RowKind.SORT, f"{lemma} {word}", word) for word in self._more_general(lemma)
            )
        listed = set().union(*(right for _, right in self._kinds))
        for lemma in filter(is_known, self._nouns):
            near = self._near(self._things.get(lemma, []), 2)
            for kind in near & used | self._above(self._nouns[lemma][:_HEAD_SENSES]) & listed:
                yield RowKind.KINDS, lemma, _number(kind)

    def _neighbours(self) -> Iterator[tuple[str, str]]:
        """The words that stand side by side in a compound, a definition or an example."""
        for (part, _), synset in self._wordnet.synsets.items():
            for text in [synset.gloss, *(synset.words if part == "n" else [])]:
                for clause in re.split(r"[^a-z ]", text.replace("'s ", " ")):
                    yield from pairwise(clause.split())

    def _in_definitions(self) -> dict[str, set[str]]:
        """A saddle is defined by the horse, which makes "horse saddle" a saddle."""
        heads = defaultdict(set)
        for lemma in filter(_is_common, self._things):
            for sense in self._things[lemma]:
                definition = self._wordnet.synsets[sense].gloss.partition('"')[0]
                for word in re.findall("[a-z]+", definition):
                    heads[self._thing(word)].add(lemma)
        return heads

    def _more_general(self, lemma: str) -> Iterator[str]:
        """As in "puppy dog" and "oak tree"."""
        senses = self._things[lemma] if _is_common(lemma) else []
        for kind in self._near(senses, 2) - set(senses):
            if _is_common(word := self._wordnet.synsets[kind].words[0]) and word.isalpha():
                yield word

    def _thing(self, word: str) -> str:
        return next((each for each in (word, word.removesuffix("s")) if each in self._things), "")

    def _is_thing(self, sense: Key) -> bool:
        return self._wordnet.synsets[sense].file in _THINGS

    def _is_food(self, sense: Key) -> bool:
        """WordNet's first carrot and first vanilla are plants."""
        return self._wordnet.synsets[sense].file == _FOODS

    def _above(self, senses: Iterable[Key]) -> set[Key]:
        return {each for sense in senses for each in self._wordnet.ancestors(sense)}

    def _near(self, senses: Iterable[Key], steps: int) -> set[Key]:
        """The senses, and their kinds up to so many steps above."""
        wordnet, kinds = self._wordnet, set(senses)
        for _ in range(steps):
            kinds.update([parent for kind in kinds for parent in wordnet.synsets[kind].parents])
        return {kind for kind in kinds if len(wordnet.ancestors(kind)) >= _DEPTH}

    def _named(self, names: str) -> set[Key]:
        """`dish.2` is the second sense of "dish"."""
        parts = (name.replace("_", " ").split(".") for name in names.split())
        return {self._nouns[lemma][int(number) - 1] for lemma, number in parts}


def _listed() -> Iterator[tuple[RowKind, str, str]]:
    lines = (Path(__file__).parent / "en-modifiers.txt").read_text("utf-8").splitlines()
    for group in (group for line in lines if not line.startswith("#") for group in line.split(";")):
        modifiers, head = group.split()
        yield from ((RowKind.SORT, f"{each} {head}", head) for each in modifiers.split("|"))


def _is_common(word: str) -> bool:
    return bool(zipf_frequency(word, "en") >= _COMMON)


def _number(kind: Key) -> str:
    return str(int(kind[1]))
