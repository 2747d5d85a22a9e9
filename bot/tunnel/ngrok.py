"""ngrok's own package. It runs inside this process, and mends a broken connection by itself."""

import asyncio
import os
from collections.abc import AsyncGenerator
from importlib import import_module
from importlib.util import find_spec

from bot.tunnel.base import TunnelError

TOKEN_PAGE = "https://dashboard.ngrok.com/get-started/your-authtoken"
_CONNECT_SECONDS = 60
_CLOSE_SECONDS = 2


class Ngrok:
    def __init__(self, token: str) -> None:
        self._token = token or os.environ.get("NGROK_AUTHTOKEN", "")

    def check(self) -> None:
        if not find_spec("ngrok"):
            raise TunnelError(
                "ngrok's package is not installed. Add the extra `ngrok`, or run:"
                " .venv/bin/pip install ngrok (with pipx: pipx inject gamenight-bot ngrok)"
            )
        if not self._token:
            raise TunnelError(f"ngrok needs web.ngrok_token. Copy yours from {TOKEN_PAGE}")

    async def addresses(self, local: str) -> AsyncGenerator[str, None]:
        self.check()
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                listener = await import_module("ngrok").forward(local, authtoken=self._token)
        except (ValueError, OSError) as error:
            cause = str(error).replace(self._token, "<token>") or "no answer"
            raise TunnelError(f"ngrok has not opened the tunnel: {cause}") from None
        try:
            yield listener.url()
            await asyncio.Future()
        finally:
            # With the network down it would wait for ever, or fail.
            closing = asyncio.gather(listener.close(), return_exceptions=True)
            await asyncio.wait([closing], timeout=_CLOSE_SECONDS)
