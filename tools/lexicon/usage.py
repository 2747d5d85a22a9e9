"""Which spellings people have used, according to word lists drawn from real texts."""

import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Usage:
    """Words in their own letter case. The web's include typos, names and other languages."""

    edited: frozenset[str]
    web: frozenset[str]


def read_usage(prose: Path, thesaurus: Path, web: Path) -> Usage:
    """From slabika's inventory, a MyThes file and Tesseract's word list."""
    with closing(sqlite3.connect(f"{prose.resolve().as_uri()}?mode=ro", uri=True)) as database:
        edited = {form for (form,) in database.execute("SELECT form FROM forms")}
    edited.update(re.findall(r"\w+", thesaurus.read_text(encoding="utf-8")))
    return Usage(frozenset(edited), frozenset(web.read_text(encoding="utf-8").split()))
