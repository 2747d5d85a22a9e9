import asyncio
import time

import pytest

from bot.kalambury.canvas.server import CanvasAccess, CanvasPhase
from tests.support.waiting import until
from tests.web.fake_game import DRAWER, PHRASE, TABLE, WATCHER, line

STROKE = line((100, 100), (900, 900))
OTHER = line((900, 100), (100, 900), colour="red")


async def test_the_first_stroke_starts_the_clock_and_reaches_the_watchers(host, join):
    drawer, watcher = await join(DRAWER), await join(WATCHER)
    await drawer.draw(STROKE, OTHER)
    assert await watcher.expect_steps(2) == [STROKE, OTHER]
    assert host.calls == [("begin", TABLE, "first")]
    turn = await drawer.expect("turn")
    assert (turn["stage"], turn["phrase"]) == ("drawing", PHRASE)
    assert 60 < turn["left"] <= 90


async def test_begin_is_called_once_even_if_the_new_turn_comes_late(host, join):
    async def begin(table, drawing):
        host.calls.append("begin")

    host.begin = begin
    drawer, watcher = await join(DRAWER), await join(WATCHER)
    await drawer.draw(STROKE, OTHER)
    await watcher.expect_steps(2)
    assert host.calls == ["begin"]


async def test_a_watcher_who_comes_back_gets_the_drawing_and_no_secret(host, join):
    drawer, first = await join(DRAWER), await join(WATCHER)
    await drawer.draw(STROKE)
    await first.expect_steps(1)
    host.guess("Marek", "latarka", close=True)
    for stage in CanvasPhase:
        host.show(stage=stage)
        again = await join(WATCHER)
        assert await again.expect_steps(1) == [STROKE]
        heard = "".join(again.heard)
        assert "latarka" in heard
        assert not any(word in heard for word in (*PHRASE.split(), "phrase", "close", DRAWER))


@pytest.mark.parametrize(
    "message",
    [
        {"type": "draw", "at": 0, "step": STROKE},
        {"type": "nod", "yes": True},
        {"type": "accept", "guess": 1},
        {"type": "hello", "secret": DRAWER},
    ],
)
async def test_a_watcher_can_do_nothing(host, join, message):
    host.show(stage=CanvasPhase.DRAWING)
    host.guess("Marek", "latarka")
    watcher = await join(WATCHER)
    await watcher.socket.send_json(message)
    assert await watcher.farewell() == "bad_message"
    assert (host.calls, await host.picture()) == ([], None)


async def test_an_unknown_secret_learns_nothing(knock):
    stranger = await knock("d.first.wrong")
    assert await stranger.farewell() == "unknown_link"
    assert stranger.heard == []


@pytest.mark.parametrize("secret", ["", "x" * 101, "žaba", "a b", "a\n", 7])
async def test_a_malformed_secret_does_not_reach_the_host(knock, secret):
    assert await (await knock(secret)).farewell() == "bad_message"


async def test_a_new_drawing_clears_the_watchers_and_ends_the_old_link(host, join, knock):
    drawer, watcher = await join(DRAWER), await join(WATCHER)
    await drawer.draw(STROKE)
    await watcher.expect_steps(1)
    host.admissions["next"] = CanvasAccess(TABLE, "second")
    host.show(drawing="second", phrase="another phrase", stage=CanvasPhase.WAITING, deadline=None)
    await drawer.draw(OTHER)
    late = await knock(DRAWER)
    assert [await drawer.farewell(), await late.farewell()] == ["turn_ended"] * 2
    assert "another phrase" not in "".join(drawer.heard + late.heard)
    assert (await watcher.expect("picture"))["count"] == 0
    await (await join("next")).draw(OTHER)
    assert await watcher.expect_steps(1) == [OTHER]
    assert host.calls[-1] == ("begin", TABLE, "second")


@pytest.mark.parametrize(
    "change",
    [
        {"stage": stage}
        for stage in (CanvasPhase.PAUSED, CanvasPhase.TIME_UP, CanvasPhase.IDLE, CanvasPhase.OVER)
    ]
    + [{"stage": CanvasPhase.DRAWING, "deadline": time.time() - 5}],
)
async def test_strokes_out_of_time_are_refused(host, join, change):
    drawer = await join(DRAWER)
    host.show(**change)
    await drawer.draw(STROKE)
    assert await drawer.expect("refused") == {"type": "refused", "reason": "not_now", "count": 0}
    assert await host.picture() is None


async def test_steps_that_follow_a_refused_one_are_dropped(host, join):
    host.show(stage=CanvasPhase.PAUSED)
    drawer, watcher = await join(DRAWER), await join(WATCHER)
    await drawer.draw(STROKE)
    await drawer.expect("refused")
    host.show(stage=CanvasPhase.DRAWING)
    await drawer.draw(["more", [[5, 5]]])
    await drawer.send("draw", at=0, step=OTHER)
    assert await watcher.expect_steps(1) == [OTHER]


async def test_answers_reach_the_host_only_when_they_make_sense(host, join):
    drawer = await join(DRAWER)
    host.show(stage=CanvasPhase.DRAWING)
    host.guess("Marek", "latarnia")
    await drawer.send("nod", yes=False)
    await drawer.send("accept", guess=2)
    await drawer.expect("refused")
    host.show(stage=CanvasPhase.TIME_UP)
    await drawer.send("accept", guess=1)
    await drawer.send("nod", yes=True)
    await drawer.expect("refused")
    assert host.calls == [("nod", TABLE, "first", False), ("accept", TABLE, "first", 1)]


async def test_a_second_window_takes_the_drawing_over(host, join):
    first = await join(DRAWER)
    await first.draw(STROKE)
    await until(lambda: host.changes)
    second = await join(DRAWER)
    assert await first.farewell() == "elsewhere"
    assert await second.expect_steps(1) == [STROKE]


async def test_a_turn_shown_while_the_host_is_asked_wins(host, knock):
    async def slow_sheet(table):
        old = host.current
        host.show(stage=CanvasPhase.PAUSED)
        await asyncio.sleep(0)
        return old

    host.sheet = slow_sheet
    assert (await (await knock(WATCHER)).expect("turn"))["stage"] == "paused"


@pytest.mark.parametrize("method", ["admit", "sheet", "load"])
@pytest.mark.parametrize("secret", [DRAWER, WATCHER])
async def test_a_failing_host_costs_one_connection(host, knock, join, caplog, method, secret):
    async def fail(*_):
        raise RuntimeError("the disk is gone")

    setattr(host, method, fail)
    assert await (await knock(secret)).farewell() == "reconnect"
    assert "the disk is gone" in caplog.text
    assert secret not in caplog.text
    delattr(host, method)
    await join(secret)
