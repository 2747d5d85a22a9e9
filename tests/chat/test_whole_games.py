"""From lobby to winner on each platform, going only by what the players can see."""

import io
import re

import pytest
from PIL import Image

from bot.text.localizer import Localizer
from tests.support.scenes import FOUR, PLATFORMS, a_word, answer, both_chats, last, press, sketch

SPACES = [f"{column}{row}" for row in range(1, 16, 2) for column in "AFK"]


def pinged(chats):
    """Whoever the latest board calls on, if the game goes on."""
    boards = [
        last([m for m in chat.room() if m.file and m.buttons]) for chat in set(chats.values())
    ]
    pings = [player for board in boards for player in board.pings]
    assert len(pings) <= 1
    return pings[0] if pings else None


async def play_kriskros(chats):
    """Returns each player's points as the moves announced them."""
    spaces, points = list(SPACES), dict.fromkeys(chats, 0)
    while player := pinged(chats):
        chat = chats[player]
        (rack,) = last([each for each in chat.private(player) if each.code]).code
        if spaces and (word := a_word(rack)):
            await chat.say(player, f"/play {spaces.pop()} across {word.lower()}")
            points[player] += int(re.search(rf"{word}: .* = (\d+)", chat.room()[-1].text)[1])
        else:
            await chat.say(player, "/pass")
        for each in set(chats.values()):
            await each.settle()
    return points


async def play_kalambury(chats, host):
    """Everybody shouts the phrase, and it counts only for the drawer's team."""
    for _ in range(40):
        if (await host.state()).phase == "closing":
            await host.advance(11)
            for each in set(chats.values()):
                await each.settle()
        if not (drawer := pinged(chats)):
            return
        chat = chats[drawer]
        if "🏁" in chat.room()[-1].text:
            await chat.say(drawer, "/claim")
            if pinged(chats) != drawer:
                continue
        if len(last([each for each in chat.private(drawer) if each.bold]).bold) > 1:
            await chat.say(drawer, "/choose 2", dm=True)
        (phrase,) = last([each for each in chat.private(drawer) if each.bold]).bold
        await chat.upload(drawer, "sketch.png", sketch(), dm=True)
        for each in set(chats.values()):
            await each.settle()
            assert each.room()[-1].file
            assert phrase not in each.room()[-1].text
        for player in chats:
            if player != drawer and (await host.state()).phase == "drawing":
                await chats[player].say(player, phrase.upper())
        for each in set(chats.values()):
            await each.settle()
            assert phrase in last([m for m in each.room() if m.bold and "✅" in m.text]).bold
    pytest.fail("the game did not end")


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_kriskros(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Ala", "/kriskros")
        await press(chat, "Bob", "Join")
        await press(chat, "Ala", "Start")
        points = await play_kriskros({"Ala": chat, "Bob": chat})

        result = chat.room()[-1]
        for player, earned in points.items():
            left = re.search(rf"{player} is left with .*: −(\d+)", result.text)
            assert f"{player}: {earned - int(left[1] if left else 0)} point" in result.text
        assert sum(points.values()) > 0
        assert "🏆" in result.text
        assert "Rematch" in result.buttons
        assert max(Image.open(io.BytesIO(result.file)).size) <= 1280


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_kalambury(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Ala", "/kalambury tokens=7 deck=en")
        for player in FOUR[1:]:
            await press(chat, player, "Join")
        await press(chat, "Ala", "Start")
        await play_kalambury(dict.fromkeys(FOUR, chat), host)

        result = last(chat.room(), "🏆")
        assert sum(map(int, re.findall(r"\): (\d) token", result.text))) == 7
        assert last(chat.room(), "gallery").file


@pytest.mark.parametrize("language", ["sk", "pl"])
async def test_an_evening_in_another_language(chat, host, language):
    voice = Localizer(language)
    await chat.say("Ala", f"/language {language}")
    await chat.say("Ala", "/kriskros")
    await press(chat, "Bob", voice.plain("table-button-join"))
    await chat.say("Ala", "/begin")
    await play_kriskros({"Ala": chat, "Bob": chat})
    await chat.say("Ala", f"/kalambury tokens=3 deck={language} hints=all")
    await chat.say("Bob", "/join")
    await chat.say("Ala", "/begin")
    await play_kalambury({"Ala": chat, "Bob": chat}, host)

    assert sum("🏆" in message.text for message in chat.room()) == 2
    everything = " ".join(each.text for each in chat.room() + chat.private("Ala"))
    assert not re.search(r"\b(your|points|tiles|rolls|draws)\b", everything)


async def link(first, second, opening):
    await first.say("Ala", opening)
    await first.say("Ala", "/link")
    await second.say("Bob", first.room()[-1].code[0])
    await first.settle()
    await press(first, "Ala", "Allow")
    await second.settle()


async def test_kriskros_across_discord_and_telegram(host):
    async with both_chats(host) as (discord, telegram):
        await telegram.say("Bob", "/language sk")
        await link(discord, telegram, "/kriskros")
        await telegram.say("Bob", "/join")
        await discord.say("Ala", "/begin")
        await telegram.settle()
        await play_kriskros({"Ala": discord, "Bob": telegram})

        assert "The game is over" in discord.room()[-1].text
        assert "🏆" in telegram.room()[-1].text
        assert "The game is over" not in telegram.room()[-1].text
        assert "Bob" in await answer(discord, "Ala", "/top")
        assert "Ala" in await answer(telegram, "Bob", "/top")


async def test_kalambury_across_discord_and_telegram(host):
    async with both_chats(host) as (discord, telegram):
        await link(telegram, discord, "/kalambury tokens=5 deck=en")
        chats = {"Ala": telegram, "Bob": discord, "Cyril": discord, "Dana": telegram}
        for player in FOUR[1:]:
            await chats[player].say(player, "/join")
        await telegram.say("Ala", "/begin")
        await discord.settle()
        await play_kalambury(chats, host)

        assert last(discord.room(), "🏆").text == last(telegram.room(), "🏆").text
