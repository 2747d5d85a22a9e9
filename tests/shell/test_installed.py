"""The command runs with all its data. .ci/wheel runs this file on an installed wheel too."""

import re
from urllib.parse import urljoin

import pytest

from bot.text.localizer import Localizer
from bot.web.qr import qr_text
from tests.shell.command import fetch
from tests.support.pages import page_opener
from tests.support.scenes import a_word
from tests.support.telegram_chat import TelegramChat

every_language = pytest.mark.parametrize("language", ["pl", "sk", "en"])


def test_word_answers_a_line_each(shell):
    assert shell.run("word", "KÔŇ", "Bratislava", "ženami", "xqz").stdout.splitlines() == [
        "KÔŇ\tyes",
        "Bratislava\tno\ta proper name",
        "ženami\tno\tan inflected form, which needs the house rule forms=all",
        "xqz\tno\tnot in the dictionary",
    ]
    assert shell.run("word", "--forms", "all", "ženami").stdout == "ženami\tyes\n"


@every_language
def test_deck_check_prints_a_built_in_deck(shell, language):
    done = shell.run("deck", "check", language)
    rows = [line.split("\t") for line in done.stdout.splitlines()]
    assert len(rows) >= 600 and done.stderr == ""
    assert {category for category, _, _ in rows} == {"action", "object", "saying", "person"}


@pytest.mark.parametrize(
    ("language", "phrase", "inflected"),
    [("pl", "żyrafa", "zyrafy"), ("sk", "žirafa", "zirafy"), ("en", "giraffe", "giraffes")],
)
def test_deck_judge_knows_the_forms_of_words(shell, language, phrase, inflected):
    shell.write(
        "guesses.tsv",
        f"category\tphrase\tguess\nperson\t{phrase}\t{inflected}\nperson\t{phrase}\ttraktor\n",
    )
    done = shell.run("deck", "judge", "--language", language, "guesses.tsv")
    assert done.stdout.split() == ["correct", "wrong"]


async def test_both_pages_come_with_their_files(shell):
    async with shell.running() as bot:
        root = await bot.playground_url()
        for page in (f"{root}/", f"{root}/canvas/"):
            status, html = await fetch(page)
            files = re.findall(r'(?:src|href)="(/?static/[^"#]+)', html)
            assert status == 200 and {"js", "css"} <= {name.split(".")[-1] for name in files}
            assert {(await fetch(urljoin(page, name)))[0] for name in files} == {200}


@every_language
async def test_both_games_open_a_lobby_and_paint_their_board(shell, telegram, language):
    shell.settings["bot.language"] = language
    invitation = Localizer(language).plain("table-lobby", game="")
    async with shell.running() as bot:
        for game in ("kriskros", "kalambury"):
            chat = TelegramChat(telegram)
            await chat.say("Ann", f"/{game}")
            await telegram.until(chat.room)
            assert invitation in chat.room()[0].text
            for player, text in [("Bob", "/join"), ("Ann", "/begin"), ("Ann", "/board")]:
                await chat.say(player, text)
            await telegram.until(lambda room=chat.room: any(each.file for each in room()))
    assert "ERROR" not in bot.output


async def test_two_guests_play_at_a_party_which_has_no_playground_and_no_tunnel(shell):
    # Named so, the host is left as it is, and the party stays on loopback.
    shell.settings |= {"web.host": "localhost", "web.tunnel": "cloudflared"}
    shell.variables["PATH"] = ""
    async with shell.running("party") as party, page_opener() as visit:
        root = (await party.says(r"(http://localhost:\d+)/tv"))[1]
        assert qr_text(f"{root}/") in party.output
        assert (await fetch(f"{root}/"))[0] == 200
        assert (await fetch(f"{root}/static/app.js"))[0] == 404
        ann, bob = [await visit(f"{root}/", name=name) for name in ("Ann", "Bob")]
        await ann.act("kriskros")
        await bob.until(lambda: bob.table)
        await bob.act("join")
        await ann.act("begin")
        for guest in (ann, bob):
            await guest.until(lambda guest=guest: guest.table["status"] == "playing")
        laid = False
        for guest in (ann, bob) * 20:  # what is out of turn is refused
            if not laid and (word := a_word(" ".join(guest.game["rack"]))):
                laid = (await guest.act("play", f"h8 across {word}"))["ok"]
            if guest.table["status"] == "playing":
                await guest.act("pass")
        await bob.until(lambda: bob.table["status"] == "ended")
        assert laid
    assert "playground" not in party.output and "tunnel" not in party.output
    assert [file.name for file in shell.database.parent.glob("*.sqlite3")] == [
        "games-party.sqlite3"
    ]


async def test_setup_leads_to_a_greeting_in_the_chat(shell, telegram):
    shell.forget_tokens()
    chat = TelegramChat(telegram)
    telegram.say(chat.group, chat.user("Ann"), "/start")
    async with shell.running("setup", "--telegram-token", telegram.token, "--start", "now"):
        await telegram.until(chat.room, 60)
    assert "Kalambury" in chat.room()[0].buttons
