"""Learning outside a game: the review of a finished one, and the daily puzzle."""
