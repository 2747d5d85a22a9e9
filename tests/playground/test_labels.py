import re
from pathlib import Path

import pytest

from bot.messages import LANGUAGES
from bot.platforms import playground
from bot.platforms.playground.page import catalogue
from tests.support.playground_chat import open_chat

USE = re.compile(r'(?:label\(|_refusal\(|_labels\[|data-text=|data-title=)"([\w-]+)"')


def blanks(language):
    return {key: re.findall(r"\{\w+\}", text) for key, text in catalogue()[language].items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_label(language):
    assert blanks(language) == blanks("en")


def test_the_catalogue_holds_exactly_the_labels_in_use():
    folder = Path(playground.__file__).parent
    sources = [*folder.glob("*.py"), *folder.glob("static/*")]
    used = {key for path in sources for key in USE.findall(path.read_text(encoding="utf-8"))}
    assert used == set(catalogue()["en"])


async def test_the_page_gets_its_language(hub):
    async with open_chat(hub.host, "sk") as chat, chat.session.get("/api/setup") as response:
        setup = await response.json()
    assert setup["labels"]["room"] == "Miestnosť"
    assert setup["commands"][0]["description"] == "Moje písmená"
