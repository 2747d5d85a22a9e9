"""Pairings and standings of tournaments. An entrant is a number, and 0 is the best seed."""
