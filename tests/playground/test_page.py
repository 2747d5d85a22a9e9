import io
import re
import time

import pytest
from PIL import Image
from playwright.async_api import expect

from bot.messages import Button, File, FileKind, Outgoing, Span, Style, private_room
from bot.platforms.base import Pressed, Said, Typed
from bot.platforms.playground import Playground
from bot.platforms.playground.api import ROOM
from tests.playground.fake_hub import note, png
from tests.support.browser import DESKTOP, PHONE, open_page

pytestmark = pytest.mark.browser
MARKUP = "<img src=x><b>hi</b>"


def chip(page, name):
    return page.locator("#players button", has_text=name)


async def say(page, text):
    await page.locator("#room [name=text]").fill(text)
    await page.keyboard.press("Enter")


async def test_playing_on_a_phone(hub):
    playground = Playground(0, "en")
    async with hub.host(playground), open_page(**PHONE) as page:
        await page.goto(playground.url)
        log = page.locator("#room .log")
        await expect(chip(page, "Adela")).to_be_visible()
        await page.get_by_role("button", name="Kris Kros").tap()
        opening = await hub.next()
        assert (opening.content, opening.sender.name) == (Typed("kriskros"), "Adela")

        deadline = Span("soon", Style.COUNTDOWN, str(time.time() + 90))
        lobby = Outgoing((Span(MARKUP), deadline), ((Button("Join", "join"),),))
        name = await playground.send(ROOM, lobby)
        await expect(log).to_contain_text(MARKUP)
        await expect(page.get_by_role("timer")).to_have_text(re.compile(r"in [6-9]\d seconds"))

        await chip(page, "Boris").tap()
        await page.get_by_role("button", name="Join").tap()
        press = await hub.next()
        assert (press.content, press.sender.name) == (Pressed("join"), "Boris")
        await press.responder.answer(note("psst"))
        await expect(log).to_contain_text("psstOnly Boris sees this")
        await chip(page, "Celina").tap()
        await expect(log).not_to_contain_text("psst")

        await playground.send(private_room(press.sender.id), note("your rack"))
        await playground.send(ROOM, Outgoing((Span("Boris", Style.PING, press.sender.id),)))
        await expect(chip(page, "Boris")).to_have_text("Boris@1")
        await chip(page, "Boris").tap()
        await page.locator("#peek", has_text="your rack").tap()
        await expect(page.locator("#dms .log")).to_be_visible()
        await expect(chip(page, "Boris")).to_have_text("Boris")

        await page.get_by_role("button", name="Draw a sketch").tap()
        await page.locator("canvas").tap()
        await page.locator("#sketch [name=send]").tap()
        sketch = await hub.next()
        assert sketch.room.private
        assert Image.open(io.BytesIO(await sketch.content.read())).getpixel((400, 400))[0] < 100

        await playground.edit(ROOM, name, note("begun", file=File("b.png", png(), alt="board")))
        await page.reload()
        await expect(log).to_contain_text("begunedited")
        await expect(chip(page, "Boris")).to_have_attribute("aria-pressed", "true")
        await log.get_by_role("button", name="board").tap()
        await expect(page.locator("#viewer img")).to_have_js_property("naturalWidth", 300)


async def test_typing_files_and_a_restart_on_a_desktop(hub):
    playground = Playground(0, "en")
    async with open_page(**DESKTOP) as page:
        field = page.locator("#room [name=text]")
        async with hub.host(playground):
            await page.goto(playground.url)
            await page.get_by_role("button", name="Add a player").click()
            await page.get_by_label("Name").fill(MARKUP)
            await page.keyboard.press("Enter")
            await expect(chip(page, MARKUP)).to_have_attribute("aria-pressed", "true")

            await field.fill("/la")
            await page.keyboard.press("Tab")
            await page.get_by_role("option", name="language sk for").click()
            await page.keyboard.press("Enter")
            assert (await hub.next()).content == Typed("language", "sk")

            await say(page, "a guess")
            guess = await hub.next()
            await playground.react(ROOM, guess.message)
            await expect(page.locator(".reaction")).to_be_visible()

            deck = {"name": "deck.csv", "mimeType": "text/csv", "buffer": b"a,b"}
            await page.locator("#room [name=files]").set_input_files(deck)
            assert await (await hub.next()).content.read() == b"a,b"
            await field.evaluate("""input => {
                const clipboardData = new DataTransfer();
                clipboardData.items.add(new File(["x"], "pasted.png"));
                input.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            }""")
            assert (await hub.next()).content.name == "pasted.png"

            await playground.send(ROOM, note("", file=File("ż.tsv", b"1", FileKind.DOCUMENT)))
            async with page.expect_download() as download:
                await page.get_by_role("link", name="ż.tsv").click()
            assert (await download.value).suggested_filename == "ż.tsv"

        await expect(page.locator("#offline")).to_be_visible()
        await say(page, "not lost")
        await expect(page.locator("#room .fault")).to_contain_text("Not sent")
        async with hub.host(Playground(int(playground.url.rpartition(":")[2]), "en")):
            await expect(page.locator("#offline")).to_be_hidden()
            await field.press("Enter")
            again = await hub.next()
            assert (again.content, again.sender) == (Said("not lost"), guess.sender)
