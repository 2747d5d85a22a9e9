"""Each answer comes from its flag, or else from the terminal, or else stays as it was."""

import sys
from argparse import Namespace
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from bot.config import Config, ConfigError, convert_value

_LONGEST_LINE = 1000


class Questions:
    def __init__(self, options: Namespace, config: Config) -> None:
        self.options = options
        self.config = config  # with the answers so far
        self.changes: dict[str, str] = {}
        self.has_terminal = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        self._earlier = config

    def would_ask(self, flag: str) -> bool:
        return self.has_terminal and self._flagged(flag) is None

    def set(self, key: str, answer: str, source: str) -> None:
        """Only what differs is written, so a token from the environment stays out of the file."""
        value = convert_value(key, answer, source)
        section, name = key.split(".")
        changed = replace(getattr(self.config, section), **{name: value})
        self.config = replace(self.config, **{section: changed})
        self.changes[key] = value
        if value == self._before(key) and not self._flagged(source.removeprefix("--")):
            del self.changes[key]

    def take(self, key: str, flag: str) -> None:
        if (answer := self._flagged(flag)) is not None:
            self.set(key, answer, f"--{flag}")

    def choose(self, flag: str, question: str, choices: Mapping[str, str], usual: str) -> str:
        if not self.would_ask(flag):
            return self._flagged(flag) or usual
        import questionary  # slow to import

        offered = [questionary.Choice(label, value) for value, label in choices.items()]
        return _answer(questionary.select(question, offered, default=usual))

    def secret(self, key: str, flag: str, question: str, *, required: bool = True) -> None:
        answer, earlier = self._flagged(flag) or "", self._before(key)
        if answer == "-":
            answer = sys.stdin.readline(_LONGEST_LINE)
        elif self.would_ask(flag):
            import questionary

            keeps = " (Enter keeps the present one)" if earlier else ""
            answer = _answer(questionary.password(f"{question}{keeps}:"))
        answer = answer.strip().strip("\"'`") or earlier
        if required and not answer:
            raise ConfigError(f"{question} is missing (--{flag}).")
        self.set(key, answer, f"--{flag}")

    def _flagged(self, flag: str) -> str | None:
        return getattr(self.options, flag.replace("-", "_"))  # type: ignore[no-any-return]

    def _before(self, key: str) -> str:
        section, name = key.split(".")
        return str(getattr(getattr(self._earlier, section), name))


def _answer(question: Any) -> str:
    try:
        return str(question.unsafe_ask())
    except EOFError:  # Ctrl-D
        raise KeyboardInterrupt from None
