"""The typeface, and making any text fit it."""

import math
import unicodedata
from enum import StrEnum
from functools import lru_cache
from importlib.resources import as_file, files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

ELLIPSIS = "…"
CAP_HEIGHT = 0.655  # of the font's size
_LONGEST_TEXT = 200  # more characters than any line has room for
_NEVER_A_GLYPH = "\uffff"


class Weight(StrEnum):
    SEMIBOLD = "Semibold"
    BOLD = "Bold"


class Glyph(NamedTuple):
    """`left` and `top` place the mask, measured from the character's start on the baseline."""

    mask: Image.Image
    left: int
    top: int
    advance: int


@lru_cache(maxsize=64)
def font(size: int, weight: Weight = Weight.BOLD) -> ImageFont.FreeTypeFont:
    resource = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    with as_file(resource) as path:
        # The basic engine is the one that every build of Pillow has.
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def glyph(character: str, face: ImageFont.FreeTypeFont) -> Glyph:
    """FreeType would draw each character anew for every line, and hold the GIL meanwhile."""
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, face, anchor="ls")
    return Glyph(mask, left, top, round(face.getlength(character)))


def length(text: str, face: ImageFont.FreeTypeFont) -> int:
    """In pixels. The basic engine does not kern this typeface."""
    return sum(glyph(character, face).advance for character in text)


def drawable(text: str) -> str:
    """One line of what the font can show. Ornate letters become plain and the rest is left out."""
    composed = unicodedata.normalize("NFC", text[:_LONGEST_TEXT])
    return " ".join("".join(map(_stand_in, composed)).split())


def fit(
    text: str, width: float, size: int, smallest: int, weight: Weight = Weight.BOLD
) -> tuple[str, ImageFont.FreeTypeFont]:
    """Shrinks the text down to the `smallest` size, then cuts it short."""
    text = drawable(text)
    while size > smallest and (needed := length(text, font(size, weight))) > width:
        size = max(smallest, min(size - 1, math.ceil(size * width / needed)))
    face = font(size, weight)
    if length(text, face) <= width:
        return text, face
    while text and length(text + ELLIPSIS, face) > width:
        text = text[:-1].rstrip()
    return text + ELLIPSIS, face


@lru_cache(maxsize=2048)
def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    if _has_glyph(character):
        return character
    return "".join(filter(_has_glyph, unicodedata.normalize("NFKD", character)))


def _has_glyph(character: str) -> bool:
    # Controls draw nothing, and loose marks would pile up over their neighbours.
    if unicodedata.category(character)[0] in "CM":
        return False
    return _shape(character) != _shape(_NEVER_A_GLYPH)


def _shape(character: str) -> bytes:
    return bytes(font(24).getmask(character))
