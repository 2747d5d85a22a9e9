"""Several tables in one room, and one person at several tables."""

import asyncio

from discord import PermissionOverwrite

from bot.commands import lobby
from bot.tables import play, records
from games.kriskros.actions import TypeMove
from tests.support import discord_chat
from tests.support.scenes import FOUR, answer, kalambury, kriskros, last, press, seat
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_world import BOT


async def seated(host):
    return [[each.name for each in table.seated] for table in await host.tables()]


async def test_an_action_finds_its_table_by_button_then_seat_then_by_asking(chat, host):
    await kriskros(chat, host)
    await seat(chat, "/kriskros", ["Cyril", "Dana"])
    await chat.say("Cyril", "/begin")
    assert await seated(host) == [["Ala", "Bob"], ["Cyril", "Dana"]]
    await chat.say("Ala", "/pass")
    assert [table.match.state.turn for table in await host.tables()] == [1, 0]
    assert "Which one" in await answer(chat, "Eva", "/score")
    await press(chat, "Eva", next(label for label in chat.room()[-1].buttons if "Dana" in label))
    assert "Dana" in (chat.private("Eva") or chat.room())[-1].text
    await chat.say("Cyril", "/stop")
    assert [table.is_live for table in await host.tables()] == [True, False]


async def test_naming_a_game_that_waits_for_players_offers_its_seat_first(chat, host):
    await chat.say("Ala", "/kriskros")
    assert "already has a table of Kris Kros" in await answer(chat, "Bob", "/kriskros forms=all")
    await press(chat, "Bob", "Another table")
    await chat.say("Cyril", "/kalambury")
    assert await seated(host) == [["Ala"], ["Bob"], ["Cyril"]]
    assert (await host.tables())[1].settings == {"forms": "all"}
    await chat.press("Dana", chat.room()[0], "Join")
    assert await seated(host) == [["Ala", "Dana"], ["Bob"], ["Cyril"]]


async def test_a_live_kalambury_has_its_players_plain_messages(chat, host):
    await kriskros(chat, host, players=["Cyril", "Bob"])
    await kalambury(chat, host, players=FOUR)
    await chat.say("Ala", "/ready")
    await chat.say("Cyril", "h8 across nohavice")
    slow, live = await host.tables()
    assert (slow.match.state.turn, len(live.match.state.turn.guesses)) == (0, 1)
    await chat.say("Cyril", "/play h8 across nohavice")
    assert (await host.tables())[0].match.state.turn == 1


async def test_each_finished_game_has_its_own_rematch(chat, host):
    await kriskros(chat, host)
    await kalambury(chat, host, players=["Cyril", "Dana"])
    for player in ("Ala", "Cyril"):
        await chat.say(player, "/stop")
    await chat.say("Bob", "/rematch")
    assert "already a new table" in await answer(chat, "Ala", "/rematch")
    await chat.say("Dana", "/rematch")
    assert (await seated(host))[2:] == [["Ala", "Bob"], ["Cyril", "Dana"]]


async def test_the_limits_of_a_room_and_of_a_person(chat, monkeypatch):
    monkeypatch.setattr(lobby, "MAX_ROOM_TABLES", 3)
    monkeypatch.setattr(lobby, "MAX_OWN_TABLES", 2)
    for _ in range(2):
        await chat.say("Ala", "/kriskros new")
    assert "You sit at 2 tables" in await answer(chat, "Ala", "/kalambury")
    await chat.say("Bob", "/kalambury")
    assert "This room has 3 tables" in await answer(chat, "Cyril", "/kriskros new")


async def test_games_lists_those_that_wait_first_each_a_tap_from_its_board(chat, host):
    elsewhere = TelegramChat(chat.server, host.idle)
    elsewhere._users = chat._users
    assert "not in any game" in await answer(chat, "Ala", "/games")
    await kriskros(chat, host)
    await elsewhere.say("Ala", "/kalambury")
    await elsewhere.say("Ala", "/games")
    listed = chat.private("Ala")[-1]
    first, second = listed.text.splitlines()[1:]
    assert "Kris Kros" in first and "your turn" in first and "has not begun" in second
    assert not any("Kris Kros" in message.text for message in elsewhere.room())
    await chat.press("Ala", listed, listed.buttons[0])
    board, rack = chat.private("Ala")[-2:]
    assert board.file and rack.code == ["N O H A V I C E"]
    assert last(chat.private("Ala"), "Your games")


