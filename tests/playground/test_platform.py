import io
import socket

import pytest

from bot.messages import Button, ButtonKind, File, Outgoing, Room, Span, Style, private_room
from bot.platforms.base import CannotStart, MessageGone, Pressed, Said, Typed, Unreachable
from bot.platforms.playground import Playground, api, history
from bot.platforms.playground.api import ROOM
from tests.playground.fake_hub import note, png
from tests.support.playground_chat import open_chat

GO = ((Button("Go", "go:1"),),)


async def texts(chat, player=None):
    await chat.settle()
    return [seen.text for seen in (chat.private(player) if player else chat.room())]


async def test_it_prints_its_address_and_goes_online(hub, capsys):
    playground = Playground(0, "en")
    async with hub.host(playground):
        assert playground.url.startswith("http://127.0.0.1:")
        assert playground.url in capsys.readouterr().out
        assert hub.events == [("online", "playground"), ("caught_up", "playground")]


async def test_a_taken_port_names_the_setting(hub):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        playground = Playground(taken.getsockname()[1], "en")
        with pytest.raises(CannotStart, match=r"web\.port"):
            await playground.run(hub)
        assert [finding.ok for finding in await playground.check()] == [False]
    assert [finding.ok for finding in await playground.check()] == [True]
    assert not hub.events


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("/Play  H8 > SLOVO ", Typed("play", "H8 > SLOVO")),
        ("/rack", Typed("rack")),
        ("a/b <i>", Said("a/b <i>")),
    ],
)
async def test_text_reaches_the_hub(chat, hub, text, content):
    await chat.say("Ema", text)
    await chat.say("Ema", text, dm=True)
    public, private = hub.received
    assert public.content == private.content == content
    assert (public.room, private.room) == (ROOM, private_room(public.sender.id))
    assert public.sender.name == "Ema"
    assert public.id != private.id


async def test_a_command_is_hidden_from_the_room(chat, hub):
    await chat.say("Ema", "/play H8 SLOVO")
    [echo] = chat.playground.history.entries.values()
    assert echo.only_for == hub.received[0].sender.id


async def test_only_the_first_player_is_admin(chat, hub):
    for player in ("Ema", "Adela", "Boris"):
        await chat.say(player, "hello")
    assert [await each.responder.is_admin() for each in hub.received] == [False, True, False]


async def test_a_message_keeps_its_parts(chat):
    text = (
        Span("Ema", Style.PING, await chat.id_of("Ema")),
        Span("<b>", Style.BOLD),
        Span("A B", Style.CODE),
    )
    buttons = (*GO, (Button("Draw", "/canvas/1", ButtonKind.APP),))
    await chat.playground.send(ROOM, Outgoing(text, buttons, File("board.png", png())))
    await chat.settle()
    [seen] = chat.room()
    assert (seen.pings, seen.bold, seen.code) == (["Ema"], ["<b>"], ["A B"])
    assert (seen.buttons, seen.links, seen.file) == (["Go"], {"Draw": "/canvas/1"}, png())


async def test_an_edit_keeps_the_file_unless_it_brings_one(chat):
    name = await chat.playground.send(ROOM, note("one", file=File("a.png", png())))
    await chat.playground.edit(ROOM, name, note("two"))
    assert await texts(chat) == ["two"]
    assert chat.room()[0].file == png()
    await chat.playground.edit(ROOM, name, note("three", file=File("b.png", png("blue"))))
    await chat.settle()
    assert chat.room()[0].file == png("blue")
    assert len(chat.playground.history.files) == 1


async def test_only_a_private_message_is_replaced(chat, hub):
    await chat.playground.send(ROOM, note("public", buttons=GO))
    await chat.settle()
    await chat.press("Ema", chat.room()[0], "Go")
    press = await hub.next()
    assert press.content == Pressed("go:1")
    assert not await press.responder.replace(note("no"))
    assert await press.responder.answer(note("secret", buttons=GO))
    assert await texts(chat, "Ema") == ["secret"]

    await chat.press("Ema", chat.private("Ema")[0], "Go")
    assert await (await hub.next()).responder.replace(note("replaced"))
    assert await texts(chat, "Ema") == ["replaced"]
    assert await texts(chat) == ["public"]


