"""Posts on their way from the outbox to a chat."""

import asyncio
import io
from contextlib import asynccontextmanager

import msgspec
import pytest
from PIL import Image

from bot.delivery import upgrade
from bot.delivery.painters import recipe
from bot.delivery.posts import Mode, Post
from bot.messages import File, FileKind, Message, Room, Span
from bot.tables.model import TableStatus
from storage import outbox
from tests.faults.rigs import RIGS, running_on
from tests.support import discord_wire_chat
from tests.support.discord_server import discord_server
from tests.support.scenes import answer, kriskros, sketch
from tests.support.telegram_rig import room_of
from tests.support.telegram_server import Page

PICTURE = File("a.png", sketch())


def post(room, words, file=None, **fields):
    return Post(room, Message((Span(words),), recipe=file and recipe("file", file)), **fields)


async def send(host, *posts):
    await host.services.courier.commit([], posts)
    await host.idle()


def shown(chat):
    return [(each.text, bool(each.file)) for each in chat.room()]


@pytest.mark.parametrize(
    ("denied", "kind"),
    [
        (set(), "animation"),
        ({"can_send_other_messages"}, "photo"),
        ({"can_send_other_messages", "can_send_photos"}, "text"),
    ],
)
async def test_a_group_that_forbids_gifs_gets_less_and_plays_on(server, host, chat, denied, kind):
    first, last = (Image.new("RGB", (20, 20), colour) for colour in ("white", "red"))
    first.save(gif := io.BytesIO(), "GIF", save_all=True, append_images=[last])
    async with running_on(server, host):
        await kriskros(chat, host)
        chat.group.denied = denied
        replay = File("replay.gif", gif.getvalue(), FileKind.ANIMATION)
        await send(host, post(room_of(chat.group), "replay", replay))
        *_, sent = chat.group.posts.values()
        assert (sent.text, sent.kind) == ("replay", kind)
        if kind == "photo":
            assert Image.open(io.BytesIO(sent.file.data)).getpixel((0, 0)) == (255, 0, 0)
        assert (await host.table()).stage is TableStatus.PLAYING


async def test_a_channel_that_forbids_files_gets_the_words(host, monkeypatch):
    @asynccontextmanager
    async def without_files():
        async with discord_server() as server:
            server.permissions.attach_files = False
            yield server

    monkeypatch.setattr(discord_wire_chat, "discord_server", without_files)
    async with discord_wire_chat.open_chat(host) as chat:
        await kriskros(chat, host)
        assert "Ala lays" in await answer(chat, "Ala", "/play h8 across noha")
        assert (await host.table()).stage is TableStatus.PLAYING


@pytest.mark.parametrize("platform", RIGS)
async def test_a_slots_message_loses_its_picture_and_is_deleted(host, platform):
    async with RIGS[platform][0](host) as chat:
        here = chat.group.id if platform == "telegram" else chat.server.channel["id"]
        room = Room(platform, str(here))
        await send(host, post(room, "drawing", PICTURE, slot="s"))
        hidden = post(room, "hidden", slot="s", mode=Mode.REMOVE_FILE)
        await send(host, hidden, post(room, "time is up", slot="s", mode=Mode.AMEND))
        assert shown(chat) == [("time is up", False)]
        await send(host, post(room, "", slot="s", mode=Mode.DELETE), hidden)
        assert shown(chat) == []


async def test_a_picture_that_is_hidden_while_it_waits_is_never_shown(server, host, chat):
    room = room_of(chat.group)
    async with running_on(server, host):
        hidden = post(room, "hidden", slot="s", mode=Mode.REMOVE_FILE)
        await send(host, post(room, "drawing", PICTURE, slot="s"), hidden)
    assert (shown(chat), server.counts["sendPhoto"]) == ([("hidden", False)], 0)


async def test_a_post_of_no_table_outlasts_a_restart(server, host, chat):
    room = room_of(chat.group)
    async with running_on(server, host):
        await send(host, post(room, "Friday", slot="night"))
        server.fail("editMessageText", *[Page(502)] * 50)
        await host.services.courier.commit([], [post(room, "Monday", slot="night", mode=Mode.EDIT)])
        await asyncio.sleep(2)
    server._faults.clear()
    async with running_on(server, host):
        await host.idle()
        assert shown(chat) == [("Monday", False)]
        assert await outbox.unsent(host.services.database) == []


async def test_only_a_recipe_of_an_earlier_format_is_upgraded(server, host, chat, monkeypatch):
    def rename(spec):
        return {"name": spec.pop("title"), **spec}

    monkeypatch.setitem(upgrade.RECIPE_UPGRADES, ("file", 1), rename)
    room = room_of(chat.group)
    old = post(room, "old", {"title": "a.png", "data": PICTURE.data})
    stored = [
        msgspec.msgpack.encode(post(Room("telegram", "1", private=True), "secret", cover=old)),
        b"damaged",
        upgrade.encode_post(post(room, "new", PICTURE)),
    ]
    async with running_on(server, host):
        await host.services.database.commit(
            *(outbox.add(n, "", p) for n, p in enumerate(stored, 1))
        )
    async with running_on(server, host):
        await host.idle()
        assert sorted(shown(chat)) == [("new", True), ("old", True)]