async def test_a_further_table_opens_a_topic_in_a_forum(chat, host):
    chat.group.topics.add(7)
    chat.group.statuses[BOT["id"]] = "administrator"
    await chat.say("Ala", "/kriskros")
    await chat.say("Bob", "/kalambury")
    assert last(TelegramChat(chat.server, group=chat.group, topic=8).room(), "Join")
    await chat.press("Cyril", chat.room()[-1], "Join")
    assert await seated(host) == [["Ala"], ["Bob", "Cyril"]]


async def test_a_further_table_opens_a_thread_on_discord(host):
    async with discord_chat.open_chat(host) as chat:
        rights = {chat.guild.default_role: PermissionOverwrite(create_public_threads=True)}
        chat.channel = chat.guild.create_text_channel("more", overwrites=rights)
        await chat.say("Ala", "/kriskros")
        await chat.say("Bob", "/kalambury")
        await chat.press("Cyril", chat.room()[-1], "Join")
        assert await seated(host) == [["Ala"], ["Bob", "Cyril"]]
        (chat.channel,) = chat.channel.threads
        assert "Cyril" in last(chat.room(), "Join").text


async def test_two_tables_that_end_together_both_enter_the_records(chat, host):
    for _ in range(2):
        await kriskros(chat, host, "new")
        await host.rig(bag="")

    async def finish(table):
        async with host.services.runner.change(table.id) as step:
            await play.act(step, TypeMove(table.host, "a1 > nohavice"))

    both = await host.tables()
    await asyncio.gather(*map(finish, both))
    known = await records.load(host.services.database, both[0].rooms[0].chat_key, "kriskros")
    assert {r.name: (r.games, r.wins) for r in known.values()} == {"Ala": (2, 2), "Bob": (2, 0)}


async def test_other_peoples_lobby_does_not_stand_in_the_way_of_a_rematch(chat, host):
    await kriskros(chat, host)
    await chat.say("Cyril", "/kriskros")
    await chat.say("Ala", "/stop")
    await chat.say("Bob", "/rematch")
    assert (await seated(host))[1:] == [["Cyril"], ["Ala", "Bob"]]


async def test_link_finds_the_table_to_which_it_can_apply(chat, host):
    elsewhere = TelegramChat(chat.server, host.idle)
    await chat.say("Ala", "/kalambury")
    await chat.say("Ala", "/kriskros")
    await chat.press("Bob", chat.room()[-1], "Join")
    await press(chat, "Ala", "Start")
    await chat.say("Ala", "/link")
    await elsewhere.say("Eva", f"/link {(await host.tables())[0].invitation.code}")
    await chat.say("Ala", "/link yes")
    assert [len(table.rooms) for table in await host.tables()] == [2, 1]
    await chat.say("Ala", "/link off")
    assert [len(table.rooms) for table in await host.tables()] == [1, 1]


async def test_every_player_of_a_crowd_has_a_button_under_kick(chat, monkeypatch):
    monkeypatch.setattr("bot.commands.control.MAX_BUTTONS", 2)
    await seat(chat, "/kalambury", FOUR)
    await chat.say("Ala", "/kick")
    assert [message.buttons for message in chat.room()[-2:]] == [["Bob", "Cyril"], ["Dana"]]


async def test_a_newcomer_among_other_peoples_games_gets_help_and_a_computer(chat, host):
    await kriskros(chat, host, "dictionary=en")
    await chat.say("Ala", "/kalambury")
    assert "✅ THROUGH" in await answer(chat, "Ala", "/word through")
    assert "/kriskros" in await answer(chat, "Eva", "/help")
    await chat.say("Eva", "/computer easy")
    assert (await seated(host))[-1] == ["Eva", "🤖 Easy"]
