"""Builds the judge's tables of word forms and synonyms. See docs/judge.md."""
