import sys
from pathlib import Path

import pytest

import bot
import games
from bot import app, registry
from bot.pages import state
from bot.text import catalogue
from tests.pages.conftest import host, no_logged_errors, visit  # noqa: F401

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def nim(monkeypatch):
    """The bot as it would start with the two folders here and one more line in its registry."""
    for package in (bot, games):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(HERE / package.__name__)])
    monkeypatch.setattr(registry, "PACKAGES", [*registry.PACKAGES, "bot.nim"])
    monkeypatch.setattr(app, "GAMES", [each.PLUGIN for each in registry.parts("plugin").values()])
    caches = (catalogue._sources, catalogue._bundle, catalogue._pieces, state.welcome)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()
    for name in [name for name in sys.modules if name.startswith(("bot.nim", "games.nim"))]:
        del sys.modules[name]
