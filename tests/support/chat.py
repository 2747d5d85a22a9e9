"""One way to play through any platform, so that a scenario is written once.

Each platform's `open_chat(host)` is an async context manager that yields a `Chat`. `host` is
called with the platform and gives an async context manager that runs the bot on it; what that
yields has `await idle()`, which returns once the bot has nothing left to do or send.
"""

from dataclasses import dataclass, field
from typing import Protocol


@dataclass
class Seen:
    """A message of the bot as a player sees it now, after any edits."""

    text: str
    bold: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    pings: list[str] = field(default_factory=list)  # players' names
    buttons: list[str] = field(default_factory=list)  # labels
    links: dict[str, str] = field(default_factory=dict)  # label to address
    file: bytes | None = None
    handle: object = None  # whatever the platform needs to press its buttons


class Chat(Protocol):
    """One group room. Players are named by strings and exist from their first use.

    Every action returns only when the bot has finished reacting to it.
    """

    async def say(self, player, text, *, dm=False):
        """Text that begins with a slash is sent as that platform's kind of command."""

    async def press(self, player, message, label): ...

    async def upload(self, player, name, data, *, dm=False, caption=""): ...

    async def close_dms(self, player): ...

    async def settle(self):
        """Waits for what the bot does by itself, such as after a timeout."""

    def room(self):
        """The bot's messages that everybody sees, oldest first."""

    def private(self, player):
        """What only this player sees, oldest first: DMs, ephemeral replies and alerts."""
