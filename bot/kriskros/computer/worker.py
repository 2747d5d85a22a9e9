"""One worker process, which starts when it is asked and stops when it is idle, dead or stuck."""

import asyncio
import logging
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from bot.kriskros.computer import child
from bot.tasks import Tasks

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[Callable[[], bool]], T]

IDLE_SECONDS = 15 * 60
NO_NUMBA = "GAMENIGHT_NO_NUMBA"

_ROOT = Path(__file__).resolve().parents[3]  # the folder that holds the packages
# What Python and numba need to start and to find their caches. A token is none of these.
_VARIABLES = ("PATH", "HOME", "LANG", "TEMP", "TMP", "TMPDIR", "XDG_CACHE_HOME")
_WINDOWS_VARIABLES = ("SYSTEMROOT", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
_VARIABLE_FAMILIES = ("PYTHON", "NUMBA_", "LC_", "LD_", "DYLD_")


class WorkerLost(Exception):
    """The process died, hung or would not start. Asking again starts another."""


class JobFailed(Exception):
    """The job raised an exception, and would do so again."""


class _Pending(NamedTuple):
    reply: asyncio.Future[child.Reply | None]
    patience: float


class Worker:
    """`warm` names the dictionaries that the present process has ready."""

    def __init__(self, *, plain: bool, idle_seconds: float | None = None) -> None:
        self.process: Process | None = None
        self.warm: set[str] = set()
        self._plain = plain
        self._idle_seconds = idle_seconds
        self._pending: asyncio.Queue[_Pending | None] = asyncio.Queue()  # None ends the process
        self._starting = asyncio.Lock()
        self._tasks = Tasks()
        self._closed = False

    async def ask(self, job: Job[T], deadline: float, patience: float) -> T:
        """The job is told to stop at the `deadline`, and killed after running for `patience`."""
        async with self._starting:
            if self._closed:
                raise asyncio.CancelledError
            process = self.process or await self._start()
        pending = _Pending(asyncio.get_running_loop().create_future(), patience)
        cast(asyncio.StreamWriter, process.stdin).write(child.framed(child.Request(job, deadline)))
        self._pending.put_nowait(pending)
        if not (reply := await pending.reply):
            raise asyncio.CancelledError if self._closed else WorkerLost
        if reply.fault:
            raise JobFailed(reply.fault)
        return cast(T, reply.value)

    def retire(self) -> None:
        """Ends the process once it has answered what it has been asked so far."""
        if self.process:
            self._pending.put_nowait(None)

    async def close(self) -> None:
        """Whoever waits for an answer, or asks later, is cancelled."""
        async with self._starting:
            self._closed = True
        await asyncio.sleep(0)  # a task that is cancelled before its first step cannot tidy up
        await self._tasks.close()

    async def _start(self) -> Process:
        try:
            self.process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-P",  # keeps the current folder off the module path
                "-c",
                f"from {child.__name__} import main; main()",
                stdin=PIPE,
                stdout=PIPE,
                env=_environment(self._plain),
                start_new_session=True,  # out of reach of the terminal's Ctrl-C
            )
        except OSError as error:
            raise WorkerLost(error.strerror) from None
        self._tasks.start(self._attend(self.process))
        return self.process

    async def _attend(self, process: Process) -> None:
        unanswered: list[_Pending | None] = []
        try:
            while pending := await self._next():
                unanswered = [pending]
                async with asyncio.timeout(pending.patience):
                    _settle(pending, await _read(cast(asyncio.StreamReader, process.stdout)))
        except TimeoutError:
            log.warning("The computer's worker hangs, and is replaced")
        except asyncio.IncompleteReadError:
            log.warning("The computer's worker has died, and is replaced")
        finally:
            self.process = None
            self.warm.clear()
            unanswered += [self._pending.get_nowait() for _ in range(self._pending.qsize())]
            for each in filter(None, unanswered):
                _settle(each, None)
            await _stop(process)

    async def _next(self) -> _Pending | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._idle_seconds or IDLE_SECONDS):
                return await self._pending.get()
        return None


def _settle(pending: _Pending, reply: child.Reply | None) -> None:
    if not pending.reply.done():
        pending.reply.set_result(reply)


async def _read(replies: asyncio.StreamReader) -> child.Reply:
    (length,) = child.HEADER.unpack(await replies.readexactly(child.HEADER.size))
    reply: child.Reply = pickle.loads(await replies.readexactly(length))
    return reply


async def _stop(process: Process) -> None:
    cast(asyncio.StreamWriter, process.stdin).close()
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()


def _environment(plain: bool) -> dict[str, str]:
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name in _VARIABLES + _WINDOWS_VARIABLES or name.startswith(_VARIABLE_FAMILIES)
    }
    folders = [Path(entry).resolve() for entry in sys.path]
    trusted = [folder for folder in folders if folder == _ROOT or folder != Path.cwd().resolve()]
    module_path = os.pathsep.join(map(str, dict.fromkeys([*trusted, _ROOT])))
    return inherited | {
        "PYTHONPATH": module_path,
        NO_NUMBA: "1" if plain else "",
        "OPENBLAS_NUM_THREADS": "1",  # numpy's threads would only take memory
    }
