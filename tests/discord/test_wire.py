"""Requests and their faults, through real sockets."""

import asyncio
import logging

import pytest

from bot.messages import Button, ButtonKind, File, Outgoing, Person, Room, Span, Style
from bot.platforms.base import (
    Mention,
    MessageGone,
    Rejected,
    Suggestion,
    Throttled,
    Typed,
    Unavailable,
)
from bot.platforms.discord import DiscordPlatform, errors, events
from tests.support import discord_chat, discord_wire_chat
from tests.support import discord_payloads as payloads
from tests.support.discord_hub import saying
from tests.support.discord_payloads import EPHEMERAL
from tests.support.discord_server import TOKEN
from tests.support.discord_spec import Spec

MESSAGES = "/channels/*/messages"


@pytest.fixture
async def platform(server, hub):
    platform = DiscordPlatform(TOKEN)
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        yield platform


@pytest.fixture
def room(server):
    return Room("discord", server.channel["id"])


@pytest.mark.parametrize("driver", [discord_chat, discord_wire_chat], ids=["simcord", "wire"])
async def test_both_drivers_show_the_same(hub, driver):
    async def respond(incoming):
        text = (Span("you", Style.PING, incoming.sender.id), Span(" "), Span("a_b", Style.BOLD))
        buttons = ((Button("Go", "go"), Button("Draw", "https://x.example/", ButtonKind.LINK)),)
        message = Outgoing(text, buttons, File("board.png", b"board"))
        if not await incoming.responder.answer(message):
            await chat.platform.send(incoming.room, message)

    hub.script = respond
    async with driver.open_chat(hub.host) as chat:
        await chat.say("anna", "hello")
        (card,) = chat.room()
        assert (card.text, card.bold, card.pings) == ("@anna a_b", ["a_b"], ["anna"])
        assert (card.buttons, card.links) == (["Go"], {"Draw": "https://x.example/"})
        assert card.file == b"board"
        await chat.press("bob", card, "Go")
        await chat.say("bob", "/play H8 kot", dm=True)
        await chat.upload("bob", "cat.png", b"cat", dm=True)
        assert await hub.updates[-1].content.read() == b"cat"
        await chat.press("bob", chat.private("bob")[-1], "Go")
        assert (len(chat.room()), len(chat.private("anna")), len(chat.private("bob"))) == (1, 0, 4)


async def test_interactions_are_acknowledged_while_the_hub_is_busy(server, hub, platform):
    anna, free = server.add_user("anna"), asyncio.Event()
    hub.script = lambda incoming: free.wait()
    interaction = await server.slash(server.channel, anna, "rack", {})
    await server.until(lambda: server.callbacks)
    assert server.callbacks[interaction["token"]] == {"type": 5, "data": {"flags": EPHEMERAL}}
    free.set()
    await server.until(lambda: server.is_answered(interaction))
    assert server.messages == {}


async def test_a_slow_acknowledgement_does_not_reorder_updates(server, hub, platform, room):
    anna, late = server.add_user("anna"), asyncio.Event()
    card = await platform.send(room, saying("card", buttons=((Button("Go", "go"),),)))
    server.fail("POST", "/interactions/*", 404, {"code": 10062}, until=late)
    sent = [
        await server.slash(server.channel, anna, "rack", {}),
        await server.post(server.channel, anna, "one"),
        await server.press(anna, card, "Go"),
        (await server.post(server.channel, anna, "", [("cat.png", b"cat")]))["attachments"][0],
        await server.slash(server.channel, anna, "play", {"move": "kot"}),
        await server.post(server.channel, anna, "two"),
    ]
    assert [(await hub.next_update()).id for _ in sent] == [each["id"] for each in sent]
    late.set()


@pytest.mark.parametrize(("name", "options"), [("gone", {}), ("play", {"word": "kot"})])
async def test_an_older_versions_command_is_still_answered(server, hub, platform, name, options):
    interaction = await server.slash(server.channel, server.add_user("anna"), name, options)
    await server.until(lambda: server.is_answered(interaction))
    assert hub.updates[0].content == Typed(name, *options.values())


