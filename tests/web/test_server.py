import asyncio
import logging
import re
from importlib.resources import files

import pytest

from bot.kalambury.canvas.server import CanvasPhase, link
from bot.kalambury.canvas.wire import Reason
from bot.kalambury.render.shapes import PALETTE
from bot.web.server import serve
from tests.web.fake_game import DRAWER, PHRASE, WATCHER, Client, line

STATIC = {
    entry.name: entry.read_text("utf-8")
    for entry in (files("bot.kalambury.canvas") / "static").iterdir()
    if not entry.name.endswith(".d.ts")
}
STATIC["telegram.js"] = (files("bot.web") / "static" / "telegram.js").read_text("utf-8")


@pytest.mark.parametrize("base", ["https://example.org/games", "https://example.org/games/"])
def test_the_secret_is_in_the_fragment(base):
    assert link(base, "a.b-c") == "https://example.org/games/canvas/#a.b-c"


async def test_a_link_preview_spends_and_learns_nothing(host, http, join, caplog):
    caplog.set_level(logging.INFO)
    response = await http.get(host.link(DRAWER))
    assert await response.text() == STATIC["index.html"]
    assert (host.calls, host.loads, caplog.records) == ([], [], [])
    assert PHRASE in (await join(DRAWER)).heard[-1]


async def test_every_file_has_a_strict_policy_and_names_no_other_host(host, http):
    for name, text in STATIC.items():
        response = await http.get(f"{host.url}/canvas/static/{name}")
        policy = response.headers["Content-Security-Policy"]
        assert await response.text() == text
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert set(re.findall(r"https?://([\w.]+)", text)) <= {"www.w3.org", "web.telegram.org"}


async def test_an_unchanged_file_is_not_sent_again(host, http):
    address = f"{host.url}/canvas/static/main.js"
    tag = (await http.get(address)).headers["ETag"]
    assert (await http.get(address, headers={"If-None-Match": tag})).status == 304


@pytest.mark.parametrize(
    "path", ["/", "/playground", "/canvas/static/", "/canvas/static/..%2Fstudio.py", "/canvas/x"]
)
async def test_nothing_else_is_served(host, http, path):
    assert (await http.get(host.url + path)).status == 404


async def test_a_malformed_request_is_not_logged(host, caplog):
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    writer.write(b"GET /health HTTP/1.1\r\nno colon\r\n\r\n")
    assert b" 400 " in await reader.readline()
    writer.close()
    assert not caplog.records


async def test_health(host, http):
    async def unwell():
        return False

    response = await http.get(f"{host.url}/health")
    assert (response.status, await response.text()) == (200, "ok")
    async with serve("127.0.0.1", 0, host.server.mount, unwell) as port:
        assert (await http.get(f"http://127.0.0.1:{port}/health")).status == 503


async def test_a_taken_port_is_an_os_error(host):
    with pytest.raises(OSError, match=str(host.port)):
        async with serve("127.0.0.1", host.port, host.server.mount):
            pass


async def test_two_servers_share_a_canvas_and_stop_on_their_own(host, http, join):
    watcher = await join(WATCHER)
    async with serve("127.0.0.1", 0, host.server.mount) as port:
        drawer = Client(await http.ws_connect(f"http://127.0.0.1:{port}/canvas/socket"))
        await drawer.send("hello", secret=DRAWER)
        await drawer.draw(line((1, 1)))
        await watcher.expect_steps(1)
        farewell = asyncio.create_task(drawer.farewell())
    assert await farewell == "reconnect"
    host.show(stage=CanvasPhase.OVER)
    while (await watcher.expect("turn"))["stage"] != "over":
        pass


async def test_the_catalogue_has_exactly_the_labels_in_use(host, http):
    labels = await (await http.get(f"{host.url}/canvas/static/labels.json")).json()
    assert labels["pl"]["stage_drawing"] == "{name} rysuje"
    source = "".join(STATIC.values())
    uses = (
        r'(?:data-label=|data-name=|label\(|toast\(|showTrouble\(|label: |name: |\.label = )"(\w+)"'
    )
    assert set(labels["en"]) == {
        *re.findall(uses, source),
        *Reason,
        *(f"stage_{stage}" for stage in CanvasPhase),
        *(f"colour_{name}" for name in PALETTE),
    }
