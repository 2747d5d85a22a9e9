"""Finds moves. Importing it imports numba, where that is installed."""

from games.kriskros.search.machine import COMPILED
from games.kriskros.search.position import Position
from games.kriskros.search.search import Option, Search, every_placement, tally
from games.kriskros.search.stages import load_for_long_searches

__all__ = [
    "COMPILED",
    "Option",
    "Position",
    "Search",
    "every_placement",
    "load_for_long_searches",
    "tally",
]