async def test_slow_suggestions_give_way_to_none(server, hub, platform, monkeypatch):
    monkeypatch.setattr(events, "SUGGEST_SECONDS", 0.01)
    hub.suggest = lambda *request: asyncio.Event().wait()
    await server.slash(server.channel, server.add_user("anna"), "join", {"team": ""}, typing=True)
    await server.until(lambda: server.callbacks)
    assert list(server.callbacks.values()) == [{"type": 8, "data": {"choices": []}}]


async def test_suggestions_and_reactions_are_well_formed(server, hub, platform, room):
    hub.suggestions = [Suggestion("Red", "red")]
    await server.slash(server.channel, server.add_user("anna"), "join", {"team": "r"}, typing=True)
    await server.until(lambda: server.callbacks)
    await platform.react(room, "5")
    (callback,) = server.callbacks.values()
    assert callback["data"]["choices"] == [{"name": "Red", "value": "red"}]
    assert server.sent("PUT", "/channels/*/messages/5/reactions/🤔/@me")


async def test_a_429_is_reported_and_holds_up_no_other_room(server, platform, room):
    body = {"retry_after": 2.5, "global": False}
    server.fail("POST", f"/channels/{room.chat}/messages", 429, body, headers={"Retry-After": "3"})
    with pytest.raises(Throttled) as caught:
        await platform.send(room, saying("one"))
    assert caught.value.retry_after == 2.5
    await platform.send(Room("discord", server.add_user("anna")["id"], private=True), saying("two"))
    assert [message["content"] for message in server.messages.values()] == ["two"]


@pytest.mark.parametrize("body", [{"retry_after": 3600, "global": True}, "<html>blocked</html>"])
async def test_a_global_429_holds_every_room(server, platform, room, body):
    server.fail("POST", MESSAGES, 429, body, headers={"Retry-After": "3600"})
    for each in (room, Room("discord", server.add_user("anna")["id"], private=True)):
        with pytest.raises(Throttled) as caught:
            await platform.send(each, saying("one"))
        assert 3000 < caught.value.retry_after <= 3600
    assert len(server.sent("POST", "*")) == 1


@pytest.mark.parametrize("status", [401, 403, 404])
@pytest.mark.parametrize("body", ["<html>proxy</html>", {"message": "no route"}])
async def test_a_proxys_refusal_is_no_lost_room(server, platform, room, status, body):
    server.fail("POST", MESSAGES, status, body)
    with pytest.raises(Unavailable):
        await platform.send(room, saying("one"))


async def test_the_cap_on_editing_old_messages_asks_for_a_new_one(server, platform, room):
    server.fail("PATCH", MESSAGES + "/*", 429, {"code": 30046, "retry_after": 3.0})
    with pytest.raises(MessageGone):
        await platform.edit(room, "1", saying("board"))


@pytest.mark.parametrize("status", [500, 502, 503, 504])
async def test_a_server_error_is_tried_once(server, platform, room, status):
    server.fail("POST", MESSAGES, status)
    with pytest.raises(Unavailable):
        await platform.send(room, saying("one"))
    assert len(server.sent("POST", MESSAGES)) == 1


async def test_a_stalled_request_times_out_alone(server, platform, room, monkeypatch):
    never = asyncio.Event()
    server.fail("POST", f"/channels/{room.chat}/messages", 504, until=never)
    with monkeypatch.context() as patch:
        patch.setattr(errors, "REQUEST_SECONDS", 0.5)
        stalled = asyncio.create_task(platform.send(room, saying("one")))
        await server.until(lambda: server.sent("POST", MESSAGES))
    await platform.send(Room("discord", server.add_user("anna")["id"], private=True), saying("two"))
    with pytest.raises(Unavailable):
        await stalled
    never.set()
    await platform.send(room, saying("three"))
    assert [message["content"] for message in server.messages.values()] == ["two", "three"]


