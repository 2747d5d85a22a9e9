"""Whole tournaments, through the simulated platforms."""

import io
import re
from collections import Counter

from discord import PermissionOverwrite
from PIL import Image

from bot.series.tournament.model import Stage
from bot.tables.model import TableStatus
from tests.chat.test_whole_games import a_word
from tests.support import discord_chat
from tests.support.moderating import link_for_good, make_admin, second_group
from tests.support.scenes import answer, both_chats, last, press
from tests.support.telegram_world import BOT
from tests.support.tournaments import (
    NAMES,
    begin,
    live,
    pair,
    play_round,
    points,
    sides,
    stored,
    win,
)


async def current(host, table):
    return await host.services.runner.get(table.id)


async def play_kriskros(chats, host, table):
    """One word is laid, and then both pass to the end."""
    names, laid = {seat.id: seat.name for seat in table.seats}, False
    while (table := await current(host, table)).is_live:
        player = table.match.state.current
        word = not laid and a_word(" ".join(player.rack))
        laid = laid or word
        move = f"/play H8 across {word}" if word else "/pass"
        await chats[names[player.id]].say(names[player.id], move)
    return {
        names[each.players[0]]: each.points
        for each in host.services.runner.games[table.game].outcome(table.match).standings
    }


async def play_kalambury(chat, host, table, winners):
    """Only the `winners` guess."""
    names = {seat.id: seat.name for seat in table.seats}
    for _ in range(60):
        if not (table := await current(host, table)).is_live:
            return
        state = table.match.state
        drawer = names[state.turn.drawer]
        if state.phase in ("closing", "claiming", "time-up"):
            await host.advance(table.clock.deadline - host.services.timeline.now() + 0.1)
        elif drawer not in winners:
            for side in sides(table):
                await chat.say(side[0], "/skip")
        elif state.phase == "choosing":
            await chat.say(drawer, "/choose 1")
        elif state.phase == "readying":
            await chat.say(drawer, "/ready")
        else:
            await chat.say(next(n for n in winners if n != drawer), state.turn.card[0].text)
    raise AssertionError("the game did not end")


async def test_a_swiss_by_buttons_alone(chat, host):
    await chat.say("Ala", "/tournament")
    await press(chat, "Ala", "Kris Kros")
    for player in NAMES[:5]:
        await press(chat, player, "Sign up")
    await press(chat, "Ala", "Rounds: auto")
    await press(chat, "Ala", "Settings")
    await press(chat, "Ala", last(chat.room(), "Back").buttons[3])
    await press(chat, "Ala", "Back")
    await press(chat, "Bob", "Start")
    assert "for the organiser (Ala)" in chat.private("Bob")[-1].text
    await press(chat, "Ala", "Start")
    met, wins = Counter(), Counter()
    for number in (1, 2, 3):
        listed = last(chat.room(), "a bye, which counts as a win").text
        assert f"Round {number} of 3" in listed
        wins[re.search(r"(\w+): a bye", listed)[1]] += 1
        for table in await live(host):
            assert table.settings == {"turn_time": "600"}
            card = last([m for m in chat.room() if "Ready" in m.buttons], table.title)
            assert card.pings == pair(table)
            for player in reversed(pair(table)):
                await chat.press(player, card, "Ready")
            state = (await current(host, table)).match.state
            assert state.current.id == table.seats[0].id
            scores = await play_kriskros(dict.fromkeys(NAMES, chat), host, table)
            top = [name for name in scores if scores[name] == max(scores.values())]
            wins.update(dict.fromkeys(top, 1 / len(top)))
            met[frozenset(scores)] += 1
            assert last(chat.room(), "({}:{})".format(*map(scores.get, pair(table))))
        if number < 3:
            assert not await live(host)
            await press(chat, "Ala", "Organiser…")
            await press(chat, "Ala", "Next round now")
    assert await points(host) == {name: wins[name] for name in NAMES[:5]}
    assert set(met.values()) == {1}
    final = chat.room()[-1]
    assert "Final standings" in final.text and "🎉" in final.text
    assert Image.open(io.BytesIO(final.file)).width == 1000
    assert "No tournament is on here" in await answer(chat, "Bob", "/tournament")


