"""What a platform and the rest of the bot promise each other."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, runtime_checkable

from bot.messages import Outgoing, Person, Room, Text


@dataclass(frozen=True)
class Typed:
    """A command. `text` is all that follows its name: on Discord, the options joined by spaces."""

    name: str
    text: str = ""


@dataclass(frozen=True)
class Pressed:
    """A button's target. It may be stale or forged."""

    target: str


@dataclass(frozen=True)
class Said:
    """A plain message. The hub still takes one that begins with a slash as a command."""

    text: str


@dataclass(frozen=True)
class Uploaded:
    """A picture or a file, which is downloaded only if somebody wants it.

    `read` raises a `DeliveryError` when the download fails.
    """

    name: str
    size: int
    is_picture: bool
    read: Callable[[], Awaitable[bytes]]
    caption: str = ""


@dataclass(frozen=True)
class Quote:
    """The message that somebody replied to."""

    sender: Person
    text: str
    by_bot: bool = False


@dataclass(frozen=True)
class Mention:
    """`text` is how it stands in the message.

    There is no `person` for a role, a channel, a bot, or a Telegram @name that has not written in
    the chat since the start.
    """

    text: str
    person: Person | None = None


class Responder:
    """The quick ways to react to one update. This base has none, as with a plain message."""

    async def answer(self, message: Outgoing) -> bool:
        """Shows a message to the sender alone (an ephemeral reply, an alert).

        False means that it was not shown, and the hub finds another way.
        """
        return False

    async def replace(self, message: Outgoing) -> bool:
        """Rewrites the message whose button was pressed, if only the sender can see it."""
        return False

    def refused(self) -> None:
        """The request has not been met, and the answer says why."""

    async def is_admin(self) -> bool:
        """Whether the sender administers this chat."""
        return False

    async def roles(self) -> Collection[str]:
        """The names and ids of the sender's roles here; on Telegram, an admin's title."""
        return ()


@dataclass(frozen=True)
class Incoming:
    id: str  # unique on its platform, and the same when the update is delivered again
    room: Room
    sender: Person
    content: Typed | Pressed | Said | Uploaded
    sent_at: float  # Unix seconds
    responder: Responder
    message: str = ""  # names the sender's message, for `Platform.react`
    quote: Quote | None = None
    anonymous: bool = False  # posted as the group or as a channel
    room_title: str = ""
    unseen: bool = False  # the `message` is shown to its sender alone
    page_language: str = ""  # set if it comes from a page, whose responder shows everything
    mentions: Sequence[Mention] = ()
    edited: bool = False  # an earlier message, which reads like this since `sent_at`
    forwarded: bool = False
    bot_added: bool = False  # a /start that nobody typed: the bot has just joined this chat

    @property
    def is_second_hand(self) -> bool:
        """Then it is never a command or a move, though it may be a guess."""
        return self.edited or self.forwarded

    def without_mentions(self, text: str) -> str:
        """A text that is nothing else stays as it is."""
        rest = text
        for mention in sorted(self.mentions, key=lambda each: -len(each.text)):
            rest = rest.replace(mention.text, "", 1)
        return rest.strip() or text


@dataclass(frozen=True)
class OptionInfo:
    name: str
    descriptions: Mapping[str, str]  # by language
    required: bool
    suggests: bool


class Where(StrEnum):
    ANYWHERE = "anywhere"
    GROUPS = "groups"
    DMS = "dms"


@dataclass(frozen=True)
class CommandInfo:
    """`where` and `admins_only` shape the menus. They forbid nothing: any command can be typed."""

    name: str
    descriptions: Mapping[str, str]  # by language
    options: Sequence[OptionInfo]
    where: Where = Where.ANYWHERE
    admins_only: bool = False  # in a group


@dataclass(frozen=True)
class Suggestion:
    label: str
    value: str


class Inbox:
    """Updates that a platform will not deliver again, kept until they are handled.

    This base keeps nothing.
    """

    async def keep(self, platform: str, updates: Mapping[asyncio.Task[None], bytes]) -> None:
        """Returns once they are on disk, and never raises. Each goes when its task has ended."""

    async def resume(self, platform: str, start: Callable[[bytes], asyncio.Task[None]]) -> None:
        """Starts, in their order, those that the last run left unhandled."""


class UpdateHandler(Protocol):
    """The bot, as a platform sees it."""

    @property
    def commands(self) -> Sequence[CommandInfo]: ...

    @property
    def inbox(self) -> Inbox: ...

    async def handle(self, incoming: Incoming) -> None:
        """Returns when the update's effects are stored. Never raises.

        Call it in a task for each update, in their order; it keeps that order within a room.
        """

    async def suggest(
        self, command: str, typed: str, room: Room, sender: Person
    ) -> Sequence[Suggestion]:
        """Completes what has been typed of a command's option."""

    def online(self, platform: str) -> None:
        """The platform can send from now on."""

    def caught_up(self, platform: str) -> None:
        """What arrived while the bot was down has been handled."""

    async def room_moved(self, old: Room, new: Room) -> None:
        """A chat, with all its threads, has a new id."""

    async def room_lost(self, room: Room) -> None:
        """The room is deleted or the bot was removed; without a thread, the whole chat."""


