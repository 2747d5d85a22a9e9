import io
import zlib
from random import Random

import pytest
from msgspec import Struct
from PIL import Image

from bot.render import png
from bot.render.sprites import Compositor, Scene

COLOURS = [(0, 0, 0), (255, 255, 255), (200, 0, 0), (0, 0, 200)]


class Block(Struct, frozen=True):
    size: tuple[int, int]
    colour: tuple[int, int, int]

    def draw(self):
        return Image.new("RGB", self.size, self.colour)


def read(written):
    """Pillow does not look at the stream's checksum, which a browser does."""
    Image.open(io.BytesIO(written)).verify()
    zlib.decompress(written[written.index(b"IDAT") + 4 :])
    return Image.open(io.BytesIO(written)).convert("RGB")


@pytest.mark.parametrize("colours", [2, 97, 256])
def test_pillow_reads_back_every_pixel(colours):
    random = Random(colours)
    image = Image.frombytes("P", (37, 23), bytes(random.choices(range(colours), k=37 * 23)))
    image.putpalette(random.randbytes(3 * colours))
    assert read(png.indexed_png(image)).tobytes() == image.convert("RGB").tobytes()


def test_pictures_that_share_bands_are_each_their_own_scene():
    random, backdrop = Random(1), Block((300, 400), COLOURS[1])
    compositor = Compositor([COLOURS[:2], COLOURS[2:]])
    pieces = []
    for _ in range(40):
        size = random.randint(1, 100), random.choice([1, 20, 40])
        corner = random.randrange(0, 201, 20), random.randrange(0, 361, 20)
        pieces = [*pieces[-9:], (Block(size, random.choice(COLOURS)), corner)]
        expected = backdrop.draw()
        for block, corner in pieces:
            expected.paste(block.draw(), corner)
        assert read(compositor.png(Scene(backdrop, pieces))).tobytes() == expected.tobytes()
