"""Runs the `gamenight` command as a host does: in its own process, folder and environment."""

import asyncio
import io
import logging
import os
import pty
import re
import subprocess
import sys
from contextlib import (
    ExitStack,
    asynccontextmanager,
    chdir,
    redirect_stderr,
    redirect_stdout,
    suppress,
)
from pathlib import Path
from unittest.mock import patch

import aiohttp

from bot import cli
from bot.config import variable_name

# .ci/wheel names the command of an installed wheel.
COMMAND = [path] if (path := os.getenv("TESTED_COMMAND")) else [sys.executable, "-m", "bot"]
LAUNCHER = Path(__file__).with_name("on_loopback_discord.py")
WAIT_SECONDS = 60


async def fetch(url):
    async with aiohttp.ClientSession() as session, session.get(url) as response:
        return response.status, await response.text()


class Shell:
    """`settings` go into the environment, by their keys; "" unsets one."""

    def __init__(self, folder):
        self.folder = folder
        self.database = folder / "data" / "games.sqlite3"
        self.settings = {"storage.path": self.database, "web.port": 0, "bot.rate_limits": "false"}
        self.variables = {"HOME": str(folder), "XDG_DATA_HOME": str(folder / "share")}
        self._command = COMMAND

    def use_telegram(self, server, token=None):
        self.settings |= {"telegram.token": token or server.token, "telegram.api_url": server.url}

    def use_discord(self, server, token=None):
        self.settings["discord.token"] = token or server.token
        self._command = [sys.executable, LAUNCHER, server.root, server.gateway_url]

    def forget_tokens(self):
        """The servers stay in reach, as they are for a newcomer."""
        self.settings = {k: v for k, v in self.settings.items() if not k.endswith("token")}

    def write(self, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        (self.folder / name).write_bytes(data)

    def run(self, *arguments, stdin=""):
        done = subprocess.run(
            [*self._command, *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=WAIT_SECONDS,
            **self._place(),
        )
        self._check_output(done.stdout + done.stderr)
        return done

    def run_in_this_process(self, *arguments):
        """`run` without Python's start, for a command that serves nothing and has many cases."""
        with (
            ExitStack() as afterwards,
            patch.object(logging.root, "handlers", []),
            patch.object(sys, "excepthook"),
            chdir(self.folder),
            patch.dict(os.environ, self._place()["env"]),
            patch.object(sys, "stdin", io.StringIO()),
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as errors,
        ):
            afterwards.callback(logging.captureWarnings, False)
            for logger in map(logging.getLogger, ("", "bot", "games", "storage")):
                afterwards.callback(logger.setLevel, logger.level)
            status = cli.main([*map(str, arguments)])
        self._check_output(out.getvalue() + errors.getvalue())
        return subprocess.CompletedProcess(arguments, status, out.getvalue(), errors.getvalue())

    async def call(self, *arguments, stdin=""):
        """`run`, while the test's own servers go on answering."""
        return await asyncio.to_thread(self.run, *arguments, stdin=stdin)

    async def call_in_this_process(self, *arguments):
        return await asyncio.to_thread(self.run_in_this_process, *arguments)

    @asynccontextmanager
    async def running(self, *arguments):
        """A bot that is still running at the end is killed."""
        process = await asyncio.create_subprocess_exec(
            *self._command,
            *arguments,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            **self._place(),
        )
        bot = Bot(process)
        try:
            yield bot
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await bot.ended()
        self._check_output(bot.output)

    @asynccontextmanager
    async def at_a_terminal(self, *arguments):
        own, its = pty.openpty()
        self.variables |= {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        process = await asyncio.create_subprocess_exec(
            *self._command, *arguments, stdin=its, stdout=its, stderr=its, **self._place()
        )
        terminal = Terminal(process, own)
        asyncio.get_running_loop().add_reader(own, terminal.read)
        try:
            yield terminal
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
            asyncio.get_running_loop().remove_reader(own)
            os.close(own)
            os.close(its)
        self._check_output(terminal.output)

    def _place(self):
        own = {variable_name(key): str(value) for key, value in self.settings.items()}
        return {"cwd": self.folder, "env": os.environ | own | self.variables}

    def _check_output(self, output):
        """What holds for every run."""
        assert "Traceback" not in output, output
        for key in ("discord.token", "telegram.token"):
            assert key not in self.settings or self.settings[key] not in output


class Bot:
    def __init__(self, process):
        self.process = process
        self.output = ""

    async def says(self, pattern):
        async with asyncio.timeout(WAIT_SECONDS):
            while not (found := re.search(pattern, self.output)):
                line = await self.process.stdout.readline()
                assert line, f"ended without saying {pattern}:\n{self.output}"
                self.output += line.decode()
        return found

    async def playground_url(self):
        return (await self.says(r"The playground is at (\S+)"))[1]

    async def ended(self):
        """Its exit status."""
        async with asyncio.timeout(WAIT_SECONDS):
            self.output += (await self.process.stdout.read()).decode()
            return await self.process.wait()


class Terminal:
    def __init__(self, process, handle):
        self.process = process
        self.output = ""
        self._handle = handle
        self._seen = 0

    def read(self):
        self.output += os.read(self._handle, 1 << 16).decode(errors="replace")

    async def answer(self, words, keys=""):
        """Types once the words have appeared."""
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                while words not in self.output[self._seen :]:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise AssertionError(f"no {words!r} in {self.output}") from None
        self._seen = self.output.index(words, self._seen) + len(words)
        os.write(self._handle, keys.encode())
