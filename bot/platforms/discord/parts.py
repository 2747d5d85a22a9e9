"""An outgoing message as the arguments of discord.py's `send` and `edit`."""

from io import BytesIO
from typing import Any

import discord

from bot.messages import Button, ButtonKind, Buttons, File, Outgoing
from bot.platforms.discord.markup import pinged, render, shorten

MAX_LABEL = 80
MAX_ALT_TEXT = 1024


def for_sending(message: Outgoing) -> dict[str, Any]:
    files = {"file": _file(message.file)} if message.file else {}
    return _common(message) | files | {"suppress_embeds": True}


def for_editing(message: Outgoing) -> dict[str, Any]:
    """`attachments` is the full new set; where it is left out, the old one stays."""
    files = {"attachments": [_file(message.file)]} if message.file else {}
    return _common(message) | files


def target_of(custom_id: str) -> str:
    return custom_id.partition(":")[2]


def _common(message: Outgoing) -> dict[str, Any]:
    users = [discord.Object(user_id) for user_id in pinged(message.text)]
    return {
        "content": render(message.text),
        "view": _view(message.buttons),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users or False, roles=False, replied_user=False
        ),
    }


def _file(file: File) -> discord.File:
    alt = shorten(file.alt, MAX_ALT_TEXT)
    return discord.File(BytesIO(file.data), file.name, description=alt or None)


def _view(buttons: Buttons) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, row_buttons in enumerate(buttons):
        for column, button in enumerate(row_buttons):
            if button.kind is not ButtonKind.OPEN_DM:
                view.add_item(_button(button, row, column))
    # The library keeps no stopped view. A press is known by its id alone, also after a restart.
    view.stop()
    return view


def _button(button: Button, row: int, column: int) -> discord.ui.Button[discord.ui.View]:
    label = shorten(button.label, MAX_LABEL)
    if button.kind is not ButtonKind.ACTION:
        return discord.ui.Button(label=label, url=button.target, row=row)
    style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
    # The position keeps ids unique where a target occurs twice.
    custom_id = f"{row}{column}:{button.target}"
    return discord.ui.Button(label=label, custom_id=custom_id, style=style, row=row)
