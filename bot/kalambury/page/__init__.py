"""The page on which Kalambury is drawn and guessed."""

from importlib.resources import files

_CANVAS = ("outline", "flood", "smoothing", "picture", "journal", "line", "toolbox", "hand")
FILES = [
    *(files("bot.kalambury.canvas") / "static" / f"{name}.js" for name in _CANVAS),
    *(files(__name__) / f"{name}.js" for name in ("paper", "track", "feed", "game")),
    files(__name__) / "style.css",
]
