"""Builds the Polish and English words and tiles that ship with Kris Kros."""
