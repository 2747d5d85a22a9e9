"""Starting, staying connected and `check`, through real sockets."""

import asyncio
import math
import socket
from dataclasses import replace
from types import SimpleNamespace

import discord
import pytest
import truststore
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.messages import Room
from bot.platforms import network
from bot.platforms.base import CannotStart, MissingCapability, Said, Typed, Unavailable, Where
from bot.platforms.discord import DiscordPlatform, connection
from bot.platforms.discord.client import SPARE_LOGINS
from tests.support.discord_gateway import CONTENT_INTENT
from tests.support.discord_hub import COMMANDS, FakeHub, described, saying
from tests.support.discord_server import TOKEN
from tests.support.waiting import until

REGISTRY = "/applications/*/commands"


@pytest.fixture(autouse=True)
def pauses(server, monkeypatch):
    """Records the waits between attempts to connect, and cuts them short."""
    pauses = []

    async def pause(seconds):
        pauses.append(seconds)
        server.changed()
        await asyncio.sleep(0.01)

    async def no_wait(*args, **kwargs):
        await asyncio.sleep(0)

    monkeypatch.setattr(connection, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": pause}))
    monkeypatch.setattr(discord.Client, "before_identify_hook", no_wait)
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0)
    monkeypatch.setattr(network, "FIRST_PAUSE_SECONDS", 0)
    return pauses


@pytest.fixture
def platform():
    return DiscordPlatform(TOKEN)


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield unused.getsockname()[1]


def asked_for_content(server):
    return [bool(login["intents"] & CONTENT_INTENT) for login in server.gateway.identifies]


@pytest.mark.parametrize("token", ["wrong.token", "two\nlines", "žetón"])
async def test_a_wrong_token_names_its_key(hub, token):
    with pytest.raises(CannotStart, match=r"discord\.token") as caught:
        await DiscordPlatform(token).run(hub)
    assert token not in str(caught.value)


async def test_a_token_reset_while_running_names_its_key(server, hub, platform):
    running = asyncio.create_task(platform.run(hub))
    await server.until(lambda: server.commands)
    await server.gateway.drop(4004)
    with pytest.raises(CannotStart, match=r"discord\.token"):
        await running


@pytest.mark.parametrize(("flag_is_off", "logins"), [(True, [False]), (False, [True, False])])
async def test_it_starts_without_the_content_intent(server, hub, platform, flag_is_off, logins):
    server.gateway.allows_content = False
    if flag_is_off:
        server.flags = 0
    anna = server.add_user("anna")
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        await server.post(server.channel, anna, "hidden")
        await server.slash(server.channel, anna, "play", {"move": "kot"})
        update = await hub.next_update()
        assert update.content == Typed("play", "kot")
        assert await platform.handicaps(update.room) == [MissingCapability.NO_MESSAGE_CONTENT]
        assert not await platform.handicaps(Room("discord", anna["id"], private=True))
    assert asked_for_content(server) == logins


async def test_a_dropped_gateway_is_resumed_and_nothing_is_missed(server, hub, platform):
    anna = server.add_user("anna")
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        server.gateway.open.clear()
        await server.gateway.drop()
        await until(lambda: not platform.connected)
        await server.post(server.channel, anna, "meanwhile")
        server.gateway.open.set()
        assert (await hub.next_update()).content == Said("meanwhile")
        await until(lambda: platform.connected)
    assert (len(server.gateway.identifies), server.gateway.resumes) == (1, 1)


async def test_a_lost_session_is_replaced_quietly(server, hub, platform):
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        await server.gateway.invalidate()
        await server.until(lambda: server.gateway.sessions)
        await server.post(server.channel, server.add_user("anna"), "back")
        assert (await hub.next_update()).content == Said("back")
        assert platform.connected
    assert hub.announcements == [("online", "discord"), ("caught up", "discord")]
    assert len(server.sent("GET", REGISTRY)) == 1


@pytest.mark.parametrize("broken", ["api", "gateway"])
async def test_a_missing_network_is_retried_every_minute_at_least(
    server, hub, platform, pauses, closed_port, monkeypatch, broken
):
    async with hub.host(platform):
        with monkeypatch.context() as patch:
            if broken == "api":
                patch.setattr(Route, "BASE", f"http://127.0.0.1:{closed_port}")
            else:
                address = URL(f"ws://127.0.0.1:{closed_port}")
                patch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", address)
            await server.until(lambda: len(pauses) >= 8)
        assert hub.announcements == []
        await server.until(lambda: server.commands)
    assert pauses[:8] == [2, 4, 8, 16, 32, 60, 60, 60]


def test_the_library_waits_a_minute_at_most_to_reconnect(platform, monkeypatch):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 1000)
    for module in (discord.client, discord.shard):
        assert module.ExponentialBackoff().delay() <= 60


async def test_the_systems_certificates_are_trusted(server, hub, platform):
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        context = platform.client.http.connector._ssl
    assert isinstance(context, truststore.SSLContext) and context.check_hostname


async def test_a_stray_401_is_no_wrong_token(server, hub, platform):
    server.fail("GET", "/users/@me", 401, "<html>proxy</html>", times=2)
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        assert platform.connected


async def test_the_days_last_logins_are_not_spent_at_the_start(server, hub, platform, pauses):
    server.gateway.logins_left = SPARE_LOGINS
    async with hub.host(platform):
        await server.until(lambda: pauses)
    assert (pauses[0], server.gateway.identifies) == (3600, [])


