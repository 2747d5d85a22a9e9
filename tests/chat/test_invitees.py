"""Calling people to a table by their @names."""

import msgspec
import pytest

from bot.tables.model import TableStatus
from tests.support.scenes import PLATFORMS, answer, last, press

HOUR = 3600


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_slow_game_waits_for_those_invited_and_begins_with_the_last(host, platform):
    async with PLATFORMS[platform](host) as chat:
        for player in ("Bob", "Cyril"):
            await chat.say(player, "/rules")
        await chat.say("Ala", "/kriskros @Bob turn_time=1d @cyril")
        assert "Ala invites" in last(chat.room(), "Join").text
        await host.advance(5 * HOUR)
        await press(chat, "Bob", "Join")
        assert (await host.table()).stage is TableStatus.LOBBY
        await press(chat, "Cyril", "Join")
        assert len((await host.state()).players) == 3


async def test_somebody_known_is_pinged_and_can_join_from_their_dm(chat, host):
    await chat.say("Bob", "hello")
    handle = chat.user("Bob")["username"]
    await chat.say("Ala", f"/kriskros @{handle}")
    assert chat.room()[-1].pings == ["Bob"]
    assert str(chat.user("Bob")["id"]).encode() not in msgspec.json.encode(await host.table())
    await press(chat, "Bob", "Join", private=True)
    table = await host.table()
    assert [(seat.name, seat.room) for seat in table.seats] == [
        (name, table.rooms[0].key) for name in ("Ala", "Bob")
    ]
    assert table.stage is TableStatus.LOBBY
    assert "Bob" in chat.private("Bob")[-1].text


async def test_naming_somebody_opens_another_table_and_an_invitation_runs_out(chat, host):
    for name in ("@bobby", "@cyril"):
        await chat.say("Ala", f"/kriskros {name} turn_time=2h")
    assert len(await host.tables()) == 2
    await host.advance(2 * HOUR + 1)
    assert last(chat.room(), "The invitation has run out")
    assert not any(table.is_live for table in await host.tables())


async def test_what_cannot_be_an_invitation_opens_no_table(chat, host):
    assert "invite: 3" in await answer(chat, "Ala", "/kriskros @a1, @a2, @a3, @a4")
    assert "in a group" in await answer(chat, "Ala", "/kriskros @bobby", dm=True)
    assert not await host.tables()
    assert "invites" not in await answer(chat, "Ala", "/kriskros @ala")
