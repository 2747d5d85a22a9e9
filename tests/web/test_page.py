import asyncio
import json
import random

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import ImageDraw, ImageFilter
from playwright.async_api import expect

from bot.kalambury.canvas import limits
from bot.kalambury.canvas.server import CanvasPhase, link
from tests.support.browser import DESKTOP, PHONE, open_page
from tests.support.waiting import until
from tests.web.fake_game import DRAWER, PHRASE, TABLE, WATCHER, FakeHost, rgb
from tests.web.hands import (
    Hand,
    agrees,
    alike,
    circle,
    colour_at,
    difference,
    on_screen,
    shows,
    through,
)

pytestmark = pytest.mark.browser

SHARP_PHONE = PHONE | {"device_scale_factor": 2}


async def open_beside(page, address):
    other = await page.context.new_page()
    await other.set_viewport_size({"width": 1600, "height": 1000})
    await other.goto(address)
    return other


def across(y):
    return [(10, y), (50, y), (90, y)]


@pytest.mark.parametrize(("device", "kind"), [(SHARP_PHONE, "touch"), (DESKTOP, "mouse")])
async def test_a_turn_is_drawn_watched_guessed_and_accepted(host, device, kind):
    async with open_page(**device) as page:
        await page.goto(host.link(DRAWER))
        watcher = await open_beside(page, host.link(WATCHER))
        await expect(page.get_by_role("heading")).to_have_text(PHRASE)
        await expect(page.get_by_role("timer")).to_have_text("1:30")
        hand = await Hand.on(page, kind)
        await hand.press((50, 10))
        await hand.move((50, 30), (50, 50))
        await shows(watcher, (50, 20), "black")  # before the stroke has ended
        await hand.lift((50, 50))
        await expect(watcher.get_by_role("heading")).to_have_text("Ola is drawing")
        await expect(page.get_by_role("timer")).not_to_have_text("1:30")

        host.guess("<b>Marek</b>", "<img src=x>")
        host.guess("Zosia", "latarnia", close=True)
        await expect(page.get_by_role("listitem")).to_contain_text(
            ["<b>Marek</b> <img src=x>", "Zosia latarnia close"]
        )
        await expect(watcher.get_by_role("listitem").last).to_have_text("Zosia latarnia")
        await expect(watcher.get_by_role("button")).to_have_count(0)
        assert PHRASE not in await watcher.content()

        await hand.pick("No", "Yes")
        await until(lambda: len(host.calls) == 3)
        host.show(stage=CanvasPhase.TIME_UP)
        await expect(page.locator("#brush")).to_be_disabled()
        await hand.stroke(*across(80))
        await page.get_by_role("button", name="Accept").last.click()
        await until(lambda: len(host.calls) == 4)
        assert [(call[0], *call[3:]) for call in host.calls] == [
            ("begin",), ("nod", False), ("nod", True), ("accept", 2),
        ]  # fmt: skip
        assert colour_at(await on_screen(page), (50, 80)) == rgb("white")

        host.show(
            drawing="second", stage=CanvasPhase.WAITING, drawer="Zosia", language="sk", guesses=()
        )
        await expect(page.get_by_text("Your turn is over")).to_be_visible()
        await expect(watcher.get_by_role("heading")).to_have_text("Zosia sa pripravuje")
        await shows(watcher, (50, 20), "white")


async def test_a_phone_a_large_screen_and_the_server_show_the_same_picture(host):
    async with open_page(**SHARP_PHONE) as page:
        await page.goto(host.link(DRAWER))
        watcher = await open_beside(page, host.link(WATCHER))
        hand = await Hand.on(page, "touch")
        for number in range(1, 5):
            await hand.pick(f"Width {number}")
            await hand.stroke((10, 62 + 7 * number), (40, 58 + 7 * number), (60, 64 + 7 * number))
        await hand.pick("Width 1")
        await hand.stroke(*circle(30, 30, 20))
        await hand.stroke(*circle(30, 30, 7, samples=10))
        await hand.stroke(*circle(75, 30, 15))
        await hand.pick("Eraser")
        await hand.stroke((75, 45))
        await hand.pick("Fill", "Red")
        await hand.stroke((30, 15))
        await hand.pick("Yellow")
        await hand.stroke((75, 30))  # leaks through the erased gap
        await hand.pick("Eraser")
        await hand.stroke((85, 60), (85, 90))
        for viewer in (page, watcher):
            await shows(viewer, (85, 88), "white")
            await agrees(viewer, host)
        picture = await host.picture()
        places = {(30, 15): "red", (30, 30): "white", (75, 30): "yellow", (2, 2): "yellow"}
        assert all(colour_at(picture, place) == rgb(colour) for place, colour in places.items())

        await hand.pick("Undo", "Undo", "Redo", "Clear", "Undo")
        await shows(watcher, (85, 88), "yellow")
        assert not alike(await on_screen(watcher), picture)
        await agrees(page, host)


