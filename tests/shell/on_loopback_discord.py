"""The command, with discord.py pointed at a test server: SERVER GATEWAY [ARGUMENT...]"""

import sys

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.cli import main

if __name__ == "__main__":
    root, gateway, *arguments = sys.argv[1:]
    Route.BASE = f"{root}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)
    sys.exit(main(arguments))