async def test_closed_dms_and_other_rooms_are_unreachable(chat):
    dms = private_room(await chat.id_of("Ema"))
    await chat.playground.send(dms, note("rack"))
    await chat.close_dms("Ema")
    for room in (dms, Room("playground", "elsewhere")):
        with pytest.raises(Unreachable):
            await chat.playground.send(room, note("again"))
    assert await texts(chat, "Ema") == ["rack"]


@pytest.mark.parametrize(
    ("name", "data", "is_picture"),
    [("blob", png(), True), ("a.tiff", b"II*", True), ("talia ż.csv", b"a,b", False)],
)
async def test_an_upload_reaches_the_hub(chat, hub, name, data, is_picture):
    await chat.upload("Ema", name, data, dm=True, caption="ż" * api.MAX_TEXT)
    incoming = await hub.next()
    upload = incoming.content
    assert (upload.name, upload.size, upload.is_picture) == (name, len(data), is_picture)
    assert (await upload.read(), upload.caption) == (data, "ż" * api.MAX_TEXT)
    assert incoming.room.private


async def test_a_restart_keeps_ids_and_forgets_messages(hub):
    async with open_chat(hub.host) as chat:
        ema = await chat.id_of("Ema")
        name = await chat.playground.send(ROOM, note("before"))
    async with open_chat(hub.host) as chat:
        await chat.playground.send(private_room(ema), note("waiting"))
        with pytest.raises(MessageGone):
            await chat.playground.edit(ROOM, name, note("after"))
        assert await chat.id_of("Ema") == ema
        assert await texts(chat, "Ema") == ["waiting"]


async def test_the_history_is_bounded(monkeypatch):
    monkeypatch.setattr(history, "MAX_KEPT_BYTES", 25)
    playground = Playground(0, "en")
    for _ in range(history.MAX_MESSAGES + 5):
        await playground.send(ROOM, note("chatter"))
    update = await anext(playground.history.updates())
    assert (update.oldest, len(update.entries)) == (6, history.MAX_MESSAGES)
    for _ in range(3):
        await playground.send(ROOM, note("", file=File("a", bytes(10))))
    assert len(playground.history.files) == 2


@pytest.mark.parametrize(
    ("path", "fields", "cause"),
    [
        ("say", {"text": "x" * 4001}, "4000 characters"),
        ("say", {"text": " "}, "empty"),
        ("say", {"text": 5}, "text"),
        ("say", {"text": "hi", "player": "discord:1"}, "no such player"),
        ("press", {"message": "", "target": "x" * 65}, "target"),
        ("players", {"name": " "}, "1 to 32"),
        ("players", {"name": "x" * 33}, "1 to 32"),
        ("upload", {}, "name"),
    ],
)
async def test_bad_input_is_told_its_cause(chat, hub, path, fields, cause):
    fields = {"player": await chat.id_of("Ema"), **fields}
    async with chat.session.post(f"/api/{path}", json=fields) as response:
        assert response.status == 400
        assert cause in await response.text()
    assert not hub.received


async def test_the_number_of_players_is_limited(chat):
    for number in range(history.MAX_PLAYERS - len(history.FIRST_PLAYERS)):
        await chat.id_of(f"Player {number}")
    async with chat.session.post("/api/players", json={"name": "Late"}) as response:
        assert "at most 24" in await response.text()
    assert await chat.id_of("adela") == await chat.id_of("Adela")


@pytest.mark.parametrize(("excess", "status"), [(0, 200), (1, 400)])
async def test_the_size_of_an_upload_is_limited(chat, excess, status):
    query = {"player": await chat.id_of("Ema"), "name": "big"}
    data = io.BytesIO(bytes(api.MAX_UPLOAD_BYTES + excess))
    async with chat.session.post("/api/upload", params=query, data=data) as response:
        assert response.status == status
        assert ("20 MiB" in await response.text()) == bool(excess)
