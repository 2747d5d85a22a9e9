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
from games.kalambury import actions, events, letters, teams
from games.kalambury.deck import Deck
from games.kalambury.guesses import Guesses, steal_from
from games.kalambury.rules import MIN_PLAYERS, Hint, HouseRules, Illegal, PlayMode
from games.kalambury.state import Gesture, Phase, State, Team, Turn, TurnOutcome
from games.kalambury.track import Square, Track

SILENCE_SECONDS = 60
PAPER_SECONDS = 180
CLAIM_SECONDS = 10
ACCEPT_SECONDS = 10
STRAGGLER_SECONDS = 3  # for a guess that was sent in time and is still on its way
FOUL_VOTE_SECONDS = 30
WARNING_SECONDS = 15
TICK_SECONDS = 15
GESTURES_KEPT = 20

_BEFORE_CLOCK = (Phase.CHOOSING, Phase.READYING)


def start(
    lineup: Sequence[Sequence[PlayerId]],
    track: Track,
    deck: Deck,
    rules: HouseRules,
    seed: str,
    dealt_before: Sequence[int] = (),
    opening_team: int | None = None,
) -> tuple[State, list[Event]]:
    if rules.mode is PlayMode.ALL:
        formed: teams.Teams = (Team(tuple(player for members in lineup for player in members)),)
        track = (Square(),)
    else:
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
    game.next_turn(game.roll_for_start() if opening_team is None else opening_team)
    return game.state, game.events


