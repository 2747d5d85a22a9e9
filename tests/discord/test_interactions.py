import asyncio

import discord
import pytest

from bot.messages import Button, File, Outgoing, Person, Room, Span, Style
from bot.platforms.base import Pressed, Suggestion, Typed
from tests.support import discord_chat
from tests.support.discord_hub import FakeHub, saying

CARD = saying("Lobby", buttons=((Button("Join", "join:1"), Button("Again", "join:1")),))


def texts(messages):
    return [message.text for message in messages]


async def test_commands_are_registered_in_english_and_polish(chat):
    commands = {each["name"]: each for each in chat.env.backend.commands[None].values()}
    assert list(commands) == ["rack", "play", "join"]
    assert commands["play"]["description"] == "Lay a word"
    assert commands["play"]["description_localizations"] == {"pl": "Ułóż słowo"}
    assert commands["play"]["contexts"] == [0, 1]
    (move,), (team,) = commands["play"]["options"], commands["join"]["options"]
    assert (move["name"], move["required"], move.get("autocomplete")) == ("move", True, False)
    assert (team["name"], team["required"], team["autocomplete"]) == ("team", False, True)
    assert team["description_localizations"] == {"pl": "Drużyna"}


async def test_a_command_reaches_the_hub(chat, hub, room):
    await chat.say("anna", "/play H8 across žaba")
    await chat.say("anna", "/join", dm=True)
    anna = chat.member("anna").id
    in_room, in_dm = hub.updates
    assert (in_room.content, in_room.room) == (Typed("play", "H8 across žaba"), room)
    assert in_room.sender == Person(f"discord:{anna}", "anna", "anna")
    assert in_room.room_title == "#games"
    assert (in_dm.content, in_dm.room) == (Typed("join"), Room("discord", str(anna), private=True))
    assert in_room.id != in_dm.id


async def test_a_command_without_an_answer_leaves_nothing_behind(chat):
    result = await chat.member("anna").slash(chat.channel, "rack")
    assert result.deferred and result.ephemeral
    assert chat.private("anna") == chat.room() == []


async def test_every_answer_is_private(chat, hub):
    async def answer_thrice(incoming):
        rack = Outgoing((Span("A B ?", Style.CODE),), CARD.buttons, File("rack.png", b"tiles"))
        return await asyncio.gather(*map(incoming.responder.answer, [rack, saying("2"), rack]))

    hub.script = answer_thrice
    await chat.say("anna", "/rack")
    first, second, third = chat.private("anna")
    assert hub.results == [[True, True, True]]
    assert (first.code, first.file, first.buttons) == (["A B ?"], b"tiles", ["Join", "Again"])
    assert (second.text, third.file) == ("2", b"tiles")
    assert chat.room() == chat.private("bob") == []


async def test_another_answer_may_come_after_the_hub_has_returned(chat, hub):
    hub.script = lambda incoming: incoming.responder.answer(saying("first"))
    await chat.say("anna", "/rack")
    with chat.env.time_context():
        assert await hub.updates[0].responder.answer(saying("late"))
    assert texts(chat.private("anna")) == ["first", "late"]


async def test_an_answer_after_fifteen_minutes_is_reported_as_not_shown(chat, hub):
    hub.script = lambda incoming: incoming.responder.answer(saying("first"))
    await chat.say("anna", "/rack")
    await chat.env.advance_time(16 * 60)
    with chat.env.time_context():
        assert not await hub.updates[0].responder.answer(saying("late"))


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060)])
async def test_a_command_counts_even_if_its_acknowledgement_fails(chat, hub, status, code):
    hub.script = lambda incoming: incoming.responder.answer(saying("secret"))
    chat.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await chat.member("anna").slash(chat.channel, "rack")
    assert hub.results == [False]
    assert chat.room() == []


