import re

import pytest

from bot.messages import LANGUAGES
from tests.support import discord_payloads, discord_wire_chat
from tests.support.scenes import PLATFORMS, kalambury, kriskros, last
from tests.support.telegram_world import BOT

PHONE_LINES, PHONE_COLUMNS = 24, 38


async def add_bot(chat):
    chat.group.statuses[BOT["id"]] = "left"
    chat.server.set_bot_status(chat.group, chat.user("Ala"), "member")
    await chat.say("Ala", "/start true")  # as the invite link does


def lines_on_a_phone(message):
    return sum(len(line) // PHONE_COLUMNS + 1 for line in message.text.split("\n"))


async def answer_to(chat, doing):
    before = {id_of(each) for each in (*chat.room(), *chat.private("Ala"))}
    await doing
    return last([m for m in (*chat.room(), *chat.private("Ala")) if id_of(m) not in before])


def id_of(message):
    handle = message.handle[0].order if isinstance(message.handle, tuple) else str(message.handle)
    return handle, message.text


async def all_of_help(chat):
    first = await answer_to(chat, chat.say("Ala", "/help"))
    pages = [first]
    for label in [label for label in first.buttons if "❓" in label]:
        pages.append(await answer_to(chat, chat.press("Ala", pages[-1], label)))
        while more := [label for label in pages[-1].buttons if "▸" in label]:
            pages.append(await answer_to(chat, chat.press("Ala", pages[-1], more[0])))
    return pages


async def test_it_greets_once_with_the_games_and_the_languages(chat):
    await add_bot(chat)
    (greeting,) = chat.room()
    assert {"Kris Kros", "Kalambury", "English", "Slovenčina", "Polski"} < {*greeting.buttons}
    assert "⚠️" not in greeting.text
    await chat.press("Bob", greeting, "Polski")
    await chat.press("Bob", chat.room()[-1], "Kalambury")
    assert "kto gra?" in chat.room()[-1].text


async def test_the_greeting_names_what_telegram_withholds(host):
    async with PLATFORMS["telegram"](host, privacy=True) as chat:
        chat.group.denied.add("can_send_photos")
        await add_bot(chat)
        (greeting,) = chat.room()
    assert "an admin can give me: Send Photos." in greeting.text
    assert "Privacy mode" in greeting.text


async def test_a_server_joined_while_the_bot_was_off_is_greeted_once(host, monkeypatch):
    monkeypatch.setattr(discord_payloads, "_LONG_AGO", "2999-01-01T00:00:00+00:00")
    async with discord_wire_chat.open_chat(host) as chat:
        server, client = chat.server, chat.platform.client
        await server.until(chat.room)
        (guild,) = client.guilds
        chat.platform.handled.clear()
        client.dispatch("guild_available", guild)
        await server.until(lambda: chat.platform.handled)
        await chat.settle()
        assert len(chat.room()) == 1 and "⚠️" not in chat.room()[0].text

        server.permissions.update(attach_files=False, embed_links=False)
        role = server.guilds()[0]["roles"][0]
        await server.gateway.emit("GUILD_ROLE_UPDATE", {"guild_id": str(guild.id), "role": role})
        await chat.say("Ala", "/start")
        assert "give me: Embed Links, Attach Files." in chat.room()[-1].text


@pytest.mark.parametrize(
    ("platform", "language"), [("telegram", "sk"), ("discord", "pl"), ("playground", "en")]
)
async def test_help_leads_to_every_command_by_pages_that_fit_a_phone(host, platform, language):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Ala", f"/language {language}")
        pages = await all_of_help(chat)
        listed = {name for page in pages[1:] for name in re.findall(r"(?m)^/(\w+) –", page.text)}
        assert listed == {each.name for each in host.app.hub.commands if each.where != "dms"}
        assert max(map(lines_on_a_phone, pages)) <= PHONE_LINES


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("begin", [kriskros, kalambury])
async def test_help_fits_a_phone_during_a_game(chat, host, begin, language):
    await begin(chat, host)
    await chat.say("Ala", f"/language {language}")
    shown = await answer_to(chat, chat.say("Ala", "/help"))
    assert lines_on_a_phone(shown) <= PHONE_LINES and len(shown.buttons) == 4


@pytest.mark.parametrize(
    ("asked", "words"),
    [("/word", "After it"), ("CHAT 999", "In the chat"), ("chat ²", "(1/"), ("x", "Pick one")],
)
async def test_help_takes_a_topic_or_a_command(chat, asked, words):
    assert words in (await answer_to(chat, chat.say("Ala", f"/help {asked}"))).text


async def test_a_dm_is_not_offered_what_needs_a_group(chat, host):
    in_dm = {each.name for each in host.app.hub.commands if each.where != "groups"}
    assert "kriskros" in in_dm and not in_dm & {"kalambury", "link"}
    await chat.say("Ala", "/help kalambury", dm=True)
    assert "/kalambury" not in chat.private("Ala")[-1].text
