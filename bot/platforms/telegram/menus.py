"""The command menu, in each language."""

import logging
import re
from collections.abc import Sequence

from telegram import BotCommand
from telegram.constants import BotCommandLimit
from telegram.error import BadRequest, TelegramError

from bot.messages import LANGUAGES
from bot.platforms.base import CommandInfo
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.errors import Backoff
from bot.platforms.telegram.formatting import shorten

DEFAULT_LANGUAGE = "en"

_NAME = re.compile(r"[a-z0-9_]{1,32}")

log = logging.getLogger(__name__)


async def publish_menus(client: TelegramClient, commands: Sequence[CommandInfo]) -> None:
    # One name that Telegram refuses would cost the whole menu; it still works when typed.
    listed = [command for command in commands if _NAME.fullmatch(command.name)]
    for language in LANGUAGES:
        menu = [_entry(command, language) for command in listed]
        await _publish(client, menu[: BotCommandLimit.MAX_COMMAND_NUMBER], language)


def _entry(command: CommandInfo, language: str) -> BotCommand:
    descriptions = command.descriptions
    text = descriptions.get(language) or descriptions.get(DEFAULT_LANGUAGE) or command.name
    return BotCommand(command.name, shorten(text, BotCommandLimit.MAX_DESCRIPTION))


async def _publish(client: TelegramClient, menu: Sequence[BotCommand], language: str) -> None:
    code = None if language == DEFAULT_LANGUAGE else language
    backoff = Backoff()
    while True:
        try:
            await client.set_my_commands(menu, language_code=code)
        except BadRequest as error:
            log.warning("Telegram refused the command menu for %s: %s", language, error)
            return
        except TelegramError as error:
            await backoff.pause(error)
        else:
            return
