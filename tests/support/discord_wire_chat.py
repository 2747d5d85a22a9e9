"""A `Chat` on the loopback Discord server."""

import math
from contextlib import asynccontextmanager

from bot.platforms.discord import DiscordPlatform
from tests.support.discord_reading import as_slash_command, read_message
from tests.support.discord_server import TOKEN, discord_server


class _WatchedHub:
    """Tells when the hub has finished with an update, which nothing on the wire does."""

    def __init__(self, hub, on_handled):
        self._hub = hub
        self._on_handled = on_handled

    def __getattr__(self, name):
        return getattr(self._hub, name)

    async def handle(self, incoming):
        await self._hub.handle(incoming)
        self._on_handled(incoming.id)


class _WatchedPlatform(DiscordPlatform):
    def __init__(self, server):
        super().__init__(TOKEN, rates=False)
        self._server = server
        self.handled = set()

    async def run(self, hub):
        await super().run(_WatchedHub(hub, self._note))

    def _note(self, update_id):
        self.handled.add(update_id)
        self._server.changed()


class WireChat:
    def __init__(self, server, platform, bot):
        self.server = server
        self.platform = platform
        self._bot = bot
        self._players = {}

    async def say(self, player, text, *, dm=False):
        user, channel = self.user(player), self._channel(player, dm)
        command = as_slash_command(text, self.server.commands)
        if command:
            await self._answered(await self.server.slash(channel, user, *command))
        else:
            await self._handled(await self.server.post(channel, user, text))

    async def press(self, player, message, label):
        await self._answered(await self.server.press(self.user(player), message.handle, label))

    async def upload(self, player, name, data, *, dm=False, caption=""):
        user, channel = self.user(player), self._channel(player, dm)
        message = await self.server.post(channel, user, caption, [(name, data)])
        await self._handled(message["attachments"][0])

    async def close_dms(self, player):
        path = f"/channels/{self._channel(player, dm=True)['id']}/messages"
        self.server.fail("POST", path, 403, {"code": 50007, "message": "closed"}, times=math.inf)

    async def settle(self):
        await self._bot.idle()
        assert not self.server.violations, self.server.violations

    def room(self):
        return self._read(self.server.channel, viewer=None)

    def private(self, player):
        return self._read(self._channel(player, dm=True), viewer=self.user(player)["id"])

    def user(self, player):
        if player not in self._players:
            self._players[player] = self.server.add_user(player)
        return self._players[player]

    def _channel(self, player, dm):
        return self.server.dms[self.user(player)["id"]] if dm else self.server.channel

    async def _answered(self, interaction):
        await self.server.until(lambda: self.server.is_answered(interaction))
        await self._handled(interaction)

    async def _handled(self, update):
        await self.server.until(lambda: update["id"] in self.platform.handled)
        await self.settle()

    def _read(self, channel, viewer):
        """The channel's ordinary messages, and the viewer's ephemeral ones anywhere."""
        viewers = self.server.viewers
        return [
            self._seen(message)
            for key, message in self.server.messages.items()
            if (
                viewers[key] == viewer if key in viewers else message["channel_id"] == channel["id"]
            )
        ]

    def _seen(self, message):
        files = [self.server.files[each["id"]] for each in message["attachments"]]
        return read_message(
            message["content"],
            message["components"],
            pinged=[int(user["id"]) for user in message["mentions"]],
            names={int(user["id"]): player for player, user in self._players.items()},
            file=files[0] if files else None,
            handle=message["id"],
        )


@asynccontextmanager
async def open_chat(host):
    async with discord_server() as server:
        platform = _WatchedPlatform(server)
        async with host(platform) as bot:
            await server.until(lambda: server.commands)
            yield WireChat(server, platform, bot)