async def test_a_fill_leaves_no_pale_rim_and_refilling_does_not_eat_the_line(host):
    async with open_page(**DESKTOP) as page:
        await page.goto(host.link(DRAWER))
        hand = await Hand.on(page, "mouse")
        await hand.pick("Width 1")
        await hand.stroke(*circle(50, 50, 30))
        await hand.pick("Fill")
        areas = []
        for colour in ("Green", "Blue", "Maroon", "Green"):
            await hand.pick(colour)
            await hand.stroke((50, 50))
            await hand.stroke((5, 5))
            await shows(page, (5, 5), colour.lower())
            await agrees(page, host)
            picture = await host.picture()
            areas.append({value: area for area, value in picture.getcolors(9999)}[rgb("black")])
            if len(areas) == 1:
                for image in (picture, await on_screen(page)):
                    assert image.getchannel("R").getextrema()[1] < 60
        assert len(set(areas)) == 1


async def test_a_fill_of_a_scribble_covers_only_the_area_pressed(host, join):
    chance = random.Random(2)
    points = [[chance.randrange(2400), chance.randrange(2400)] for _ in range(40)]
    dots = [["line", 10, 0, [[x, y]]] for x in range(50, 2400, 150) for y in range(50, 2400, 150)]
    await (await join(DRAWER)).draw(["line", 10, 0, points], *dots)
    watcher = await join(WATCHER)
    await watcher.expect_steps(1 + len(dots))
    before = await host.picture()
    async with open_page(**DESKTOP) as page:
        await page.goto(host.link(DRAWER))
        hand = await Hand.on(page, "mouse")
        await hand.pick("Fill", "Red")
        await hand.stroke((1, 1))
        await watcher.expect_steps(2 + len(dots))
        await agrees(page, host)
    after = await host.picture()
    ImageDraw.floodfill(before, (8, 8), rgb("red"), thresh=300)
    assert difference(before, after).filter(ImageFilter.MinFilter(5)).getextrema()[1] < 48


async def test_finger_pen_and_mouse_all_draw_and_a_palm_does_not(host):
    async with open_page(**DESKTOP, has_touch=True) as page:
        await page.goto(host.link(DRAWER))
        hands = {kind: await Hand.on(page, kind) for kind in ("touch", "pen", "mouse")}
        for y, hand in zip((20, 40, 60), hands.values(), strict=True):
            await hand.stroke(*across(y))
            await shows(page, (85, y), "black")
        await hands["touch"].press((90, 90))
        await shows(page, (90, 90), "black")
        await hands["pen"].stroke(*across(75))
        await hands["touch"].lift((90, 90))
        await shows(page, (85, 75), "black")
        await shows(page, (90, 90), "white")
        await page.keyboard.press("Control+z")
        await shows(page, (85, 75), "white")
        await agrees(page, host)


@pytest.mark.parametrize("joint", "?&")
async def test_in_telegram_a_downward_stroke_only_draws(host, joint):
    async with open_page(**PHONE) as page:
        await page.add_init_script(
            "window.told = {};"
            "window.TelegramWebviewProxy = {postEvent: (type, data) => told[type] = data}"
        )
        await page.goto(f"{host.link(DRAWER)}{joint}tgWebAppData=a%3Db%26c&tgWebAppVersion=9.0")
        hand = await Hand.on(page, "touch")
        await hand.stroke(*through((50, 2), (50, 130), spacing=8))
        await shows(page, (50, 98), "black")
        assert await page.locator("#canvas").bounding_box() == hand.box
        swipes = await page.evaluate("told.web_app_setup_swipe_behavior")
        assert json.loads(swipes) == {"allow_vertical_swipe": False}


