"""The other tests prove something only if the simulator is strict."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from bot.messages import Button, ButtonKind, private_room
from bot.platforms.base import Pressed, Typed, Unreachable
from tests.support import telegram_rules as rules
from tests.support.telegram_chat import TelegramChat, open_chat
from tests.support.telegram_rig import FakeHub, last_post, png, room_of, running, text

ECHO_BOT = """
import asyncio, sys
from bot.platforms.telegram import TelegramPlatform
from tests.support.telegram_rig import FakeHub, text
platform, hub = TelegramPlatform(*sys.argv[1:]), FakeHub()
hub.react = lambda incoming: platform.send(incoming.room, text(incoming.content.text))
asyncio.run(platform.run(hub))
"""


async def refusal(server, method, **parameters):
    form = {k: v if isinstance(v, str) else json.dumps(v) for k, v in parameters.items()}
    address = f"{server.url}/bot{server.token}/{method}"
    async with aiohttp.ClientSession() as session, session.post(address, data=form) as response:
        assert response.status == 400
    return server.violations.pop()


def keyboard(**button):
    return {"reply_markup": {"inline_keyboard": [[{"text": "b", **button}]]}}


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"text": "x" * 4097}, "too long"),
        ({"text": " "}, "empty"),
        ({"entities": [{"type": "bold", "offset": 1, "length": 2}]}, "outside"),
        ({"entities": [{"type": "bold", "offset": 0, "length": 1}]}, "middle"),
        (keyboard(url="http://localhost/"), "Wrong HTTP URL"),
        (keyboard(url="https://t.me/bot?start=a:b"), "START_PARAM_INVALID"),
        (keyboard(web_app={"url": "https://a.eu/"}), "BUTTON_TYPE_INVALID"),
    ],
)
async def test_documented_limits_bite(server, group, parameters, cause):
    message = {"chat_id": group.id, "text": "😀"} | parameters
    assert cause in await refusal(server, "sendMessage", **message)


@pytest.mark.parametrize("data", [png(size=(420, 20)), png(size=(9500, 501)), b"no picture"])
def test_a_photo_has_limits(data):
    with pytest.raises(rules.Violation):
        rules.check_file("photo", rules.Upload("a.png", data))


@pytest.mark.reference
@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({}, "text is missing"),
        ({"text": "x", "colour": 1}, "colour is unknown"),
        ({"text": "x", "message_thread_id": [1]}, "is not Integer"),
        ({"text": "x", "entities": [{"type": "bold", "offset": 0}]}, "length is missing"),
        ({"text": "x", **keyboard(callback_data=5)}, "callback_data is not String"),
    ],
)
async def test_the_specification_bites(shared, server, group, parameters, cause):
    assert cause in await refusal(server, "sendMessage", chat_id=group.id, **parameters)


@pytest.mark.reference
async def test_the_simulators_updates_follow_the_specification(shared, server, group, ann):
    async with running(server) as rig:
        await rig.platform.send(room_of(group), text("card"))
    server.say(group, ann, "/join", topic=77)
    server.say_as(group, group, "hello")
    server.send_photo(group, ann, b"png")
    server.send_document(group, ann, "a.csv", b"a", "text/csv")
    server.press(ann, last_post(group), "join")
    server.migrate(group, ann)
    for status in "administrator", "restricted", "kicked":
        server.set_bot_status(group, ann, status)
    assert len(server.updates) == 10
    for update in server.updates:
        server.specification.check_value("Update", update)


@asynccontextmanager
async def rack_bot(platform):
    """Hands out a rack by DM, or else through a button and a deep link."""
    hub, rack = FakeHub(), text("A B ?")
    fallback = ((Button("Show", "rack"), Button("Open", "rack", ButtonKind.OPEN_DM)),)

    async def react(incoming):
        if incoming.content == Pressed("rack"):
            await incoming.responder.answer(rack)
        elif incoming.content in (Typed("rack"), Typed("start", "rack")):
            try:
                await platform.send(private_room(incoming.sender.id), rack)
            except Unreachable:
                await platform.send(incoming.room, text("Your DM is closed", buttons=fallback))

    hub.react = react
    async with running(None, hub, platform=platform):
        yield SimpleNamespace(idle=lambda: asyncio.sleep(0))


@pytest.mark.parametrize("privacy", [False, True])
async def test_with_closed_dms_the_secret_comes_through_a_button(privacy):
    async with open_chat(rack_bot, privacy=privacy) as chat:
        await chat.close_dms("Ann")
        await chat.say("Ann", "/rack")
        (offer,) = chat.room()
        assert chat.private("Ann") == []
        await chat.press("Ann", offer, "Show")
        await chat.press("Ann", offer, "Open")
        assert [seen.text for seen in chat.private("Ann")] == ["A B ?", "A B ?"]
        assert (len(chat.room()), chat.private("Bob")) == (1, [])


async def test_a_bot_in_another_process_is_served(server):
    arguments = "-c", ECHO_BOT, server.token, server.url
    root = Path(__file__).parents[2]
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments, cwd=root)
    try:
        chat = TelegramChat(server, quiet=0.02)
        await chat.say("Ann", "żółw")
        assert [seen.text for seen in chat.room()] == ["żółw"]
    finally:
        process.kill()
        await process.wait()
