import pytest

from bot.messages import Room
from tests.support import discord_chat
from tests.support.discord_hub import FakeHub
from tests.support.discord_server import discord_server


@pytest.fixture
def hub():
    return FakeHub()


@pytest.fixture
async def chat(hub):
    async with discord_chat.open_chat(hub.host) as chat:
        yield chat


@pytest.fixture
def room(chat):
    return Room("discord", str(chat.channel.id))


@pytest.fixture
async def server():
    async with discord_server() as server:
        yield server
