"""Lists in the shapes in which people publish them."""

import json

import pytest

from games.kalambury import decks
from games.kalambury.deck import Category, Difficulty, Phrase
from games.kalambury.decks import ColumnInDoubt, DeckRefused, read_deck, read_pasted

FOUR = ["kettle", "polar bear", "igloo", "trumpet"]
MANY = [
    f"{size} {thing}" for size in ("big", "small", "red") for thing in "abcdefghijklmnopqrstuvwxyz"
]
NAMES = ["kite", "animal", "word", "title", "people", "sport", "phrase", "action", "ladder"]
OTHER = ["pouring", "growling", "shivering", "blowing"]


def texts(reading):
    return [phrase.text for phrase in reading.phrases]


def table(header, row):
    """{0} is a phrase, {1} its number and {2} another word."""
    lines = [row.format(text, n, OTHER[n - 1]) for n, text in enumerate(FOUR, 1)]
    return "\n".join([header, *lines])


def wrapped(words, *widths):
    lines, rest = [], list(words)
    while rest:
        width = widths[len(lines) % len(widths)]
        lines.append(rest[:width])
        del rest[:width]
    return lines


SHAPES = {
    "one line": ", ".join(FOUR),
    "one tight line": ",".join(FOUR) + ",\n",
    "one line of semicolons": "; ".join(FOUR),
    "one line of tabs": "\t".join(FOUR),
    "one quoted line": ", ".join(f'"{text}"' for text in FOUR),
    "one line under a comment": "# for skribbl, by us\n" + ", ".join(FOUR),
    "one line under a header": "words\n" + ",".join(FOUR),
    "one line under a topic": "Food: " + ", ".join(FOUR),
    "quoted lines": ",\n".join(f'  "{text}"' for text in FOUR),
    "array": json.dumps(FOUR),
    "fenced array": f"```json\n{json.dumps(FOUR, indent=2)}\n```",
    "array in an object": json.dumps({"name": "x", "tags": ["fun"], "words": FOUR}),
    "array for each topic": json.dumps({"Home": FOUR[:1], "Far north": FOUR[1:]}),
    "array of packs": json.dumps([{"name": "a", "words": FOUR[:2]}, {"id": 2, "words": FOUR[2:]}]),
    "array of records": json.dumps([{"id": 7, "word": w, "taboo": OTHER} for w in FOUR]),
    "records with one key": json.dumps({"data": [{"x": text} for text in FOUR]}),
    "records by number": json.dumps({n: {"word": w, "plays": n} for n, w in enumerate(FOUR)}),
    "records by phrase": json.dumps({text: {"count": 3, "score": 0.5} for text in FOUR}),
    "counts by phrase": json.dumps(dict.fromkeys(FOUR, 1)),
    "array of rows": json.dumps([[text, "Mime"] for text in FOUR]),
    "form": table("Timestamp,Your name,What should we draw?", "2026/10/0{1} 9:00,Player {1},{0}"),
    "form with a name": table("Timestamp,Name,Your go", "10/{1}/2026 9:00:00 PM,{2},{0}"),
    "form with no time": table("Name,Suggestion", "{2},{0}"),
    "Polish form": table("Sygnatura czasowa;Imię;Co narysować?", "2026-10-0{1};{2};{0}"),
    "Slovak form": table("Časová pečiatka,E-mail,Čo nakreslíme?", "{1}. 1. 2026,{2}@x.sk,{0}"),
    "two answers": "Timestamp,Word 1,Word 2\n1/1/26,kettle,igloo\n1/2/26,polar bear,trumpet",
    "records": table("", "{0},Noun,{2},Mime"),
    "records under a title": table("Our game,,,\nMay 2026,,,\n", "{0},Noun,{2},Mime"),
    "topics and remarks": "Sport,Food,Seen\nkettle,igloo,ok\npolar bear,trumpet,ok",
    "spaced records": table("", "{0}, Noun, {2}, Mime"),
    "topic first": table("", "Pack A,{0}"),
    "difficulty": table("", "{0}, easy"),
    "counts": table("", "{0},{1}70"),
    "descriptions": table("", "{0};you may know it by its {2}"),
    "unknown header over numbers": table("Ding,Anzahl", "{0},{1}70"),
    "category as the header": table("Item,Difficulty", "{0},hard"),
    "titles": table("Title,Year,Genre", "{0},199{1},{2}"),
    "name and word": table("Name,Word", "{2},{0}"),
    "taboo": table("Word,Taboo word 1,Taboo word 2", "{0},{2},x{2}"),
    "answer and hint": table("Hint,Answer", "{2},{0}"),
    "unnamed index": table(",word,count", "{1},{0},7{1}"),
    "Markdown table": table("| Word | Hint |\n|---|---|", "| {0} | {2} |"),
    "topics": "Sport;Jedzenie;Zawody\nkettle;igloo;trumpet\npolar bear;;",
    "some known topics": "Animals,Memes,Food\nkettle,igloo,trumpet\npolar bear",
    "topic headings": "Food\nkettle\npolar bear\n\nMusic\nigloo\ntrumpet",
    "framed headings": "== Home ==\nkettle\npolar bear\n**Far north**\nigloo\ntrumpet",
    "a row for each topic": "Food,kettle,polar bear,igloo\nSports,trumpet,kettle,polar bear",
    "one line under a title": "Our list\n\n" + ", ".join(FOUR),
    "single quotes": ",\n".join(map(repr, FOUR)),
    "counts after a colon": table("", "{0}:{1}"),
    "initials": "K\nkettle\n\nP\npolar bear\nigloo\ntrumpet",
    "form with many in an answer": f'Timestamp,Words\n1/1/26,"{", ".join(FOUR)}"\n1/2/26,igloo',
    "packs by difficulty": json.dumps([{"category": "Home", "easy": FOUR[:2], "hard": FOUR[2:]}]),
    "one line in an object": json.dumps({"words": ",".join(FOUR)}),
    "a line for each topic": "Home: kettle, polar bear, igloo\nNorth: trumpet, igloo, kettle",
}
DOUBTS = {
    "two plain columns": (table("", "{0}\t{2}"), {1, 2}),
    "translations": (table("English,Polish", "{0},{2}"), {1, 2}),
    "unknown topics": (table("Kuchnia;Ogród", "{0};{2}"), {1, 2}),
    "two languages": (table("word_en,word_pl,id", "{0},{2},{1}"), {1, 2}),
    "form": (table("Timestamp,First,Second", "2026-10-0{1},{0},{2}"), {2, 3}),
    "form without its header": (table("", "2026-10-0{1} 10:00,{0},{2},yes"), {2, 3}),
    "beside a category": (table("Left,Category,Right", "{0},object,{2}"), {1, 3}),
    "array for each language": (json.dumps({"en": FOUR, "pl": OTHER}), {1, 2}),
    "records": (json.dumps([{"en": w, "pl": o} for w, o in zip(FOUR, OTHER, strict=True)]), {1, 2}),
}


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_the_phrases_are_found_and_none_is_an_alias(text):
    reading = read_pasted(text)
    assert texts(reading) == FOUR
    assert not any(phrase.aliases for phrase in reading.phrases)


