"""Games in mid-play: stored in a database for the bot, and followed by the rules alone here."""

import time
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, ClassVar

import msgspec

from benchmarks.discord_rig import Discord
from benchmarks.rig import Line, Telegram
from bot.kalambury import match as kalambury_match
from bot.kalambury.deck_store import PreparedDeck
from bot.kriskros import match as kriskros_match
from bot.messages import Room
from bot.tables.model import Clock, Seat, Table, TableStatus
from games.core import Reached, Timer
from games.kalambury import actions, decks
from games.kalambury import game as kalambury
from games.kalambury.judge import Verdict, for_language
from games.kalambury.state import Phase
from games.kalambury.track import standard_track
from games.kriskros import game as kriskros
from games.kriskros.box import standard_equipment
from games.kriskros.computer import Level
from games.kriskros.lexicon import builtin
from games.kriskros.notation import show_placement
from games.kriskros.state import State, TurnKind
from games.text import fold
from storage import outbox, tables
from storage.database import Write, open_database
from tests.support.telegram_world import Post
from tools.selfplay.games import at_level, states

GUESSES_A_TURN = 24  # the last one is right

_NAMES = ("Zuzana", "Ľubomír", "Małgorzata", "Ján", "Wojtek", "Kasia", "Ondrej", "Bożena")
_RECORDED_GAMES = 12
_LAST_TURNS_LEFT_OUT = 6


class Party:
    """People with names of their own, in a group of their own."""

    game: str
    settings: ClassVar[dict[str, str]]
    match: Any

    def __init__(self, service: Telegram | Discord, random: Random, size: int) -> None:
        self.random = random
        self.chat = service.group()
        self.id = f"{abs(self.chat.id):x}"
        self.room = Room(service.platform, str(self.chat.id))
        names = (f"{name} {random.randrange(1000)}" for name in random.sample(_NAMES, size))
        self.users = {f"{service.platform}:{user['id']}": user for user in map(service.user, names)}
        self.host = next(iter(self.users))

    def line(self, player: str, text: str, answer: str = "") -> Line:
        return Line(self.chat, self.users[player], text, answer)

    def _stored(self, timer: Timer | None, elapsed: float) -> list[Write]:
        assert timer
        now = time.time()
        left = timer.seconds - elapsed
        clock = Clock(
            timer.key, timer.seconds, now + left, tuple(r for r in timer.reminders if r < left)
        )
        seats = tuple(
            Seat(player, user["first_name"], self.room.key, team=seat % 2, seen_at=now)
            for seat, (player, user) in enumerate(self.users.items())
        )
        table = Table(
            *(self.id, self.game, self.id, (self.room,), self.host, now),
            seats=seats,
            settings=self.settings,
            stage=TableStatus.PLAYING,
            match=self.match,
            clock=clock,
        )
        return [
            tables.save(self.id, self.game, clock.due, now, msgspec.json.encode(table)),
            *tables.set_rooms(self.id, {self.room.key: self.room.chat_key}, live=True),
            *tables.set_people(self.id, dict.fromkeys(self.users, True)),
        ]


class KrisKrosParty(Party):
    """They take up a game of the computer's somewhere in its course, and type its next moves."""

    game = kriskros_match.NAME
    settings: ClassVar = {"turn_time": "3540"}  # the longest of a live game

    def __init__(self, service: Telegram | Discord, random: Random) -> None:
        course = _recorded_game(random.randrange(_RECORDED_GAMES))
        self._course = course[random.randrange(len(course) - _LAST_TURNS_LEFT_OUT) :]
        super().__init__(service, random, len(course[0].players))
        snapshot = msgspec.json.encode(self._course[0])
        for seat, player in enumerate(self.users):
            for field in ("id", "player"):
                old, new = (f'"{field}":"{each}"'.encode() for each in (seat, player))
                snapshot = snapshot.replace(old, new)
        self.match = kriskros_match.Match(msgspec.json.decode(snapshot, type=State))

    def stored(self) -> list[Write]:
        return self._stored(kriskros.timer(self.match.state), 0)

    def lines(self) -> Iterator[Line]:
        for before, after in pairwise(self._course):
            player, turn = list(self.users)[before.seat], after.sheet[-1]
            if turn.kind is not TurnKind.PLAYED or not turn.play:
                return
            move = ", ".join(map(show_placement, turn.play.move))
            yield self.line(player, f"/play {move}", f"{self.users[player]['first_name']} lays")


