import csv
import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from games.kalambury import decks
from games.kalambury.deck import Category, Difficulty, Phrase, WordKind
from games.kalambury.decks import (
    DeckRefused,
    RefusalCode,
    read_deck,
    read_guesses,
    read_pasted,
)

ACTION, OBJECT, SAYING, PERSON = Category
PROVERB = "Gdzie kucharek sześć, tam nie ma co jeść"
DECK = (
    Phrase("pływać", ACTION),
    Phrase("łódź", OBJECT),
    Phrase(PROVERB, SAYING),
    Phrase("żółw", PERSON),
)
ROWS = [[phrase.category.value, phrase.text] for phrase in DECK]
SHEET = "xl/worksheets/sheet1.xml"


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(edit=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def patched(old, new):
    """A workbook whose sheet has some of its XML replaced."""
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Deck=ROWS))) as source,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(SHEET)
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(old, new) if name == SHEET else part)
    return data.getvalue()


def texts(reading):
    return [phrase.text for phrase in reading.phrases]


def problems(reading):
    return [(problem.row, problem.code, problem.skipped) for problem in reading.problems]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1250"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("header", [[], [["KATEGORIA", "Hasło"]], [["kategória", "heslo"]]])
def test_tables(header, separator, encoding):
    reading = read_deck(table(header + ROWS, separator).encode(encoding))
    assert (reading.phrases, reading.problems) == (DECK, ())


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + table(ROWS, ";"),
        "```csv\n" + table(ROWS) + "```",
        table([["haslo", "kategoria"]] + [row[::-1] for row in ROWS]),
        table([row[::-1] for row in ROWS]),
        pytest.param(table(ROWS + [["", ""]] * 65_000), id="empty rows to the end of the sheet"),
        table([["", *row, "", ""] for row in ROWS]),
        table([["Lp.", "Category", "Co narysować"]] + [[n, *row] for n, row in enumerate(ROWS, 1)]),
        table([[n, *row] for n, row in enumerate(ROWS, 1)], ";"),
        table([["category", "phrase"], *ROWS[:2], [], ["category", "phrase"], *ROWS[2:]]),
        table([["Czynności", "Rzeczy", "Przysłowia", "Osoby"], [row[1] for row in ROWS]]),
        f"category,phrase\naction,pływać\nobject,łódź\nsaying,{PROVERB}\nperson,żółw",
        f"Činnosť;pływać\nVECI;łódź\npowiedzenie lub tytuł;{PROVERB}\nosoba/zwierzę;żółw",
        f"kategoria;hasło\n1;pływać\n2;łódź\n3;{PROVERB}\n4;żółw",
        f"Czynności:\n- pływać\n\n# Objects\n• łódź\n**Príslovia**\n* {PROVERB}\n[zwierzęta]\nżółw",
        f"CZYNNOŚCI\npływać\nPRZEDMIOTY\nłódź\nPRZYSŁOWIA\n{PROVERB}\nOSOBY\nżółw",
        f"Actions:\n\tpływać\nObjects:\n\tłódź\nSayings:\n\t{PROVERB}\nPeople:\n\tżółw",
        f"Actions\n1.\tpływać\nObjects\n1.\tłódź\nSayings\n1.\t{PROVERB}\nPeople\n1.\tżółw",
        f"czynność: pływać\nłódź (przedmiot)\nprzysłowie - {PROVERB}\nżółw - zwierzę",
    ],
)
def test_layouts(text):
    reading = read_pasted(text)
    assert (reading.phrases, reading.problems) == (DECK, ())


