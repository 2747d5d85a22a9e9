"""`python -m benchmarks.on_discord API GATEWAY MODULE` runs a bot against a loopback Discord."""

import runpy
import sys

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

if __name__ == "__main__":
    Route.BASE, gateway, module = sys.argv[1:]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)
    del sys.argv[1:]
    runpy.run_module(module, run_name="__main__")
