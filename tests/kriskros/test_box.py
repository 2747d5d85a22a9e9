import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.config import ConfigError
from bot.kriskros.dictionaries import read_file
from games.files import NotText
from games.kriskros.box import BadBox, Flaw, read_layout, read_tiles, standard_equipment
from games.kriskros.equipment import TileKind

BOARD = "3W . . . 2W\n. 2L . . .\n. . . . .\n. . . 3L .\n2W . . . 3W\n"
ROWS = ("T...D", ".d...", ".....", "...t.", "D...T")
SHEET = BOARD.replace(" ", ",").replace(".", "")
TILES = "letter,count,points\nA,7,1\nČ,1,5\nQ,0,0\n?,2,0\n"
KINDS = (TileKind("A", 7, 1), TileKind("Č", 1, 5), TileKind("Q", 0, 0), TileKind("?", 2, 0))

BOARDS = {
    "plain": BOARD,
    "other names": BOARD.lower().replace("3w", "TW").replace(".", "--"),
    "title": f"Our board - from the box\n\n# a comment\n{BOARD}",
    "fenced": f"```\n{BOARD}```",
    "coordinates": "A B C D E\n"
    + "".join(f"{n} {row}\n" for n, row in enumerate(BOARD.splitlines(), 1)),
    "empty cells": SHEET,
    "tabs": SHEET.replace(",", "\t"),
    "title and gap": f"Our board,,,,\n,,,,\n{SHEET}",
    "spare row and column": f"{SHEET},,,,\n".replace("\n", ",\n"),
    "quoted": "".join(f'"{row}"\r\n' for row in SHEET.replace(",", '";"').splitlines()),
}
TILE_FILES = {
    "plain": TILES,
    "slovak": "sep=;\nPísmeno;Počet;Body\na;7;1\nč;1,0;5\nq;0;0\nžolík;2;0",
    "reordered": "Points\tLetter\tCount\n1\tA\t7\n5\tC\u030c\t1\n0\tQ\t0\n0\tblank\t2",
    "spaces": TILES.replace(",", "  "),
    "title and gaps": f"Our tiles,,\n,,\n{TILES},,\n",
    "notes": 'note,letter,count,points\n"worn, chipped",A,7,1\n,Č,1,5\n,Q,0,0\n,?,2,0',
    "header again": TILES.replace("Q,0,0\n?,2,0", "count,points,letter\n0,0,Q\n2,0,?"),
}
BAD_FILES = [
    (read_layout, "", Flaw.BOARD_SIZE, 0),
    (read_layout, (". " * 22 + "\n") * 22, Flaw.BOARD_SIZE, 0),
    (read_layout, BOARD + ". . . . .", Flaw.NOT_SQUARE, 1),
    (read_layout, BOARD.replace(". 2L", "2L"), Flaw.ROW_LENGTH, 2),
    (read_layout, BOARD.replace("3L", "3L ."), Flaw.ROW_LENGTH, 4),
    (read_layout, BOARD.replace("3L", "4L"), Flaw.UNKNOWN_SQUARE, 4),
    (read_layout, BOARD + "from the box", Flaw.UNKNOWN_SQUARE, 6),
    (read_layout, "".join(f",{row},\n" for row in SHEET.splitlines()), Flaw.BLANK_EDGE, 1),
    (read_tiles, "A,7,1", Flaw.NO_HEADER, 0),
    (read_tiles, f"B,1,4\n{TILES}", Flaw.ABOVE_HEADER, 1),
    (read_tiles, TILES.replace("points", "points,value"), Flaw.COLUMN_TWICE, 1),
    (read_tiles, f"{TILES}B,1,4,5", Flaw.EXTRA_CELL, 6),
    (read_tiles, f"{TILES}CH,1,5", Flaw.NOT_A_LETTER, 6),
    (read_tiles, f"{TILES}ß,1,5", Flaw.NOT_A_LETTER, 6),
    (read_tiles, f"{TILES}İ,1,5", Flaw.NOT_A_LETTER, 6),
    (read_tiles, f"{TILES}#REF!,1,5", Flaw.NOT_A_LETTER, 6),
    (read_tiles, f"{TILES}Total,10,6", Flaw.NOT_A_LETTER, 6),
    (read_tiles, f"{TILES}a,1,1", Flaw.LETTER_TWICE, 6),
    (read_tiles, "letter,count,points\n?,40,0", Flaw.ALPHABET_SIZE, 0),
    (read_tiles, f"{TILES}B,1", Flaw.NOT_A_NUMBER, 6),
    (read_tiles, f"{TILES}B,1.000,4", Flaw.NOT_A_NUMBER, 6),
    (read_tiles, f"{TILES}B,100,4", Flaw.NOT_A_NUMBER, 6),
    (read_tiles, TILES.replace("Č", "?"), Flaw.JOKER_POINTS, 3),
]


def test_the_standard_box_has_99_tiles_and_a_symmetric_board():
    equipment = standard_equipment()
    rows = equipment.layout.rows
    assert (len(equipment.all_tiles), len(rows)) == (99, 15)
    assert rows == rows[::-1] == tuple(row[::-1] for row in rows)


@pytest.mark.parametrize("text", BOARDS.values(), ids=BOARDS)
def test_the_same_board_however_it_is_written(text):
    assert read_layout(text.encode()).rows == ROWS


@pytest.mark.parametrize("text", TILE_FILES.values(), ids=TILE_FILES)
def test_the_same_tiles_however_they_are_written(text):
    assert read_tiles(text.encode()) == KINDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_the_same_tiles_in_any_encoding(encoding):
    assert read_tiles(TILES.replace("\n", "\r\n").encode(encoding)) == KINDS


@pytest.mark.parametrize(("read", "text", "flaw", "line"), BAD_FILES)
def test_a_flaw_is_reported_by_its_line(tmp_path, read, text, flaw, line):
    with pytest.raises(BadBox) as caught:
        read(text.encode())
    assert (caught.value.flaw, caught.value.line) == (flaw, line)
    (tmp_path / "own").write_text(text, encoding="utf-8")
    with pytest.raises(ConfigError, match=f"own, line {line}: " if line else "own: "):
        read_file("kriskros.board", tmp_path / "own", read)


def test_the_bad_files_show_every_flaw():
    assert {flaw for _, _, flaw, _ in BAD_FILES} == set(Flaw)


@given(st.integers(0, 40), st.text(',;\t"\n\0 .2WA#'))
def test_a_damaged_file_is_read_whole_or_refused(place, noise):
    for read, text in ((read_layout, SHEET), (read_tiles, TILES)):
        try:
            found = read((text[:place] + noise + text[place:]).encode())
        except (BadBox, NotText):
            continue
        if read is read_layout:
            assert {len(row) for row in found.rows} == {found.size}
        else:
            assert len({kind.letter for kind in found}) == len(found)
