"""Keeps a tunnel open for as long as the bot runs."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from typing import NoReturn

from bot.config import WebSection
from bot.tunnel.base import Tunnel, TunnelError
from bot.tunnel.cloudflared import Cloudflared
from bot.tunnel.ngrok import Ngrok
from bot.tunnel.tailscale import Tailscale

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 300.0


def make_tunnel(web: WebSection) -> Tunnel:
    kinds: dict[str, Tunnel] = {
        "cloudflared": Cloudflared(),
        "ngrok": Ngrok(web.ngrok_token),
        "tailscale": Tailscale(),
    }
    return kinds[web.tunnel]


def local_address(host: str, port: int) -> str:
    """Where this machine reaches a server that listens there."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


async def keep_open(
    tunnel: Tunnel, local: str, on_change: Callable[[str], Awaitable[None]]
) -> NoReturn:
    """`on_change` is given each new address, and "" when there is none any more."""
    current, pause = "", FIRST_PAUSE_SECONDS

    async def note(address: str) -> None:
        nonlocal current
        if address != current:
            current = address
            await on_change(address)

    while True:
        started_at = time.monotonic()
        try:
            async with aclosing(tunnel.addresses(local)) as addresses:
                async for address in addresses:
                    await note(address)
        except (TunnelError, OSError) as error:
            if time.monotonic() - started_at > LONGEST_PAUSE_SECONDS:
                pause = FIRST_PAUSE_SECONDS
            log.warning("web.tunnel: %s (next try in %.0f s)", error, pause)
        await note("")
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
