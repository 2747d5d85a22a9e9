"""Makes the pictures in docs/canvas.md: `python -m tests.web.screenshots`."""

import asyncio
import io
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PIL import Image

from games.kalambury.deck import Category, Phrase
from games.kalambury.track import standard_track
from tests.support import telegram_chat
from tests.support.browser import PHONE, RUNNING, open_page
from tests.support.pages import own_link, public_host
from tests.support.scenes import kalambury
from tests.web.hands import Hand, circle, through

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


async def save(page, name):
    picture = Image.open(io.BytesIO(await page.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


async def main(folder):
    host = public_host(folder)
    phone = PHONE | {"viewport": {"width": 390, "height": 720}, "device_scale_factor": 1.5}
    async with RUNNING, telegram_chat.open_chat(host) as chat, open_page(**phone) as drawer:
        names = ("Ola", "Marek", "Zosia", "Kuba", "Ania", "Tomek")
        card = (Phrase("lighthouse", Category.OBJECT),)
        await kalambury(chat, host, "hints=letters turn_time=600", names, card=card)
        teams = tuple(replace(team, square=2) for team in (await host.state()).teams)
        await host.rig(track=standard_track(), teams=teams)
        await drawer.goto(await own_link(chat, "Ola"))
        guesser = await drawer.context.new_page()
        await guesser.emulate_media(color_scheme="dark")
        await guesser.goto(await own_link(chat, "Zosia"))
        await draw_lighthouse(await Hand.on(drawer, "touch"))
        await host.advance(450)
        await chat.say("Ania", "rocket")
        await drawer.get_by_role("button", name="No", exact=True).tap()
        for text in ("tower", "house"):
            await guesser.get_by_role("textbox").fill(text)
            await guesser.keyboard.press("Enter")
        await asyncio.sleep(4)  # for the nod to fade
        await save(drawer, "page-kalambury-drawer.png")
        await save(guesser, "page-kalambury-guesser.png")
        await chat.say("Ania", "lighthouse")
        await asyncio.sleep(3)  # for the pawn to arrive
        await save(guesser, "page-kalambury-result.png")
        await chat.say("Ola", "/replay")
        (IMAGES / "canvas-replay.gif").write_bytes(chat.room()[-1].file)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
