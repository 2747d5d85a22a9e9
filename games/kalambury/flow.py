"""The die, the track, the cards and the pool: the steps that all actions are made of."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from games.core import Common, Event, PlayerId, Refusal, Stalled
from games.kalambury import events, points, teams
from games.kalambury.deck import Category, Deck, Phrase
from games.kalambury.rules import MIN_TEAM_SIZE, Illegal, Lap
from games.kalambury.state import Foul, Guess, Phase, Result, State, Turn, TurnOutcome
from games.kalambury.track import Effect

DIE_SIDES = 6
IDLE_ROUNDS = 2
PHRASES_OFFERED = 3  # where everybody guesses
FOUL_VOTE_TURNS = 3  # after its own, for which a vote stays open


class Flow:
    """The state as one action changes it, and the events so far."""

    def __init__(self, state: State, deck: Deck) -> None:
        self.state = state
        self.deck = deck
        self.events: list[Event] = []

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def set_turn(self, **changes: Any) -> None:
        self.set(turn=replace(self.state.turn, **changes))

    def set_team(self, number: int, **changes: Any) -> None:
        old = self.state.teams
        self.set(teams=(*old[:number], replace(old[number], **changes), *old[number + 1 :]))

    def set_fouls(self, fouls: Sequence[Foul]) -> None:
        self.set(earlier_fouls=tuple(fouls[:-1]), foul=fouls[-1] if fouls else None)

    def expect(self, otherwise: Illegal | Common, *phases: Phase) -> None:
        if self.state.phase not in phases:
            raise Refusal(otherwise)

    def pay(self, team: int, due: int) -> int:
        """Moves tokens from the pool, or back to it, as far as there are any."""
        held = self.state.teams[team].tokens
        paid = max(-held, min(due, self.state.pool))
        self.set_team(team, tokens=held + paid)
        self.set(pool=self.state.pool - paid)
        return paid

    def pay_lap(self) -> None:
        self.set_turn(may_claim=False)
        self.pay(self.state.turn.team, 1)
        self.events.append(events.LapPaid(self.state.turn.team))

    def penalise(self) -> None:
        team = self.state.turn.team
        self.events.append(events.Penalised(team, -self.pay(team, -1)))

    def roll_for_start(self) -> int:
        rivals = list(self.state.playing_teams)
        rounds = []
        while len(rivals) > 1:
            rounds.append(tuple((team, self._roll()) for team in rivals))
            best = max(roll for _, roll in rounds[-1])
            rivals = [team for team, roll in rounds[-1] if roll == best]
        if rounds:
            self.events.append(events.RolledForStart(tuple(rounds)))
        return rivals[0]

    def finish_turn(
        self, outcome: TurnOutcome, guess: Guess | None = None, seconds: float | None = None
    ) -> None:
        result = self.record(outcome, guess, seconds)
        self.lapse(
            [
                foul
                for foul in self.state.fouls
                if result.turn - foul.turn >= FOUL_VOTE_TURNS
                or (foul.turn == result.turn and not result.can_be_fouled)
            ]
        )
        self.next_turn()

    def record(
        self, outcome: TurnOutcome, guess: Guess | None = None, seconds: float | None = None
    ) -> Result:
        """Pays for the turn and reveals its phrase."""
        state, turn = self.state, self.state.turn
        team = state.team_of(guess.player) if guess else turn.team
        solves = () if outcome is TurnOutcome.FOUL else turn.solves
        if state.everybody_guesses:
            forfeited = outcome is TurnOutcome.GAVE_AWAY
            earned = 0 if forfeited else points.for_drawer(len(solves), len(state.guessers))
        else:
            doubled = state.square.effect is Effect.TWO_TOKENS and team == turn.team
            earned = self.pay(team, 0 if guess is None else 2 if doubled else 1)
        phrase = turn.phrase.text if turn.phrase else ""
        result = Result(
            turn.number, team, turn.drawer, outcome, phrase, earned, guess, seconds, solves
        )
        self.set(results=(*state.results, result))
        self.events.append(events.TurnEnded(result))
        return result

    def lapse(self, fouls: Sequence[Foul]) -> None:
        self.set_fouls([foul for foul in self.state.fouls if foul not in fouls])
        self.events += [events.FoulLapsed(foul.turn) for foul in fouls]

    def split(self) -> None:
        self.set(splitting=False)
        state = self.state
        if len(state.players) < 2 * MIN_TEAM_SIZE:
            return
        halves, odd_token = teams.halve(state.teams[state.playing_teams[0]], state.turn.drawer)
        self.set(
            teams=halves,
            pool=state.pool + odd_token,
            last_turn=None,
            results=tuple(replace(result, team=0) for result in state.results),
        )
        self.set_turn(team=0)
        self.events.append(events.SplitIntoTeams())

    def is_spent(self) -> bool:
        return not self.state.pool or self.state.turn.number == self.state.last_turn

    def next_turn(self, team: int | None = None) -> None:
        """Goes on past penalty squares, until somebody has to act or the game is over."""
        if self.state.splitting:
            self.split()
        while not self.is_spent():
            self._move(self.state.next_team if team is None else team)
            team = None
            if not self.state.pool:
                break
            if self._categories():
                self.deal()
            elif self.state.turn.may_claim:
                self.set(phase=Phase.CLAIMING)
            else:
                self.penalise()
                continue
            self.events.append(events.TurnBegan())
            self._count_idle_turn()
            return
        self.close()

    def deal(self) -> None:
        card: list[Phrase] = []
        for category in self._categories()[: len(self.deck.phrases)]:
            card.append(self._draw(category, card))
        self.set_turn(card=tuple(card), reached=False)
        self.set(phase=Phase.READYING if len(card) == 1 else Phase.CHOOSING)
        self.events.append(events.Dealt(self.state.turn.drawer, tuple(card)))

    def close(self) -> None:
        """The game is played out, but a foul may still change its result."""
        self.set(phase=Phase.CLOSING)
        if self.state.fouls or self.state.disputable in self.state.results[-1:]:
            self.events.append(events.LastCall())
        else:
            self.end()

    def break_off(self) -> None:
        """Leaves no phrase unrevealed and no vote open."""
        if self.state.phase in (Phase.READYING, Phase.DRAWING, Phase.TIME_UP):
            self.record(TurnOutcome.ABANDONED)
        self.lapse(self.state.fouls)

    def end(self) -> None:
        self.break_off()
        self.set(phase=Phase.OVER)
        self.events.append(events.Ended())

    def _categories(self) -> Sequence[Category]:
        if not self.state.everybody_guesses:
            return self.state.square.categories
        first = self.state.turn.number % len(Category)
        return [*Category, *Category][first : first + PHRASES_OFFERED]

    def _roll(self) -> int:
        random, chance = self.state.chance.use()
        self.set(chance=chance)
        return random.randint(1, DIE_SIDES)

    def _queue_last(self, team: int, drawer: PlayerId) -> None:
        members = self.state.teams[team].members
        self.set_team(team, members=(*(each for each in members if each != drawer), drawer))

    def _move(self, team: int) -> None:
        drawer = self.state.first_in_line(team)
        number = self.state.turn.number + 1
        if self.state.everybody_guesses:
            self._queue_last(team, drawer)
            self.set(turn=Turn(number, team, drawer))
            return
        roll = self._roll()
        laps, square = divmod(self.state.teams[team].square + roll, len(self.state.track))
        self.set_team(team, square=square)
        if self.state.track[square].categories:  # where nobody draws, nobody's go is used up
            self._queue_last(team, drawer)
        may_swap = self.state.track[square].effect is Effect.SWAP
        self.set(turn=Turn(number, team, drawer, roll, may_claim=bool(laps), may_swap=may_swap))
        self.events.append(events.Moved(team, roll))
        if laps and self.state.rules.lap is Lap.AUTO:
            self.pay_lap()

    def _count_idle_turn(self) -> None:
        # A single team's round is taken as two turns, so that one absent drawer does not stall it.
        if self.state.idle_turns >= IDLE_ROUNDS * max(len(self.state.playing_teams), 2):
            self.set(idle_turns=0, misses=())
            self.events.append(Stalled())
        self.set(idle_turns=self.state.idle_turns + 1)

    def _draw(self, category: Category, card: list[Phrase]) -> Phrase:
        """No phrase returns while any other is left, even if that means another category."""
        phrases = self.deck.phrases
        if len({*self.state.dealt, *self.state.dealt_before}) >= len(phrases):
            dealt = self.state.dealt
            if len(dealt) >= len(phrases):
                # The latest ones rest a little longer, as do those on the card being dealt.
                dealt = dealt[len(dealt) - max(len(card), len(phrases) // 4) :]
            self.set(dealt=dealt, dealt_before=())
            self.events.append(events.Reshuffled())
        used = {*self.state.dealt, *self.state.dealt_before}
        left = [index for index in range(len(phrases)) if index not in used]
        fitting = [index for index in left if phrases[index].category in (category, None)]
        random, chance = self.state.chance.use()
        favoured = [index for index in fitting if index < self.deck.favoured]
        index = random.choice(favoured if favoured and random.random() < 1 / 2 else fitting or left)
        self.set(chance=chance, dealt=(*self.state.dealt, index))
        return phrases[index]
