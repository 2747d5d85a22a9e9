"""Kris Kros on the command line."""

from pathlib import Path

from bot.config import Config
from bot.options import Subparsers, add_subcommand


def add_parsers(commands: Subparsers) -> None:
    word = add_subcommand(
        commands, "word", f"{__name__}.words:word", "say whether words are playable in Kris Kros"
    )
    word.add_argument("--forms", choices=["recommended", "all"], default="recommended")
    word.add_argument(
        "--dictionary", default="sk", metavar="NAME", help="sk, pl, en or an added one"
    )
    word.add_argument("words", nargs="+", metavar="WORD")

    language = commands.add_parser("language", help="add a language to Kris Kros")
    added = add_subcommand(
        language.add_subparsers(required=True),
        "add",
        f"{__name__}.languages:add",
        "build a language from a word list and a tile file",
    )
    added.add_argument("name", help="what players type after dictionary=, such as cs")
    added.add_argument("words", type=Path, help="one word a line")
    added.add_argument("tiles", type=Path, help="a table with the columns letter, count, points")
    added.add_argument("--board", type=Path, metavar="FILE", help="a board of its own")


def check(config: Config) -> str:
    """A line for `gamenight check`. Raises `ConfigError`."""
    from bot.kriskros.dictionaries import EquipmentCatalogue  # slow, and few subcommands need it

    return f"Kris Kros dictionaries: {', '.join(EquipmentCatalogue(config).equipment)}."
