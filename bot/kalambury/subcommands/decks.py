"""Tools for deck authors."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from bot.config import ConfigError
from bot.kalambury import deck_problems
from bot.messages import plain
from bot.text.localizer import Localizer
from games.kalambury import decks
from games.kalambury.deck import LANGUAGES
from games.kalambury.judge import for_language

_VOICE = Localizer("en")


def check(options: Namespace) -> int:
    if options.file in LANGUAGES:
        phrases = decks.builtin(options.file).phrases
    else:
        try:
            reading = decks.read_deck(
                _read(options.file), options.file, getattr(options, "column", None)
            )
        except decks.DeckRefused as refusal:
            return _refuse(options.file, refusal)
        phrases = reading.phrases
        _report(reading.problems)
    for phrase in phrases:
        print(phrase.category or "", phrase.text, "|".join(phrase.aliases), sep="\t")
    return 0


def judge(options: Namespace) -> int:
    try:
        guesses = decks.read_guesses(_read(options.file))
    except decks.DeckRefused as refusal:
        return _refuse(options.file, refusal)
    referee = for_language(options.language)
    for phrase, guess in guesses:
        print(referee.verdict(phrase, guess))
    return 0


def _read(name: str) -> bytes:
    """No more than it takes to see that a file is too large."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as stream:
            return stream.read(decks.MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"Cannot read {name}: {error.strerror}.") from None


def _refuse(name: str, refusal: decks.DeckRefused) -> int:
    print(f"{name}: {plain(deck_problems.reason(_VOICE, refusal))}", file=sys.stderr)
    if isinstance(refusal, decks.ColumnInDoubt):
        print(f"Answer with --column {min(refusal.columns)} or --column all", file=sys.stderr)
    _report(refusal.problems)
    return 1


def _report(problems: Sequence[decks.Problem]) -> None:
    for problem in problems:
        print(plain(deck_problems.problem(_VOICE, problem)), file=sys.stderr)
    if advice := deck_problems.advice(_VOICE, problems):
        print(plain(advice), file=sys.stderr)
