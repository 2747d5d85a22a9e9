"""A game night on the local network, with no chat and no token."""

import socket
from argparse import Namespace
from contextlib import suppress

from msgspec.structs import replace

from bot.config import Config, DiscordSection, TelegramSection, WebSection
from bot.options import configuration
from bot.shell.serve import run_until_stopped
from bot.text.localizer import Localizer
from bot.web.qr import qr_text


def party(options: Namespace) -> int:
    config = _for_a_party(configuration(options), options.address)
    voice, address = Localizer(config.bot.language), config.web.public_url

    def invite() -> None:
        print(qr_text(f"{address}/"))
        print(voice.plain("page-party-address", address=f"{address}/"))
        print(voice.plain("page-party-screen", address=f"{address}/tv"), flush=True)

    return run_until_stopped(config, party=invite)


def _for_a_party(config: Config, address: str | None) -> Config:
    """It has a database of its own, so it can run beside the bot and never stalls its games.

    It has no tunnel, as a party lets in whoever reaches it.
    """
    web = config.web
    host = "0.0.0.0" if web.host == WebSection().host else web.host
    port = _free_port(host, web.port)
    address = address or (_own_address() if host in ("0.0.0.0", "::") else host)
    path = config.database.with_stem(f"{config.database.stem}-party")
    return replace(
        config,
        discord=DiscordSection(),
        telegram=TelegramSection(),
        storage=replace(config.storage, path=str(path)),
        web=WebSection(
            host, port, f"http://{f'[{address}]' if ':' in address else address}:{port}"
        ),
    )


def _free_port(host: str, wanted: int) -> int:
    """The usual one if it is free, so that phones find their way back after a restart."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in range(wanted, min(wanted + 20, 1 << 16)):
        with suppress(OSError), socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    return wanted


def _own_address() -> str:
    """That of the default route. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # reserved for documentation, so it is nobody's
        return str(probe.getsockname()[0])
    return "127.0.0.1"
