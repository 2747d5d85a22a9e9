"""Plays whole games through the rules engine, which therefore checks every move."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from statistics import NormalDist

from games.core import PlayerId
from games.kriskros import actions, game
from games.kriskros.computer import Level, PlayerView, best_moves, choose, sight_of
from games.kriskros.computer.sight import Decision
from games.kriskros.equipment import Equipment
from games.kriskros.lexicon import Lexicon
from games.kriskros.rules import HouseRules
from games.kriskros.state import State

Strategy = Callable[[PlayerView, Lexicon, str], Decision]

Z_95 = NormalDist().inv_cdf(0.975)


def no_hurry() -> bool:
    """Without a clock, the seed alone decides a game."""
    return False


def at_level(level: Level) -> Strategy:
    return lambda sight, lexicon, seed: choose(sight, level, lexicon, seed, no_hurry)


def top_score(sight: PlayerView, lexicon: Lexicon, seed: str) -> Decision:
    """Always the single placement that scores most."""
    if best := best_moves(sight, lexicon, 1, no_hurry):
        return best[0].move
    return sight.rack if sight.bag_size else None


def as_action(player: PlayerId, decision: Decision) -> actions.Action:
    if decision is None:
        return actions.Pass(player)
    if isinstance(decision, str):
        return actions.Swap(player, decision)
    return actions.Play(player, decision)


def states(
    seats: Sequence[Strategy], equipment: Equipment, rules: HouseRules, lexicon: Lexicon, seed: str
) -> Iterator[State]:
    """The state before each turn, and the final one. The players are named 0, 1 and so on."""
    state, _ = game.start([str(seat) for seat in range(len(seats))], equipment, rules, seed)
    yield state
    while not state.ending:
        player = state.current.id
        decision = seats[state.seat](sight_of(state, player), lexicon, f"{seed}:{state.turn}")
        state, _ = game.apply(state, as_action(player, decision), lexicon)
        yield state


def share_of_win(state: State, player: PlayerId) -> float:
    return 1 / len(state.winners) if player in state.winners else 0


def with_interval(wins: float, games: int) -> str:
    """The share of wins and its 95% Wilson interval."""
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return f"{wins / games:.1%} ({centre - margin:.1%} to {centre + margin:.1%})"
