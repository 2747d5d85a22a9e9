"""Slow games, clocks and short games in the chat."""

import pytest

from tests.support.scenes import PLATFORMS, answer, kriskros, last, press

DAY = 86400
THREE = ("NOHAVICE", "SLONTRAK", "DOMYEEII")


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_slow_game_is_played_in_dms_while_the_room_keeps_one_board(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await kriskros(chat, host, "turn_time=1d", racks=THREE)
        seen, first = len(chat.room()), chat.room()[-1].file
        await chat.say("Ala", "h8 > noha", dm=True)
        assert "You laid H8 → NOHA" in chat.private("Ala")[-1].text
        await chat.say("Bob", "/play a1 > slon", dm=True)
        turn = chat.private("Cyril")[-1]
        assert turn.file == chat.room()[-1].file != first
        assert turn.code == ["D O M Y E E I I"]
        for part in ("Ala lays H8 → NOHA", "Bob lays A1 → SLON", "Cyril, your turn"):
            assert part in turn.text
        await chat.press("Cyril", turn, "Pass")
        assert "Cyril passes" in chat.private("Cyril")[-1].text
        assert "Cyril passes" in chat.room()[-1].text
        assert (len(chat.room()), chat.room()[-1].pings) == (seen, [])

        for player in ("Ala", "Bob", "Cyril", "Ala", "Bob"):
            await chat.say(player, "/pass", dm=True)
        board, result = chat.room()[seen - 1 :]
        assert not board.buttons
        assert "🏆" in result.text
        assert all("🏆" in chat.private(player)[-1].text for player in ("Ala", "Bob", "Cyril"))


async def test_a_slow_turn_has_one_reminder_and_its_player_hears_of_the_loss(chat, host):
    await kriskros(chat, host, "turn_time=1d")
    room, own = len(chat.room()), len(chat.private("Ala"))
    await host.advance(DAY + 1)
    reminder, loss = chat.private("Ala")[own:]
    assert "your turn ends" in reminder.text
    assert reminder.file
    assert reminder.code == ["N O H A V I C E"]
    assert "out of time" in loss.text
    assert len(chat.room()) == room


async def test_a_slow_move_typed_in_the_room_is_answered_there(chat, host):
    await kriskros(chat, host, "turn_time=1d")
    await chat.say("Ala", "/play h8 > noha")
    assert "You laid H8 → NOHA" in chat.room()[-1].text


async def test_with_closed_dms_a_slow_turn_is_called_in_the_room(chat, host):
    await chat.say("Bob", "hello")
    await chat.close_dms("Bob")
    await kriskros(chat, host, "turn_time=1d")
    await chat.say("Ala", "/pass", dm=True)
    assert chat.room()[-1].pings == ["Bob"]
    await press(chat, "Bob", "My tiles")
    assert "S L O N T R A K" in chat.private("Bob")[-1].text


async def test_a_slow_vote_comes_by_dm(chat, host):
    await kriskros(chat, host, "turn_time=1d")
    for text in ("h8 > nhoa", "/insist"):
        await chat.say("Ala", text, dm=True)
    assert "The others are voting" in chat.private("Ala")[-1].text
    await press(chat, "Bob", "Allow it", private=True)
    assert "You laid H8 → NHOA" in chat.private("Ala")[-1].text


async def test_a_slow_game_s_last_move_can_be_challenged_hours_later(chat, host):
    await kriskros(chat, host, "turn_time=1d words=challenge", racks=("SNLK", "EE"))
    await host.rig(bag="")
    await chat.say("Ala", "h8 > snlk", dm=True)
    await host.advance(3 * 3600)
    await press(chat, "Bob", "Challenge", private=True)
    assert "takes the tiles back" in chat.private("Ala")[-1].text


async def test_a_stopped_slow_game_s_board_asks_for_no_move(chat, host):
    await kriskros(chat, host, "turn_time=1d")
    await chat.say("Ala", "/stop")
    assert not [each for each in chat.room() if "Pass" in each.buttons]


async def test_the_clock_counts_only_a_player_s_own_time_and_stands_in_a_pause(chat, host):
    await kriskros(chat, host, "clock=20m")
    await host.advance(400)
    await chat.say("Ala", "/pause")
    await host.advance(3000)
    await chat.say("Ala", "/resume")
    await chat.say("Ala", "/play h8 > noha")
    assert "⏱ Ala 13:" in chat.room()[-1].text
    assert "Bob 20:00" in chat.room()[-1].text
    await host.advance(1201)
    assert "Bob has used up the clock" in chat.room()[-1].text
    await host.advance(800)
    assert "Time is up" in chat.room()[-1].text


async def test_a_short_game_announces_its_last_round(chat, host):
    await kriskros(chat, host, "length=short", racks=("NA", "NO"))
    await host.rig(bag="A" * 30)
    for player, text in (("Ala", "/play a1 > na"), ("Bob", "/play a5 > no")):
        await host.advance(280)
        await chat.say(player, text)
    assert "last round" in chat.room()[-1].text
    for player in ("Ala", "Bob"):
        await chat.say(player, "/pass")
    assert "Time is up" in chat.room()[-1].text


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("", "about 50 min"),
        ("length=short", "about 20 min"),
        ("clock=15m", "about 30 min"),
        ("clock=900", "turn_time=off clock=15m"),
        ("turn_time=1d", "about 20 days"),
    ],
)
async def test_the_lobby_says_how_long_the_game_will_take(chat, settings, said):
    assert said in await answer(chat, "Ala", f"/kriskros {settings}")
    await press(chat, "Ala", "Settings")
    assert "Game: " in " ".join(last(chat.room(), "Start").buttons)


@pytest.mark.parametrize("text", ["h8 > noha", "/play h8 > noha"])
async def test_of_several_slow_games_a_move_goes_to_the_one_that_waits_for_it(chat, host, text):
    await kriskros(chat, host, "turn_time=1d")
    await kriskros(chat, host, "new", players=("Cyril", "Ala"))
    await chat.say("Ala", text, dm=True)
    assert [table.match.state.turn for table in await host.tables()] == [1, 0]


async def test_pausing_and_leaving_a_slow_game_spare_the_room(chat, host):
    await kriskros(chat, host, "turn_time=1d", racks=THREE)
    seen = len(chat.room())
    await chat.say("Bob", "/pause", dm=True)
    await press(chat, "Cyril", "I agree", private=True)
    assert "Cyril pauses" in chat.private("Ala")[-1].text
    assert chat.room()[-1].buttons == ["Resume"]
    await press(chat, "Ala", "Resume", private=True)
    assert "Ala resumes" in chat.private("Bob")[-1].text
    assert chat.private("Ala")[-1].code == ["N O H A V I C E"]
    assert "Pass" in chat.room()[-1].buttons
    await chat.say("Ala", "/leave", dm=True)
    assert last(chat.private("Cyril"), "Ala leaves")
    assert len(chat.room()) == seen

    chat.group.statuses[chat.user("Eva")["id"]] = "creator"
    assert "Eva pauses" in await answer(chat, "Eva", "/pause")
