"""Kalambury on the command line."""

from bot.messages import LANGUAGES
from bot.options import Subparsers, add_subcommand


def add_parsers(commands: Subparsers) -> None:
    deck = commands.add_parser("deck", help="tools for Kalambury decks").add_subparsers(
        required=True
    )
    checked = add_subcommand(
        deck, "check", f"{__name__}.decks:check", "print a deck as it is read, and its problems"
    )
    checked.add_argument("file", metavar="FILE", help="a file, or a built-in deck: pl, sk, en")
    checked.add_argument(
        "--column", type=column, metavar="N", help="where the phrases are: from 1, or all"
    )
    judged = add_subcommand(
        deck, "judge", f"{__name__}.decks:judge", "print correct, close or wrong for each guess"
    )
    judged.add_argument("--language", choices=LANGUAGES, default="pl")
    judged.add_argument("file", metavar="FILE", help="with the columns category, phrase, guess")


def column(text: str) -> int:
    """0 stands for all. The parser's complaint names this function."""
    if text != "all" and int(text) < 1:
        raise ValueError(text)
    return 0 if text == "all" else int(text)
