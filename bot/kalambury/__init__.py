"""Kalambury in a chat: its commands, messages, pictures, decks and canvas."""
