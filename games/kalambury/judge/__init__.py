"""Decides whether a guess means the phrase. See docs/judge.md."""

from games.kalambury.judge.judge import Judge, Verdict, for_language

__all__ = ["Judge", "Verdict", "for_language"]