async def test_the_days_last_logins_are_not_spent_on_lost_sessions(server, hub, platform, pauses):
    server.gateway.logins_left = SPARE_LOGINS + 1
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        await server.gateway.invalidate()
        await server.until(lambda: pauses)
    assert (pauses[0], len(server.gateway.identifies)) == (3600, 1)


@pytest.mark.parametrize("told_beforehand", [True, False])
async def test_it_shards_when_discord_requires_it(server, hub, platform, told_beforehand):
    server.shards = server.gateway.required_shards = 2
    if not told_beforehand:
        server.fail("GET", "/gateway/bot", 503)
    channels = [server.add_channel(str(number << 22)) for number in (2, 3)]
    anna = server.add_user("anna")
    async with hub.host(platform):
        await server.until(lambda: len(server.gateway.sessions) == 2)
        for channel in channels:
            await server.post(channel, anna, "hello")
            update = await hub.next_update()
            assert update.room.chat == channel["id"]
            await platform.send(update.room, saying("hi"))
    shards = [login.get("shard") for login in server.gateway.identifies]
    assert shards == [None] * (not told_beforehand) + [[0, 2], [1, 2]]


async def test_commands_are_registered_only_when_they_change(server):
    translated = replace(
        COMMANDS[0], descriptions=described("My tiles", "Mój stojak"), admins_only=True
    )
    for declared, registrations in ((COMMANDS, 1), *[((translated, *COMMANDS[1:]), 2)] * 2):
        platform, hub = DiscordPlatform(TOKEN), FakeHub(declared)
        async with hub.host(platform):
            await server.until(lambda hub=hub: hub.announcements)
            await asyncio.gather(*publishing())
        assert len(server.sent("PUT", REGISTRY)) == registrations


async def test_publishing_keeps_an_activitys_entry_point(server, hub, platform):
    server.commands = [
        {"id": "9", "name": "launch", "description": "Play", "type": 4, "handler": 2}
    ]
    async with hub.host(platform):
        await server.until(lambda: len(server.commands) > 1)
    assert {each["name"] for each in server.commands} == {"launch", "rack", "play", "join"}


async def test_commands_are_offered_where_they_work_and_a_hundred_at_most(server, platform, caplog):
    declared = [replace(COMMANDS[0], name=where, where=where) for where in Where]
    declared += [replace(COMMANDS[0], name=f"c{n}", admins_only=True) for n in range(98)]
    async with FakeHub(declared).host(platform):
        await server.until(lambda: server.commands)
    offers = [(each["contexts"], each["default_member_permissions"]) for each in server.commands]
    assert offers[:4] == [([0, 1], None), ([0], None), ([1], None), ([0, 1], "8192")]
    assert all(each["integration_types"] == [0] for each in server.commands)
    assert len(server.commands) == 100 and "c97" in caplog.text


def publishing():
    return [task for task in asyncio.all_tasks() if task.get_coro().__name__ == "publish"]


async def test_registering_delays_nothing_and_outlasts_faults(server, hub, platform):
    later = asyncio.Event()
    server.fail("PUT", REGISTRY, 503, until=later)
    server.fail("PUT", REGISTRY, 429, {"retry_after": 0.01})
    async with hub.host(platform):
        await server.until(lambda: server.sent("PUT", REGISTRY))
        assert ("online", "discord") in hub.announcements
        later.set()
        await server.until(lambda: server.commands)
    assert len(server.sent("PUT", REGISTRY)) == 3


async def test_stopping_lets_an_update_be_answered(server, hub, platform):
    async def answer_slowly(incoming):
        await asyncio.sleep(0.05)
        return await incoming.responder.answer(saying("done"))

    hub.script = answer_slowly
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        await server.slash(server.channel, server.add_user("anna"), "rack", {})
        await hub.next_update()
    assert hub.results == [True]


async def test_what_outlives_a_connection_fails_as_promised(server, hub, platform):
    anna = server.add_user("anna")
    async with hub.host(platform):
        await server.until(lambda: server.commands)
        await server.post(server.channel, anna, "", [("cat.png", b"cat")])
        await server.slash(server.channel, anna, "rack", {})
        upload, command = await hub.next_update(), await hub.next_update()
    with pytest.raises(Unavailable):
        await upload.content.read()
    with pytest.raises(Unavailable):
        await platform.send(upload.room, saying("late"))
    assert not await command.responder.answer(saying("late"))


async def test_check_gives_the_invite_without_serving(server, platform):
    findings = await platform.check()
    assert all(finding.ok for finding in findings)
    invite = URL(findings[-1].text.split()[-1]).query
    assert (invite["client_id"], invite["permissions"]) == (
        server.bot["id"],
        str(274878024704 | 1 << 35 | 1 << 44),
    )
    assert invite["scope"] == "bot applications.commands"
    assert {request.method for request in server.requests} == {"GET"}
    assert server.gateway.identifies == []


@pytest.mark.parametrize(
    ("setting", "value", "mend"),
    [
        ("token", "another", "discord.token"),
        ("flags", 0, "Message Content Intent"),
        ("endpoint_url", "https://x.example", "Interactions Endpoint URL"),
    ],
)
async def test_check_says_how_to_mend_a_fault(server, platform, setting, value, mend):
    setattr(server, setting, value)
    (fault,) = [finding.text for finding in await platform.check() if not finding.ok]
    assert mend in fault and TOKEN not in fault


async def test_check_reports_an_outage(server, platform):
    server.fail("GET", "*", 502, times=math.inf)
    (finding,) = await platform.check()
    assert not finding.ok and "Cannot reach Discord" in finding.text
