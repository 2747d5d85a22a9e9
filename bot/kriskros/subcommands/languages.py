"""Adding a language to Kris Kros."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from bot.config import ConfigError
from bot.kriskros import dictionaries
from bot.options import configuration
from games.files import NotText, decode_text
from games.kriskros import box
from games.kriskros.lexicon import MAX_LENGTH, MIN_LENGTH, Lexicon
from games.kriskros.word_list import HunspellFile, Omission, WordList
from games.kriskros.wordgraph_builder import build_graph

MAX_WORD_LIST_BYTES = 200 << 20
_OMISSIONS = {
    Omission.CAPITALS: "Left out {} with capitals, as names and abbreviations",
    Omission.CHARACTERS: "Left out {} with characters that no tile has",
    Omission.LENGTH: f"Left out {{}} shorter than {MIN_LENGTH} or longer than {MAX_LENGTH} letters",
    Omission.COLUMNS: "Took only the first word of {} lines that hold more",
}


def add(options: Namespace) -> int:
    name = options.name.lower()
    if name == dictionaries.BUILT_IN or not re.fullmatch("[a-z][a-z0-9_]{1,15}", name):
        raise ConfigError("A language's name is 2 to 16 letters or digits, such as pl, and not sk.")
    config = configuration(options)
    tiles = dictionaries.read_file("The tile file", options.tiles, box.read_tiles)
    equipment = replace(box.standard_equipment(), tiles=tiles, rack_size=config.kriskros.rack_size)
    dictionaries.check_tile_count("The tile file", equipment)
    if options.board:
        dictionaries.read_file("The board file", options.board, box.read_layout)
    print(f"Reading {options.words}…", file=sys.stderr)
    words, lexicon = _read_words(options.words, equipment.alphabet.lower())
    for line in _remarks(words):
        print(line, file=sys.stderr)
    if not words.taken:
        raise ConfigError(
            f"{options.words} has no word that these tiles spell. It needs one a line."
        )
    folder = dictionaries.languages_folder(config) / name
    try:
        _install(folder, lexicon, options.tiles, options.board)
    except OSError as error:
        raise ConfigError(f"Cannot write to {folder}: {error.strerror}.") from None
    print(f"Added {name}, with {words.taken} words and {len(equipment.all_tiles)} tiles: {folder}")
    print(f"Restart the bot, then play with /kriskros dictionary={name}")
    return 0


def _read_words(path: Path, alphabet: str) -> tuple[WordList, Lexicon]:
    """Every word counts as recommended, and none is kept only to explain a refusal."""
    try:
        if path.stat().st_size > MAX_WORD_LIST_BYTES:
            raise ConfigError(f"{path} is over {MAX_WORD_LIST_BYTES >> 20} MiB.")
        if not path.is_file():
            raise ConfigError(f"{path} is not a file. Save the words in one, a word a line.")
        words = WordList(decode_text(path.read_bytes()), alphabet)
        return words, Lexicon(build_graph(words, (), letters=alphabet))
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
    except NotText:
        raise ConfigError(f"{path} is not text. Save it as plain text, in UTF-8.") from None
    except HunspellFile:
        raise ConfigError(
            f"{path} is a Hunspell dictionary, which holds stems and rules. Expand it to a list "
            "of words, as with: unmunch NAME.dic NAME.aff > words.txt"
        ) from None
    except ValueError as error:
        raise ConfigError(f"{path}: {error}.") from None


def _remarks(words: WordList) -> Iterator[str]:
    for cause, count in words.left_out.most_common():
        number, text = words.first[cause]
        yield f"{_OMISSIONS[cause].format(count)}; the first is on line {number}: {text[:30]!r}"
    if words.garbled:
        number, text = words.garbled
        yield f"The letters look wrong, as on line {number}: {text[:30]!r}. Save the file as UTF-8."


def _install(folder: Path, lexicon: Lexicon, tiles: Path, board: Path | None) -> None:
    """The words come last, as they make the language count as present."""
    folder.mkdir(parents=True, exist_ok=True)
    lexicon.save(unfinished := folder / "words.part")
    (folder / dictionaries.TILES_FILE).write_bytes(tiles.read_bytes())
    if board:
        (folder / dictionaries.BOARD_FILE).write_bytes(board.read_bytes())
    else:
        (folder / dictionaries.BOARD_FILE).unlink(missing_ok=True)
    unfinished.replace(folder / dictionaries.WORDS_FILE)