@pytest.mark.parametrize(
    "lines",
    [
        [PROVERB],
        [PROVERB, "Jaki pan, taki kram", "Kto pyta, nie błądzi"],
        ["Lights, camera, action", "Easy come, easy go"],
        ["Man proposes; God disposes", "cat"],
        ["Słowo się rzekło, kobyłka u płota", "film", "kot", "hasło", "pies"],
        ["101 dalmatyńczyków", "1. máj", "1984", "3,14", "kot"],
        ['"Król Lew" w kinie', '"kot', "pies", "Spider-Man"],
        ["łoś", "los", "píšťalka", "PÄŤ", "👩‍🎨 malarka"],
    ],
)
def test_plain_lines_stay_whole(lines):
    reading = read_pasted("\n".join(lines))
    assert (reading.phrases, reading.problems) == (tuple(map(Phrase, lines)), ())


@pytest.mark.parametrize(
    "text",
    [
        f"1. kot\n2) {PROVERB}\n3 - pies",
        f"1 kot\n2 {PROVERB}\n3 pies",
        f"•\tkot\n•\t{PROVERB}\n•\tpies",
        f"-kot\n– {PROVERB}\n- [x] pies",
        f"kot,\n{PROVERB},\npies",
        f'Hasło\nkot\n"{PROVERB}"\npies',
        f'kot,,\n"{PROVERB}",,\npies,,',
        f"\u200bk\xado\u200dt\x00\n  {PROVERB.replace(' ', chr(160))} \n\x1b[32mpies\x1b[0m",
    ],
)
def test_markers_and_invisible_characters_go(text):
    reading = read_pasted(text)
    assert (texts(reading), reading.problems) == (["kot", PROVERB, "pies"], ())


def test_every_field():
    reading = read_pasted(
        "Trudność;hasło;synonimy;kategoria;części mowy\n"
        "łatwe;kot;kotek, kocur;zwierzę;rzeczownik\n"
        "hard;Król Lew;;tytuł;\n"
        ";Jaki pan, taki kram;jaki pan, taki sługa;przysłowie;"
    )
    assert reading.phrases == (
        Phrase("kot", PERSON, ("kotek", "kocur"), False, Difficulty.EASY, (WordKind.NOUN,)),
        Phrase("Król Lew", SAYING, title=True, difficulty=Difficulty.HARD),
        Phrase("Jaki pan, taki kram", SAYING, ("jaki pan, taki sługa",)),
    )


@pytest.mark.parametrize("category", [None, OBJECT])
def test_checked_output_reads_back(category):
    phrases = (Phrase("1. máj", category), Phrase("film", None, ("kino", "seans")), Phrase(PROVERB))
    lines = [f"{p.category or ''}\t{p.text}\t{'|'.join(p.aliases)}\n" for p in phrases]
    assert read_pasted("".join(lines)).phrases == phrases


def test_problems_name_their_lines():
    reading = read_pasted(
        "Moja talia\n\ncategory;phrase;difficulty;author\n"
        'object;"stół\nkuchenny"\nobject;kubek\nobject;KUBEK\nobject;\n'
        f"object;{'a' * 81}\nsport;narty\n;sanki\nobject;#NAME?\nobject;koc;?\nobject;nóż;;Ala;x"
    )
    assert texts(reading) == ["stół kuchenny", "kubek", "narty", "sanki", "koc", "nóż"]
    assert problems(reading) == [
        (1, "no_phrase", True),
        (3, "ignored", False),
        (4, "ambiguous", False),
        (7, "duplicate", True),
        (8, "no_phrase", True),
        (9, "too_long", True),
        (10, "unknown_category", False),
        (11, "no_category", False),
        (12, "unreadable", True),
        (13, "ignored", False),
        (14, "ignored", False),
    ]
    assert max(len(problem.value) for problem in reading.problems) == 40


