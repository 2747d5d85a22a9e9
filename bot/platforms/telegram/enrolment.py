"""Setting the bot up on Telegram."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from telegram import ChatAdministratorRights

from bot.platforms.base import CannotStart, DeliveryError, Finding, MissingCapability
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.content import group_room
from bot.platforms.telegram.diagnosis import CANNOT_JOIN, HAS_WEBHOOK, find_handicaps
from bot.platforms.telegram.errors import WRONG_TOKEN, TokenRefused, delivery_errors
from bot.platforms.telegram.menus import DEFAULT_LANGUAGE
from bot.platforms.telegram.updates import KINDS

_MENDS = {
    MissingCapability.PRIVACY_MODE: "privacy mode hides plain guesses from it. Make it an admin"
    " there; or send /setprivacy to @BotFather, choose Disable and add it again.",
    MissingCapability.MISSING_PERMISSIONS: "it may not send messages and photos."
    " Allow both in the group's permissions, or make it an admin.",
}
_RIGHTS = ("manage_chat", "manage_topics")  # the least that makes an admin, and a table's topic


class TelegramEnrolment:
    where_to_get_a_token = "Open https://t.me/BotFather, send /newbot, and copy the token."

    def __init__(self, token: str, api_url: str | None, descriptions: Mapping[str, str]) -> None:
        """`descriptions` are by language, and at most 120 characters."""
        self._token, self._api_url, self._descriptions = token, api_url, descriptions
        self.invite = ""

    async def test_token(self) -> Finding:
        try:
            async with self._client() as client:
                me = client.bot
        except TokenRefused:
            raise CannotStart(WRONG_TOKEN) from None
        except DeliveryError as error:
            mend = "Check the network and telegram.api_url."
            raise CannotStart(f"Telegram cannot be reached ({error}). {mend}") from None
        # No bot can turn its privacy mode off, but an admin sees every message anyway.
        as_admin = "" if me.can_read_all_group_messages else f"&admin={'+'.join(_RIGHTS)}"
        self.invite = f"https://t.me/{me.username}?startgroup=true{as_admin}"
        return Finding(True, f"The Telegram token belongs to @{me.username}.")

    async def prepare(self) -> list[Finding]:
        findings = []
        try:
            async with self._client() as client:
                if not client.bot.can_join_groups:
                    findings.append(Finding(False, CANNOT_JOIN))
                if (await client.get_webhook_info()).url:
                    findings.append(Finding(False, HAS_WEBHOOK))
                if not client.bot.can_read_all_group_messages:
                    text = "The link makes the bot an admin, so that it sees plain guesses."
                    findings.append(Finding(True, text))
                await self._describe(client)
                rights = ChatAdministratorRights.no_rights().to_dict()
                rights |= {f"can_{name}": True for name in _RIGHTS}
                await client.set_my_default_administrator_rights(ChatAdministratorRights(**rights))
        except DeliveryError as error:
            return [*findings, Finding(False, f"Telegram did not take the bot's profile: {error}.")]
        return [
            *findings,
            Finding(True, "The bot's profile is set; its menu follows at the start."),
        ]

    async def inspect_chats(self) -> list[Finding]:
        """It confirms no update, so the bot still gets them all, and greets the group."""
        findings = []
        async with self._client() as client:
            if (await client.get_webhook_info()).url:
                raise CannotStart("its webhook gets the news until the first start.")
            groups = {}
            for update in await client.unparsed_updates(None, 0, KINDS):
                event = update.get("my_chat_member") or update.get("message") or {}
                if (chat := event.get("chat", {})).get("type") in ("group", "supergroup"):
                    groups[chat["id"]] = chat.get("title", "")
                    status = event.get("new_chat_member", {}).get("status")
                    if status in ("left", "kicked") or "migrate_to_chat_id" in event:
                        del groups[chat["id"]]
            for chat_id, title in groups.items():
                place = f"The bot is in the group {title!r}"
                lacks = await find_handicaps(client, group_room(chat_id))
                faults = [Finding(False, f"{place}, but {_MENDS[each]}") for each in lacks]
                findings += faults or [Finding(True, f"{place}.")]
        return findings

    async def _describe(self, client: TelegramClient) -> None:
        """What the host has written at BotFather stays, in every language."""
        has_long = (await client.get_my_description()).description
        has_short = (await client.get_my_short_description()).short_description
        for language, text in self._descriptions.items():
            code = None if language == DEFAULT_LANGUAGE else language
            if not has_long:
                await client.set_my_description(text, code)
            if not has_short:
                await client.set_my_short_description(text, code)

    @asynccontextmanager
    async def _client(self) -> AsyncIterator[TelegramClient]:
        with delivery_errors():
            async with TelegramClient(self._token, self._api_url) as client:
                yield client
