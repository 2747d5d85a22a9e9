"""The players' pages: who is at which table, what they are sent, and their way to the hub."""

from bot.pages.server import PageServer

__all__ = ["PageServer"]
