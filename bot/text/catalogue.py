"""Fluent catalogues. A key's first word names its file, and each message is parsed
on first use, as parsing them all would double the time to start.

A message may hold <b>, <i> and <code>. Its arguments are put in after those are read, so that
nothing a player types can become markup.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from bot import registry
from bot.messages import Span, Style, Text, plain

Argument = str | int | float | Span | Text

_FUNCTIONS: dict[str, Any] = {
    "GAMES": lambda prefix, joint: f" {joint} ".join(prefix + name for name in registry.names())
}
_STYLES = {"<b>": Style.BOLD, "<i>": Style.ITALIC, "<code>": Style.CODE}
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n+ .*)*", re.MULTILINE)
_VARIABLE = re.compile(r"{ \$(\w+) }")
# One line of words and variables, as most are. Fluent's parser would take a millisecond for each.
_SIMPLE = re.compile(r"[\w-]+ *= *((?:[^{\n]|{ \$\w+ })+)(?<! )")
_REFERENCE = re.compile(r"{ *([a-z][\w-]*) *}")
_PIECES = re.compile(r"(</?(?:b|i|code)>|\0\w+\0)")


def translate(language: str, key: str, arguments: Mapping[str, Argument]) -> Text:
    stand_ins = {
        name: value if isinstance(value, int | float) else f"\0{name}\0"
        for name, value in arguments.items()
    }
    return merge(tuple(_spans(_pieces(language, key, **stand_ins), arguments)))


def has_message(language: str, key: str) -> bool:
    return key in _sources(language, key.partition("-")[0])


def labels(language: str, area: str) -> dict[str, str]:
    """All of an area, for a page. Each variable is left as `{name}`, for the page to fill in."""
    sources = _sources(language, area)
    blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", "".join(sources.values()))}
    return {
        key.removeprefix(f"{area}-"): plain(translate(language, key, blanks)) for key in sources
    }


def as_text(value: Argument) -> Text:
    if isinstance(value, Span):
        return (value,)
    return value if isinstance(value, tuple) else (Span(str(value)),)


def merge(text: Text) -> Text:
    """Joins neighbouring spans of one style, and drops empty ones."""
    merged: list[Span] = []
    for span in text:
        if merged and not span.ref and (merged[-1].style, merged[-1].ref) == (span.style, ""):
            merged[-1] = Span(merged[-1].text + span.text, span.style)
        elif span.text:
            merged.append(span)
    return tuple(merged)


@lru_cache(maxsize=4096, typed=True)
def _pieces(language: str, key: str, /, **stand_ins: str | float) -> Sequence[str]:
    """Words, tags and stand-ins. Only numbers vary among these arguments, so it caches well."""
    simple = _SIMPLE.fullmatch(_sources(language, key.partition("-")[0])[key])
    if simple and all(_needs_no_format(stand_ins.get(n)) for n in _VARIABLE.findall(simple[1])):
        filled = _VARIABLE.sub(lambda found: str(stand_ins[found[1]]), simple[1])
        return tuple(filter(None, _PIECES.split(filled)))
    bundle = _bundle(language, key)
    pattern = bundle.get_message(key).value
    formatted, errors = bundle.format_pattern(pattern, stand_ins) if pattern else ("", [key])
    if errors:
        raise LookupError(f"{language}/{key}: {errors}")
    return tuple(filter(None, _PIECES.split(str(formatted))))


def _needs_no_format(value: object) -> bool:
    return isinstance(value, str) or (type(value) is int and 0 <= value < 1000)


def _spans(pieces: Sequence[str], arguments: Mapping[str, Argument]) -> Iterator[Span]:
    style = Style.PLAIN
    for piece in pieces:
        if piece.startswith("\0"):
            for span in as_text(arguments[piece.strip("\0")]):
                yield Span(span.text, style) if span.style is Style.PLAIN else span
        elif _PIECES.fullmatch(piece):
            style = _STYLES.get(piece, Style.PLAIN)
        else:
            yield Span(piece, style)


@cache
def _bundle(language: str, key: str) -> FluentBundle:
    """That message and those that it refers to."""
    bundle = FluentBundle([language], functions=_FUNCTIONS, use_isolating=False)
    sources, wanted = _sources(language, key.partition("-")[0]), [key]
    for each in wanted:
        bundle.add_resource(FluentResource(sources[each]))
        wanted += set(_REFERENCE.findall(sources[each])).difference(wanted)
    return bundle


@cache
def _sources(language: str, area: str) -> dict[str, str]:
    """Each message's text, by key. A game that lacks the language speaks English."""
    pairs = zip(folders(language), folders("en"), strict=True)
    found = ((own if own.is_dir() else english) / f"{area}.ftl" for own, english in pairs)
    text = "\n".join(file.read_text(encoding="utf-8") for file in found if file.is_file())
    return {message[1]: message[0] for message in _MESSAGE.finditer(text)}


def folders(language: str) -> list[Traversable]:
    """The shared catalogues, then each game's, which may add to a shared area."""
    return [files(package) / "locales" / language for package in ("bot.text", *registry.PACKAGES)]
