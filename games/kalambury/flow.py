"""The die, the track, the cards and the pool: the steps that all actions are made of."""

from typing import Any

from msgspec.structs import replace

from games.core import Event, PlayerId, Stalled
from games.kalambury import events
from games.kalambury.deck import Category, Deck, Phrase
from games.kalambury.rules import Lap
from games.kalambury.state import Guess, Phase, Result, State, Turn, TurnOutcome
from games.kalambury.track import Effect

DIE_SIDES = 6
IDLE_ROUNDS = 2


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
        teams = self.state.teams
        self.set(teams=(*teams[:number], replace(teams[number], **changes), *teams[number + 1 :]))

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
        turn = self.state.turn
        due = 0 if guess is None else 2 if self.state.square.effect is Effect.TWO_TOKENS else 1
        phrase = turn.phrase.text if turn.phrase else ""
        tokens = self.pay(turn.team, due)
        result = Result(
            turn.number, turn.team, turn.drawer, outcome, phrase, tokens, guess, seconds
        )
        foul = self.state.foul
        self.set(
            results=(*self.state.results, result),
            foul=foul if foul and foul.turn == turn.number and tokens else None,
        )
        self.events.append(events.TurnEnded(result))
        if self.is_spent() and (self.state.foul or outcome is TurnOutcome.ACCEPTED):
            self.set(phase=Phase.CLOSING)
            self.events.append(events.LastCall())
        else:
            self.next_turn()

    def is_spent(self) -> bool:
        return not self.state.pool or self.state.turn.number == self.state.last_turn

    def next_turn(self, team: int | None = None) -> None:
        """Goes on past penalty squares, until somebody has to act or the game is over."""
        while not self.is_spent():
            self._move(self._next_team() if team is None else team)
            team = None
            if not self.state.pool:
                break
            if self.state.square.categories:
                self.deal()
            elif self.state.turn.may_claim:
                self.set(phase=Phase.CLAIMING)
            else:
                self.penalise()
                continue
            self.events.append(events.TurnBegan())
            self._count_idle_turn()
            return
        self.end()

    def deal(self) -> None:
        card: list[Phrase] = []
        for category in self.state.square.categories[: len(self.deck.phrases)]:
            card.append(self._draw(category, card))
        self.set_turn(card=tuple(card), reached=False)
        self.set(phase=Phase.READYING if len(card) == 1 else Phase.CHOOSING)
        self.events.append(events.Dealt(self.state.turn.drawer, tuple(card)))

    def end(self) -> None:
        self.set(phase=Phase.OVER, foul=None)
        self.events.append(events.Ended())

    def _roll(self) -> int:
        random, chance = self.state.chance.use()
        self.set(chance=chance)
        return random.randint(1, DIE_SIDES)

    def _next_team(self) -> int:
        playing = self.state.playing_teams
        return next((team for team in playing if team > self.state.turn.team), playing[0])

    def _next_drawer(self, team: int) -> PlayerId:
        members = self.state.teams[team].members
        drawer = next((each for each in members[:-1] if not self.state.is_away(each)), members[0])
        self.set_team(team, members=(*(each for each in members if each != drawer), drawer))
        return drawer

    def _move(self, team: int) -> None:
        roll = self._roll()
        laps, square = divmod(self.state.teams[team].square + roll, len(self.state.track))
        self.set_team(team, square=square)
        drawer = self._next_drawer(team)
        may_swap = self.state.track[square].effect is Effect.SWAP
        number = self.state.turn.number + 1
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
