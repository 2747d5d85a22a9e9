"""`gamenight setup`: from nothing to a bot in a chat."""

import asyncio
import os
import time
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from bot.config import DEFAULT_FILE, TUNNELS, Config, ConfigError, load_config, variable_name
from bot.logs import set_up_logging
from bot.messages import LANGUAGE_NAMES
from bot.platforms.base import CannotStart, DeliveryError, Finding
from bot.platforms.enrolment import Enrolment
from bot.shell import autostart, is_running, show_finding
from bot.shell.check import try_tunnel
from bot.shell.serve import run_until_stopped
from bot.shell.setup.config_file import write_keys
from bot.shell.setup.questions import Questions
from bot.text.localizer import Localizer
from bot.tunnel import TunnelError, make_tunnel
from bot.tunnel.ngrok import TOKEN_PAGE
from bot.web.qr import qr_text

WAIT_SECONDS = 600
POLL_SECONDS = 1.5

_CHATS = {"telegram": "Telegram", "discord": "Discord", "both": "Both", "none": "Neither"}
_TUNNELS = {
    "none": "None: play in the chat alone, or use web.public_url",
    "cloudflared": "cloudflared: no account; a new address at each start",
    "ngrok": "ngrok: a free account; the address stays",
    "tailscale": "tailscale: a free account; the address stays",
}
_STARTS = {
    "now": "Now, in this window",
    "service": "Now, and whenever this machine starts",
    "no": "Later",
}


def setup(options: Namespace) -> int:
    """Nothing is written before every answer that goes into the file is in."""
    file: Path = options.config or DEFAULT_FILE
    questions = Questions(options, load_config(file if file.exists() else None, os.environ))
    set_up_logging("error", questions.config.secrets)
    earlier = questions.config
    questions.take("telegram.api_url", "telegram-api-url")
    chats = {name: _enrol(questions, name) for name in _choose_chats(questions)}
    language = questions.choose("language", "Its language?", LANGUAGE_NAMES, earlier.bot.language)
    questions.set("bot.language", language, "--language")
    _choose_tunnel(questions)
    write_keys(file, questions.changes)
    print(f"\nWrote {file}, which only you can read.")
    for name in map(variable_name, questions.changes):
        if os.getenv(name):
            print(f"{name} is set, and wins over the file. Unset it.")

    config = load_config(file, os.environ)
    set_up_logging("error", config.secrets)
    running = is_running(config)
    for name, chat in chats.items():
        is_new = f"{name}.token" in questions.changes
        seconds = WAIT_SECONDS * (questions.has_terminal and is_new)
        asyncio.run(_prepare(chat))
        if not running:  # Telegram would take the updates away from it
            asyncio.run(_await_chat(chat, seconds if options.wait is None else options.wait))
    return _start(questions, file, config, running)


def _choose_chats(questions: Questions) -> list[str]:
    config, options = questions.config, questions.options
    known = [
        name
        for name in ("telegram", "discord")
        if getattr(options, f"{name}_token") or getattr(config, name).token
    ]
    flagged = options.telegram_token or options.discord_token
    if not (known or options.chats or questions.has_terminal):
        raise ConfigError(
            "There is no terminal to ask in. Give --telegram-token, --discord-token or"
            " --chats none; `gamenight setup --help` lists the other answers."
        )
    if flagged and not options.chats:
        return known
    usual = "both" if len(known) == 2 else next(iter(known), "telegram")
    chosen = questions.choose("chats", "Where will you play?", _CHATS, usual)
    names = {"both": ["telegram", "discord"], "none": []}.get(chosen, [chosen])
    return names + [n for n in known if n not in names and getattr(options, f"{n}_token")]


def _enrol(questions: Questions, name: str) -> Enrolment:
    """Asks for the chat's token until it is accepted."""
    key, flag = f"{name}.token", f"{name}-token"
    print(f"\n{_enrolment(name, questions.config).where_to_get_a_token}")
    while True:
        try:
            questions.secret(key, flag, f"The {_CHATS[name]} token")
            chat = _enrolment(name, questions.config)
            show_finding(asyncio.run(chat.test_token()))
            return chat
        except (CannotStart, ConfigError) as fault:
            if not questions.would_ask(flag):
                raise ConfigError(f"{fault} Nothing was written.") from None
            show_finding(Finding(False, str(fault)))


def _enrolment(name: str, config: Config) -> Enrolment:
    """Each library is imported only if it is used, as they are slow to load."""
    if name == "discord":
        from bot.platforms.discord.enrolment import DiscordEnrolment

        return DiscordEnrolment(config.discord.token)
    from bot.platforms.telegram.enrolment import TelegramEnrolment

    descriptions = {code: Localizer(code).plain("help-about") for code in LANGUAGE_NAMES}
    return TelegramEnrolment(config.telegram.token, config.telegram.api_url or None, descriptions)


def _choose_tunnel(questions: Questions) -> None:
    question = "A tunnel, so that players can also play on a page?"
    kind = questions.choose("tunnel", question, _TUNNELS, questions.config.web.tunnel or "none")
    questions.set("web.tunnel", kind, "--tunnel")
    if kind == "ngrok":
        print(f"Copy your authtoken from {TOKEN_PAGE}")
        questions.secret("web.ngrok_token", "ngrok-token", "The authtoken", required=False)
    if kind in TUNNELS:
        try:
            make_tunnel(questions.config.web).check()
        except TunnelError as error:
            show_finding(Finding(False, f"{error}\nUntil then, games are played in the chat."))
        else:
            print(f"Trying {kind}…", flush=True)
            show_finding(asyncio.run(try_tunnel(questions.config, is_running(questions.config))))


async def _prepare(chat: Enrolment) -> None:
    print()
    _show_all(await chat.prepare())
    print(f"{qr_text(chat.invite)}\nAdd the bot to your chat: {chat.invite}", flush=True)


async def _await_chat(chat: Enrolment, seconds: float) -> None:
    deadline = time.monotonic() + seconds
    if seconds:
        print("Waiting until it is added. Ctrl-C leaves; the answers are saved.", flush=True)
    while True:
        try:
            findings = await chat.inspect_chats()
        except (CannotStart, DeliveryError) as error:
            is_over = isinstance(error, CannotStart) or time.monotonic() >= deadline
            findings = [Finding(False, f"Cannot see whether the bot is added: {error}")] * is_over
        if findings or time.monotonic() >= deadline:
            break
        await asyncio.sleep(POLL_SECONDS)
    _show_all(findings)
    if seconds and not findings:
        print("It is not added yet. The link goes on working.")


def _show_all(findings: Iterable[Finding]) -> None:
    for finding in findings:
        show_finding(finding)


def _start(questions: Questions, file: Path, config: Config, running: bool) -> int:
    if running and questions.options.start != "service":
        print(
            "The bot is running. Restart it, or `gamenight service install` again, to apply this."
        )
        return 0
    usual = "now" if questions.has_terminal else "no"
    match questions.choose("start", "Start the bot?", _STARTS, usual):
        case "now":
            return run_until_stopped(config)
        case "service":
            autostart.install(file)
        case _:
            named = "" if file == DEFAULT_FILE else f" --config {file}"
            print(f"\nStart the bot with `gamenight{named}`, or in a checkout with `make run`.")
    return 0