class KalamburyParty(Party):
    """Two teams with the Polish deck, some turns into their game, while the clock runs."""

    game = kalambury_match.NAME
    settings: ClassVar = {"turn_time": "180", "tokens": "40", "lap": "auto"}

    def __init__(self, telegram: Telegram, random: Random) -> None:
        super().__init__(telegram, random, 6)
        players, pack = list(self.users), _polish_pack()
        defaults = {each.name: each.default for each in kalambury_match.SETTINGS}
        rules = kalambury_match.house_rules(defaults | self.settings)
        teams = [players[::2], players[1::2]]
        self._state, _ = kalambury.start(teams, standard_track(), pack.deck, rules, self.id)
        for _ in range(random.randrange(10)):
            self._get_ready()
            self.guess_right()
        self._get_ready()
        self._guessed = random.randrange(GUESSES_A_TURN)
        for _ in range(self._guessed):
            self._guess(self._some_words(), Verdict.WRONG)
        self.match = kalambury_match.Match(self._state, pack.digest, pack.deck.language)
        self._clock_card = self.chat.new_message_id()
        self.chat.posts[self._clock_card] = Post(self.chat, self._clock_card, None, 0)

    def stored(self) -> list[Write]:
        state, pack = self.match.state, _polish_pack()
        card = f"{self.chat.id}:0:{self._clock_card}"
        return [
            *self._stored(kalambury.timer(state), self.random.uniform(0, 60)),
            *tables.keep_asset(self.id, pack.digest, pack.data),
            outbox.fill_slot(self.id, self.room.key, f"clock:{state.turn.number}", card),
        ]

    def lines(self) -> Iterator[Line]:
        while True:
            for _ in range(self._guessed + 1, GUESSES_A_TURN):
                yield self._guess_wrong()
            yield self.guess_right()
            self._guessed = 0
            if self._state.phase in (Phase.CLOSING, Phase.OVER):
                return
            yield from self._get_ready()

    def _guess_wrong(self) -> Line:
        while True:
            text = self._some_words()
            verdict = for_language("pl").verdict(self._state.turn.card[0], text)
            if verdict is not Verdict.CORRECT:
                return self._guess(text, verdict)

    def _some_words(self) -> str:
        """Another card's phrase, half the time without its accents."""
        text = self.random.choice(_polish_pack().deck.phrases).text
        return self.random.choice([text, fold(text)])

    def guess_right(self) -> Line:
        phrase = self._state.turn.card[0].text
        return self._guess(phrase, Verdict.CORRECT)._replace(answer="The phrase:")

    def _guess(self, text: str, verdict: Verdict) -> Line:
        player = self.random.choice(self._state.guessers)
        self._apply(actions.MakeGuess(player, text, verdict, 1, self.room.key))
        return self.line(player, text)

    def _get_ready(self) -> list[Line]:
        turn, lines = self._state.turn, []
        if self._state.phase is Phase.CHOOSING:
            self._apply(actions.Choose(turn.drawer, 0))
            lines.append(self.line(turn.drawer, "/choose 1"))
        self._apply(Reached(turn.drawer, turn.number))
        self._apply(actions.Ready(turn.drawer))
        return [*lines, self.line(turn.drawer, "/ready", "is drawing")]

    def _apply(self, action: actions.Action) -> None:
        self._state, _ = kalambury.apply(self._state, action, _polish_pack().deck)


async def store(path: Path, parties: Sequence[KrisKrosParty | KalamburyParty]) -> None:
    async with open_database(path) as database:
        await database.commit(*(write for party in parties for write in party.stored()))


@cache
def _polish_pack() -> PreparedDeck:
    return PreparedDeck.of(decks.builtin("pl"))


@cache
def _recorded_game(number: int) -> list[State]:
    """The states of a game between two to four casual players."""
    defaults = {each.name: each.default for each in kriskros_match.house_settings(["sk"])}
    rules = kriskros_match.house_rules(defaults | KrisKrosParty.settings)
    seats = [at_level(Level.MEDIUM)] * (2 + number % 3)
    return list(states(seats, standard_equipment(), rules, builtin(), f"load:{number}"))