async def test_a_refused_answer_leaves_no_thinking_note(chat, hub):
    hub.script = lambda incoming: incoming.responder.answer(saying("rude"))
    chat.env.inject_error("PATCH", "/webhooks/*", status=400, code=200000)
    await chat.say("anna", "/rack")
    assert hub.results == [False]
    assert chat.private("anna") == []


async def test_two_buttons_may_share_a_target(chat, hub, room):
    await chat.platform.send(room, CARD)
    for label in ("Join", "Again"):
        await chat.press("anna", chat.room()[0], label)
    assert [update.content for update in hub.updates] == [Pressed("join:1")] * 2
    assert texts(chat.room()) == ["Lobby"]


async def test_nothing_is_kept_in_memory_for_a_message(chat, room):
    await chat.platform.send(room, CARD)
    await chat.say("anna", "hello")
    store = chat.platform.client._connection._view_store
    assert not store._views and not store._synced_message_views
    assert not chat.platform.client.cached_messages
    assert [member.bot for member in chat.platform.client.get_all_members()] == [True]


async def test_a_new_process_takes_a_press_on_an_old_message():
    before, after = FakeHub(), FakeHub()
    async with discord_chat.open_chat(before.host) as chat:
        await chat.platform.send(Room("discord", str(chat.channel.id)), CARD)
        rows = chat.room()[0].handle.components
    async with discord_chat.open_chat(after.host) as chat:
        backend = chat.env.backend
        backend.create_message(chat.channel.id, backend.bot_user.id, "Lobby", components=rows)
        await chat.env.advance_time(24 * 3600)
        await chat.press("anna", chat.room()[0], "Join")
    assert after.updates[0].content == Pressed("join:1")


async def test_closed_dms_leave_a_button_that_shows_the_secret(chat, hub, room):
    hub.script = lambda incoming: incoming.responder.answer(saying("secret"))
    await chat.close_dms("anna")
    await chat.platform.send(room, CARD)
    await chat.press("anna", chat.room()[0], "Join")
    assert texts(chat.private("anna")) == ["secret"]
    assert texts(chat.room()) == ["Lobby"]
    assert chat.private("bob") == []


async def test_only_a_private_message_is_replaced(chat, hub, room):
    hub.script = lambda incoming: incoming.responder.answer(CARD)
    await chat.say("anna", "/rack")
    await chat.platform.send(Room("discord", str(chat.member("anna").id), private=True), CARD)
    await chat.platform.send(room, CARD)
    hub.script = lambda incoming: incoming.responder.replace(saying("secret"))
    for message in chat.private("anna") + chat.room():
        await chat.press("anna", message, "Join")
    await chat.say("anna", "/rack")
    assert hub.results == [True, True, True, False, False]
    assert [(each.text, each.buttons) for each in chat.private("anna")] == [("secret", [])] * 2
    assert texts(chat.room()) == ["Lobby"]


async def test_autocomplete_keeps_within_the_limits(chat, hub, room):
    hub.suggestions = [Suggestion("too long", "v" * 101), Suggestion("n" * 200, "first")]
    hub.suggestions += [Suggestion(str(n), str(n)) for n in range(40)]
    choices = await chat.member("anna").autocomplete(chat.channel, "join", "team", "re")
    assert len(choices) == 25
    assert (choices[0]["name"], choices[0]["value"]) == ("n" * 99 + "…", "first")
    assert hub.asked[0][:3] == ("join", "re", room)
    assert hub.updates == []


@pytest.mark.parametrize("permission", ["administrator", "manage_guild", "manage_messages"])
async def test_admins_are_known_by_command_and_by_message(chat, hub, permission):
    hub.script = lambda incoming: incoming.responder.is_admin()
    role = chat.guild.create_role("staff", permissions=discord.Permissions(**{permission: True}))
    admin = chat.guild.add_member(chat.env.create_user("ada"), roles=[role])
    for member in (admin, chat.member("anna")):
        await member.slash(chat.channel, "rack")
        await member.send(chat.channel, "/stop")
    await admin.send_dm("/stop")
    assert hub.results == [True, True, False, False, False]
