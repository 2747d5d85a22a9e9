import pytest

from bot.platforms import network
from bot.platforms.telegram import platform
from tests.support.telegram_rig import running
from tests.support.telegram_server import TelegramServer


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(network, "FIRST_PAUSE_SECONDS", 0.005)
    monkeypatch.setattr(platform, "MENU_DELAY_SECONDS", 0)
    monkeypatch.setattr(platform, "GRACE_SECONDS", 0.01)


@pytest.fixture
async def server():
    async with TelegramServer() as server:
        yield server
    assert not server.violations


@pytest.fixture
async def rig(server):
    async with running(server) as rig:
        yield rig


@pytest.fixture
def group(server):
    return server.group(topics={77})


@pytest.fixture
def ann(server):
    return server.user("Ann")