async def test_a_reload_and_a_restart_lose_nothing():
    host = FakeHost()
    async with open_page(**PHONE) as page:
        async with host.running():
            await page.goto(host.link(DRAWER))
            watcher = await open_beside(page, host.link(WATCHER))
            await (await Hand.on(page, "touch")).stroke(*across(20))
            await shows(watcher, (90, 20), "black")
            await page.reload()
            await shows(page, (90, 20), "black")
            hand = await Hand.on(page, "touch")
            await hand.stroke(*across(40))
            await shows(watcher, (90, 40), "black")
        host.chunks["first"].pop()  # as if it had crashed before the last save
        await expect(page.get_by_text("No connection")).to_be_visible()
        await hand.stroke(*across(60))
        async with host.running():
            await shows(watcher, (90, 60), "black")
            await shows(watcher, (90, 40), "black")
            await agrees(page, host)
            await expect(page.get_by_text("No connection")).to_be_hidden()


async def test_a_connection_that_died_in_silence_is_made_again(host):
    routes = []

    def relay_but_the_first(route):
        routes.append(route)
        server = route.connect_to_server()
        if len(routes) == 1:
            route.on_message(lambda text: "hello" in text and server.send(text))

    async with open_page(**PHONE) as page:
        await page.clock.install()
        await page.route_web_socket("**/socket", relay_but_the_first)
        await page.goto(host.link(DRAWER))
        await (await Hand.on(page, "touch")).stroke(*across(50))
        assert await host.picture() is None
        await page.clock.fast_forward(60_000)  # the phone slept
        await agrees(page, host)


async def test_a_refused_stroke_leaves_the_page_too(host, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MARKS", 1)
    async with open_page(**DESKTOP) as page:
        await page.goto(host.link(DRAWER))
        hand = await Hand.on(page, "mouse")
        await hand.stroke(*across(20))
        await hand.stroke(*across(40))
        await expect(page.get_by_text("The drawing is full")).to_be_visible()
        await shows(page, (10, 40), "white")
        await agrees(page, host)


async def test_a_second_window_can_hand_the_drawing_back(host):
    async with open_page(**DESKTOP) as page:
        await page.goto(host.link(DRAWER))
        await Hand.on(page, "mouse")
        other = await open_beside(page, host.link(DRAWER))
        await (await Hand.on(other, "mouse")).stroke(*across(50))
        await agrees(other, host)
        await page.get_by_role("button", name="Draw here").click()
        await shows(page, (50, 50), "black")
        await expect(other.get_by_text("open in another window")).to_be_visible()


async def test_under_a_path_prefix_bad_links_say_so_and_a_good_one_works(host):
    inner, outer = web.Application(), web.Application()
    host.server.mount(inner)
    outer.add_subapp("/games", inner)
    async with TestServer(outer) as server, open_page(**PHONE, locale="pl-PL") as page:
        base = str(server.make_url("/games"))
        for address in (f"{base}/canvas", link(base, "wrong")):
            await page.goto(address)
            await expect(page.get_by_text("Ten link jest teraz nieważny")).to_be_visible()
        await page.goto(link(base, DRAWER))
        await (await Hand.on(page, "touch")).stroke((50, 50))
        await until(lambda: host.calls == [("begin", TABLE, "first")])


async def test_every_control_is_on_the_screen_at_any_size(host):
    host.show(stage=CanvasPhase.DRAWING, phrase="Gdzie kucharek sześć, tam nie ma co jeść")
    host.guess("Małgorzata " * 9, "x" * 60)
    async with open_page(**PHONE) as page:
        await page.goto(host.link(DRAWER))
        await Hand.on(page, "touch")
        for width, height in ((320, 568), (390, 780), (780, 360), (820, 1100), (1920, 1080)):
            await page.set_viewport_size({"width": width, "height": height})
            controls = await page.locator("canvas, #title, #toolbox, #nods, .accept").all()
            await asyncio.gather(*(expect(each).to_be_in_viewport(ratio=0.99) for each in controls))
