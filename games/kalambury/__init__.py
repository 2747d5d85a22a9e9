"""Kalambury, a Polish team drawing game."""
