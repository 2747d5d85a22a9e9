"""Registers the hub's commands as slash commands."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import discord
from discord.http import Route

from bot.platforms.base import CommandInfo, DeliveryError, Where
from bot.platforms.discord.errors import delivering
from bot.platforms.discord.markup import shorten
from bot.platforms.network import retrying

log = logging.getLogger(__name__)

MAX_COMMANDS = 100
MAX_DESCRIPTION = 100

_SLASH_COMMAND, _ENTRY_POINT = 1, 4
_TEXT_OPTION = 3
_INSTALLED_IN_A_SERVER = 0
_CONTEXTS = {Where.GROUPS: [0], Where.DMS: [1], Where.ANYWHERE: [0, 1]}
# Discord asks for all of a command's permissions, so this is the least that makes an admin.
_ADMINS = discord.Permissions(manage_messages=True).value
_LOCALES = {locale.value for locale in discord.Locale}  # Slovak is not among them
_COMPARED = (
    *("type", "description", "description_localizations", "required", "autocomplete"),
    *("contexts", "integration_types"),
)


async def publish(client: discord.Client, commands: Sequence[CommandInfo]) -> None:
    """Registers the commands unless Discord has them already, and outlasts passing faults."""
    if surplus := [command.name for command in commands[MAX_COMMANDS:]]:
        log.warning("Discord takes %d commands; these must be typed: %s", MAX_COMMANDS, surplus)
    wanted = [_command(info) for info in commands[:MAX_COMMANDS]]
    try:
        await retrying()(_register, client, wanted)
    except DeliveryError as error:
        log.error("The slash commands could not be registered: %s", error)


async def _register(client: discord.Client, wanted: list[dict[str, Any]]) -> None:
    path, application = "/applications/{id}/commands", client.application_id
    async with delivering():
        present = await client.http.request(
            Route("GET", path, id=application), params={"with_localizations": "true"}
        )
        # Switching Activities on adds this command, and Discord refuses a list without it.
        wanted = wanted + [each for each in present if each.get("type") == _ENTRY_POINT]
        if _outline(present) != _outline(wanted):
            await client.http.request(Route("PUT", path, id=application), json=wanted)


def _outline(entries: Iterable[Mapping[str, Any]]) -> dict[object, object]:
    """What we set in commands or options. Discord adds fields and leaves out empty ones."""
    return {
        (entry["name"], entry.get("type")): (
            [entry.get(field) or None for field in _COMPARED],
            int(entry.get("default_member_permissions") or 0),  # it comes back as text
            _outline(entry.get("options") or ()),
        )
        for entry in entries
    }


def _command(info: CommandInfo) -> dict[str, Any]:
    return _described(info.name, info.descriptions) | {
        "type": _SLASH_COMMAND,
        "contexts": _CONTEXTS[info.where],
        "integration_types": [_INSTALLED_IN_A_SERVER],
        "default_member_permissions": _ADMINS if info.admins_only else None,
        "options": [
            _described(option.name, option.descriptions)
            | {"type": _TEXT_OPTION, "required": option.required, "autocomplete": option.suggests}
            for option in info.options
        ],
    }


def _described(name: str, by_language: Mapping[str, str]) -> dict[str, Any]:
    texts = {language: shorten(text, MAX_DESCRIPTION) for language, text in by_language.items()}
    translations = {language: text for language, text in texts.items() if language in _LOCALES}
    return {"name": name, "description": texts["en"], "description_localizations": translations}
