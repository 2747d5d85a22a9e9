import asyncio
import io

import pytest
from PIL import Image

from bot.kalambury.canvas import cache, limits
from bot.kalambury.canvas.server import CanvasServer
from bot.kalambury.canvas.sketch import from_chunks
from tests.support.waiting import until
from tests.web.fake_game import DRAWER, TABLE, WATCHER, FakeHost, line, rgb

STEPS = [line((0, 1200), (1200, 1200), colour="red"), ["more", [[2400, 1200]]]]
FIRST_VERSION = (
    b'{"version":1,"at":0,"steps":[["line",2,1,[[0,1200],[1200,1200]]],["more",[[2400,1200]]]]}',
    b'{"version":1,"at":2,"steps":[["fill",16,[[[0,0],[900,0],[0,900]]]],["clear"],["undo"]]}',
    b'{"version":1,"at":5,"steps":[["undo"],["redo"]]}',
)


async def draw(join, *steps):
    drawer, watcher = await join(DRAWER), await join(WATCHER)
    total = drawer.count + len(steps)
    await drawer.draw(*steps)
    await watcher.expect_steps(total)


async def test_closing_saves_everything_in_one_chunk(host, join, monkeypatch):
    monkeypatch.setattr(cache, "SAVE_SECONDS", 60)
    await draw(join, *STEPS)
    before = await host.server.frame("first")
    await host.server.close()
    assert host.chunks["first"] == [FIRST_VERSION[0]]
    restarted = CanvasServer(host)
    assert await restarted.frame("first") == before
    assert Image.open(io.BytesIO(await restarted.replay("first"))).format == "GIF"
    await restarted.close()


async def test_a_failed_save_is_tried_again(host, join, monkeypatch):
    async def fail_once(drawing, chunk):
        del host.save
        raise OSError("disk full")

    monkeypatch.setattr(cache, "SAVE_SECONDS", 0.01)
    host.save = fail_once
    await draw(join, *STEPS)
    await until(lambda: len(from_chunks(host.chunks["first"]).steps) == len(STEPS))


async def test_closing_gives_up_on_broken_storage(host, join, caplog):
    async def fail(drawing, chunk):
        raise OSError("disk full")

    host.save = fail
    await draw(join, *STEPS)
    await asyncio.wait_for(host.server.close(), 10)
    assert "disk full" in caplog.text


async def test_changed_is_called_once_between_frames(host, join):
    await draw(join, *STEPS)
    assert host.changes == [(TABLE, "first")]
    await host.server.frame("first")
    await draw(join, ["undo"], ["redo"], ["clear"])
    assert host.changes == [(TABLE, "first")] * 2
    assert await host.server.frame("first") is None


async def test_the_first_version_of_the_format_stays_readable(host):
    host.chunks["old"] = list(FIRST_VERSION)
    picture = await host.picture("old")
    places = [(700, 400), (50, 50), (700, 700)]
    assert list(map(picture.getpixel, places)) == [rgb("red"), rgb("blue"), rgb("white")]


def test_a_chunk_saved_twice_counts_once():
    first, *rest = FIRST_VERSION
    assert from_chunks([first, first, *rest]).steps == from_chunks(FIRST_VERSION).steps


@pytest.mark.parametrize("bad", [b"", b"\xff", FIRST_VERSION[1].replace(b":1,", b":2,", 1)])
def test_an_unreadable_chunk_leaves_what_came_before(bad, caplog):
    assert len(from_chunks([FIRST_VERSION[0], bad, FIRST_VERSION[2]]).steps) == 2
    assert "damaged" in caplog.text


async def test_idle_drawings_are_dropped_and_one_in_use_is_not(host, join):
    drawer = await join(DRAWER)
    host.chunks["old"] = list(FIRST_VERSION)
    frame = await host.server.frame("old")
    for number in range(limits.IDLE_DRAWINGS):
        assert await host.server.frame(f"blank {number}") is None
    assert await host.server.frame("old") == frame
    await host.server.frame("first")
    assert (host.loads.count("old"), host.loads.count("first")) == (2, 1)
    assert not drawer.socket.closed


async def test_callers_at_the_same_time_share_one_load():
    host = FakeHost()
    host.chunks["old"] = list(FIRST_VERSION)
    server = CanvasServer(host)
    frames = await asyncio.gather(*(server.frame("old") for _ in range(3)))
    await server.close()
    assert (len(set(frames)), host.loads) == (1, ["old"])
