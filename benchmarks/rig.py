"""A bot in a process of its own, on a loopback Telegram that times its answers. Needs Linux."""

import asyncio
import math
import os
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tests.support.telegram_server import TelegramServer
from tests.support.telegram_world import Conversation, Post

GAME_NIGHT, ECHO = "bot", "benchmarks.echo_bot"
PATIENCE_SECONDS = 45

_ROOT = Path(__file__).parents[1]
_DISK = "/var/tmp"  # /tmp is often in memory, where a commit costs nothing
REST_SECONDS = 0.03

User = dict[str, Any]


class Line(NamedTuple):
    """What somebody writes, and some words of the bot's answer; none if it keeps silent."""

    chat: Conversation
    user: User
    text: str
    answer: str = ""


class Telegram(TelegramServer):
    platform = "telegram"

    def __init__(self) -> None:
        super().__init__(validate=False, record=False)
        self._answers: dict[int, list[tuple[str, asyncio.Future[float]]]] = defaultdict(list)
        self._confirmations: dict[int, asyncio.Future[float]] = {}
        self.posted = 0
        self.listeners.append(self._note_answer)

    def send(self, line: Line) -> asyncio.Future[float]:
        """Gives the moment of the answer. For a line without one, that of the poll that
        confirms the update, which the bot sends once the action or the update is on disk."""
        done: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        if line.answer:
            self._answers[line.chat.id].append((line.answer, done))
        else:
            self._confirmations[self.next_update_id] = done
        self.say(line.chat, line.user, line.text)
        return done

    async def ask(self, line: Line) -> float:
        """Milliseconds to the answer. Then the bot is left to finish and fall idle."""
        start = time.perf_counter()
        answered = await asyncio.wait_for(self.send(line), PATIENCE_SECONDS)
        await asyncio.sleep(REST_SECONDS)
        return (answered - start) * 1000

    async def api_get_updates(self, request: dict[str, Any]) -> Any:
        for update_id in [each for each in self._confirmations if each < request.get("offset", 0)]:
            self._confirmations.pop(update_id).set_result(time.perf_counter())
        return await super().api_get_updates(request)

    def _note_answer(self, post: Post) -> None:
        self.posted += 1
        post.file = None  # thousands of pictures would fill this process
        awaited = self._answers[post.chat.id]
        for words, done in awaited:
            if words in post.text:
                awaited.remove((words, done))
                done.set_result(time.perf_counter())
                return


class Process(NamedTuple):
    pid: int

    def megabytes(self, *, peak: bool = False) -> float:
        """Resident memory, in millions of bytes."""
        status = Path(f"/proc/{self.pid}/status").read_text(encoding="utf-8")
        return int(status.partition("VmHWM:" if peak else "VmRSS:")[2].split()[0]) * 1024 / 1e6

    def tree(self) -> list["Process"]:
        """It and all that it has started."""
        lists = Path(f"/proc/{self.pid}/task").glob("*/children")
        children = [Process(int(pid)) for each in lists for pid in each.read_text().split()]
        return [self, *(member for child in children for member in child.tree())]

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text(encoding="utf-8").rpartition(")")[2]
        return sum(map(int, fields.split()[11:13])) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def stage() -> AsyncIterator[tuple[Telegram, Path]]:
    """A Telegram, and the path for a database."""
    with database_path() as database:
        async with Telegram() as telegram:
            yield telegram, database


@contextmanager
def database_path() -> Iterator[Path]:
    with TemporaryDirectory(prefix="gamenight-bench-", dir=_DISK) as folder:
        yield Path(folder) / "games.sqlite3"


def started(
    module: str, telegram: Telegram, database: Path, **variables: str
) -> AbstractAsyncContextManager[Process]:
    account = {
        "GAMENIGHT_TELEGRAM_TOKEN": telegram.token,
        "GAMENIGHT_TELEGRAM_API_URL": telegram.url,
    }
    return process([module], database, account | variables)


@asynccontextmanager
async def process(
    arguments: Sequence[str], database: Path, variables: dict[str, str]
) -> AsyncIterator[Process]:
    """Runs `python -m` with the rate limits lifted, and kills it afterwards."""
    left_out = ("GAMENIGHT_", "PYTHONDONTWRITEBYTECODE")  # an installed bot has its bytecode
    environment = {k: v for k, v in os.environ.items() if not k.startswith(left_out)} | {
        "GAMENIGHT_STORAGE_PATH": str(database),
        "GAMENIGHT_BOT_RATE_LIMITS": "false",
        "GAMENIGHT_BOT_LOG_LEVEL": "warning",
        "GAMENIGHT_WEB_PORT": "0",
        "PYTHONPATH": str(_ROOT),
    }
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", *arguments, env=environment | variables, cwd=database.parent
    )
    try:
        yield Process(child.pid)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]
