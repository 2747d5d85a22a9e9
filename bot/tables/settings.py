"""House rules as people type them. A table keeps each as its canonical text."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from bot.text.answers import read_yes
from bot.text.harmless import harmless
from bot.text.localizer import DAY, HOUR, MINUTE, Denied
from games.text import fold

OFF = "off"
# By how their names start, in any of the languages.
_UNITS = {"": 1, "s": 1, "m": MINUTE, "h": HOUR, "g": HOUR, "d": DAY}
_OTHER_NAMES = dict.fromkeys(["time", "cas", "czas"], "turn_time")
_NAME = re.compile(r"([^\W\d][\w-]*)\s*[=:]\s*")
MAX_SETTINGS_LENGTH = 400


@dataclass(frozen=True)
class Setting:
    """`read` gives the canonical value or raises `Denied`. A button cycles through `presets`."""

    name: str
    default: str
    presets: Sequence[str]
    read: Callable[[str], str]
    other_names: Sequence[str] = ()

    def after(self, value: str) -> str:
        following = self.presets.index(value) + 1 if value in self.presets else 0
        return self.presets[following % len(self.presets)]


def choice(name: str, values: Sequence[str]) -> Setting:
    """The first value is the default."""

    def read(text: str) -> str:
        if fold(text) in values:
            return fold(text)
        if OFF in values and read_yes(text) is False:
            return OFF
        if "on" in values and read_yes(text):
            return "on"
        raise Denied("settings-not-a-choice", name=name, choices=", ".join(values))

    return Setting(name, str(values[0]), [str(value) for value in values], read)


def number(name: str, default: int, low: int, high: int, presets: Sequence[int]) -> Setting:
    def read(text: str) -> str:
        if not re.fullmatch("[0-9]{1,9}", text) or not low <= int(text) <= high:
            raise Denied("settings-not-a-number", name=name, low=low, high=high)
        return str(int(text))

    return Setting(name, str(default), [str(value) for value in presets], read)


def duration(name: str, default: str, low: int, high: int, presets: Sequence[str]) -> Setting:
    """Seconds, or a number with a unit. It can be turned off if `OFF` is among the presets."""

    def read(text: str) -> str:
        if OFF in presets and read_yes(text) is False:
            return OFF
        if not low <= (length := seconds(text)) <= high:
            raise Denied("settings-not-a-time", name=name, low=low, high=_shortest(high))
        return _shortest(length)

    return Setting(name, default, presets, read)


def seconds(text: str) -> int:
    """0 for `OFF`, and for anything else that is no length of time."""
    found = re.fullmatch(
        r"([0-9]{1,9})\s*(|s|sec\w*|sek\w*|m|min\w*|h|ho[du]\w*|godz\w*|d|days?|d[enz]\w+)",
        fold(text),
    )
    return int(found[1]) * _UNITS[found[2][:1]] if found else 0


def read_settings(text: str, settings: Sequence[Setting]) -> dict[str, str]:
    """Reads `name=value name=value`, or one `name value`. One fault refuses all of it."""
    by_name = {setting.name: setting for setting in settings}
    if len(text) > MAX_SETTINGS_LENGTH:
        raise Denied("settings-too-long", count=MAX_SETTINGS_LENGTH)
    stray, *pairs = _NAME.split(text.strip())
    if stray and not pairs:
        name, *value = stray.split(maxsplit=1)
        stray, pairs = "", [name, "".join(value)]
    if stray.strip(" ,;"):
        raise _unknown(stray, by_name)
    meant = _OTHER_NAMES | {other: each.name for each in settings for other in each.other_names}
    values = {}
    for typed, typed_value in zip(pairs[::2], pairs[1::2], strict=True):
        name = meant.get(fold(typed), typed.lower().replace("-", "_"))
        if name not in by_name:
            raise _unknown(typed, by_name)
        values[name] = by_name[name].read(typed_value.strip().strip(",;\"'„“” "))
    return values


def _unknown(typed: str, settings: Mapping[str, Setting]) -> Denied:
    meant = get_close_matches(typed.lower(), settings, n=1, cutoff=0.5) or list(settings)
    example = f"{meant[0]}={settings[meant[0]].default}"
    return Denied(
        "settings-unknown", name=harmless(typed, 30), names=", ".join(settings), example=example
    )


def _shortest(length: int) -> str:
    for unit, size in (("d", DAY), ("h", HOUR)):
        if length % size == 0:
            return f"{length // size}{unit}"
    return f"{length}s" if length < 30 else str(length)  # or 5 would be taken for minutes
