import re
import signal
import tomllib

import discord as discord_library
import pytest

from bot.shell.setup.config_file import write_keys
from tests.support import discord_payloads
from tests.support.discord_reading import as_slash_command
from tests.support.discord_wire_chat import WireChat
from tests.support.scenes import a_word
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_world import BOT

WRONG = "7654321:AAwrong-token_that-nobody-may-ever-see"
ENTER, DOWN, CTRL_C = "\r", "\x1b[B", "\x03"


def written(shell):
    return tomllib.loads((shell.folder / "config.toml").read_text("utf-8"))


def new_group(telegram):
    chat = TelegramChat(telegram)
    chat.group.statuses[BOT["id"]] = "left"
    return chat


async def play_to_the_end(chat, say):
    """Whoever first can lays a word, and then both pass. What is out of turn is refused."""

    def racks(player):
        return [rack for message in chat.private(player) for rack in message.code]

    await say("Bob", "/join")
    await say("Ann", "/begin")
    await chat.server.until(lambda: racks("Ann") and racks("Bob"))
    for player in ("Ann", "Bob") * 20:
        told = " ".join(message.text for message in chat.room())
        if "🏆" in told:
            return
        if " lays " not in told and (word := a_word(racks(player)[-1])):
            await say(player, f"/play h8 across {word}")
        await say(player, "/pass")
    raise AssertionError(told)


async def test_from_an_empty_folder_to_a_finished_game_on_telegram(shell, telegram):
    shell.forget_tokens()
    telegram.privacy = True
    chat = new_group(telegram)
    async with shell.at_a_terminal("setup") as terminal:
        await terminal.answer("Where will you play?", ENTER)
        await terminal.answer("BotFather")
        await terminal.answer("The Telegram token", WRONG + ENTER)
        await terminal.answer("Telegram refused")
        await terminal.answer("The Telegram token", f" {telegram.token}{ENTER}")
        await terminal.answer("Its language?", ENTER)
        await terminal.answer("A tunnel", ENTER)
        await terminal.answer("█")
        await terminal.answer("?startgroup=true&admin=manage_chat")
        await terminal.answer("Waiting")
        telegram.set_bot_status(chat.group, chat.user("Ann"), "administrator")
        telegram.say(chat.group, chat.user("Ann"), f"/start@{BOT['username']} true")
        await terminal.answer("The bot is in the group 'Game night'.")
        await terminal.answer("Start the bot?", ENTER)

        await telegram.until(chat.room, 60)
        await chat.press("Ann", chat.room()[0], "Kris Kros")
        await play_to_the_end(chat, chat.say)
    assert sum("Pick one" in each.text for each in chat.room()) == 1
    assert written(shell) == {"telegram": {"token": telegram.token}}
    assert (shell.folder / "config.toml").stat().st_mode & 0o777 == 0o600
    assert telegram.token not in terminal.output and WRONG not in terminal.output
    assert "partiu" in telegram.profile["description", "sk"] and not telegram.violations
    assert telegram.profile["rights", ""] == {"can_manage_chat", "can_manage_topics"}


async def test_from_an_empty_folder_to_a_finished_game_on_discord(shell, discord, monkeypatch):
    shell.forget_tokens()
    discord.flags, channel = 0, discord.channels.pop(discord.channel["id"])
    chat = WireChat(discord, None, None)

    async def say(player, text):
        command = as_slash_command(text, discord.commands)
        asked = await discord.slash(channel, chat.user(player), *command)
        await discord.until(lambda: discord.is_answered(asked))

    flags = ["--discord-token", discord.token, "--wait", "60", "--start", "now"]
    async with shell.running("setup", *flags) as bot:
        await bot.says(r"Intent is on(.|\n)*/oauth2/authorize\?client_id=(.|\n)*Waiting")
        monkeypatch.setattr(
            discord_payloads, "_LONG_AGO", discord_library.utils.utcnow().isoformat()
        )
        discord.channels[channel["id"]] = channel
        await bot.says("The bot is in the server 'Friends'")
        await discord.until(lambda: chat.room() and discord.commands)
        await discord.press(chat.user("Ann"), chat.room()[0].handle, "Kris Kros")
        await discord.until(lambda: "Join" in chat.room()[-1].buttons)
        await play_to_the_end(chat, say)
    assert discord.flags and discord.token not in bot.output
    assert written(shell) == {"discord": {"token": discord.token}}


