"""Reporting, hiding and the day's drawing, under a finger."""

import pytest
from playwright.async_api import expect

from tests.pages.test_kalambury_page import SMALL_PHONE, button, open_beside
from tests.support.browser import open_page
from tests.support.moderating import make_admin
from tests.support.pages import invitation, own_link
from tests.support.scenes import kalambury, last
from tests.support.touch import is_all_in_view
from tests.support.waiting import until
from tests.web.hands import Hand, shows

pytestmark = pytest.mark.browser


async def test_a_player_reports_and_the_host_hides_it_from_every_page(chat, host):
    await kalambury(chat, host, "turn_time=600")
    await chat.say("Ala", "/host Dana")
    links = {name: await own_link(chat, name) for name in ("Ala", "Cyril", "Dana")}
    _, tv = await invitation(chat, "Dana")
    async with open_page(**SMALL_PHONE) as ala:
        await ala.goto(links["Ala"])
        await (await Hand.on(ala, "touch")).stroke((50, 10), (50, 30), (50, 50))
        cyril = await open_beside(ala, links["Cyril"])
        await button(cyril, "Report a drawing").tap()
        await button(cyril, "Turn 1, Ala").tap()
        await until(lambda: "has been reported" in chat.room()[-1].text)
        assert await is_all_in_view(cyril)
        screen, dana = await open_beside(ala, tv), await open_beside(ala, links["Dana"])
        await shows(screen, (50, 20), "black")
        await button(dana, "Report a drawing").tap()
        await button(dana, "Turn 1, Ala").tap()
        for page in (screen, cyril):
            await expect(page.get_by_text("A drawing has been hidden")).to_be_visible()
            await shows(page, (50, 20), "white")
            await expect(page.locator(".summary :is(img, canvas)")).to_have_count(0)


async def test_the_day_s_drawing_is_made_on_the_canvas_in_slovak(chat):
    await chat.say(make_admin(chat), "/language sk")
    await chat.say("Mod", "/daily on")
    await chat.say("Ala", "/daily kresli")
    dealt = chat.private("Ala")[-1]
    async with open_page(**SMALL_PHONE) as page:
        await page.goto(next(iter(dealt.links.values())))
        await expect(page.get_by_role("heading")).to_have_text(dealt.bold[0])
        await (await Hand.on(page, "touch")).stroke((50, 10), (50, 30), (50, 50))
        await button(page, "Poslať do chatu").tap()
        await expect(page.get_by_text("Tvoj ťah sa skončil")).to_be_visible()
    await chat.settle()
    assert last(chat.room(), "Kresba dňa 1, kreslí Ala").file
