"""The languages that come built in, each with its words, tiles and what the computer knows."""

from dataclasses import dataclass
from functools import cached_property
from importlib import resources
from importlib.resources.abc import Traversable

from msgspec.structs import replace

from games.kriskros.box import shipped_tiles, standard_equipment
from games.kriskros.equipment import Equipment
from games.kriskros.lexicon import Lexicon, builtin


@dataclass(frozen=True)
class Language:
    """Each file is read when it is first needed."""

    code: str
    tiles_file: str
    leaves_file: str

    @property
    def lexicon(self) -> Lexicon:
        return builtin(self.code)

    @cached_property
    def equipment(self) -> Equipment:
        """Its own tiles, on the standard board."""
        return replace(
            standard_equipment(), tiles=shipped_tiles(self.tiles_file), lexicon=self.code
        )

    @property
    def everyday(self) -> list[str]:
        """The words that the easy computers lay."""
        return _data(f"everyday-{self.code}.txt").read_text("utf-8").split()

    @property
    def leaves(self) -> list[str]:
        """The lines of a CSV table: what each tile is worth to keep, by the rule of placement."""
        return _data(self.leaves_file).read_text("utf-8").splitlines()


DEFAULT = Language("sk", "tiles.csv", "leaves.csv")
LANGUAGES = {
    language.code: language
    for language in (
        DEFAULT,
        Language("pl", "tiles-pl.csv", "leaves-pl.csv"),
        Language("en", "tiles-en.csv", "leaves-en.csv"),
    )
}


def _data(name: str) -> Traversable:
    return resources.files("games.kriskros") / "data" / name
