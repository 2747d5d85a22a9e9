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
        state = self.state
        if turn is None and state.phase in _DRAWN:
            turn = state.turn.number  # not an earlier drawing whose vote is still open
        elif turn is None and state.disputable:
            turn = state.disputable.turn
        known = self._vote_on(turn)
        foul = known or self._new_foul(player, turn)
        if player == foul.drawer and not by_host:
            raise Refusal(Common.NOT_YOUR_VOTE)
        foul = _with_vote(foul, player, aye=True)
        if by_host or self._share(foul.ayes, foul) > 1 / 2:
            self._uphold(foul)
            return
        self._keep_open(foul)
        if not known:
            self.events.append(events.FoulCalled(player, foul.turn))

    def deny_foul(self, player: PlayerId, turn: int | None = None) -> None:
        if not (foul := self._vote_on(turn)):
            raise Refusal(Common.NO_VOTE)
        if player == foul.drawer:
            raise Refusal(Common.NOT_YOUR_VOTE)
        foul = _with_vote(foul, player, aye=False)
        if foul.ayes and self._share(foul.noes, foul) < 1 / 2:
            self._keep_open(foul)
            return
        self._close_vote(foul)
        self.events.append(events.FoulDismissed(foul.turn))
        self._end_last_call(foul)

    def _vote_on(self, turn: int | None) -> Foul | None:
        return next((each for each in self.state.fouls[::-1] if turn in (None, each.turn)), None)

    def _keep_open(self, foul: Foul) -> None:
        by_turn = {each.turn: each for each in (*self.state.fouls, foul)}
        self.set_fouls(list(by_turn.values()))

    def _close_vote(self, foul: Foul) -> None:
        self.set_fouls([each for each in self.state.fouls if each.turn != foul.turn])

    def _new_foul(self, caller: PlayerId, turn: int | None) -> Foul:
        state = self.state
        if state.phase in _DRAWN:
            number, team, drawer = state.turn.number, state.turn.team, state.turn.drawer
        elif last := state.disputable:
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
        self._close_vote(foul)
        if state.phase in _DRAWN and foul.turn == state.turn.number:
            self.finish_turn(TurnOutcome.FOUL)
            return
        fouled = next(result for result in state.results if result.turn == foul.turn)
        if not state.everybody_guesses:
            self.pay(fouled.team, -fouled.tokens)
        void = replace(fouled, outcome=TurnOutcome.FOUL, tokens=0, seconds=None, solves=())
        self.set(results=tuple(void if each is fouled else each for each in state.results))
        self.events.append(events.TokensRevoked(fouled))
        self._end_last_call(foul)

    def _end_last_call(self, decided: Foul) -> None:
        state = self.state
        if state.phase is not Phase.CLOSING:
            return
        if not self.is_spent():
            self.next_turn()
        elif not state.fouls and not (state.disputable and state.disputable.turn != decided.turn):
            self.end()


def _with_vote(foul: Foul, player: PlayerId, aye: bool) -> Foul:
    ayes, noes = ([each for each in side if each != player] for side in (foul.ayes, foul.noes))
    (ayes if aye else noes).append(player)
    return replace(foul, ayes=tuple(ayes), noes=tuple(noes))
