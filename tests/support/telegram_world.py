"""The simulated Telegram as its users know it: chats, people, and what they can do."""

import asyncio
import itertools
import re
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from tests.support.telegram_rules import Upload, utf16_length

BOT = {"id": 7000000001, "is_bot": True, "first_name": "Game Night", "username": "GameNightBot"}
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CHANNEL_BOT = {"id": 136817688, "is_bot": True, "first_name": "Channel"}

_ADMIN_RIGHTS = (
    *("can_be_edited", "is_anonymous", "can_manage_chat", "can_delete_messages"),
    *("can_manage_video_chats", "can_restrict_members", "can_promote_members", "can_change_info"),
    *("can_invite_users", "can_post_stories", "can_edit_stories", "can_delete_stories"),
)
_MEMBER_RIGHTS = (
    *("can_send_messages", "can_send_audios", "can_send_documents", "can_send_photos"),
    *("can_send_videos", "can_send_video_notes", "can_send_voice_notes", "can_send_polls"),
    *("can_send_other_messages", "can_add_web_page_previews", "can_react_to_messages"),
    *("can_edit_tag", "can_change_info", "can_invite_users", "can_pin_messages"),
    "can_manage_topics",
)


@dataclass(eq=False)
class Conversation:
    """A group or a private chat."""

    id: int
    type: str
    title: str = ""
    topics: set[int] = field(default_factory=set)
    statuses: dict[int, str] = field(default_factory=dict)  # by user; "member" otherwise
    denied: set[str] = field(default_factory=set)  # rights, such as "can_send_photos"
    refusal: Exception | None = None  # what any request about this chat is answered with
    bot_spoke_last: bool = False  # among the chat's bots
    posts: dict[int, "Post"] = field(default_factory=dict)  # the bot's messages
    reactions: dict[int, str] = field(default_factory=dict)
    last_message_id: int = 0
    said: set[int] = field(default_factory=set)  # the members' messages
    titles: dict[int, str] = field(default_factory=dict)  # of admins, by user
    now: Callable[[], float] = field(default_factory=lambda: time.time)

    def json(self):
        return {"id": self.id, "type": self.type} | ({"title": self.title} if self.title else {})

    def status(self, user_id):
        return self.statuses.get(user_id, "member")

    def rights(self):
        return {right: right not in self.denied for right in _MEMBER_RIGHTS}

    def member(self, user):
        status = self.status(user["id"])
        details = {
            "creator": {"is_anonymous": False},
            "administrator": dict.fromkeys(_ADMIN_RIGHTS, False),
            "restricted": {"is_member": True, "until_date": 0, **self.rights()},
            "kicked": {"until_date": 0},
        }
        title = {"custom_title": self.titles[user["id"]]} if user["id"] in self.titles else {}
        return {"status": status, "user": user, **details.get(status, {}), **title}

    def new_message_id(self):
        self.last_message_id += 1
        return self.last_message_id

    def envelope(self, message_id, sender, topic=None):
        message = {
            "message_id": message_id,
            "date": int(self.now()),
            "chat": self.json(),
            "from": sender,
        }
        return message | ({"message_thread_id": topic, "is_topic_message": True} if topic else {})


@dataclass(eq=False)
class Post:
    """A message of the bot."""

    chat: Conversation
    id: int
    topic: int | None
    order: int  # among all posts and alerts
    kind: str = "text"  # or photo, animation, document
    text: str = ""
    entities: list = field(default_factory=list)
    keyboard: list = field(default_factory=list)
    file: Upload | None = None
    sent_at: float = field(default_factory=lambda: time.time())

    @property
    def buttons(self):
        return [button for row in self.keyboard for button in row]

    def json(self):
        message = self.chat.envelope(self.id, BOT, self.topic)
        if self.kind == "text":
            return message | {"text": self.text}
        media = {"file_id": f"sent{self.order}", "file_unique_id": f"sent{self.order}"}
        size = {"width": 1, "height": 1}
        attached = {"photo": [media | size], "animation": media | size | {"duration": 1}}
        caption = {"caption": self.text} if self.text else {}
        return message | {self.kind: attached.get(self.kind, media)} | caption


@dataclass(eq=False)
class Press:
    user: dict
    answered: bool = False
    alert: str = ""
    order: int = 0


