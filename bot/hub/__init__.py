"""Where the platforms' updates arrive and are taken to the right command and table."""

from bot.hub.hub import Hub

__all__ = ["Hub"]
