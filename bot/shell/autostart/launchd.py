"""macOS: a launch agent. Only root could start one before the user logs in."""

import os
import plistlib
from pathlib import Path

from tenacity import Retrying, stop_after_attempt, wait_fixed

from bot.shell.autostart.base import NAME, RESTART_SECONDS, Launch, ask, demand

_LABEL = f"local.{NAME}"
_TRIES = 10


class Launchd:
    @property
    def file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{_LABEL}.plist"

    @property
    def _log(self) -> Path:
        return Path.home() / "Library" / "Logs" / f"{NAME}.log"

    @property
    def _domain(self) -> str:
        return f"gui/{os.getuid()}"

    def install(self, launch: Launch) -> None:
        agent = {
            "Label": _LABEL,
            "ProgramArguments": [launch.python, *launch.arguments],
            "WorkingDirectory": launch.folder,
            "EnvironmentVariables": launch.variables,
            "RunAtLoad": True,
            "KeepAlive": {"SuccessfulExit": False},
            "ThrottleInterval": RESTART_SECONDS,
            "Umask": 0o077,
            "StandardOutPath": str(self._log),
            "StandardErrorPath": str(self._log),
        }
        for file in (self.file, self._log):
            file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_bytes(plistlib.dumps(agent))
        # An agent that is still stopping makes launchd refuse its successor.
        tries = _TRIES if self._unload() else 1
        again = Retrying(stop=stop_after_attempt(tries), wait=wait_fixed(1), reraise=True)
        again(demand, "launchctl", "bootstrap", self._domain, str(self.file))

    def remove(self) -> None:
        self._unload()
        self.file.unlink()

    def is_installed(self) -> bool:
        return self.file.exists()

    def is_active(self) -> bool:
        return "state = running" in (ask("launchctl", "print", f"{self._domain}/{_LABEL}") or "")

    def notes(self) -> list[str]:
        return ["It starts when you log in.", f"Its log: {self._log}"]

    def _unload(self) -> bool:
        return ask("launchctl", "bootout", f"{self._domain}/{_LABEL}") is not None