class World:
    """A user is a dict, as the Bot API shows one. Actions that post a message return it."""

    def __init__(self, *, privacy):
        self.privacy = privacy
        self.chats = {}
        self.users = {BOT["id"]: BOT}
        self.files = {}
        self.presses = {}
        self.updates = deque()  # not yet confirmed
        self.allowed_updates = []  # as the last poll that named any left it
        self.next_update_id = 500_000
        self.clock_ahead = 0  # of the host's, in seconds
        self._serial = itertools.count(1)
        self._changed = asyncio.Event()

    def now(self):
        return time.time() + self.clock_ahead

    def notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition, seconds=30):
        """Looks again after each update and each request; raises TimeoutError."""
        async with asyncio.timeout(seconds):
            while not condition():
                await self._changed.wait()

    def user(self, name, *, started=True):
        """Until somebody has started the bot, it knows no private chat with them."""
        user = {"id": 5_000_000_000 + next(self._serial), "is_bot": False, "first_name": name}
        if re.fullmatch(r"[A-Za-z]\w+", name, re.ASCII):
            user["username"] = name.lower()
        self.users[user["id"]] = user
        if started:
            self.dm(user)
        return user

    def dm(self, user):
        if user["id"] not in self.chats:
            self.chats[user["id"]] = Conversation(user["id"], "private", now=self.now)
        return self.chats[user["id"]]

    def group(self, title="Game night", *, topics=(), type="supergroup"):
        base = 1_002_000_000_000 if type == "supergroup" else 4_000_000_000
        chat = Conversation(-base - next(self._serial), type, title, set(topics), now=self.now)
        self.chats[chat.id] = chat
        return chat

    def push(self, kind, payload):
        if kind in self.allowed_updates or not self.allowed_updates:
            self.updates.append({"update_id": self.next_update_id, kind: payload})
            self.next_update_id += 1
            self.notify()

    def post(self, chat, user, fields, *, topic=None):
        message = chat.envelope(chat.new_message_id(), user, topic)
        chat.said.add(message["message_id"])
        if topic:
            opening = {"forum_topic_created": {"name": "Topic", "icon_color": 7322096}}
            message["reply_to_message"] = chat.envelope(topic, user, topic) | opening
        message |= fields
        if chat.type == "private":
            chat.refusal = None
        if self._reaches_bot(chat, message):
            self.push("message", message)
        return message

    def say(self, chat, user, text, *, topic=None, reply_to=None, **fields):
        if command := re.match(r"/[A-Za-z0-9_]+(@\w+)?(?!\w)", text):
            entity = {"type": "bot_command", "offset": 0, "length": utf16_length(command[0])}
            fields["entities"] = [entity]
        for name in re.finditer(r"(?<![\w/])@[A-Za-z]\w{2,}", text):
            place = {"offset": utf16_length(text[: name.start()]), "length": len(name[0])}
            fields.setdefault("entities", []).append({"type": "mention", **place})
        if reply_to:
            fields["reply_to_message"] = reply_to
            fields["message_thread_id"] = topic or reply_to["message_id"]
        return self.post(chat, user, {"text": text, **fields}, topic=topic)

    def edit(self, message, text):
        """With the same text, it is the edit that Telegram reports although nobody made one."""
        edited = message | {"text": text, "edit_date": int(self.now())}
        self.push("edited_message", {k: v for k, v in edited.items() if k != "entities"})

    def forward(self, chat, user, text):
        origin = {"type": "hidden_user", "date": 1_700_000_000, "sender_user_name": "Somebody"}
        return self.say(chat, user, text, forward_origin=origin)

    def say_as(self, chat, speaker, text):
        """An anonymous admin speaks as the group itself; anybody may speak as their channel."""
        stand_in = ANONYMOUS_ADMIN if speaker is chat else CHANNEL_BOT
        return self.say(chat, stand_in, text, sender_chat=speaker.json())

    def send_photo(self, chat, user, data, *, topic=None, **fields):
        sizes = [
            self._store(b"thumbnail") | {"width": 90, "height": 90},
            self._store(data) | {"width": 1280, "height": 1280},
        ]
        return self.post(chat, user, {"photo": sizes, **fields}, topic=topic)

    def send_document(self, chat, user, name, data, media_type, *, topic=None, **fields):
        document = self._store(data) | {"file_name": name, "mime_type": media_type}
        return self.post(chat, user, {"document": document, **fields}, topic=topic)

    def press(self, user, post, data, *, accessible=True):
        query_id = str(next(self._serial))
        self.presses[query_id] = Press(user)
        stub = {"chat": post.chat.json(), "message_id": post.id, "date": 0}
        query = {"id": query_id, "from": user, "chat_instance": str(post.chat.id), "data": data}
        self.push("callback_query", query | {"message": post.json() if accessible else stub})
        return self.presses[query_id]

    def set_bot_status(self, chat, user, status):
        old = chat.member(BOT)
        chat.statuses[BOT["id"]] = status
        change = {"old_chat_member": old, "new_chat_member": chat.member(BOT)}
        context = {"chat": chat.json(), "from": user, "date": int(self.now())}
        self.push("my_chat_member", context | change)

    def _store(self, data):
        file_id = f"file{next(self._serial)}"
        self.files[file_id] = data
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(data)}

    def _reaches_bot(self, chat, message):
        status = chat.status(BOT["id"])
        if status in ("left", "kicked"):
            return False
        if chat.type == "private" or not self.privacy or status == "administrator":
            return True
        if not message.keys() & {"text", "photo", "document", "sticker"}:  # a service message
            return True
        if message.get("reply_to_message", {}).get("from") == BOT:
            return True
        command = re.match(r"/\w+(?:@(\w+))?", message.get("text") or message.get("caption", ""))
        if command and command[1]:
            return command[1].lower() == BOT["username"].lower()
        return bool(command) and chat.bot_spoke_last
