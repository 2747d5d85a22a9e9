"""Discord's channels and users as rooms and people."""

import discord

from bot.messages import Person, Room

PLATFORM = "discord"


def person_of(user: discord.abc.User) -> Person:
    return Person(f"{PLATFORM}:{user.id}", user.display_name, user.name)


def user_id_of(person_id: str) -> int | None:
    """None for a person of another platform."""
    platform, _, local_id = person_id.partition(":")
    return int(local_id) if platform == PLATFORM else None


def guild_room(channel: discord.abc.Snowflake) -> Room:
    if isinstance(channel, discord.Thread):
        return Room(PLATFORM, str(channel.parent_id), str(channel.id))
    return Room(PLATFORM, str(channel.id))


def direct_room(user: discord.abc.Snowflake) -> Room:
    return Room(PLATFORM, str(user.id), private=True)
