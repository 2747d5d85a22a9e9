"""Threads, deleting, moments and scheduled events."""

import time
from dataclasses import replace

import discord
import pytest

from bot.messages import File, Outgoing, Room, Span, Style
from bot.platforms.base import CalendarEvent, MessageGone, Unavailable
from bot.platforms.discord import DiscordPlatform
from tests.support.discord_hub import saying
from tests.support.discord_server import TOKEN
from tests.support.waiting import until

NIGHT = CalendarEvent("Game night " * 20, time.time() + 86400, time.time() + 90000, "Kris Kros")


@pytest.mark.parametrize("allowed", [True, False])
async def test_a_thread_is_opened_where_the_bot_may(chat, allowed):
    rights = discord.PermissionOverwrite(create_public_threads=allowed)
    channel = chat.guild.create_text_channel("more", overwrites={chat.guild.default_role: rights})
    await chat.settle()
    opened = await chat.platform.open_thread(Room("discord", str(channel.id)), "ž" * 300)
    if allowed:
        assert opened == Room("discord", str(channel.id), str(channel.threads[0].id))
        assert await chat.platform.send(opened, saying("hello"))
        assert await chat.platform.open_thread(opened, "nested") is None
    else:
        assert (opened, channel.threads) == (None, [])


async def test_a_picture_is_removed_and_a_message_deleted(chat, room):
    name = await chat.platform.send(room, saying("drawing", file=File("a.png", b"picture")))
    name = await chat.platform.remove_file(room, name, saying("hidden"))
    assert [(each.text, each.file) for each in chat.room()] == [("hidden", None)]
    await chat.platform.delete(room, name)
    assert chat.room() == []
    with pytest.raises(MessageGone):
        await chat.platform.delete(room, name)


async def test_a_moment_is_left_to_the_readers_app(chat, room):
    await chat.platform.send(room, Outgoing((Span("Friday", Style.MOMENT, "1800000000.2"),)))
    assert chat.room()[0].handle.content == "<t:1800000000:F>"


async def test_an_event_is_listed_moved_and_cancelled(server, hub):
    server.permissions.create_events = True
    platform, room = DiscordPlatform(TOKEN), Room("discord", server.channel["id"])
    with pytest.raises(Unavailable):
        await platform.put_event(room, NIGHT)
    async with hub.host(platform):
        await until(lambda: platform.client.get_channel(int(room.chat)))
        name = await platform.put_event(room, NIGHT)
        listed = server.events[name]
        assert listed["entity_metadata"] == {"location": "#games"}
        assert (
            await platform.put_event(room, replace(NIGHT, starts_at=NIGHT.starts_at + 60), name)
            == name
        )
        assert server.events[name]["scheduled_start_time"] > listed["scheduled_start_time"]
        server.events.clear()  # by an admin
        await platform.cancel_event(room, name)
        name = await platform.put_event(room, NIGHT, name)
        assert [*server.events] == [name]
        await platform.cancel_event(room, name)
        assert await platform.put_event(room, replace(NIGHT, starts_at=1)) == ""
        assert server.events == {}


async def test_no_event_is_asked_for_without_the_permission(server, hub):
    server.permissions.create_events = False
    platform, room = DiscordPlatform(TOKEN), Room("discord", server.channel["id"])
    async with hub.host(platform):
        await until(lambda: platform.client.get_channel(int(room.chat)))
        assert await platform.put_event(room, NIGHT) == ""
    assert not server.sent("POST", "/guilds/*")