def timer(state: State) -> Timer | None:
    turn = state.turn
    key = f"{state.phase}:{turn.number}"
    match state.phase:
        case Phase.CLAIMING:
            return Timer(key, CLAIM_SECONDS)
        case Phase.CHOOSING | Phase.READYING:
            key += f":{turn.reached}:{turn.may_swap}"
            if passed := state.passed.count(turn.drawer):
                key += f":{passed}"
            if turn.on_paper:
                return Timer(f"{key}:paper", PAPER_SECONDS, reminders=(SILENCE_SECONDS // 2,))
            return Timer(key, SILENCE_SECONDS, reminders=(SILENCE_SECONDS // 2,))
        case Phase.DRAWING if turn.cut_at is not None:
            return Timer(f"{key}:cut", state.time_limit - turn.cut_at)
        case Phase.DRAWING:
            return Timer(key, state.seconds, _reminders(state))
        case Phase.TIME_UP:
            return Timer(key, ACCEPT_SECONDS if state.acceptable else STRAGGLER_SECONDS)
        case Phase.CLOSING if state.foul:
            return Timer(f"{key}:{FOUL_VOTE_SECONDS}:{state.foul.turn}", FOUL_VOTE_SECONDS)
        case Phase.CLOSING:
            return Timer(f"{key}:{ACCEPT_SECONDS}", ACCEPT_SECONDS)
        case Phase.OVER:
            return None


def warning_seconds(state: State) -> int:
    return min(WARNING_SECONDS, state.seconds // 3)


def tick(state: State, seconds_left: int) -> State:
    """At one of the timer's reminders: uncovers letters, and lets the other teams in."""
    turn = state.turn
    if state.phase is not Phase.DRAWING or not turn.phrase:
        return state
    if state.allows_stealing and state.seconds - seconds_left >= steal_from(state):
        turn = replace(turn, stealing=True)
    if Hint.LETTERS in state.rules.hints:
        stage = sum(seconds_left <= mark for mark in letters.marks(state.seconds))
        seed = f"{state.chance.seed}:letters:{turn.number}"
        turn = replace(turn, uncovered=letters.uncover(turn.card[0].text, stage, seed))
    return replace(state, turn=turn)


def abandon(state: State) -> tuple[State, list[Event]]:
    """The table is stopped, so there is no winner."""
    game = _Game(state, Deck("", ()))
    game.break_off()
    return game.state, game.events


def _reminders(state: State) -> tuple[int, ...]:
    warning = warning_seconds(state)
    marks = {warning, *range(warning, state.seconds - TICK_SECONDS // 2, TICK_SECONDS)}
    if state.allows_stealing:
        marks.add(state.seconds // 3)
    if Hint.LETTERS in state.rules.hints:
        marks.update(letters.marks(state.seconds))
    return tuple(sorted(marks, reverse=True))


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
        case actions.Split():
            game.ask_to_split()
        case actions.ChangeDeck():
            game.change_deck()
        case Reached(player, number):
            if (player, number) == (state.turn.drawer, state.turn.number):
                game.set_turn(reached=True)
        case _:
            game.greet(action.player)
            game.act(action)
    return game.state, game.events


class _Game(Guesses):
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
                self.guess(action)
            case actions.CallFoul(player, by_host, turn):
                self.call_foul(player, by_host, turn)
            case actions.DenyFoul(player, turn):
                self.deny_foul(player, turn)
            case _ if action.player != self.state.turn.drawer:
                raise Refusal(Illegal.NOT_DRAWER, player=self.state.turn.drawer)
            case actions.Choose(_, choice):
                self._choose(choice)
            case actions.SwapCard():
                self._swap_card()
            case actions.PassPhrase():
                self._pass_phrase()
            case actions.AskForTime():
                self._grant_time()
            case actions.Ready():
                self._start_clock()
            case actions.Accept(_, number, seconds):
                self.accept(number, seconds)
            case actions.AcceptNone():
                self.expect(Common.NOT_NOW, Phase.TIME_UP)
                self.skip()
            case actions.Nod(_, yes):
                self._nod(yes)
            case actions.GiveAway():
                self.expect(Common.NOT_NOW, *_BEFORE_CLOCK, Phase.DRAWING)
                self.finish_turn(TurnOutcome.GAVE_AWAY)

    def time_out(self) -> None:
        if self.state.turn.solves and self.state.phase is Phase.DRAWING:
            self.finish_turn(TurnOutcome.GUESSED)
        elif self.state.phase is Phase.DRAWING:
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
        if before.everybody_guesses:
            self.events.append(events.Left(player))
        if change := teams.mend(self.state.teams, busy=before.turn.drawer):
            self._seat(*change)
        if len(self.state.playing_teams) == 1 and before.last_turn is None:
            self._become_one_team(before)
        # In the last call the drawing is over, and leaving must not cut a foul's vote short.
        if before.turn.drawer not in self.state.team.members and before.phase is not Phase.CLOSING:
            self.skip()
        elif self.state.phase is Phase.DRAWING and self.everybody_has_it():
            self.finish_turn(TurnOutcome.GUESSED)

    def change_deck(self) -> None:
        results = (
            replace(each, phrase="", guess=each.guess and replace(each.guess, text=""))
            for each in self.state.results
        )
        self.set(dealt=(), dealt_before=(), results=tuple(results))
        self.set_turn(card=(), guesses=())
        self.events.append(events.DeckChanged())
        if self.state.phase in _BEFORE_CLOCK:
            self.deal()
        elif self.state.phase in (Phase.DRAWING, Phase.TIME_UP):
            self.finish_turn(TurnOutcome.SKIPPED)

    def ask_to_split(self) -> None:
        """A drawing under way keeps all its guessers."""
        if not self.state.may_split or self.state.phase is Phase.CLOSING:
            raise Refusal(Illegal.NO_SPLIT)
        self.set(splitting=True)
        if self.state.phase in _BEFORE_CLOCK:
            self.split()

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

    def _claim(self, player: PlayerId) -> None:
        self.expect(Illegal.NO_LAP, Phase.CLAIMING, *_BEFORE_CLOCK)
        if not self.state.turn.may_claim or player not in self.state.team.members:
            raise Refusal(Illegal.NO_LAP)
        self.pay_lap()
        if not self.state.pool:
            self.close()
        elif self.state.phase is Phase.CLAIMING:
            self.skip()

    def _choose(self, choice: int) -> None:
        self.expect(Illegal.NOTHING_TO_CHOOSE, Phase.CHOOSING)
        turn = self.state.turn
        if not 0 <= choice < len(turn.card):
            raise Refusal(Common.NO_SUCH_CHOICE)
        self.set_turn(card=(turn.card[choice],))
        self.set(phase=Phase.READYING)
        self.events.append(events.Chosen(turn.drawer))

    def _swap_card(self) -> None:
        self.expect(Illegal.NO_SWAP, *_BEFORE_CLOCK)
        if not self.state.turn.may_swap:
            raise Refusal(Illegal.NO_SWAP)
        self.set_turn(may_swap=False)
        self.deal()

    def _pass_phrase(self) -> None:
        drawer = self.state.turn.drawer
        self.expect(Illegal.NO_PASS, *_BEFORE_CLOCK)
        if self.state.passes_left(drawer) <= 0:
            raise Refusal(Illegal.NO_PASS)
        self.set(passed=(*self.state.passed, drawer))
        self.events.append(events.PassedPhrase(drawer))
        self.deal()

    def _grant_time(self) -> None:
        self.expect(Illegal.NO_MORE_TIME, *_BEFORE_CLOCK)
        if self.state.turn.on_paper:
            raise Refusal(Illegal.NO_MORE_TIME)
        self.set_turn(on_paper=True)
        self.events.append(events.TimeGranted(self.state.turn.drawer))

    def _nod(self, yes: bool) -> None:
        self.expect(Illegal.CLOCK_NOT_RUNNING, Phase.DRAWING)
        turn = self.state.turn
        gesture = Gesture(yes, turn.guesses[-1].number if turn.guesses else 0)
        self.set_turn(gestures=(*turn.gestures, gesture)[-GESTURES_KEPT:])
        self.events.append(events.Nodded(yes))

    def _start_clock(self) -> None:
        if self.state.phase is Phase.CHOOSING:
            raise Refusal(Illegal.CHOOSE_FIRST)
        if self.state.phase is Phase.DRAWING:
            raise Refusal(Illegal.CLOCK_RUNNING)
        self.expect(Common.NOT_NOW, Phase.READYING)
        if not self.state.turn.reached:
            raise Refusal(Illegal.PHRASE_UNSEEN)
        self.set_turn(may_claim=False, may_swap=False)
        self.set(phase=Phase.DRAWING)
        self.events.append(events.ClockStarted())
