"""Kalambury under a finger, with other players in the chat."""

import re

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from games.kalambury.state import Phase
from tests.support.browser import PHONE, open_page
from tests.support.pages import invitation, own_link
from tests.support.scenes import kalambury, last, name_of, seat, sketch
from tests.support.touch import is_all_in_view
from tests.web.hands import Hand, eventually, shows

pytestmark = pytest.mark.browser
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 720}}


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


async def open_beside(page, link):
    other = await page.context.new_page()
    await other.goto(link)
    return other


async def type_guess(page, text):
    """Into whatever has the focus, as a phone's keyboard does."""
    await page.keyboard.insert_text(text)
    await page.keyboard.press("Enter")


async def test_a_whole_game_in_teams_by_touch(chat, host):
    await kalambury(chat, host, "tokens=2 hints=letters turn_time=600")
    links = {name: await own_link(chat, name) for name in ("Ala", "Cyril")}
    await chat.close_dms("Ala")
    await host.rig(turn=replace((await host.state()).turn, reached=False))
    async with open_page(**SMALL_PHONE) as ala:
        sizes = []
        ala.on("response", lambda response: sizes.append(response.request.sizes()))
        await ala.goto(links["Ala"])
        hand = await Hand.on(ala, "touch")
        assert len(sizes) + 2 <= 12  # with its two sockets
        assert sum([(await each)["responseBodySize"] for each in sizes]) < 100_000

        async def is_reached():
            return (await host.state()).turn.reached

        await eventually(is_reached)
        cyril = await open_beside(ala, links["Cyril"])
        await cyril.get_by_role("textbox").tap()
        await cyril.set_viewport_size({"width": 390, "height": 420})  # the keyboard
        await hand.stroke((50, 10), (50, 30), (50, 50))
        await shows(cyril, (50, 20), "black")
        assert await ala.locator("#canvas").bounding_box() == hand.box
        await expect(cyril.locator(".blanks")).to_have_text(["_____5", "____4"])
        for text in ("<img src=x>", "bear"):
            await type_guess(cyril, text)
        await button(ala, "Yes").tap()
        lines = ["Cyril <img src=x>", "Cyril bear close", "👍 Ala: yes"]
        await expect(cyril.get_by_role("log").get_by_role("listitem")).to_have_text(lines)
        assert "polar" not in await cyril.content()
        for page in (ala, cyril):
            assert await is_all_in_view(page)
            for part in (page.locator("#canvas"), page.get_by_role("timer")):
                await expect(part).to_be_in_viewport(ratio=0.99)

        await button(ala, "Accept: bear").tap()
        for page in (ala, cyril):
            result = re.compile(r"accepts.*Cyril.*polar bear.*Red: \+1 token", re.DOTALL)
            await expect(page.locator(".summary")).to_contain_text(result)
            await expect(page.locator(".summary")).to_contain_text(re.compile("Blue rolls [1-6]"))
        await expect(cyril.get_by_role("textbox")).to_be_focused()

        # The other team plays in the chat, with a photo, and is called out for it.
        state = await host.state()
        drawer, guesser = [
            await name_of(host, each) for each in (state.turn.drawer, *state.guessers)
        ]
        await chat.upload(drawer, "a.png", sketch(), dm=True)
        await expect(ala.locator("#photo")).to_be_visible()
        await button(cyril, "🚩 Foul").tap()
        await button(cyril, "Call a foul").tap()
        await button(ala, "Dismiss").tap()
        await chat.say(guesser, "/vote no")
        await expect(cyril.get_by_text("The foul is dismissed")).to_be_visible()
        await chat.say("Ala", "/skip")

        # The roles have changed by themselves.
        await cyril.set_viewport_size(SMALL_PHONE["viewport"])
        await expect(cyril.get_by_role("textbox")).to_have_count(0)
        await (await Hand.on(cyril, "touch")).stroke((10, 80), (50, 80), (90, 80))
        await shows(ala, (50, 80), "black")
        await shows(ala, (50, 20), "white")
        await ala.get_by_role("textbox").tap()
        await ala.keyboard.type("bfe")  # the keys of the tools, which she had a moment ago
        await expect(ala.get_by_role("textbox")).to_have_value("bfe")
        await ala.get_by_role("textbox").fill(await cyril.locator(".prompt").text_content())
        await button(ala, "Send").tap()
        await expect(cyril.locator(".summary")).to_contain_text("Ala has it!")
        await expect(ala.get_by_role("textbox")).to_be_focused()
        await host.advance(11)
        await expect(button(ala, "Rematch")).to_be_visible()
    await chat.settle()
    assert (await host.state()).phase is Phase.OVER
    assert last(chat.room(), "gallery").file


async def test_everybody_guesses_in_slovak_with_a_tv(chat, host):
    await seat(chat, "/kalambury mode=all turns=1 deck=en turn_time=600", ("Ala", "Bob", "Cyril"))
    await chat.say("Ala", "/language sk")
    await chat.say("Ala", "/begin")
    async with open_page(**SMALL_PHONE) as ala:
        await ala.goto(await own_link(chat, "Ala"))
        bob = await open_beside(ala, await own_link(chat, "Bob"))
        tv = await open_beside(ala, (await invitation(chat, "Ala"))[1])
        await tv.set_viewport_size({"width": 1280, "height": 720})
        phrase = (await host.state()).turn.card[1].text
        await button(ala, re.compile(re.escape(phrase))).tap()
        hand = await Hand.on(ala, "touch")
        await hand.pick("Červená")
        await hand.stroke((10, 50), (50, 50), (90, 50))
        await shows(tv, (50, 50), "red")

        second = await open_beside(ala, ala.url)
        await shows(second, (50, 50), "red")
        await button(ala, "Kresliť tu").tap()
        await expect(button(second, "Kresliť tu")).to_be_visible()
        await second.close()
        await (await Hand.on(ala, "touch")).stroke((10, 20), (50, 20), (90, 20))
        await shows(tv, (50, 20), "red")

        await bob.get_by_role("textbox").tap()
        await type_guess(bob, phrase)
        await expect(tv.get_by_role("log")).to_contain_text("Bob to má!")
        await expect(bob.get_by_role("heading", name=phrase)).to_be_visible()
        assert phrase not in await tv.locator("main").inner_text()
        await expect(tv.locator("main").get_by_role("button")).to_have_count(0)
        await chat.say("Cyril", f"/guess {phrase}", dm=True)
        for page in (ala, bob, tv):
            await expect(page.locator(".summary")).to_contain_text(phrase)
