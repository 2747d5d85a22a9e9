import logging
import signal
import socket

import pytest

from bot.logs import RedactingFormatter
from tests.shell.command import fetch
from tests.support.pages import free_port
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import Page

WRONG_TELEGRAM = "7654321:AAwrong-token_that-nobody-may-ever-see"
WRONG_DISCORD = "wrong.discord.token-that-nobody-may-see"


async def opens_a_lobby(telegram):
    chat = TelegramChat(telegram)
    await chat.say("Ann", "/kriskros")
    await telegram.until(chat.room)
    return "Join" in chat.room()[0].buttons


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_stops_the_playground_cleanly(shell, stop):
    async with shell.running() as bot:
        assert await fetch(f"{await bot.playground_url()}/health") == (200, "ok")
        bot.process.send_signal(stop)
        assert await bot.ended() == 0
    assert "Stopped." in bot.output and "ERROR" not in bot.output
    assert not list(shell.database.parent.glob("*-wal"))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_both_platforms_run_in_one_process_and_stop_cleanly(shell, telegram, discord, stop):
    shell.settings |= {"bot.log_level": "debug", "web.port": (port := free_port())}
    async with shell.running() as bot:
        await bot.says("Connected to Discord")
        assert await opens_a_lobby(telegram)
        assert await fetch(f"http://127.0.0.1:{port}/health") == (200, "ok")
        assert (await fetch(f"http://127.0.0.1:{port}/"))[0] == 404  # no playground
        bot.process.send_signal(stop)
        assert await bot.ended() == 0
    assert "ERROR" not in bot.output and "Unclosed" not in bot.output


async def test_telegram_goes_on_when_discord_refuses_its_token(shell, telegram, discord):
    shell.use_discord(discord, WRONG_DISCORD)
    async with shell.running() as bot:
        await bot.says(r"discord\.token.*Reset Token")
        assert await opens_a_lobby(telegram)


async def test_discord_goes_on_when_telegram_refuses_its_token(shell, telegram, discord):
    shell.use_telegram(telegram, WRONG_TELEGRAM)
    async with shell.running() as bot:
        await bot.says(r"telegram\.token.*BotFather")
        await discord.until(lambda: discord.commands)
        await discord.slash(discord.channel, discord.add_user("Ann"), "kriskros", {})
        await discord.until(lambda: "who's in?" in str(discord.messages))
        assert bot.process.returncode is None


async def test_it_exits_with_a_failure_when_no_platform_works(shell, telegram, discord):
    shell.use_telegram(telegram, WRONG_TELEGRAM)
    shell.use_discord(discord, WRONG_DISCORD)
    done = await shell.call()
    assert done.returncode == 1
    assert "telegram.token" in done.stderr and "discord.token" in done.stderr


async def test_it_is_unhealthy_while_no_platform_is_reached(shell, telegram):
    shell.settings["web.port"] = port = free_port()
    telegram.fail("getMe", *[Page(502)] * 100)  # these pages repeat the token
    async with shell.running() as bot:
        await bot.says("Telegram cannot be reached")
        assert await fetch(f"http://127.0.0.1:{port}/health") == (503, "unhealthy")
        bot.process.terminate()
        assert await bot.ended() == 0


@pytest.mark.parametrize("public_url", ["", "http://127.0.0.1"])
def test_a_port_that_is_taken_is_named(shell, public_url):
    with socket.create_server(("127.0.0.1", 0)) as other:
        shell.settings |= {"web.port": other.getsockname()[1], "web.public_url": public_url}
        done = shell.run()
    assert done.returncode != 0 and "web.port" in done.stderr


async def test_a_second_copy_leaves_the_first_alone(shell):
    async with shell.running() as bot:
        url = await bot.playground_url()
        second = await shell.call()
        assert second.returncode == 2 and "already running" in second.stderr
        assert await fetch(f"{url}/health") == (200, "ok")


def test_a_token_is_taken_out_of_a_logged_traceback():
    error = OSError(f"{WRONG_DISCORD} and /bot{WRONG_TELEGRAM.replace(':', '%3A')}/getMe")
    record = logging.makeLogRecord({"msg": "an exit", "exc_info": (OSError, error, None)})
    text = RedactingFormatter([WRONG_DISCORD, "x"]).format(record)
    assert text.endswith("an exit\nOSError: <token> and /bot<token>/getMe")
