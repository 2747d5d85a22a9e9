import logging
import traceback

import pytest

from bot.messages import Button, File, Room
from bot.platforms.base import (
    CannotStart,
    DeliveryError,
    MessageGone,
    Rate,
    Rejected,
    RoomMoved,
    Throttled,
    Unavailable,
    Unreachable,
)
from bot.platforms.telegram import TelegramPlatform, client
from tests.support.telegram_methods import (
    BLOCKED,
    CHAT_NOT_FOUND,
    NEVER_STARTED,
    too_many_requests,
)
from tests.support.telegram_rig import FakeHub, png, room_of, running, text
from tests.support.telegram_rules import ApiError, bad_request
from tests.support.telegram_server import TOKEN, Delay, Disconnect, Page, ProxyJson, TelegramServer

SECRET = TOKEN.partition(":")[2]


def chain_of(error):
    """Every exception behind this one, even those that a traceback would hide."""
    return "".join(traceback.format_exception(error)) + (
        chain_of(error.__context__) if error.__context__ else ""
    )


@pytest.mark.parametrize(
    ("fault", "failure"),
    [
        (BLOCKED, Unreachable),
        (NEVER_STARTED, Unreachable),
        (CHAT_NOT_FOUND, Unreachable),
        (ApiError(403, "Forbidden: user is deactivated"), Unreachable),
        (ApiError(403, "Forbidden: the group chat was deleted"), Unreachable),
        (bad_request("message thread not found"), Unreachable),
        (bad_request("TOPIC_CLOSED"), Unreachable),
        (bad_request("have no rights to send a message"), Unreachable),
        (bad_request("CHAT_WRITE_FORBIDDEN"), Unreachable),
        (bad_request("message can't be edited"), MessageGone),
        (bad_request("PHOTO_INVALID_DIMENSIONS"), Rejected),
        (bad_request("something new"), Rejected),
        (Page(413), Rejected),
        (too_many_requests(7), Throttled),
        (ApiError(500, f"Internal Server Error at /bot{TOKEN}/"), Unavailable),
        (ApiError(401, "Unauthorized"), Unavailable),
        (Page(502), Unavailable),
        (ProxyJson(403), Unavailable),
        (ProxyJson(404), Unavailable),
        (bad_request("CHAT_SEND_GIFS_FORBIDDEN"), Rejected),
        (bad_request("CHAT_SEND_PLAIN_FORBIDDEN"), Unreachable),
        (Page(200), Unavailable),
        (ApiError(200, "JSON of some other service"), Unavailable),
        (Disconnect(), Unavailable),
    ],
    ids=str,
)
async def test_each_failure_is_named_and_tried_once(rig, group, caplog, fault, failure):
    rig.server.fail("sendMessage", fault)
    with pytest.raises(failure) as caught:
        await rig.platform.send(room_of(group), text("hello"))
    assert rig.server.counts["sendMessage"] == 1
    assert SECRET not in chain_of(caught.value) + caplog.text


async def test_a_server_that_hangs_is_unavailable(rig, group, monkeypatch):
    monkeypatch.setattr(client, "REQUEST_SECONDS", 0.02)
    rig.server.fail("sendMessage", Delay(5))
    with pytest.raises(Unavailable):
        await rig.platform.send(room_of(group), text("hello"))


async def test_a_server_on_this_machine_is_not_reached_through_a_proxy(server, monkeypatch):
    async with TelegramServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "example.org")
        await TelegramPlatform(server.token, server.url).check()
    assert (server.counts["getMe"], proxy.counts["getMe"]) == (1, 0)


async def test_nothing_is_sent_before_the_platform_runs(server):
    with pytest.raises(Unavailable):
        await TelegramPlatform(TOKEN, server.url).send(Room("telegram", "1"), text("x"))


async def test_an_error_does_not_quote_what_was_sent(rig, group):
    rig.server.fail("sendMessage", bad_request("can't use 'kot w butach' here"))
    with pytest.raises(DeliveryError) as caught:
        await rig.platform.send(room_of(group), text("kot w butach"))
    assert str(caught.value) == "Can't use"


async def test_somebody_who_never_started_the_bot_is_unreachable(rig):
    stranger = rig.server.user("Bob", started=False)
    with pytest.raises(Unreachable):
        await rig.platform.send(Room("telegram", str(stranger["id"]), private=True), text("A B"))


