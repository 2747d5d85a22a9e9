"""Tests a set-up without serving, and says how to mend each fault."""

import asyncio
import os
from argparse import Namespace
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack, aclosing
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp

from bot import registry
from bot.app import listening_fault, make_platforms
from bot.config import Config, ConfigError, file_in_use, stray_variables
from bot.logs import set_up_logging
from bot.options import configuration
from bot.platforms.base import Finding
from bot.platforms.network import connector
from bot.shell import database_fault, show_finding
from bot.site import Site
from bot.tunnel import TunnelError, local_address, make_tunnel
from bot.web.server import serve
from storage.database import claim
from storage.errors import InUse, StorageError
from storage.rotation import dated_backups
from storage.schema import check_integrity

_TIMEOUT = aiohttp.ClientTimeout(total=8)


def check(options: Namespace) -> int:
    config = configuration(options)
    set_up_logging("error", config.secrets)
    return asyncio.run(_report(config, file_in_use(options.config)))


async def _report(config: Config, file: Path | None) -> int:
    faults = 0
    async for finding in _findings(config, file):
        show_finding(finding)
        faults += not finding.ok
    return 1 if faults else 0


async def _findings(config: Config, file: Path | None) -> AsyncIterator[Finding]:
    yield Finding(True, f"The configuration is valid ({file or 'there is no config.toml here'}).")
    for name, meant in stray_variables(os.environ):
        yield Finding(False, f"{name} is not a setting. Rename it to {meant}.")
    for finding in _games(config):
        yield finding
    database, bot_runs = await _database(config)
    yield database
    yield _backups(config)
    if not config.tokens:
        yield Finding(True, "Neither discord.token nor telegram.token is set: the playground runs.")
    if config.tokens or not bot_runs:
        for platform in make_platforms(config, Site(config.web.public_url)):
            for finding in await platform.check():
                yield finding
    if config.web.tunnel and config.web.public_url:
        yield Finding(False, "web.public_url is not used, because web.tunnel is set. Keep one.")
    yield await (try_tunnel if config.web.tunnel else _public_address)(config, bot_runs)


def _games(config: Config) -> Iterator[Finding]:
    for module in registry.parts("subcommands").values():
        try:
            if hasattr(module, "check"):
                yield Finding(True, module.check(config))
        except ConfigError as error:
            yield Finding(False, str(error))


async def _database(config: Config) -> tuple[Finding, bool]:
    """Also whether the bot is running."""
    bot_runs = False
    try:
        with ExitStack() as stack:
            try:
                claim(config.database, stack)
            except InUse:
                bot_runs = True
            except OSError as error:
                raise StorageError(error.strerror) from None
            await check_integrity(config.database)
        if not os.access(config.database, os.W_OK):
            raise StorageError("it is read-only")
    except StorageError as error:
        return Finding(False, str(database_fault(config, error))), bot_runs
    in_use = ", and the bot is running on it" if bot_runs else ""
    return Finding(True, f"The database {config.database} is sound{in_use}."), bot_runs


def _backups(config: Config) -> Finding:
    made = [file for _, file in dated_backups(config.database) if file.suffix != ".part"]
    if not config.storage.backup_days:
        return Finding(True, "storage.backup_days is 0: there are no daily backups.")
    return Finding(True, f"The latest backup is {made[-1]}." if made else "No backup is made yet.")


async def try_tunnel(config: Config, bot_runs: bool) -> Finding:
    """Opens it for a moment, to a server with nothing but /health; a running bot's is let be."""
    web, tunnel = config.web, make_tunnel(config.web)
    try:
        tunnel.check()
        if bot_runs:
            return Finding(True, f"{web.tunnel} is installed. The bot's log has its address.")
        async with (
            serve(web.host, web.port, lambda app: None) as port,
            aclosing(tunnel.addresses(local_address(web.host, port))) as addresses,
        ):
            while not (address := await anext(addresses)):
                pass
    except TunnelError as error:
        return Finding(False, f"web.tunnel: {error}")
    except OSError as error:
        return Finding(False, listening_fault(config, error))
    return Finding(True, f"{web.tunnel} opens a tunnel, this time at {address}")


async def _public_address(config: Config, bot_runs: bool) -> Finding:
    web = config.web
    if not web.public_url:
        return Finding(
            True, "Neither web.tunnel nor web.public_url is set: games are played in the chat."
        )
    async with AsyncExitStack() as stack:
        try:
            if not bot_runs:
                await stack.enter_async_context(serve(web.host, web.port, lambda app: None))
        except OSError as error:
            return Finding(False, listening_fault(config, error))
        if fault := await _fetch_health(web.public_url):
            return Finding(
                False,
                f"web.public_url: {web.public_url}/health {fault}. It has to lead to"
                f' {web.host}:{web.port}; for a LAN address set web.host = "0.0.0.0".',
            )
    secure = urlsplit(web.public_url).scheme == "https"
    note = "" if secure else " Without https it opens in the browser, not as a Telegram Mini App."
    return Finding(True, f"The pages answer at {web.public_url}.{note}")


async def _fetch_health(url: str) -> str | None:
    """What went wrong, if anything."""
    try:
        async with (
            aiohttp.ClientSession(connector=connector(1), timeout=_TIMEOUT) as session,
            session.get(f"{url}/health") as response,
        ):
            if response.status != 200 or await response.content.read(16) != b"ok":
                return f"gives another answer than the bot's (status {response.status})"
    except (aiohttp.ClientError, TimeoutError) as error:
        return f"does not answer ({type(error).__name__})"
    return None
