"""Players on the simulated Telegram, and on pages, who know what each action must bring about.

They apply every action to their own copy of the game, by the rules alone. The bot has to send
what that copy foretells, in order, and to store the same state in the end.
"""

import asyncio
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from bot.kalambury.match import Match as KalamburyMatch
from bot.kriskros.match import Match as KrisKrosMatch
from bot.messages import is_guest
from bot.text.localizer import Localizer
from games.core import Reached, Refusal, Timeout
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
from tests.support.autoplay_bench import Reader
from tests.support.autoplay_pages import ReconnectingPage

_ENGLISH = Localizer("en")


def people(server, names):
    return {f"telegram:{user['id']}": user for user in map(server.user, names)}


class Party:
    """One game. It has a group of its own, unless it is given one with its `users`."""

    def __init__(self, bench, random, group=None, users=None):
        self.bench = bench
        self.random = random
        self.group = group or bench.server.group()
        self.users = users or people(bench.server, self.names)  # the chat's members, by id
        self.table = None  # as it began
        self.state = None
        self.pages = {}  # of those who play there and not in the chat
        self.sent = 0  # actions that must take effect
        self.confirmed = 0  # those of them that the chat has heard of, or a page
        self._reader = Reader(bench, [self.group, *map(self.dm, self.users)])
        self._unsent = []
        self._awaited = []
        bench.parties.append(self)

    async def open(self, on_pages):
        """With `on_pages`, one member plays through their own link, and a guest joins last."""
        host, *others = self.users
        self.say(host, self.opening())
        for player in others[: -1 if on_pages else None]:
            self.say(player, "/join")
        await self.catch_up()
        (self.table,) = await self.bench.until(self._tables, "a lobby")
        if on_pages:
            await self._open_pages(host, others[0], self.users.pop(others[-1])["first_name"])
        await self.play(self.table, [host])

    async def play(self, lobby, beginners):
        self.table = lobby
        for player in beginners:
            self.say(player, "/begin")
        await self.catch_up()
        await self.bench.until(lambda: self.stored().match, "a game to begin")
        self.table = self.stored()
        self.state = self.table.match.state
        self.deal()
        while self.goes_on() and not self.is_over:
            await self.take_turn()
        if self.is_over:
            self.expect("🏆")
        else:  # or a turn could run out while the others finish
            self.say(self.table.host, "/pause")
        await self.catch_up()
        for page in self.pages.values():
            await page.close()

    def goes_on(self):
        return self.bench.goes_on

    @property
    def is_over(self):
        return self.state.phase == "over"

    def say(self, player, text, *, counts=True):
        self.sent += counts
        self._unsent.append((player, text, counts, self.sent))

    def expect(self, words, *, to=None, unique=False):
        """Only `unique` words confirm an action, as a kill may repeat an earlier message."""
        self._awaited.append((self.dm(to) if to else self.group, words, self.sent * unique))

    async def send(self):
        """The chat keeps its messages in order, but a page has to wait for them."""
        while self._unsent:
            player, text, counts, total = self._unsent.pop(0)
            if page := self.pages.get(player):
                await self._until_logged(total - counts)
                command, _, rest = (text if text[0] == "/" else f"/guess {text}").partition(" ")
                await page.act(command[1:], rest)
                self.confirmed = total
                self.bench.counts["actions on pages"] += counts
                self.bench.counts["actions of guests"] += counts and is_guest(player)
            else:
                self.bench.server.say(self.group, self.users[player], text)

    async def catch_up(self):
        await self.send()
        while self._awaited:
            chat, words, actions = self._awaited.pop(0)
            await self._reader.read(chat, words)
            self.confirmed = max(self.confirmed, actions)

    def dm(self, player):
        return self.bench.server.dm(self.users[player])

    def name(self, player):
        return self.table.seat(player).name

    def stored(self):
        return next(table for table in self._tables() if table.id == self.table.id)

    def logged(self, query):
        """A night counts its arrivals by itself."""
        sql = "SELECT count(*) FROM log WHERE table_id = ? AND person != '' AND action != 'night'"
        return query(sql, self.table.id)[0][0] if self.table else 0

    def audit(self):
        query, table_id = self.bench.query, self.table.id
        assert self.logged(query) == self.sent, f"an action was lost or doubled at {table_id}"
        stored, own = map(self.comparable, (self.stored().match.state, self.state))
        assert stored == own, f"{table_id} is stored as {stored}, and was played as {own}"
        results = query("SELECT person, points FROM results WHERE table_id = ?", table_id)
        expected = self.points().items() if self.is_over else ()
        assert sorted(results) == sorted(expected), f"a result was lost or doubled at {table_id}"

    def comparable(self, state):
        return state

    def _tables(self):
        return self.bench.tables(self.group, self.match_type)

    async def _until_logged(self, actions):
        await self.bench.until(
            lambda: self.confirmed >= actions or self.logged(self.bench.query) >= actions,
            f"{actions} actions at {self.table.id}",
        )

    async def _open_pages(self, host, member, guest_name):
        bench, group, table_id = self.bench, self.group, self.table.id
        own = await bench.ask_for_token(group, self.users[member], "/open", self.dm(member))
        self.pages[member] = ReconnectingPage(bench, own, table_id)
        invitation = await bench.ask_for_token(group, self.users[host], "/invite", group)
        page = ReconnectingPage(bench, invitation, table_id, guest_name)
        await page.act("join")
        self.sent += 2  # the invitation's code, and the guest's seat
        table = await bench.until(self.stored, "the table")
        (guest,) = [seat.id for seat in table.seats if is_guest(seat.id)]
        self.pages[guest] = page


