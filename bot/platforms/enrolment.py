"""What `gamenight setup` asks of a platform."""

from collections.abc import Sequence
from typing import Protocol

from bot.platforms.base import Finding


class Enrolment(Protocol):
    where_to_get_a_token: str
    invite: str  # the link that adds the bot to a chat, once the token is tested

    async def test_token(self) -> Finding:
        """Changes nothing. Raises `CannotStart` unless the platform accepts the token."""

    async def prepare(self) -> Sequence[Finding]:
        """Sets what a bot may set for itself, and says what is left for the host. Never raises."""

    async def inspect_chats(self) -> Sequence[Finding]:
        """On each chat that the bot is seen to be in.

        Raises a `DeliveryError`, or `CannotStart` if it is of no use to ask again.
        """
