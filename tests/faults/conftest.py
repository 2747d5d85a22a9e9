import pytest

from tests.faults.clock import VirtualClock
from tests.support.hosting import Host
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import TelegramServer


@pytest.fixture
async def clock(monkeypatch):
    with monkeypatch.context() as patches:
        yield VirtualClock(patches)


@pytest.fixture
def host(tmp_path, clock):
    return Host(tmp_path, web={"port": 0})


@pytest.fixture
async def server(clock):
    async with TelegramServer() as started:
        yield started
    assert not started.violations


@pytest.fixture
def chat(server, host):
    """A group that stays while the bot comes and goes."""
    return TelegramChat(server, host.idle)
