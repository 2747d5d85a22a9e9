import discord
import pytest

from bot.messages import Button, ButtonKind, File, Outgoing, Room, Span, Style
from bot.platforms.base import (
    MessageGone,
    MissingCapability,
    Rate,
    Rejected,
    Throttled,
    Unavailable,
    Unreachable,
)
from bot.platforms.discord import DiscordPlatform
from tests.support.discord_hub import saying


def channel_denying(chat, permission):
    denial = {chat.guild.default_role: discord.PermissionOverwrite(**{permission: False})}
    return chat.guild.create_text_channel("strict", overwrites=denial)


async def test_only_a_ping_notifies_in_a_send_and_in_an_edit(chat, room):
    anna, bob = chat.member("anna"), chat.member("bob")
    hostile = f"@everyone {bob.mention} <@&{chat.guild.id}>"
    text = (
        Span("anna", Style.PING, f"discord:{anna.id}"),
        Span(hostile),
        Span(hostile, Style.CODE),
    )
    name = await chat.platform.send(room, Outgoing(text))
    assert chat.room()[0].pings == ["anna"]
    await chat.platform.edit(room, name, Outgoing(text[1:]))
    sent, edited = [r.json for r in chat.env.http_requests if r.path.startswith("/channels")]
    assert sent["allowed_mentions"] == {"users": [anna.id], "parse": []}
    assert edited["allowed_mentions"] == {"parse": []}


async def test_a_hostile_name_is_shown_as_text(chat, room):
    name = "# **[x](https://x.example)** ||\u202e`" + "ž" * 4000
    await chat.platform.send(room, Outgoing((Span(name, Style.BOLD),)))
    (shown,) = chat.room()[0].bold
    assert len(shown) > 1900 and name.startswith(shown)


async def test_links_get_no_preview_and_buttons_fit(chat, room):
    canvas = "https://games.example/draw#token"
    buttons = (
        (Button("Open the DM", "rack", ButtonKind.OPEN_DM),),
        (Button("Draw", canvas, ButtonKind.APP), Button("x" * 200, "ž" * 32, primary=True)),
    )
    await chat.platform.send(room, saying(canvas, buttons=buttons))
    (seen,) = chat.room()
    assert seen.handle.flags.suppress_embeds
    assert (seen.links, seen.buttons) == ({"Draw": canvas}, ["x" * 79 + "…"])
    assert len(seen.handle.components) == 1


async def test_an_edit_keeps_the_picture_unless_it_brings_one(chat, room):
    buttons = ((Button("Go", "go"),),)
    board = File("board.png", b"old", alt="a" * 2000)
    name = await chat.platform.send(room, saying("1", buttons=buttons, file=board))
    assert chat.room()[0].handle.attachments[0].description == "a" * 1023 + "…"
    name = await chat.platform.edit(room, name, saying("2"))
    assert [(each.text, each.buttons, each.file) for each in chat.room()] == [("2", [], b"old")]
    await chat.platform.edit(room, name, saying("3", file=File("board.png", b"new")))
    assert [each.file for each in chat.room()] == [b"new"]
    assert len(chat.room()[0].handle.attachments) == 1


async def test_a_message_is_edited_long_after_the_command_that_caused_it(chat, hub, room):
    hub.script = lambda incoming: chat.platform.send(incoming.room, saying("board"))
    await chat.say("anna", "/rack")
    await chat.env.advance_time(16 * 60)
    await chat.platform.edit(room, hub.results[0], saying("later"))
    assert [each.text for each in chat.room()] == ["later"]


async def test_a_dm_is_opened_once(chat):
    rooms = [Room("discord", str(chat.member(f"p{n}").id), private=True) for n in range(130)]
    for room in rooms:
        await chat.platform.send(room, saying("rack"))
    await chat.platform.send(rooms[0], saying("again"))
    assert [each.text for each in chat.private("p0")] == ["rack", "again"]
    assert sum(r.path == "/users/@me/channels" for r in chat.env.http_requests) == len(rooms)


