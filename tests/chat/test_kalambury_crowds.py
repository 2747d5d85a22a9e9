"""Kalambury for a big group, and a chat that stays pleasant."""

import re
from pathlib import Path

import pytest

from bot.text.localizer import Localizer
from games.kalambury.deck import Phrase
from games.kalambury.state import Phase
from tests.chat.test_kalambury import drawing, tokens
from tests.support.hosting import Host
from tests.support.scenes import (
    FOUR,
    PLATFORMS,
    answer,
    both_chats,
    kalambury,
    last,
    name_of,
    press,
    seat,
    sketch,
)

HEIC = Path(__file__).parents[1] / "render" / "fixtures" / "turned.heic"


def everything(messages):
    return "\n".join(message.text for message in messages)


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_private_right_guess_stays_hidden_and_the_others_play_on(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await drawing(chat, host, "mode=all turns=1")
        assert "Close" in await answer(chat, "Dana", "/guess bear", dm=True)
        await chat.say("Dana", "/guess not sure at all but a polar bear on skis in a hat", dm=True)
        assert "You have it" in await answer(chat, "Bob", "polar bear", dm=True)
        assert "already" in await answer(chat, "Bob", "/guess it is a polar bear", dm=True)
        assert "Guessed so far: Bob" in last(chat.room(), "is drawing").text
        assert "bear" not in everything(chat.room() + chat.private("Cyril"))
        await chat.say("Cyril", "polar bear")
        assert re.search(r"Guessed by Bob \+\d+, Cyril \+\d+", chat.room()[-1].text)
        await host.advance(11)
        await chat.settle()
        assert re.search("🥇 Bob.*\n🥈 Cyril.*\n🥉 Ala", chat.room()[-1].text)
        assert "1 game, 1 win" in await answer(chat, "Bob", "/stats")
        assert re.search("🥇 Bob.*\n🥈 Cyril", await answer(chat, "Bob", "/top"))


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_command_ends_the_turn_only_where_the_others_can_read_it(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await drawing(chat, host, "mode=all")
        await chat.say("Bob", "/guess polar bear")
        assert len((await host.state()).results) == (platform == "telegram")


async def test_a_whole_game_without_teams_in_polish(chat, host):
    await chat.say("Ala", "/language pl")
    await seat(chat, "/kalambury tryb=all turns=4 hints=letters passes=1", FOUR[:3])
    await chat.say("Ala", "/begin")
    for turn in range(4):
        (drawer,) = chat.room()[-1].pings
        before = len(chat.room())
        if turn == 1:
            await chat.say("Dana", "/join")
            await press(chat, drawer, "Inne hasło (1)", private=True)
        await chat.say(drawer, "/choose 3", dm=True)
        (phrase,) = chat.private(drawer)[-1].bold
        await chat.upload(drawer, "a.png", sketch(), dm=True)
        assert "_ _" in chat.room()[-1].code[0]
        if turn == 3:
            await chat.say("Bob", "/leave")
        for player in (await host.state()).guessers:
            await chat.say(await name_of(host, player), phrase, dm=True)
        assert chat.room()[-1].bold == [phrase]
        assert len(chat.room()) - before == 1
    await host.advance(11)
    gallery, podium = chat.room()[-2:]
    assert gallery.text.count("\n") == 4
    assert podium.buttons == [Localizer("pl").plain("table-button-rematch")]
    assert not re.search(r"\b(the|points|draws|guess|Next)\b", everything(chat.room()))


async def test_the_card_opens_the_turn_to_thieves_and_uncovers_letters(chat, host):
    await drawing(chat, host, "steal=on hints=letters")
    assert "_ _ _ _ _   _ _ _ _ (5, 4)" in chat.room()[-1].text
    assert "last third" in await answer(chat, "Bob", "/guess polar bear")
    await host.advance(61)
    assert "other teams may guess" in last(chat.room(), "is drawing").text
    assert last(chat.room(), "is drawing").code[0].count("_") == 6
    assert "Bob has it, and steals" in await answer(chat, "Bob", "polar bear")
    assert await tokens(host) == [0, 1]


async def test_a_big_lobby_suggests_the_house_rules_and_says_how_long_it_takes(chat, host):
    await seat(chat, "/kalambury", ["Ala", *(f"P{n}" for n in range(7))])
    assert "about 35 min" in chat.room()[0].text
    assert "Everybody guesses" not in chat.room()[0].buttons
    await chat.say("Ninth", "/join")
    await press(chat, "Ala", "Everybody guesses")
    lobby = last(chat.room(), "Start")
    assert "about 12 min" in lobby.text
    assert "Teams" not in lobby.buttons


async def test_a_group_that_grows_to_four_is_offered_teams(chat, host):
    await kalambury(chat, host, players=FOUR[:3])
    await chat.say("Dana", "/join")
    await press(chat, "Ala", "Split into teams")
    assert "two teams" in chat.room()[-1].text
    assert sorted(each.team for each in (await host.table()).seats) == [0, 0, 1, 1]


async def test_talk_brings_the_card_back_and_leaves_no_old_one(chat, host):
    await kalambury(chat, host)
    before = len(chat.room()) - 1  # the turn's board
    await chat.upload("Ala", "a.png", sketch(), dm=True)
    assert "You draw next" in everything(chat.private("Bob") + chat.private("Dana"))
    shown = chat.room()[-1].handle[0]
    for _ in range(3):
        await host.advance(25)
        await chat.say("Cyril", "tractor")
        for _ in range(8):
            await chat.say("Onlooker", "hello")
        assert chat.room()[-1].handle[0] is not shown
        shown = chat.room()[-1].handle[0]
        await chat.say("Ala", "/no", dm=True)
    card = chat.room()[-1]
    assert card.file
    assert "Cyril: tractor" in card.text
    assert "Time is up in" in card.text
    assert card.buttons == ["Foul", "🚩 Report"]
    await host.advance(16)
    assert len(chat.room()) - before == 2
    await press(chat, "Ala", "None of them", private=True)
    assert re.search("No token.*polar bear.*rolls.*draws", chat.room()[-1].text, re.DOTALL)


@pytest.mark.parametrize("platform", ["telegram", "discord-wire"])
async def test_the_board_leads_to_the_canvas_and_cannot_start_the_clock(tmp_path, platform):
    host = Host(tmp_path, web={"public_url": "https://games.example.org", "port": 0})
    async with PLATFORMS[platform](host) as chat:
        await seat(chat, "/kalambury deck=en mode=all", FOUR[:2])
        await chat.say("Ala", "/begin")
        await chat.say("Ala", "/choose 1", dm=True)
        board = chat.room()[-1]
        assert not [label for label in board.buttons if "Ready" in label]
        await chat.press("Ala", board, "🎨 Draw")
        assert chat.private("Ala")[-1].links["🎨 Draw"].startswith("https://games.example.org")
        assert (await host.state()).phase is Phase.READYING


async def test_two_votes_are_open_at_once_and_each_gets_its_result(chat, host):
    await drawing(chat, host)
    await chat.say("Cyril", "polar bear")
    await press(chat, "Bob", "Foul")
    first_vote = chat.room()[-1]
    drawer = await name_of(host, (await host.state()).turn.drawer)
    await chat.say(drawer, "/choose 1", dm=True)
    await chat.say(drawer, "/ready", dm=True)
    await chat.say("Cyril", "/foul")
    await chat.press("Dana", first_vote, "Uphold")
    assert "The foul is upheld. 🔴 Red: −1" in chat.room()[-1].text
    assert "vote on the foul is over" in await answer(chat, "Ala", "/stop")


@pytest.mark.parametrize("ending", ["/stop", "/leave", "/kick Bob"])
async def test_a_game_that_ends_during_a_drawing_shows_the_phrase(chat, host, ending):
    await kalambury(chat, host, players=FOUR[:2])
    await chat.upload("Ala", "a.png", sketch(), dm=True)
    said = await answer(chat, "Ala", ending)
    assert "The phrase: polar bear" in said
    assert "Ala: polar bear" in last(chat.room(), "gallery").text
    assert "Rematch" in chat.room()[-1].buttons


async def test_a_right_guess_during_a_pause_is_answered(chat, host):
    await drawing(chat, host)
    await chat.say("Ala", "/pause")
    assert await answer(chat, "Cyril", "back in a minute") == ""
    assert "paused" in await answer(chat, "Cyril", "polar bear")
    assert await tokens(host) == [0, 0]


async def test_a_drawer_with_paper_gets_time_and_may_send_a_heic(chat, host):
    await kalambury(chat, host)
    await chat.say("Ala", "/phrase", dm=True)
    await press(chat, "Ala", "📷 Time for a photo", private=True)
    await host.advance(170)
    await chat.upload("Ala", "IMG_0001.HEIC", HEIC.read_bytes())
    assert "Ala is drawing" in chat.room()[-1].text
    assert chat.room()[-1].file


async def test_at_a_linked_table_an_unreadable_picture_starts_no_clock(host):
    async with both_chats(host) as (discord, telegram):
        await discord.say("Ala", "/kalambury deck=en mode=all")
        await discord.say("Ala", "/link")
        await telegram.say("Bob", discord.room()[-1].code[0])
        await discord.settle()
        await press(discord, "Ala", "Allow")
        await telegram.say("Bob", "/join")
        await discord.say("Ala", "/begin")
        await discord.say("Ala", "/choose 1")
        await discord.upload("Ala", "a.png", b"not a picture")
        assert "cannot read that picture" in everything(discord.room() + discord.private("Ala"))
        assert (await host.state()).phase is Phase.READYING


async def test_an_address_in_a_phrase_is_no_link(chat, host):
    await kalambury(chat, host, "tokens=1", card=(Phrase("see https://evil.com/x @all"),))
    await chat.say("Ala", "/phrase", dm=True)
    await chat.upload("Ala", "a.png", sketch(), dm=True)
    await chat.say("Cyril", "qqq")
    await host.advance(91)
    written = [post.text for post in chat.group.posts.values()]
    await chat.say("Ala", "/stop")
    posts = [*chat.group.posts.values(), *chat.server.dm(chat.user("Ala")).posts.values()]
    written += [post.text for post in posts]
    assert sum("evil" in text for text in written) >= 5
    assert not re.search(r"evil\.com|@all", " ".join(written))


@pytest.mark.parametrize("clock_runs", [False, True])
async def test_a_game_outlives_the_erasure_of_its_deck(chat, host, clock_runs):
    await chat.say("Ala", "/deck add own\n" + "\n".join(f"qzx{c}qzx" for c in "bcdfgh"), dm=True)
    await seat(chat, "/kalambury deck=own mode=all", FOUR)
    await chat.say("Ala", "/begin")
    await chat.say("Ala", "/choose 1")
    await chat.say("Ala", "/ready")
    await chat.say("Bob", (await host.state()).turn.phrase.text)
    await chat.say("Bob", "/choose 1")
    if clock_runs:
        await chat.say("Bob", "/ready")
    assert "built-in phrases" in await answer(chat, "Ala", "/forget yes")
    assert (await host.state()).phase is Phase.CHOOSING
    stored = (each for each in host.config.database.parent.iterdir() if each.is_file())
    assert not any(b"qzx" in file.read_bytes() for file in stored)
