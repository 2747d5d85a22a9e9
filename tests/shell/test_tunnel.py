"""Every tunnel here is a stand-in on loopback, and no address that it gives is visited."""

import asyncio
import json
import os
import signal
import sys
from contextlib import aclosing
from pathlib import Path

import pytest

from bot.config import WebSection
from bot.tunnel import TunnelError, keeper, make_tunnel, program
from tests.shell.command import fetch
from tests.support import telegram_chat
from tests.support.hosting import Host
from tests.support.pages import invitation, page_opener

OPEN = "📱 Play on a page"
NGROK_TOKEN = "2ngrok-secret_that-nobody-may-see"
NGROK = """
class Listener:
    def url(self):
        return "https://own.tunnel.test"

    async def close(self):
        open("closed", "w").close()

async def forward(local, authtoken):
    if authtoken.endswith("wrong"):
        raise ValueError("failed to connect session", f"Your authtoken: {authtoken}")
    return Listener()
"""


class StandIns:
    def __init__(self, folder):
        self.folder = folder
        script = Path(__file__).with_name("stand_in_tunnel.py")
        for name in ("cloudflared", "tailscale"):
            line = f'exec "{sys.executable}" -IS "{script}" "{folder}" {name} "$@"'
            (folder / name).write_text(f"#!/bin/sh\n{line}\n")
            (folder / name).chmod(0o755)
        (folder / "starts").touch()

    @property
    def starts(self):
        return list(map(json.loads, (self.folder / "starts").read_text().splitlines()))

    def running(self):
        return [each["pid"] for each in self.starts if is_alive(each["pid"])]

    def make(self, state):
        (self.folder / state).touch()

    def mend(self, state):
        (self.folder / state).unlink()


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@pytest.fixture
def programs(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    for name in ("POLL_SECONDS", "WAITING_POLL_SECONDS", "GRACE_SECONDS"):
        monkeypatch.setattr(program, name, 0.05)
    monkeypatch.setattr(keeper, "FIRST_PAUSE_SECONDS", 0.05)
    stand_ins = StandIns(folder)
    yield stand_ins
    assert not stand_ins.running()


def links(chat, player):
    return [link for message in chat.private(player) for link in message.links.values()]


async def test_buttons_come_and_go_and_a_new_address_brings_fresh_links(tmp_path, programs):
    programs.make("offline")
    host = Host(tmp_path, web={"port": 0, "tunnel": "cloudflared", "public_url": "http://a.test"})
    async with telegram_chat.open_chat(host) as chat:
        lobby = telegram_chat.TelegramChat(chat.server, host.idle)
        await lobby.say("Eva", "/kalambury")
        for player, text in [("Ala", "/kriskros"), ("Bob", "/join"), ("Ala", "/begin")]:
            await chat.say(player, text)

        def offers():
            return [OPEN in each.room()[-1].buttons for each in (chat, lobby)]

        assert offers() == [False, False]
        programs.mend("offline")
        await until(lambda: all(offers()) and links(chat, "Bob") and links(lobby, "Eva"))
        first = host.site.public_url
        assert links(chat, "Bob")[0].startswith(f"{first}/play/#")

        programs.make("offline")
        await until(lambda: not any(offers()))
        programs.mend("offline")
        await until(lambda: all(offers()))
        await chat.settle()
        assert len(links(chat, "Bob")) == len(programs.starts) == 1  # the same address came back

        local = programs.starts[0]["local"]
        async with page_opener() as visit:
            invited, _ = await invitation(lobby, "Eva")
            guest = await visit(invited.replace(first, local), name="Gina")
            await guest.act("join")
            os.kill(programs.running()[0], signal.SIGKILL)
            await until(lambda: len(links(chat, "Bob")) == 2)
            await until(lambda: "guests need a new link" in lobby.room()[-1].text)
            second = host.site.public_url
            assert second in lobby.room()[-1].code
            assert second != first and links(chat, "Bob")[1].startswith(second)
            assert (await visit(links(chat, "Bob")[1].replace(second, local))).table
            assert "already" in (await (await visit(guest.link)).act("join"))["text"]
        assert not [link for message in chat.room() for link in message.links]


async def test_an_address_that_stays_brings_no_message_after_a_restart(tmp_path, programs):
    host = Host(tmp_path, web={"port": 0, "tunnel": "tailscale"})
    async with telegram_chat.open_chat(host) as chat:
        await chat.say("Ala", "/kriskros")
        database = host.services.database
        while not await database.read("SELECT 1 FROM preferences WHERE name = 'public-address'"):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await chat.settle()
    async with telegram_chat.open_chat(host) as chat:
        await until(lambda: chat.server.counts["editMessageText"])
        await chat.settle()
        assert host.site.public_url == "https://pi.tunnel.test"
        assert not chat.server.counts["sendMessage"]


@pytest.mark.parametrize(
    ("kind", "state", "words"),
    [
        ("cloudflared", "refused", "cloudflared has ended.*the service refuses"),
        ("cloudflared", "offline", "no connection"),
        ("tailscale", "offline", "tailscale up"),
        ("tailscale", "disabled", "not enabled.*https://login.tunnel.test/f"),
    ],
)
async def test_a_failure_is_put_into_words(programs, monkeypatch, kind, state, words):
    programs.make(state)
    if words == "no connection":
        monkeypatch.setattr(program, "GIVE_UP_SECONDS", 0.2)
    addresses = make_tunnel(WebSection(tunnel=kind)).addresses("http://127.0.0.1:1")
    with pytest.raises(TunnelError, match=words):
        async with aclosing(addresses):
            async for address in addresses:
                assert not address


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
async def test_it_carries_no_playground_and_ends_with_the_bot(shell, programs, stop):
    shell.settings |= {"web.tunnel": "cloudflared", "web.ngrok_token": NGROK_TOKEN}
    if stop == signal.SIGKILL:
        programs.make("stubborn")
    async with shell.running() as bot:
        await bot.says(r"pages through https://run-\d+\.tunnel\.test")
        ((_, local, tokens),) = (each.values() for each in programs.starts)
        assert local != await bot.playground_url() and not tokens
        statuses = [(await fetch(local + path))[0] for path in ("/play/", "/", "/static/app.js")]
        assert statuses == [200, 404, 404]
        bot.process.send_signal(stop)
        await bot.ended()
        assert stop == signal.SIGKILL or not programs.running()
        await until(lambda: not programs.running())


async def test_without_its_program_the_bot_says_how_to_get_it_and_plays(shell, programs, telegram):
    programs.mend("cloudflared")
    shell.settings["web.tunnel"] = "cloudflared"
    async with shell.running() as bot:
        await bot.says("cloudflared is not installed.*brew install")
        chat = telegram_chat.TelegramChat(telegram)
        await chat.say("Ann", "/kriskros")
        await telegram.until(chat.room)
        assert "Join" in chat.room()[0].buttons and OPEN not in chat.room()[0].buttons


def test_check_opens_the_tunnel_and_closes_it(shell, programs):
    shell.settings["web.tunnel"] = "tailscale"
    done = shell.run("check")
    assert done.returncode == 0 and "at https://pi.tunnel.test" in done.stdout


@pytest.mark.parametrize(
    ("token", "words"),
    [
        (NGROK_TOKEN, "at https://own.tunnel.test"),
        (f"{NGROK_TOKEN}-wrong", "Your authtoken: <token>"),
        ("", "needs web.ngrok_token"),
    ],
)
def test_ngrok_runs_in_the_process_and_keeps_its_token(shell, token, words):
    shell.write("ngrok.py", NGROK)
    path = os.pathsep.join([str(shell.folder), os.getenv("PYTHONPATH", "")])
    shell.variables |= {"PYTHONPATH": path, "NGROK_AUTHTOKEN": ""}
    shell.settings |= {"web.tunnel": "ngrok", "web.ngrok_token": token}
    done = shell.run("check")
    assert words in done.stdout and NGROK_TOKEN not in done.stdout + done.stderr
    assert (shell.folder / "closed").exists() == (token == NGROK_TOKEN) == (done.returncode == 0)
