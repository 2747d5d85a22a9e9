"""What any table has to get right, whichever game it plays."""

import itertools
import sqlite3
from contextlib import closing

import pytest

from bot.messages import Person
from bot.platforms.base import Incoming, Pressed, Responder, Typed
from bot.tables import records
from bot.tables.plugin import Outcome, rank
from bot.text.localizer import Target
from tests.support.scenes import FOUR, answer, kalambury, kriskros, press, seat


async def handle(host, table, content, number, seat=0):
    sender = Person(table.seats[seat].id, table.seats[seat].name)
    await host.app.hub.handle(
        Incoming(str(number), table.rooms[0], sender, content, 0, Responder())
    )


@pytest.mark.parametrize("game", ["kriskros", "kalambury"])
@pytest.mark.parametrize("begun", [False, True])
async def test_no_button_of_a_closed_table_fails(chat, host, game, begun):
    await seat(chat, f"/{game}", FOUR)
    if begun:
        await chat.say("Ala", "/begin")
    await chat.say("Ala", "/stop")
    table = await host.table()
    names = {each.name for each in host.app.hub.commands} | {"peek", "agree", "start"}
    for name in sorted(
        names - {"kriskros", "kalambury", "rematch", "computer", "puzzle", "review"}
    ):
        await handle(host, table, Pressed(Target(name, table.id).encode()), name)
        await host.idle()
    assert not [message.text for message in chat.room() if "went wrong" in message.text]


async def test_a_refusal_is_on_disk_before_it_is_told(chat, host):
    await chat.say("Ala", "/kriskros")
    table = await host.table()
    await handle(host, table, Typed("begin"), "refused")
    with closing(sqlite3.connect(host.config.database)) as disk:
        assert disk.execute("SELECT 1 FROM handled_updates WHERE id LIKE '%:refused'").fetchall()
    await chat.say("Bob", "/join")
    await handle(host, table, Typed("begin"), "refused")
    assert not (await host.table()).match


@pytest.mark.parametrize("sides", [2, 3, 4, 6])
def test_among_equals_a_better_place_never_earns_less(sides):
    for points in itertools.combinations_with_replacement(range(4), sides):
        standings = rank([((f"{n}a", f"{n}b"), each) for n, each in enumerate(points)])
        before = {player: records.Record("") for each in standings for player in each.players}
        after = records._entered(before, Outcome(standings))
        for one, other in itertools.pairwise(standings):
            better, worse = (after[each.players[0]].rating for each in (one, other))
            assert better == worse if one.place == other.place else better > worse


async def test_a_new_name_is_shown_and_found(chat, host):
    await kriskros(chat, host)
    await chat.say("Bob", "/leave")
    await seat(chat, "/kriskros", ["Ala", "Bob"])
    chat.user("Bob")["first_name"] = "Robert"
    await chat.say("Bob", "hello")
    assert "Ala, Robert" in [m for m in chat.room() if "who's in" in m.text][-1].text
    assert "Robert" in await answer(chat, "Ala", "/stats Robert")
    assert "Robert has been removed" in await answer(chat, "Ala", "/kick Robert")


def stored(host):
    return b"".join(path.read_bytes() for path in host.config.database.parent.glob("games.*"))


async def test_forget_leaves_no_id_and_the_others_their_rematch(chat, host):
    await kalambury(chat, host, players=("Ala", "Bob", "Cyril", "Dobroslava"))
    gone = (await host.table()).seats[3].id
    await chat.say("Ala", "/stop")
    await chat.say("Dobroslava", "/kriskros forms=all")
    await chat.say("Bob", "/join")
    await chat.say("Dobroslava", "/leave")
    await chat.say("Dobroslava", "/forget yes")
    assert gone.encode() not in stored(host)
    assert not [table for table in await host.tables() if "Dobroslava" in repr(table.seats)]
    await chat.say("Ala", "/rematch")
    assert [each.name for each in (await host.table()).seats] == ["Ala", "Bob", "Cyril"]


@pytest.mark.parametrize("begun", [False, True])
async def test_forget_does_not_undo_a_kick(chat, host, begun):
    await seat(chat, "/kalambury", (*FOUR, "Eva"))
    gone = (await host.table()).seats[4].id
    if begun:
        await chat.say("Ala", "/begin")
    await chat.say("Ala", "/kick Eva")
    await chat.say("Eva", "/forget yes")
    assert gone.encode() not in stored(host)
    assert "You were removed" in await answer(chat, "Eva", "/join")


async def test_forget_takes_no_name(chat):
    for text in ("/forget Bob", "/forget yes Bob", "/forget @bob"):
        assert "takes no name" in await answer(chat, "Ala", text)
        assert not chat.room()[-1].buttons


async def test_the_settings_buttons_speak_the_chats_language(chat):
    await chat.say("Ala", "/language pl")
    await chat.say("Ala", "/kalambury")
    await press(chat, "Ala", "Ustawienia")
    await press(chat, "Ala", "Rysowanie: 90 s")
    assert {"Rysowanie: 2 min", "Hasła: polski"} <= set(chat.room()[-1].buttons)
