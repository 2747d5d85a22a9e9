"""Finds moves. Importing it imports numba, where that is installed."""

from games.kriskros.search.machine import COMPILED
from games.kriskros.search.position import Position
from games.kriskros.search.search import Option, Search, every_placement, tally
from games.kriskros.search.stages import load_for_long_searches
from games.kriskros.search.turns import FoundTurn, find_best_turn, find_good_turn

__all__ = [
    "COMPILED",
    "FoundTurn",
    "Option",
    "Position",
    "Search",
    "every_placement",
    "find_best_turn",
    "find_good_turn",
    "load_for_long_searches",
    "tally",
]
