"""A pytest plugin that fails a skipped test, so that a missing tool cannot pass for a green run.

Only tests marked `reference` may skip, and only where the reference folder is absent.
"""

import os
from pathlib import Path

import pytest


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    has_folder = Path(os.environ["GAMENIGHT_SHARED"]).is_dir()
    if has_folder or not item.get_closest_marker("reference"):
        _fail_if_skipped(report)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    report = yield
    _fail_if_skipped(report)
    return report


def _fail_if_skipped(report):
    if report.skipped and not hasattr(report, "wasxfail"):
        *_, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"No skip is allowed here. {reason}"
