"""What can go wrong at a tournament's table, and what its organiser can do."""

import pytest
from msgspec.structs import replace

from bot.series.tournament.model import Stage
from bot.tables.model import TableStatus
from tests.support.scenes import answer, last, press
from tests.support.tournaments import (
    NAMES,
    begin,
    let_pass,
    live,
    pair,
    play_round,
    points,
    sides,
    stored,
    win,
)


async def test_nobody_can_rig_a_table(chat, host):
    chat.group.statuses |= {chat.user(name)["id"]: "administrator" for name in ("Ala", "Ema")}
    await begin(chat, "kriskros", NAMES[:2])
    table = await host.table()
    for player, text in [
        ("Cyril", "/join"),
        ("Cyril", "/stop"),
        ("Ala", "/kick Bob"),
        *((name, "/settings hints=on") for name in ("Ala", "Bob", "Ema")),
        *(("Ema", text) for text in ("/computer easy", "/host Ala", "/invite unlock", "/link")),
    ]:
        assert "a tournament's table" in await answer(chat, player, text), text
    assert await host.table() == table
    for player in NAMES[:2]:
        await chat.say(player, "/begin")
    await host.advance(250)
    for text in ("/skip", "/pause", "/stop"):
        await chat.say("Ala", text)
    assert (await host.table()).stage is TableStatus.PLAYING
    assert (await host.state()).turn == 0
    for player in NAMES[:2]:
        await chat.say(player, "/pause")
    assert (await host.table()).stage is TableStatus.PAUSED
    await chat.say("Bob", "/resume")
    assert (await host.table()).stage is TableStatus.PLAYING


async def test_a_no_show_forfeits_and_is_withdrawn_until_they_come_back(chat, host, monkeypatch):
    await begin(chat, "kriskros", NAMES[:6])
    first, second, third = await live(host)
    came, absent = pair(first)
    await chat.say(came, "/begin")
    await win(chat, third, pair(third)[0])
    await host.advance(601)
    assert {name for name, won in (await points(host)).items() if won} == {came, pair(third)[0]}
    assert last(chat.room(), f"{came} 1:0 {absent} (forfeit)")
    await press(chat, absent, "Sign up")
    let_pass(monkeypatch, 31)
    await chat.settle()
    playing = {name for table in await live(host) for name in pair(table)}
    assert playing == set(NAMES[:6]) - set(pair(second))


async def test_a_stopped_game_is_for_the_organiser_to_decide(chat, host):
    await begin(chat, "kriskros robin", NAMES[:2])
    for text in ("/begin", "/stop"):
        for player in NAMES[:2]:
            await chat.say(player, text)
    assert last(chat.room(), "no result").pings == ["Ala"]
    await press(chat, "Bob", "Winner: Bob")
    assert await points(host) == {"Ala": 0, "Bob": 0}
    await press(chat, "Ala", "Winner: Bob")
    assert last(chat.room(), "The tournament goes to Bob")


async def test_a_deserted_game_is_played_again_and_then_lost_by_both(chat, host, monkeypatch):
    await begin(chat, "kriskros robin turn_time=10", NAMES[:2])
    for _ in range(2):
        for player in NAMES[:2]:
            await chat.say(player, "/begin")
        await host.advance(2 * 3600)
        assert not await live(host)
        let_pass(monkeypatch, 601)
        await chat.settle()
    assert len(await host.tables()) == 2
    assert last(chat.room(), "ends with no winner")


async def test_giving_up_does_not_save_the_losers_spread(chat, host):
    await begin(chat, "Kris Kros", NAMES[:2])
    first, second = pair(await host.table())
    for player in (first, second):
        await chat.say(player, "/begin")
    ahead, behind = (await host.state()).players
    rigged = replace(ahead, rack="NOHAVICE"), behind
    await host.rig(players=rigged, bag="AAAAAAAAAAAAAAAA")
    await chat.say(first, "/play H8 across NOHAVICE")
    await chat.say(second, "/leave")
    won, lost = (await stored(host)).series.at(1, 1).result.scores
    assert won > lost


async def test_a_team_that_falls_apart_loses(chat, host):
    await begin(chat, "kalambury", NAMES[:5])
    table = await host.table()
    small, big = sorted(sides(table), key=len)
    for player in pair(table):
        await chat.say(player, "/begin")
    await chat.say(big[0], "/leave")
    assert (await host.table()).is_live
    assert "a tournament's table" in await answer(chat, "Filip", "/join")
    await chat.say(small[0], "/leave")
    assert await points(host) == {" & ".join(big): 1, " & ".join(small): 0}


