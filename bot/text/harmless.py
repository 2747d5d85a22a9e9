"""Makes what people choose or type safe to show to others."""

import re
import unicodedata

from bot.messages import Person

MAX_NAME_LENGTH = 24

# Letters and symbols that show as nothing.
_BLANKS = set("\u115f\u1160\u3164\uffa0\u2800\ufffc")
_MARKS_A_LETTER = 2
_LOOK_ALIKES = str.maketrans(  # Cyrillic, Greek and a bar
    "АВЕЅІЈКМНОРСТХаеѕіјорсухӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧοαν|", "ABESIJKMHOPCTXaesijopcyxlABEZHIKMNOPTYXoavl"
)
# Chat apps turn these into mentions, commands and links even in plain text.
_TRIGGERS = re.compile(r"([@/#])(?=\w)|(\.)(?=[^\W\d]{2})")


def harmless(text: str, length: int) -> str:
    """One visible line of at most `length` characters, which pings and links to nothing."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", text[: 20 * length]):
        category = unicodedata.category(char)
        marks = marks + 1 if category.startswith("M") else 0
        if char.isspace():
            kept.append(" ")
        elif category not in ("Cc", "Cf", "Cs", "Co") and char not in _BLANKS:
            kept.append(char if marks <= _MARKS_A_LETTER else "")
    line = _TRIGGERS.sub("\\g<0>\N{WORD JOINER}", " ".join("".join(kept).split()))
    return line if len(line) <= length else line[: length - 1] + "…"


def look_of(name: str) -> str:
    """The same for names that a reader could take for each other."""
    shapes = unicodedata.normalize("NFKC", name).translate(_LOOK_ALIKES).casefold()
    return shapes.replace("\N{WORD JOINER}", "").replace(" ", "").replace("i", "l")


def display_name(person: Person) -> str:
    """Their name, or else something by which they can still be recognised."""
    for candidate in (person.name, person.handle):
        name = harmless(candidate, MAX_NAME_LENGTH)
        if any(unicodedata.category(char)[0] in "LNSP" for char in name):
            return name
    return f"№{person.id[-4:]}"
