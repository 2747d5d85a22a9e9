"""The typeface, and making any text fit it."""

import unicodedata
from enum import StrEnum
from functools import lru_cache
from importlib.resources import as_file, files

from PIL import ImageFont

ELLIPSIS = "…"
CAP_HEIGHT = 0.655  # of the font's size
_LONGEST_TEXT = 200  # more characters than any line has room for
_NEVER_A_GLYPH = "\uffff"


class Weight(StrEnum):
    SEMIBOLD = "Semibold"
    BOLD = "Bold"


@lru_cache(maxsize=64)
def font(size: int, weight: Weight = Weight.BOLD) -> ImageFont.FreeTypeFont:
    resource = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    with as_file(resource) as path:
        # The basic engine is the one that every build of Pillow has.
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """One line of what the font can show. Ornate letters become plain and the rest is left out."""
    composed = unicodedata.normalize("NFC", text[:_LONGEST_TEXT])
    return " ".join("".join(map(_stand_in, composed)).split())


def fit(
    text: str, width: float, size: int, smallest: int, weight: Weight = Weight.BOLD
) -> tuple[str, ImageFont.FreeTypeFont]:
    """Shrinks the text down to the `smallest` size, then cuts it short."""
    text = drawable(text)
    while size > smallest and font(size, weight).getlength(text) > width:
        size -= 1
    face = font(size, weight)
    if face.getlength(text) <= width:
        return text, face
    while text and face.getlength(text + ELLIPSIS) > width:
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
