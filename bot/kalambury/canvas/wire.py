"""The JSON messages between the page and the server."""

import time
from base64 import b64encode
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from bot.kalambury.canvas import limits
from bot.kalambury.canvas.contract import CanvasTurn
from bot.kalambury.canvas.sketch import SketchStep
from bot.kalambury.render import shapes
from bot.web.frames import PageClosed


class Reason(StrEnum):
    """Why a socket was closed or a message refused. Each has a label on the page."""

    UNKNOWN_LINK = "unknown_link"
    TURN_ENDED = "turn_ended"
    ELSEWHERE = "elsewhere"
    BAD_MESSAGE = "bad_message"
    TOO_FAST = "too_fast"
    CROWDED = "crowded"
    RECONNECT = "reconnect"
    NOT_NOW = "not_now"
    FULL = "full"
    INTRICATE = "intricate"


class Hello(Struct, tag="hello"):
    secret: Annotated[str, Meta(pattern=r"\A[!-~]+\Z", max_length=limits.MAX_SECRET_LENGTH)]


class Draw(Struct, tag="draw"):
    at: int  # the number of steps before this one
    step: SketchStep


class NodFrame(Struct, tag="nod"):
    yes: bool


class AcceptFrame(Struct, tag="accept"):
    guess: int


class DoneFrame(Struct, tag="done"):
    pass


Request = Hello | Draw | NodFrame | AcceptFrame | DoneFrame
_REQUESTS: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def read(text: str | bytes) -> Request:
    try:
        return _REQUESTS.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise PageClosed(Reason.BAD_MESSAGE) from None


def welcome(*, drawer: bool) -> str:
    tools = {
        "side": shapes.SIDE,
        "margin": shapes.MARGIN,
        "widths": shapes.WIDTHS,
        "bleed": shapes.BLEED,
        "names": list(shapes.PALETTE),
        "colours": list(shapes.PALETTE.values()),
        "paper": shapes.PAPER,
        "linePoints": shapes.MAX_LINE_POINTS,
        "fillPoints": shapes.MAX_FILL_POINTS,
    }
    return _message("welcome", drawer=drawer, kit=tools)


def turn(sheet: CanvasTurn, *, drawer: bool) -> str:
    """The time goes as seconds left, because a phone's clock may be wrong."""
    guesses = [
        {"number": guess.number, "name": guess.name, "text": guess.text[: limits.GUESS_LENGTH]}
        | ({"close": guess.close} if drawer else {})
        for guess in sheet.guesses[-limits.GUESSES_SHOWN :]
    ]
    return _message(
        "turn",
        stage=sheet.stage,
        language=sheet.language,
        drawer=sheet.drawer,
        seconds=sheet.seconds,
        left=None if sheet.deadline is None else max(0, round(sheet.deadline - time.time(), 2)),
        guesses=guesses,
        **({"phrase": sheet.phrase} if drawer else {}),
    )


def picture(count: int) -> str:
    """Starts the drawing afresh: the next `count` steps are what the server has of it."""
    return _message("picture", count=count)


def photo(data: bytes) -> str:
    """It lies over the strokes until more of them come. With no data, it is taken away."""
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return _message(
        "photo", url=f"data:image/{kind};base64,{b64encode(data).decode()}" if data else ""
    )


def steps(encoded: Sequence[bytes]) -> str:
    return f'{{"type":"steps","steps":[{b",".join(encoded).decode()}]}}'


def refused(reason: Reason, count: int | None) -> str:
    """With a `count`, the page forgets its steps after that many."""
    return _message("refused", reason=reason, count=count)


def pulse() -> str:
    """Lets the page, which cannot see pings, tell a quiet connection from a dead one."""
    return _message("pulse")


def _message(kind: str, **fields: object) -> str:
    return msgspec.json.encode({"type": kind, **fields}).decode()
