"""The Makefile's refusals, and the rule on skips in .ci/run."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SKIPPING_TESTS = """
import pytest

def test_plain():
    pytest.skip("no tool")

@pytest.mark.reference
def test_reference():
    pytest.skip("no folder")
"""


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


@pytest.mark.parametrize(
    ("script", "mend"),
    [
        ('[ "$1" = --version ] && echo Python 3.9.2', "is Python 3.9.2"),
        ('case "$2" in *ensurepip*) exit 1;; esac', "apt install python3-venv"),
    ],
)
def test_make_says_what_python_lacks(tmp_path, script, mend):
    python = tmp_path / "python"
    python.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    python.chmod(0o755)
    done = run("make", "install", f"PYTHON={python}", f"VENV={tmp_path}/venv", cwd=ROOT)
    assert done.returncode != 0 and mend in done.stderr
    assert not (tmp_path / "venv").exists()


@pytest.mark.parametrize(("folder", "summary"), [(".", "2 failed"), ("x", "1 failed, 1 skipped")])
def test_only_a_reference_test_without_its_folder_may_skip(tmp_path, folder, summary):
    (tmp_path / "test_skips.py").write_text(SKIPPING_TESTS, encoding="utf-8")
    environment = os.environ | {
        "GAMENIGHT_SHARED": folder,
        "PYTHONPATH": str(ROOT / ".ci"),
        "PYTEST_PLUGINS": "strict_skips",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    done = run(sys.executable, "-m", "pytest", cwd=tmp_path, env=environment)
    assert done.returncode == 1 and summary in done.stdout
