"""What the three service managers have in common."""

import subprocess
from typing import NamedTuple, Protocol

from bot.config import ConfigError

NAME = "gamenight"
DESCRIPTION = "Game Night bot"
# Discord resets the token of a bot that logs in over 1000 times a day. This allows 720 starts.
RESTART_SECONDS = 120
_ANSWER_SECONDS = 60


class Launch(NamedTuple):
    python: str
    arguments: list[str]
    folder: str
    variables: dict[str, str]


class ServiceManager(Protocol):
    def install(self, launch: Launch) -> None:
        """Replaces what is installed, and starts it."""

    def remove(self) -> None: ...

    def is_installed(self) -> bool: ...

    def is_active(self) -> bool: ...

    def notes(self) -> list[str]:
        """When it starts, and where its log is."""


def ask(*command: str) -> str | None:
    """The command's output, or None if it fails."""
    try:
        return demand(*command)
    except ConfigError:
        return None


def demand(*command: str) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_ANSWER_SECONDS,
        )
    except FileNotFoundError:
        raise ConfigError(
            f"This machine has no {command[0]}. Have its own service manager run `gamenight`."
        ) from None
    except subprocess.TimeoutExpired:
        raise ConfigError(f"`{' '.join(command)}` does not answer.") from None
    if done.returncode:
        raise ConfigError(f"`{' '.join(command)}` failed: {(done.stderr or done.stdout).strip()}")
    return done.stdout
