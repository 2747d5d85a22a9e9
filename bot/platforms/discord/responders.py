"""The quick ways to react to a message or an interaction."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection

import discord

from bot.messages import Outgoing
from bot.platforms.base import DeliveryError, Responder
from bot.platforms.discord.errors import delivering
from bot.platforms.discord.markup import for_editing, for_sending

log = logging.getLogger(__name__)

_ADMINISTERING = discord.Permissions(
    administrator=True, manage_guild=True, manage_channels=True, manage_messages=True
)


def _administers(permissions: discord.Permissions) -> bool:
    return bool(permissions.value & _ADMINISTERING.value)


def _roles(user: discord.abc.User) -> list[str]:
    held = user.roles if isinstance(user, discord.Member) else []
    return [each for role in held if not role.is_default() for each in (role.name, str(role.id))]


class MessageResponder(Responder):
    def __init__(self, message: discord.Message) -> None:
        self._message = message

    async def is_admin(self) -> bool:
        author = self._message.author
        if not isinstance(author, discord.Member):
            return False
        return _administers(self._message.channel.permissions_for(author))

    async def roles(self) -> Collection[str]:
        return _roles(self._message.author)


class InteractionResponder(Responder):
    """Starts to acknowledge the interaction as soon as it is made.

    The acknowledgement decides who sees the first answer, so it is always a private one: a
    "thinking" note for a command, and nothing visible for a button.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._thinking = interaction.type is discord.InteractionType.application_command
        self._in_order = asyncio.Lock()
        self._acknowledged = asyncio.create_task(
            _succeeds(lambda: interaction.response.defer(ephemeral=True))
        )

    async def answer(self, message: Outgoing) -> bool:
        async with self._in_order:
            if not self._thinking:
                followup = self._interaction.followup
                return await self._try(
                    lambda: followup.send(ephemeral=True, **for_sending(message))
                )
            shown = await self._rewrite(message)
            self._thinking = not shown
            return shown

    async def replace(self, message: Outgoing) -> bool:
        pressed = self._interaction.message
        if pressed is None or not (pressed.flags.ephemeral or self._interaction.guild_id is None):
            return False
        async with self._in_order:
            return await self._rewrite(message)

    async def is_admin(self) -> bool:
        return _administers(self._interaction.permissions)

    async def roles(self) -> Collection[str]:
        return _roles(self._interaction.user)

    async def finish(self) -> None:
        """Takes back a "thinking" note that no answer has replaced."""
        async with self._in_order:
            if await self._acknowledged and self._thinking:
                self._thinking = False
                await _succeeds(self._interaction.delete_original_response)

    async def _rewrite(self, message: Outgoing) -> bool:
        edit = self._interaction.edit_original_response
        return await self._try(lambda: edit(**for_editing(message)))

    async def _try(self, request: Callable[[], Awaitable[object]]) -> bool:
        return await asyncio.shield(self._acknowledged) and await _succeeds(request)


async def _succeeds(request: Callable[[], Awaitable[object]]) -> bool:
    try:
        # Nobody else would retry these, so the library may.
        async with delivering(once=False):
            await request()
    except DeliveryError as error:
        log.warning("Could not answer an interaction: %s", error)
        return False
    return True
