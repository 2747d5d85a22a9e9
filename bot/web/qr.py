"""QR codes, for a chat, a page and a terminal."""

import io
from functools import lru_cache


def qr_png(address: str) -> bytes:
    import segno  # slow to import, and few evenings need it

    segno.make_qr(address, error="l").save(stream := io.BytesIO(), kind="png", scale=10)
    return stream.getvalue()


@lru_cache(64)
def qr_data_url(address: str) -> str:
    import segno

    return segno.make_qr(address, error="l").svg_data_uri(light="white", omitsize=True)


def qr_text(address: str) -> str:
    import segno

    segno.make_qr(address, error="l").terminal(stream := io.StringIO(), compact=True, border=2)
    return stream.getvalue()
