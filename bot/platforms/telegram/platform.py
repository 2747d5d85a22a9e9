"""The platform contract, kept by the other modules of this package."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

from telegram.constants import FloodLimit

from bot.messages import Outgoing, Room
from bot.platforms.base import (
    CannotStart,
    Finding,
    Inbox,
    MissingCapability,
    Permission,
    Platform,
    Rate,
    Unavailable,
    UpdateHandler,
)
from bot.platforms.telegram.client import TelegramClient
from bot.platforms.telegram.diagnosis import check_settings, find_handicaps, find_lacking
from bot.platforms.telegram.errors import until_answered
from bot.platforms.telegram.formatting import PLATFORM
from bot.platforms.telegram.menus import publish_menus
from bot.platforms.telegram.polling import Poller
from bot.platforms.telegram.sending import Posted, Sender
from bot.platforms.telegram.updates import Dispatcher
from bot.tasks import Tasks

OVERALL_RATE = Rate(int(FloodLimit.MESSAGES_PER_SECOND), 1)
CHAT_RATE = Rate(5, 5)  # one a second, in short bursts
GROUP_RATE = Rate(int(FloodLimit.MESSAGES_PER_MINUTE_PER_GROUP), 60)

MENU_DELAY_SECONDS = 0.5  # what was sent while the bot was down is answered first
GRACE_SECONDS = 0.5  # for the handlers still running at exit

log = logging.getLogger(__name__)


class TelegramPlatform(Platform):
    """`api_url` is the root of a self-hosted Bot API server. `rates=False` lifts the limits."""

    name = PLATFORM
    counts_down = False

    def __init__(self, token: str, api_url: str | None = None, *, rates: bool = True) -> None:
        self._new_client = partial(TelegramClient, token, api_url)
        self._rates = rates
        self._client: TelegramClient | None = None
        self._sender: Sender | None = None
        self._poller: Poller | None = None

    @property
    def overall_rates(self) -> Sequence[Rate]:
        return (OVERALL_RATE,) if self._rates else ()

    @property
    def connected(self) -> bool:
        return self._poller is not None and not self._poller.failing

    def room_rates(self, room: Room) -> Sequence[Rate]:
        if not self._rates:
            return ()
        return (CHAT_RATE,) if room.private else (CHAT_RATE, GROUP_RATE)

    async def run(self, hub: UpdateHandler) -> None:
        client = self._new_client()
        tasks, menus = Tasks(), Tasks()
        try:
            await until_answered(client.initialize, _warn_of_outage)
            log.info("Connected to Telegram as @%s.", client.username)
            self._client, self._sender = client, Sender(client)
            hub.online(self.name)
            menus.start(_publish_menus_soon(client, hub))
            dispatcher = Dispatcher(client, self._sender, hub, tasks)
            inbox = getattr(hub, "inbox", Inbox())  # the first release asked for none
            self._poller = Poller(client, dispatcher, inbox, tasks)
            await self._poller.run(partial(hub.caught_up, self.name))
        finally:
            await menus.close()
            await tasks.wait(GRACE_SECONDS)
            await tasks.close()
            self._client = self._sender = self._poller = None
            await client.shutdown()

    async def send(self, room: Room, message: Outgoing) -> str:
        posted = await self._online_sender().send(room, message)
        return posted.name

    async def edit(self, room: Room, name: str, message: Outgoing) -> str:
        posted = await self._online_sender().edit(room, Posted.named(name), message)
        return posted.name

    async def delete(self, room: Room, name: str) -> None:
        posted = Posted(room.chat, text_message=int(name)) if name.isdigit() else Posted.named(name)
        await self._online_sender().delete(room, posted)

    async def open_thread(self, room: Room, title: str) -> Room | None:
        if room.private or self._sender is None:
            return None
        return await self._sender.open_topic(room, title)

    async def react(self, room: Room, name: str) -> None:
        await self._online_sender().react(room, int(name))

    async def handicaps(self, room: Room) -> Sequence[MissingCapability]:
        return await find_handicaps(self._client, room) if self._client else ()

    async def lacking_permissions(self, room: Room) -> Sequence[Permission]:
        return await find_lacking(self._client, room) if self._client else ()

    async def check(self) -> Sequence[Finding]:
        try:
            return await check_settings(self._new_client())
        except CannotStart as error:
            return [Finding(False, str(error))]

    def _online_sender(self) -> Sender:
        if self._sender is None:
            raise Unavailable("not connected to Telegram")
        return self._sender


async def _publish_menus_soon(client: TelegramClient, hub: UpdateHandler) -> None:
    await asyncio.sleep(MENU_DELAY_SECONDS)
    await publish_menus(client, hub.commands)


def _warn_of_outage(error: BaseException) -> None:
    log.warning("Telegram cannot be reached (%s); trying again.", error)
