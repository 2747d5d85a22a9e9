"""A real Chromium, for tests marked `browser`."""

import shutil
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

expect.set_options(timeout=30_000)  # only a failure waits for it, so it allows for a busy machine

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


# Starting it takes a second, so one serves every page until this is closed.
RUNNING = AsyncExitStack()
_launched = []


async def _browser():
    # The same engine without the browser's windows, which cost a second for each page.
    executable = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if executable is None:
        pytest.skip("no chromium on PATH")
    if not _launched:
        chromium = (await RUNNING.enter_async_context(async_playwright())).chromium
        _launched.append(await chromium.launch(executable_path=executable, args=_FLAGS))
        await RUNNING.enter_async_context(_launched[0])
    return _launched[0]


@asynccontextmanager
async def open_page(**options):
    """Yields a Playwright page, made with these context options, such as `**PHONE`.

    An uncaught script error or a breach of the content security policy fails the test.
    """
    browser = await _browser()
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    try:
        context = await browser.new_context(**options)
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on("console", note_breach)
        yield await context.new_page()
    finally:
        for context in browser.contexts:
            await context.close()
    assert not faults
