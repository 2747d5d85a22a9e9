"""The boxes that a table can choose from: the built-in ones, and those that the operator added."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from bot.config import Config, ConfigError
from bot.text.localizer import Denied
from games.files import NotText
from games.kriskros import box, lexicon
from games.kriskros.box import Flaw
from games.kriskros.equipment import Equipment
from games.kriskros.languages import LANGUAGES
from games.kriskros.lexicon import Fault, Lexicon
from games.kriskros.rules import MAX_PLAYERS

T = TypeVar("T")

BUILT_IN = "sk"
WORDS_FILE, TILES_FILE, BOARD_FILE = "words.graph", "tiles.csv", "board.txt"
MAX_FILE_BYTES = 1 << 16

_DOTS = "Write a dot in every plain square."
_MENDS = {
    Flaw.BOARD_SIZE: (
        f"the board has {{}} rows. It needs {box.MIN_BOARD_SIZE} to {box.MAX_BOARD_SIZE}."
    ),
    Flaw.NOT_SQUARE: f"the board that starts here has {{}} squares, and must be square. {_DOTS}",
    Flaw.ROW_LENGTH: f"the other rows have {{}} squares, and this one has not. {_DOTS}",
    Flaw.UNKNOWN_SQUARE: "{!r} is no square. Write 2L, 3L, 2W, 3W, or a dot for a plain one.",
    Flaw.BLANK_EDGE: f"the first column is empty. Delete it if it is a margin. {_DOTS}",
    Flaw.NO_HEADER: "there is no header. Begin with the line letter,count,points",
    Flaw.ABOVE_HEADER: "this tile stands above the header. Move it below.",
    Flaw.COLUMN_TWICE: "the column {!r} means the same as another. Keep one of them.",
    Flaw.EXTRA_CELL: "{!r} stands in no column. A tile has a letter and two whole numbers.",
    Flaw.NOT_A_LETTER: "{!r} is not a single letter. Each line is a tile, and the joker is ?",
    Flaw.LETTER_TWICE: "the letter {} is listed twice. Keep one of its lines.",
    Flaw.ALPHABET_SIZE: f"it lists {{}} letters. It needs 1 to {box.MAX_ALPHABET}.",
    Flaw.NOT_A_NUMBER: f"{{!r}} is not a whole number from 0 to {box.MAX_TILE_NUMBER}.",
    Flaw.JOKER_POINTS: (
        "a joker is worth 0 points, not {}. If a letter stood here, save the file as UTF-8."
    ),
}


class EquipmentCatalogue:
    """Reads them all at once, so that a faulty file stops the start and not a game."""

    def __init__(self, config: Config) -> None:
        self.folder = languages_folder(config)
        own = config.kriskros
        slovak = replace(box.standard_equipment(), rack_size=own.rack_size)
        if own.board:
            slovak = replace(slovak, layout=read_file("kriskros.board", own.board, box.read_layout))
        if own.tiles:
            slovak = replace(slovak, tiles=read_file("kriskros.tiles", own.tiles, box.read_tiles))
        self.equipment = {BUILT_IN: check_tile_count("kriskros.tiles", slovak)}
        self._added = sorted(words.parent.name for words in self.folder.glob(f"*/{WORDS_FILE}"))
        for name, language in LANGUAGES.items():
            if name != BUILT_IN:
                self.equipment[name] = replace(slovak, tiles=language.equipment.tiles, lexicon=name)
        for name in self._added:  # one named pl or en takes the built-in one's place
            self.equipment[name] = _added_box(self.folder / name, slovak)

    def dictionary(self, name: str) -> str:
        """What `open_dictionary` takes, in this process or another."""
        if name not in self.equipment:  # a stored game outlives the operator's files
            raise Denied("kriskros-dictionary-gone", name=name)
        is_built_in = name == BUILT_IN or (name in LANGUAGES and name not in self._added)
        return name if is_built_in else str(self.folder / name / WORDS_FILE)

    def lexicon(self, name: str) -> Lexicon:
        return open_dictionary(self.dictionary(name))


def languages_folder(config: Config) -> Path:
    return config.database.parent / "languages"


def fault_key(fault: Fault) -> str:
    """The catalogue's key for why a dictionary refuses a word."""
    return f"kriskros-fault-{fault.replace('_', '-')}"


@cache
def open_dictionary(dictionary: str) -> Lexicon:
    return lexicon.builtin(dictionary) if dictionary in LANGUAGES else Lexicon.open(dictionary)


def read_file(what: str, path: str | Path, read: Callable[[bytes], T]) -> T:
    try:
        with Path(path).open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise ConfigError(
                f"{what}: {path} is over {MAX_FILE_BYTES} bytes. Is it the right file?"
            )
        return read(data)
    except OSError as error:
        raise ConfigError(
            f"{what}: cannot read {path}: {error.strerror}. Check the path."
        ) from None
    except NotText:
        raise ConfigError(f"{what}: {path} is not text. Save it as CSV or plain text.") from None
    except box.BadBox as error:
        where = f"{path}, line {error.line}" if error.line else path
        mend = _MENDS[error.flaw].format(error.value[:20])
        raise ConfigError(f"{what}: {where}: {mend}") from None


def check_tile_count(what: str, equipment: Equipment) -> Equipment:
    needed = MAX_PLAYERS * equipment.rack_size
    if (count := len(equipment.all_tiles)) < needed:
        raise ConfigError(
            f"{what}: there are {count} tiles, and four racks take {needed}. Add more."
        )
    return equipment


def _added_box(folder: Path, usual: Equipment) -> Equipment:
    what = f"The language {folder.name}"
    try:
        Lexicon.open(folder / WORDS_FILE)
    except (OSError, ValueError) as error:
        raise ConfigError(
            f"{what}: {error}. Add it again with gamenight language add, or delete {folder}."
        ) from None
    tiles = read_file(what, folder / TILES_FILE, box.read_tiles)
    added = replace(usual, tiles=tiles, lexicon=folder.name)
    if (folder / BOARD_FILE).exists():
        added = replace(added, layout=read_file(what, folder / BOARD_FILE, box.read_layout))
    return check_tile_count(what, added)