@runtime_checkable
class RoomGuide(Protocol):
    """What a platform asks if it draws the chat itself, and keeps no history across a restart."""

    def game_titles(self, language: str) -> Mapping[str, str]:
        """By the commands that open them."""

    async def language_of(self, room: Room) -> str: ...

    async def present_secret(self, person: str) -> Text:
        """What they alone may know at their latest table; empty if there is nothing."""

    async def show_again(self, rooms: Sequence[Room]) -> None:
        """Posts the live tables of these rooms anew, and their players' secrets."""


class DeliveryError(Exception):
    """A request failed. Its text holds neither a token nor what was being sent."""


class Throttled(DeliveryError):
    def __init__(self, retry_after: float) -> None:
        super().__init__(f"retry after {retry_after:g} s")
        self.retry_after = retry_after


class Unavailable(DeliveryError):
    """A timeout, a server error or a broken connection: worth another try."""


class Unreachable(DeliveryError):
    """The room is gone, the DM is closed or a permission is missing: do not try again."""


class Rejected(DeliveryError):
    """This message will never be taken; the next one may be."""


class MessageGone(DeliveryError):
    """The message cannot be edited any more; a new one can be sent."""


class RoomMoved(DeliveryError):
    def __init__(self, room: Room) -> None:
        super().__init__("the chat has a new id")
        self.room = room


class CannotStart(Exception):
    """A fault that only the host can mend. Its text names the cause and the mend."""


@dataclass(frozen=True)
class Rate:
    """At most `count` requests in any `seconds`."""

    count: int
    seconds: float


class MissingCapability(StrEnum):
    """Something that the bot lacks in a room, which the players should be told."""

    NO_MESSAGE_CONTENT = "no-message-content"
    PRIVACY_MODE = "privacy-mode"
    MISSING_PERMISSIONS = "missing-permissions"
    NOT_IN_THREAD = "not-in-thread"


class Permission(StrEnum):
    """Those that a game needs, under Discord's names and one of Telegram's."""

    VIEW_CHANNEL = "view-channel"
    SEND_MESSAGES = "send-messages"
    SEND_MESSAGES_IN_THREADS = "send-messages-in-threads"
    EMBED_LINKS = "embed-links"
    ATTACH_FILES = "attach-files"
    READ_MESSAGE_HISTORY = "read-message-history"
    SEND_PHOTOS = "send-photos"


@dataclass(frozen=True)
class Finding:
    """One line of `gamenight check`; a fault's text says how to mend it."""

    ok: bool
    text: str


@dataclass(frozen=True)
class CalendarEvent:
    """An entry in a chat's own list of events. The times are Unix seconds."""

    title: str
    starts_at: float
    ends_at: float
    description: str = ""


class Platform(Protocol):
    """A request is tried once and raises a `DeliveryError`; the caller retries.

    A subclass may leave out the methods from `delete` on.
    """

    @property
    def name(self) -> str: ...

    @property
    def counts_down(self) -> bool:
        """Whether a countdown runs by itself. Otherwise its message is edited now and then."""

    @property
    def connected(self) -> bool:
        """Whether players' updates can arrive at present."""

    @property
    def overall_rates(self) -> Sequence[Rate]: ...

    def room_rates(self, room: Room) -> Sequence[Rate]:
        """The limits on sends and edits together, shared by a chat and its threads."""

    async def run(self, hub: UpdateHandler) -> None:
        """Serves until cancelled, outliving network faults. Raises `CannotStart`."""

    async def send(self, room: Room, message: Outgoing) -> str:
        """Returns a name for the message that is still good after a restart."""

    async def edit(self, room: Room, name: str, message: Outgoing) -> str:
        """Without a file, the message keeps the one it has. Returns its name from now on."""

    async def react(self, room: Room, name: str) -> None:
        """Marks somebody's message with a thinking face."""

    async def handicaps(self, room: Room) -> Sequence[MissingCapability]:
        """Never raises."""

    async def check(self) -> Sequence[Finding]:
        """Tests the token and the bot's settings without serving, and gives the invite link."""

    async def delete(self, room: Room, name: str) -> None:
        """Deletes one of the bot's messages or, where it may, the `message` of an `Incoming`."""
        raise Rejected("messages cannot be deleted here")

    async def lacking_permissions(self, room: Room) -> Sequence[Permission]:
        """Which are meant by `MISSING_PERMISSIONS`, if that is known. Never raises."""
        return ()

    async def remove_file(self, room: Room, name: str, message: Outgoing) -> str:
        """Leaves these words in place of a message and its file. Returns its name from now on."""
        with suppress(MessageGone):  # as on a second try
            await self.delete(room, name)
        return await self.send(room, message)

    async def open_thread(self, room: Room, title: str) -> Room | None:
        """A new public thread or topic in the room's chat, where the bot may. Never raises."""
        return None

    async def put_event(self, room: Room, event: CalendarEvent, name: str = "") -> str:
        """Lists an event, or changes the one of that name. Returns its name from now on.

        That is "" where the bot cannot list it. Raises only `Throttled` and `Unavailable`.
        """
        return ""

    async def cancel_event(self, room: Room, name: str) -> None:
        """Raises only `Throttled` and `Unavailable`."""
        return
