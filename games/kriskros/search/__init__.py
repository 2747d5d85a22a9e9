"""Finds moves. Importing it imports numba, where that is installed."""

from games.kriskros.search.machine import COMPILED
from games.kriskros.search.position import Position
from games.kriskros.search.search import Option, Search, every_placement, tally

__all__ = ["COMPILED", "Option", "Position", "Search", "every_placement", "tally"]
