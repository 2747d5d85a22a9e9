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
    judged = add_subcommand(
        deck, "judge", f"{__name__}.decks:judge", "print correct, close or wrong for each guess"
    )
    judged.add_argument("--language", choices=LANGUAGES, default="pl")
    judged.add_argument("file", metavar="FILE", help="with the columns category, phrase, guess")