async def test_a_round_robin_of_teams_in_polish(chat, host):
    await chat.say("Ala", "/language pl")
    await chat.say("Ala", "/tournament kalambury każdy z każdym tokens=2")
    await chat.say("Ala", "/tournament join Sowy")
    await chat.say("Bob", "/tournament dolacz sowy")
    assert "ma już komplet" in await answer(chat, "Cyril", "/tournament join Sowy")
    await press(chat, "Cyril", "Nowa drużyna")
    await press(chat, "Dana", "➕ Cyril")
    await press(chat, "Ema", "Zapisz się")
    await chat.say("Filip", "/tournament join Lisy")
    await press(chat, "Ala", "Start")
    for _ in range(3):
        (table,) = await live(host)
        assert sorted(map(len, sides(table))) == [2, 2]
        for side in sides(table):
            await press(chat, side[1], "Możemy grać")
        assert (await current(host, table)).match.state.teams[0].members[0] in [
            seat.id for seat in table.seats[:2]
        ]
        await play_kalambury(chat, host, table, min(sides(table)))
        await chat.say("Ala", "/tournament next")
    assert await points(host) == {"Sowy": 3, "Cyril & Dana": 2, "Lisy": 1}
    assert last(chat.room(), "Turniej wygrywa Sowy!").file


async def test_a_knockout_across_discord_and_telegram(host):
    async with both_chats(host) as (discord, telegram):
        chats = {"Ala": discord, "Bob": telegram, "Cyril": discord, "Dana": telegram}
        await discord.say("Ala", "/tournament kriskros knockout")
        await discord.say("Ala", "/tournament link")
        (command,) = last(discord.private("Ala"), "other chat").code
        assert command not in str(discord.room())
        assert "wrong" in await answer(telegram, "Bob", command[:-6] + "000000")
        await telegram.say("Bob", command)
        for player, chat in chats.items():
            await chat.settle()
            await press(chat, player, "Sign up")
        await discord.say("Ala", "/tournament start")
        while (await stored(host)).stage is Stage.RUNNING:
            for table in await live(host):
                assert len(table.rooms) == len({chats[each] for each in pair(table)})
                for player in pair(table):
                    await chats[player].say(player, "/join")
                loser = max(pair(table))
                await chats[loser].say(loser, "/leave")
            await discord.say("Ala", "/tournament next")
        for chat in (discord, telegram):
            await chat.settle()
            assert last(chat.room(), "The tournament goes to Ala").file


async def test_each_table_has_its_thread_on_discord(host):
    async with discord_chat.open_chat(host) as chat:
        rights = {chat.guild.default_role: PermissionOverwrite(create_public_threads=True)}
        home = chat.channel = chat.guild.create_text_channel("cup", overwrites=rights)
        await begin(chat, "kriskros cup", NAMES[:4])
        for table, thread in zip(await live(host), home.threads, strict=True):
            assert thread.name == f"{table.title} · {' – '.join(pair(table))}"
            chat.channel = thread
            await win(chat, table, pair(table)[1])
        await chat.say("Bob", "/tournament")
        assert "The next round begins" in chat.private("Bob")[-1].text
        chat.channel = home
        await chat.say("Ala", "/tournament next")
        assert last(chat.room(), "The final")


async def test_each_table_has_its_topic_in_a_telegram_forum(chat, host):
    chat.group = chat.server.group(topics=[7])
    chat.group.statuses[BOT["id"]] = "administrator"
    await begin(chat, "kriskros", NAMES[:4])
    assert len({table.rooms[0].thread for table in await live(host)} - {""}) == 2
    await play_round(chat, host)
    assert last(chat.room(), "The next round begins")


async def test_over_days_the_turns_are_long_and_players_are_called_by_dm(chat, host):
    await begin(chat, "kriskros days", NAMES[:2])
    await press(chat, "Ala", "Ready", private=True)
    await host.advance(40 * 3600)
    await press(chat, "Bob", "Ready", private=True)
    assert (await host.table()).clock.seconds == 24 * 3600
    assert "Games left in this round: 1" in await answer(chat, "Bob", "/tournament", dm=True)


async def test_over_days_teams_have_to_be_there_together(chat, host):
    await begin(chat, "kalambury days", NAMES[:4])
    first, second = pair(await host.table())
    await chat.say(first, "/begin")
    await host.advance(3600)
    await chat.say(second, "/begin")
    assert (await host.table()).stage is TableStatus.LOBBY
    await chat.say(first, "/begin")
    assert (await host.table()).stage is TableStatus.PLAYING


