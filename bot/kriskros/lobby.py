"""What Kris Kros adds to the lobby card: how long it will take, and the other dictionaries."""

from collections.abc import Mapping, Sequence

from bot.kriskros.match import Match, house_rules
from bot.messages import LANGUAGES, Button, Text
from bot.tables.model import Table
from bot.text.localizer import MINUTE, Localizer, lines
from games.kriskros.equipment import Equipment
from games.kriskros.pace import expected_seconds
from games.kriskros.rules import MIN_PLAYERS, Length

MAX_OFFERED = 3  # one row
_ROUNDED_TO = 5 * MINUTE
_LONG = 30 * MINUTE


def note(
    voice: Localizer, table: Table[Match], values: Mapping[str, str], equipment: Equipment | None
) -> Text:
    if not equipment:
        return voice("kriskros-dictionary-choose", name=values["dictionary"])
    rules, players = house_rules(values), max(MIN_PLAYERS, len(table.seated))
    people = 1 if table.rooms[0].private else players - len(table.seated) + len(table.humans)
    seconds = expected_seconds(equipment, rules, players, people)
    time = voice.duration(max(1, round(seconds / _ROUNDED_TO)) * _ROUNDED_TO)
    may_shorten = seconds > _LONG and rules.length is Length.FULL and not rules.is_slow
    return lines(
        voice("kriskros-takes", time=time),
        voice("kriskros-takes-less") if may_shorten else None,
        voice("kriskros-takes-slow") if rules.is_slow and not table.rooms[0].private else None,
    )


def dictionary_buttons(voice: Localizer, chosen: str, names: Sequence[str]) -> list[Button]:
    def label(name: str) -> str:
        language = voice.plain(f"table-words-in-{name}") if name in LANGUAGES else name
        return voice.plain("kriskros-button-dictionary", language=language)

    others = [name for name in names if name != chosen][:MAX_OFFERED]
    return [voice.button(label(name), "settings", f"dictionary={name}") for name in others]
