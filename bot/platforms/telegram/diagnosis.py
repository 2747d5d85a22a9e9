"""What the bot lacks: in its settings at BotFather, and in one group."""

import asyncio
from contextlib import suppress

from telegram import ChatMember, ChatMemberRestricted, ChatPermissions, User
from telegram.error import InvalidToken, TelegramError

from bot.messages import Room
from bot.platforms.base import DeliveryError, Finding, MissingCapability, Permission, Unreachable
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.errors import WRONG_TOKEN, delivery_errors
from bot.platforms.telegram.updates import is_present

LOOKUP_SECONDS = 3.0
CANNOT_JOIN = "The bot may not join groups. Send /setjoingroups to @BotFather and choose Enable."
HAS_WEBHOOK = (
    "The bot has a webhook, which starting will remove. "
    "If another program needs it, get a telegram.token of your own from @BotFather."
)


async def find_handicaps(client: TelegramClient, room: Room) -> list[MissingCapability]:
    if room.private:
        return []
    try:
        with delivery_errors(room):
            async with asyncio.timeout(LOOKUP_SECONDS):
                return await _look_up(client, room)
    except Unreachable:
        return [MissingCapability.MISSING_PERMISSIONS]
    # The library raises TypeError when an older self-hosted server leaves out a newer right.
    except (DeliveryError, TimeoutError, TypeError):
        return []


async def _look_up(client: TelegramClient, room: Room) -> list[MissingCapability]:
    member = await client.get_chat_member(room.chat, client.id)
    if member.status == ChatMember.ADMINISTRATOR:
        return []
    if not is_present(member):
        return [MissingCapability.MISSING_PERMISSIONS]
    me = client.bot
    if not me.can_read_all_group_messages:
        me = await client.get_me()  # the host may have just mended it
    found = [] if me.can_read_all_group_messages else [MissingCapability.PRIVACY_MODE]
    if await _lacking(client, room, member):
        found.append(MissingCapability.MISSING_PERMISSIONS)
    return found


async def find_lacking(client: TelegramClient, room: Room) -> list[Permission]:
    with suppress(TelegramError, TimeoutError, TypeError):
        async with asyncio.timeout(LOOKUP_SECONDS):
            return await _lacking(client, room, await client.get_chat_member(room.chat, client.id))
    return []


async def _lacking(client: TelegramClient, room: Room, member: ChatMember) -> list[Permission]:
    rights: ChatMemberRestricted | ChatPermissions | None
    if isinstance(member, ChatMemberRestricted):
        rights = member
    else:
        rights = (await client.get_chat(room.chat)).permissions
    needed = (Permission.SEND_MESSAGES, Permission.SEND_PHOTOS)
    return [each for each in needed if rights and not rights[f"can_{each.name.lower()}"]]


async def check_settings(client: TelegramClient) -> list[Finding]:
    try:
        async with client:
            webhook = await client.get_webhook_info()
            return _findings(client.bot, has_webhook=bool(webhook.url))
    except InvalidToken:
        return [Finding(False, WRONG_TOKEN)]
    except TelegramError as error:
        text = f"Telegram cannot be reached ({error}). Check the network and telegram.api_url."
        return [Finding(False, text)]


def _findings(me: User, *, has_webhook: bool) -> list[Finding]:
    findings = [Finding(True, f"The Telegram token belongs to @{me.username}.")]
    if me.can_read_all_group_messages:
        findings.append(Finding(True, "Privacy mode is off, so plain guesses arrive."))
    else:
        text = (
            "Privacy mode is on, so plain guesses in groups do not arrive. Send /setprivacy to "
            "@BotFather, choose Disable and add the bot to the group again; or make it an admin."
        )
        findings.append(Finding(False, text))
    if not me.can_join_groups:
        findings.append(Finding(False, CANNOT_JOIN))
    if has_webhook:
        findings.append(Finding(False, HAS_WEBHOOK))
    invite = f"https://t.me/{me.username}?startgroup=true"
    return [*findings, Finding(True, f"Add the bot to a group: {invite}")]
