from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.kriskros.dictionaries import EquipmentCatalogue
from games.kriskros.lexicon import Lexicon
from tests.support.hosting import Host, make_config
from tests.support.telegram_chat import open_chat

TILES = Path(__file__).parents[2] / "deploy" / "languages"
DEBIAN_ENGLISH = Path("/usr/share/dict/american-english")
WORDS = "żółw\r\nWarszawa\r\n\r\ngęś\r\na\r\nquiz\r\nkot \r\n"


def add_polish(shell, words=WORDS, *options):
    shell.write("words.txt", words)
    return shell.run_in_this_process(
        "language", "add", "pl", "words.txt", TILES / "pl.csv", *options
    )


def polish_words(shell):
    lexicon = Lexicon.open(shell.database.parent / "languages" / "pl" / "words.graph")
    return [word for word, _ in lexicon.graph.words(lexicon.root)]


async def play(shell, dictionary, rack, *words):
    """The tiles on the board after the opener has tried each word."""
    host = Host(shell.database.parent)
    async with open_chat(host) as chat:
        await chat.say("Ann", f"/kriskros dictionary={dictionary}")
        await chat.say("Bob", "/join")
        await chat.say("Ann", "/begin")
        ann, bob = (await host.state()).players
        await host.rig(seat=0, players=(replace(ann, rack=rack), bob))
        name = (await host.table()).seat(ann.id).name
        for word in words:
            await chat.say(name, f"/play H8 across {word}")
        return (await host.state()).board.tiles


async def test_an_added_language_is_played_with_its_own_words_and_tiles(shell):
    done = add_polish(shell)
    assert "3 words and 99 tiles" in done.stdout and "/kriskros dictionary=pl" in done.stdout
    assert await play(shell, "pl", "ŻÓŁWNOHA", "noha", "żółw") == "ŻÓŁW"
    answers = shell.run_in_this_process("word", "--dictionary", "pl", "gęś", "noga").stdout
    assert answers == "gęś\tyes\nnoga\tno\tnot in the dictionary\n"


@pytest.mark.skipif(not DEBIAN_ENGLISH.exists(), reason="needs Debian's wamerican")
async def test_debians_english_list_is_played(shell):
    assert shell.run("language", "add", "en", DEBIAN_ENGLISH, TILES / "en.csv").returncode == 0
    assert await play(shell, "en", "QUARTZIS", "iraq", "quartz") == "QUARTZ"


def test_what_is_left_out_is_counted_by_cause(shell):
    assert add_polish(shell).stderr.splitlines()[1:] == [
        "Left out 1 with capitals, as names and abbreviations; the first is on line 2: 'Warszawa'",
        "Left out 1 shorter than 2 or longer than 15 letters; the first is on line 5: 'a'",
        "Left out 1 with characters that no tile has; the first is on line 6: 'quiz'",
    ]


@pytest.mark.parametrize(
    "words",
    [
        WORDS.encode("cp1250"),
        WORDS.encode("utf-16"),
        WORDS.encode("utf-8-sig"),
        "ŻÓŁW\nGĘŚ\nKOT\nKOT",
        "żółw\n" * 150_000 + "gęś\nkot",
    ],
    ids=["cp1250", "utf-16", "bom", "capitals", "long"],
)
def test_a_list_is_read_however_it_was_saved(shell, words):
    add_polish(shell, words)
    assert polish_words(shell) == ["gęś", "kot", "żółw"]


def test_adding_again_replaces_the_words_and_the_board(shell):
    def board_size():
        return EquipmentCatalogue(make_config(shell.database.parent)).equipment["pl"].layout.size

    shell.write("small.txt", ". 2W . . .\n" * 5)
    add_polish(shell, WORDS, "--board", "small.txt")
    assert board_size() == 5
    add_polish(shell, "pies")
    assert (board_size(), polish_words(shell)) == (15, ["pies"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sk", "words.txt", TILES / "pl.csv"], "not sk"),
        (["p l", "words.txt", TILES / "pl.csv"], "letters or digits"),
        (["pl", "gone.txt", TILES / "pl.csv"], "Cannot read gone.txt"),
        (["pl", "picture", TILES / "pl.csv"], "picture is not text"),
        (["pl", "pl.dic", TILES / "pl.csv"], "is a Hunspell dictionary"),
        (["pl", TILES / "pl.csv", TILES / "pl.csv"], "no word that these tiles spell"),
        (["pl", TILES / "pl.csv", "words.txt"], "words.txt: there is no header"),
        (["pl", "words.txt", TILES / "pl.csv", "--board", "words.txt"], "The board file"),
    ],
)
def test_wrong_input_is_named_and_adds_nothing(shell, arguments, cause):
    shell.write("words.txt", WORDS)
    shell.write("pl.dic", "3\nale\ndom/AB\nkot/C")
    shell.write("picture", bytes(range(256)))
    done = shell.run_in_this_process("language", "add", *arguments)
    assert done.returncode == 2 and cause in done.stderr
    assert not shell.database.parent.exists()


def test_a_damaged_language_stops_the_start_and_not_a_game(shell):
    add_polish(shell)
    shell.write("data/languages/pl/words.graph", "damaged")
    done = shell.run()
    assert done.returncode == 2 and "gamenight language add" in done.stderr


def test_polish_and_english_need_no_adding(shell):
    polish = shell.run_in_this_process(
        "word", "--dictionary", "pl", "--forms", "all", "żółwiem", "kraków"
    ).stdout
    assert polish.startswith("żółwiem\tyes\nkraków\tno\t")
    assert (
        shell.run_in_this_process("word", "--dictionary", "en", "colours").stdout
        == "colours\tyes\n"
    )
