"""Reading and writing deck files."""

from games.kalambury.decks.bundled import builtin

__all__ = ["builtin"]
