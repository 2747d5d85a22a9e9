"""What a release offered goes on working, and the project itself has moved on."""

import ast
import dataclasses
import subprocess
import sys
from pathlib import Path

import pytest

from games import old_names
from games.core import Secret
from games.kalambury.actions import Claim, Nod, Ready
from games.kalambury.events import FoulCalled

ROOT = Path(__file__).parent.parent


@pytest.mark.reference
def test_every_released_name_works(shared):
    script = shared / "releases" / "names.py"
    run = f"import runpy; runpy.run_path({str(script)!r}, run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", run], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_an_old_name_is_the_new_thing():
    from bot.commands.base import Kit
    from bot.tables.model import Stage, TableStatus
    from bot.tables.plugin import GamePlugin
    from bot.web import studio

    assert (Kit, Stage) == (GamePlugin, TableStatus)
    assert (studio.Studio.__name__, studio.Stage.__name__) == ("CanvasServer", "CanvasPhase")
    with pytest.raises(AttributeError):
        _ = studio.Nothing


def test_actions_and_events_are_frozen_dataclasses():
    @dataclasses.dataclass(frozen=True)
    class Peeked(Secret):
        card: int = 7

    nod = Nod("ala", yes=True)
    assert {dataclasses.replace(nod, yes=False), nod} == {Nod("ala", False), Nod("ala", True)}
    assert repr(nod) == "Nod(player='ala', yes=True)"
    assert Ready("ala") != Claim("ala")
    assert FoulCalled("ala") == FoulCalled("ala", 3) != FoulCalled("bo", 3)
    assert dataclasses.astuple(Peeked("ala")) == ("ala", 7)
    with pytest.raises(dataclasses.FrozenInstanceError):
        nod.yes = False


def test_the_project_uses_no_old_name():
    for folder in ("bot", "games", "storage", "tools", "benchmarks"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.ImportFrom):
                    assert node.module not in old_names.MOVED_MODULES, path
                    for name in (alias.name for alias in node.names):
                        assert f"{node.module}.{name}" not in old_names.MOVED_MODULES, path
                        assert f"{node.module}:{name}" not in old_names.MOVED_NAMES, path
