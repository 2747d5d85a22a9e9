"""Backing the database up, and restoring it."""

import asyncio
from argparse import Namespace

from bot.config import ConfigError
from bot.options import configuration
from bot.shell import database_fault
from storage import backups
from storage.errors import InUse, StorageError


def backup(options: Namespace) -> int:
    database = configuration(options).database
    if not database.is_file():
        raise ConfigError(f"There is no database at {database}. Check storage.path.")
    try:
        asyncio.run(backups.back_up(database, options.file))
    except StorageError as error:
        raise ConfigError(f"Cannot back {database} up to {options.file}: {error}.") from None
    print(f"Backed up to {options.file}")
    return 0


def restore(options: Namespace) -> int:
    config = configuration(options)
    try:
        kept = asyncio.run(backups.restore(options.file, config.database))
    except InUse as error:
        raise database_fault(config, error) from None
    except StorageError as error:
        raise ConfigError(f"Cannot restore {options.file}: {error}.") from None
    print(f"Restored {config.database}" + (f". What was there is now {kept}" if kept else ""))
    return 0
