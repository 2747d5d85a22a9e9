"""The canvas together with the game and the chat."""

import base64
import io
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import aiohttp
import pytest
from PIL import Image
from playwright.async_api import expect

from bot.kalambury.canvas import cache, limits
from games.kalambury.state import Phase
from tests.support.browser import DESKTOP, PHONE, open_page
from tests.support.hosting import Host
from tests.support.pages import public_host
from tests.support.scenes import PLATFORMS, answer, kalambury, last, press, sketch
from tests.support.waiting import until
from tests.web.fake_game import Client, line
from tests.web.hands import Hand, shows


@pytest.fixture
def host(tmp_path):
    return public_host(tmp_path)


async def draw_link(chat, host, settings=""):
    await kalambury(chat, host, settings)
    await chat.say("Ala", "/phrase", dm=True)
    return chat.private("Ala")[-1].links["🎨 Draw"]


@asynccontextmanager
async def visit(address):
    parts = urlsplit(address)
    async with (
        aiohttp.ClientSession(f"http://{parts.netloc}") as session,
        session.ws_connect("/canvas/socket") as connection,
    ):
        client = Client(connection)
        await client.send("hello", secret=parts.fragment)
        yield client


async def scribble(chat, drawer, y):
    """Waits for the room's picture to change."""
    before = [message.file for message in chat.room()]
    await drawer.draw(line((100, y), (900, y)))
    await until(
        lambda: [message.file for message in chat.room()] != before and chat.room()[-1].file
    )
    await chat.settle()


async def test_without_a_public_address_no_link_is_sent(tmp_path):
    plain = Host(tmp_path)
    async with PLATFORMS["telegram"](plain) as chat:
        await kalambury(chat, plain)
        await chat.say("Ala", "/phrase", dm=True)
        await chat.say("Ala", "/ready")
        assert not any(message.links for message in chat.room() + chat.private("Ala"))


@pytest.mark.parametrize("platform", ["telegram", "discord-wire"])
async def test_one_message_shows_the_drawing_grow_and_the_result_carries_it(host, platform):
    async with PLATFORMS[platform](host) as chat:
        address = await draw_link(chat, host, "tokens=1")
        async with visit(address) as drawer:
            await drawer.expect("picture")
            await scribble(chat, drawer, 200)
            assert (await host.state()).phase is Phase.DRAWING
            count = len(chat.room())
            await scribble(chat, drawer, 600)
            assert len(chat.room()) == count
            finished = chat.room()[-1].file
            await chat.say("Cyril", "polar bear")

        assert last(chat.room(), "Drawn by Ala").file == finished
        await host.advance(11)
        assert last(chat.room(), "gallery").file
        await press(chat, "Bob", "Replay")
        assert Image.open(io.BytesIO(chat.room()[-1].file)).is_animated
        assert not any(address in message.links.values() for message in chat.room())


async def test_a_link_is_good_for_its_turn_and_its_right_only(chat, host):
    address = await draw_link(chat, host)
    await chat.say("Ala", "/ready")
    watch = chat.room()[-1].links["👀 Watch"]
    async with visit(watch) as watcher:
        await watcher.expect("picture")
        await watcher.draw(line((1, 1), (9, 9)))
        assert await watcher.farewell()
        assert "polar" not in "".join(watcher.heard)

    turn = (await host.state()).turn.number
    await chat.say("Ala", "/skip")
    forgeries = [
        address,
        address.replace(f".{turn}.", f".{turn + 1}."),
        watch.replace(".watch.", f".{turn + 1}."),
    ]
    for forged in forgeries:
        async with visit(forged) as intruder:
            assert await intruder.farewell()
            assert not intruder.heard


async def test_a_drawing_and_its_link_outlive_a_restart(host):
    async with PLATFORMS["telegram"](host) as chat:
        address = await draw_link(chat, host)
        async with visit(address) as drawer:
            await drawer.expect("picture")
            await scribble(chat, drawer, 200)
    async with PLATFORMS["telegram"](host), visit(address) as drawer:
        await drawer.expect("picture")
        assert await drawer.expect_steps(1) == [line((100, 200), (900, 200))]


