"""Pausing, skipping, kicking, stopping, and players who are not there."""

from bot.tables.model import TableStatus
from tests.support.scenes import FOUR, answer, kalambury, kriskros, last, press, seat, sketch
from tests.support.telegram_chat import TelegramChat

THREE_RACKS = ("NOHAVICE", "SLONTRAK", "DEMPIEUV")


async def test_a_pause_stops_the_clock_and_the_game(chat, host):
    await kriskros(chat, host, "turn_time=100")
    await host.advance(60)
    await chat.say("Ala", "/pause")
    assert "paused" in await answer(chat, "Ala", "/play h8 > noha")
    await host.advance(3600)
    await press(chat, "Ala", "Resume")
    assert chat.room()[-1].pings == ["Ala"]
    await host.advance(35)
    assert (await host.state()).turn == 0
    await host.advance(6)
    assert (await host.state()).turn == 1


async def test_a_majority_stands_in_for_the_host(chat, host):
    await kriskros(chat, host, racks=THREE_RACKS)
    assert "up to the host" in await answer(chat, "Eva", "/skip")
    assert "1 more player" in await answer(chat, "Bob", "/skip")
    assert "Votes still needed: 1" in await answer(chat, "Bob", "/skip")
    assert (await host.state()).turn == 0
    await press(chat, "Cyril", "I agree")
    assert (await host.state()).turn == 1
    await press(chat, "Bob", "I agree")
    assert (await host.state()).turn == 1


async def test_stop_works_for_the_last_player_and_then_for_anybody(chat, host):
    await kriskros(chat, host, "turn_time=off")
    await host.advance(11 * 60)
    await chat.say("Bob", "/stop")
    assert not (await host.table()).is_live

    await kriskros(chat, host, "turn_time=off")
    await host.advance(11 * 60)
    assert "up to the host" in await answer(chat, "Eva", "/stop")
    await host.advance(50 * 60)
    assert "up to the host" in await answer(chat, "Eva", "/kick Ala")
    await chat.say("Eva", "/stop")
    assert not (await host.table()).is_live


async def test_nobody_wins_by_kicking_an_opponent_who_is_thinking(chat, host):
    await kriskros(chat, host, "turn_time=off")
    await host.advance(3600)
    assert "1 more player" in await answer(chat, "Bob", "/kick Ala")
    assert len((await host.table()).seated) == 2


async def test_a_slow_game_gives_its_votes_and_its_players_time(chat, host):
    await kriskros(chat, host, "turn_time=1d", players=("Bob", "Ala"))
    await chat.say("Bob", "/host Ala")
    await host.advance(3600)
    await chat.say("Bob", "/play h8 > nhoa")
    await chat.say("Bob", "/insist")
    assert "1 more player" in await answer(chat, "Bob", "/stop")
    await host.advance(3600)
    await press(chat, "Ala", "Allow it", private=True)
    assert (await host.state()).board.tiles == "NHOA"


async def test_the_button_of_an_expired_motion_does_nothing(chat, host):
    await kriskros(chat, host, "turn_time=off")
    await chat.say("Bob", "/stop")
    await host.advance(11 * 60)
    await press(chat, "Ala", "I agree")
    assert (await host.table()).is_live


async def test_a_stopped_game_shows_its_score_and_its_gallery(chat, host):
    await kalambury(chat, host)
    await chat.upload("Ala", "a.png", sketch(), dm=True)
    await chat.say("Cyril", "polar bear")
    said = await answer(chat, "Ala", "/stop")
    assert "Red (Ala, Cyril): 1 token" in said
    assert "Ala: polar bear" in said


async def test_a_dm_speaks_the_language_of_the_player_s_group(chat, host):
    await chat.say("Ala", "/language pl")
    await kriskros(chat, host)
    await chat.say("Ala", "/stop")
    assert "Każdy czat" in await answer(chat, "Bob", "/stats", dm=True)


async def test_a_chat_admin_needs_no_seat(chat, host):
    await kriskros(chat, host)
    chat.group.statuses[chat.user("Eva")["id"]] = "administrator"
    await chat.say("Eva", "/pause")
    assert (await host.table()).stage is TableStatus.PAUSED


