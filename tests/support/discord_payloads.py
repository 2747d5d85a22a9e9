"""The objects that the loopback Discord server sends."""

import itertools
import mimetypes

import discord

_counter = itertools.count(discord.utils.time_snowflake(discord.utils.utcnow()))

EPHEMERAL = 1 << 6
LOADING = 1 << 7
CONTENT_INTENT_FLAG = 1 << 19
_WRITING = discord.Permissions.text() | discord.Permissions(view_channel=True)
ORDINARY = str((_WRITING & ~discord.Permissions.elevated()).value)
_LONG_AGO = "2020-01-01T00:00:00+00:00"


def new_id():
    return str(next(_counter))


def user(name, *, bot=False):
    return {"id": new_id(), "username": name, "discriminator": "0", "avatar": None, "bot": bot}


def member(account):
    return {"user": account, "roles": [], "joined_at": _LONG_AGO, "flags": 0}


def application(bot, flags):
    return {
        "id": bot["id"],
        "name": bot["username"],
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": bot,
        "verify_key": "",
        "flags": flags,
    }


def text_channel(guild_id, name):
    return {
        "id": new_id(),
        "guild_id": guild_id,
        "type": 0,
        "name": name,
        "position": 0,
        "permission_overwrites": [],
    }


def private_thread(channel):
    metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _LONG_AGO}
    counts = {"message_count": 0, "member_count": 1}
    own = {"id": new_id(), "type": 12, "parent_id": channel["id"], "owner_id": "1"}
    return channel | own | counts | {"thread_metadata": metadata}


def dm_channel(account):
    return {"id": new_id(), "type": 1, "recipients": [account]}


def guild(guild_id, bot, channels, permissions=ORDINARY):
    return {
        "id": guild_id,
        "name": "Friends",
        "unavailable": False,
        "owner_id": "1",
        "roles": [{"id": guild_id, "name": "@everyone", "permissions": permissions}],
        "members": [member(bot)],
        "channels": channels,
    }


def attachment(root, name, size):
    attachment_id = new_id()
    url = f"{root}/files/{attachment_id}"
    return {
        "id": attachment_id,
        "filename": name,
        "size": size,
        "url": url,
        "proxy_url": url,
        "content_type": mimetypes.guess_type(name)[0],
    }


def message(channel, author, **fields):
    return {
        "id": new_id(),
        "channel_id": channel["id"],
        "author": author,
        "type": 0,
        "content": "",
        "timestamp": discord.utils.utcnow().isoformat(),
        "edited_timestamp": None,
        "flags": 0,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [],
    } | fields


def origin(channel, account):
    """What an event in a guild has beyond one in a DM."""
    if "guild_id" not in channel:
        return {}
    return {"guild_id": channel["guild_id"], "member": member(account) | {"permissions": ORDINARY}}


def interaction(bot, channel, account, kind, data):
    return {
        "id": new_id(),
        "application_id": bot["id"],
        "type": kind.value,
        "token": f"token-{new_id()}",
        "version": 1,
        "channel": channel,
        "channel_id": channel["id"],
        "user": account,
        "data": data,
        "app_permissions": ORDINARY,
        "attachment_size_limit": 10 * 2**20,
    } | origin(channel, account)
