"""What the computers do by themselves: take their turns, and challenge non-words."""

import logging

from bot.kriskros.computer.players import level_of
from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.computer.worker import JobFailed
from bot.kriskros.dictionaries import EquipmentCatalogue
from bot.kriskros.match import Match
from bot.tables import play
from bot.tables.model import Table, TableStatus
from bot.tables.runner import Runner
from games.core import Refusal, Skip, is_computer
from games.kriskros import actions, game
from games.kriskros.computer.sight import sight_of
from games.kriskros.state import Phase, State
from games.kriskros.view import view

log = logging.getLogger(__name__)


def has_work(state: State) -> bool:
    return bool(_verdict(state)) or _is_on_turn(state)


class Turns:
    def __init__(self, runner: Runner, boxes: EquipmentCatalogue, brain: SearchPool) -> None:
        self._runner = runner
        self._dictionaries = boxes
        self._pool = brain

    async def work(self, table: Table[Match]) -> None:
        """If the game has moved on meanwhile, nothing is done and the scheduler calls again."""
        state = table.started.state
        action = _verdict(state) or await self._decide(table)
        async with self._runner.change(table.id) as step:
            if step.table.stage is not TableStatus.PLAYING or not _same(
                state, step.table.started.state
            ):
                return
            if all(seat.away for seat in step.table.humans):
                play.pause(step, lambda voice: voice("table-paused-idle"))
            else:
                step.set(active_at=step.now)
                await play.act(step, action)

    async def _decide(self, table: Table[Match]) -> actions.TurnAction:
        """The level's own choice; if the rules refuse that, the best legal move, or a pass."""
        state = table.started.state
        player = state.current.id
        try:
            decision = await self._pool.choose(state, level_of(player), f"{table.id}:{state.turn}")
            if not decision:
                return actions.Pass(player)
            action = (
                actions.Swap(player, decision)
                if isinstance(decision, str)
                else actions.Play(player, decision)
            )
            if self._is_sound(state, action):
                return action
            best = await self._pool.best_move(state, player)
            if best and self._is_sound(state, action := actions.Play(player, best.move)):
                return action
        except JobFailed as fault:
            log.error("The computer at table %s passes, as its search failed: %s", table.id, fault)
        return actions.Pass(player)

    def _is_sound(self, state: State, action: actions.TurnAction) -> bool:
        """The rules would take a non-word under words=challenge, but a computer never bluffs."""
        try:
            after, _ = game.apply(
                state, action, self._dictionaries.lexicon(state.equipment.lexicon)
            )
        except Refusal:
            return False
        laid = after.sheet[state.turn].play
        return not (laid and laid.faults)


def _is_on_turn(state: State) -> bool:
    return state.phase is Phase.PLAYING and is_computer(state.current.id)


def _verdict(state: State) -> actions.Challenge | Skip | None:
    """Challenges a non-word, and ends a last call that only computers could answer."""
    if not state.challengeable:
        return None
    line = state.challengeable.line
    rivals = [player.id for player in state.seated if player.id != state.sheet[line].player]
    computers = list(filter(is_computer, rivals))
    if computers and (laid := view(state, computers[0]).sheet[line].play) and laid.faults:
        return actions.Challenge(computers[0])
    return Skip() if state.phase is Phase.CLOSING and computers == rivals else None


def _same(before: State, now: State) -> bool:
    """As far as the computer's decision goes."""
    player = before.current.id
    return (before.turn, before.phase, player, _verdict(before)) == (
        (now.turn, now.phase, now.current.id, _verdict(now))
    ) and (before.current.left or sight_of(before, player) == sight_of(now, player))
