"""`gamenight service`: starts the bot with the machine, as the user and without root."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from bot.config import KEYS, ConfigError, file_in_use, load_config, variable_name
from bot.shell import is_running
from bot.shell.autostart.base import Launch, ServiceManager
from bot.shell.autostart.launchd import Launchd
from bot.shell.autostart.systemd import Systemd
from bot.shell.autostart.task_scheduler import TaskScheduler

# A service's own PATH would lack a tunnel's program; the others decide where things are found.
_PASSED_ON = ("PATH", "PYTHONPATH", "XDG_DATA_HOME")


def service(options: Namespace) -> int:
    manager = _manager()
    if options.verb == "install":
        install(options.config)
    elif not manager.is_installed():
        print("The service is not installed. `gamenight service install` adds it.")
        return int(options.verb == "status")
    elif options.verb == "remove":
        manager.remove()
        print("The service is stopped and removed. The games and the configuration are kept.")
    else:
        active = manager.is_active()
        print(f"The service is installed and {'running' if active else 'not running'}.")
        print(*manager.notes(), sep="\n")
        return int(not active)
    return 0


def install(named: Path | None) -> None:
    """Also renews an installed service, and starts it again."""
    manager, file = _manager(), file_in_use(named)
    config = load_config(file, {})  # as the service will see it
    if not (manager.is_installed() and manager.is_active()) and is_running(config):
        raise ConfigError("The bot is running. Stop it first, as the service takes its place.")
    # With -P, a folder named bot in the working folder is not taken for this package.
    arguments = ["-P", "-m", "bot", *(["--config", str(file.absolute())] if file else [])]
    variables = {name: os.environ[name] for name in _PASSED_ON if os.getenv(name)}
    launch = Launch(sys.executable, arguments, str(Path.cwd()), variables)
    if not "".join([launch.python, *arguments, launch.folder, *variables.values()]).isprintable():
        raise ConfigError("A path or the PATH holds a control character. Rename that folder.")
    manager.install(launch)
    print("The service is installed and started.", *manager.notes(), sep="\n")
    if unseen := [name for name in map(variable_name, KEYS) if os.getenv(name)]:
        print(f"It does not see {', '.join(unseen)}: put that in config.toml, and install again.")
    if not config.tokens:
        print("The configuration has no token, so it runs the playground. See `gamenight setup`.")


def _manager() -> ServiceManager:
    others: dict[str, ServiceManager] = {"darwin": Launchd(), "win32": TaskScheduler()}
    return others.get(sys.platform, Systemd())
