"""Evenings of random, out-of-turn, stale and forged actions, with all that is sent checked."""

import asyncio
import random
import re
import time
from itertools import count, permutations

import pytest

from bot.messages import LANGUAGES, Person, Room, Style, plain, private_room
from bot.platforms import base
from bot.tables.model import TableStatus
from games.kriskros.lexicon import builtin
from tests.support.scenes import sketch

ROOM = Room("fake", "room")
NAMES = [
    "@everyone **Ala** <b>x</b> /stop evil.com",
    "\u202eboB\u200f\u2066",
    "\u3164\u200b",
    "Ž" * 4000,
    "`|[a](http://b.c) { $name }",
    "Z" + "\u0301" * 300,
]
ARGUMENTS = [
    *(
        "",
        "",
        "",
        "1",
        "2",
        "-1",
        "9" * 30,
        "yes",
        "no",
        "?",
        "#3",
        "!255",
        "#²",
        "text",
        "shuffle",
    ),
    *("h8 > aa", "a1 v ??", "tokens=3", "turn_time=5 lap=auto", "=", "\0", "x" * 4000, *NAMES),
]
DECK = "\n".join(f"qz{a}{b}x" * 2 for a in "bcdfg" for b in "hklmnprs")
PHRASE = re.compile(r"(?:qz\w\wx){2}")
HIDDEN_MARKS = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\0]")
RARE = {"stop", "forget", "leave", "kick", "pause", "kriskros", "kalambury", "language", "settings"}
SLOW = {"computer", "hint", "review", "puzzle"}


class Recorder(base.Responder):
    def __init__(self, evening, person, works):
        self.evening, self.person, self.works = evening, person, works

    async def answer(self, message):
        if self.works:
            self.evening.sent.append((self.person.id, message))
        return self.works


class Evening:
    """A platform that keeps what it is given: for a person's id, or for the room as None."""

    name, counts_down, connected, overall_rates = "fake", False, True, ()

    def __init__(self, host, seed, people=NAMES):
        self.host = host
        self.random = random.Random(seed)
        self.people = [Person(f"fake:{n}", name) for n, name in enumerate(people)]
        self.closed = {self.people[1].id}
        self.sent, self.targets, self.revealed = [], [], set()
        self.dealt = {person.id: set() for person in self.people}
        self.ids = count()

    def room_rates(self, room):
        return ()

    async def run(self, hub):
        hub.online(self.name)
        hub.caught_up(self.name)
        await asyncio.Future()

    async def send(self, room, message):
        if room.private and f"fake:{room.chat}" in self.closed:
            raise base.Unreachable("closed")
        self.sent.append((f"fake:{room.chat}" if room.private else None, message))
        return "message"

    async def edit(self, room, name, message):
        return await self.send(room, message)

    async def react(self, room, name):
        pass

    async def open_thread(self, room, title):
        return None

    async def handicaps(self, room):
        return tuple(base.MissingCapability)

    async def do(self, person, content, dm=False):
        responder = Recorder(self, person, works=self.random.random() < 0.5)
        room = private_room(person.id) if dm else ROOM
        incoming = base.Incoming(str(next(self.ids)), room, person, content, time.time(), responder)
        await self.host.app.hub.handle(incoming)
        await self.host.idle()
        await self.check()

    async def begin(self, game, settings, language, players):
        self.host.services.runner.games["kalambury"].saved = self.note_phrases
        first = self.people[0]
        await self.do(first, base.Typed("language", language))
        self.dealt[first.id] = set(PHRASE.findall(DECK))  # its owner is shown how it begins
        await self.do(first, base.Typed("deck", f"add own\n{DECK}"), dm=True)
        await self.do(first, base.Typed("deck", "language own en"), dm=True)
        self.dealt[first.id] = set()
        await self.do(first, base.Typed(game, settings))
        for person in self.people[1:players]:
            await self.do(person, base.Typed("join"))
        await self.do(first, base.Typed("begin"))
        assert (await self.host.table()).stage is TableStatus.PLAYING

    async def anything(self):
        pick, table = self.random.choice, await self.host.table()
        person, dm, roll = pick(self.people), self.random.random() < 0.3, self.random.random()
        names = [each.name for each in self.host.app.hub.commands if each.name not in SLOW]
        name = pick([each for each in names if each not in RARE or self.random.random() < 0.1])
        if roll < 0.3 and table.match and table.is_live:
            await self.sensible(table, dm)
        elif roll < 0.55:
            await self.do(person, base.Typed(name, pick(ARGUMENTS)), dm)
        elif roll < 0.75 and self.targets:
            await self.do(person, base.Pressed(pick(self.targets[-40:])), dm)
        elif roll < 0.85:
            forged = [
                pick([name, "peek", "at", ""]),
                table.id,
                pick(["", "0", "1"]),
                pick(ARGUMENTS),
            ]
            await self.do(person, base.Pressed("|".join(forged[: pick([2, 4, 4])])[:64]), dm)
        elif roll < 0.95:
            await self.do(person, base.Said(pick(ARGUMENTS)), dm)
        else:
            await self.host.advance(pick([2, 11, 45]))
            await self.check()

    async def sensible(self, table, dm):
        state, pick = table.match.state, self.random.choice
        person = {each.id: each for each in self.people}.get
        if table.stage is TableStatus.PAUSED:
            await self.do(person(table.host), base.Typed("resume"))
        elif table.game == "kriskros":
            words = [
                "".join(each) for each in permutations(state.current.rack.replace("?", "A"), 3)
            ]
            word = pick([each for each in words if not builtin().fault(each)] or words or ["AA"])
            move = f"{pick('ADGJM')}{self.random.randint(1, 15)} {pick(['>', 'v', ''])} {word}"
            await self.do(person(state.current.id), base.Typed("play", move), dm)
        elif state.phase == "drawing":
            text = pick([state.turn.phrase.text, "x" * 4000, *NAMES])
            await self.do(person(pick(state.guessers)), base.Said(text), dm)
        elif drawer := person(state.turn.drawer):

            async def read():
                return sketch()

            picture = base.Uploaded("a.png", 1, True, read)
            await self.do(
                drawer, pick([base.Typed("choose", "1"), base.Typed("ready"), picture]), dm
            )

    async def check(self):
        sent, self.sent = self.sent, []
        secrets = [each for table in await self.host.tables() for each in secrets_of(table)]
        for reader, message in sent:
            buttons = [button for row in message.buttons for button in row]
            self.targets += [button.target for button in buttons if button.kind == "action"]
            file = message.file.data.decode("latin-1") if message.file else ""
            whole = " ".join([plain(message.text), file, *(b.label + b.target for b in buttons)])
            owned = self.dealt.get(reader, set()) | self.revealed
            if not (reader == self.people[0].id and "own.csv" in getattr(message.file, "name", "")):
                assert set(PHRASE.findall(whole)) <= owned, (reader, plain(message.text))
            for owner, secret in secrets:
                assert owner == reader or secret not in whole, (reader, plain(message.text))
            check_harmless(message)

    def note_phrases(self, step):
        """Called at each commit, since one wait can span several turns."""
        if step.table.match:
            state = step.table.match.state
            self.dealt.get(state.turn.drawer, set()).update(p.text for p in state.turn.card)
            self.revealed |= {result.phrase for result in state.results}
            if state.phase == "time-up":
                self.revealed.add(state.turn.phrase.text)


