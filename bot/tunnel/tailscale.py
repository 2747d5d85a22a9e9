"""Tailscale Funnel: an account, and an address that stays."""

import asyncio
import json
from collections.abc import AsyncGenerator
from contextlib import aclosing

from bot.tunnel import program
from bot.tunnel.base import TunnelError

_HOW_TO_INSTALL = "Get it from https://tailscale.com/download and sign in with `tailscale up`."
_STATUS_SECONDS = 10


class Tailscale:
    def check(self) -> None:
        program.find("tailscale", _HOW_TO_INSTALL)

    async def addresses(self, local: str) -> AsyncGenerator[str, None]:
        path = program.find("tailscale", _HOW_TO_INSTALL)
        if not await _own_address(path):
            raise TunnelError("tailscale is not connected. Start it and sign in: tailscale up")

        async def probe(output: str) -> str:
            if "not enabled" in output and "Available on the internet" not in output:
                raise TunnelError(" ".join(output.split()))  # it has the link that enables Funnel
            address = await _own_address(path) if "https://" in output else ""
            return address if address in output else ""

        # Without --bg, the funnel lasts only as long as the command.
        async with aclosing(program.watch([path, "funnel", local], probe)) as addresses:
            async for address in addresses:
                yield address


async def _own_address(path: str) -> str:
    process = await program.start(path, "status", "--json")
    assert process.stdout
    try:
        async with asyncio.timeout(_STATUS_SECONDS):
            output = await process.stdout.read()
        status = json.loads(output[output.index(b"{") : output.rindex(b"}") + 1])  # amid warnings
        name = status["Self"]["DNSName"].removesuffix(".")
        return f"https://{name}" if name and status["BackendState"] == "Running" else ""
    except (TimeoutError, ValueError, LookupError, TypeError):
        return ""
    finally:
        await program.stop(process)