class KrisKrosParty(Party):
    """They send several turns at once, with impatient commands out of turn in between."""

    names = ("Ala", "Bob", "Cyril")
    match_type = KrisKrosMatch
    settings = "words=challenge turn_time=59m"

    def opening(self):
        return f"/kriskros {self.settings}"

    def deal(self):
        for player in self.users:
            self._expect_rack(player)

    def points(self):
        return {player.id: self.state.total(player) for player in self.state.players}

    def only_passes(self):
        return False

    async def take_turn(self):
        for _ in range(self.random.randint(1, 3)):
            if not self.is_over:
                self._move()
        await self.catch_up()
        for player, page in self.pages.items() if self.state.phase == "playing" else ():
            rack = sorted(self.state.player(player).rack)
            await page.shows(lambda game, rack=rack: game and sorted(game["rack"]) == rack)

    def _move(self):
        state, luck = self.state, self.random.random()
        player = state.current
        other = self.random.choice([each.id for each in state.players if each is not player])
        if state.phase == "closing":
            self._act(laying.Challenge(other), "/challenge")
            return
        # One in the chat could be overtaken by a page, and then be in turn.
        if self.random.random() < 0.3 and (other in self.pages or player.id not in self.pages):
            self.say(other, "/pass", counts=False)
        tile = player.rack.replace(JOKER, "")[:1]
        if self.only_passes():
            self._act(laying.Pass(player.id), "/pass")
        elif luck < 0.1 and tile and state.bag:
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
                if not kriskros.apply(self.state, action, self.bench.lexicon)[0].draft:
                    self._act(action, f"/play {text}")
                    return True
        return False

    def _act(self, action, text):
        self.state, events = kriskros.apply(self.state, action, self.bench.lexicon)
        self.say(action.player, text)
        name = self.name(action.player)
        match action:
            case laying.TypeMove():
                self.expect(f"{name} lays {action.text}", unique=True)
            case laying.Swap():
                self.expect(f"{name} swaps")
            case laying.Pass():
                self.expect(f"{name} passes")
            case laying.Challenge():
                self.expect(f"{name} challenges")
        for event in events:
            if isinstance(event, laid.RackChanged) and event.to in self.users and not self.is_over:
                self._expect_rack(event.to)

    def _expect_rack(self, player):
        rack = self.state.player(player).rack
        key = "kriskros-rack" if rack else "kriskros-rack-empty"
        self.expect(_ENGLISH.plain(key, tiles=" ".join(rack)), to=player)


class KalamburyParty(Party):
    """They send a turn's guesses at once, and the right one last."""

    names = ("Ala", "Bob", "Cyril", "Dana")
    match_type = KalamburyMatch
    tokens = 8

    def __init__(self, *arguments, language):
        super().__init__(*arguments)
        self._language = language
        self._deck = None

    def opening(self):
        return f"/kalambury deck={self._language} tokens={self.tokens} lap=auto turn_time=600"

    def deal(self):
        digest = self.table.match.deck
        ((data,),) = self.bench.query("SELECT data FROM assets WHERE digest = ?", digest)
        self._deck = msgspec.json.decode(data, type=Deck)
        self._expect_card()

    def points(self):
        return {player: team.tokens for team in self.state.teams for player in team.members}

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
            await self.send()
            await asyncio.sleep(self.random.choice([0, 0.05]))
        self._guess(guesser, phrase, Verdict.CORRECT)
        if self.state.phase == "closing":  # the bot's own timer has to end it
            self._apply(Timeout(kalambury.timer(self.state).key))

    def comparable(self, state):
        """Without what depends on the moment: the seconds taken, and the latest DM's receipt."""
        results = tuple(replace(result, seconds=None) for result in state.results)
        return replace(state, results=results, turn=replace(state.turn, reached=False))

    async def _start_clock(self, drawer):
        await self.bench.until(lambda: self.stored().match.state.turn.reached, "a receipt")
        self._act(drawing.Ready(drawer), "/ready")
        self.expect(f"{self.name(drawer)} is drawing")
        await self.catch_up()

    def _guess(self, player, text, verdict):
        room = "" if player in self.pages else f"telegram:{self.group.id}/"
        self._act(drawing.MakeGuess(player, text, verdict, 0, room), text)

    def _act(self, action, text):
        self.say(action.player, text)
        self._apply(action)

    def _apply(self, action):
        self.state, events = kalambury.apply(self.state, action, self._deck)
        for event in events:
            if isinstance(event, drawn.TurnEnded):
                self.expect(f"The phrase: {event.result.phrase}", unique=True)
            elif isinstance(event, drawn.Dealt | drawn.Chosen):
                self._expect_card()

    def _expect_card(self):
        turn = self.state.turn
        for phrase in turn.card if turn.drawer in self.users else ():
            self.expect(phrase.text, to=turn.drawer)
