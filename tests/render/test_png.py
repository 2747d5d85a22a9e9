import io
import zlib
from random import Random

import pytest
from PIL import Image

from bot.render import png


@pytest.mark.parametrize("compressor", [png._deflate, zlib], ids=["installed", "zlib"])
@pytest.mark.parametrize("colours", [2, 97, 256])
def test_pillow_reads_back_every_pixel(monkeypatch, compressor, colours):
    monkeypatch.setattr(png, "_deflate", compressor)
    random = Random(colours)
    image = Image.frombytes("P", (37, 23), bytes(random.choices(range(colours), k=37 * 23)))
    image.putpalette(random.randbytes(3 * colours))
    written = png.indexed_png(image)
    Image.open(io.BytesIO(written)).verify()
    read = Image.open(io.BytesIO(written))
    assert read.size == image.size
    assert read.convert("RGB").tobytes() == image.convert("RGB").tobytes()
