"""Two folders and one line are enough to play on every platform."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, open_page
from tests.support.hosting import Host
from tests.support.scenes import PLATFORMS, answer, press

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_it_is_played_in_every_chat(platform, tmp_path):
    async with PLATFORMS[platform](Host(tmp_path)) as chat:
        await chat.say("Ala", "/nim")
        await press(chat, "Bob", "Join")
        await press(chat, "Ala", "Start")
        await chat.say("Ala", "/take 3")
        assert "cannot be done" in await answer(chat, "Ala", "/take 1")
        await press(chat, "Bob", "−2")
        assert "Ala wins" in await answer(chat, "Ala", "/take 2")
        assert "Ala: rating" in await answer(chat, "Bob", "/top nim")


@pytest.mark.browser
async def test_it_is_played_at_a_party_from_a_name_to_a_rematch(host):
    async with host(), open_page(**PHONE) as ala:
        bob = await (await ala.context.browser.new_context(**PHONE)).new_page()

        async def tap(page, name):
            await page.get_by_role("button", name=name, exact=True).tap()

        for page, name in ((ala, "Ala"), (bob, "<b>Bob</b>")):
            await page.goto(host.config.web.public_url)
            await page.get_by_label("Your name").fill(name)
            await tap(page, "Join")
        await tap(ala, "Nim")
        await tap(bob, "Join")
        await expect(ala.get_by_role("listitem").last).to_contain_text("<b>Bob<")
        await tap(ala, "Start")
        await tap(ala, "−3")
        await tap(bob, "Menu")
        await tap(bob, "Pause")
        await tap(ala, "I agree")
        await tap(ala, "Resume")
        await expect(ala.get_by_text("The game is paused.")).to_be_hidden()
        await bob.reload()
        await tap(bob, "−1")
        await expect(ala.get_by_text("||| Ala takes next")).to_be_visible()
        await tap(ala, "−3")
        await expect(bob.get_by_role("dialog")).to_contain_text("🥇 Ala")
        await tap(bob, "Rematch")
        await expect(ala.get_by_role("heading", name="Players (2/2)")).to_be_visible()


def test_no_shared_file_names_a_game():
    naming = {
        path.relative_to(ROOT).as_posix()
        for folder in ("bot", "games", "storage")
        for path in (ROOT / folder).rglob("*.*")
        if not {"kriskros", "kalambury", "__pycache__"} & set(path.relative_to(ROOT).parts)
        if re.search(rb"(?i)kris ?kros|kalambur", path.read_bytes())
    }
    assert naming == {"bot/registry.py", "games/old_names.py"}
