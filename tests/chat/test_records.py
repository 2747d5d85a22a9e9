"""Statistics, ratings, and erasing them."""

import re

from tests.support.scenes import FOUR, answer, kalambury, kriskros, press, seat, sketch


async def ala_wins_kriskros(chat, host):
    await kriskros(chat, host)
    await chat.say("Ala", "/play c1 > nohavice")
    await chat.say("Bob", "/leave")


def stored(host):
    return b"".join(file.read_bytes() for file in host.config.database.parent.iterdir())


async def test_stats_and_top_follow_finished_games(chat, host):
    assert "No game has been finished" in await answer(chat, "Ala", "/top")
    await ala_wins_kriskros(chat, host)
    await kalambury(chat, host, "tokens=1")
    await chat.say("Ala", "/ready")
    await host.advance(7)
    await chat.say("Cyril", "polar bear")
    await host.advance(11)

    mine = await answer(chat, "Ala", "/stats")
    assert "Best word: NOHAVICE, 48 points" in mine
    assert "Best turn: 98 points" in mine
    assert "Drawings guessed: 1 of 1" in mine
    assert mine.count("1 game, 1 win") == 2
    assert re.search("Fastest guess: [7-9]", await answer(chat, "Ala", "/stats cyril"))
    top = await answer(chat, "Bob", "/top kalambury")
    assert top.count("🥇") == 2
    assert "Kris Kros" not in top


async def test_a_stopped_game_leaves_no_record(chat, host):
    await kriskros(chat, host)
    await chat.say("Ala", "/stop")
    assert "no finished game" in await answer(chat, "Ala", "/stats")


async def test_balancing_parts_the_strong_players(chat, host):
    await kalambury(chat, host, "tokens=1")
    await chat.say("Ala", "/ready")
    await chat.say("Cyril", "polar bear")
    await host.advance(11)
    await seat(chat, "/kalambury", FOUR)
    await chat.say("Ala", "/teams balance")
    team = {each.name: each.team for each in (await host.table()).seats}
    assert team["Ala"] != team["Cyril"]
    assert team["Bob"] != team["Dana"]


async def test_forget_erases_a_person_from_the_disk_and_the_others_play_on(chat, host):
    secretive = "Xaverius"
    await kriskros(chat, host, players=(secretive, "Bob"))
    await chat.say("Bob", "/leave")
    await chat.say(secretive, "/deck add mine\nunicorn slippers\nold kettle", dm=True)
    await kalambury(chat, host, players=(secretive, *FOUR))
    await chat.upload(secretive, "a.png", sketch(), dm=True)

    await chat.say(secretive, "/forget")
    await press(chat, "Bob", "Yes, erase it")
    assert secretive.encode() in stored(host)
    await press(chat, secretive, "Yes, erase it")

    for trace in (secretive, f'telegram:{chat.user(secretive)["id"]}"', "unicorn slippers", "IHDR"):
        assert trace.encode() not in stored(host)
    assert secretive not in await answer(chat, "Bob", "/top")
    assert "Bob" in await answer(chat, "Bob", "/stats")
    assert len((await host.state()).players) == 4
    assert "The turn is skipped" in await answer(chat, "Ala", "/skip")


async def test_only_a_plain_yes_erases(chat, host):
    await ala_wins_kriskros(chat, host)
    for text in ("/forget a", "/forget to tak", "/forget tak nie", "/forget chat yes"):
        await chat.say("Ala", text, dm=True)
        assert await host.tables()
    await chat.say("Ala", "/forget áno", dm=True)
    assert not await host.tables()


async def test_only_an_admin_erases_the_chat(chat, host):
    await ala_wins_kriskros(chat, host)
    await chat.say("Ala", "/language pl")
    await chat.say("Ala", "/forget chat yes")
    assert await host.tables()
    chat.group.statuses[chat.user("Ala")["id"]] = "creator"
    await chat.say("Ala", "/forget chat yes")
    assert not await host.tables()
    assert "No game has been finished" in await answer(chat, "Ala", "/top")
