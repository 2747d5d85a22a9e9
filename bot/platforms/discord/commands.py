"""The hub's commands as slash commands."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.platforms.base import CommandInfo, DeliveryError, Throttled, Unavailable
from bot.platforms.discord.errors import delivering
from bot.platforms.discord.inbox import Inbox
from bot.platforms.discord.markup import shorten

log = logging.getLogger(__name__)

MAX_DESCRIPTION = 100
MAX_CHOICES = 25
MAX_CHOICE = 100
SYNC_RETRY_SECONDS = 30.0

_COMPARED = ("name", "description", "description_localizations", "required", "autocomplete")


class _Translator(app_commands.Translator):
    """A description carries its translations by language. Discord has no Slovak locale."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        translation: str | None = string.extras.get(locale.value)
        return translation


def declare(tree: app_commands.CommandTree, commands: Iterable[CommandInfo], inbox: Inbox) -> None:
    for info in commands:
        tree.add_command(_command(info, inbox), override=True)

    @tree.error
    async def on_error(
        interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        # People's apps go on offering an older version's commands for a while.
        stale = isinstance(
            error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
        )
        if not stale:
            log.error("A slash command failed", exc_info=error)
        elif interaction.type is discord.InteractionType.application_command:
            await inbox.on_command(interaction)


async def publish(tree: app_commands.CommandTree) -> None:
    """Registers the commands unless Discord has them already, and outlasts passing faults."""
    translator = _Translator()
    await tree.set_translator(translator)
    wanted = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    while not tree.client.is_closed():
        try:
            async with delivering():
                if _outline(await _registered(tree.client)) != _outline(wanted):
                    await tree.sync()
        except Throttled as error:
            await asyncio.sleep(error.retry_after)
        except Unavailable:
            await asyncio.sleep(SYNC_RETRY_SECONDS)
        except DeliveryError as error:
            log.error("The slash commands could not be registered: %s", error)
            return
        else:
            return


async def _registered(client: discord.Client) -> list[dict[str, Any]]:
    # `CommandTree.fetch_commands` does not ask for the translations.
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    commands: list[dict[str, Any]] = await client.http.request(
        route, params={"with_localizations": "true"}
    )
    return commands


def _outline(entries: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    """What we set in commands or options. Discord adds fields and leaves out empty ones."""
    return {
        entry["name"]: (
            [entry.get(field) or None for field in _COMPARED],
            entry.get("type"),
            sorted(entry.get("contexts") or ()),
            _outline(entry.get("options") or ()),
        )
        for entry in entries
    }


def _description(by_language: Mapping[str, str]) -> app_commands.locale_str:
    texts = {language: shorten(text, MAX_DESCRIPTION) for language, text in by_language.items()}
    return app_commands.locale_str(texts.pop("en"), **texts)


def _command(info: CommandInfo, inbox: Inbox) -> app_commands.Command[Any, ..., None]:
    # The library reads a command's options from its callback's signature.
    async def bare(interaction: discord.Interaction) -> None:
        await inbox.on_command(interaction)

    async def required(interaction: discord.Interaction, text: str) -> None:
        await inbox.on_command(interaction)

    async def optional(interaction: discord.Interaction, text: str | None = None) -> None:
        await inbox.on_command(interaction)

    async def complete(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=shorten(each.label, MAX_CHOICE), value=each.value)
            for each in await inbox.suggest(interaction, typed)
            if len(each.value) <= MAX_CHOICE
        ][:MAX_CHOICES]

    callback: Any = bare
    if info.options:
        (option,) = info.options
        callback = required if option.required else optional
        app_commands.rename(text=option.name)(callback)
        app_commands.describe(text=_description(option.descriptions))(callback)
        if option.suggests:
            app_commands.autocomplete(text=complete)(callback)
    return app_commands.Command(
        name=info.name, description=_description(info.descriptions), callback=callback
    )