async def test_a_thread_gets_its_own_messages(chat, room):
    thread = chat.env.backend.create_thread(chat.channel.id, "table", chat.member("anna").id)
    await chat.platform.send(Room("discord", room.chat, str(thread.id)), saying("here"))
    assert chat.channel.threads[0].last_message.content == "here"


async def test_a_close_guess_gets_a_thinking_face(chat, hub, room):
    await chat.say("anna", "kocur")
    await chat.platform.react(room, hub.updates[0].message)
    assert [each.emoji for each in chat.channel.last_message.reactions] == ["🤔"]


async def test_a_forbidden_reaction_does_not_lose_the_room(chat, hub):
    await chat.member("anna").send(channel_denying(chat, "add_reactions"), "kocur")
    with pytest.raises(Rejected):
        await chat.platform.react(hub.updates[0].room, hub.updates[0].message)


@pytest.mark.parametrize(
    ("status", "code", "on_send", "on_edit"),
    [
        (403, 50007, Unreachable, Unreachable),
        (400, 50007, Unreachable, Unreachable),
        (403, 50278, Unreachable, Unreachable),
        (403, 50001, Unreachable, Unreachable),
        (403, 50013, Unreachable, Unreachable),
        (404, 10003, Unreachable, Unreachable),
        (403, 160005, Unreachable, Unreachable),
        (400, 50083, Unreachable, MessageGone),
        (404, 10008, Unreachable, MessageGone),
        (400, 30046, Unreachable, MessageGone),
        (429, 30046, Unreachable, MessageGone),
        (400, 40003, Throttled, Throttled),
        (429, 0, Throttled, Throttled),
        (400, 200000, Rejected, Rejected),
        (403, 200000, Rejected, Rejected),
        (400, 50035, Rejected, Rejected),
        (413, 40005, Rejected, Rejected),
        (401, 0, Unavailable, Unavailable),
        (503, 0, Unavailable, Unavailable),
    ],
)
async def test_refusals(chat, room, status, code, on_send, on_edit):
    chat.env.inject_error("*", "/channels/*", status=status, code=code, message="secret", times=2)
    with pytest.raises(on_send):
        await chat.platform.send(room, saying("secret"))
    with pytest.raises(on_edit) as caught:
        await chat.platform.edit(room, "1", saying("secret"))
    assert "secret" not in str(caught.value) and caught.value.__suppress_context__


async def test_a_deleted_message_is_gone_and_a_deleted_channel_unreachable(chat, room):
    name = await chat.platform.send(room, saying("board"))
    chat.env.backend.delete_message(chat.channel.id, int(name))
    with pytest.raises(MessageGone):
        await chat.platform.edit(room, name, saying("board"))
    chat.env.backend.delete_channel(chat.channel.id)
    with pytest.raises(Unreachable):
        await chat.platform.send(room, saying("board"))


@pytest.mark.parametrize(
    ("denied", "in_channel", "in_thread"),
    [
        ("add_reactions", False, False),
        ("attach_files", True, True),
        ("view_channel", True, True),
        ("send_messages", True, False),
        ("send_messages_in_threads", False, True),
    ],
)
async def test_missing_permissions_are_a_handicap(chat, denied, in_channel, in_thread):
    channel = channel_denying(chat, denied)
    thread = chat.env.backend.create_thread(channel.id, "table", chat.member("anna").id)
    for thread_id, lacking in (("", in_channel), (str(thread.id), in_thread)):
        found = await chat.platform.handicaps(Room("discord", str(channel.id), thread_id))
        assert list(found) == [MissingCapability.MISSING_PERMISSIONS] * lacking


async def test_nothing_is_sent_before_the_connection():
    with pytest.raises(Unavailable):
        await DiscordPlatform("token").send(Room("discord", "1"), saying("early"))


def test_rates_keep_within_discords_and_can_be_lifted():
    room = Room("discord", "1")
    limited, lifted = DiscordPlatform("token"), DiscordPlatform("token", rates=False)
    assert (limited.overall_rates, limited.room_rates(room)) == ((Rate(45, 1),), (Rate(5, 5),))
    assert lifted.overall_rates == lifted.room_rates(room) == ()
