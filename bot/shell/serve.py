"""Runs the bot until it is told to stop."""

import asyncio
import gc
import logging
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from importlib import import_module

from bot.config import Config, stray_variables
from bot.logs import set_up_logging
from bot.options import configuration
from bot.shell import database_fault
from bot.tasks import Tasks
from storage.errors import StorageError

if sys.platform == "win32":
    from asyncio import run as run_loop
else:  # quicker, and it does not hand the interpreter to a painter at each write to a socket
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

OBJECTS_WHILE_STARTING = 500_000  # importing makes many, and no garbage
# A collection stops every game, so young ones are kept small and full ones rare.
OBJECTS_BETWEEN_COLLECTIONS = 2000
OLDER_COLLECTIONS = 2, 300
_CERTIFICATES = "SSL_CERT_FILE"


def serve(options: Namespace) -> int:
    config = configuration(options)
    if not config.tokens:
        print("No chat is set up. `gamenight setup` (make run ARGS=setup) adds the bot to yours.")
    return run_until_stopped(config)


def run_until_stopped(config: Config, party: Callable[[], None] | None = None) -> int:
    """A `party` has no chat, and is called once its pages are served."""
    gc.set_threshold(OBJECTS_WHILE_STARTING)
    os.environ["PYTZ_SKIPEXISTSCHECK"] = "1"  # or importing Fluent opens 600 files of time zones
    _import_aiohttp()
    set_up_logging(config.bot.log_level, config.secrets)
    for name, meant in stray_variables(os.environ):
        log.warning("%s is not a setting. Did you mean %s?", name, meant)
    try:
        return run_loop(_run(config, party))
    except StorageError as error:
        raise database_fault(config, error) from None


def _import_aiohttp() -> None:
    """It would read every root certificate twice, a tenth of the start, for contexts that the bot
    does not use: see `bot.platforms.network.connector`."""
    chosen = os.environ.get(_CERTIFICATES)
    os.environ[_CERTIFICATES] = os.devnull
    import_module("aiohttp")
    del os.environ[_CERTIFICATES]
    if chosen is not None:
        os.environ[_CERTIFICATES] = chosen


async def _run(config: Config, party: Callable[[], None] | None) -> int:
    from bot.app import make_platforms, running  # these import aiohttp
    from bot.site import Site

    stopping = asyncio.Event()
    _stop_on_signals(stopping)
    site = Site(config.web.public_url)
    async with running(config, [] if party else make_platforms(config, site), site) as app:
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, *OLDER_COLLECTIONS)
        gc.freeze()  # or each full collection would stop every game to go through the libraries
        log.info("Games are kept in %s. Ctrl-C stops the bot.", config.database)
        if party:
            party()
        elif config.web.public_url and config.web.tunnel:
            log.warning("web.public_url is not used, because web.tunnel is set.")
        elif config.web.public_url:
            log.info("Players reach their pages through %s.", config.web.public_url)
        waits = Tasks()
        ends = [waits.start(event.wait()) for event in (stopping, app.all_failed)]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        await waits.close()
    if not stopping.is_set():
        log.error("Stopped, because no platform works. gamenight check tests them all.")
        return 1
    log.info("Stopped. Running games go on at the next start.")
    return 0


def _stop_on_signals(stopping: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stopping.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
