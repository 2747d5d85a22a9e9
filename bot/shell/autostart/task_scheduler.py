"""Windows: a scheduled task. Only an administrator could start one before the user logs on."""

import getpass
import os
from pathlib import Path
from subprocess import list2cmdline
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from platformdirs import user_log_path

from bot.shell.autostart.base import DESCRIPTION, NAME, RESTART_SECONDS, Launch, ask, demand

_IS_RUNNING = '"267009"'  # its last result, which unlike its status is the same in any language


class TaskScheduler:
    @property
    def _log(self) -> Path:
        return user_log_path(NAME, False) / f"{NAME}.log"

    def install(self, launch: Launch) -> None:
        self._log.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder:
            file = Path(folder) / "task.xml"
            file.write_text(_task(launch, self._log), encoding="utf-16")
            demand("schtasks", "/Create", "/TN", NAME, "/XML", str(file), "/F")
        ask("schtasks", "/End", "/TN", NAME)
        demand("schtasks", "/Run", "/TN", NAME)

    def remove(self) -> None:
        ask("schtasks", "/End", "/TN", NAME)
        demand("schtasks", "/Delete", "/TN", NAME, "/F")

    def is_installed(self) -> bool:
        return self._query() is not None

    def is_active(self) -> bool:
        return _IS_RUNNING in (self._query() or "")

    def notes(self) -> list[str]:
        return ["It starts when you log on.", f"Its log: {self._log}"]

    def _query(self) -> str | None:
        return ask("schtasks", "/Query", "/TN", NAME, "/V", "/FO", "CSV", "/NH")


def _task(launch: Launch, log: Path) -> str:
    """The settings undo defaults that would stop it on battery, or after three days."""
    user = escape("\\".join(filter(None, [os.getenv("USERDOMAIN"), getpass.getuser()])))
    windowless = Path(launch.python).with_name("pythonw.exe")
    return f"""\
<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>{DESCRIPTION}</Description></RegistrationInfo>
  <Triggers><LogonTrigger><UserId>{user}</UserId></LogonTrigger></Triggers>
  <Principals>
    <Principal id="Host"><UserId>{user}</UserId><LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
    <RestartOnFailure>
      <Interval>PT{RESTART_SECONDS // 60}M</Interval><Count>255</Count>
    </RestartOnFailure>
  </Settings>
  <Actions Context="Host">
    <Exec>
      <Command>{escape(str(windowless))}</Command>
      <Arguments>{escape(list2cmdline([*launch.arguments, "--log", str(log)]))}</Arguments>
      <WorkingDirectory>{escape(launch.folder)}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>
"""
