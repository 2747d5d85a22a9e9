"""The service managers are stand-ins, alone on the PATH, and the home is a temporary folder."""

import plistlib
import shlex
import sys
from argparse import Namespace
from contextlib import ExitStack
from xml.etree import ElementTree

import pytest

from bot.config import ConfigError
from bot.shell import autostart
from bot.shell.autostart.launchd import Launchd
from bot.shell.autostart.systemd import Systemd
from bot.shell.autostart.task_scheduler import TaskScheduler
from storage.database import claim

STAND_IN = """#!/bin/sh
echo "$*" >> "$HOME/calls"
read -r state < "$HOME/state"
case "$*" in
  *"$REFUSE"*) echo "it is not allowed" >&2; exit 1;;
  /Create*) /bin/cp "$5" "$HOME/task.xml"; echo stopped > "$HOME/state";;
  *restart*|bootstrap*|/Run*) echo running > "$HOME/state";;
  *disable*|/Delete*) echo absent > "$HOME/state";;
  bootout*) echo absent > "$HOME/state"; [ "$state" != absent ];;
  *is-active*) [ "$state" = running ];;
  print*) echo "state = $state";;
  /Query*) [ "$state" = running ] && echo '"267009"'; [ "$state" != absent ];;
  *enable-linger*) echo Linger=yes > "$HOME/linger";;
  show-user*) /bin/cat "$HOME/linger";;
esac
"""
FOLDER = 'večer 100% & $HOME "x"'


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    for name in ("systemctl", "loginctl", "launchctl", "schtasks"):
        (tmp_path / "bin" / name).write_text(STAND_IN)
        (tmp_path / "bin" / name).chmod(0o755)
    (tmp_path / "state").write_text("absent\n")
    for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"HOME": tmp_path, "PATH": tmp_path / "bin", "REFUSE": "nothing"}.items():
        monkeypatch.setenv(name, str(value))
    (tmp_path / FOLDER).mkdir()
    (tmp_path / FOLDER / "config.toml").write_text("[telegram]\ntoken = '1:secret'")
    monkeypatch.chdir(tmp_path / FOLDER)
    return tmp_path


@pytest.fixture
def service(home, monkeypatch, capsys):
    def run(kind, verb):
        monkeypatch.setattr(autostart, "_manager", kind)
        return autostart.service(Namespace(verb=verb, config=None)), capsys.readouterr().out

    return run


@pytest.mark.parametrize("kind", [Systemd, Launchd, TaskScheduler])
def test_install_status_and_remove(service, home, kind):
    assert service(kind, "status")[0] == 1
    assert [service(kind, "install")[0] for _ in range(2)] == [0, 0]
    status, words = service(kind, "status")
    assert status == 0 and "and running" in words and "Its log" in words
    (home / "state").write_text("stopped\n")
    status, words = service(kind, "status")
    assert status == 1 and "not running" in words
    assert "removed" in service(kind, "remove")[1]
    assert "not installed" in service(kind, "remove")[1]


def test_the_unit_keeps_odd_names_and_holds_no_token(service, home, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_DISCORD_TOKEN", "secret")
    words = service(Systemd, "install")[1]
    assert "starts with the machine" in words and "not see GAMENIGHT_DISCORD_TOKEN" in words
    text = (home / ".config/systemd/user/gamenight.service").read_text()
    unit = dict(line.split("=", 1) for line in text.splitlines() if "=" in line)
    config = f'{home}/večer 100%% & $$HOME "x"/config.toml'
    assert shlex.split(unit["ExecStart"]) == [sys.executable, "-P", "-m", "bot", "--config", config]
    assert f"PATH={home}/bin" in shlex.split(unit["Environment"]) and "secret" not in text + words


def test_the_agent_and_the_task_keep_odd_names(service, home):
    service(Launchd, "install")
    agent = plistlib.loads((home / "Library/LaunchAgents/local.gamenight.plist").read_bytes())
    assert agent["ProgramArguments"][-1] == str(home / FOLDER / "config.toml")
    service(TaskScheduler, "install")
    task = ElementTree.parse(home / "task.xml")
    assert task.find(".//{*}WorkingDirectory").text == str(home / FOLDER)
    assert "--log" in task.find(".//{*}Arguments").text


def test_refused_lingering_is_told_with_its_mend(service, monkeypatch):
    monkeypatch.setenv("REFUSE", "enable-linger")
    assert "sudo loginctl enable-linger" in service(Systemd, "install")[1]


def test_without_a_service_manager_nothing_is_written(service, home, monkeypatch):
    monkeypatch.setenv("REFUSE", "--user")
    with pytest.raises(ConfigError, match="it is not allowed"):
        service(Systemd, "install")
    (home / "bin" / "systemctl").unlink()
    with pytest.raises(ConfigError, match="has no systemctl"):
        service(Systemd, "install")
    assert not (home / ".config").exists()


def test_a_running_bot_has_to_be_stopped_first(service, home):
    (home / FOLDER / "config.toml").write_text("storage.path = 'games.sqlite3'")
    with ExitStack() as stack, pytest.raises(ConfigError, match="Stop it first"):
        claim(home / FOLDER / "games.sqlite3", stack)
        service(Systemd, "install")


def test_setup_can_install_it_and_output_can_go_to_a_file(home, shell):
    done = shell.run("setup", "--chats", "none", "--start", "service")
    assert done.returncode == 0 and "runs the playground" in done.stdout
    assert shell.run("--log", "log.txt", "service", "status").stdout == ""
    assert "and running" in (home / "log.txt").read_text()
