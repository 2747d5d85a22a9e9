"""The inside of a worker process: it answers pickled requests, in order, until its pipe closes."""

import os
import pickle
import signal
import struct
import sys
import time
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO, NamedTuple

HEADER = struct.Struct("!I")  # the length of the pickle that follows
LEAST_SECONDS = 0.15  # for thinking, when starting up has used all the time


class Request(NamedTuple):
    """`job` is called with an `out_of_time` function. `deadline` is in `time.monotonic`."""

    job: Callable[[Callable[[], bool]], Any]
    deadline: float


class Reply(NamedTuple):
    value: Any = None
    fault: str = ""


def framed(message: Request | Reply) -> bytes:
    data = pickle.dumps(message)
    return HEADER.pack(len(data)) + data


class _Allowance:
    """A request's time, which it shares equally with those that wait behind it."""

    def __init__(self, deadline: float, waiting: Callable[[], int]) -> None:
        self._deadline = deadline
        self._waiting = waiting
        self._began: float | None = None

    def is_spent(self) -> bool:
        now = time.monotonic()
        if self._began is None:  # the dictionary has been loaded by now
            self._began = now
        seconds = max(self._deadline - self._began, LEAST_SECONDS)
        return now - self._began > seconds / (1 + self._waiting())


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = _take_pipes()
    waiting: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    while True:
        replies.write(framed(_answer(waiting.get(), waiting.qsize)))
        replies.flush()


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves them off the standard streams.

    A library's print would spoil a reply, and Windows cannot load numpy while stdin is being read.
    """
    streams = sys.stdin.fileno(), sys.stdout.fileno()
    requests, replies = map(os.dup, streams)
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    return os.fdopen(requests, "rb"), os.fdopen(replies, "wb")


def _listen(requests: BinaryIO, waiting: SimpleQueue[bytes]) -> None:
    """The pipe closes however the bot ends, and the worker then ends even in mid-thought."""
    while len(header := requests.read(HEADER.size)) == HEADER.size:
        waiting.put(requests.read(*HEADER.unpack(header)))
    os._exit(0)


def _answer(data: bytes, waiting: Callable[[], int]) -> Reply:
    try:
        request: Request = pickle.loads(data)
        return Reply(request.job(_Allowance(request.deadline, waiting).is_spent))
    except Exception as error:
        # Without the error's own text, which may quote a rack.
        frames = "".join(traceback.format_tb(error.__traceback__))
        return Reply(fault=f"{type(error).__name__}\n{frames}")
