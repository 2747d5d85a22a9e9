"""A `Chat` on simcord, an independent simulator of Discord."""

import asyncio
from contextlib import asynccontextmanager
from contextvars import Context

import simcord

from bot.platforms.discord import DiscordPlatform
from tests.support.discord_reading import as_slash_command, read_message

SETTLE_SECONDS = 30


class _DetachedHub:
    """Runs the hub outside simcord's watch, which takes any task that waits for work as stuck."""

    def __init__(self, hub, env):
        self._hub = hub
        self._env = env
        self.commands = hub.commands

    def online(self, platform):
        Context().run(self._hub.online, platform)

    def caught_up(self, platform):
        Context().run(self._hub.caught_up, platform)

    async def handle(self, incoming):
        await self._detached(self._hub.handle(incoming))

    async def suggest(self, *request):
        return await self._detached(self._hub.suggest(*request))

    async def room_lost(self, room):
        await self._detached(self._hub.room_lost(room))

    async def _detached(self, call):
        async def run():
            with self._env.time_context():  # also leads interaction answers to simcord
                return await call

        return await Context().run(asyncio.create_task, run())


class SimulatedPlatform(DiscordPlatform):
    """The real platform, with simcord in place of its client's connection."""

    def __init__(self):
        super().__init__("simulated", rates=False)
        self.env = simcord.Env(self.client, settle_timeout=SETTLE_SECONDS)
        self.started = asyncio.get_running_loop().create_future()
        self._stopped = asyncio.Event()
        self.client.start = self._simulate

    async def run(self, hub):
        try:
            await super().run(_DetachedHub(hub, self.env))
        finally:
            if self.started.done():
                await self._stopped.wait()

    async def _simulate(self, token):
        try:
            await self.env.start()
            self.started.set_result(None)
            await asyncio.Future()
        except Exception as error:
            self.started.set_exception(error)
        finally:
            await self.env.shutdown()
            self._stopped.set()


class SimulatedChat:
    def __init__(self, platform, bot):
        self.platform = platform
        self.env = platform.env
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self._bot = bot
        self._players = {}

    async def say(self, player, text, *, dm=False):
        member = self.member(player)
        command = as_slash_command(text, self.env.backend.commands[None].values())
        if command:
            name, options = command
            where = (name,) if dm else (self.channel, name)
            result = await (member.user if dm else member).slash(*where, **options)
            assert result.acknowledged
        elif dm:
            await member.send_dm(text)
        else:
            await member.send(self.channel, text)
        await self.settle()

    async def press(self, player, message, label):
        member = self.member(player)
        in_dm = message.handle.channel_id == member.user.dm_channel.id
        result = await (member.user if in_dm else member).click(message.handle, label=label)
        assert result.acknowledged
        await self.settle()

    async def upload(self, player, name, data, *, dm=False, caption=""):
        member = self.member(player)
        if dm:
            stored = self.env.backend.store_attachments(member.user.dm_channel.id, [(name, data)])
            await member.send_dm(caption, attachments=stored)
        else:
            await member.send(self.channel, caption, attachments=[(name, data)])
        await self.settle()

    async def close_dms(self, player):
        path = f"/channels/{self.member(player).user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    async def settle(self):
        await self.env.settle()
        await self._bot.idle()
        await self.env.settle()
        self.env.raise_errors()

    def room(self):
        return self._read(lambda each: each.channel_id == self.channel.id and not each.is_ephemeral)

    def private(self, player):
        user = self.member(player).user
        dm = user.dm_channel.id
        return self._read(
            lambda each: each.visible_to(user.id) and (each.is_ephemeral or each.channel_id == dm)
        )

    def member(self, player):
        if player not in self._players:
            self._players[player] = self.guild.add_member(self.env.create_user(player))
        return self._players[player]

    def _read(self, is_shown):
        backend = self.env.backend
        messages = [each for channel in backend.messages.values() for each in channel.values()]
        ours = [each for each in messages if each.author_id == backend.bot_user.id]
        return [self._seen(each) for each in sorted(ours, key=lambda m: m.id) if is_shown(each)]

    def _seen(self, message):
        files = [self.env.backend.cdn.get(each["url"]) for each in message.attachments]
        return read_message(
            message.content,
            message.components,
            pinged=message.ping_user_ids,
            names={member.id: player for player, member in self._players.items()},
            file=files[0] if files else None,
            handle=simcord.ResponseMessage(self.env, message),
        )


@asynccontextmanager
async def open_chat(host):
    platform = SimulatedPlatform()
    async with host(platform) as bot:
        await platform.started
        chat = SimulatedChat(platform, bot)
        await chat.settle()
        yield chat
