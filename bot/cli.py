"""The `gamenight` command. Each part is imported when it is asked for, so all start at once."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bot.config import ConfigError

_LANGUAGES = ("pl", "sk", "en")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe has no Slovak letters otherwise
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = _parser().parse_args(arguments)
    module, function = options.action.split(":")
    try:
        status: int = getattr(import_module(f"bot.shell.{module}"), function)(options)
        sys.stdout.flush()
    except ConfigError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as when piped into head
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:  # as for a full disk, or a folder that may not be entered
        print(f"{error.filename or 'gamenight'}: {error.strerror or error}.", file=sys.stderr)
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    config_help = "the configuration (default: config.toml, if it is there)"
    parser = argparse.ArgumentParser(
        prog="gamenight",
        description="Runs the bot on every platform that has a token; with none, the playground.",
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help=config_help)
    parser.set_defaults(action="serve:serve")
    commands = parser.add_subparsers(metavar="COMMAND")

    def add(
        group: "argparse._SubParsersAction[argparse.ArgumentParser]",
        name: str,
        action: str,
        summary: str,
    ) -> argparse.ArgumentParser:
        command = group.add_parser(name, help=summary, description=summary)
        command.add_argument(
            "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS, help=config_help
        )
        command.set_defaults(action=action)
        return command

    add(commands, "check", "check:check", "test the configuration, database, tokens and address")

    word = add(commands, "word", "words:word", "say whether words are playable in Kris Kros")
    word.add_argument("--forms", choices=["recommended", "all"], default="recommended")
    word.add_argument("--dictionary", default="sk", metavar="NAME", help="an added language")
    word.add_argument("words", nargs="+", metavar="WORD")

    language = commands.add_parser("language", help="add a language to Kris Kros")
    added = add(
        language.add_subparsers(required=True),
        "add",
        "languages:add",
        "build a language from a word list and a tile file",
    )
    added.add_argument("name", help="what players type after dictionary=, such as pl")
    added.add_argument("words", type=Path, help="one word a line")
    added.add_argument("tiles", type=Path, help="a table with the columns letter, count, points")
    added.add_argument("--board", type=Path, metavar="FILE", help="a board of its own")

    deck = commands.add_parser("deck", help="tools for Kalambury decks").add_subparsers(
        required=True
    )
    checked = add(deck, "check", "decks:check", "print a deck as it is read, and its problems")
    checked.add_argument("file", metavar="FILE", help="a file, or a built-in deck: pl, sk, en")
    judged = add(deck, "judge", "decks:judge", "print correct, close or wrong for each guess")
    judged.add_argument("--language", choices=_LANGUAGES, default="pl")
    judged.add_argument("file", metavar="FILE", help="with the columns category, phrase, guess")

    for name, summary in (
        ("backup", "write a consistent copy of the database, also while the bot runs"),
        ("restore", "put a backup in the database's place; the bot must be stopped"),
    ):
        add(commands, name, f"backups:{name}", summary).add_argument(
            "file", type=Path, metavar="FILE"
        )
    return parser
