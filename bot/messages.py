"""Rooms, people and messages, the same on every platform."""

from enum import StrEnum

from msgspec import Struct

LANGUAGES = ("en", "sk", "pl")
LANGUAGE_NAMES = {"en": "English", "sk": "Slovenčina", "pl": "Polski"}
WEB = "web"  # the platform of guests, and of a party's room


class Room(Struct, frozen=True, omit_defaults=True):
    """A channel, thread or topic. A private room's `chat` is its person's id on the platform."""

    platform: str
    chat: str
    thread: str = ""
    private: bool = False

    @property
    def chat_key(self) -> str:
        """Shared by a chat and its threads, which have one language and one set of decks."""
        return f"{self.platform}:{'@' if self.private else ''}{self.chat}"

    @property
    def key(self) -> str:
        return f"{self.chat_key}/{self.thread}"

    @classmethod
    def from_key(cls, key: str) -> "Room":
        platform, _, place = key.partition(":")
        chat, _, thread = place.partition("/")
        return cls(platform, chat.removeprefix("@"), thread, private=chat.startswith("@"))


PARTY = Room(WEB, "party")


class Person(Struct, frozen=True, omit_defaults=True):
    """`id` is `platform:id on that platform`. `name` and `handle` are whatever they chose."""

    id: str
    name: str
    handle: str = ""


def is_guest(person_id: str) -> bool:
    return person_id.startswith(f"{WEB}:")


def private_room(person_id: str) -> Room:
    platform, _, local_id = person_id.partition(":")
    return Room(platform, local_id, private=True)


class Style(StrEnum):
    PLAIN = "plain"
    BOLD = "bold"
    ITALIC = "italic"
    CODE = "code"
    BLOCK = "block"  # several monospace lines
    PING = "ping"  # `ref` is a person's id; nothing else may notify anybody
    COUNTDOWN = "countdown"  # `ref` is the deadline in Unix seconds
    MOMENT = "moment"  # `ref` is Unix seconds, shown in the reader's time zone; else the text is


class Span(Struct, frozen=True, array_like=True):
    """Literal text, never markup: each platform escapes it in its own way."""

    text: str
    style: Style = Style.PLAIN
    ref: str = ""


Text = tuple[Span, ...]


def plain(text: Text) -> str:
    return "".join(span.text for span in text)


class ButtonKind(StrEnum):
    ACTION = "action"  # `target` comes back as a press; at most 64 bytes
    LINK = "link"  # `target` is an address
    APP = "app"  # a link that opens inside the chat app where that is possible
    OPEN_DM = "open_dm"  # `target` is a deep link's payload; left out where there is no such link


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    target: str
    kind: ButtonKind = ButtonKind.ACTION
    primary: bool = False


# At most five rows of five.
Buttons = tuple[tuple[Button, ...], ...]


class FileKind(StrEnum):
    PICTURE = "picture"
    ANIMATION = "animation"
    DOCUMENT = "document"


class File(Struct, frozen=True):
    name: str
    data: bytes
    kind: FileKind = FileKind.PICTURE
    alt: str = ""


class Recipe(Struct, frozen=True):
    """A file that is made only when it is about to be sent, by the painter of that name."""

    painter: str
    spec: bytes
    alt: str = ""


class Message(Struct, frozen=True, omit_defaults=True):
    text: Text
    buttons: Buttons = ()
    recipe: Recipe | None = None


class Outgoing(Struct, frozen=True):
    """A message as a platform gets it, its file ready."""

    text: Text
    buttons: Buttons = ()
    file: File | None = None