async def test_a_round_is_exempt_from_the_rooms_limit(chat, host, monkeypatch):
    monkeypatch.setattr("bot.commands.lobby.MAX_ROOM_TABLES", 2)
    await begin(chat, "kriskros", [f"P{n}" for n in range(11)])
    assert len(await live(host)) == 5
    await chat.say("Ala", "/kriskros")
    await chat.say("Bob", "/join")
    assert [seat.name for seat in (await host.table()).seats] == ["Ala", "Bob"]


async def test_a_late_entry_a_withdrawal_and_a_return(chat, host):
    await begin(chat, "kriskros swiss 3", NAMES[:4])
    await chat.say("Ema", "/tournament join")
    await play_round(chat, host)
    before = await stored(host)
    await chat.say("Ala", "/tournament leave")
    assert "give no points" in await answer(chat, "Ala", "/tournament join")
    assert (await stored(host)).series == before.series
    await chat.say("Ala", "/tournament next")
    assert "Ema" in [name for table in await live(host) for name in pair(table)]
    table = (await live(host))[0]
    (leaver, other), earlier = pair(table), await points(host)
    await chat.say(leaver, "/tournament withdraw")
    assert not (await current(host, table)).is_live
    assert await points(host) == earlier | {other: earlier[other] + 1}
    await play_round(chat, host)
    await chat.say("Ala", "/tournament next")
    assert leaver not in [name for table in await live(host) for name in pair(table)]
    assert "too late" in await answer(chat, "Filip", "/tournament join")


async def test_a_late_team_enters_once_it_has_two_players(chat, host):
    await begin(chat, "kalambury robin", NAMES[:6])
    assert "Teams are fixed" in await answer(chat, "Gita", "/tournament join Ala")
    assert "looking for a teammate" in await answer(chat, "Gita", "/tournament join Owls")
    assert (await stored(host)).series.entrants == 3
    await chat.say("Hugo", "/tournament join @gita")
    assert (await points(host))["Owls"] == 0
    await chat.say("Ala", "/tournament result 1 draw")
    await chat.say("Ala", "/tournament next")
    assert len(await live(host)) == 2


async def test_chats_linked_for_good_share_a_tournament_until_one_leaves(chat, host):
    other = second_group(chat, host)
    await link_for_good(chat, other)
    await chat.say("Ala", "/tournament kriskros")
    for player, place in (("Ala", chat), ("Bob", chat), ("Cyril", other), ("Dana", other)):
        await press(place, player, "Sign up")
    assert "for the organiser" in await answer(other, "Boss", "/tournament start")
    await chat.say("Mod", "/tournament start")
    assert last(other.room(), "Round 1 of 3")
    await other.say("Boss", "/tournament link off")
    assert {name for table in await live(host) for name in pair(table)} <= {"Ala", "Bob"}
    assert len((await stored(host)).series.withdrawn) == 2
    assert "No tournament is on" in await answer(other, "Cyril", "/tournament")


async def test_an_excluded_player_is_paired_no_more(chat, host):
    await begin(chat, "kriskros", NAMES[:4])
    await play_round(chat, host)
    await chat.say(make_admin(chat), "/exclude Bob")
    await chat.say("Bob", "/tournament join", dm=True)
    await chat.say("Ala", "/tournament next")
    (table,) = await live(host)
    assert "Bob" not in pair(table)


async def test_a_vote_at_its_table_asks_the_other_side_and_no_host(chat, host):
    await begin(chat, "kriskros", NAMES[:2])
    for player in NAMES[:2]:
        await chat.say(player, "/begin")
    assert "a player of the other side" in await answer(chat, "Bob", "/pause")


async def test_the_standings_export_with_names_as_text(chat, host):
    await chat.say("Ala", "/language pl")
    await begin(chat, "kriskros robin", ("Ala", "=1+1"))
    await chat.say("Ala", "/tournament result 1.1 remis")
    await press(chat, "Ala", "CSV")
    head, *rest = chat.room()[-1].file.decode("utf-8-sig").splitlines()
    assert head.startswith("#;Nazwa;Pkt;")
    assert sorted(rest) == ["1;'=1+1;0,5;0,25;0", "1;Ala;0,5;0,25;0"]
