"""A tournament's own options, typed together with its game's settings."""

import dataclasses
import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.series.tournament.model import AUTO, MAX_ENTRANTS, Tournament
from bot.tables import settings
from bot.tables.cards import NEXT_VALUE
from bot.tables.model import Table
from bot.tables.plugin import GamePlugin
from bot.tables.settings import Setting
from bot.text.localizer import DAY, MINUTE, Denied
from games.series.state import System
from games.text import fold

MAX_ROUNDS = 30
MAX_TEAM_SIZE = 6

# How the words for each value begin, in any of the languages.
_WORDS = {
    "system": {
        "swiss": r"swiss|svajc\w*|szwajc\w*",
        "robin": r"(round[ _-]?)?robin|rr|kazdy [sz] kazdym|kolowy|liga|league",
        "knockout": r"knock[ _-]?out|ko|cup|pavuk|vyrad\w*|pohar\w*|puchar\w*",
    },
    "pace": {
        "live": r"live|nazivo|na zywo",
        "days": r"(over )?days|slow|(na )?dni|pomaly",
    },
}
_FIRST_SETTING = re.compile(r"[\w-]+\s*[=:]")


def _worded(name: str, *other_names: str) -> Setting:
    plain = settings.choice(name, [*_WORDS[name]])

    def read(text: str) -> str:
        found = (value for value, words in _WORDS[name].items() if re.fullmatch(words, fold(text)))
        return next(found, None) or plain.read(text)

    return dataclasses.replace(plain, read=read, other_names=other_names)


def _or_auto(setting: Setting, *other_names: str) -> Setting:
    def read(text: str) -> str:
        return AUTO if fold(text) == AUTO else setting.read(text)

    return Setting(setting.name, AUTO, [AUTO, *setting.presets], read, other_names)


OPTIONS = (
    _worded("system", "format", "type"),
    _worded("pace", "tempo"),
    _or_auto(settings.number("rounds", 3, 1, MAX_ROUNDS, [3, 4, 5, 7]), "kola", "rundy"),
    settings.number("team_size", 2, 2, MAX_TEAM_SIZE, [2, 3, 4, MAX_TEAM_SIZE]),
    _or_auto(settings.duration("wait", "600", 30, 7 * DAY, [str(5 * MINUTE), "1h", "1d"])),
)


def offered(tournament: Tournament, game: GamePlugin[Any]) -> Sequence[Setting]:
    """Those that mean something for this system and this game."""
    unused = {"rounds": tournament.system is not System.SWISS, "team_size": not game.max_teams}
    return [each for each in OPTIONS if not unused.get(each.name)]


def suits(game: GamePlugin[Any], sample: Table[Any]) -> bool:
    """A game that has teams is played in them."""
    return bool(game.team_limit(sample)) or not game.max_teams


async def change(tournament: Tournament, game: GamePlugin[Any], text: str) -> None:
    """By words and `name=value`, or by a button. One fault refuses all of it."""
    if text.startswith(NEXT_VALUE):
        text = await _next_value(tournament, game, text.removeprefix(NEXT_VALUE))
    text = _spell_out(text[: settings.MAX_SETTINGS_LENGTH + 1])
    values = settings.read_settings(text, [*OPTIONS, *game.settings]) if text else {}
    own = {each.name: values.pop(each.name) for each in OPTIONS if each.name in values}
    tournament.options |= own
    tournament.settings |= values
    sample = tournament.sample_table(game)
    if not suits(game, sample):
        raise Denied("tournament-needs-teams")
    if len(tournament.lineups()) > MAX_ENTRANTS[tournament.system]:
        raise Denied("tournament-full", count=MAX_ENTRANTS[tournament.system])
    if values:
        await game.check_settings(sample)


def _spell_out(text: str) -> str:
    """`swiss days` stands for `system=swiss pace=days`."""
    cut = found.start() if (found := _FIRST_SETTING.search(text)) else len(text)
    head, named = fold(text[:cut]), []
    for name, values in _WORDS.items():
        for value, words in values.items():
            head, count = re.subn(rf"(?<!\S)({words})(?![^\s,])", "", head)
            named += [f"{name}={value}"] * bool(count)
    head = re.sub(r"^\s*(\d+)( rounds?| kol\w*| rund\w*)?\s*$", r"rounds=\1", head.strip(" ,"))
    return " ".join([head, *named, text[cut:]]).strip()


async def _next_value(tournament: Tournament, game: GamePlugin[Any], name: str) -> str:
    if own := next((each for each in OPTIONS if each.name == name), None):
        values = [*own.presets]
        if name == "system":
            values = [v for v in values if len(tournament.lineups()) <= MAX_ENTRANTS[System(v)]]
        return f"{name}={dataclasses.replace(own, presets=values).after(tournament.option(name))}"
    sample = tournament.sample_table(game)
    for setting in (each for each in game.settings if each.name == name):
        values = [
            value
            for value in await game.offered_values(sample, setting, sample.host)
            if suits(game, replace(sample, settings={name: value}))
        ]
        present = game.values(sample)[name]
        return f"{name}={dataclasses.replace(setting, presets=values).after(present)}"
    raise Denied("table-stale")
