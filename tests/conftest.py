import gc
import ipaddress
import os
import random
import shutil
import signal
import socket
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support import browser

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # at the default, collecting garbage takes a tenth of the time

_MEMORY_FOLDER = "/dev/shm"


def pytest_configure():
    """Keeps `tmp_path` in memory where there is room, as each commit waits for the disk."""
    if os.access(_MEMORY_FOLDER, os.W_OK):
        runs_programs = not os.statvfs(_MEMORY_FOLDER).f_flag & os.ST_NOEXEC
        if runs_programs and shutil.disk_usage(_MEMORY_FOLDER).free > 2**30:
            os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", _MEMORY_FOLDER)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_is_heard():
    """A shell's background job ignores it, and so would each process that a test starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="session")
async def browser_is_closed():
    async with browser.RUNNING:
        yield


@pytest.fixture(scope="session")
def shared():
    """The reference folder, for tests marked `reference`."""
    default = Path(__file__).parents[2] / "shared"
    folder = Path(os.environ.get("GAMENIGHT_SHARED", default))
    if not folder.is_dir():
        pytest.skip("no reference folder: set GAMENIGHT_SHARED")
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Fails a test that looks up any host but this machine."""
    resolve = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        name = host.decode() if isinstance(host, bytes) else host
        try:
            local = name in (None, "localhost") or ipaddress.ip_address(name).is_loopback
        except ValueError:
            local = False
        if not local:
            pytest.fail(f"a test tried to reach {name}")
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture(autouse=True)
def seeded_tables(request, monkeypatch):
    """Tables get the same ids, dice and tiles in every run of a test."""
    chance = random.Random(request.node.name)
    monkeypatch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())


@pytest.fixture(autouse=True)
def no_gap_between_frames(request, monkeypatch):
    """Only a test with a virtual `clock` can wait half a second for each live picture."""
    if "host" in request.fixturenames and "clock" not in request.fixturenames:
        monkeypatch.setattr("bot.delivery.chat_queue.MIN_FRAME_GAP", 0)


@pytest.fixture(autouse=True)
def no_host_settings(monkeypatch):
    """A developer's own tokens and paths stay out of the tests."""
    for name in list(os.environ):
        if name.startswith("GAMENIGHT_") and name != "GAMENIGHT_SHARED":
            monkeypatch.delenv(name)
