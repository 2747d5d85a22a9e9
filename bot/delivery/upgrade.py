"""Brings a post that an earlier version left in the outbox up to the present format."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import msgpack

from bot.delivery.posts import Post

FORMAT = 2

# By painter and format: takes a recipe's spec, as plain data, to the next format. A game adds an
# entry when it renames or reshapes a field; a new field with a default needs none.
RECIPE_UPGRADES: dict[tuple[str, int], Callable[[Any], Any]] = {}


def encode_post(post: Post) -> bytes:
    return msgpack.encode(msgspec.structs.replace(post, format=FORMAT))


def decode_post(data: bytes) -> Post:
    """The fields of format 1 mean the same in format 2, so only its recipes may change."""
    stored = msgpack.decode(data)
    for version in range(stored.get("format", 1), FORMAT):
        _upgrade(stored, version)
    return msgspec.convert(stored, Post)


def _upgrade(post: dict[str, Any], version: int) -> None:
    post["format"] = version + 1
    recipe = post["message"].get("recipe")
    if recipe and (upgrade := RECIPE_UPGRADES.get((recipe["painter"], version))):
        recipe["spec"] = msgpack.encode(upgrade(msgpack.decode(recipe["spec"])))
    if post.get("cover"):
        _upgrade(post["cover"], version)
