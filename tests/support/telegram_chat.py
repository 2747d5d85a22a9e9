"""Plays through the simulated Telegram; see `chat.py`."""

import mimetypes
import re
from contextlib import asynccontextmanager, nullcontext, suppress
from unittest.mock import patch

from bot.platforms.telegram import TelegramPlatform
from tests.support.chat import Seen
from tests.support.telegram_methods import BLOCKED
from tests.support.telegram_rules import entity_text
from tests.support.telegram_server import TelegramServer
from tests.support.telegram_world import BOT

_DEEP_LINK = f"https://t.me/{BOT['username']}?start="
_PUBLISH_MENUS = "bot.platforms.telegram.platform._publish_menus_soon"


@asynccontextmanager
async def open_chat(host, *, menus=False, **server_options):
    """Publishing the command `menus` takes longer than most tests do."""
    async with TelegramServer(**server_options) as server:
        platform = TelegramPlatform(server.token, server.url, rates=server.rates)
        with nullcontext() if menus else patch(_PUBLISH_MENUS, _publish_nothing):
            async with host(platform) as running:
                await server.until(lambda: server.counts["getUpdates"])
                yield TelegramChat(server, running.idle)
        assert not server.violations


async def _publish_nothing(client, hub):
    pass


class TelegramChat:
    """A new group on `server`, or the given `group` and `topic`.

    Without `idle`, as for a bot in another process, the bot counts as finished when it has
    confirmed every update and then made no request for `quiet` seconds.
    """

    def __init__(self, server, idle=None, *, group=None, topic=None, quiet=0.2):
        self.server = server
        self.group = group or server.group()
        self.topic = topic
        self._idle = idle or self._silence
        self._quiet = quiet
        self._users = {}

    def user(self, player):
        if player not in self._users:
            self._users[player] = self.server.user(player)
        return self._users[player]

    async def say(self, player, text, *, dm=False):
        if self.server.privacy and not dm:  # as the command menu writes it
            text = re.sub(r"^/\w+(?![\w@])", rf"\g<0>@{BOT['username']}", text)
        chat, topic = self._place(player, dm)
        self.server.say(chat, self.user(player), text, topic=topic)
        await self.settle()

    async def press(self, player, message, label):
        post, buttons = message.handle
        button = buttons[label]
        if button.get("url", "").startswith(_DEEP_LINK):
            await self.say(player, f"/start {button['url'].removeprefix(_DEEP_LINK)}", dm=True)
            return
        press = self.server.press(self.user(player), post, button["callback_data"])
        await self.server.until(lambda: press.answered)
        await self.settle()

    async def upload(self, player, name, data, *, dm=False, caption=""):
        chat, topic = self._place(player, dm)
        fields = {"topic": topic} | ({"caption": caption} if caption else {})
        media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        if media_type in ("image/png", "image/jpeg"):
            self.server.send_photo(chat, self.user(player), data, **fields)
        else:
            self.server.send_document(chat, self.user(player), name, data, media_type, **fields)
        await self.settle()

    async def close_dms(self, player):
        """Until the player writes to the bot again."""
        self.server.dm(self.user(player)).refusal = BLOCKED

    async def settle(self):
        await self.server.until(lambda: not self.server.updates)
        await self._idle()

    def room(self):
        return [self._seen(post) for post in self.group.posts.values() if post.topic == self.topic]

    def private(self, player):
        user = self.user(player)
        seen = {post.order: self._seen(post) for post in self.server.dm(user).posts.values()}
        for press in self.server.presses.values():
            if press.user is user and press.alert:
                seen[press.order] = Seen(press.alert)
        return [seen[order] for order in sorted(seen)]

    def _place(self, player, dm):
        return (self.server.dm(self.user(player)), None) if dm else (self.group, self.topic)

    async def _silence(self):
        counts = self.server.counts
        with suppress(TimeoutError):
            while True:
                before = counts.total()
                await self.server.until(lambda n=before: counts.total() > n, self._quiet)

    def _seen(self, post):
        def styled(*types):
            found = [entity for entity in post.entities if entity["type"] in types]
            return [_visible(entity_text(post.text, entity)) for entity in found]

        buttons = {button["text"]: button for button in reversed(post.buttons)}
        links = {b["text"]: b.get("web_app", b).get("url") for b in post.buttons}
        return Seen(
            _visible(post.text),
            bold=styled("bold"),
            code=styled("code", "pre"),
            pings=self._pings(post),
            buttons=[button["text"] for button in post.buttons if "callback_data" in button],
            links={label: address for label, address in links.items() if address},
            file=post.file.data if post.file else None,
            handle=(post, buttons),
        )

    def _pings(self, post):
        """Text mentions, and the @names that Telegram finds by itself outside monospace."""
        ids = [entity["user"]["id"] for entity in post.entities if "user" in entity]
        prose = post.text
        for entity in post.entities:
            if entity["type"] in ("code", "pre"):
                prose = prose.replace(entity_text(post.text, entity), " ", 1)
        for handle in re.findall(r"(?<!\w)@(\w+)", prose.lower()):
            ids += [user["id"] for user in self._users.values() if user.get("username") == handle]
        return [self.server.users[user_id]["first_name"] for user_id in ids]


def _visible(text):
    return text.replace("\u2060", "")
