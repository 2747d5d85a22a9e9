"""SQLite persistence. It stores opaque snapshots and knows no game."""
