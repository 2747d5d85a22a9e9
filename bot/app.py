"""Puts the bot together and runs it on its platforms."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any

from bot import cleanup, registry
from bot.address import change_address
from bot.commands.pages import QR_PAINTER
from bot.commands.standings import CHART_PAINTER
from bot.config import Config, ConfigError
from bot.hub import Hub
from bot.messages import WEB, Room
from bot.pages import PageServer
from bot.platforms.base import CannotStart, Platform
from bot.platforms.web import WebPlatform
from bot.render.chart import ScoreChart, paint_chart
from bot.services import Services
from bot.site import Site
from bot.tables.plugin import GamePlugin
from bot.tables.scheduler import Scheduler
from bot.tasks import Tasks
from bot.tunnel import keep_open, local_address, make_tunnel
from bot.web.qr import qr_png
from bot.web.server import add_health, serve
from storage.database import open_database
from storage.errors import StorageError
from storage.health import HealthCheck

log = logging.getLogger(__name__)

GAMES: Sequence[Callable[[Services], GamePlugin[Any]]] = tuple(
    module.PLUGIN for module in registry.parts("plugin").values()
)
CATCH_UP_SECONDS = 20
FIRST_WORDS_SECONDS = 1
LAST_WORDS_SECONDS = 2


def make_platforms(config: Config, site: Site) -> list[Platform]:
    """Each library is imported only if it is used, as they are slow to load."""
    platforms: list[Platform] = []
    paced = config.bot.rate_limits
    if config.discord.token:
        from bot.platforms.discord import DiscordPlatform

        platforms.append(DiscordPlatform(config.discord.token, rates=paced))
    if config.telegram.token:
        from bot.platforms.telegram import TelegramPlatform

        api_url = config.telegram.api_url or None
        platforms.append(TelegramPlatform(config.telegram.token, api_url, rates=paced))
    if not platforms:
        from bot.platforms.playground import Playground

        # A proxy in front of the public port must never lead to the playground.
        port = 0 if config.web.is_public else config.web.port
        playground = Playground(port, config.bot.language, site.mount)
        site.own_urls[playground.name] = lambda: playground.url
        platforms.append(playground)
    return platforms


class App:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.kits = [make(services) for make in GAMES]
        services.runner.games.update((plugin.name, plugin) for plugin in self.kits)
        services.site.pages += [plugin.mount for plugin in self.kits]
        self.hub = Hub(services, self.kits)
        self._chats = [name for name in services.platforms if name != WEB] or [WEB]
        self.pages = PageServer(services, self.hub, party=self._chats == [WEB])
        services.site.pages.append(self.pages.mount)
        services.painters.add_png(QR_PAINTER, str, qr_png)
        services.painters.add_png(CHART_PAINTER, ScoreChart, paint_chart)
        self.scheduler = Scheduler(
            services.database,
            services.runner,
            services.timeline,
            self.hub.wait_in_line,
            self._is_heard,
        )
        self.all_failed = asyncio.Event()
        self._failed: set[str] = set()
        self._health = HealthCheck(services.config.database)
        self._keepers = Tasks()
        self._connections = Tasks()

    def start(self) -> None:
        self._keepers.start(self._keep_time())
        self._keepers.start(cleanup.keep_tidy(self.services))
        self._keepers.start(cleanup.keep_backed_up(self.services))
        for platform in self.services.platforms.values():
            self._connections.start(self._serve(platform))

    async def close(self) -> None:
        services = self.services
        await self._keepers.close()
        await self.scheduler.tasks.close()
        if not self.all_failed.is_set():
            await services.courier.tasks.wait(LAST_WORDS_SECONDS)
        await self._connections.close()
        await services.courier.tasks.close()
        for plugin in self.kits:
            await plugin.close()
        await services.tasks.close()
        try:
            await services.timeline.beat()
        except StorageError as error:
            log.error("Could not note the time of stopping: %s", error)

    async def is_healthy(self) -> bool:
        """The database is sound and answers, and some platform is being served."""
        try:
            await self.services.database.read("SELECT 1 FROM tables LIMIT 1")
        except StorageError:
            return False
        return await self._health.is_sound() and any(
            ready.is_set() and name not in self._failed and self.services.platforms[name].connected
            for name, ready in self.hub.ready.items()
            if name in self._chats
        )

    def _is_heard(self, room: Room) -> bool:
        platform = self.services.platforms.get(room.platform)
        return platform is not None and platform.connected

    async def _serve(self, platform: Platform) -> None:
        try:
            await platform.run(self.hub)
        except CannotStart as fault:
            log.error("%s", fault)
        except Exception:
            log.exception("%s has stopped", platform.name.capitalize())
        self._failed.add(platform.name)
        self.hub.ready[platform.name].set()
        if self._failed.issuperset(self._chats):
            self.all_failed.set()

    async def _keep_time(self) -> None:
        """Timers wait for what was sent during the outage, so that they cannot beat it."""
        started_at = time.time()
        try:
            await self._catch_up()
            # The answers go first: taking up a thousand tables would keep them waiting.
            await self.services.courier.tasks.wait(FIRST_WORDS_SECONDS)
        finally:
            self.services.timeline.skip_since(started_at)
        self._keepers.start(self.services.jobs.run())
        await self.scheduler.run()

    async def _catch_up(self) -> None:
        """With no platform at all, as when the network comes up late, it waits without end."""
        waits = Tasks()
        try:
            pending = [waits.start(self.hub.ready[name].wait()) for name in self._chats]
            if pending:
                await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            await waits.wait(CATCH_UP_SECONDS)
            if waits:
                log.warning("A platform is slow to connect; the games' timers start without it")
        finally:
            await waits.close()


@asynccontextmanager
async def running(config: Config, platforms: Sequence[Platform], site: Site) -> AsyncIterator[App]:
    """With no chat platform, it is a party: the pages alone."""
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(config.database))
        await site.links.load_key(database)
        pages = WebPlatform()
        by_name: dict[str, Platform] = {each.name: each for each in (*platforms, pages)}
        app = App(Services.assemble(config, database, by_name, site))
        await app.services.timeline.resume()
        stack.push_async_callback(app.close)
        await app.services.courier.resume()
        await app.pages.close_last_party()
        await _open_public_port(config, app, stack)  # only now may a page change a table
        app.start()
        yield app


def listening_fault(config: Config, error: OSError) -> str:
    place = f"{config.web.host}:{config.web.port}"
    return f"Cannot listen on {place} ({error.strerror}). Change web.port or web.host."


async def _open_public_port(config: Config, app: App, stack: AsyncExitStack) -> None:
    web, site = config.web, app.services.site
    if not (web.is_public or config.tokens):
        site.pages.append(lambda pages: add_health(pages, app.is_healthy))
        return  # the playground has the port
    try:
        port = await stack.enter_async_context(
            serve(web.host, web.port, site.mount, app.is_healthy)
        )
    except OSError as error:
        fault = listening_fault(config, error)
        if web.is_public:  # or the address would lead to another program
            raise ConfigError(fault) from None
        log.warning("%s Until then there is no /health.", fault)
        return
    if web.tunnel:
        site.public_url = ""
        tunnels = Tasks()
        stack.push_async_callback(tunnels.close)  # before the port is given up
        on_change = partial(change_address, app.services)
        tunnels.start(keep_open(make_tunnel(web), local_address(web.host, port), on_change))
