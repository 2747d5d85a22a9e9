"""Moves in the chat: places, confirmations, and what the boards and records say of them."""

import shutil

import msgspec
import pytest

from bot.kriskros.dictionaries import TILES_FILE, WORDS_FILE, languages_folder
from bot.kriskros.render.board import BoardPicture
from bot.kriskros.views import picture
from bot.tables.model import TableStatus
from bot.tables.records import Record
from bot.text.localizer import Localizer
from games.kriskros.lexicon import Lexicon, builtin
from storage import belongings
from tests.kriskros.tabletop import board
from tests.support.scenes import PLATFORMS, answer, kriskros, last, press, seat


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_bare_word_is_offered_its_places_as_a_picture_with_buttons(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await kriskros(chat, host)
        await chat.say("Ala", "/play noha")
        offer = chat.private("Ala")[-1]
        assert offer.file.startswith(b"\x89PNG")
        assert [label[:2] for label in offer.buttons] == ["1.", "2.", "3.", "4.", "Ca"]
        await chat.press("Ala", offer, offer.buttons[1])
        move, points = offer.buttons[1][3:].split(" · ")
        assert chat.room()[-1].bold == [move, f"{points} points"]


@pytest.mark.parametrize(
    ("text", "label"), [("/play h8 down kon", "Confirm"), ("h8 kon", "2"), ("/play kon", "1")]
)
async def test_a_move_typed_in_the_room_is_confirmed_there(chat, host, text, label):
    await kriskros(chat, host, racks=("K?ŇAEEIV", "SLONTRAK"))
    await chat.say("Ala", text)
    asked = chat.room()[-1]
    assert "Ň" not in asked.text
    assert bool(asked.file) is (text == "/play kon")
    await chat.press("Bob", asked, "Show me")
    assert "Ň" not in chat.private("Bob")[-1].text
    await chat.press("Ala", asked, label)
    assert "Ala lays" in chat.room()[-1].text
    assert "You laid" in chat.private("Ala")[-1].text


async def test_a_move_typed_in_the_dm_stays_there_until_it_is_made(chat, host):
    await kriskros(chat, host)
    seen = len(chat.room())
    await chat.say("Ala", "/play noha", dm=True)
    assert len(chat.room()) == seen
    await chat.say("Ala", "/pass", dm=True)
    assert chat.private("Ala")[-1].text == "Ala passes."


async def test_the_accented_word_is_offered_when_the_typed_one_cannot_be_laid(chat, host):
    await kriskros(chat, host, racks=("ÁBGILOŔÚ", "SLONTRAK"))
    assert "A10 ↓ BÁL" in await answer(chat, "Ala", "/play a10 down bal")
    await press(chat, "Ala", "Confirm")
    assert (await host.state()).board.tiles == "BÁL"


@pytest.mark.parametrize("text", ["/play h8 > nhoa", "/play h8 noha", "/play noha"])
async def test_the_rack_is_shown_whatever_waits_and_a_draft_can_be_cancelled(chat, host, text):
    await kriskros(chat, host)
    await chat.say("Ala", text, dm=True)
    waiting = chat.private("Ala")[-1]
    await chat.say("Ala", "/rack")
    assert chat.private("Ala")[-1].code == ["N O H A V I C E"]
    await press(chat, "Ala", "Back to my move", private=True)
    assert chat.private("Ala")[-1].buttons == waiting.buttons
    await press(chat, "Ala", "My tiles")
    assert "N O H A V I C E" in chat.private("Ala")[-1].text
    await chat.press("Ala", waiting, "Cancel")
    assert "still your turn" in chat.private("Ala")[-1].text
    assert (await host.state()).draft is None


async def test_the_vote_s_board_shows_the_disputed_word(chat, host):
    await kriskros(chat, host)
    for text in ("/play h8 > nhoa", "/insist"):
        await chat.say("Ala", text)
    shown = picture(Localizer("en"), await host.state())
    spec = msgspec.msgpack.decode(shown.spec, type=BoardPicture)
    assert (spec.rows[7], len(spec.last_move)) == (".......NHOA....", 4)
    assert chat.room()[-1].file != chat.room()[-2].file


async def test_the_last_round_without_a_word_is_announced(chat, host):
    await kriskros(chat, host)
    said = []
    for _ in range(4):
        player = (await host.state()).current
        await chat.say(("Ala", "Bob")[(await host.state()).seat], f"/swap {player.rack[0]}")
        said.append(chat.room()[-1].text)
    assert "⚠️" not in said[0]
    assert "in the next 2 turns" in said[1]
    assert "Last chance" in said[2]
    assert "The game is over" in said[3]


async def test_the_last_word_of_somebody_who_has_left_can_be_challenged(chat, host):
    await kriskros(chat, host, "words=challenge", racks=("SNLK", "EE", "II"))
    await host.rig(bag="")
    await chat.say("Ala", "/play h8 > snlk")
    await chat.say("Ala", "/leave")
    await press(chat, "Bob", "Challenge")
    assert "takes the tiles back" in chat.room()[-1].text
    assert not (await host.state()).board.tiles


async def test_each_board_and_rack_says_whose_game_it_is(chat, host):
    await kriskros(chat, host)
    assert chat.room()[-1].text.startswith("Kris Kros: Ala, Bob\n")
    assert "Kris Kros: Ala, Bob" in chat.private("Bob")[-1].text
    await chat.say("Bob", "/board", dm=True)
    assert chat.private("Bob")[-1].code == ["S L O N T R A K"]


async def test_the_best_word_and_the_best_turn_are_kept_apart(chat, host):
    await kriskros(chat, host, racks=("YVICEAAA", "SLONTRAK"))
    await host.rig(board=board("D3 across DOM, D9 across NOHA"))
    await chat.say("Ala", "/play d3 > domy, d9 > nohavice")
    await chat.say("Bob", "/leave")
    assert "Best word: NOHAVICE, 16 points (Ala)\nBest turn: 25 points" in chat.room()[-1].text
    for command in ("/stats", "/top"):
        said = await answer(chat, "Ala", command)
        assert "Best word: NOHAVICE, 16 points" in said
        assert "Best turn: 25 points, with NOHAVICE" in said


async def test_a_record_of_format_1_is_a_turn_s_and_a_bluff_is_no_best_word(chat, host):
    await kriskros(chat, host, "words=challenge")
    table = await host.table()
    old = b'{"name":"Ala","games":1,"feats":{"best_word":"NI\xc5\xa4","best_word_points":144}}'
    assert msgspec.json.decode(old, type=Record).feats.best_word_points == 0
    await host.services.database.commit(
        belongings.save_record(table.rooms[0].chat_key, "kriskros", table.host, old)
    )
    await chat.say("Ala", "/play h8 > nhoa")
    await chat.say("Bob", "/leave")
    said = await answer(chat, "Ala", "/stats")
    assert "Best turn: 144 points, with NIŤ" in said
    assert "Best word" not in said


@pytest.mark.parametrize("words", ["check", "challenge"])
async def test_forbidden_vulgar_words_pass_by_neither_a_vote_nor_a_bluff(
    chat, host, words, monkeypatch
):
    monkeypatch.setattr(type(builtin()), "is_vulgar", lambda _, word: word.upper() == "NOHA")
    await kriskros(chat, host, f"words={words} vulgar=no")
    await host.rig(allowed=("NOHA",))
    for text in ("/play h8 > noha", "/play noha", "/word noha"):
        assert "vulgar" in await answer(chat, "Ala", text)
    assert "no refused word" in await answer(chat, "Ala", "/insist")
    await chat.say("Ala", "/stop")
    assert "vulgar" in await answer(chat, "Ala", "/word noha")


async def test_a_chat_s_own_words_belong_to_one_language(chat, host):
    await seat(chat, "/kriskros", ("Ala", "Bob"))
    await chat.say("Ala", "/words ban auto")
    await press(chat, "Ala", "Words: Polish")
    assert "AUTO can" in await answer(chat, "Ala", "/word auto")
    await chat.say("Ala", "/words allow nhoa")
    await chat.say("Ala", "/begin")
    state = await host.state()
    assert (state.equipment.lexicon, state.allowed, state.banned) == ("pl", ("NHOA",), ())
    assert "Allowed: –\nBanned: AUTO" in await answer(chat, "Bob", "/words dictionary=sk")


def add_dictionary(host):
    folder = languages_folder(host.config) / "own"
    folder.mkdir(parents=True)
    Lexicon.from_words(["aa", "ab"]).save(folder / WORDS_FILE)
    (folder / TILES_FILE).write_text("letter,count,points\nA,30,1\nB,30,2\n")
    return folder


async def test_a_game_whose_dictionary_is_gone_pauses_and_says_how_to_go_on(host):
    folder = add_dictionary(host)
    async with PLATFORMS["playground"](host) as chat:
        await seat(chat, "/kriskros dictionary=own", ("Ala", "Bob"))
        await chat.say("Ala", "/begin")
    shutil.rmtree(folder)
    async with PLATFORMS["playground"](host) as chat:
        for text in ("/play h8 > aa", "/word aa"):
            assert "own, is no longer on this bot" in await answer(chat, "Ala", text)
        await host.advance(400)
        await chat.settle()
        assert (await host.table()).stage is TableStatus.PAUSED
        assert (await host.state()).turn == 0
        assert "/stop" in chat.room()[-1].text
        await chat.say("Ala", "/stop")
        for text in ("/rematch", "/kriskros"):
            assert "dictionary=own is not available" in await answer(chat, "Ala", text)
            assert "Words: Slovak" in last(chat.room(), "Join").text
            await chat.say("Ala", "/stop")


async def test_a_lobby_offers_the_other_dictionaries_also_when_its_own_is_gone(host):
    folder = add_dictionary(host)
    async with PLATFORMS["playground"](host) as chat:
        await seat(chat, "/kriskros", ("Ala", "Bob"))
        await press(chat, "Ala", "Words: own")
    shutil.rmtree(folder)
    async with PLATFORMS["playground"](host) as chat:
        assert "Choose another" in await answer(chat, "Ala", "/begin")
        await chat.say("Ala", "/board")
        await press(chat, "Ala", "Words: Slovak")
        await chat.say("Ala", "/begin")
        assert (await host.state()).equipment.lexicon == "sk"
