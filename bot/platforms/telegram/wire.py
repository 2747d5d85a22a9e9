"""What the bot reads of an update, under the Bot API's names. The rest is ignored.

The library's own classes take ten times as long to make, as a message has over a hundred fields.
"""

from typing import Any

from msgspec import Struct, field


class User(Struct):
    id: int
    is_bot: bool
    first_name: str
    last_name: str = ""
    username: str = ""


class Chat(Struct):
    id: int
    type: str
    title: str = ""


class Entity(Struct):
    """`offset` and `length` are in UTF-16 units."""

    type: str
    offset: int
    length: int
    user: User | None = None


class Attachment(Struct):
    """A document, or one size of a photo."""

    file_id: str
    file_size: int = 0
    file_name: str = ""
    mime_type: str = ""
    width: int = 0
    height: int = 0


class TelegramMessage(Struct):
    message_id: int
    date: int  # 0 under a button that is too old to edit
    chat: Chat
    sender: User | None = field(name="from", default=None)
    sender_chat: Chat | None = None
    edit_date: int = 0
    text: str | None = None
    caption: str = ""
    entities: tuple[Entity, ...] = ()
    caption_entities: tuple[Entity, ...] = ()
    photo: tuple[Attachment, ...] = ()
    document: Attachment | None = None
    reply_to_message: "TelegramMessage | None" = None
    forward_origin: Any = None
    is_topic_message: bool = False
    message_thread_id: int = 0
    forum_topic_created: Any = None
    migrate_to_chat_id: int = 0
    migrate_from_chat_id: int = 0


class Press(Struct):
    id: str
    sender: User = field(name="from")
    message: TelegramMessage | None = None
    data: str = ""


class MemberStatus(Struct):
    status: str
    is_member: bool = True  # given only for one who is restricted


class MemberChange(Struct):
    chat: Chat
    date: int
    old_chat_member: MemberStatus
    new_chat_member: MemberStatus
    sender: User = field(name="from")


class TelegramUpdate(Struct):
    update_id: int
    message: TelegramMessage | None = None
    edited_message: TelegramMessage | None = None
    callback_query: Press | None = None
    my_chat_member: MemberChange | None = None

    @property
    def chat_id(self) -> int:
        pressed = self.callback_query and self.callback_query.message
        event = self.message or self.edited_message or pressed or self.my_chat_member
        return event.chat.id if event else 0
