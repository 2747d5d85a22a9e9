"""What every subcommand shares: its place on the command line, and `--config`."""

import argparse
import os
from pathlib import Path
from typing import TypeAlias

from bot.config import Config, load_config

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

CONFIG_HELP = "the configuration (default: config.toml, if it is there)"


def add_subcommand(
    group: Subparsers, name: str, action: str, summary: str
) -> argparse.ArgumentParser:
    """`action` is `module:function`. It takes the parsed options and returns an exit status."""
    command = group.add_parser(name, help=summary, description=summary)
    command.add_argument(
        "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS, help=CONFIG_HELP
    )
    command.set_defaults(action=action)
    return command


def configuration(options: argparse.Namespace) -> Config:
    return load_config(options.config, os.environ)
