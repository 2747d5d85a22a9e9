"""Guesses: who may make them, who sees them, and what a right one brings about."""

from games.core import PlayerId, Refusal
from games.kalambury import events, points
from games.kalambury.actions import MakeGuess
from games.kalambury.fouls import Fouls
from games.kalambury.judge import Verdict
from games.kalambury.rules import Illegal
from games.kalambury.state import (
    GUESSES_KEPT,
    SECONDS_AFTER_SOLVE,
    Guess,
    Phase,
    Solve,
    State,
    TurnOutcome,
)

MAX_GUESS_LENGTH = 100


def steal_from(state: State) -> float:
    """The second of the turn at which the other teams may begin to guess."""
    return state.seconds * 2 / 3


def has_rivals(state: State) -> bool:
    """Whether some who guess this drawing play against each other."""
    return state.everybody_guesses or state.allows_stealing


class Guesses(Fouls):
    def guess(self, action: MakeGuess) -> None:
        state = self.state
        self._admit(action)
        seen = action.in_open or bool(action.heard_in)
        right, close = action.verdict is Verdict.CORRECT, action.verdict is Verdict.CLOSE
        if state.turn.is_solved_by(action.player):
            if not (right and seen):
                raise Refusal(Illegal.ALREADY_GUESSED)
            self.finish_turn(TurnOutcome.GUESSED)  # the others have read it
            return
        earlier, seconds = state.turn.guesses, max(action.seconds, 0)
        guess = Guess(
            number=earlier[-1].number + 1 if earlier else 1,
            player=action.player,
            text=action.text[:MAX_GUESS_LENGTH],
            close=close,
            heard_in=action.heard_in,
            hidden=not seen and has_rivals(state) and (right or close or action.confidential),
            seconds=seconds if state.everybody_guesses else 0,
        )
        if right:
            own = action.player in state.guessers
            self._score(TurnOutcome.GUESSED if own else TurnOutcome.STOLEN, guess, seconds)
            return
        # A close guess has an Accept button, so it outlasts the wrong ones around it.
        recent = (*earlier, guess)[-GUESSES_KEPT:]
        kept = [each for each in earlier if each.close and each not in recent][-GUESSES_KEPT:]
        self.set_turn(guesses=(*kept, *recent))
        self.events.append(events.Missed(guess))
        if close and action.player in state.guessers:
            self.events.append(events.CameClose(state.turn.drawer, guess))

    def accept(self, number: int | None, seconds: float) -> None:
        self.expect(Illegal.CLOCK_NOT_RUNNING, Phase.DRAWING, Phase.TIME_UP)
        wanted = [each for each in self.state.acceptable if number in (None, each.number)]
        if not wanted:
            raise Refusal(Illegal.NO_SUCH_GUESS)
        guess = max(wanted, key=lambda each: (each.close, each.number))
        self._score(TurnOutcome.ACCEPTED, guess, max(seconds, guess.seconds))

    def everybody_has_it(self) -> bool:
        state = self.state
        solved = {solve.player for solve in state.turn.solves}
        return bool(solved) and all(
            each in solved or state.is_away(each) for each in state.guessers
        )

    def _admit(self, action: MakeGuess) -> None:
        state = self.state
        is_drawer, is_teammate = action.player == state.turn.drawer, action.player in state.guessers
        if is_drawer and has_rivals(state):
            raise Refusal(Illegal.OWN_DRAWING)
        if not is_teammate and not state.allows_stealing:
            raise Refusal(Illegal.NOT_GUESSER, team=state.turn.team)
        self.expect(Illegal.CLOCK_NOT_RUNNING, Phase.DRAWING, Phase.TIME_UP)
        if action.seconds > state.time_limit:
            raise Refusal(Illegal.CLOCK_NOT_RUNNING)
        if not is_teammate and action.seconds < steal_from(state):
            raise Refusal(Illegal.TOO_EARLY_TO_STEAL, team=state.turn.team)

    def _score(self, outcome: TurnOutcome, guess: Guess, now: float) -> None:
        if self.state.everybody_guesses:
            solve = self._add_solve(guess.player, guess.seconds)
            if guess.hidden and self.state.phase is Phase.DRAWING and not self.everybody_has_it():
                if (
                    now + SECONDS_AFTER_SOLVE < self.state.seconds
                    and self.state.turn.cut_at is None
                ):
                    self.set_turn(cut_at=now)
                self.events.append(events.Solved(solve))
                return
        self.finish_turn(outcome, guess, None if outcome is TurnOutcome.ACCEPTED else now)

    def _add_solve(self, player: PlayerId, seconds: float) -> Solve:
        earlier = self.state.turn.solves
        earned = points.for_guesser(seconds / self.state.seconds, earlier)
        solve = Solve(player, earned, round(seconds, 1))
        self.set_turn(solves=(*earlier, solve))
        return solve
