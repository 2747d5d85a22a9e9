"""Starts and watches a tunnel's program."""

import asyncio
import os
import shutil
import subprocess
import sys
import time
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.tunnel.base import TunnelError

POLL_SECONDS = 10.0
WAITING_POLL_SECONDS = 0.5
GRACE_SECONDS = 20.0  # a program mends a short break by itself
GIVE_UP_SECONDS = 90.0

_GUARD = Path(__file__).with_name("guard.py")
_LINES_KEPT = 40
_LINES_QUOTED = 4


def find(name: str, how_to_install: str) -> str:
    if not (path := shutil.which(name)):
        raise TunnelError(f"{name} is not installed, or not on the PATH. {how_to_install}")
    return path


async def start(*command: str) -> asyncio.subprocess.Process:
    """Closing its input ends it. It is not given the bot's tokens, nor the terminal's Ctrl-C."""
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", str(_GUARD), *command),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={name: value for name, value in os.environ.items() if not name.endswith("_TOKEN")},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


async def stop(process: asyncio.subprocess.Process) -> None:
    assert process.stdin
    process.stdin.close()
    await process.wait()


async def watch(
    command: list[str], probe: Callable[[str], Awaitable[str]]
) -> AsyncGenerator[str, None]:
    """`probe` is given the program's latest output, and returns the address or ""."""
    process = await start(*command)
    output: deque[str] = deque(maxlen=_LINES_KEPT)
    reading = asyncio.create_task(_read_lines(process, output))
    worked_at, fault = time.monotonic(), "has ended"
    try:
        while not reading.done():
            if address := await probe("\n".join(output)):
                worked_at = time.monotonic()
                yield address
            elif time.monotonic() - worked_at > GIVE_UP_SECONDS:
                fault = f"has had no connection for {GIVE_UP_SECONDS:.0f} s"
                break
            elif time.monotonic() - worked_at > GRACE_SECONDS:
                yield ""
            await asyncio.wait([reading], timeout=POLL_SECONDS if address else WAITING_POLL_SECONDS)
        words = " ".join([*output][-_LINES_QUOTED:])
        raise TunnelError(f"{Path(command[0]).stem} {fault}. Its last words: {words or 'none'}")
    finally:
        await stop(process)
        await reading


async def _read_lines(process: asyncio.subprocess.Process, lines: deque[str]) -> None:
    assert process.stdout
    while not process.stdout.at_eof():
        with suppress(ValueError):  # a line of over 64 KiB is dropped
            if line := (await process.stdout.readline()).decode(errors="replace").strip():
                lines.append(line[:300])
