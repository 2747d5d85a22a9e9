import pytest

from tests.shell.command import Shell
from tests.support.discord_server import discord_server
from tests.support.telegram_server import TelegramServer


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
async def telegram(shell):
    """A loopback server, which the shell's bot uses."""
    async with TelegramServer() as server:
        shell.use_telegram(server)
        yield server


@pytest.fixture
async def discord(shell):
    """A loopback server, which the shell's bot uses."""
    async with discord_server() as server:
        shell.use_discord(server)
        yield server