def secrets_of(table):
    """Each with the only one who may see it."""
    yield "nobody", table.secret
    if table.game == "kriskros" and table.match and table.is_live:
        state = table.match.state
        held = [(player.id, player.rack) for player in state.seated]
        for owner, tiles in [*held, ("nobody", state.bag[:8])]:
            yield from ((owner, glue.join(tiles)) for glue in ("", " ") if len(tiles) == 8)


def check_harmless(message):
    """Fit for the strictest platform, and with nothing in it that acts by itself."""
    text = plain(message.text)
    assert 0 < len(text.encode("utf-16-le")) // 2 <= 2000, text
    assert not HIDDEN_MARKS.search(text), text
    assert not re.search(r"@everyone|evil\.com|\u0301{3}", text, re.IGNORECASE), text
    assert sum(span.style is Style.PING for span in message.text) <= 1
    assert len(message.buttons) <= 5
    for row in message.buttons:
        assert 0 < len(row) <= 5
        for button in row:
            assert 0 < len(button.label) <= 80
            assert button.kind != "action" or len(button.target.encode()) <= 64


GAMES = [
    ("kriskros", "turn_time=60", 3),
    ("kriskros", "words=challenge turn_time=60", 4),
    ("kriskros", "turn_time=1h length=short", 3),
    ("kalambury", "deck=own turn_time=30 hints=all", 5),
    ("kalambury", "deck=own turn_time=30 turns=30", 3),
    ("kalambury", "deck=own turn_time=30 steal=on passes=2 hints=letters", 5),
    ("kalambury", "deck=own turn_time=30 mode=all turns=30", 5),
]


@pytest.mark.parametrize("seed", range(8))
async def test_no_secret_leaks_and_no_game_gets_stuck(host, seed):
    evening = Evening(host, seed)
    async with host(evening):
        game, settings, players = GAMES[seed % len(GAMES)]
        await evening.begin(game, settings, LANGUAGES[seed % len(LANGUAGES)], players)
        for _ in range(200):
            await evening.anything()
        await host.advance(15 * 86400)
        await evening.check()
        assert not any(table.is_live for table in await host.tables())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("game", "players"), [("kriskros", 4), ("kalambury", 24), ("kalambury", 60)]
)
async def test_a_full_table_of_the_longest_names_fits_every_message(host, language, game, players):
    evening = Evening(host, 0, people=[f"{n}{'😀' * 12}{'Ž' * 99}" for n in range(players)])
    async with host(evening):
        settings = {24: "deck=own tokens=3", 60: "deck=own turns=2 mode=all"}.get(players, "")
        await evening.begin(game, settings, language, players)
        opening = host.services.runner.games  # each would add a table
        for command in host.app.hub.commands:
            if command.name not in {"stop", "leave", "pause", "language", *SLOW, *opening}:
                await evening.do(evening.people[0], base.Typed(command.name))
        for _ in range(40):
            if (table := await host.table()).is_live:
                await evening.sensible(table, dm=False)
        for name in ("score", "top", "stats"):
            await evening.do(evening.people[0], base.Typed(name))
