import asyncio

import pytest

from bot.platforms import network
from bot.platforms.base import CannotStart, Said
from bot.platforms.telegram import polling
from tests.support.telegram_methods import too_many_requests
from tests.support.telegram_rig import FakeHub, running
from tests.support.telegram_rules import ApiError
from tests.support.telegram_server import Disconnect, Page, ProxyJson
from tests.support.waiting import until


async def hang_on_slow(incoming):
    if incoming.content == Said("slow"):
        await asyncio.Event().wait()


async def test_a_long_backlog_is_handled_in_order_before_catching_up(server, group, ann):
    hub = FakeHub()
    one_at_a_time = asyncio.Lock()

    async def store(_):
        async with one_at_a_time:
            await asyncio.sleep(0)

    hub.react = store
    for number in range(250):
        server.say(group, ann, str(number))
    async with running(server, hub):
        handled = [("handled", Said(str(number))) for number in range(250)]
        assert hub.events == [("online", "telegram"), *handled, ("caught up", "telegram")]
    assert len({incoming.id for incoming in hub.received}) == 250


async def test_a_slow_handler_stalls_no_other_chat_and_survives_a_crash(server, group, ann):
    async with running(server) as first:
        first.hub.react = hang_on_slow
        server.say(group, ann, "slow")
        await server.until(lambda: not server.updates, 5)
        server.say(server.group(), ann, "quick")
        await server.until(lambda: not server.updates, 5)
    assert first.hub.events[-1] == ("handled", Said("quick"))
    async with running(server, FakeHub(inbox=first.hub.inbox)) as second:
        assert [it.id for it in second.hub.received] == [first.hub.received[0].id]


async def test_an_update_that_was_stored_but_not_confirmed_comes_once(server, group, ann):
    async with running(server) as first:
        first.hub.react = hang_on_slow
        server.say(group, ann, "slow")
        (update,) = server.updates
        await server.until(lambda: not server.updates, 5)
    server.updates.append(update)
    async with running(server, FakeHub(inbox=first.hub.inbox)) as second:
        await second.settle()
    assert second.hub.contents == [Said("slow")]


async def test_a_hub_needs_no_inbox(server, group, ann):
    hub = FakeHub()
    del hub.inbox
    server.say(group, ann, "kot")
    async with running(server, hub):
        assert hub.contents == [Said("kot")]


async def test_what_was_handled_does_not_come_again(server, group, ann):
    async with running(server) as first:
        server.say(group, ann, "kot")
        await first.settle()
    async with running(server) as second:
        assert second.hub.received == []


async def test_too_many_handlers_leave_updates_waiting_at_telegram(rig, group, ann, monkeypatch):
    monkeypatch.setattr(polling, "MAX_RUNNING", 1)
    free = asyncio.Event()
    rig.hub.react = lambda incoming: free.wait()
    rig.server.say(group, ann, "first")
    await until(lambda: rig.hub.inbox.kept)
    rig.server.say(group, ann, "second")
    await asyncio.sleep(0.05)
    assert rig.hub.contents == [Said("first")]
    free.set()
    await rig.settle()
    assert rig.hub.contents == [Said("first"), Said("second")]


async def test_a_stuck_handler_does_not_keep_the_timers_waiting(server, group, ann, monkeypatch):
    monkeypatch.setattr(polling, "CATCH_UP_SECONDS", 0.03)
    hub = FakeHub()
    hub.react = hang_on_slow
    server.say(group, ann, "slow")
    async with running(server, hub):
        assert hub.events == [("online", "telegram"), ("caught up", "telegram")]


async def test_ids_may_start_again_lower_after_an_idle_week(server, group, ann, monkeypatch):
    monkeypatch.setattr(polling, "LONG_POLL_SECONDS", 0)
    async with running(server) as rig:
        server.say(group, ann, "before", date=1_700_000_000)
        await rig.settle()
        await server.until(lambda: "offset" not in server.sent("getUpdates")[-1], 5)
        server.next_update_id -= 1
        server.say(group, ann, "after", date=1_701_000_000)
        await rig.settle()
    before, after = rig.hub.received
    assert before.id != after.id


async def test_an_unreadable_update_is_skipped_alone(rig, group, ann, caplog):
    rig.server.push("message", {"text": "kot w butach", "from": {"id": 1}})
    rig.server.say(group, ann, "next")
    await rig.settle()
    assert rig.hub.contents == [Said("next")]
    assert "cannot be read" in caplog.text and "butach" not in caplog.text


async def test_polling_outlives_faults(server, group, ann):
    server.fail("getUpdates", Page(502), Disconnect(), ApiError(500, "Internal Server Error"))
    server.say(group, ann, "kot")
    async with running(server) as rig:
        assert rig.hub.contents == [Said("kot")]


@pytest.mark.parametrize("method", ["getMe", "getUpdates"])
async def test_a_stray_401_or_404_is_no_revoked_token(server, group, ann, method, monkeypatch):
    monkeypatch.setattr(network, "LONGEST_PAUSE_SECONDS", 0.01)
    unauthorized = ApiError(401, "Unauthorized")
    server.fail(
        method, *[ProxyJson(401), ProxyJson(404)] * 3, unauthorized, Page(404), unauthorized
    )
    server.say(group, ann, "kot")
    async with running(server) as rig:
        assert rig.hub.contents == [Said("kot")]


async def test_a_missing_network_is_waited_for(server, caplog):
    await server.stop()
    async with running(server, wait=False) as rig:
        await asyncio.sleep(0.03)
        assert rig.hub.events == []
        await server.start()
        await asyncio.wait_for(rig.hub.is_caught_up.wait(), 5)
    assert "cannot be reached" in caplog.text


async def test_pauses_double_up_to_a_limit_and_obey_a_429(server, monkeypatch):
    pauses = []

    class Clock:
        async def sleep(self, seconds):
            pauses.append(seconds)

    monkeypatch.setattr(network, "asyncio", Clock())
    monkeypatch.setattr(network, "FIRST_PAUSE_SECONDS", 1)
    server.fail("getUpdates", *[ApiError(409, "Conflict")] * 7, too_many_requests(45))
    async with running(server):
        assert pauses == [1, 2, 4, 8, 16, 30, 30, 45]


async def test_a_second_copy_is_explained(server, caplog):
    async with running(server), running(server, wait=False):
        await server.until(lambda: "Another program" in caplog.text, 5)
    assert "telegram.token" in caplog.text


async def test_a_webhook_is_removed_without_losing_updates(server, group, ann, caplog):
    server.webhook = "https://example.org/hook"
    server.say(group, ann, "kot")
    async with running(server) as rig:
        assert rig.hub.contents == [Said("kot")]
    assert "webhook" in caplog.text


async def test_a_token_revoked_while_running_stops_the_platform(server, group, ann):
    with pytest.raises(CannotStart, match=r"telegram\.token"):
        async with running(server) as rig:
            server.token = "2:another"
            server.say(group, ann, "kot")
            await asyncio.wait_for(rig.task, 5)
