"""Telegram's chats and users as rooms and people."""

from telegram import Chat, MaybeInaccessibleMessage, Message, User
from telegram.constants import ChatID

from bot.messages import Person, Room

PLATFORM = "telegram"

# Shared by all who post as a group or a channel.
STAND_IN_USERS = frozenset({ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT})


def group_room(chat_id: int) -> Room:
    return Room(PLATFORM, str(chat_id))


def room_of(message: MaybeInaccessibleMessage) -> Room:
    chat = str(message.chat.id)
    if message.chat.type == Chat.PRIVATE:
        return Room(PLATFORM, chat, private=True)
    # A chain of replies has a thread id too, but is no topic.
    if isinstance(message, Message) and message.is_topic_message:
        return Room(PLATFORM, chat, str(message.message_thread_id))
    return Room(PLATFORM, chat)


def person_of(user: User) -> Person:
    return Person(f"{PLATFORM}:{user.id}", user.full_name, user.username or "")


def author_of(message: Message) -> Person | None:
    if message.sender_chat is None:
        return person_of(message.from_user) if message.from_user else None
    # Never the chat's own id: what is meant for this person alone would go to the whole chat.
    stand_in = message.from_user.id if message.from_user else int(ChatID.FAKE_CHANNEL)
    return Person(f"{PLATFORM}:{stand_in}", message.sender_chat.title or "")


def user_id_of(person_id: str) -> int | None:
    """None for a person of another platform."""
    platform, _, local_id = person_id.partition(":")
    return int(local_id) if platform == PLATFORM and local_id.isdecimal() else None
