"""Adding a language to Kris Kros."""

import re
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from bot.config import ConfigError
from bot.kriskros import dictionaries
from bot.options import configuration
from games.files import NotText, decode_text
from games.kriskros import box
from games.kriskros.lexicon import MAX_LENGTH, MIN_LENGTH, Lexicon
from games.kriskros.wordgraph_builder import build_graph

MAX_WORD_LIST_BYTES = 200 << 20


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
    words = _WordList(options.words, equipment.alphabet.lower())
    print(f"Reading {options.words}…", file=sys.stderr)
    lexicon = _build(words)
    for line in words.omissions():
        print(line, file=sys.stderr)
    if not words.taken:
        raise ConfigError(f"{words.path} has no word that these tiles spell. It needs one a line.")
    folder = dictionaries.languages_folder(config) / name
    try:
        _install(folder, lexicon, options.tiles, options.board)
    except OSError as error:
        raise ConfigError(f"Cannot write to {folder}: {error.strerror}.") from None
    print(f"Added {name}, with {words.taken} words and {len(equipment.all_tiles)} tiles: {folder}")
    print(f"Restart the bot, then play with /kriskros dictionary={name}")
    return 0


class _WordList:
    """Yields the playable words without holding them, and notes what it leaves out."""

    def __init__(self, path: Path, alphabet: str) -> None:
        self.path, self.alphabet = path, alphabet
        self.taken = 0
        self._letters = frozenset(alphabet)
        self._left_out: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def __iter__(self) -> Iterator[str]:
        all_capitals = not any(map(self._is_small_word, _lines(self.path)))
        for number, line in enumerate(_lines(self.path), start=1):
            if not (word := line.lower() if all_capitals else line):
                continue
            if cause := self._fault(word):
                self._left_out[cause] += 1
                self._first.setdefault(cause, f"line {number}: {line[:30]!r}")
            else:
                self.taken += 1
                yield word

    def omissions(self) -> Iterator[str]:
        for cause, count in self._left_out.most_common():
            yield f"Left out {count} {cause}; the first is on {self._first[cause]}"

    def _is_small_word(self, line: str) -> bool:
        return bool(line) and self._letters.issuperset(line)

    def _fault(self, word: str) -> str | None:
        if not self._letters.issuperset(word):
            if self._letters.issuperset(word.lower()):
                return "with capitals, as names and abbreviations"
            return "with characters that no tile has"
        if not MIN_LENGTH <= len(word) <= MAX_LENGTH:
            return f"shorter than {MIN_LENGTH} or longer than {MAX_LENGTH} letters"
        return None


def _lines(path: Path) -> Iterator[str]:
    if path.stat().st_size > MAX_WORD_LIST_BYTES:
        raise ConfigError(f"{path} is over {MAX_WORD_LIST_BYTES >> 20} MiB.")
    if not path.is_file():
        raise ConfigError(f"{path} is not a file. Save the words in one, a word a line.")
    return (line[0].strip() for line in re.finditer("(?m)^.*", decode_text(path.read_bytes())))


def _build(words: _WordList) -> Lexicon:
    """Every word counts as recommended, and none is kept only to explain a refusal."""
    try:
        return Lexicon(build_graph(words, (), letters=words.alphabet))
    except OSError as error:
        raise ConfigError(f"Cannot read {words.path}: {error.strerror}.") from None
    except NotText:
        raise ConfigError(f"{words.path} is not text. Save it as plain text.") from None
    except ValueError as error:
        raise ConfigError(f"{words.path}: {error}.") from None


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
