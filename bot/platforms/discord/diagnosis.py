"""What the bot needs from Discord, and how a host mends what is missing."""

import discord

from bot.messages import Room
from bot.platforms.base import DeliveryError, Finding, Permission, Unreachable
from bot.platforms.discord.client import DiscordClient, may_read_messages
from bot.platforms.discord.errors import delivering

PORTAL = "https://discord.com/developers/applications"
WRONG_TOKEN = (
    f"Discord does not accept discord.token. Open your application at {PORTAL}, "
    "choose Bot, then Reset Token, and copy the new token into the configuration."
)
NO_INTENT = (
    "Discord hides plain messages from the bot, so players must use /guess. "
    f"Open your application at {PORTAL}, choose Bot, switch on Message Content Intent "
    "and restart the bot."
)
HAS_ENDPOINT = (
    "Discord sends commands and button presses to a web address instead of the bot. "
    f"Open your application at {PORTAL} and clear Interactions Endpoint URL."
)

_EVERYWHERE = discord.Permissions(
    view_channel=True, embed_links=True, attach_files=True, read_message_history=True
)
_IN_CHANNELS = _EVERYWHERE | discord.Permissions(send_messages=True)
_IN_THREADS = _EVERYWHERE | discord.Permissions(send_messages_in_threads=True)
NEEDED = _IN_CHANNELS | _IN_THREADS
_OPTIONAL = discord.Permissions(create_public_threads=True, create_events=True)


def is_well_formed(token: str) -> bool:
    """Whether it can be sent in a header at all."""
    return bool(token) and token.isascii() and token.isprintable()


def permissions_in(client: discord.Client, room: Room) -> discord.Permissions:
    """The bot's; all of them while it has yet to learn its servers."""
    # An archived thread is not cached, and has the permissions of its channel.
    channel = client.get_channel(int(room.thread or room.chat)) or client.get_channel(
        int(room.chat)
    )
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return discord.Permissions.none() if client.is_ready() else discord.Permissions.all()
    try:
        return channel.permissions_for(channel.guild.me)
    except discord.ClientException:  # a thread whose channel is gone
        return discord.Permissions.none()


def lacks_permissions(client: discord.Client, room: Room) -> bool:
    return bool(lacking_in(client, room))


def lacking_in(client: discord.Client, room: Room) -> list[Permission]:
    return lacking(permissions_in(client, room), _IN_THREADS if room.thread else _IN_CHANNELS)


def lacking(granted: discord.Permissions, needed: discord.Permissions) -> list[Permission]:
    missing = discord.Permissions.none() if granted.administrator else needed & ~granted
    return [each for each in Permission if getattr(missing, each.name.lower(), False)]


async def is_shut_out(client: discord.Client, room: Room) -> bool:
    """A private thread sends the bot its commands, but is closed to it until it is a member."""
    if not room.thread or client.get_channel(int(room.thread)):
        return False
    try:
        async with delivering():
            await client.fetch_channel(int(room.thread))
    except DeliveryError as error:
        return isinstance(error, Unreachable)
    return False


async def examine(token: str) -> list[Finding]:
    if not is_well_formed(token):
        return [Finding(False, WRONG_TOKEN)]
    try:
        async with DiscordClient(message_content=False) as client, delivering():
            await client.login(token)
            application = client.application or await client.application_info()
    except discord.LoginFailure:
        return [Finding(False, WRONG_TOKEN)]
    except DeliveryError as error:
        return [Finding(False, f"Cannot reach Discord: {error}. Check the network and try again.")]
    findings = [Finding(True, f"Discord accepts the token of {client.user}.")]
    if may_read_messages(application):
        findings.append(Finding(True, "The Message Content Intent is on."))
    else:
        findings.append(Finding(False, NO_INTENT))
    if application.interactions_endpoint_url:
        findings.append(Finding(False, HAS_ENDPOINT))
    return [*findings, Finding(True, f"Invite the bot to a server: {invite_link(application)}")]


def invite_link(application: discord.AppInfo) -> str:
    return discord.utils.oauth_url(application.id, permissions=NEEDED | _OPTIONAL)
