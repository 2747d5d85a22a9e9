class StorageError(Exception):
    """The database could not be read or written. A failed write has changed nothing."""


class InUse(StorageError):
    """Another copy of the bot has the database open."""


class TooNew(StorageError):
    """A newer version of the bot wrote the database."""


class NotOurs(StorageError):
    """The file belongs to another program."""
