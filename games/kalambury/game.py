"""The rules of play: `start` a game, `apply` actions to it, and ask for its `timer`."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.core import (
    CameBack,
    Chance,
    Common,
    Event,
    Join,
    Leave,
    PlayerId,
    Reached,
    Refusal,
    Skip,
    Timeout,
    Timer,
    WentAway,
)
from games.kalambury import actions, events, teams
from games.kalambury.deck import Deck
from games.kalambury.fouls import Fouls
from games.kalambury.judge import Verdict
from games.kalambury.rules import MIN_PLAYERS, HouseRules, Illegal
from games.kalambury.state import Guess, Phase, State, Turn, TurnOutcome
from games.kalambury.track import Track

SILENCE_SECONDS = 60
CLAIM_SECONDS = 10
ACCEPT_SECONDS = 10
STRAGGLER_SECONDS = 3  # for a guess that was sent in time and is still on its way
FOUL_VOTE_SECONDS = 30
WARNING_SECONDS = 15
TICK_SECONDS = 15
GUESSES_KEPT = 20
MAX_GUESS_LENGTH = 100

_BEFORE_CLOCK = (Phase.CHOOSING, Phase.READYING)


def start(
    lineup: Sequence[Sequence[PlayerId]],
    track: Track,
    deck: Deck,
    rules: HouseRules,
    seed: str,
    dealt_before: Sequence[int] = (),
) -> tuple[State, list[Event]]:
    formed = teams.form_teams(lineup)
    state = State(
        rules,
        track,
        Chance(seed),
        formed,
        pool=rules.tokens,
        turn=Turn(number=0, team=0, drawer=""),
        dealt_before=tuple(dealt_before),
        last_turn=rules.turns if len(formed) == 1 else None,
    )
    game = _Game(state, deck)
    game.next_turn(game.roll_for_start())
    return game.state, game.events


def timer(state: State) -> Timer | None:
    turn = state.turn
    key = f"{state.phase}:{turn.number}"
    match state.phase:
        case Phase.CLAIMING:
            return Timer(key, CLAIM_SECONDS)
        case Phase.CHOOSING | Phase.READYING:
            key += f":{turn.reached}:{turn.may_swap}"
            return Timer(key, SILENCE_SECONDS, reminders=(SILENCE_SECONDS // 2,))
        case Phase.DRAWING:
            warning = min(WARNING_SECONDS, state.seconds // 3)
            marks = range(warning, state.seconds - TICK_SECONDS // 2, TICK_SECONDS)
            return Timer(key, state.seconds, reminders=tuple(reversed(marks)) or (warning,))
        case Phase.TIME_UP:
            return Timer(key, ACCEPT_SECONDS if turn.guesses else STRAGGLER_SECONDS)
        case Phase.CLOSING:
            seconds = FOUL_VOTE_SECONDS if state.foul else ACCEPT_SECONDS
            return Timer(f"{key}:{seconds}", seconds)
        case Phase.OVER:
            return None


def apply(state: State, action: actions.Action, deck: Deck) -> tuple[State, list[Event]]:
    """Raises a `Refusal` for an action that is not allowed."""
    if state.phase is Phase.OVER:
        raise Refusal(Common.GAME_OVER)
    game = _Game(state, deck)
    match action:
        case Timeout(key):
            if (running := timer(state)) and running.key == key:
                game.time_out()
        case Skip():
            game.set(idle_turns=0)  # somebody is there to ask for it
            game.skip()
        case Join(player, team):
            game.join(player, team)
        case Leave(player):
            game.leave(player)
        case Reached(player, number):
            if (player, number) == (state.turn.drawer, state.turn.number):
                game.set_turn(reached=True)
        case _:
            game.greet(action.player)
            game.act(action)
    return game.state, game.events


class _Game(Fouls):
    def greet(self, player: PlayerId) -> None:
        self.state.team_of(player)
        if self.state.is_away(player):
            self.events.append(CameBack(player))
        self._note_presence(player)

    def act(self, action: actions.PlayerAction) -> None:
        match action:
            case actions.Claim(player):
                self._claim(player)
            case actions.MakeGuess():
                self._guess(action)
            case actions.CallFoul(player, by_host, turn):
                self.call_foul(player, by_host, turn)
            case actions.DenyFoul(player):
                self.deny_foul(player)
            case _ if action.player != self.state.turn.drawer:
                raise Refusal(Illegal.NOT_DRAWER, player=self.state.turn.drawer)
            case actions.Choose(_, choice):
                self._choose(choice)
            case actions.SwapCard():
                self._swap_card()
            case actions.Ready():
                self._start_clock()
            case actions.Accept(_, number):
                self._accept(number)
            case actions.Nod(_, yes):
                self._expect(Illegal.CLOCK_NOT_RUNNING, Phase.DRAWING)
                self.events.append(events.Nodded(yes))
            case actions.GiveAway():
                self._expect(Common.NOT_NOW, *_BEFORE_CLOCK, Phase.DRAWING)
                self.finish_turn(TurnOutcome.GAVE_AWAY)

    def time_out(self) -> None:
        if self.state.phase is Phase.DRAWING:
            self.set(phase=Phase.TIME_UP)
            self.events.append(events.TimeRanOut())
        elif self.state.phase in _BEFORE_CLOCK:
            drawer = self.state.turn.drawer
            was_away = self.state.is_away(drawer)
            self.set(misses=(*self.state.misses, drawer))
            if self.state.is_away(drawer) and not was_away:
                self.events.append(WentAway(drawer))
            self.finish_turn(TurnOutcome.SILENT)
        else:
            self.skip()

    def skip(self) -> None:
        match self.state.phase:
            case Phase.CLAIMING:
                self.penalise()
                self.next_turn()
            case Phase.CLOSING:
                self.end()
            case Phase.TIME_UP:
                self.finish_turn(TurnOutcome.TIME_UP)
            case _:
                self.finish_turn(TurnOutcome.SKIPPED)

    def join(self, player: PlayerId, team: int | None) -> None:
        if player in self.state.players:
            self.greet(player)
            return
        if team is None or len(self.state.playing_teams) == 1:
            team = teams.smallest(self.state.teams)
        if team not in self.state.playing_teams:
            raise Refusal(Illegal.NO_SUCH_TEAM)
        fewest = self.state.teams[teams.smallest(self.state.teams)]
        if len(self.state.teams[team].members) > len(fewest.members):
            raise Refusal(Illegal.TEAM_TOO_BIG, team=team)
        self._note_presence(player)
        self._seat(player, team)

    def leave(self, player: PlayerId) -> None:
        before = self.state
        before.team_of(player)
        self.set(teams=teams.without_member(before.teams, player))
        if len(self.state.players) < MIN_PLAYERS:
            self.end()
            return
        if change := teams.mend(self.state.teams, busy=before.turn.drawer):
            self._seat(*change)
        if len(self.state.playing_teams) == 1 and before.last_turn is None:
            self._become_one_team(before)
        # In the last call the drawing is over, and leaving must not cut a foul's vote short.
        if before.turn.drawer not in self.state.team.members and before.phase is not Phase.CLOSING:
            self.skip()

    def _become_one_team(self, before: State) -> None:
        (number,) = self.state.playing_teams
        pooled = sum(team.tokens for team in before.teams)
        self.set(
            teams=tuple(replace(team, tokens=0) for team in self.state.teams),
            results=tuple(replace(result, team=number) for result in before.results),
            last_turn=max(before.rules.turns, before.turn.number),
        )
        self.set_team(number, tokens=pooled)
        held = tuple((each, before.teams[each].tokens) for each in before.playing_teams)
        self.events.append(events.BecameOneTeam(held))

    def _note_presence(self, player: PlayerId) -> None:
        self.set(idle_turns=0, misses=tuple(each for each in self.state.misses if each != player))

    def _seat(self, player: PlayerId, team: int) -> None:
        others = teams.without_member(self.state.teams, player)
        self.set(teams=teams.with_member(others, team, player))
        self.events.append(events.Seated(player, team))

    def _expect(self, otherwise: Illegal | Common, *phases: Phase) -> None:
        if self.state.phase not in phases:
            raise Refusal(otherwise)

    def _claim(self, player: PlayerId) -> None:
        self._expect(Illegal.NO_LAP, Phase.CLAIMING, *_BEFORE_CLOCK)
        if not self.state.turn.may_claim or player not in self.state.team.members:
            raise Refusal(Illegal.NO_LAP)
        self.pay_lap()
        if not self.state.pool:
            self.end()
        elif self.state.phase is Phase.CLAIMING:
            self.skip()

    def _choose(self, choice: int) -> None:
        self._expect(Illegal.NOTHING_TO_CHOOSE, Phase.CHOOSING)
        turn = self.state.turn
        if not 0 <= choice < len(turn.card):
            raise Refusal(Common.NO_SUCH_CHOICE)
        self.set_turn(card=(turn.card[choice],))
        self.set(phase=Phase.READYING)
        self.events.append(events.Chosen(turn.drawer))

    def _swap_card(self) -> None:
        self._expect(Illegal.NO_SWAP, *_BEFORE_CLOCK)
        if not self.state.turn.may_swap:
            raise Refusal(Illegal.NO_SWAP)
        self.set_turn(may_swap=False)
        self.deal()

    def _start_clock(self) -> None:
        if self.state.phase is Phase.CHOOSING:
            raise Refusal(Illegal.CHOOSE_FIRST)
        if self.state.phase is Phase.DRAWING:
            raise Refusal(Illegal.CLOCK_RUNNING)
        self._expect(Common.NOT_NOW, Phase.READYING)
        if not self.state.turn.reached:
            raise Refusal(Illegal.PHRASE_UNSEEN)
        self.set_turn(may_claim=False, may_swap=False)
        self.set(phase=Phase.DRAWING)
        self.events.append(events.ClockStarted())

    def _guess(self, action: actions.MakeGuess) -> None:
        state = self.state
        if action.player not in state.guessers:
            raise Refusal(Illegal.NOT_GUESSER, team=state.turn.team)
        self._expect(Illegal.CLOCK_NOT_RUNNING, Phase.DRAWING, Phase.TIME_UP)
        if action.seconds > state.seconds:
            raise Refusal(Illegal.CLOCK_NOT_RUNNING)
        earlier = state.turn.guesses
        guess = Guess(
            number=earlier[-1].number + 1 if earlier else 1,
            player=action.player,
            text=action.text[:MAX_GUESS_LENGTH],
            close=action.verdict is Verdict.CLOSE,
            heard_in=action.heard_in,
        )
        if action.verdict is Verdict.CORRECT:
            self.finish_turn(TurnOutcome.GUESSED, guess, max(action.seconds, 0))
            return
        # A close guess has an Accept button, so it outlasts the wrong ones around it.
        recent = (*earlier, guess)[-GUESSES_KEPT:]
        close = [each for each in earlier if each.close and each not in recent][-GUESSES_KEPT:]
        self.set_turn(guesses=(*close, *recent))
        self.events.append(events.Missed(guess))
        if guess.close:
            self.events.append(events.CameClose(state.turn.drawer, guess))

    def _accept(self, number: int | None) -> None:
        self._expect(Illegal.CLOCK_NOT_RUNNING, Phase.DRAWING, Phase.TIME_UP)
        wanted = [each for each in self.state.turn.guesses if number in (None, each.number)]
        if not wanted:
            raise Refusal(Illegal.NO_SUCH_GUESS)
        self.finish_turn(
            TurnOutcome.ACCEPTED, max(wanted, key=lambda each: (each.close, each.number))
        )
