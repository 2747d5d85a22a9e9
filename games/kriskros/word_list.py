"""Word lists as people publish them."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from games.garbling import looks_garbled
from games.kriskros.lexicon import MAX_LENGTH, MIN_LENGTH
from games.text import fold

_LINE = re.compile(r"(?m)^.*")
_HUNSPELL_RULE = re.compile(r"(?m)^[SP]FX \S+ [YN] \d")
_HUNSPELL_STEM = re.compile(r"(?m)^[^\s/#]+/[^\s/]")
_HUNSPELL_COUNT = re.compile(r"(?:\s*+#.*+)*+\s*+\d+\s")
_ESCAPE = re.compile(r"\\u([0-9a-c][0-9a-f]{3})")  # as JSON writes an accent
_COMMENT = re.compile(r"#|//|;")
_FIELD = re.compile(r'[^\t;,|"\[\]{}:]+')
_NUMBER = re.compile(r"[\d\W]*(\de-?\d+)?")
_NUMBERED = re.compile(r"^\d+[.)]? +|(?<=[^\d .-]) [-\d. ]++$")
_DEFINED = re.compile(r"([^\W\d]{2,}) +\S")
_RUN_OF_WORDS = re.compile(r'^[^\W\d]+(, [^\W\d]+)++,?$|^[\[{]\s*"|(,\s?"?[^\W\d]+"?){8}')
_HEADERS = {"word", "words", "slovo", "slowo", "wyraz", "lemma", "rank", "count", "frequency"}
_SAMPLE_LENGTH = 100_000
_STRAY_SHARE = 0.05


class HunspellFile(ValueError):
    """It holds stems and rules, so read as a list it would lack most forms."""


class Omission(StrEnum):
    CAPITALS = "capitals"
    CHARACTERS = "characters"
    LENGTH = "length"
    COLUMNS = "columns"  # the word itself is kept


class WordList:
    """Yields the playable words without holding them, and notes what it leaves out."""

    def __init__(self, text: str, alphabet: str) -> None:
        if _is_hunspell(text[:_SAMPLE_LENGTH]):
            raise HunspellFile
        self.taken = 0
        self.left_out: Counter[Omission] = Counter()
        self.first: dict[Omission, tuple[int, str]] = {}
        self._garbled: list[tuple[int, str]] = []
        self._text = text
        self._is_one_line = text.find("\n", 0, -1) < 0
        self._letters = frozenset(alphabet)

    @property
    def garbled(self) -> tuple[int, str] | None:
        """The first word whose letters look wrong, if there are more than odd names explain."""
        return self._garbled[0] if len(self._garbled) > self.taken / 1000 else None

    def __iter__(self) -> Iterator[str]:
        cases = Counter(_case(word) for _, word in self._words())
        self.left_out.clear()
        # Capitals mark a name or an abbreviation only where the other words have none.
        usual = {"lower"}
        if cases["upper"] > cases["lower"]:
            usual.add("upper")
        if cases["lower"] <= _STRAY_SHARE * cases["title"] and cases["title"] > cases["upper"]:
            usual.add("title")
        for number, word in self._words():
            if not self._letters.issuperset(lower := word.lower()):
                self._leave_out(Omission.CHARACTERS, number, word)
            elif lower != word and _case(word) not in usual:
                self._leave_out(Omission.CAPITALS, number, word)
            elif not MIN_LENGTH <= len(lower) <= MAX_LENGTH:
                self._leave_out(Omission.LENGTH, number, word)
            else:
                self.taken += 1
                yield lower

    def _words(self) -> Iterator[tuple[int, str]]:
        for number, match in enumerate(_LINE.finditer(self._text), start=1):
            line = match[0].strip()
            if line.isalpha():
                yield number, line
            elif line and not _COMMENT.match(line):
                yield from ((number, word) for word in self._split(number, line))

    def _split(self, number: int, line: str) -> list[str]:
        """A line of words gives all of them; a word with its count or meaning gives the word."""
        line = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), line)
        fields = [field.strip() for field in _FIELD.findall(line) if not _NUMBER.fullmatch(field)]
        if not fields:
            return []
        first = _NUMBERED.sub("", fields[0])
        if (defined := _DEFINED.match(first)) and defined[1].isupper() and not first.isupper():
            first = defined[1]
        elif (
            len(fields) > 1
            and "\t" not in line
            and (self._is_one_line or _RUN_OF_WORDS.search(line))
        ):
            return fields
        is_first = Omission.COLUMNS not in self.left_out
        if is_first and len(fields) > 1 and _HEADERS.intersection(map(fold, fields)):
            return []
        if len(fields) > 1 or first != fields[0]:
            self._leave_out(Omission.COLUMNS, number, line)
        return [first]

    def _leave_out(self, cause: Omission, number: int, text: str) -> None:
        self.left_out[cause] += 1
        self.first.setdefault(cause, (number, text))
        if cause == Omission.CHARACTERS and looks_garbled(text[:MAX_LENGTH]):
            self._garbled.append((number, text))


def _is_hunspell(sample: str) -> bool:
    stems = len(_HUNSPELL_STEM.findall(sample))
    allowed = 0 if _HUNSPELL_COUNT.match(sample) else _STRAY_SHARE * sample.count("\n")
    return stems > allowed or bool(_HUNSPELL_RULE.search(sample))


def _case(word: str) -> str:
    return "lower" if word.islower() else "upper" if word.isupper() else "title"