async def test_a_retry_does_not_post_twice_but_a_repetition_does(server, platform, room):
    server.fail("POST", MESSAGES, 502, after_effect=True)
    with pytest.raises(Unavailable):
        await platform.send(room, saying("pass"))
    assert [await platform.send(room, saying("pass"))] == list(server.messages)
    await platform.send(room, saying("pass"))
    assert len(server.messages) == 2


async def test_a_retry_is_known_after_another_message_and_with_less_time_left(
    server, platform, room
):
    server.fail("POST", MESSAGES, 502, after_effect=True)
    with pytest.raises(Unavailable):
        await platform.send(room, Outgoing((Span("in 9 s", Style.COUNTDOWN, "1800000000"),)))
    await platform.send(room, saying("between"))
    await platform.send(room, Outgoing((Span("in 7 s", Style.COUNTDOWN, "1800000000"),)))
    assert len(server.messages) == 2


async def test_a_mention_in_a_command_tells_who_is_meant(server, hub, platform):
    anna, bob = server.add_user("anna"), server.add_user("bob")
    await server.slash(server.channel, anna, "play", {"move": f"<@{bob['id']}> <@&5>"})
    update = await hub.next_update()
    assert update.content == Typed("play", "@bob <@&5>")
    meant = Person(f"discord:{bob['id']}", "bob", "bob")
    assert update.mentions == [Mention("@bob", meant), Mention("<@&5>")]


async def test_a_forwarded_message_is_not_heard(server, hub, platform):
    anna = server.add_user("anna")
    original = payloads.message(server.channel, anna, content="/stop")
    reference = {"type": 1, "channel_id": server.channel["id"], "message_id": original["id"]}
    forward = {"message_reference": reference, "message_snapshots": [{"message": original}]}
    message = payloads.message(server.channel, anna, **forward)
    await server.gateway.emit("MESSAGE_CREATE", message | payloads.origin(server.channel, anna))
    await server.post(server.channel, anna, "next")
    assert (await hub.next_update()).content.text == "next"


async def test_joining_a_server_is_told_with_a_channel_to_speak_in(server, hub, platform):
    rules, games = server.add_channel("8388608"), server.add_channel("8388608")
    rules["permission_overwrites"] = [{"id": "8388608", "type": 0, "allow": "0", "deny": "2048"}]
    guild = server.guilds()[-1] | {"system_channel_id": rules["id"], "unavailable": None}
    platform.client._connection._ready_task.cancel()  # it would wait two seconds for more servers
    del platform.client._connection._ready_state
    await server.gateway.emit("GUILD_CREATE", guild)
    update = await hub.next_update()
    assert (update.room.chat, update.content, update.bot_added) == (
        games["id"],
        Typed("start"),
        True,
    )
    assert len(hub.updates) == 1


async def test_the_log_holds_no_secret(caplog, server, platform, room):
    with caplog.at_level(logging.DEBUG):
        await platform.send(room, saying("my rack"))
    assert server.messages
    assert "my rack" not in caplog.text and TOKEN not in caplog.text


@pytest.mark.reference
@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/channels/1/messages", {"content": "a" * 4001}),
        ("POST", "/channels/1/messages", {"allowed_mentions": {"users": ["anna"]}}),
        ("POST", "/channels/1/messages", {"components": [{"type": 1, "components": []}]}),
        ("PUT", "/applications/1/commands", [{"name": "a", "description": "a" * 101}]),
        ("POST", "/interactions/1/token/callback", {"type": 99}),
        ("POST", "/channels/1/nothing", {}),
    ],
)
def test_the_specification_refuses_malformed_requests(shared, method, path, body):
    assert Spec(shared).fault(method, path, body=body)


@pytest.mark.reference
async def test_the_server_applies_the_specification(shared, server, platform, room):
    too_long = Button("Draw", "https://x.example/" + "a" * 512, ButtonKind.LINK)
    with pytest.raises(Rejected):
        await platform.send(room, saying("link", buttons=((too_long,),)))
    assert "components" in server.violations.pop()
