"""The command line's parts. Each function takes the parsed options and returns an exit status."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from bot.config import Config, ConfigError
from storage.database import claim
from storage.errors import InUse, StorageError, TooNew

if TYPE_CHECKING:
    from bot.platforms.base import Finding


def show_finding(finding: "Finding") -> None:
    print("ok   " if finding.ok else "FAULT", finding.text, flush=True)


def is_running(config: Config) -> bool:
    """Whether a copy of the bot has the database."""
    try:
        with ExitStack() as stack:
            if config.database.is_file():
                claim(config.database, stack)
    except InUse:
        return True
    return False


def database_fault(config: Config, error: StorageError) -> ConfigError:
    if isinstance(error, InUse):
        return ConfigError(
            f"Another copy of gamenight is already running on the database {config.database}."
            " Stop it first, or give this one its own storage.path."
        )
    mend = (
        "A newer version wrote it: upgrade gamenight. The file is untouched."
        if isinstance(error, TooNew)
        else "Set storage.path to a file that the bot may write, or restore a backup."
    )
    return ConfigError(f"storage.path: cannot use the database {config.database}: {error}. {mend}")
