from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web

from bot.platforms.playground import Playground
from bot.platforms.playground.guard import objection

FOREIGN = [
    {"Host": "example.test"},
    {"Host": "localhost.example.test"},
    {"Host": "127.0.0.1.example.test:80"},
    {"Origin": "http://example.test"},
    {"Origin": "http://127.0.0.1:1"},
    {"Origin": "null"},
    {"Forwarded": "for=127.0.0.1"},
    {"X-Forwarded-For": "127.0.0.1"},
    {"x-forwarded-host": "localhost"},
    {"X-Real-IP": "127.0.0.1"},
    {"CF-Connecting-IP": "127.0.0.1"},
    {"Via": "1.1 proxy"},
]


@pytest.mark.parametrize("headers", FOREIGN, ids=str)
async def test_foreign_requests_are_refused(chat, hub, headers):
    say = {"player": await chat.id_of("Ema"), "text": "hello"}
    async with chat.session.get("/", headers=headers) as response:
        assert response.status == 403
    async with chat.session.post("/api/say", json=say, headers=headers) as response:
        assert response.status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await chat.session.ws_connect("/api/updates", headers=headers)
    assert not hub.received


@pytest.mark.parametrize(("peer", "refused"), [("192.0.2.1", True), (None, True), ("::1", False)])
def test_the_peer_must_be_this_machine(peer, refused):
    headers = {"Host": "localhost:8080", "Origin": "http://localhost:8080"}
    assert bool(objection(SimpleNamespace(remote=peer, headers=headers))) == refused


async def test_the_page_has_a_strict_policy(chat):
    async with chat.session.get("/") as response:
        policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/static/..%2Flabels.json", "/static/no.js", "/api/files/no"])
async def test_nothing_else_is_served(chat, path):
    async with chat.session.get(path) as response:
        assert response.status == 404


async def test_an_uploaded_page_is_only_a_download(chat):
    await chat.upload("Ema", 'a"\r\n.svg', b"<svg/>")
    [key] = chat.playground.history.files
    async with chat.session.get(f"/api/files/{key}") as response:
        assert response.content_type == "application/octet-stream"
        assert response.content_disposition.type == "attachment"


async def test_mounted_routes_are_guarded_and_keep_their_own_headers(hub):
    async def canvas(request):
        return web.Response(text="canvas")

    playground = Playground(0, "en", lambda app: app.router.add_get("/canvas/1", canvas))
    async with hub.host(playground), aiohttp.ClientSession(playground.url) as session:
        async with session.get("/canvas/1") as response:
            assert await response.text() == "canvas"
            assert "Content-Security-Policy" not in response.headers
        async with session.get("/canvas/1", headers=FOREIGN[0]) as response:
            assert response.status == 403
