"""The standard board and tiles, and the files that replace them."""

import re

import pytest

from games.kriskros.box import BadBox, Flaw, read_layout, read_tiles, standard_equipment
from games.kriskros.equipment import Premium, TileKind

BOX = standard_equipment()
ROWS = BOX.layout.rows
COLUMNS = tuple(map("".join, zip(*ROWS, strict=True)))
TILES = {
    0: "??",
    1: "EEEEEEEE AAAAAAA NNNNNN OOOOOO IIIII RRRR TTTT VVVV SSS",
    2: "DDD KKK LLL MMM PPP",
    3: "JJ UU",
    4: "ÁÁ CC HH YY ZZ B",
    5: "ÍÍ Č Š Ý Ž",
    7: "É Ľ Ť Ú",
    8: "Ď F G Ň Ô",
    10: "Ä Ĺ Ó Ŕ X",
}
SMALL_BOARD = "3W . . . 2L\n. 2W . . .\n. . 3L . .\n. . . . .\n. . . . 3W\n"


def test_the_board_is_15_by_15_with_four_kinds_of_premium():
    assert [len(row) for row in ROWS] == [15] * 15
    assert set("".join(ROWS)) == set(Premium)


def test_the_board_is_symmetric():
    assert ROWS == ROWS[::-1] == tuple(row[::-1] for row in ROWS) == COLUMNS


def test_no_opening_word_covers_two_word_premiums():
    reaches = [line[n : n + BOX.rack_size] for line in ROWS + COLUMNS for n in range(15)]
    word_premiums = Premium.DOUBLE_WORD, Premium.TRIPLE_WORD
    assert max(sum(map(reach.count, word_premiums)) for reach in reaches) == 1


def test_the_tiles():
    listed = [(tile, points) for points, row in TILES.items() for tile in row.replace(" ", "")]
    assert sorted((tile, BOX.points(tile)) for tile in BOX.all_tiles) == sorted(listed)
    assert (len(listed), BOX.rack_size, BOX.bonus) == (99, 8, 50)


@pytest.mark.parametrize("separator", [" ", ",", ";", "\t", " | "])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_board_file(separator, encoding):
    text = "# mine\r\n" + SMALL_BOARD.replace(" ", separator).replace("\n", "\r\n")
    assert read_layout(text.encode(encoding)).rows == ("T...d", ".D...", "..t..", ".....", "....T")


def test_a_spreadsheet_leaves_plain_squares_empty():
    text = re.sub(r"\.", "", SMALL_BOARD.replace(" ", ";"))
    assert read_layout(text.encode()) == read_layout(SMALL_BOARD.encode())


def test_a_tile_file_may_have_its_columns_in_any_order_and_language():
    data = "Body;Písmeno;Počet\n5;ž;1\n0;žolík;2\n".encode("cp1250")
    assert read_tiles(data) == (TileKind("Ž", 1, 5), TileKind("?", 2, 0))


@pytest.mark.parametrize(
    ("read", "text", "flaw", "line"),
    [
        (read_layout, ". .\n. .", Flaw.BOARD_SIZE, 0),
        (read_layout, SMALL_BOARD.replace("2W .", "2W"), Flaw.ROW_LENGTH, 2),
        (read_layout, SMALL_BOARD.replace("3L", "4L"), Flaw.UNKNOWN_SQUARE, 3),
        (read_tiles, "A,7,1", Flaw.NO_HEADER, 0),
        (read_tiles, "letter,count,points\nCH,1,5", Flaw.NOT_A_LETTER, 2),
        (read_tiles, "letter,count,points\nA,1,1\na,2,1", Flaw.LETTER_TWICE, 3),
        (read_tiles, "letter,count,points\nA,100,1", Flaw.NOT_A_NUMBER, 2),
        (read_tiles, "letter,count,points\n?,2,1", Flaw.JOKER_POINTS, 2),
    ],
)
def test_a_flaw_is_named_with_its_line(read, text, flaw, line):
    with pytest.raises(BadBox) as caught:
        read(text.encode())
    assert (caught.value.flaw, caught.value.line) == (flaw, line)
