"""Cloudflare's quick tunnel: no account, and a new address at each start."""

import os
import socket
from collections.abc import AsyncGenerator

import aiohttp

from bot.tunnel import program

_HOW_TO_INSTALL = (
    "Get it with `brew install cloudflared` on macOS, `winget install Cloudflare.cloudflared` on"
    " Windows, or for Linux from https://github.com/cloudflare/cloudflared/releases"
)
_TIMEOUT = aiohttp.ClientTimeout(total=3)


class Cloudflared:
    def check(self) -> None:
        program.find("cloudflared", _HOW_TO_INSTALL)

    def addresses(self, local: str) -> AsyncGenerator[str, None]:
        with socket.create_server(("127.0.0.1", 0)) as free:
            metrics = f"127.0.0.1:{free.getsockname()[1]}"
        command = [program.find("cloudflared", _HOW_TO_INSTALL), "tunnel", "--no-autoupdate"]
        # The host's own config.yaml would prevent a quick tunnel, or lead it somewhere else.
        command += ["--config", os.devnull, "--metrics", metrics, "--url", local]
        return program.watch(command, lambda output: _address(f"http://{metrics}"))


async def _address(metrics: str) -> str:
    try:
        async with (
            aiohttp.ClientSession(timeout=_TIMEOUT, raise_for_status=True) as session,
            session.get(f"{metrics}/ready"),
            session.get(f"{metrics}/quicktunnel") as response,
        ):
            name = (await response.json(content_type=None))["hostname"]
    except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError):
        return ""
    return f"https://{name}" if name else ""
