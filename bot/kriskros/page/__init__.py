"""The page on which Kris Kros is played with a finger."""

from importlib.resources import files

FILES = [
    files(__name__) / name
    for name in (
        "rack.js",
        "board.js",
        "drag.js",
        "sheets.js",
        "controls.js",
        "review.js",
        "laying.js",
        "game.js",
        "style.css",
    )
]
