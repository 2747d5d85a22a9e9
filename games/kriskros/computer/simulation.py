"""Looks ahead by dealing the unseen tiles at random and playing on.

All candidates meet the same deals, so luck cancels out of the comparison, and the worse half
drops out after each stage.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from games.kriskros.computer.judgement import Candidate, MoveValuer, OutOfTime, after
from games.kriskros.computer.leaves import POINT
from games.kriskros.computer.sight import PlayerView
from games.kriskros.search import Position

CANDIDATES = 12
_DEALS_PER_STAGE = (12, 20, 40)
# A candidate's equity counts as this many deals, so that a few lucky ones cannot outweigh it.
_TRUST_IN_EQUITY = 6


@dataclass
class _Trial:
    candidate: Candidate
    position: Position
    surplus: int = 0  # how much its outcomes have exceeded its equity, over all deals

    def estimate(self, deals: int) -> int:
        return self.candidate.equity * (deals + _TRUST_IN_EQUITY) + self.surplus


def simulate(
    sight: PlayerView,
    position: Position,
    candidates: Sequence[Candidate],
    judge: MoveValuer,
    random: Random,
) -> Candidate:
    trials = [_Trial(each, after(position, each.option.move)) for each in candidates]
    outcome = _played_out if sight.bag_size <= sight.equipment.rack_size else _after_reply
    unseen = sight.unseen
    deals = 0
    with suppress(OutOfTime):
        for stage in _DEALS_PER_STAGE:
            for _ in range(stage if len(trials) > 1 else 0):
                tiles = "".join(random.sample(unseen, len(unseen)))
                outcomes = [outcome(sight, trial, tiles, judge) for trial in trials]
                for trial, value in zip(trials, outcomes, strict=True):
                    trial.surplus += value - trial.candidate.equity
                deals += 1
            trials.sort(key=lambda trial: -trial.estimate(deals))
            del trials[(len(trials) + 1) // 2 :]
    return max(trials, key=lambda trial: trial.estimate(deals)).candidate


def _after_reply(sight: PlayerView, trial: _Trial, tiles: str, judge: MoveValuer) -> int:
    """What the move opens up for the next player, who is one rival among several."""
    search = judge.search(trial.position, tiles[: sight.other_racks[0]])
    reply = judge.best(search, sight.bag_size)
    threat = max(reply.equity, 0) if reply else 0  # exchanging every tile is worth nothing
    return trial.candidate.equity - threat // len(sight.other_racks)


def _played_out(sight: PlayerView, trial: _Trial, bag: str, judge: MoveValuer) -> int:
    """The lead gained over the average rival if everybody plays by equity to the end."""
    option, position = trial.candidate.option, trial.position
    size = sight.equipment.rack_size
    racks = [option.kept]
    for count in sight.other_racks:
        racks.append(bag[:count])
        bag = bag[count:]
    gains = [option.points] + [0] * len(sight.other_racks)
    seat = passes = 0
    while passes < len(racks):
        drawn = size - len(racks[seat])
        racks[seat], bag = racks[seat] + bag[:drawn], bag[drawn:]
        if not racks[seat]:
            break
        seat = (seat + 1) % len(racks)
        if reply := judge.best(judge.search(position, racks[seat]), len(bag)):
            gains[seat] += reply.option.points
            racks[seat] = reply.option.kept
            if racks[seat] or bag:
                position = after(position, reply.option.move)
        passes = 0 if reply else passes + 1
    own, *others = (
        gain - sum(map(sight.equipment.points, rack))
        for gain, rack in zip(gains, racks, strict=True)
    )
    return own * POINT - sum(others) * POINT // len(others)
