"""The rules of the games: pure functions over immutable states."""

from games import old_names

old_names.install()
