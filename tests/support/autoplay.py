"""Players on the simulated Telegram who know what each of their actions must bring about.

They apply every action to their own copy of the game, by the rules alone. The bot has to send
what that copy foretells, in order, and to store the same state in the end.
"""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from bot.kalambury.match import Match as KalamburyMatch
from bot.kriskros.match import Match as KrisKrosMatch
from bot.tables.model import Table
from bot.text.localizer import Localizer
from games.core import Reached, Refusal, Skip
from games.kalambury import actions as drawing
from games.kalambury import events as drawn
from games.kalambury import game as kalambury
from games.kalambury.deck import Deck
from games.kalambury.judge import Verdict
from games.kriskros import actions as laying
from games.kriskros import events as laid
from games.kriskros import game as kriskros
from games.kriskros.board import Direction, Placement
from games.kriskros.equipment import JOKER
from games.kriskros.notation import show_placement

PATIENCE_SECONDS = 300
_ENGLISH = Localizer("en")


class Transcripts:
    """All that the bot has written in each chat, and how far the players have read."""

    def __init__(self, server):
        self._server = server
        self.written = defaultdict(str)
        self._read = Counter()
        server.listeners.append(self._note)

    async def read(self, chat, *words):
        """Reads on to the first of these, and returns it."""

        def found():
            text, start = self.written[chat.id], self._read[chat.id]
            return sorted((at, each) for each in words if (at := text.find(each, start)) >= 0)

        with suppress(TimeoutError):
            await self._server.until(found, PATIENCE_SECONDS)
        assert found(), f"never got {words}, but: {self.written[chat.id][self._read[chat.id] :]}"
        at, first = found()[0]
        self._read[chat.id] = at + len(first)
        return first

    def _note(self, post):
        self.written[post.chat.id] += post.text.replace("\u2060", "") + "\n"


class Party:
    """One game in a group of its own. `query` reads the bot's database."""

    def __init__(self, server, transcripts, query, random):
        self._server = server
        self._transcripts = transcripts
        self._query = query
        self.random = random
        self.group = server.group()
        self.users = {f"telegram:{u['id']}": u for u in map(server.user, self.names)}
        self.state = None
        self.sent = 0  # actions that must take effect
        self.announced = 0  # those of them that the chat has heard of
        self.messages = 0
        self._awaited = []

    async def play(self, goes_on):
        host, *guests = self.users
        self.say(host, self.opening())
        for guest in guests:
            self.say(guest, "/join")
        self.say(host, "/begin")
        self.expect(self.first_words)
        await self.catch_up()
        self.state = self.stored(self._query).match.state
        self.deal()
        while goes_on() and not self.is_over:
            await self.take_turn()
        if self.is_over:
            self.expect("🏆")
        await self.catch_up()

    @property
    def is_over(self):
        return self.state.phase == "over"

    def say(self, player, text, *, counts=True):
        self._server.say(self.group, self.users[player], text)
        self.sent += counts

    def expect(self, words, *, to=None):
        self._awaited.append((self.dm(to) if to else self.group, words, 0 if to else self.sent))

    async def catch_up(self):
        while self._awaited:
            chat, words, actions = self._awaited.pop(0)
            await self._transcripts.read(chat, words)
            self.announced = max(self.announced, actions)
            self.messages += 1

    def dm(self, player):
        return self._server.dm(self.users[player])

    def name(self, player):
        return self.users[player]["first_name"]

    def stored(self, query):
        ((snapshot,),) = self._rows(query, "snapshot FROM table_rooms JOIN tables ON id = table_id")
        return msgspec.json.decode(snapshot, type=Table[self.match_type])

    def logged(self, query):
        return self._rows(query, "count(*) FROM table_rooms JOIN log USING (table_id)")[0][0]

    def audit(self, query):
        assert self.logged(query) == self.sent, "an action was lost or applied twice"
        assert self.comparable(self.stored(query).match.state) == self.comparable(self.state)
        games = [
            msgspec.json.decode(row[0])["games"] for row in self._rows(query, "data FROM records")
        ]
        assert games == [1] * len(self.users) * self.is_over

    def comparable(self, state):
        return state

    def _rows(self, query, what):
        return query(f"SELECT {what} WHERE chat = ?", f"telegram:{self.group.id}")