@pytest.mark.parametrize(("text", "columns"), DOUBTS.values(), ids=DOUBTS)
def test_a_column_in_doubt_is_asked_for(text, columns):
    with pytest.raises(ColumnInDoubt) as doubt:
        read_pasted(text)
    assert doubt.value.columns.keys() == columns
    assert "kettle" in doubt.value.columns[min(columns)]
    assert texts(read_pasted(text, min(columns))) == FOUR
    assert sorted(texts(read_pasted(text, decks.ALL_COLUMNS))) == sorted(FOUR + OTHER)


def test_a_column_that_is_not_used_is_reported_once():
    problems = read_pasted(SHAPES["records"]).problems
    assert [(each.code, each.value) for each in problems] == [
        ("ignored", "pouring"),
        ("ignored", "Mime"),
    ]


@pytest.mark.parametrize("separator", [",", ", ", ";"])
@pytest.mark.parametrize("widths", [[99], [10], [5, 9, 3], [30, 20]], ids=str)
def test_a_long_list_may_be_wrapped(separator, widths):
    words = MANY[:40] + NAMES + MANY[40:]
    text = "\n".join(map(separator.join, wrapped(words, *widths)))
    assert read_pasted(text).phrases == tuple(map(Phrase, words))


@pytest.mark.parametrize("write", ["\n".join, "\n\n".join, ", ".join, ",".join, json.dumps])
@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
@pytest.mark.parametrize("first", ["windmill", "action", "film"])
def test_a_name_among_the_phrases_is_a_phrase(write, case, first):
    words = list(dict.fromkeys(map(case, [first, *NAMES])))
    assert read_pasted(write(words)).phrases == tuple(map(Phrase, words))


