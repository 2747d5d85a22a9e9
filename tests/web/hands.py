"""Drawing on the page in Chromium. Points are in hundredths of the paper's side."""

import asyncio
import base64
import io
import math

from PIL import Image, ImageChops, ImageFilter
from playwright.async_api import expect

from bot.kalambury.render.drawing import FRAME_SIDE
from tests.web.fake_game import rgb


class Hand:
    """Sends real input events of one kind: "mouse", "pen" or "touch"."""

    def __init__(self, page, session, kind):
        self.page, self.session, self.kind = page, session, kind
        self.box = None

    @classmethod
    async def on(cls, page, kind):
        await expect(page.locator("#brush")).to_be_enabled()
        return cls(page, await page.context.new_cdp_session(page), kind)

    async def pick(self, *names):
        for name in names:
            await self.page.get_by_role("button", name=name, exact=True).click()

    async def press(self, point):
        self.box = await self.page.locator("#canvas").bounding_box()
        await self._event("touchStart", "mousePressed", point)

    async def move(self, *points):
        await asyncio.gather(*(self._event("touchMove", "mouseMoved", point) for point in points))

    async def lift(self, point):
        await self._event("touchEnd", "mouseReleased", point)

    async def stroke(self, *points):
        await self.press(points[0])
        await self.move(*points[1:])
        await self.lift(points[-1])

    async def _event(self, touch, mouse, point):
        place = {
            "x": self.box["x"] + self.box["width"] * point[0] / 100,
            "y": self.box["y"] + self.box["height"] * point[1] / 100,
        }
        if self.kind == "touch":
            event = {"type": touch, "touchPoints": [] if touch == "touchEnd" else [place]}
            await self.session.send("Input.dispatchTouchEvent", event)
        else:
            event = {"type": mouse, "button": "left", "clickCount": 1, "pointerType": self.kind}
            buttons = int(mouse != "mouseReleased")
            await self.session.send(
                "Input.dispatchMouseEvent", event | place | {"buttons": buttons}
            )


def circle(x, y, radius, samples=20):
    angles = [2 * math.pi * step / samples for step in range(samples + 2)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def through(*corners, spacing=3):
    """Points along straight sides, close enough for the corners to stay sharp."""
    points = [corners[0]]
    for x, y in corners[1:]:
        from_x, from_y = points[-1]
        count = math.ceil(math.dist((from_x, from_y), (x, y)) / spacing)
        parts = [step / count for step in range(1, count + 1)]
        points += [(from_x + (x - from_x) * t, from_y + (y - from_y) * t) for t in parts]
    return points


async def on_screen(page):
    """The page's picture, at the size of the server's."""
    address = await page.locator("#canvas").evaluate("(canvas) => canvas.toDataURL()")
    image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    return image.convert("RGB").resize((FRAME_SIDE, FRAME_SIDE), Image.Resampling.BILINEAR)


def colour_at(image, point):
    return image.getpixel([round(part * image.width / 100) for part in point])


def difference(first, second):
    """For each pixel, the greatest difference in any channel."""
    red, green, blue = ImageChops.difference(first, second).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def alike(first, second):
    """Edges may be blended differently, but hardly any pixel is far off and no patch is."""
    if first is None or second is None:
        return False
    apart = difference(first, second)
    patches = apart.filter(ImageFilter.MinFilter(3))
    return sum(apart.histogram()[128:]) < 100 and patches.getextrema()[1] < 48


async def eventually(check):
    async with asyncio.timeout(15):
        while not await check():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def shows(page, point, colour):
    async def check():
        return colour_at(await on_screen(page), point) == rgb(colour)

    await eventually(check)


async def agrees(page, host):
    async def check():
        return alike(await on_screen(page), await host.picture())

    await eventually(check)
