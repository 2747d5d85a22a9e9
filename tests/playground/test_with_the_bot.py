"""The playground's page with the real bot behind it."""

import json
import re
from functools import cache

import pytest
from playwright.async_api import expect

from bot.platforms.playground.page import catalogue
from bot.text.catalogue import folders
from tests.support import playground_chat
from tests.support.browser import PHONE, open_page
from tests.support.hosting import Host
from tests.support.scenes import FOUR, kalambury, kriskros, press, seat
from tests.support.waiting import until

# In one go, as the page may draw itself again between two.
TEXT_WITHOUT_CODE = """() => {
    const body = document.body.cloneNode(true);
    for (const node of body.querySelectorAll("code, [role=option] b")) node.remove();
    const attributes = [...body.querySelectorAll("*")].flatMap((node) =>
        ["title", "aria-label", "placeholder", "alt"].map((name) => node.getAttribute(name)));
    return [body.textContent, ...attributes].join(" ");
}"""


def words_in(text):
    return set(re.findall(r"(?<![/\w=])[^\W\d]{3,}(?![\w=])", text.lower()))


@cache
def vocabulary(language):
    """The words of a language's messages, without their keys, variables and code."""
    text = "".join(
        file.read_text("utf-8") for folder in folders(language) for file in folder.iterdir()
    )
    text = re.sub(r"(?m)^#.*|^[\w-]+ =|\{[^{}]*(\}|->)|\[\w+\]|</?\w+>", " ", text)
    return words_in(text + json.dumps([*catalogue()[language].values()], ensure_ascii=False))


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


@pytest.mark.browser
@pytest.mark.parametrize("language", ["sk", "pl"])
async def test_no_screen_of_either_game_has_english_on_it(host, language):
    english = vocabulary("en") - vocabulary(language) | {"seconds", "minutes", "turn_time"}
    english -= {"game", "night"}  # the bot's name
    players = ("Adela", "Boris", "Celina", "Daniel")
    async with playground_chat.open_chat(host) as chat, open_page(**PHONE) as page:

        async def look():
            await page.locator("#room [name=commands]").tap()
            await expect(page.get_by_role("option").first).to_be_attached()
            for name in players:
                await page.locator("#players button", has_text=name).dispatch_event("click")
                assert not words_in(await page.evaluate(TEXT_WITHOUT_CODE)) & english

        async def see_settings():
            card = chat.room()[-1]
            await chat.press("Adela", card, {"sk": "Nastavenia", "pl": "Ustawienia"}[language])
            assert not words_in(" ".join(chat.room()[-1].buttons)) & english

        await page.goto(chat.playground.url)
        await expect(page.locator("#room-tab")).to_have_text("Room")
        await chat.say("Adela", f"/language {language}")
        await expect(page.locator("html")).to_have_attribute("lang", language)
        await chat.say("Adela", "/kriskros")
        await see_settings()
        await chat.say("Adela", "/stop")
        await kriskros(chat, host, players=players[:2])
        for text in ("/play h8 > nohavicx", "/play h8 > nohavice", "/help", "/tiles", "/score"):
            await chat.say("Adela", text)
        await chat.say("Boris", "/leave")
        await chat.say("Adela", "/kalambury")
        await see_settings()
        await chat.say("Adela", "/stop")
        await seat(chat, f"/kalambury deck={language} tokens=1", players)
        await chat.say("Adela", "/begin")
        while (table := await host.table()).is_live:
            state = table.match.state
            names = {each.id: each.name for each in table.seats}
            english -= words_in(" ".join(phrase.text for phrase in state.turn.card))
            for text in ("/choose 1", "/ready"):
                await chat.say(names[state.turn.drawer], text)
            if phrase := (state := await host.state()).turn.phrase:
                await chat.say(names[next(iter(state.guessers))], phrase.text)
                english -= words_in(phrase.text)
            await host.advance(30)
        await chat.say("Adela", "/top")
        await expect(page.locator("#room .log")).to_contain_text(chat.room()[-1].text[:12])
        await look()


@pytest.mark.browser
async def test_a_pasted_list_keeps_its_lines_and_the_strip_only_the_present_phrase(host):
    async with playground_chat.open_chat(host) as chat, open_page(**PHONE) as page:
        await kalambury(chat, host, players=("Adela", "Boris", "Celina", "Daniel"))
        await page.goto(chat.playground.url)
        await expect(page.locator("#peek")).to_contain_text("polar bear")
        await chat.say("Adela", "/ready")
        await chat.say("Celina", "polar bear")
        await host.advance(5)
        await expect(page.locator("#peek")).to_be_hidden()
        await page.locator("#dms-tab").tap()
        await page.locator("#dms [name=text]").fill("kot\npies\nżyrafa")
        await page.keyboard.press("Enter")
        await expect(page.locator("#dms .own .text").last).to_have_js_property(
            "textContent", "kot\npies\nżyrafa"
        )


async def test_after_a_restart_the_running_games_are_on_show(host):
    async with playground_chat.open_chat(host) as chat:
        await kriskros(chat, host, players=FOUR[:2])
        await chat.say("Cyril", "/kalambury")
    async with playground_chat.open_chat(host) as chat:
        await chat.id_of("Ala")
        await until_shown(chat, 2)
        board, _ = chat.room()
        assert board.file
        assert chat.private("Ala")[-1].code == ["N O H A V I C E"]
        await press(chat, "Dana", "Join")
        assert len((await host.table()).seats) == 2


async def until_shown(chat, count):
    await until(
        lambda: len([e for e in chat.playground.history.entries.values() if not e.dm]) >= count
    )
    await chat.settle()
