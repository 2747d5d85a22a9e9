"""Builds the Slovak lexicon from the sk-spell Hunspell dictionary."""
