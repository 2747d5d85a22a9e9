"""Housekeeping: erases what has outlived its stated time, and makes the daily backup."""

import asyncio
import logging
import time
from datetime import date

from bot.services import Services
from bot.text.localizer import DAY, HOUR
from storage import inbox, rotation, tables
from storage.errors import StorageError

log = logging.getLogger(__name__)

UPDATES_REMEMBERED = 2 * DAY  # Telegram delivers an update again for up to a day
FIRST_BACKUP_SECONDS = 5  # the start has more urgent work
_BATCH = 50  # small, so that games are not held up


async def keep_tidy(services: Services) -> None:
    while True:
        try:
            await tidy(services)
        except StorageError as error:
            log.error("Could not erase old games: %s", error)
        await asyncio.sleep(HOUR)


async def keep_backed_up(services: Services) -> None:
    config = services.config
    await asyncio.sleep(FIRST_BACKUP_SECONDS)
    while True:
        try:
            await rotation.back_up_daily(config.database, config.storage.backup_days, date.today())
        except StorageError as error:
            log.error("Today's backup has failed, and the older ones are kept: %s", error)
        await asyncio.sleep(HOUR)


async def tidy(services: Services) -> None:
    database = services.database
    # In Unix time: days on which the bot was off count towards the promise too.
    limit = time.time() - services.config.storage.keep_days * DAY
    while old := await tables.ended_before(database, limit, _BATCH):
        await database.commit(*tables.delete(old))
        await database.purge_journal()
    database.defer(
        tables.forget_updates(time.time() - UPDATES_REMEMBERED), inbox.expire(time.time())
    )
