"""Linux: a user unit, which lingering starts at boot."""

import getpass
import re
from pathlib import Path

from platformdirs.unix import Unix

from bot.config import ConfigError
from bot.shell.autostart.base import DESCRIPTION, NAME, RESTART_SECONDS, Launch, ask, demand

_UNIT = f"{NAME}.service"
_SYSTEMCTL = ("systemctl", "--user")


class Systemd:
    @property
    def file(self) -> Path:
        return Unix().user_config_path / "systemd" / "user" / _UNIT

    def install(self, launch: Launch) -> None:
        try:
            demand(*_SYSTEMCTL, "daemon-reload")  # so that nothing is written if it is not there
        except ConfigError as error:
            raise ConfigError(
                f"{error}\nA user service needs systemd and your own login, without sudo or su."
            ) from None
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_text(_unit(launch), encoding="utf-8")
        for words in (["daemon-reload"], ["enable", _UNIT], ["restart", _UNIT]):
            demand(*_SYSTEMCTL, *words)
        ask("loginctl", "--no-ask-password", "enable-linger", getpass.getuser())

    def remove(self) -> None:
        """Lingering stays, as the user's other services may need it."""
        demand(*_SYSTEMCTL, "disable", "--now", _UNIT)
        self.file.unlink()
        demand(*_SYSTEMCTL, "daemon-reload")

    def is_installed(self) -> bool:
        return self.file.exists()

    def is_active(self) -> bool:
        return ask(*_SYSTEMCTL, "is-active", _UNIT) is not None

    def notes(self) -> list[str]:
        user = getpass.getuser()
        lingers = "=yes" in (ask("loginctl", "show-user", user, "--property=Linger") or "")
        return [
            "It starts with the machine."
            if lingers
            else f"It runs only while you are logged in, until: sudo loginctl enable-linger {user}",
            f"Its log: journalctl --user-unit {NAME} --follow",
        ]


def _unit(launch: Launch) -> str:
    command = [_quoted(launch.python), *(_quoted(a).replace("$", "$$") for a in launch.arguments)]
    variables = [_quoted(f"{name}={value}") for name, value in launch.variables.items()]
    return f"""\
[Unit]
Description={DESCRIPTION}

[Service]
ExecStart={" ".join(command)}
WorkingDirectory={launch.folder}/
Environment={" ".join(variables)}
UMask=0077
KillMode=mixed
TimeoutStopSec=30
Restart=on-failure
RestartSec={RESTART_SECONDS}
RestartPreventExitStatus=2

[Install]
WantedBy=default.target
""".replace("%", "%%")


def _quoted(word: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", word) + '"'
