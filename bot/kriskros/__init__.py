"""Kris Kros in a chat: its commands, messages and pictures."""