@pytest.mark.parametrize(
    ("text", "row", "phrase"),
    [
        ("dom\nkot,pies\nlas", 2, "kot,pies"),
        ("Moja talia\n\nkot\npies", 1, "Moja talia"),
        ("kot\nlas\nzwierzęta\npies", 3, "zwierzęta"),
        ("kot\tkocur\npies\ndom", 1, "kot"),
        ("1;pływać\n2;łódź", 1, "pływać"),
        (f"action, pływać\nsaying, {PROVERB}", 2, PROVERB),
        (f"category,phrase,aliases\nsaying,{PROVERB}", 2, PROVERB),
    ],
)
def test_doubts_are_reported(text, row, phrase):
    reading = read_pasted(text)
    assert phrase in texts(reading)
    assert problems(reading) == [(row, "ambiguous", False)]


@pytest.mark.parametrize("phrase", ["krĂłl", "kr?l"])
def test_lost_accents_are_reported(phrase):
    assert problems(read_pasted(f"kot\n{phrase}")) == [(2, "garbled", False)]


def test_quotation_marks_at_odds_lose_no_line():
    assert "las" in texts(read_pasted('category;phrase\nobject;"a;"b\nc"\nobject;las'))


def test_an_unknown_heading_ends_the_category():
    reading = read_pasted("Moja talia\nOsoby:\nTarzan\nZima:\nnarty")
    assert reading.phrases == (Phrase("Tarzan", PERSON), Phrase("narty"))
    assert [problem.row for problem in reading.problems] == [1, 4, 5]


def test_row_numbers_are_not_categories():
    reading = read_pasted("\n".join(f"{n};{letter}" for n, letter in enumerate("abcde", 1)))
    assert reading.phrases == tuple(map(Phrase, "abcde"))


def test_aliases_past_the_limit_are_reported():
    aliases = [f"kot {number}" for number in range(decks.MAX_ALIASES + 1)]
    reading = read_pasted("animal;kot;" + "|".join(aliases))
    assert reading.phrases[0].aliases == tuple(aliases[:-1])
    assert [problem.value for problem in reading.problems] == aliases[-1:]


@pytest.mark.parametrize(
    "data",
    [
        workbook(Deck=[[], ["Category", "Phrase"], *ROWS]),
        patched(b'ref="A1:B4"', b'ref="A1"'),
        patched(b'ref="A1:B4"', b'ref="A1:XFD1048576"'),
    ],
    ids=["plain", "understated size", "overstated size"],
)
def test_workbooks(data):
    reading = read_deck(data, "renamed.csv")
    assert (reading.phrases, reading.problems) == (DECK, ())


def test_workbook_cells():
    def format_numbers(book):
        book.active["A3"].number_format = "000"
        book.active["A4"].number_format = "0%"

    cells = ["phrase", 1984.0, 7, 1, date(2024, 5, 1), "=A2&A3", "#REF!", "kot_x000D_"]
    reading = read_deck(workbook(format_numbers, Deck=[[cell] for cell in cells]))
    assert texts(reading) == ["1984", "007", "100%", "kot"]
    assert problems(reading) == [(row, "unreadable", True) for row in (5, 6, 7)]
    assert [problem.value for problem in reading.problems] == ["2024-05-01", "=A2&A3", "#REF!"]


def test_several_sheets():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    animals = [["żółw"], ["kot"]]
    data = workbook(hide, Deck=ROWS, Zwierzęta=animals, Notes=[["Read me"]], Old=[["object", "x"]])
    reading = read_deck(data)
    assert reading.phrases == (*DECK, Phrase("kot", PERSON))
    assert [(problem.sheet, problem.code, problem.skipped) for problem in reading.problems] == [
        ("Zwierzęta", "duplicate", True),
        ("Notes", "ignored", True),
        ("Old", "ignored", True),
    ]


def numbered_lines(count):
    return "".join(f"kot {number}\n" for number in range(count)).encode()


def with_xml(xml):
    return patched(b"</sheetData>", xml + b"</sheetData>")


