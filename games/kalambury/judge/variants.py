"""What a phrase's text says apart from the phrase: notes in brackets, and alternatives."""

import re
from collections.abc import Callable

from games.kalambury.judge.grammar import Grammar
from games.text import fold

_NOTE = re.compile(r"\([^()]*\)?|\[[^\[\]]*\]?|\{[^{}]*\}?")
_SLASH = re.compile(r"\s/\s?|/\s|(?<=[^\W\d]{3})/(?=[^\W\d]{2})|(?<=[^\W\d]{2})/(?=[^\W\d]{3})")
_LONGEST_CHOICE = 4  # words; with more, "or" belongs to a sentence
_MOST_CHOICES = 6


def without_notes(text: str) -> str:
    bare = " ".join(_NOTE.sub(" ", text).split())
    return bare if any(map(str.isalnum, bare)) else text


def with_note_first(text: str) -> str:
    """A "mouse (computer)" is a "computer mouse"."""
    bare, notes = without_notes(text), _NOTE.findall(text)
    return f"{notes[0]} {bare}" if len(notes) == 1 and len(notes[0].split()) == 1 else text


def choices(text: str, grammar: Grammar, *, is_quoted: bool) -> list[str]:
    """The alternatives in `sofa / couch` or `sofa or couch`. A saying's "or" is its own."""
    parts = _SLASH.split(text)
    if len(parts) == 1 and not is_quoted and fold(text).strip("?!.") not in grammar.set_choices:
        parts = re.split(rf",?\s(?:{'|'.join(grammar.disjunctions)})\s", text, flags=re.IGNORECASE)
        if len(parts) > 1:
            parts[:1] = parts[0].split(",")
        if not all(_is_choice(fold(part).split(), grammar) for part in parts):
            return []
    parts = [part.strip() for part in parts if any(map(str.isalnum, part))]
    return parts[:_MOST_CHOICES] if len(parts) > 1 else []


def _is_choice(words: list[str], grammar: Grammar) -> bool:
    return len(words) <= _LONGEST_CHOICE and any(map(grammar.is_major, words))


def completed(
    parts: list[str], has_class: Callable[[str, str], bool], *, action: bool
) -> list[str]:
    """Gives each choice the words that they share: "ride a horse or pony", "red or green apple"."""
    first, last = parts[0].split(), parts[-1].split()
    whole = []
    for part in parts:
        words = part.split()
        if action and len(words) < len(first) and not has_class(words[0], "IX"):
            words = first[: -len(words)] + words
        elif len(words) == 1 and len(last) > 1 and has_class(part, "I" if action else "A"):
            shares = has_class(last[0], "I" if action else "A")
            words += last[1:] if shares else []
        whole.append(" ".join(words))
    return whole
