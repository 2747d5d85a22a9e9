"""Kris Kros under a finger, with the other player in the chat."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, PHONE, open_page
from tests.support.computer import search_in_a_thread  # noqa: F401
from tests.support.pages import own_link
from tests.support.scenes import kriskros, last
from tests.support.touch import drag, is_all_in_view

pytestmark = pytest.mark.browser
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 720}}


def square(page, name):
    return page.get_by_label(re.compile(rf"^{name}\b"))


def tile(page, letter):
    return page.locator("main .rack").get_by_label(re.compile(rf"^{letter}(,|$)")).first


def control(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


async def rack_of(page):
    return "".join(await page.locator("main .rack .tile b").all_text_contents())


async def test_a_whole_game_by_touch(chat, host):
    await kriskros(chat, host, racks=("STROMNA?", "LISTVICE"))
    await host.rig(bag="A")
    async with open_page(**SMALL_PHONE) as page:
        sizes = []
        page.on("response", lambda response: sizes.append(response.request.sizes()))
        await page.goto(await own_link(chat, "Ala"))
        await expect(page.get_by_role("heading")).to_have_text("Your turn")
        assert await is_all_in_view(page)
        assert len(sizes) <= 11
        assert sum([(await each)["responseBodySize"] for each in sizes]) < 100_000

        # Five letters, downwards, in seven taps.
        width = (await square(page, "H4").bounding_box())["width"]
        await square(page, "H4").tap()
        assert (await square(page, "H4").bounding_box())["width"] > 1.4 * width
        for letter in "STROM":
            await tile(page, letter).tap()
        await expect(page.locator(".words")).to_contain_text("STROM")
        turned = control(page, re.compile("Play it turned"))
        promised = int((await turned.text_content()).split()[1])
        await turned.tap()
        await expect(page.get_by_role("heading")).to_have_text("Bob is playing")
        await chat.settle()
        assert promised == 1 + 1 + 2 * 1 + 1 + 2  # R lies on a double letter
        assert last(chat.room(), "H4 ↓ STROM")
        assert (await host.state()).sheet[0].points == promised

        # During Bob's turn: reorder, drag, change places, and move a joker that has its letter.
        assert await rack_of(page) == "NA?A"
        await drag(page, tile(page, "joker"), tile(page, "A"), across=0)
        assert await rack_of(page) == "N?AA"
        await drag(page, tile(page, "A"), square(page, "B12"))
        await drag(page, tile(page, "N"), square(page, "C12"))
        await drag(page, square(page, "B12"), square(page, "C12"))
        await expect(square(page, "B12")).to_have_accessible_name(re.compile("^B12, N"))
        await drag(page, tile(page, "joker"), square(page, "E13"))
        await control(page, "Š").tap()
        await expect(square(page, "E13")).to_have_accessible_name(re.compile("^E13, Š, joker"))
        await drag(page, square(page, "E13"), square(page, "D12"))
        await expect(square(page, "D12")).to_have_accessible_name(re.compile("^D12, Š, joker"))
        await tile(page, "A").tap()
        await expect(page.locator(".words")).to_contain_text("NAŠA")
        await expect(control(page, re.compile("^Play"))).to_be_disabled()
        await chat.say("Bob", "/play F4 across LIST")
        await expect(square(page, "F4")).to_have_accessible_name("F4, L, 2")
        await control(page, re.compile(r"^Play \d")).dblclick()

        await expect(page.get_by_role("dialog")).to_contain_text("🥇")
        assert [turn.play.move[0].word for turn in (await host.state()).sheet] == [
            "STROM",
            "LIST",
            "NAšA",
        ]
        await control(page, "Review the game").last.tap()
        await expect(page.get_by_role("heading")).to_have_text("Turn 1 of 3")
        await control(page, "Next turn").tap()
        await expect(square(page, "F4")).to_have_accessible_name(re.compile("L, 2, not played"))
        await expect(square(page, "B12")).to_have_accessible_name("B12")
        for size in ({"width": 720, "height": 360}, DESKTOP["viewport"]):
            await page.set_viewport_size(size)
            assert await is_all_in_view(page)


async def test_by_keyboard_in_slovak_with_a_vote_and_a_swap(chat, host):
    await chat.say("Ala", "/language sk")
    await kriskros(chat, host, racks=("KÔŇXNOHA", "SLONTRAK"))
    async with open_page(**DESKTOP) as page:
        await page.goto(await own_link(chat, "Ala"))
        await square(page, "A1").click()
        await page.keyboard.type("kon'")
        await page.keyboard.press("Escape")
        await square(page, "B8").focus()
        await page.keyboard.press("ArrowRight")
        await page.keyboard.type("nohx")
        await expect(page.locator(".chip.bad")).to_contain_text("NOHX")
        await page.keyboard.press("Backspace")
        await page.keyboard.type("a")
        await page.keyboard.press("Enter")
        await expect(square(page, "F8")).to_have_accessible_name("F8, A, 1")
        await chat.say("Bob", "/pass")

        await square(page, "A1").click()
        await page.keyboard.type("xÔk")
        await control(page, "Dať hlasovať").click()
        await expect(square(page, "B1")).to_have_accessible_name("B1, Ô, 8")
        await chat.say("Bob", "/vote nie")
        await expect(square(page, "B1")).to_have_accessible_name("B1")
        await chat.say("Bob", "/pass")

        await control(page, "Vymeniť").click()
        await page.get_by_role("dialog").get_by_label("X, 10").click()
        await page.get_by_role("dialog").get_by_role("button", name="Vymeniť").click()
        await expect(page.locator(".words")).to_contain_text("Ala mení písmená")
        await control(page, "Ťahy").click()
        await expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(5)
        await page.keyboard.press("Escape")
        for name in ("Ponuka", "Moje hry"):
            await control(page, name).focus()
            await page.keyboard.press("Enter")
        await expect(page.get_by_role("dialog", name="Moje hry").locator(":focus")).to_have_count(1)
        await page.keyboard.press("Escape")
        await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_the_puzzle_has_the_games_language_and_offers_the_others(chat, host):
    await kriskros(chat, host, "dictionary=en")
    async with open_page(**SMALL_PHONE) as page:
        await page.goto(await own_link(chat, "Ala"))
        await expect(page.get_by_role("heading")).to_have_text("Your turn")
        for choice, offered in (("Today's puzzle", "Slovak"), ("Words: Slovak", "English")):
            before = await rack_of(page)
            await control(page, "Menu").tap()
            await control(page, choice).tap()
            await expect(page.locator("main .rack .tile b")).not_to_have_text(
                list(before), timeout=60_000
            )
            await control(page, "Menu").tap()
            await expect(control(page, f"Words: {offered}")).to_be_visible()
            await control(page, "Close").tap()


async def test_a_tap_right_after_a_quick_drag_counts(chat, host):
    await kriskros(chat, host)
    async with open_page(**SMALL_PHONE) as page:
        await page.goto(await own_link(chat, "Ala"))
        await drag(page, tile(page, "A"), square(page, "B12"))
        for start, end in [("B12", "E12"), ("E12", "B12")] * 4:
            await drag(page, square(page, start), square(page, end))
            await tile(page, "N").tap()
            await expect(page.locator(".tried")).to_have_count(2)
            await page.keyboard.press("Backspace")
