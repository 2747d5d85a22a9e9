"""The command menu, in each language."""

import logging
import re
from collections.abc import Sequence
from itertools import product

from telegram import (
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllPrivateChats,
)
from telegram.constants import BotCommandLimit

from bot.messages import LANGUAGES
from bot.platforms.base import CommandInfo, DeliveryError, Where
from bot.platforms.network import retrying
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.errors import delivery_errors
from bot.platforms.telegram.formatting import shorten

DEFAULT_LANGUAGE = "en"

_NAME = re.compile(r"[a-z0-9_]{1,32}")

log = logging.getLogger(__name__)


async def publish_menus(client: TelegramClient, commands: Sequence[CommandInfo]) -> None:
    # One name that Telegram refuses would cost the whole menu; it still works when typed.
    listed = [command for command in commands if _NAME.fullmatch(command.name)]
    in_groups = [command for command in listed if command.where is not Where.DMS]
    menus: dict[BotCommandScope | None, list[CommandInfo]] = {
        BotCommandScopeAllPrivateChats(): [c for c in listed if c.where is not Where.GROUPS],
        BotCommandScopeAllChatAdministrators(): in_groups,
        None: [command for command in in_groups if not command.admins_only],  # for everybody else
    }
    for (scope, shown), language in product(menus.items(), LANGUAGES):
        menu = [_entry(each, language) for each in shown[: BotCommandLimit.MAX_COMMAND_NUMBER]]
        code = None if language == DEFAULT_LANGUAGE else language
        try:
            async for attempt in retrying():
                with attempt, delivery_errors():
                    await client.set_my_commands(menu, scope, code)
        except DeliveryError as error:
            log.warning("Telegram refused the command menu for %s: %s", language, error)


def _entry(command: CommandInfo, language: str) -> BotCommand:
    descriptions = command.descriptions
    text = descriptions.get(language) or descriptions.get(DEFAULT_LANGUAGE) or command.name
    return BotCommand(command.name, shorten(text, BotCommandLimit.MAX_DESCRIPTION))
