"""Makes a player's picture safe to pass on: small, upright, and with nothing but its pixels."""

import io
import math
import struct
from enum import StrEnum

from PIL import ExifTags, Image, ImageOps

from bot.messages import File
from bot.render.colours import WHITE

MAX_PHOTO_BYTES = 20 * 1024 * 1024
MAX_JPEG_PIXELS = 52_000_000  # a "50-megapixel" camera makes a little more than that
MAX_PIXELS = 16_000_000  # for the types that no camera makes
MAX_SIDE = 1280
MAX_RATIO = 4  # a longer strip is padded: chat apps crop it, and Telegram refuses 20

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "HEIF")
_CAMERA_FORMATS = ("JPEG", "MPO", "HEIF")  # MPO is a JPEG with a depth map or a preview
_JPEG_QUALITY = 88
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)


class PhotoFault(StrEnum):
    TYPE = "type"  # or a damaged file
    BYTES = "bytes"
    PIXELS = "pixels"


class BadPhoto(Exception):
    def __init__(self, code: PhotoFault) -> None:
        super().__init__(code)
        self.code = code


def clean_photo(data: bytes) -> File:
    """A sketch of few colours comes back as a PNG, anything else as a JPEG."""
    if len(data) > MAX_PHOTO_BYTES:
        raise BadPhoto(PhotoFault.BYTES)
    import pi_heif  # only here, to keep it out of the bot's start

    pi_heif.register_heif_opener()
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as source:
            image = _decode(source)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise BadPhoto(PhotoFault.PIXELS) from error
    except _DAMAGE as error:
        raise BadPhoto(PhotoFault.TYPE) from error
    return _encode(_on_white(image))


def _decode(source: Image.Image) -> Image.Image:
    limit = MAX_JPEG_PIXELS if source.format in _CAMERA_FORMATS else MAX_PIXELS
    if source.width * source.height > limit:
        raise BadPhoto(PhotoFault.PIXELS)
    scale = min(1, MAX_SIDE / max(source.size))
    size = max(1, round(source.width * scale)), max(1, round(source.height * scale))
    source.draft("RGB", size)
    image = source
    if image.mode == "I;16":  # converting would clip all but the darkest greys to white
        image = image.point(lambda level: level / 256)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    # Pillow rewrites the EXIF as it turns a picture, and fails on odd tags: give it just this one.
    image.info.clear()
    image.getexif()[ExifTags.Base.Orientation] = source.getexif().get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(image)


def _on_white(image: Image.Image) -> Image.Image:
    """A new image, which therefore has none of the metadata."""
    shortest = math.ceil(max(image.size) / MAX_RATIO)
    sheet = Image.new("RGB", (max(image.width, shortest), max(image.height, shortest)), WHITE)
    corner = (sheet.width - image.width) // 2, (sheet.height - image.height) // 2
    sheet.paste(image, corner, image if image.mode == "RGBA" else None)
    return sheet


def _encode(image: Image.Image) -> File:
    output = io.BytesIO()
    if image.getcolors(256):
        image.save(output, "PNG")
        return File("drawing.png", output.getvalue())
    image.save(output, "JPEG", quality=_JPEG_QUALITY)
    return File("drawing.jpg", output.getvalue())
