import asyncio

import pytest

from bot.tables.model import TableStatus
from tests.support.scenes import FOUR, PLATFORMS, answer, kriskros, last, press, seat
from tests.support.telegram_chat import TelegramChat


async def teams(host):
    return [each.team for each in (await host.table()).seats]


async def test_the_card_has_its_buttons_and_is_edited_as_people_join(chat):
    await chat.say("Ala", "/kalambury")
    await press(chat, "Bob", "Join")
    (card,) = chat.room()
    assert card.buttons == ["Join", "Teams", "Settings", "Start", "Leave"]
    assert "Ala, Bob" in card.text
    assert "Phrases: Polish" in card.text


async def test_a_room_has_one_lobby_of_a_game_and_each_topic_its_own(chat, host):
    forum = chat.server.group(topics=(7, 8))
    one, two = (TelegramChat(chat.server, host.idle, group=forum, topic=n) for n in (7, 8))
    await one.say("Ala", "/kriskros")
    assert "already has a table of Kris Kros" in await answer(one, "Bob", "/kriskros")
    assert "who's in" in await answer(two, "Bob", "/kriskros")
    assert [table.rooms[0].thread for table in await host.tables()] == ["7", "8"]


async def test_only_the_host_or_an_admin_starts_and_not_alone(chat, host):
    await chat.say("Ala", "/kriskros")
    assert "It takes 2 players" in await answer(chat, "Ala", "/begin")
    await chat.say("Bob", "/join")
    assert "up to the host, Ala" in await answer(chat, "Bob", "/begin")
    assert (await host.table()).stage is TableStatus.LOBBY


async def test_a_full_table_and_a_second_seat_are_refused(chat):
    await seat(chat, "/kriskros", FOUR)
    assert "full" in await answer(chat, "Eva", "/join")
    assert "already at this table" in await answer(chat, "Bob", "/join")


@pytest.mark.parametrize("team", ["3", "green", "ZELENÁ", "zieloni", "team 3", "🟢", "green team"])
async def test_teams_fill_evenly_unless_one_is_named(chat, host, team):
    await seat(chat, "/kalambury", FOUR)
    assert await teams(host) == [0, 1, 0, 1]
    await chat.say("Eva", f"/join {team}")
    await chat.say("Fero", "/join")
    assert await teams(host) == [0, 1, 0, 1, 2, 2]


async def test_unsound_teams_are_named_and_can_be_dealt_anew(chat, host):
    await seat(chat, "/kalambury deck=en", FOUR)
    await press(chat, "Dana", "Teams")
    await press(chat, "Dana", "🔴 Red")
    assert "Blue has only one player" in await answer(chat, "Ala", "/begin")
    await press(chat, "Ala", "Shuffle")
    assert sorted(await teams(host)) == [0, 0, 1, 1]
    await chat.say("Ala", "/begin")
    assert (await host.table()).stage is TableStatus.PLAYING


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("tokens=40 turn_time=60", {"tokens": "40", "turn_time": "60"}),
        ("Tokens = 40, turn-time: 2m", {"tokens": "40", "turn_time": "120"}),
        ("tokens 7", {"tokens": "7"}),
        ("czas=2 minuty", {"turn_time": "120"}),
        ("turn_time=5", {"turn_time": "5s"}),
        ("hints=category, words lap=AUTO", {"hints": "words,category", "lap": "auto"}),
        ("hints=on", {"hints": "all"}),
    ],
)
async def test_settings_are_read_forgivingly(chat, host, typed, stored):
    await chat.say("Ala", f"/kalambury {typed}")
    assert (await host.table()).settings == stored


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("tokens=81", "from 1 to 80"),
        ("tokens=٤", "from 1 to 80"),
        ("turn_time=0", "turn_time must be"),
        ("lap=auto tokns=4", "tokens=20"),
        ("deck=nobodys", "no deck called nobodys"),
        ("deck=pl+sk", "deck can be"),
        ("hints=colour", "hints can be"),
        ("x" * 500, "too long"),
    ],
)
async def test_a_wrong_setting_is_named_and_changes_nothing(chat, host, typed, cause):
    assert cause in await answer(chat, "Ala", f"/kalambury {typed}")
    assert not await host.tables()
    await chat.say("Ala", "/kalambury")
    assert cause in await answer(chat, "Ala", f"/settings {typed}")
    assert (await host.table()).settings == {}


