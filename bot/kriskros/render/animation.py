"""A game of Kris Kros as an animation, a move to a frame."""

import io
from collections.abc import Sequence

from PIL import Image

from bot.kriskros.render.board import BoardPicture, paint_board

_SHRINK = 2  # a chat plays an animation small, and the frames are all in memory at once
_STEP_MS = 1200
_HOLD_MS = 4000


def paint_game(moves: Sequence[BoardPicture]) -> bytes:
    """A GIF that begins with the last move, since a chat shows that frame until it plays."""
    last = _shrunk(moves[-1]).quantize()
    frames = [_shrunk(move).quantize(palette=last, dither=Image.Dither.NONE) for move in moves]
    durations = [_STEP_MS] * len(frames) + [_HOLD_MS]
    output = io.BytesIO()
    frames[-1].save(output, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return output.getvalue()


def _shrunk(move: BoardPicture) -> Image.Image:
    return Image.open(io.BytesIO(paint_board(move))).convert("RGB").reduce(_SHRINK)
