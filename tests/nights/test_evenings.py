"""Whole evenings: seating, the scoreboard and the recap."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.series.night import evenings
from bot.series.night.scoreboard import tally
from storage import chat_links
from storage.chat_links import LinkEnd, LinkStage
from storage.results import ResultRow
from tests.chat.test_whole_games import play_kalambury
from tests.support.moderating import second_group
from tests.support.scenes import PLATFORMS, answer, both_chats, kriskros, last, press

CROWD = [f"Player{number}" for number in range(1, 26)]


async def open_night(chat, clock, text="kriskros", *others):
    await chat.say("Ala", "/night zone warsaw")
    await chat.say("Ala", f"/night friday 20:00 {text}")
    await clock.reach("2027-03-19 20:00", chat, *others)


async def sizes(host):
    return [len(table.seated) for table in await host.tables()]


async def win(chat, host, *players):
    await kriskros(chat, host, "new", players=players)
    await go_out(chat, host, players[0])


async def go_out(chat, host, player):
    """The first at the latest table lays all their tiles, and the bag is empty."""
    table = await host.table()
    seat = [each.id for each in table.match.state.players].index(table.seats[0].id)
    players = tuple(replace(each, rack="NOHAVICE") for each in table.match.state.players)
    await host.rig(bag="", seat=seat, players=players)
    await chat.say(player, "/play h8 > nohavice")


def red_share(picture):
    """The drawings of these tests are half red."""
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    counts = {colour: count for count, colour in image.getcolors(image.width * image.height)}
    return counts.get((255, 0, 0), 0) / sum(counts.values())


async def test_a_slovak_evening_of_both_games(chat, host, clock, tmp_path):
    await chat.say("Ala", "/language sk")
    await chat.say("Ala", "/night kalambury kazdy piatok o 20 turns=4 mode=all deck=sk")
    assert "piatok 19. marca 2027, 20:00 CET" in chat.room()[-1].text
    players = ("Ala", "Ľubomír", "Zuzka")
    for player in (*players, "Spáč"):
        await press(chat, player, "Prídem")
    await clock.reach("2027-03-19 20:00", chat)
    assert last(chat.room(), "Som tu").pings == [*players, "Spáč"]
    for player in players:
        await press(chat, player, "Som tu")
    await chat.say("Ala", "/begin")
    await play_kalambury(dict.fromkeys(players, chat), host)
    assert "Poradie večera (1 hra)" in chat.room()[-1].text
    drawn = await host.table()
    await win(chat, host, "Zuzka", "Ala")
    await win(chat, host, "Zuzka", "Ľubomír")
    assert "len organizátor" in await answer(chat, "Zuzka", "/night koniec")
    assert "Poradie večera (3 hry)" in chat.room()[-2].text
    await press(chat, "Ala", "Ukončiť večer")
    recap = last(chat.room(), "Večer sa skončil (3 hry)")
    for words in (
        "Večer vyhráva: Zuzka",
        "Najlepší ťah: Zuzka, NOHAVICE",
        "Najrýchlejšie uhádnutie",
    ):
        assert words in recap.text
    (tmp_path / "recap.png").write_bytes(recap.file)
    assert "26. marca" in chat.room()[-1].text and "Prídem" in chat.room()[-1].buttons

    shares = [red_share(recap.file)]
    for result in drawn.match.state.results:
        await chat.say("Ala", f"/hide {result.turn}")
        shares.append(red_share(last(chat.room(), "Večer sa skončil").file))
    assert shares[0] > 0.02 and shares[-1] == 0


@pytest.mark.parametrize("platform", ["discord-wire", "playground"])
async def test_an_evening_ends_by_itself_once_it_is_quiet(host, clock, platform):
    async with PLATFORMS[platform](host) as chat:
        await open_night(chat, clock)
        for player in ("Bob", "Cyril"):
            await press(chat, player, "I'm here")
        await press(chat, "Bob", "Start")
        for _ in range(2):
            await go_out(chat, host, "Bob")
            await press(chat, "Bob", "Rematch")
            await chat.say("Bob", "/begin")
        await chat.say("Ala", "/night end")
        assert "End it anyway" in (chat.room() + chat.private("Ala"))[-1].buttons
        await chat.say("Bob", "/stop")
        await clock.reach("2027-03-19 20:19", chat)
        assert not any("is over (" in message.text for message in chat.room())
        await clock.reach("2027-03-19 20:26", chat)
        assert "The evening is over (2 games)" in chat.room()[-1].text and chat.room()[-1].file


async def test_an_evening_across_discord_and_telegram(host, clock):
    async with both_chats(host) as (discord, telegram):
        ends = [f"discord:{discord.server.channel['id']}", f"telegram:{telegram.group.id}"]
        await host.services.database.commit(
            *(chat_links.save(LinkEnd(end, "", "X", LinkStage.LINKED, 0)) for end in ends)
        )
        await open_night(telegram, clock, "kriskros", discord)
        await press(discord, "Bob", "I'm here")
        await press(telegram, "Ala", "I'm here")
        await telegram.say("Ala", "/begin")
        await go_out(discord, host, "Bob")
        await press(telegram, "Ala", "End the evening")
        for chat in (discord, telegram):
            assert "Best turn" in chat.room()[-1].text and chat.room()[-1].file


async def test_a_crowd_is_split_and_no_table_is_too_small(chat, host, clock):
    await open_night(chat, clock)
    first_lobby = last(chat.room(), "Join")
    for number, player in enumerate(CROWD[:13], 1):
        if number % 2:
            await chat.press(player, first_lobby, "Join")
        else:
            await press(chat, player, "I'm here")
        found = await sizes(host)
        assert sum(found) == number and len(found) == -(-number // 4)
        assert min(found) >= min(number, 2)
    assert last(chat.room(), "Table 2 opens").pings == CROWD[3:5]
    await press(chat, CROWD[3], "I'm here")
    assert "already" in chat.private(CROWD[3])[-1].text
    for table in await host.tables():
        await chat.say(table.seat(table.host).name, "/begin")
    assert all(table.match for table in await host.tables())
    await chat.say("Late", "/night here")
    assert (await sizes(host))[-1] == 1
    assert last(chat.room(), "other tables are playing already").pings == ["Late"]


async def test_a_split_that_a_crash_cut_short_is_finished(chat, host, clock, monkeypatch):
    await open_night(chat, clock)
    unseat, cuts = evenings.unseat, []
    monkeypatch.setattr(evenings, "unseat", lambda *both: unseat(*both) if cuts else cuts.append(1))
    for player in CROWD[:5]:
        await chat.say(player, "/night here")
    assert cuts and await sizes(host) == [3, 2]


async def test_teams_stay_even_and_a_latecomer_joins_the_game(host, clock):
    async with PLATFORMS["discord-wire"](host) as chat:
        await open_night(chat, clock, "kalambury")
        for player in CROWD[:-1]:
            await press(chat, player, "I'm here")
        assert "Everybody guesses" in last(chat.room(), "there are 60 seats").buttons
        await press(chat, CROWD[-1], "I'm here")
        tables = await host.tables()
        assert [sum(seat.team for seat in table.seats) for table in tables] in ([6, 6], [7, 6])
        assert await sizes(host) == [13, 12] and tables[1].parent
        await chat.say(CROWD[0], "/begin")
        await chat.say(CROWD[13], "/stop")
        await press(chat, "Late", "I'm here")
        assert await sizes(host) == [14, 12]


async def test_only_that_rooms_games_of_that_evening_count_and_only_once(chat, host, clock):
    await win(chat, host, "Early", "Bob")
    await chat.say("Ala", "/night zone warsaw")
    await chat.say("Dana", "/night kalambury friday 20:00")
    await chat.say("Ala", "/night kriskros friday 20:01")
    await clock.reach("2027-03-19 20:00", chat)
    await win(second_group(chat, host), host, "Elsewhere", "Bob")
    await clock.reach("2027-03-19 20:01", chat)
    for player in ("Bob", "Cyril"):
        await press(chat, player, "I'm here")
    await chat.say("Bob", "/begin")
    await go_out(chat, host, "Bob")
    await chat.say("Cyril", "/forget yes")
    shown = await answer(chat, "Bob", "/night score")
    assert "(1 game)\n🥇 Bob: 3 points (won 1 of 1)\n🥈 somebody: 1 point" in shown.replace(
        "Some", "some"
    )
    await chat.say("Ala", "/night end")
    await clock.reach("2027-03-19 23:00", chat)
    assert sum("The evening is over" in message.text for message in chat.room()) == 1
    await clock.reach("2027-05-01 12:00", chat)
    assert not await host.services.database.read("SELECT * FROM evenings")


def test_points_by_place():
    games = {"four": {"a": 1, "b": 2, "c": 3, "d": 3}, "tie": {"b": 1, "c": 1}}
    results = [
        ResultRow("", 0, table, person, person, "", 0, 0, place, 0, 0)
        for table, places in games.items()
        for person, place in places.items()
    ]
    assert [score[:3] for score in tally(results).scores] == [
        *((1, "b", 4), (2, "a", 3), (3, "c", 3), (4, "d", 1))
    ]