async def test_settings_by_button_reach_the_game_and_are_remembered(chat, host):
    await seat(chat, "/kriskros", FOUR[:2])
    await press(chat, "Ala", "Settings")
    await press(chat, "Bob", "Forms: basic")
    assert "up to the host" in chat.private("Bob")[-1].text
    await press(chat, "Ala", "Forms: basic")
    await press(chat, "Ala", "Start")
    assert (await host.state()).rules.forms == "all"
    assert "cannot change" in await answer(chat, "Ala", "/settings forms=recommended")

    await chat.say("Ala", "/stop")
    assert "forms=all" in await answer(chat, "Bob", "/kriskros")
    await chat.say("Bob", "/settings default")
    assert (await host.table()).settings == {}


async def test_an_idle_lobby_expires_and_frees_the_room(chat, host):
    await chat.say("Ala", "/kriskros")
    await host.advance(29 * 60)
    await chat.say("Bob", "/join")
    await host.advance(29 * 60)
    assert (await host.table()).is_live
    await host.advance(2 * 60)
    assert last(chat.room(), "30 quiet minutes")
    assert chat.room()[0].buttons == []
    assert "who's in" in await answer(chat, "Bob", "/kalambury")


async def test_the_host_is_handed_over_and_an_empty_table_closes(chat, host):
    await seat(chat, "/kriskros", FOUR[:3])
    assert "Bob is the host now" in await answer(chat, "Ala", "/leave")
    assert "Cyril is the host now" in await answer(chat, "Bob", "/host cyr")
    await chat.say("Bob", "/leave")
    await chat.say("Cyril", "/leave")
    assert not (await host.table()).is_live


async def test_a_rematch_seats_the_same_players_once(chat, host):
    await kriskros(chat, host, "min_length=3")
    await chat.say("Ala", "/stop")
    await asyncio.gather(press(chat, "Bob", "Rematch"), press(chat, "Ala", "Rematch"))
    _, table = await host.tables()
    assert [each.name for each in table.seats] == ["Ala", "Bob"]
    assert (table.stage, table.settings) == (TableStatus.LOBBY, {"min_length": "3"})


async def test_a_rematch_can_be_started_by_its_caller_or_the_old_host(chat, host):
    await kriskros(chat, host)
    for starter in ("Ala", "Bob"):
        await chat.say((await host.table()).seat((await host.table()).host).name, "/stop")
        await chat.say("Bob", "/rematch")
        await chat.say(starter, "/begin")
        assert (await host.table()).stage is TableStatus.PLAYING


async def test_an_outsider_s_rematch_seats_nobody_else(chat, host):
    await kriskros(chat, host, "min_length=3")
    await chat.say("Ala", "/stop")
    await chat.say("Eva", "/rematch")
    table = await host.table()
    assert ([each.name for each in table.seats], table.settings) == (["Eva"], {"min_length": "3"})


async def test_start_in_a_lobby_says_how_to_begin(chat):
    await chat.say("Ala", "/kalambury")
    assert "/begin" in await answer(chat, "Ala", "/start")
    assert "no such team" in await answer(chat, "Bob", "/join \u0301")


async def test_namesakes_can_be_told_apart(chat, host):
    await chat.say("Ala", "/kriskros")
    chat.server.say(chat.group, chat.server.user("Ala"), "/join")
    await chat.settle()
    assert [each.name for each in (await host.table()).seats] == ["Ala", "Ala 2"]


async def test_privacy_mode_is_explained_where_it_matters(host):
    async with PLATFORMS["telegram"](host, privacy=True) as chat:
        assert "Privacy mode" not in await answer(chat, "Ala", "/kriskros")
        await chat.say("Ala", "/stop")
        warning = await answer(chat, "Ala", "/kalambury deck=en")
        assert "/guess" in warning
        assert "/setprivacy" in warning
        await chat.say("Bob", "/join")
        assert "/guess" in await answer(chat, "Ala", "/begin")


async def test_an_anonymous_admin_gets_no_seat_but_can_stop_a_game(chat, host):
    await chat.say("Ala", "/kriskros")
    for text in ("/join", "/stop"):
        chat.server.say_as(chat.group, chat.group, text)
        await chat.settle()
    assert last(chat.room(), "Write as yourself")
    table = await host.table()
    assert (len(table.seats), table.is_live) == (1, False)


async def test_a_mistyped_command_gets_a_suggestion_and_another_bots_gets_silence(chat):
    assert "/kriskros" in await answer(chat, "Ala", "/kriskors")
    assert "/kriskros" in await answer(chat, "Ala", "/kris kros")
    assert await answer(chat, "Ala", "/weather") == ""
    assert await answer(chat, "Ala", "hello") == ""
    assert "/help" in await answer(chat, "Ala", "hello", dm=True)
