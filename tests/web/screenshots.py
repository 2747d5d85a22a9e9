"""Makes the pictures in docs/canvas.md: `python -m tests.web.screenshots`."""

import asyncio
import time
from pathlib import Path

from tests.support.browser import DESKTOP, PHONE, open_page
from tests.web.fake_game import DRAWER, WATCHER, FakeHost
from tests.web.hands import Hand, agrees, circle, through

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WAVES = [(x + 0.2, 82 + (2.5 if x % 12 else -2.5)) for x in range(0, 109, 6)]
OUTLINES = (
    through((37, 74), (43, 32), (57, 32), (63, 74)),
    through((39, 32), (61, 32)),
    through((44, 32), (44, 21), (56, 21), (56, 32)),
    through((41, 21), (50, 11), (59, 21), (41, 21)),
    through((41, 47), (58.5, 43)),
    through((39, 61), (60.5, 57)),
    [(18, 83), (24, 77), (36, 73.5), (50, 73), (64, 73.5), (76, 77), (83, 84)],
    WAVES,
    circle(84, 55, 7),
)
FILLS = {
    "Red": [(50, 38), (50, 67), (50, 17)],
    "Yellow": [(50, 26)],
    "Orange": [(84, 55)],
    "Grey": [(50, 76.5)],
    "Blue": [(50, 94)],
    "Light blue": [(10, 55)],
}
BEAMS = ([(64, 23), (78, 18), (92, 13)], [(64, 28), (78, 30), (92, 32)])


async def draw_lighthouse(hand):
    await hand.pick("Width 1")
    for points in OUTLINES:
        await hand.stroke(*points)
    await hand.pick("Fill")
    for colour, points in FILLS.items():
        await hand.pick(colour)
        for point in points:
            await hand.stroke(point)
    await hand.pick("Yellow", "Width 3")
    for beam in BEAMS:
        await hand.stroke(*beam)
        await hand.stroke(*[(100 - x, y) for x, y in beam])


async def main():
    host = FakeHost()
    async with host.running():
        async with open_page(**PHONE, device_scale_factor=2) as page:
            await page.goto(host.link(DRAWER))
            await draw_lighthouse(await Hand.on(page, "touch"))
            await agrees(page, host)
            host.show(language="pl", deadline=time.time() + 58)
            for name, text in (("Marek", "rakieta"), ("Zosia", "wieża"), ("Marek", "latarnia")):
                host.guess(name, text, close=text == "latarnia")
            await page.get_by_text("blisko").wait_for()
            for scheme in ("light", "dark"):
                await page.emulate_media(color_scheme=scheme)
                await page.screenshot(path=IMAGES / f"canvas-phone-{scheme}.png")
        async with open_page(**DESKTOP) as page:
            await page.goto(host.link(WATCHER))
            await agrees(page, host)
            await page.screenshot(path=IMAGES / "canvas-watcher.png")
        (IMAGES / "canvas-replay.gif").write_bytes(await host.server.replay("first"))


if __name__ == "__main__":
    asyncio.run(main())
