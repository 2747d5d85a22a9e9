"""The `Chat` of the playground, played through its HTTP and WebSocket interface."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp

from bot.platforms.playground import Playground
from tests.support.chat import Seen


@asynccontextmanager
async def open_chat(host, language="en"):
    """The chat's admin is the player named "Adela"."""
    playground = Playground(0, language)
    async with host(playground) as bot:
        await wait_until_serving(playground)
        async with (
            aiohttp.ClientSession(playground.url) as session,
            session.ws_connect("/api/updates", max_msg_size=0) as socket,
        ):
            chat = PlaygroundChat(playground, bot, session, socket)
            await chat.settle()
            yield chat


async def wait_until_serving(playground):
    for _ in range(1000):
        if playground.url:
            return
        await asyncio.sleep(0.01)
    raise TimeoutError("the playground did not start")


class PlaygroundChat:
    def __init__(self, playground, bot, session, socket):
        self.playground = playground
        self.session = session
        self._bot = bot
        self._socket = socket
        self._revision = 0
        self._ids = {}
        self._names = {}
        self._entries = {}
        self._files = {}

    async def say(self, player, text, *, dm=False):
        await self._act("say", player, text=text, dm=dm)

    async def press(self, player, message, label):
        entry = message.handle
        target = {button["label"]: button["target"] for button in _buttons(entry, "action")}[label]
        await self._act("press", player, message=entry["name"], target=target, dm=bool(entry["dm"]))

    async def upload(self, player, name, data, *, dm=False, caption=""):
        query = {"player": await self.id_of(player), "dm": int(dm), "name": name, "text": caption}
        await self._post("upload", params=query, data=data)
        await self.settle()

    async def close_dms(self, player):
        await self._act("dms", player, closed=True)

    async def settle(self):
        await self._bot.idle()
        while self._revision < self.playground.history.revision:
            update = await self._socket.receive_json(timeout=30)
            self._revision = update["revision"]
            self._names = {player["id"]: player["name"] for player in update["players"]}
            for entry in update["entries"]:
                self._entries[entry["name"]] = entry
                if entry["file"] and not entry["author"]:
                    async with self.session.get(f"/api/files/{entry['file']['key']}") as response:
                        self._files[entry["name"]] = await response.read()

    def room(self):
        return self._seen_by("")

    def private(self, player):
        return self._seen_by(self._ids.get(player))

    async def id_of(self, player):
        if player not in self._ids:
            self._ids[player] = (await self._post("players", json={"name": player}))["id"]
        return self._ids[player]

    async def _act(self, path, player, **fields):
        await self._post(path, json={"player": await self.id_of(player), **fields})
        await self.settle()

    async def _post(self, path, **options):
        async with self.session.post(f"/api/{path}", **options) as response:
            assert response.ok, await response.text()
            return await response.json()

    def _seen_by(self, audience):
        return [
            self._seen(entry)
            for entry in self._entries.values()
            if not entry["author"] and (entry["dm"] or entry["only_for"]) == audience
        ]

    def _seen(self, entry):
        spans = entry["text"]
        return Seen(
            text="".join(text for text, _, _ in spans),
            bold=[text for text, style, _ in spans if style == "bold"],
            code=[text for text, style, _ in spans if style in ("code", "block")],
            pings=[self._names[ref] for _, style, ref in spans if style == "ping"],
            buttons=[button["label"] for button in _buttons(entry, "action")],
            links={button["label"]: button["target"] for button in _buttons(entry, "link", "app")},
            file=entry["file"] and self._files.get(entry["name"]),
            handle=entry,
        )


def _buttons(entry, *kinds):
    return [each for row in entry["buttons"] for each in row if each.get("kind", "action") in kinds]