class KrisKrosParty(Party):
    """They send several turns at once, with impatient commands out of turn in between."""

    names = ("Ala", "Bob", "Cyril")
    match_type = KrisKrosMatch
    first_words = "The highest tile starts"

    def __init__(self, *arguments, lexicon):
        super().__init__(*arguments)
        self._lexicon = lexicon

    def opening(self):
        return "/kriskros words=challenge turn_time=59m"

    def deal(self):
        for player in self.users:
            self._expect_rack(player)

    async def take_turn(self):
        for _ in range(self.random.randint(1, 3)):
            if not self.is_over:
                self._move()
        await self.catch_up()

    def _move(self):
        state, luck = self.state, self.random.random()
        player = state.current
        other = self.random.choice([each for each in self.users if each != player.id])
        if state.phase == "closing":
            self._act(laying.Challenge(other), "/challenge")
            return
        if self.random.random() < 0.3:
            self.say(other, "/pass", counts=False)
        tile = player.rack.replace(JOKER, "")[:1]
        if luck < 0.1 and tile and state.bag:
            self._act(laying.Swap(player.id, tile), f"/swap {tile}")
        elif luck < 0.2 or not self._lay(player):
            self._act(laying.Pass(player.id), "/pass")
        elif luck < 0.3 and not self.is_over:
            self._act(laying.Challenge(other), "/challenge")

    def _lay(self, player):
        """Any letters are a word until somebody challenges them."""
        tiles, size = player.rack.replace(JOKER, ""), self.state.board.size
        for _ in range(30):
            word = "".join(self.random.sample(tiles, min(len(tiles), self.random.randint(2, 5))))
            start = (self.random.randrange(size), self.random.randrange(size))
            text = show_placement(Placement(start, self.random.choice(list(Direction)), word))
            action = laying.TypeMove(player.id, text)
            with suppress(Refusal):
                if not kriskros.apply(self.state, action, self._lexicon)[0].draft:
                    self._act(action, f"/play {text}")
                    return True
        return False

    def _act(self, action, text):
        self.state, events = kriskros.apply(self.state, action, self._lexicon)
        self.say(action.player, text)
        name = self.name(action.player)
        match action:
            case laying.TypeMove():
                self.expect(f"{name} lays {action.text}")
            case laying.Swap():
                self.expect(f"{name} swaps")
            case laying.Pass():
                self.expect(f"{name} passes")
            case laying.Challenge():
                self.expect(f"{name} challenges")
        for event in events:
            if isinstance(event, laid.RackChanged) and not self.is_over:
                self._expect_rack(event.to)

    def _expect_rack(self, player):
        rack = self.state.player(player).rack
        key = "kriskros-rack" if rack else "kriskros-rack-empty"
        self.expect(_ENGLISH.plain(key, tiles=" ".join(rack)), to=player)


class KalamburyParty(Party):
    """They send a turn's guesses at once, and the right one last."""

    names = ("Ala", "Bob", "Cyril", "Dana")
    match_type = KalamburyMatch
    first_words = "The highest roll starts"

    def __init__(self, *arguments, language):
        super().__init__(*arguments)
        self._language = language
        self._deck = None

    def opening(self):
        return f"/kalambury deck={self._language} tokens=8 lap=auto turn_time=600"

    def deal(self):
        digest = self.stored(self._query).match.deck
        ((data,),) = self._query("SELECT data FROM assets WHERE digest = ?", digest)
        self._deck = msgspec.json.decode(data, type=Deck)
        self._expect_card()

    async def take_turn(self):
        turn = self.state.turn
        await self.catch_up()
        self._apply(Reached(turn.drawer, turn.number))
        if len(turn.card) > 1:
            self._act(drawing.Choose(turn.drawer, 1), "/choose 2")
            await self.catch_up()
        await self._start_clock(turn.drawer)
        guesser, phrase = self.state.guessers[0], self.state.turn.phrase.text
        for number in range(self.random.randint(0, 4)):
            self._guess(guesser, f"qqq{number}", Verdict.WRONG)
            await asyncio.sleep(self.random.choice([0, 0.05]))
        self._guess(guesser, phrase, Verdict.CORRECT)
        if self.state.phase == "closing":  # the host does not wait for a foul
            await self.catch_up()
            self.say(next(iter(self.users)), "/skip")
            self._apply(Skip())

    def comparable(self, state):
        """Without what depends on the moment: the seconds taken, and the latest DM's receipt."""
        results = tuple(replace(result, seconds=None) for result in state.results)
        return replace(state, results=results, turn=replace(state.turn, reached=False))

    async def _start_clock(self, drawer):
        while not self.stored(self._query).match.state.turn.reached:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        self._act(drawing.Ready(drawer), "/ready")
        self.expect(f"{self.name(drawer)} is drawing")
        await self.catch_up()

    def _guess(self, player, text, verdict):
        room = f"telegram:{self.group.id}/"
        self._act(drawing.MakeGuess(player, text, verdict, 0, room), text)

    def _act(self, action, text):
        self.say(action.player, text)
        self._apply(action)

    def _apply(self, action):
        self.state, events = kalambury.apply(self.state, action, self._deck)
        for event in events:
            if isinstance(event, drawn.TurnEnded):
                self.expect(f"The phrase: {event.result.phrase}")
            elif isinstance(event, drawn.Dealt | drawn.Chosen):
                self._expect_card()

    def _expect_card(self):
        for phrase in self.state.turn.card:
            self.expect(phrase.text, to=self.state.turn.drawer)
