"""English synonyms, word classes and compounds from WordNet 3.0's database files."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordfreq import zipf_frequency

from games.kalambury.judge.synonyms import RowKind

_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_CLASSES = {"n": "N", "v": "I", "a": "A", "r": "D"}
_TAGGED_PARTS = dict(zip("12345", "nvara", strict=True))
# The numbers of WordNet's lexicographer files.
_ANIMALS = 5
_ARTIFACTS = 6
_BEINGS = {_ANIMALS, 18}
_ACTIONS = {4, 11, 22}
_DRAWABLE = {5, 6, 8, 13, 17, 18, 20}
_KNOWN = 2.4  # Zipf frequency
_EVERYDAY = 3.7
_LONGEST_ENTRY = 3  # words
_MAIN_SENSES = 3
_VAGUE = 9  # senses, as of "change" and "hit"
_PARTICLE = 3  # letters, as in "pulling out"
_DEPTH = 8  # of "vehicle", "furniture" and "musical instrument", from WordNet's root
_RARE_CLASS = 0.1  # of a word's tagged uses

Key = tuple[str, str]  # a part of speech, and an offset or a lemma


class Synset(NamedTuple):
    file: int
    words: list[str]
    parents: list[Key]
    derived: list[tuple[str, Key, int]]  # from a word of this synset to a word of another
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[Key, Synset] = {}
        self.senses: dict[Key, list[Key]] = {}  # the most frequent first
        for part, name in _PARTS.items():
            for fields in _records(folder / f"data.{name}"):
                self.synsets[part, fields[0]] = _synset(fields)
            for lemma, _, count, *rest in _records(folder / f"index.{name}"):
                self.senses[part, _text(lemma)] = [(part, each) for each in rest[-int(count) :]]
        self.uses: dict[str, Counter[str]] = defaultdict(Counter)
        for sense, _, count in _records(folder / "cntlist.rev"):
            lemma, _, rest_of_key = sense.partition("%")
            self.uses[lemma][_TAGGED_PARTS[rest_of_key[0]]] += int(count)
        self.ancestors = cache(self._ancestors)

    def pairs(self) -> Iterator[tuple[RowKind, str, str]]:
        for (part, lemma), senses in self.senses.items():
            if not is_known(lemma):
                continue
            if " " in lemma:
                unlike = list(self._unlike(part, lemma))
                yield from ((RowKind.OTHER_THING, lemma, word) for word in unlike)
                if not unlike and self._is_of_two_alike(lemma):
                    yield RowKind.SORT, lemma, lemma.split()[-1]
            else:
                yield from self._describe(part, lemma)
            if part == "v" and " " not in lemma:
                yield from ((RowKind.LOOSE, word, lemma) for word in self._more_general(lemma))
            if part != "r":
                yield from self._synonyms(part, lemma, senses)

    def _synonyms(
        self, part: str, lemma: str, senses: list[Key]
    ) -> Iterator[tuple[RowKind, str, str]]:
        sure = RowKind.VERBS if part == "v" else RowKind.NOUNS
        main = self.main(part, lemma)
        for sense in dict.fromkeys([*main, *senses[:_MAIN_SENSES]]):
            synset = self.synsets[sense]
            for word in filter(is_known, synset.words):
                is_rare = zipf_frequency(word, "en") < _EVERYDAY and part == "n"
                means_it = sense in self.main(part, word) or (
                    is_rare and sense in self.senses[part, word][:2]
                )
                if sense in main and means_it:
                    yield sure, lemma, word
                elif part != "n" and " " not in lemma + word:
                    yield RowKind.LOOSE, lemma, word
            for word, other, place in synset.derived if sense in main else ():
                noun = self.synsets[other]
                is_action = part == "v" and word == lemma and noun.file in _ACTIONS
                if is_action and not noun.words[place].endswith("ing"):  # a rule finds those
                    yield sure, lemma, noun.words[place]

    def _more_general(self, verb: str) -> Iterator[str]:
        """Whoever crams for an exam studies for it."""
        for sense in self.senses["v", verb][:2]:
            for parent in self.synsets[sense].parents:
                for word in filter(is_known, self.synsets[parent].words):
                    senses = self.senses["v", word]
                    is_prefixed = verb.endswith(word)  # to rebuild is not to build
                    if (
                        " " not in word
                        and not is_prefixed
                        and parent == senses[0]
                        and len(senses) < _VAGUE
                    ):
                        yield word

    def main(self, part: str, lemma: str) -> list[Key]:
        """A word's first sense, and the first that can be drawn."""
        senses = self.senses[part, lemma]
        drawable = [each for each in senses[:_MAIN_SENSES] if self.synsets[each].file in _DRAWABLE]
        return senses[:1] + drawable[:1]

    def _describe(self, part: str, lemma: str) -> Iterator[tuple[RowKind, str, str]]:
        uses = self.uses[lemma]
        if uses[part] + 1 < _RARE_CLASS * uses.total() and part != "n":
            return
        if part == "a" and not uses[part] and self._families(lemma):
            return  # nobody who types "attic" means the adjective
        yield RowKind.CLASSES, lemma, _CLASSES[part]
        if part == "n":
            main = [self.synsets[sense] for sense in self.main(part, lemma)]
            if main[0].file in _ACTIONS:
                yield RowKind.CLASSES, lemma, "E"
            if main[-1].file in _BEINGS:
                yield RowKind.CLASSES, lemma, "B"
            yield from ((RowKind.FAMILY, lemma, family) for family in self._families(lemma))

    def _families(self, lemma: str) -> set[str]:
        """All creatures, all vehicles; but foods describe each other freely ("lemon cake")."""
        if ("n", lemma) not in self.senses:
            return set()
        sense = self.main("n", lemma)[-1]
        synset = self.synsets[sense]
        if synset.file in _BEINGS:
            return {str(_ANIMALS)}
        above = synset.parents[:1] if synset.file in _DRAWABLE else []
        if synset.file == _ARTIFACTS:
            above += [each for each in self.ancestors(sense) if len(self.ancestors(each)) == _DEPTH]
        return {f"{int(offset):x}" for _, offset in above}

    def _is_of_two_alike(self, compound: str) -> bool:
        first, *rest = map(self._families, compound.split())
        return len(rest) == 1 and not first.isdisjoint(rest[0])

    def _unlike(self, part: str, compound: str) -> Iterator[str]:
        """Its head, if the compound is no sort of that. Its other words never pass for it."""
        words = compound.split()
        head = words[0] if part == "v" or len(words) > 2 else words[-1]
        if part not in "nv" or (part == "v" and len(words) < _LONGEST_ENTRY):
            return
        above = {each for sense in self.senses[part, compound] for each in self.ancestors(sense)}
        meant = self.senses.get((part, head), [])[:_MAIN_SENSES]
        file = self.synsets[self.senses[part, compound][0]].file
        # A fishing boat is filed under "vessel", so among things made, the head is trusted.
        is_alike = bool(meant) and file in (_DRAWABLE - {_ANIMALS}) & {self.synsets[meant[0]].file}
        if (
            meant
            and (part == "v" or file in _DRAWABLE)
            and not is_alike
            and above.isdisjoint(meant)
        ):
            yield head
        if (
            part == "n"
            and words[0].endswith("ing")
            and len(words) == 2
            and len(words[1]) > _PARTICLE
        ):
            yield words[0]

    def _ancestors(self, sense: Key) -> frozenset[Key]:
        """With the sense itself. Verbs have a loop, so theirs go only one step up."""
        parents = self.synsets[sense].parents
        above = map(self.ancestors, parents) if sense[0] == "n" else [parents]
        return frozenset([sense]).union(*above)


def _records(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))


def _synset(fields: list[str]) -> Synset:
    end = 4 + 2 * int(fields[3], 16)
    words = [_text(word) for word in fields[4:end:2]]
    synset = Synset(int(fields[1]), words, [], [], " ".join(fields[fields.index("|") + 1 :]))
    for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, part, places = fields[start : start + 4]
        if symbol in ("@", "@i"):
            synset.parents.append((part, offset))
        elif symbol == "+" and part == "n":
            source, target = int(places[:2], 16) - 1, int(places[2:], 16) - 1
            synset.derived.append((words[source], (part, offset), target))
    return synset


def _text(word: str) -> str:
    return word.partition("(")[0].lower().replace("_", " ")


@cache
def is_known(text: str) -> bool:
    words = text.split()
    return len(words) <= _LONGEST_ENTRY and all(
        word.isalpha() and zipf_frequency(word, "en") >= _KNOWN for word in words
    )
