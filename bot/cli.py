"""The `gamenight` command. Each part is imported when it is asked for, so all start at once."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bot import registry
from bot.config import TUNNELS, ConfigError
from bot.messages import LANGUAGES
from bot.options import CONFIG_HELP, Subparsers, add_subcommand


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe has no Slovak letters otherwise
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = _parser().parse_args(arguments)
    module, function = options.action.split(":")
    try:
        if options.log:
            sys.stdout = sys.stderr = options.log.open("a", buffering=1, encoding="utf-8")
        status: int = getattr(import_module(module), function)(options)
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
    parser = argparse.ArgumentParser(
        prog="gamenight",
        description="Runs the bot on every platform that has a token; with none, the playground.",
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help=CONFIG_HELP)
    parser.add_argument("--log", type=Path, metavar="FILE", help="append all output to this file")
    parser.set_defaults(action="bot.shell.serve:serve")
    commands = parser.add_subparsers(metavar="COMMAND")

    _add_setup(commands)
    add_subcommand(
        commands, "service", "bot.shell.autostart:service", "start the bot with the machine"
    ).add_argument("verb", choices=["install", "remove", "status"])
    add_subcommand(
        commands,
        "check",
        "bot.shell.check:check",
        "test the configuration, database, tokens and address",
    )
    party = add_subcommand(
        commands, "party", "bot.shell.party:party", "a game night in browsers alone, with no token"
    )
    party.add_argument("--address", help="this machine's, if the one that it finds is wrong")
    for module in registry.parts("subcommands").values():
        module.add_parsers(commands)
    for name, summary in (
        ("backup", "write a consistent copy of the database, also while the bot runs"),
        ("restore", "put a backup in the database's place; the bot must be stopped"),
    ):
        add_subcommand(commands, name, f"bot.shell.backups:{name}", summary).add_argument(
            "file", type=Path, metavar="FILE"
        )
    return parser


def _add_setup(commands: Subparsers) -> None:
    summary = "ask for what is needed, test each answer, and write the configuration"
    setup = add_subcommand(commands, "setup", "bot.shell.setup:setup", summary)
    setup.epilog = "A flag answers its question. With no terminal, the rest stays as it is."
    setup.add_argument("--chats", choices=["telegram", "discord", "both", "none"])
    for name in ("telegram", "discord", "ngrok"):
        setup.add_argument(f"--{name}-token", metavar="TOKEN", help="- reads it from the input")
    setup.add_argument("--telegram-api-url", metavar="URL", help="a self-hosted Bot API server")
    setup.add_argument("--language", choices=LANGUAGES)
    setup.add_argument("--tunnel", choices=[*TUNNELS, "none"])
    setup.add_argument(
        "--wait",
        type=int,
        metavar="SECONDS",
        help="until the bot is added to a chat (default: 600 for a new token at a terminal, or 0)",
    )
    setup.add_argument("--start", choices=["now", "service", "no"], help="the bot, at the end")
