"""Calling a foul and deciding it. Play goes on meanwhile, so a call cannot stall a table."""

from msgspec.structs import replace

from games.core import Common, PlayerId, Refusal
from games.kalambury import events
from games.kalambury.flow import Flow
from games.kalambury.rules import Illegal
from games.kalambury.state import Foul, Phase, TurnOutcome

_DRAWN = (Phase.DRAWING, Phase.TIME_UP)


class Fouls(Flow):
    def call_foul(self, player: PlayerId, by_host: bool, turn: int | None) -> None:
        foul = self.state.foul
        if turn is None and self.state.phase in _DRAWN:
            turn = self.state.turn.number  # not an earlier drawing whose vote is still open
        called = foul is None or turn not in (None, foul.turn)
        if foul is None or called:
            foul = self._new_foul(player, turn)
        if player == foul.drawer and not by_host:
            raise Refusal(Common.NOT_YOUR_VOTE)
        foul = _with_vote(foul, player, aye=True)
        if by_host or self._share(foul.ayes, foul) > 1 / 2:
            self._uphold(foul)
            return
        self.set(foul=foul)
        if called:
            self.events.append(events.FoulCalled(player))

    def deny_foul(self, player: PlayerId) -> None:
        if not (foul := self.state.foul):
            raise Refusal(Common.NO_VOTE)
        if player == foul.drawer:
            raise Refusal(Common.NOT_YOUR_VOTE)
        foul = _with_vote(foul, player, aye=False)
        if foul.ayes and self._share(foul.noes, foul) < 1 / 2:
            self.set(foul=foul)
            return
        self.set(foul=None)
        self.events.append(events.FoulDismissed())
        if self.state.phase is Phase.CLOSING:
            self.end()

    def _new_foul(self, caller: PlayerId, turn: int | None) -> Foul:
        """The drawing under way, or the last one that scored until the next clock starts."""
        state = self.state
        if state.phase in _DRAWN:
            number, team, drawer = state.turn.number, state.turn.team, state.turn.drawer
        elif state.results and (last := state.results[-1]).tokens:
            number, team, drawer = last.turn, last.team, last.drawer
        else:
            raise Refusal(Illegal.NO_FOUL)
        if turn not in (None, number):
            raise Refusal(Illegal.NO_FOUL)
        if caller == drawer or (state.team_of(caller) == team and len(state.playing_teams) > 1):
            raise Refusal(Illegal.NOT_OPPONENT)
        return Foul(number, drawer)

    def _share(self, side: tuple[PlayerId, ...], foul: Foul) -> float:
        voters = set(self.state.players) - {foul.drawer}
        return len(voters.intersection(side)) / len(voters)

    def _uphold(self, foul: Foul) -> None:
        state = self.state
        self.set(foul=None)
        if state.phase in _DRAWN and foul.turn == state.turn.number:
            self.finish_turn(TurnOutcome.FOUL)
            return
        *earlier, last = state.results
        self.pay(last.team, -last.tokens)
        self.set(
            results=(*earlier, replace(last, outcome=TurnOutcome.FOUL, tokens=0, seconds=None))
        )
        self.events.append(events.TokensRevoked(last))
        if state.phase is Phase.CLOSING:
            self.next_turn()


def _with_vote(foul: Foul, player: PlayerId, aye: bool) -> Foul:
    ayes, noes = ([each for each in side if each != player] for side in (foul.ayes, foul.noes))
    (ayes if aye else noes).append(player)
    return replace(foul, ayes=tuple(ayes), noes=tuple(noes))
