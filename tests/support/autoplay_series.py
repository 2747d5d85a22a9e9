"""Groups that hold a tournament or a night, and keep their own record of it."""

import asyncio
from collections import Counter
from random import Random

import msgspec

from bot.series.tournament.model import Member, Tournament
from games.kriskros.rules import MAX_PLAYERS
from games.series.state import PairingResult, Winner
from tests.support.autoplay import KrisKrosParty, people
from tests.support.autoplay_bench import Reader
from tests.support.tournaments import NAMES

LONGEST_OPENING = 4  # turns


class QuickParty(KrisKrosParty):
    """After a few turns they only pass, so that most kills fall between games."""

    def goes_on(self):
        return True

    def only_passes(self):
        return self.state.turn > LONGEST_OPENING


class Club:
    """Ala organises."""

    def __init__(self, bench, random):
        self.bench = bench
        self.random = random
        self.group = bench.server.group()
        self.chat = f"telegram:{self.group.id}"
        self.users = people(bench.server, NAMES)
        self.organiser = next(iter(self.users))
        self.reader = Reader(bench, [self.group])

    def say(self, player, text):
        self.bench.server.say(self.group, self.users[player], text)

    def tables(self):
        return self.bench.tables(self.group, QuickParty.match_type)

    async def play(self, lobbies):
        parties = []
        async with asyncio.TaskGroup() as tasks:
            for lobby in lobbies:
                users = {seat.id: self.users[seat.id] for seat in lobby.seats}
                party = QuickParty(self.bench, Random(self.random.random()), self.group, users)
                tasks.create_task(
                    party.play(lobby, list(users) if lobby.is_fixed else [lobby.host])
                )
                parties.append(party)
        return parties


class TournamentClub(Club):
    """A Swiss or a round robin of three to five, after a sign-up with changes of mind."""

    async def hold(self):
        entrants = list(self.users)[: self.random.randint(3, 5)]
        is_swiss = self.random.random() < 0.5
        total = 2 if is_swiss else len(entrants) - 1 + len(entrants) % 2
        system = "swiss rounds=2" if is_swiss else "robin"
        self.say(self.organiser, f"/tournament kriskros {system} wait=1h {QuickParty.settings}")
        self._sign_up(entrants)
        self.say(self.organiser, "/tournament start")
        self._entrants, self._rounds = entrants, []
        for number in range(1, total + 1):
            await self.reader.read(self.group, f"Round {number} of {total}")
            lobbies = await self.bench.until(self._next_lobbies, f"round {number}", pause=0.2)
            self._rounds.append(await self.play(lobbies))
            if number < total:
                self.say(self.organiser, "/tournament next")
        await self.reader.read(self.group, "Final standings")

    def _sign_up(self, entrants):
        for player in list(self.users)[: len(entrants) + 1]:
            verbs = ["join", "leave"] * self.random.randint(player not in entrants, 1)
            for verb in verbs + ["join"] * (player in entrants):
                self.say(player, f"/tournament {verb}")
                self.bench.counts["sign-ups and withdrawals"] += 1

    def _next_lobbies(self):
        new = self.tables()[sum(map(len, self._rounds)) :]
        assert len(new) <= len(self._entrants) // 2, "a round was opened twice"
        return len(new) == len(self._entrants) // 2 and new

    def audit(self):
        query, counts = self.bench.query, self.bench.counts
        ((name, data),) = query("SELECT id, data FROM tournaments WHERE chat = ?", self.chat)
        stored = msgspec.json.decode(data, type=Tournament)
        rows = query("SELECT data FROM tournament_people WHERE tournament = ?", name)
        members = [msgspec.json.decode(row, type=Member) for (row,) in rows]
        signed_up = sorted(each.person.id for each in members if each.active)
        assert signed_up == sorted(self._entrants), "a sign-up was lost or doubled"
        player = {each.entrant: each.person.id for each in members}
        rounds = [
            {
                (player[each.first], player[each.second]): each.result
                for each in pairings
                if each.second is not None
            }
            for pairings in stored.series.rounds
        ]
        played = [dict(map(_result, parties)) for parties in self._rounds]
        assert rounds == played, "a round or a result was lost or doubled"
        meetings = Counter(frozenset(pair) for each in played for pair in each)
        assert sorted(meetings.values()) == [1] * len(self.tables()), "a game was opened twice"
        assert stored.stage == "ended"
        counts["tournaments"] += 1
        counts["tournament rounds"] += len(played)
        counts["tournament games"] += len(meetings)


def _result(party):
    pair = tuple(seat.id for seat in party.table.seats)
    first, second = scores = tuple(party.points()[player] for player in pair)
    winner = Winner.DRAW if first == second else Winner.FIRST if first > second else Winner.SECOND
    return pair, PairingResult(winner, scores)


class NightClub(Club):
    """A night in a minute or two. Sometimes a crowd comes, which is split over two tables."""

    async def hold(self):
        self.say(self.organiser, "/night zone Warsaw")
        self.say(self.organiser, f"/night kriskros in 1 minute {QuickParty.settings}")
        await self._answer()
        self._arrivals = list(self.users)[: self.random.choice([2, 3, MAX_PLAYERS + 1])]
        for player in self._arrivals:
            self.say(player, "/night here")
        games = len(await self.play(await self.bench.until(self._lobbies, "a seat for each")))
        self.say(self.organiser, "/night end")
        await self.reader.read(self.group, f"The evening is over ({games} game")

    async def _answer(self):
        """Those whose last word was Yes or Maybe have to be called at the hour."""
        answers = {self.organiser: "yes"}
        others = self.random.choices(list(self.users)[1:], k=8)
        given = [(player, self.random.choice(["yes", "maybe", "no"])) for player in others]
        for player, answer in [*answers.items(), *given]:
            self.say(player, f"/night {answer}")
            answers[player] = answer
            self.bench.counts["answers to nights"] += 1
        called = await self.reader.read(self.group, "for a seat.\n")
        coming = [self.users[each]["first_name"] for each in answers if answers[each] != "no"]
        assert sorted(called.partition("\n")[0].split(", ")) == sorted(coming), "an answer is lost"

    def _lobbies(self):
        tables = self.tables()
        seated = sorted(seat.id for table in tables for seat in table.seats)
        return seated == sorted(self._arrivals) and tables

    def audit(self):
        query, tables = self.bench.query, self.tables()
        evenings = query("SELECT 1 FROM evenings WHERE chat = ?", self.chat)
        assert len(evenings) == 1, "a night was opened twice"
        assert not query("SELECT 1 FROM nights WHERE chat = ?", self.chat)
        assert len(tables) == 1 + (len(self._arrivals) > MAX_PLAYERS)
        arrived = query(
            "SELECT person FROM log JOIN table_rooms USING (table_id)"
            " WHERE chat = ? AND action = 'night'",
            self.chat,
        )
        assert sorted(each for (each,) in arrived) == sorted(self._arrivals)
        self.bench.counts["nights"] += 1
        self.bench.counts["arrivals at nights"] += len(arrived)
