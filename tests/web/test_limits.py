import asyncio
import socket

import aiohttp
import pytest
from aiohttp import WSCloseCode

from bot.kalambury.canvas import limits
from bot.kalambury.canvas.limits import Allowance, BucketSize
from bot.kalambury.canvas.server import CanvasAccess, CanvasPhase
from bot.kalambury.render.shapes import (
    MARGIN,
    MAX_FILL_POINTS,
    MAX_LINE_POINTS,
    PALETTE,
    SIDE,
    WIDTHS,
)
from bot.web import frames
from tests.support.waiting import until
from tests.web.fake_game import DRAWER, WATCHER, Client, line

DOT = line((5, 5))
TRIANGLE = ["fill", 2, [[[0, 0], [90, 0], [0, 90]]]]
UNLIMITED = BucketSize(10**9, 10**9)


@pytest.mark.parametrize(
    "step",
    [
        ["line", len(PALETTE), 0, [[1, 1]]],
        ["line", 0, len(WIDTHS), [[1, 1]]],
        ["line", 0, 0, []],
        ["line", 0, 0, [[1.5, 1]]],
        ["line", 0, 0, [[SIDE + MARGIN + 1, 1]]],
        ["line", 0, 0, [[1, 1]] * (MAX_LINE_POINTS + 1)],
        ["fill", 0, []],
        ["fill", 0, [[[1, 1], [2, 2]]]],
        ["fill", 0, [[[1, 1]] * (MAX_FILL_POINTS + 1)]],
        ["more", [[1, 1]]],
        ["undo"],
        ["redo"],
        ["text", "latarnia"],
        None,
    ],
    ids=lambda step: str(step)[:30],
)
async def test_a_bad_step_ends_its_connection_and_no_other(join, step):
    drawer, watcher = await join(DRAWER), await join(WATCHER)
    await drawer.draw(step)
    assert await drawer.farewell() == "bad_message"
    await (await join(DRAWER)).draw(DOT)
    assert await watcher.expect_steps(1) == [DOT]


@pytest.mark.parametrize("data", ["", "{", '{"x":' + "[" * 50_000, b"\x00"], ids=len)
async def test_what_is_not_a_message_is_refused(join, data, caplog):
    drawer = await join(DRAWER)
    await (drawer.socket.send_str if isinstance(data, str) else drawer.socket.send_bytes)(data)
    assert await drawer.farewell() == "bad_message"
    assert not caplog.records


async def test_the_largest_fill_fits_a_message_and_a_larger_message_is_refused(join):
    drawer, watcher = await join(DRAWER), await join(WATCHER)
    await drawer.draw(["fill", 2, [[[SIDE, SIDE]] * MAX_FILL_POINTS]])
    await watcher.expect_steps(1)
    await drawer.socket.send_str(" " * (limits.MAX_MESSAGE_BYTES + 1))
    assert await drawer.farewell() in (WSCloseCode.MESSAGE_TOO_BIG, None)


async def test_a_fill_with_an_endless_outline_is_refused(join):
    drawer = await join(DRAWER)
    await drawer.draw(["fill", 2, [[[x, SIDE * (x % 2)] for x in range(200)]]])
    assert (await drawer.expect("refused"))["reason"] == "intricate"


@pytest.mark.parametrize(
    ("name", "limit"), [("MAX_STEPS", 3), ("MAX_MARKS", 3), ("MAX_POINTS", 3), ("MAX_INK", 600)]
)
async def test_a_full_drawing_takes_no_more(join, monkeypatch, name, limit):
    monkeypatch.setattr(limits, name, limit)
    drawer = await join(DRAWER)
    await drawer.draw(*[DOT] * 5)
    assert await drawer.expect("refused") == {"type": "refused", "reason": "full", "count": 3}


async def test_redoing_uses_ink_again(join, monkeypatch):
    monkeypatch.setattr(limits, "MAX_INK", 400)
    drawer = await join(DRAWER)
    await drawer.draw(DOT, ["undo"], ["redo"], ["undo"], ["redo"])
    assert (await drawer.expect("refused"))["count"] == 4


@pytest.mark.parametrize(
    ("name", "burst", "step"),
    [
        ("MESSAGES", 3, DOT),
        ("POINTS", 3, DOT),
        ("INK", 600, DOT),
        ("COSTLY_STEPS", 4, TRIANGLE),
        ("COSTLY_STEPS", 4, ["clear"]),
    ],
)
async def test_haste_is_refused_also_on_a_new_connection(
    join, knock, monkeypatch, name, burst, step
):
    monkeypatch.setattr(limits, name, BucketSize(0, burst))
    drawer, watcher = await join(DRAWER), await join(WATCHER)
    await drawer.draw(*[step] * 4)
    assert await drawer.farewell() == "too_fast"
    again = await knock(DRAWER)
    await again.send("draw", at=3, step=step)
    assert await again.farewell() == "too_fast"
    assert await watcher.expect_steps(3) == [step] * 3


