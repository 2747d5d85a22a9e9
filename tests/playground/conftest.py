import pytest

from tests.playground.fake_hub import FakeHub
from tests.support.playground_chat import open_chat


@pytest.fixture
def hub():
    return FakeHub()


@pytest.fixture
async def chat(hub):
    async with open_chat(hub.host) as chat:
        yield chat
