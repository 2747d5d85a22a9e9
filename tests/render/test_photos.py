import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from bot.kalambury.render.photos import MAX_PHOTO_BYTES, BadPhoto, clean_photo

FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
WHITE = (255, 255, 255)


def encoded(image, kind="PNG", **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def cleaned(data):
    return Image.open(io.BytesIO(clean_photo(data).data))


def fault(data):
    with pytest.raises(BadPhoto) as caught:
        clean_photo(data)
    return caught.value.code


def noise(size=(64, 48)):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3))


@pytest.mark.parametrize("kind", FORMATS)
def test_each_type_is_scaled_down(kind):
    assert cleaned(encoded(Image.new("L", (1600, 800)), kind)).size == (1280, 640)


def test_a_sketch_stays_exact_and_a_photo_becomes_a_jpeg():
    sketch = noise().quantize(8).convert("RGB")
    assert cleaned(encoded(sketch)).tobytes() == sketch.tobytes()
    assert clean_photo(encoded(sketch)).name.endswith(".png")
    assert cleaned(encoded(noise())).format == "JPEG"
    assert clean_photo(encoded(noise())).name.endswith(".jpg")


@pytest.mark.parametrize("data", [b"", b"<svg/>", encoded(noise(), "BMP"), encoded(noise())[:500]])
def test_other_types_and_damaged_files_are_refused(data):
    assert fault(data) == "type"


def test_too_many_bytes_are_refused():
    assert fault(encoded(noise()).ljust(MAX_PHOTO_BYTES + 1)) == "bytes"


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [4100, 10_000, 100_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    png = encoded(noise())
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    assert fault(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]) == "pixels"


def test_a_50_megapixel_jpeg_is_taken():
    assert cleaned(encoded(Image.new("L", (8192, 6144)), "JPEG")).size == (1280, 960)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "secret"
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "secret")
    extras = {"xmp": b"secret", "comment": "secret", "icc_profile": b"secret", "pnginfo": text}
    data = encoded(noise(), kind, exif=exif, **extras)
    assert b"secret" in data
    assert b"secret" not in clean_photo(data).data
    assert cleaned(data).size == (48, 64)
    assert not cleaned(data).getexif()


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [("RGBA", "PNG", {}), ("LA", "PNG", {}), ("P", "GIF", {"transparency": 0})],
)
def test_transparency_becomes_white(mode, kind, options):
    assert cleaned(encoded(Image.new(mode, (9, 9)), kind, **options)).getcolors() == [(81, WHITE)]


def test_a_tag_of_the_wrong_type_does_not_spoil_a_photo():
    orientation = struct.pack(">HHIHH", ExifTags.Base.Orientation, 3, 1, 6, 0)
    resolution_as_text = struct.pack(">HHI4s", ExifTags.Base.XResolution, 2, 4, b"odd")
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x02" + orientation + resolution_as_text + bytes(4)
    assert cleaned(encoded(noise(), "JPEG", exif=exif)).size == (48, 64)


def test_sixteen_bit_greys_keep_their_tone():
    assert cleaned(encoded(Image.new("I;16", (9, 9), 0x8000))).getpixel((4, 4)) == (128,) * 3


def test_an_animation_gives_its_first_frame():
    first, second = (Image.new("RGB", (9, 9), colour) for colour in ("red", "blue"))
    gif = encoded(first, "GIF", save_all=True, append_images=[second])
    assert cleaned(gif).getpixel((4, 4)) == (255, 0, 0)


def test_a_strip_is_padded():
    image = cleaned(encoded(Image.new("RGB", (9000, 2))))
    assert image.size == (1280, 320)
    assert image.getpixel((0, 0)) == WHITE


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", FORMATS)
def test_a_corrupt_file_is_cleaned_or_refused(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.XResolution] = 72
    exif[ExifTags.Base.Artist] = "somebody"
    original, rng, outcomes = encoded(noise((12, 12)), kind, exif=exif), random.Random(2), set()
    for _ in range(300):
        data = bytearray(original)
        data[rng.randrange(len(data))] = rng.randrange(32)
        try:
            outcomes.add(max(cleaned(bytes(data)).size) <= 1280)
        except BadPhoto:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_an_iphone_s_heic_comes_back_upright_and_without_its_tags():
    heic = (Path(__file__).parent / "fixtures" / "turned.heic").read_bytes()
    cleaned = clean_photo(heic).data
    assert Image.open(io.BytesIO(cleaned)).size == (200, 300)
    assert b"Secret phone" in heic
    assert b"Secret phone" not in cleaned
    assert fault(heic[: len(heic) // 2]) == "type"


def test_a_jpeg_of_20_mb_is_read():
    assert clean_photo(encoded(noise(), "JPEG").ljust(20_000_000)).name == "drawing.jpg"