async def test_a_lost_right_or_topic_is_unreachable(rig, group):
    group.denied.add("can_send_photos")
    with pytest.raises(Rejected):  # words may still go
        await rig.platform.send(room_of(group), text("x", file=File("a.png", png())))
    group.denied.add("can_send_messages")
    with pytest.raises(Unreachable):
        await rig.platform.send(room_of(group), text("x"))
    with pytest.raises(Unreachable):
        await rig.platform.send(room_of(group, 78), text("x"))


async def test_a_deleted_message_is_gone(rig, group):
    name = await rig.platform.send(room_of(group), text("old"))
    group.posts.clear()
    with pytest.raises(MessageGone):
        await rig.platform.edit(room_of(group), name, text("new"))
    with pytest.raises(MessageGone):
        await rig.platform.react(room_of(group), "999")


async def test_a_send_to_a_migrated_group_names_the_new_room(rig, ann):
    old = rig.server.group(type="group")
    new = rig.server.migrate(old, ann, announce=False)
    with pytest.raises(RoomMoved) as caught:
        await rig.platform.send(room_of(old), text("hello"))
    assert caught.value.room == room_of(new)


async def test_a_target_over_64_bytes_is_rejected(rig, group):
    with pytest.raises(Rejected):
        await rig.platform.send(room_of(group), text("x", buttons=((Button("b", "ž" * 33),),)))
    assert "BUTTON_DATA_INVALID" in rig.server.violations.pop()


@pytest.mark.parametrize("as_timedelta", ["true", "false"])
async def test_a_429_says_how_long_to_wait(rig, group, monkeypatch, as_timedelta):
    monkeypatch.setenv("PTB_TIMEDELTA", as_timedelta)
    rig.server.fail("sendMessage", too_many_requests(7))
    with pytest.raises(Throttled) as caught:
        await rig.platform.send(room_of(group), text("hello"))
    assert caught.value.retry_after == 7


async def test_a_throttled_chat_delays_no_other(rig, group):
    rig.server.rates = True
    for _ in range(5):
        await rig.platform.send(room_of(group), text("burst"))
    with pytest.raises(Throttled):
        await rig.platform.send(room_of(group, 77), text("one too many"))
    other = rig.server.group()
    await rig.platform.send(room_of(other), text("hello"))
    assert len(other.posts) == 1


def test_the_rates_are_telegrams_unless_lifted():
    group, private = Room("telegram", "-1"), Room("telegram", "1", private=True)
    limited, lifted = TelegramPlatform(TOKEN), TelegramPlatform(TOKEN, rates=False)
    assert limited.overall_rates == (Rate(30, 1),)
    assert limited.room_rates(group) == (Rate(5, 5), Rate(20, 60))
    assert limited.room_rates(private) == (Rate(5, 5),)
    assert not lifted.overall_rates and not lifted.room_rates(group)


@pytest.mark.parametrize("token", [f"1:{SECRET}", f"{SECRET} /?#ž"])
async def test_a_wrong_token_names_its_key_and_not_itself(server, token):
    with pytest.raises(CannotStart, match=r"telegram\.token") as caught:
        await TelegramPlatform(token, server.url).run(FakeHub())
    assert SECRET not in chain_of(caught.value)


@pytest.mark.parametrize("address", ["127.0.0.1:8081", "http://", "http://["])
async def test_a_wrong_server_address_names_its_key(address):
    with pytest.raises(CannotStart, match=r"telegram\.api_url"):
        await TelegramPlatform(TOKEN, address).run(FakeHub())


async def test_the_most_talkative_log_holds_no_token_and_no_secret(server, ann, caplog):
    caplog.set_level(logging.DEBUG)
    server.fail("getMe", Disconnect(), Page(502))
    server.fail("getUpdates", Page(200), Disconnect())
    async with running(server) as rig:
        await rig.platform.send(room_of(server.dm(ann)), text("kot w butach"))
        server.send_photo(server.dm(ann), ann, b"drawing")
        await (await rig.last()).content.read()
    assert "trying again" in caplog.text
    assert SECRET not in caplog.text
    assert "kot w butach" not in caplog.text
