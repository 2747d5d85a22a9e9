"""A chat's records and ratings."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.tables.model import Table
from bot.tables.plugin import Outcome, PersonalBests, Standing
from storage import belongings, results
from storage.database import Database, Write
from storage.results import ResultRow

# openskill's defaults for a newcomer.
START_SKILL, START_DOUBT = 25.0, 25.0 / 3


class Record(Struct, frozen=True):
    name: str
    games: int = 0
    wins: int = 0
    skill: float = START_SKILL
    doubt: float = START_DOUBT
    feats: PersonalBests = PersonalBests()

    @property
    def rating(self) -> int:
        """A cautious estimate, scaled so that a newcomer has 1000."""
        return round(1000 + 40 * (self.skill - 3 * self.doubt))


def league(game: str, assisted: bool) -> str:
    return f"{game}:assisted" if assisted else game


async def load(database: Database, chat: str, league: str) -> dict[str, Record]:
    stored = await belongings.records(database, chat, league)
    return {person: msgspec.json.decode(data, type=Record) for person, data in stored.items()}


async def record(database: Database, table: Table[Any], outcome: Outcome) -> list[Write]:
    """Enters a finished game in the records of each chat that shared it."""
    name = league(table.game, outcome.assisted)
    seats = {seat.id: seat for seat in table.seats}
    now, writes = time.time(), []
    for chat in {room.chat_key for room in table.rooms}:
        known = await load(database, chat, name)
        before = {
            player: replace(known.get(player, Record("")), name=seats[player].name)
            for standing in outcome.standings
            for player in standing.players
        }
        after = _entered(before, outcome)
        for side, (players, points, place) in enumerate(outcome.standings):
            for player in players:
                entered = after[player]
                who = chat, now, table.id, player, entered.name, name
                how = side, len(outcome.standings), place, points, entered.rating
                writes.append(results.add(ResultRow(*who, *how)))
                if seats[player].is_human and entered.name:
                    data = msgspec.json.encode(entered)
                    writes.append(belongings.save_record(chat, name, player, data))
    return writes


async def renamed(database: Database, chat: str, person: str, name: str) -> list[Write]:
    """Of every kind of record, the games' own too."""
    stored = await belongings.records_in(database, chat, person)
    writes = [
        belongings.save_record(chat, league, person, msgspec.json.encode(fields | {"name": name}))
        for league, data in stored.items()
        if (fields := msgspec.json.decode(data)).get("name", name) != name
    ]
    return writes and [*writes, results.rename(chat, person, name)]


def _entered(before: Mapping[str, Record], outcome: Outcome) -> dict[str, Record]:
    contested = len(outcome.standings) > 1
    rated = _rated(before, outcome.standings) if contested else before
    return {
        player: replace(
            rated[player],
            games=before[player].games + 1,
            wins=before[player].wins + (contested and standing.place == 1),
            feats=_added(before[player].feats, outcome.feats.get(player, PersonalBests())),
        )
        for standing in outcome.standings
        for player in standing.players
    }


def _rated(before: Mapping[str, Record], standings: Sequence[Standing]) -> dict[str, Record]:
    """As the mean of duels with every other side, so among equals a better place earns more."""
    from openskill.models import BradleyTerryFull  # slow to import, and needed only at a game's end

    rivals = len(standings) - 1
    model = BradleyTerryFull(gamma=lambda c, k, mu, variance, *_: variance**0.5 / c / rivals)
    teams = [
        [model.rating(before[player].skill, before[player].doubt) for player in standing.players]
        for standing in standings
    ]
    rated = model.rate(teams, ranks=[standing.place for standing in standings])
    return {
        player: replace(old, skill=old.skill + (new.mu - old.skill) / rivals, doubt=new.sigma)
        for standing, team in zip(standings, rated, strict=True)
        for player, new in zip(standing.players, team, strict=True)
        for old in [before[player]]
    }


def _added(old: PersonalBests, new: PersonalBests) -> PersonalBests:
    best = new if new.best_word_points > old.best_word_points else old
    turn = new if new.best_turn_points > old.best_turn_points else old
    times = [each.fastest_guess for each in (old, new) if each.fastest_guess is not None]
    return PersonalBests(
        best.best_word,
        best.best_word_points,
        min(times, default=None),
        old.drawn + new.drawn,
        old.drawn_and_guessed + new.drawn_and_guessed,
        turn.best_turn,
        turn.best_turn_points,
    )
