import pytest

from tests.chat.conftest import chat, no_logged_errors  # noqa: F401
from tests.support.pages import page_opener, public_host


@pytest.fixture
def host(tmp_path):
    return public_host(tmp_path)


@pytest.fixture
async def visit():
    async with page_opener() as opener:
        yield opener
