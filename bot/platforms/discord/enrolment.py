"""Setting the bot up on Discord. It never opens the gateway, so it spends no login."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.platforms.base import CannotStart, DeliveryError, Finding
from bot.platforms.discord.client import DiscordClient, adjust_library, may_read_messages
from bot.platforms.discord.diagnosis import (
    HAS_ENDPOINT,
    NEEDED,
    NO_INTENT,
    PORTAL,
    WRONG_TOKEN,
    invite_link,
    is_well_formed,
    lacking,
)
from bot.platforms.discord.errors import delivering

_SERVERS_SHOWN = 20


class DiscordEnrolment:
    where_to_get_a_token = (
        f"Open {PORTAL} and press New Application.\nUnder Bot, press Reset Token and copy it."
    )

    def __init__(self, token: str) -> None:
        adjust_library()
        self._token = token
        self.invite = ""

    async def test_token(self) -> Finding:
        if not is_well_formed(self._token):
            raise CannotStart(WRONG_TOKEN)
        try:
            async with self._client() as client:
                assert client.application
                self.invite = invite_link(client.application)
                return Finding(True, f"Discord accepts the token of {client.user}.")
        except DeliveryError as error:
            raise CannotStart(f"Cannot reach Discord: {error}. Check the network.") from None

    async def prepare(self) -> list[Finding]:
        findings = []
        try:
            async with self._client() as client:
                application = client.application
                assert application
                if application.interactions_endpoint_url:
                    findings.append(Finding(False, HAS_ENDPOINT))
                if not may_read_messages(application):
                    flags = application.flags
                    flags.gateway_message_content_limited = True
                    application = await application.edit(flags=flags)
                is_on = may_read_messages(application)
        except (CannotStart, DeliveryError):
            is_on = False
        return [
            *findings,
            Finding(is_on, "The Message Content Intent is on." if is_on else NO_INTENT),
        ]

    async def inspect_chats(self) -> list[Finding]:
        async with self._client() as client:
            servers = await client.http.get_guilds(_SERVERS_SHOWN, with_counts=False)
        return [_inspect(each["name"], int(each.get("permissions", 0))) for each in servers]

    @asynccontextmanager
    async def _client(self) -> AsyncIterator[DiscordClient]:
        try:
            async with DiscordClient(message_content=False) as client, delivering():
                await client.login(self._token)
                yield client
        except discord.LoginFailure:
            raise CannotStart(WRONG_TOKEN) from None


def _inspect(server: str, bits: int) -> Finding:
    missing = lacking(discord.Permissions(bits), NEEDED)
    if not (names := ", ".join(each.replace("-", " ").title() for each in missing)):
        return Finding(True, f"The bot is in the server {server!r}.")
    mend = "Open the link again, or give them to its role under Server Settings, Roles."
    return Finding(False, f"In the server {server!r} the bot lacks: {names}. {mend}")
