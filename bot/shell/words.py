"""Kris Kros dictionaries: looking words up, and adding a language."""

import re
import sys
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from bot.config import ConfigError
from bot.kriskros import boxes
from bot.shell import configuration
from bot.text.voice import Voice
from games.files import NotText, decode_text
from games.kriskros import box
from games.kriskros.lexicon import MAX_LENGTH, MIN_LENGTH, Forms, Lexicon

MAX_WORD_LIST_BYTES = 200 << 20


def word(options: Namespace) -> int:
    lexicon = _lexicon(options)
    for asked in options.words:
        shown = " ".join(asked.split())
        if fault := lexicon.fault(asked.strip(), Forms(options.forms)):
            print(shown, "no", Voice("en").plain(boxes.fault_key(fault)), sep="\t")
        else:
            print(shown, "yes", sep="\t")
    return 0


def add_language(options: Namespace) -> int:
    name = options.name.lower()
    if name == boxes.BUILT_IN or not re.fullmatch("[a-z][a-z0-9_]{1,15}", name):
        raise ConfigError("A language's name is 2 to 16 letters or digits, such as pl, and not sk.")
    config = configuration(options)
    tiles = boxes.read_file("The tile file", options.tiles, box.read_tiles)
    equipment = replace(box.standard_equipment(), tiles=tiles, rack_size=config.kriskros.rack_size)
    boxes.check_tile_count("The tile file", equipment)
    if options.board:
        boxes.read_file("The board file", options.board, box.read_layout)
    entries = _read_word_list(options.words)
    words = _playable(entries, equipment.alphabet.lower())
    if not words:
        raise ConfigError(
            f"{options.words} has no word that these tiles spell. It needs one a line."
        )
    print(f"Building from {len(words)} words, which can take some minutes…", file=sys.stderr)
    lexicon = Lexicon.from_words(words)
    folder = boxes.languages_folder(config) / name
    try:
        _install(folder, lexicon, options.tiles, options.board)
    except OSError as error:
        raise ConfigError(f"Cannot write to {folder}: {error.strerror}.") from None
    print(
        f"Added {name}: {len(words)} words, {len(equipment.all_tiles)} tiles."
        f" Left out {len(entries) - len(words)} names, repeats, and words that are too short,"
        " too long or have other letters.\n"
        f"Restart the bot, then play with /kriskros dictionary={name}"
    )
    return 0


def _lexicon(options: Namespace) -> Lexicon:
    if options.dictionary == boxes.BUILT_IN:
        return boxes.open_dictionary(boxes.BUILT_IN)
    known = boxes.Boxes(configuration(options))
    if options.dictionary not in known.equipment:
        raise ConfigError(f"--dictionary must be one of {', '.join(known.equipment)}.")
    return known.lexicon(options.dictionary)


def _read_word_list(path: Path) -> list[str]:
    try:
        if path.stat().st_size > MAX_WORD_LIST_BYTES:
            raise ConfigError(f"{path} is over {MAX_WORD_LIST_BYTES >> 20} MiB.")
        return [
            entry for line in decode_text(path.read_bytes()).split("\n") if (entry := line.strip())
        ]
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
    except NotText:
        raise ConfigError(f"{path} is not a text file.") from None


def _playable(entries: list[str], alphabet: str) -> set[str]:
    """Capitals mark names and abbreviations, unless the whole list is in capitals."""
    if not any(entry.islower() for entry in entries):
        entries = [entry.lower() for entry in entries]
    spelt = re.compile(f"[{re.escape(alphabet)}]{{{MIN_LENGTH},{MAX_LENGTH}}}")
    return set(filter(spelt.fullmatch, entries))


def _install(folder: Path, lexicon: Lexicon, tiles: Path, board: Path | None) -> None:
    """The words come last, as they make the language count as present."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / boxes.TILES_FILE).write_bytes(tiles.read_bytes())
    if board:
        (folder / boxes.BOARD_FILE).write_bytes(board.read_bytes())
    else:
        (folder / boxes.BOARD_FILE).unlink(missing_ok=True)
    lexicon.save(unfinished := folder / "words.part")
    unfinished.replace(folder / boxes.WORDS_FILE)
