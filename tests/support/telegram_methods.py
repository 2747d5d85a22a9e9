"""The Bot API's methods, under their own names, acting on the simulated world."""

import itertools
import math
import time
from collections import defaultdict, deque
from contextlib import suppress

from tests.support import telegram_rules as rules
from tests.support.telegram_rules import ApiError, bad_request, require
from tests.support.telegram_world import BOT, Post, World

BLOCKED = ApiError(403, "Forbidden: bot was blocked by the user")
NEVER_STARTED = ApiError(403, "Forbidden: bot can't initiate conversation with a user")
CHAT_NOT_FOUND = bad_request("chat not found")

_GIFT_TYPES = (
    *("unlimited_gifts", "limited_gifts", "unique_gifts"),
    *("premium_subscription", "gifts_from_channels"),
)
_RIGHT_TO_SEND = {
    "photo": "can_send_photos",
    "document": "can_send_documents",
    "animation": "can_send_other_messages",
}


class Methods(World):
    def __init__(self, *, privacy, rates):
        super().__init__(privacy=privacy)
        self.rates = rates
        self.menus = {}  # of the default scope, by language code; "" for the default
        self.scoped_menus = {}  # by scope and language code
        self.profile = {}  # by field and language code
        self.webhook = ""
        self.local_folder = None  # set to act as a self-hosted server run with --local
        self.listeners = []  # each is called with every post that is sent or edited
        self._recent = defaultdict(deque)
        self._polls = 0
        self._last_poll = None, -math.inf  # its offset and its start

    def migrate(self, chat, user, *, announce=True):
        """Makes a group a supergroup, which is returned."""
        new = self.group(chat.title)
        cause = "group chat was upgraded to a supergroup chat"
        chat.refusal = bad_request(cause, migrate_to_chat_id=new.id)
        if announce:
            self.post(chat, user, {"migrate_to_chat_id": new.id})
            self.post(new, user, {"migrate_from_chat_id": chat.id})
        return new

    async def api_get_me(self, _):
        return BOT | {"can_join_groups": True, "can_read_all_group_messages": not self.privacy}

    async def api_get_webhook_info(self, _):
        return {"url": self.webhook, "has_custom_certificate": False, "pending_update_count": 0}

    async def api_delete_webhook(self, request):
        self.webhook = ""
        if request.get("drop_pending_updates"):
            self.updates.clear()
        return True

    async def api_get_updates(self, request):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self.allowed_updates = request.get("allowed_updates", self.allowed_updates)
        while self.updates and self.updates[0]["update_id"] < request.get("offset", 0):
            self.updates.popleft()
        offset, now = request.get("offset", 0), time.monotonic()
        since = now - self._last_poll[1] if offset == self._last_poll[0] else math.inf
        self._last_poll = offset, now
        # The real server's guard against a client that does not move on.
        limit = 1 if since < 0.5 else request.get("limit", 100)
        timeout = max(request.get("timeout", 0), 3 if since < 3 else 0)
        self.end_poll()
        poll = self._polls
        with suppress(TimeoutError):
            await self.until(lambda: self.updates or self._polls > poll, timeout)
        if self._polls > poll:
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return list(itertools.islice(self.updates, limit))

    def end_poll(self):
        """Answers the poll that is waiting, if any, as a newer one does."""
        self._polls += 1
        self.notify()

    async def api_set_my_commands(self, request):
        language = request.get("language_code", "")
        rules.check_commands(request["commands"], language)
        menu = {c["command"]: c["description"] for c in request["commands"]}
        if scope := request.get("scope"):
            self.scoped_menus[scope["type"], language] = menu
        else:
            self.menus[language] = menu
        return True

    async def api_get_my_description(self, request):
        return self._profile("description", request)

    async def api_get_my_short_description(self, request):
        return self._profile("short_description", request)

    async def api_set_my_description(self, request):
        return self._set_profile("description", request, 512)

    async def api_set_my_short_description(self, request):
        return self._set_profile("short_description", request, 120)

    async def api_set_my_default_administrator_rights(self, request):
        self.profile["rights", ""] = {name for name, given in request["rights"].items() if given}
        return True

    def _profile(self, field, request):
        return {field: self.profile.get((field, request.get("language_code", "")), "")}

    def _set_profile(self, field, request, longest):
        require(len(request[field]) <= longest, f"the {field} is too long")
        self.profile[field, request.get("language_code", "")] = request[field]
        return True

    async def api_get_chat(self, request):
        chat = self._chat(request)
        return chat.json() | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
            "permissions": chat.rights(),
        }

    async def api_get_chat_member(self, request):
        chat = self._chat(request)
        if request["user_id"] not in self.users:
            raise bad_request("user not found")
        return chat.member(self.users[request["user_id"]])

    async def api_get_file(self, request):
        file_id = request["file_id"]
        require(file_id in self.files, "invalid file_id")
        path = f"documents/{file_id}"
        if self.local_folder:
            path = self.local_folder / file_id
            path.write_bytes(self.files[file_id])
        elif len(self.files[file_id]) > 20 * rules.MEGABYTE:
            raise bad_request("file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": str(path)}

    async def api_answer_callback_query(self, request):
        press = self.presses.get(request["callback_query_id"])
        if press is None:
            raise bad_request("query is too old and response timeout expired")
        require(not press.answered, "query ID is invalid")
        require(len(request.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        press.answered, press.alert, press.order = True, request.get("text", ""), next(self._serial)
        return True

    async def api_set_message_reaction(self, request):
        chat = self._chat(request)
        if request["message_id"] > chat.last_message_id:
            raise bad_request("message to react not found")
        chat.reactions[request["message_id"]] = request["reaction"][0]["emoji"]
        return True

    async def api_delete_messages(self, request):
        chat = self._chat(request)
        theirs = chat.said.intersection(request["message_ids"])
        if theirs and chat.status(BOT["id"]) != "administrator":
            raise bad_request("message can't be deleted")
        chat.said -= theirs
        for post in filter(None, map(chat.posts.get, request["message_ids"])):
            if time.time() - post.sent_at >= 48 * 3600:
                raise bad_request("message can't be deleted")
            del chat.posts[post.id]
        return True

    async def api_create_forum_topic(self, request):
        chat = self._chat(request)
        require(1 <= len(request["name"]) <= 128, "TOPIC_TITLE_EMPTY")
        if not chat.topics:
            raise bad_request("the chat is not a forum")
        if chat.status(BOT["id"]) != "administrator" or "can_manage_topics" in chat.denied:
            raise bad_request("not enough rights to create a topic")
        topic = max(chat.topics) + 1
        chat.topics.add(topic)
        return {"message_thread_id": topic, "name": request["name"], "icon_color": 7322096}

    async def api_send_message(self, request):
        return self._send(request, "text")

    async def api_send_photo(self, request):
        return self._send(request, "photo")

    async def api_send_animation(self, request):
        return self._send(request, "animation")

    async def api_send_document(self, request):
        return self._send(request, "document")

    async def api_edit_message_text(self, request):
        post = self._post_to_edit(request)
        require(post.kind == "text", "there is no text in the message to edit")
        return self._write(post, request, "text", None)

    async def api_edit_message_caption(self, request):
        post = self._post_to_edit(request)
        require(post.kind != "text", "there is no caption in the message to edit")
        return self._write(post, request, post.kind, post.file)

    async def api_edit_message_media(self, request):
        post, media = self._post_to_edit(request), request["media"]
        file = request.get(media["media"].removeprefix("attach://"))
        rules.check_file(media["type"], file)
        return self._write(post, request | media, media["type"], file)

    def _chat(self, request):
        chat = self.chats.get(request["chat_id"])
        if chat is None:
            raise CHAT_NOT_FOUND.with_traceback(None)
        if chat.refusal:
            raise chat.refusal.with_traceback(None)
        if chat.status(BOT["id"]) in ("left", "kicked"):
            raise ApiError(403, f"Forbidden: bot was kicked from the {chat.type} chat")
        return chat

    def _send(self, request, kind):
        chat, topic = self._chat(request), request.get("message_thread_id")
        if topic is not None and topic not in chat.topics:
            raise bad_request("message thread not found")
        needed = {"can_send_messages", _RIGHT_TO_SEND.get(kind)}
        if needed & chat.denied and chat.status(BOT["id"]) != "administrator":
            what = "text message" if kind == "text" else kind
            raise bad_request(f"not enough rights to send {what}s to the chat")
        file = None
        if kind != "text":
            file = request.get(kind)
            rules.check_file(kind, file)
        post = Post(chat, chat.new_message_id(), topic, next(self._serial))
        return self._write(post, request, kind, file)

    def _post_to_edit(self, request):
        post = self._chat(request).posts.get(request["message_id"])
        if post is None:
            raise bad_request("message to edit not found")
        return post

    def _write(self, post, request, kind, file):
        is_caption = kind != "text"
        text = request.get("caption" if is_caption else "text", "")
        entities = request.get("caption_entities" if is_caption else "entities", [])
        keyboard = request.get("reply_markup", {}).get("inline_keyboard", [])
        require("parse_mode" not in request, "this simulator parses no markup")
        rules.check_text(text, entities, caption=is_caption)
        rules.check_keyboard(keyboard, private=post.chat.type == "private")
        if self.rates:
            self._spend(post.chat)
        content = kind, text, entities, keyboard, file
        if content == (post.kind, post.text, post.entities, post.keyboard, post.file):
            raise bad_request("message is not modified: specified new message content is the same")
        post.kind, post.text, post.entities, post.keyboard, post.file = content
        post.chat.posts[post.id] = post
        post.chat.bot_spoke_last = True
        for listener in self.listeners:
            listener(post)
        return post.json()

    def _spend(self, chat):
        """Sends and edits share each limit."""
        limits = [(None, 30, 1), (chat.id, 5, 5)]
        if chat.type != "private":
            limits.append((chat.id, 20, 60))
        now = time.monotonic()
        for limit in limits:
            _, count, seconds = limit
            times = self._recent[limit]
            while times and times[0] <= now - seconds:
                times.popleft()
            if len(times) >= count:
                raise too_many_requests(math.ceil(times[0] + seconds - now))
        for limit in limits:
            self._recent[limit].append(now)


def too_many_requests(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