REFUSALS = {
    "bytes": (b"a" * (decks.MAX_BYTES + 1), "too_large", decks.MAX_BYTES),
    "one row over": (numbered_lines(decks.MAX_ROWS + 1), "too_many_rows", decks.MAX_ROWS),
    "far more rows": (b"a\n" * 500_000, "too_many_rows", decks.MAX_ROWS),
    "invisible rows": (b"\xc2\xad\n" * 60_000, "too_many_rows", decks.MAX_ROWS),
    "columns": (b"a\t" * 500_000, "too_many_columns", decks.MAX_COLUMNS),
    "zip bomb": (
        with_xml(b" " * decks.MAX_UNPACKED_BYTES),
        "unpacks_too_large",
        decks.MAX_UNPACKED_BYTES,
    ),
    "elements": (with_xml(b"<row/>" * 800_000), "unpacks_too_large", decks.MAX_UNPACKED_BYTES),
    "far row": (
        with_xml(b'<row r="999999"><c><v>1</v></c></row>'),
        "too_many_rows",
        decks.MAX_ROWS,
    ),
    "far column": (
        with_xml(b'<row><c r="XFD5"><v>1</v></c></row>'),
        "too_many_columns",
        decks.MAX_COLUMNS,
    ),
    "sheets": (workbook(**{f"s{n}": [] for n in range(21)}), "too_many_sheets", decks.MAX_SHEETS),
    "entities": (
        patched(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet'),
        "unsupported",
        0,
    ),
    "cut workbook": (workbook(Deck=ROWS)[:900], "unsupported", 0),
    "broken sheet": (with_xml(b"<row>"), "unsupported", 0),
    "xls": (b"\xd0\xcf\x11\xe0" + b"text" * 50, "unsupported", 0),
    "pdf": (b"%PDF-1.4\n1 0 obj", "unsupported", 0),
    "binary": (bytes(range(256)), "unsupported", 0),
    "nothing": (b"", "empty", 0),
    "header only": (b"category,phrase\n", "empty", 0),
    "no phrases": (b"category,aliases\nobject,x", "missing_columns", 0),
}


@pytest.mark.parametrize(("data", "code", "limit"), REFUSALS.values(), ids=REFUSALS)
def test_refusals(data, code, limit):
    with pytest.raises(DeckRefused) as refusal:
        read_deck(data)
    assert (refusal.value.code, refusal.value.limit) == (code, limit)


def test_a_full_deck_is_accepted():
    assert len(read_deck(b"phrase\n" + numbered_lines(decks.MAX_ROWS)).phrases) == decks.MAX_ROWS


def test_an_empty_deck_says_why():
    with pytest.raises(DeckRefused) as refusal:
        read_pasted("a" * 81)
    assert problems(refusal.value) == [(1, "too_long", True)]


def test_a_guess_for_every_row():
    guesses = ['"kot', "", 'kot"', '"', "kot, pies", "kot", "kot", "???", "x" * 200]
    rows = "".join(f"animal\tkot\t{guess}\taccept\n" for guess in guesses)
    pairs = read_guesses(f"category\tphrase\tguess\tverdict\n{rows}".encode())
    assert pairs == [(Phrase("kot", PERSON), guess) for guess in guesses]


@pytest.mark.parametrize(
    "data",
    [
        "Guess;Aliases;Hasło;Kategoria\nlew, król;;Król Lew;title".encode("cp1250"),
        "category,phrase,guess\ntitle,Król Lew,lew, król".encode(),
        "title\tKról Lew\tlew, król".encode(),
        workbook(Cases=[["category", "phrase", "guess"], ["title", "Król Lew", "lew, król"]]),
    ],
    ids=["reordered", "unquoted comma", "no header", "workbook"],
)
def test_guess_formats(data):
    assert read_guesses(data) == [(Phrase("Król Lew", SAYING, title=True), "lew, król")]


def test_guesses_need_their_column():
    with pytest.raises(DeckRefused) as refusal:
        read_guesses(b"category,phrase\nobject,kot")
    assert refusal.value.code == RefusalCode.MISSING_COLUMNS