async def test_watch_shows_a_photo(chat, host):
    await kalambury(chat, host)
    await chat.upload("Ala", "a.png", sketch(), dm=True)
    async with visit(chat.room()[-1].links["👀 Watch"]) as watcher:
        for size in ((300, 200), (100, 100)):
            url = (await watcher.expect("photo"))["url"]
            assert Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).size == size
            await chat.upload("Ala", "b.png", sketch(size=(100, 100)), dm=True)


async def test_a_watcher_hears_nothing_of_a_private_near_miss(chat, host):
    await kalambury(chat, host, "mode=all")
    await chat.say("Ala", "/ready")
    async with visit(chat.room()[-1].links["👀 Watch"]) as watcher:
        await watcher.expect("turn")
        await chat.say("Bob", "/guess bear", dm=True)
        await chat.say("Cyril", "fish")
        assert (await host.state()).turn.guesses[0].hidden
        assert [each["text"] for each in (await watcher.expect("turn"))["guesses"]] == ["fish"]


async def test_the_drawers_answers_are_commands_in_the_rooms_order(chat, host, monkeypatch):
    monkeypatch.setattr(limits, "PULSE_SECONDS", 0.05)
    async with visit(await draw_link(chat, host)) as drawer:
        await drawer.expect("turn")
        async with host.app.hub._room_lock((await host.table()).rooms[0].key):
            await drawer.draw(line((1, 1)))
            await drawer.expect("pulse")
            assert (await host.state()).phase is Phase.READYING
        assert (await drawer.expect("turn"))["stage"] == "drawing"
        await chat.say("Cyril", "fish")
        await drawer.send("nod", yes=False)
        await drawer.send("accept", guess=1)
        assert await drawer.farewell() == "turn_ended"
    done = await host.services.database.read_column("SELECT action FROM log ORDER BY rowid")
    assert done[-4:] == ["ready", "message", "no", "accept"]


@pytest.mark.parametrize("ended", [False, True])
async def test_forgotten_drawings_do_not_come_back_from_memory(chat, host, monkeypatch, ended):
    monkeypatch.setattr(cache, "SAVE_SECONDS", 60)
    canvas = host.services.runner.games["kalambury"]._canvas.server
    async with visit(await draw_link(chat, host)) as drawer:
        await drawer.expect("picture")
        await scribble(chat, drawer, 200)
        (name,) = canvas.drawings.held
        await chat.say("Cyril", "polar bear")
    assert await canvas.replay(name)
    if ended:
        await chat.say("Ala", "/stop")
    await chat.say("Ala", "/forget yes", dm=True)
    assert (await canvas.frame(name), await canvas.replay(name)) == (None, None)
    assert "Ala" not in await answer(chat, "Bob", "/replay")
    assert not chat.room()[-1].file
    await canvas.drawings.close()
    assert not await host.services.database.read("SELECT 1 FROM attachments")


@pytest.mark.browser
@pytest.mark.parametrize(("device", "kind"), [(PHONE, "touch"), (DESKTOP, "mouse")])
async def test_draw_watch_guess_and_score_in_a_browser(chat, host, device, kind):
    async with open_page(**device) as page:
        await page.goto(await draw_link(chat, host))
        await expect(page.get_by_role("heading")).to_have_text("polar bear")
        hand = await Hand.on(page, kind)
        await hand.stroke((50, 10), (50, 30), (50, 50))
        await until(lambda: "👀 Watch" in chat.room()[-1].links)

        watcher = await page.context.new_page()
        await watcher.goto(chat.room()[-1].links["👀 Watch"])
        await shows(watcher, (50, 20), "black")
        await chat.say("Cyril", "white dog")
        await expect(page.get_by_role("listitem")).to_contain_text(["Cyril white dog"])
        await page.bring_to_front()
        await hand.pick("Yes")
        await until(lambda: "Ala nods" in chat.room()[-1].text)
        await page.get_by_role("button", name="Accept").click()
        await until(lambda: any("Ala accepts" in message.text for message in chat.room()))
        assert (await host.state()).teams[0].tokens == 1