async def test_nods_are_rationed(host, join, monkeypatch):
    monkeypatch.setattr(limits, "ANSWERS", BucketSize(0, 2))
    host.show(stage=CanvasPhase.DRAWING)
    drawer = await join(DRAWER)
    for _ in range(3):
        await drawer.send("nod", yes=True)
    assert (await drawer.expect("refused"))["reason"] == "too_fast"
    assert len(host.calls) == 2


async def test_pings_are_answered_and_rationed(host, http, monkeypatch):
    monkeypatch.setattr(limits, "PINGS", BucketSize(0, 2))
    pinger = await http.ws_connect(f"{host.url}/canvas/socket", autoping=False)
    for _ in range(3):
        await pinger.ping(b"hi")
    answers = [await pinger.receive() for _ in range(3)]
    assert [answer.extra or answer.data for answer in answers] == [b"hi", b"hi", "too_fast"]


async def test_the_heartbeat_keeps_a_quiet_watcher_and_drops_a_dead_one(join, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.6)
    monkeypatch.setattr(limits, "PULSE_SECONDS", 1.3)
    monkeypatch.setattr(limits, "MAX_TABLE_WATCHERS", 2)
    _dead, quiet = await join(WATCHER), await join(WATCHER)  # a client pongs only as it reads
    await quiet.expect("pulse")
    await join(WATCHER)


def test_an_allowance_refills_up_to_its_burst(monkeypatch):
    now = 0
    monkeypatch.setattr("time.monotonic", lambda: now)
    allowance = Allowance(BucketSize(2, 5))
    assert [allowance.take(5), allowance.take()] == [True, False]
    now = 1
    assert [allowance.take(3), allowance.take(2)] == [False, True]
    now = 100
    assert [allowance.take(6), allowance.take(5)] == [False, True]


@pytest.mark.parametrize(
    ("name", "limit"),
    [("MAX_TABLE_WATCHERS", 2), ("MAX_WATCHERS", 2), ("ARRIVALS", BucketSize(0, 2))],
)
async def test_a_crowd_is_turned_away_but_the_drawer_is_not(join, knock, monkeypatch, name, limit):
    monkeypatch.setattr(limits, name, limit)
    watchers = [await join(WATCHER), await join(WATCHER)]
    assert await (await knock(WATCHER)).farewell() == "crowded"
    await (await join(DRAWER)).draw(DOT)
    assert [await watcher.expect_steps(1) for watcher in watchers] == [[DOT]] * 2


async def test_a_crowd_at_one_table_leaves_room_at_another(host, join, knock, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLE_WATCHERS", 1)
    host.admissions["other"] = CanvasAccess("other table", None)
    first = await join(WATCHER)
    assert await (await knock(WATCHER)).farewell() == "crowded"
    assert (await join("other")).heard == first.heard


async def test_silent_sockets_give_way_to_a_player(join, knock, monkeypatch):
    monkeypatch.setattr(frames, "MAX_STRANGERS", 2)
    silent = [await knock(), await knock()]
    await join(DRAWER)
    assert await silent[0].farewell() == "crowded"


async def test_a_silent_socket_is_closed(knock, monkeypatch):
    monkeypatch.setattr(frames, "HELLO_SECONDS", 0.01)
    assert await (await knock()).farewell() == "reconnect"


async def test_idle_connections_give_way_and_sockets_do_not(host, join, monkeypatch):
    monkeypatch.setattr("bot.web.server.MAX_PLAIN_CONNECTIONS", 2)
    watcher = await join(WATCHER)
    idle = []
    for _ in range(4):
        reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
        writer.write(b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n")
        await reader.readuntil(b"\r\n\r\nok")
        idle.append((reader, writer))
    assert await asyncio.wait_for(idle[0][0].read(), 10) == b""
    await (await join(DRAWER)).draw(DOT)
    assert await watcher.expect_steps(1) == [DOT]
    for _, writer in idle:
        writer.close()


async def test_a_watcher_who_does_not_read_delays_nobody_and_misses_nothing(
    host, join, monkeypatch
):
    for name in ("MESSAGES", "POINTS", "INK"):
        monkeypatch.setattr(limits, name, UNLIMITED)
    async with aiohttp.ClientSession() as session:
        slow = Client(await session.ws_connect(f"{host.url}/canvas/socket"))
        (connection,) = host.server._sockets.all
        transport = connection.request.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        await slow.send("hello", secret=WATCHER)
        await slow.expect("turn")
        reading = slow.socket._conn.transport
        reading.pause_reading()

        drawer, quick = await join(DRAWER), await join(WATCHER)
        steps = [line(*[(1000 + number, 1000)] * MAX_LINE_POINTS) for number in range(280)]
        await asyncio.gather(drawer.draw(*steps), quick.expect_steps(len(steps)))
        await until(transport.get_write_buffer_size)
        assert transport.get_write_buffer_size() < 400_000  # of 1.7 MB
        reading.resume_reading()
        assert await slow.expect_steps(len(steps)) == steps
