"""Kris Kros Klasik, a Slovak crossword tile game."""