def test_a_first_row_that_may_be_a_header_is_reported():
    problems = read_pasted(table("Ding,Art", "{0},Mime")).problems
    assert (1, "ambiguous") in [(each.row, each.code) for each in problems]


def test_a_bullet_makes_no_heading():
    assert texts(read_pasted("* kite\n* animal\n* ladder")) == ["kite", "animal", "ladder"]


@pytest.mark.parametrize("separator", ["\n", ", "])
def test_a_note_in_brackets_stays_for_the_drawer(separator):
    noted = ["Baloo (bear)", "bat (animal)", "bat (sport, wooden)", "Up [film]", "kite"]
    assert read_pasted(separator.join(noted)).phrases == tuple(map(Phrase, noted))


@pytest.mark.parametrize(
    "text",
    [
        "Animals,Hard\ncat,entropy\ndog,",
        "Animals: cat, dog\nHard words:\nentropy",
        "animals\ncat\ndog\n\nhard\nentropy",
        json.dumps({"animals": {"words": ["cat", "dog"]}, "hard": ["entropy"]}),
    ],
)
def test_a_topic_gives_its_category_or_difficulty(text):
    assert read_pasted(text).phrases == (
        Phrase("cat", Category.PERSON),
        Phrase("dog", Category.PERSON),
        Phrase("entropy", difficulty=Difficulty.HARD),
    )


def test_sayings_keep_their_commas():
    sayings = ["Veni, vidi, vici", "Lights, camera, action"]
    assert texts(read_pasted("\n".join(["Sayings:", *sayings]))) == sayings


@pytest.mark.parametrize("text", ["šašo\nžirafa\nťava\nmyš", "ślimak\nwąż\nłoś", "kôň\nľad\nkoľaj"])
def test_iso_8859_2_gets_a_warning(text):
    assert "garbled" in {each.code for each in read_deck(text.encode("iso-8859-2")).problems}
    assert read_deck(text.encode("cp1250")).problems == ()


@pytest.mark.parametrize("write", [", ".join, json.dumps])
def test_the_limit_counts_phrases_and_not_lines(write):
    words = [f"kot {number}" for number in range(decks.MAX_ROWS + 1)]
    assert texts(read_pasted(write(words[1:]))) == words[1:]
    with pytest.raises(DeckRefused, match="too_many_rows"):
        read_pasted(write(words))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('[\n"cat",\n"dog",\n]', "broken_json"),
        ("[" * 100_000 + '"a"', "broken_json"),
        ('{"a":' * 20 + '["cat"]' + "}" * 20, "unsupported"),
        ("const words = ['cat', 'dog', 'cow'];", "unsupported"),
        ("['cat', 'dog', 'cow']", "unsupported"),
    ],
    ids=["comma", "unclosed", "deep", "script", "Python"],
)
def test_what_only_looks_like_json_is_refused(text, code):
    with pytest.raises(DeckRefused) as refusal:
        read_pasted(text)
    assert refusal.value.code == code
