"""A chat in the browser, where one person plays as several."""

from bot.platforms.playground.platform import Playground

__all__ = ["Playground"]