async def test_a_kicked_player_s_tiles_return_and_the_game_goes_on(chat, host):
    await kriskros(chat, host, racks=THREE_RACKS)
    assert "At this table: Ala, Bob, Cyril" in await answer(chat, "Ala", "/kick Zed")
    await chat.say("Ala", "/kick")
    await press(chat, "Ala", "Bob")
    assert len((await host.state()).bag) == 99 - 16
    assert "not playing" in await answer(chat, "Bob", "/rack")
    assert "You were removed" in await answer(chat, "Bob", "/join")
    assert "The winner: Ala" in await answer(chat, "Ala", "/kick @cyril")


async def test_an_absent_player_is_nudged_skipped_and_then_marked_away(chat, host):
    await kriskros(chat, host, racks=THREE_RACKS)
    await host.advance(245)
    assert (chat.room()[-1].pings, chat.room()[-1].file) == (["Ala"], None)
    await host.advance(60)
    assert "Ala is out of time" in chat.room()[-1].text
    await chat.say("Bob", "/play h8 > slon")
    await chat.say("Cyril", "/pass")
    await host.advance(301)
    assert last(chat.room(), "Ala seems to be away")
    assert last(chat.room(), "Bob is the host now")

    await chat.say("Bob", "/pass")
    await chat.say("Cyril", "/play a1 > dve")
    assert chat.room()[-1].pings == ["Bob"]
    said = await answer(chat, "Ala", "/play a5 > noha")
    assert "Ala is back" in said
    assert "not your turn" in said


async def test_a_deserted_game_pauses_itself_and_later_expires(chat, host):
    await kalambury(chat, host)
    await host.advance(3600)
    table = await host.table()
    assert table.stage is TableStatus.PAUSED
    assert len(table.match.state.results) <= 4
    await host.advance(14 * 86400)
    assert last(chat.room(), "14 days without a move")


async def test_two_quick_messages_advance_the_game_once(chat, host):
    await kriskros(chat, host, racks=THREE_RACKS)
    for text, turn in (("/pass", 1), ("/skip", 2)):
        for _ in range(2):
            chat.server.say(chat.group, chat.user("Ala"), text)
        await chat.settle()
        assert (await host.state()).turn == turn


async def test_a_button_of_an_earlier_turn_is_harmless(chat, host):
    await kriskros(chat, host)
    first = last(chat.room(), "Pass")
    await chat.say("Ala", "/play h8 > noha")
    await chat.press("Bob", first, "Pass")
    assert "moment has passed" in chat.private("Bob")[-1].text
    assert (await host.state()).turn == 1


async def test_a_slow_game_reminds_by_dm(chat, host):
    await kriskros(chat, host, "turn_time=1d")
    await host.advance(18 * 3600)
    assert "your move" not in chat.private("Ala")[-1].text
    await host.advance(2 * 3600)
    reminder = chat.private("Ala")[-1]
    assert "in 5 h" in reminder.text
    assert reminder.file
    assert (await host.state()).turn == 0


async def test_somebody_at_two_tables_is_asked_which_one(chat, host):
    other = TelegramChat(chat.server, host.idle, group=chat.server.group("Office"))
    other._users = chat._users
    await kriskros(chat, host)
    await kriskros(other, host, players=("Ala", "Eva"))
    await chat.say("Ala", "/play h8 > noha", dm=True)
    question = chat.private("Ala")[-1]
    assert [table.match.state.turn for table in await host.tables()] == [0, 0]
    await chat.press("Ala", question, "Kris Kros · Office · Ala, Eva")
    assert [table.match.state.turn for table in await host.tables()] == [0, 1]
    await chat.press("Ala", question, "Kris Kros · Game night · Ala, Bob")
    assert [table.match.state.turn for table in await host.tables()] == [0, 1]


async def test_a_dm_that_fits_one_of_two_tables_needs_no_question(chat, host):
    other = TelegramChat(chat.server, host.idle)
    other._users = chat._users
    await kriskros(chat, host)
    await seat(other, "/kalambury", FOUR)
    assert "N O H A" in await answer(chat, "Ala", "/rack", dm=True)


async def test_help_fits_the_moment(chat, host):
    assert "/kriskros" in await answer(chat, "Ala", "/help")
    await kalambury(chat, host)
    for player, words in (("Ala", "You draw"), ("Cyril", "You guess"), ("Eva", "/join")):
        assert words in await answer(chat, player, "/help")
    assert "token" in await answer(chat, "Eva", "/rules")
    assert "joker" in await answer(chat, "Eva", "/rules kris kros")
    assert "this table plays Kalambury" in await answer(chat, "Ala", "/rack")