async def test_it_says_what_is_still_wrong_in_each_chat(shell, telegram, discord):
    telegram.privacy, discord.permissions.attach_files = True, False
    telegram.profile["description", ""] = "Our own words"
    chat = new_group(telegram)
    chat.group.denied.add("can_send_photos")
    telegram.set_bot_status(chat.group, chat.user("Ann"), "member")
    done = await shell.call_in_this_process("setup")
    faults = "\n".join(line for line in done.stdout.splitlines() if line.startswith("FAULT"))
    assert re.search("(?s)privacy mode.*send messages and photos.*lacks: Attach Files\\.", faults)
    assert done.returncode == 0 and telegram.updates  # left for the bot
    assert written(shell) == {}  # the tokens are the environment's
    assert ("description", "sk") not in telegram.profile


async def test_comments_and_earlier_values_stay(shell, telegram):
    shell.forget_tokens()
    text = (
        "# môj bot\r\n[Telegram]\r\nToken = 'old' # from Friday\r\n[storage]\r\nkeep-days = 9\r\n"
    )
    shell.write("config.toml", text.encode("cp1250"))
    flags = ["--telegram-token", "-", "--language", "sk"]
    done = await shell.call("setup", *flags, stdin=f"{telegram.token}\n")
    assert done.returncode == 0 and telegram.token not in done.stdout + done.stderr
    assert written(shell) == {
        "Telegram": {"Token": telegram.token},
        "storage": {"keep-days": 9},
        "bot": {"language": "sk"},
    }
    assert re.search("(?s)^# môj bot.*# from Friday", (shell.folder / "config.toml").read_text())
    assert (shell.folder / "config.toml").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "text",
    ["web.port = 1\nbot.language = 'pl'", "web = { port = 1 }\nbot = {language = 'pl'}"],
)
def test_other_ways_of_writing_a_section_are_kept(shell, text):
    shell.write("real.toml", text)
    (shell.folder / "config.toml").symlink_to("real.toml")
    write_keys(shell.folder / "config.toml", {"web.tunnel": "ngrok", "discord.token": 'a"\\'})
    assert (shell.folder / "config.toml").is_symlink()
    assert written(shell) == {
        "web": {"port": 1, "tunnel": "ngrok"},
        "bot": {"language": "pl"},
        "discord": {"token": 'a"\\'},
    }


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ([], "no terminal"),
        (["--chats", "telegram"], "--telegram-token"),
        (["--telegram-token", WRONG], "Telegram refused"),
        (["--discord-token", WRONG], "Reset Token"),
        (["--chats", "none", "--telegram-api-url", WRONG], "must be a web address"),
    ],
)
async def test_a_script_is_refused_and_nothing_is_written(shell, telegram, discord, flags, words):
    shell.forget_tokens()
    done = await shell.call_in_this_process("setup", *flags)
    assert done.returncode == 2 and words in done.stderr
    assert WRONG not in done.stdout + done.stderr and not [*shell.folder.iterdir()]


async def test_ctrl_c_leaves_the_old_file_or_the_whole_new_one(shell, telegram):
    shell.forget_tokens()
    shell.write("config.toml", "# mine\n")
    async with shell.at_a_terminal("setup", "--telegram-token", telegram.token) as terminal:
        await terminal.answer("Its language?", DOWN + ENTER)
        await terminal.answer("A tunnel", CTRL_C)
        assert await terminal.process.wait() == 130
    assert [file.read_text() for file in shell.folder.iterdir()] == ["# mine\n"]
    async with shell.running("setup", "--telegram-token", telegram.token, "--wait", "60") as setup:
        await setup.says("Waiting")
        setup.process.send_signal(signal.SIGINT)
        assert await setup.ended() == 130
    assert written(shell) == {"telegram": {"token": telegram.token}}


async def test_with_no_token_the_bot_names_it_and_starts(shell):
    async with shell.running() as bot:
        await bot.playground_url()
    assert "gamenight setup" in bot.output


async def test_it_does_not_wait_for_news_that_a_webhook_takes(shell, telegram):
    telegram.webhook = "https://elsewhere.test"
    done = await shell.call_in_this_process("setup", "--wait", "600")
    assert done.returncode == 0 and "Cannot see whether" in done.stdout and telegram.webhook
