"""Dealing, the bag and the order of turns: the steps that all actions are made of."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from games.core import Common, Event, PlayerId, Refusal, Stalled, WentAway
from games.kriskros import events, pace
from games.kriskros.placement import take
from games.kriskros.rules import Illegal, Length
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Ending, Phase, Player, State, Turn, TurnKind

MAX_REDEALS = 3
IDLE_ROUNDS = 2

_NOT_TRYING = (TurnKind.PASSED, TurnKind.SKIPPED, TurnKind.MISSED)


def idle_turns_left(state: State) -> int:
    """How many more turns without a tile end the game, not counting those passed over."""
    pairs = zip(state.seated, state.idle_since, strict=True)
    return sum(max(0, IDLE_ROUNDS - len(idle)) for p, idle in pairs if not state.is_passed_over(p))


class Flow:
    """The state as one action changes it, and the events so far."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.thinking = 0.0  # seconds of the present turn that are not on its player's clock yet
        self.events: list[Event] = []

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def set_player(self, player: Player, **changes: Any) -> None:
        players = self.state.players
        self.set(players=tuple(replace(p, **changes) if p.id == player.id else p for p in players))

    def mix_in(self, tiles: str) -> None:
        random, chance = self.state.chance.use()
        bag = list(self.state.bag + tiles)
        random.shuffle(bag)
        self.set(bag="".join(bag), chance=chance)

    def give_rack(self, player: Player, kept: str, draw: int) -> str:
        """Returns the tiles drawn, which are fewer when the bag runs out."""
        drawn = self.state.bag[:draw]
        self.set(bag=self.state.bag[draw:])
        self.set_player(player, rack=self.state.equipment.sort(kept + drawn))
        self.events.append(events.RackChanged(player.id))
        return drawn

    def give_back(self, player: Player, rack: str, size: int) -> None:
        """What the bag still holds of that rack, and other tiles up to `size`."""
        found = "".join((Counter(rack) & Counter(self.state.bag)).elements())
        self.set(bag=take(self.state.bag, found))
        self.give_rack(player, found, size - len(found))

    def deal(self) -> None:
        self.mix_in("".join(player.rack for player in self.state.players))
        for player in self.state.seated:
            self.give_rack(player, "", self.state.equipment.rack_size)

    def draw_for_start(self, opener: PlayerId | None = None) -> None:
        random, chance = self.state.chance.use()
        points = self.state.equipment.points
        rivals = [opener] if opener else [player.id for player in self.state.players]
        rounds = []
        while len(rivals) > 1:
            tiles = random.sample(self.state.bag, len(rivals))
            rounds.append(tuple(zip(rivals, tiles, strict=True)))
            best = max(map(points, tiles))
            rivals = [player for player, tile in rounds[-1] if points(tile) == best]
            if len(set(map(points, self.state.bag))) == 1:  # such a tie would never break
                rivals = [random.choice(rivals)]
        self.set(chance=chance, seat=self.state.players.index(self.state.player(rivals[0])))
        self.events.append(events.DrewForStart(tuple(rounds)))

    def hand_seat_over(self, leaver_id: PlayerId, player: PlayerId) -> None:
        """Of a rack that has gone back to the bag, the heir gets what is still there."""
        state = self.state
        if not (leaver := next((each for each in state.players if each.id == leaver_id), None)):
            raise Refusal(Common.NOT_PLAYING)
        if any(each.id == player for each in state.players if each is not leaver):
            raise Refusal(Illegal.ALREADY_STARTED)
        if leaver.left and not state.bag:
            raise Refusal(Common.NOT_NOW)
        heir = Player(player, leaver.rack)
        self.set(
            players=tuple(heir if each is leaver else each for each in state.players),
            sheet=tuple(
                replace(t, player=player) if t.player == leaver_id else t for t in state.sheet
            ),
            draft=None if state.current is leaver else state.draft,
        )
        self.events.append(events.TookOver(leaver_id, player))
        if leaver.left:
            self.give_back(heir, leaver.left_with, state.equipment.rack_size)
        else:
            self.events.append(events.RackChanged(player))

    def stop_clock(self) -> None:
        rules, player = self.state.rules, self.state.current
        if self.thinking and (rules.clock or rules.length is Length.SHORT):
            self.set_player(player, spent=round(player.spent + self.thinking, 3))
            if self.state.time_left(self.state.current) == 0:
                self.events.append(events.ClockRanOut(player.id))
        self.thinking = 0

    def write_turn(self, kind: TurnKind, play: Appraisal | None = None) -> None:
        self.stop_clock()
        state = self.state
        self.set(
            sheet=(*state.sheet, Turn(state.current.id, kind, state.current.rack, play)),
            idle_turns=0 if kind is TurnKind.PLAYED else state.idle_turns + 1,
            phase=Phase.PLAYING,
            draft=None,
            vote=None,
        )

    def lay_nothing(self, kind: TurnKind, play: Appraisal | None = None) -> None:
        self.events.append(events.LaidNothing(self.state.current.id, kind))
        self.write_turn(kind, play)

    def miss_turn(self) -> None:
        self.lay_nothing(TurnKind.MISSED)
        self.set_player(self.state.current, misses=self.state.current.misses + 1)
        if self.state.current.away:
            self.events.append(WentAway(self.state.current.id))

    def next_turn(self) -> None:
        self.stop_clock()
        self.set(seat=self._next_seat())
        self.begin_turn()

    def begin_turn(self) -> None:
        """Passes over those who are away or out of time, and ends the game if it is due."""
        while self._goes_on():
            state = self.state
            if state.turn_limit is None and pace.last_round_begins(state):
                self.set(turn_limit=state.turn + len(state.seated))
            if not state.is_passed_over(state.current):
                self.events.append(events.TurnBegan(self.state.current.id))
                return
            self.write_turn(TurnKind.MISSED)
            self.set(seat=self._next_seat())

    def end(self, ending: Ending) -> None:
        self.set(phase=Phase.OVER, ending=ending, challengeable=None, draft=None, vote=None)
        self.events.append(events.Ended())

    def end_after_last_move(self) -> None:
        self.end(Ending.TIME_UP if self.state.time_is_up else Ending.WENT_OUT)

    def _next_seat(self) -> int:
        players = self.state.players
        seats = ((self.state.seat + step) % len(players) for step in range(1, len(players) + 1))
        return next(seat for seat in seats if not players[seat].left)

    def _goes_on(self) -> bool:
        state = self.state
        if state.time_is_up:
            self.end(Ending.TIME_UP if state.board.tiles else Ending.ABANDONED)
            return False
        idle = state.idle_since
        rounds = min(map(len, idle))
        if not state.board.tiles and rounds and _all_passed([kinds[-1] for kinds in idle]):
            if state.redeals == MAX_REDEALS:
                self.end(Ending.ABANDONED)
                return False
            self.set(redeals=state.redeals + 1, idle_turns=0)
            self.events.append(events.Redealt())
            self.deal()
        elif rounds >= IDLE_ROUNDS:
            if set().union(*idle) != {TurnKind.MISSED}:
                self.end(Ending.NO_MORE_WORDS)
                return False
            # Nobody is there, which is not the same as nobody finding a word.
            self.set(idle_turns=0, players=tuple(replace(p, misses=0) for p in state.players))
            self.events.append(Stalled())
        return True


def _all_passed(kinds: list[TurnKind]) -> bool:
    return all(kind in _NOT_TRYING for kind in kinds) and set(kinds) != {TurnKind.MISSED}
