"""Finds a time zone by its name, its city or its offset."""

import re
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from games.text import fold

OFFERED = (
    *("Europe/Bratislava", "Europe/Warsaw", "Europe/London"),
    *("America/New_York", "America/Los_Angeles", "UTC"),
)
# The database names a zone after one city, in English.
_OTHER_NAMES = {
    "Europe/Bratislava": "slovakia slovensko slowacja bratyslawa kosice presov zilina nitra trnava"
    " trencin banska_bystrica",
    "Europe/Warsaw": "polska polsko warszawa varsava krakow cracow lodz wroclaw poznan gdansk"
    " szczecin katowice lublin bydgoszcz bialystok",
    "Europe/Prague": "czechia cesko czechy praha praga brno ostrava",
    "Europe/London": "uk england londyn",
    "Europe/Vienna": "wien vieden wieden",
    "Europe/Budapest": "budapeszt",
    "Europe/Paris": "pariz paryz",
    "Europe/Rome": "roma rim rzym",
    "Europe/Kyiv": "kyjev kijow",
    "America/New_York": "nowy_jork nyc est edt eastern",
    "America/Los_Angeles": "pst pdt pacific",
    "CET": "cest",
    "UTC": "gmt",
}


def find_zone(text: str) -> ZoneInfo | None:
    wanted = _bare(text)
    if offset := re.fullmatch(r"(?:utc|gmt)?_?([+-])_?0?(\d\d?)(?::?00)?", wanted):
        wanted = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"  # their signs are reversed
    name = _names().get(wanted)
    return ZoneInfo(name) if name else None


def similar_zones(text: str, limit: int) -> list[str]:
    wanted, names = _bare(text), _names()
    if not wanted:
        return list(OFFERED)
    alike = [name for name in names if name.startswith(wanted)]
    alike = alike or get_close_matches(wanted, names, limit, 0.75)
    return list(dict.fromkeys(names[name] for name in alike))[:limit]


def _bare(text: str) -> str:
    return "_".join(fold(text[:60]).split())


@cache
def _names() -> dict[str, str]:
    """Only these reach `ZoneInfo`, which would take any other text for a file's name."""
    zones = (files("tzdata") / "zones").read_text("utf-8").split()
    names = {zone.rpartition("/")[2].lower(): zone for zone in zones if "Etc/" not in zone}
    names |= {zone.lower(): zone for zone in zones}
    return names | {name: zone for zone, others in _OTHER_NAMES.items() for name in others.split()}
