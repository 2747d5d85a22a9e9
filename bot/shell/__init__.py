"""The command line's parts. Each function takes the parsed options and returns an exit status."""

from bot.config import Config, ConfigError
from storage.errors import InUse, StorageError, TooNew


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
