"""Scripts that rebuild the game data; not part of the installed package."""
