import logging

import pytest

from tests.support import telegram_chat
from tests.support.hosting import Host


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """The bot survives its own faults by logging them, which must not pass for success."""
    yield
    records = caplog.get_records("call")
    assert not [r.getMessage() for r in records if r.levelno >= logging.ERROR and r.exc_info]


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


@pytest.fixture
async def chat(host):
    """A Telegram group, the platform with the fewest ways to answer privately."""
    async with telegram_chat.open_chat(host) as opened:
        yield opened
