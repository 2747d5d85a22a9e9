"""Brings the live tables up to date when the public address comes, goes or changes."""

import logging
import math
from contextlib import suppress
from functools import partial
from typing import Any

from bot.delivery.posts import Mode
from bot.messages import Message, is_guest
from bot.services import Services
from bot.tables import cards, seating
from bot.tables.step import Step
from bot.text.localizer import Denied, Localizer, rows
from storage import belongings, tables
from storage.errors import StorageError

log = logging.getLogger(__name__)

_LAST_ADDRESS = "public-address"


async def change_address(services: Services, address: str) -> None:
    """An address that returns, also after a restart, brings nobody a message: their links work."""
    database = services.database
    services.site.public_url = address
    if address:
        log.info("Players reach their pages through %s", address)
    else:
        log.warning("There is no public address now. Games go on in the chat.")
    try:
        is_new = address not in ("", await belongings.preference(database, "", _LAST_ADDRESS))
        for table_id, _ in await tables.due_by(database, math.inf):  # every live table is due
            with suppress(Denied):
                async with services.runner.change(table_id) as step:
                    if step.table.is_live:
                        _update(step, is_new)
        if is_new:
            await database.commit(belongings.set_preference("", _LAST_ADDRESS, address))
    except StorageError as error:
        log.error("Could not send the players their new links: %s", error)


def _update(step: Step[Any], is_new: bool) -> None:
    table = step.table
    if table.match:
        step.game.renew_buttons(step)
    else:
        seating.show_lobby(step, Mode.AMEND)
    if not is_new:
        return
    for seat in table.humans:
        if table.room_of(seat.id).platform not in step.game.services.site.own_urls:
            step.confide(seat.id, partial(_fresh_link, step, seat.id))
    if any(is_guest(seat.id) for seat in table.humans):  # they have no DM
        step.announce(partial(_for_guests, address=step.game.services.site.public_url))


def _fresh_link(step: Step[Any], player: str, voice: Localizer) -> Message | None:
    link = cards.page_button(voice, step.table, step.game, player)
    text = voice("page-new-address", game=cards.title(voice, step.table))
    return Message(text, rows([link])) if link else None


def _for_guests(voice: Localizer, address: str) -> Message:
    invite = voice.button(voice.plain("page-new-link"), "invite")
    return Message(voice("page-new-address-guests", address=address), rows([invite]))
