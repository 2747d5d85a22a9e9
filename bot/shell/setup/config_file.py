"""Changes keys in config.toml, and leaves the rest of it as it is."""

import os
from collections.abc import Mapping
from pathlib import Path

import tomlkit

from bot.config import load_config, plain_name, read_text
from storage.copying import scratch_beside

_HEADER = "# Game Night's configuration. config.example.toml describes every key.\n"


def write_keys(file: Path, changes: Mapping[str, str]) -> None:
    """The file is replaced in one step, by one that loads and that only its owner can read."""
    file = file.resolve()
    document = tomlkit.parse(read_text(file) if file.exists() else _HEADER)
    for key, value in changes.items():
        section, name = key.split(".")
        table = document.setdefault(_as_spelt(section, document), tomlkit.table())
        table[_as_spelt(name, table)] = value
    file.parent.mkdir(parents=True, exist_ok=True)
    with scratch_beside(file) as draft:
        with draft.open("w", encoding="utf-8") as stream:
            tomlkit.dump(document, stream)
            stream.flush()
            os.fsync(stream)
        load_config(draft, os.environ)
        draft.replace(file)


def _as_spelt(name: str, table: Mapping[str, object]) -> str:
    return next((each for each in table if plain_name(each) == name), name)
