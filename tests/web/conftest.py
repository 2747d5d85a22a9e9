import aiohttp
import pytest

from tests.web.fake_game import Client, FakeHost


@pytest.fixture
async def host():
    async with FakeHost().running() as running:
        yield running


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def knock(host, http):
    """Opens a socket and shows a secret, if there is one."""
    clients = []  # a collected client would drop its socket

    async def open_socket(secret=None):
        client = Client(await http.ws_connect(f"{host.url}/canvas/socket"))
        clients.append(client)
        if secret is not None:
            await client.send("hello", secret=secret)
        return client

    return open_socket


@pytest.fixture
def join(knock):
    """Knocks, and waits to be let in."""

    async def enter(secret):
        client = await knock(secret)
        await client.expect("turn")
        return client

    return enter
