"""The games that the bot offers. This is the only shared file that names them.

A game's package has `plugin.py` with its `PLUGIN`, and `locales/`. It may have `config.py` with a
`SECTION`, and `subcommands` with `add_parsers` and `check`. Each is imported when it is needed.
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

PACKAGES = [
    "bot.kriskros",
    "bot.kalambury",
]


def names() -> list[str]:
    return [package.rpartition(".")[2] for package in PACKAGES]


def parts(module: str) -> dict[str, ModuleType]:
    """That module of each game that has one, by the game's name."""
    return {
        name: import_module(f"{package}.{module}")
        for name, package in zip(names(), PACKAGES, strict=True)
        if find_spec(f"{package}.{module}")
    }