async def test_the_much_bigger_team_rests_a_player(chat, host):
    await begin(chat, "kalambury team_size=4", NAMES[:6])
    for player in ("Dana", "Ema"):
        await chat.say(player, "/begin")
    assert last(chat.room(), "sit this game out: Cyril")
    assert (await host.table()).stage is TableStatus.PLAYING


async def test_a_drawn_final_is_played_again_with_the_other_opening(chat, host):
    await begin(chat, "kriskros knockout", NAMES[:2])
    seeds = pair(await host.table())
    await chat.say("Ala", "/tournament result 1")
    for _ in range(2):  # a double tap
        await press(chat, "Ala", "Draw")
    assert last(chat.room(), "played again")
    assert [pair(table) for table in await live(host)] == [seeds[::-1]]
    assert "second draw" in await answer(chat, "Ala", "/tournament result 1 300:300")
    assert last(chat.room(), f"The tournament goes to {seeds[0]}")


async def test_a_correction_changes_a_knockouts_next_game(chat, host):
    await begin(chat, "kriskros knockout", NAMES[:4])
    loser = next(max(pair(table)) for table in await live(host) if "Ala" in pair(table))
    await play_round(chat, host)
    assert "out of this knockout" in await answer(chat, loser, "/tournament join")
    await chat.say("Ala", "/tournament next")
    await chat.say("Ala", "/tournament result")
    (label,) = [each for each in chat.room()[-1].buttons if "Ala" in each and loser in each]
    await press(chat, "Ala", label)
    await press(chat, "Ala", f"Winner: {loser}")
    (final,) = await live(host)
    assert loser in pair(final) and "Ala" not in pair(final)
    await win(chat, final, loser)
    assert "too late" in await answer(chat, "Ala", f"/tournament result {label[:3]} Ala")
    other = next(each for each in pair(final) if each != loser)
    assert f"goes to {other}" in await answer(chat, "Ala", f"/tournament result {other.lower()}")


async def test_a_replay_brings_back_a_tournament_to_which_nobody_came(chat, host):
    await begin(chat, "kriskros", NAMES[:2])
    await host.advance(601)
    assert (await stored(host)).stage is Stage.ENDED
    await chat.say("Ala", "/tournament result 1 replay")
    await play_round(chat, host)
    assert last(chat.room(), "The tournament goes to Ala")


async def test_removing_a_player_and_ending_early(chat, host):
    await begin(chat, "kriskros", NAMES[:4])
    await chat.say("Ala", "/tournament remove")
    await press(chat, "Ala", "Bob")
    assert "cannot enter" in await answer(chat, "Bob", "/tournament join")
    assert len(await live(host)) == 1
    await chat.say("Ala", "/tournament end")
    await press(chat, "Ala", "Yes, end it")
    assert not await live(host)
    assert sum((await points(host)).values()) == 1


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("kriskros", "one tournament at a time"),
        ("start", "at least two teams"),
        ("next", "has not begun"),
        ("leave", "not in this tournament"),
        ("settings rounds=99", "30"),
        ("settings system=ladder", "swiss, robin, knockout"),
        ("settings mode=all", "played in teams"),
        ("settings deck=nosuch", "nosuch"),
        ("settings " + "x" * 1000, "400"),
        ("remove Zed", "Nobody called Zed"),
        ("#00000000 join", "no longer exists"),
        ("link 12", "code is wrong"),
        ("what now", "After it you can type"),
    ],
)
async def test_what_makes_no_sense_changes_nothing(chat, host, text, told):
    await chat.say("Ala", "/tournament kalambury")
    before = await stored(host)
    assert told in await answer(chat, "Ala", f"/tournament {text}")
    assert await stored(host) == before


async def test_a_sign_up_is_cancelled_or_runs_out(chat, host, monkeypatch):
    await chat.say("Ala", "/tournament kriskros")
    await chat.say("Ala", "/tournament cancel yes")
    await chat.say("Bob", "/tournament knockout")
    await press(chat, "Bob", "Kalambury")
    assert last(chat.room(), "Kalambury · knockout")
    let_pass(monkeypatch, 31 * 86400)
    await chat.settle()
    assert "cancelled" in chat.room()[-1].text
    assert not await host.services.database.read("SELECT * FROM tournament_people")
