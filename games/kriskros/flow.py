"""Dealing, the bag and the order of turns: the steps that all actions are made of."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from games.core import Common, Event, PlayerId, Refusal, Stalled, WentAway
from games.kriskros import events
from games.kriskros.placement import take
from games.kriskros.rules import Illegal
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Ending, Phase, Player, State, Turn, TurnKind

MAX_REDEALS = 3
IDLE_ROUNDS = 2

_NOT_TRYING = (TurnKind.PASSED, TurnKind.SKIPPED, TurnKind.MISSED)


class Flow:
    """The state as one action changes it, and the events so far."""

    def __init__(self, state: State) -> None:
        self.state = state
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

    def deal(self) -> None:
        self.mix_in("".join(player.rack for player in self.state.players))
        for player in self.state.seated:
            self.give_rack(player, "", self.state.equipment.rack_size)

    def draw_for_start(self) -> None:
        random, chance = self.state.chance.use()
        points = self.state.equipment.points
        rivals = [player.id for player in self.state.players]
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
            found = "".join((Counter(leaver.left_with) & Counter(state.bag)).elements())
            self.set(bag=take(state.bag, found))
            self.give_rack(heir, found, state.equipment.rack_size - len(found))
        else:
            self.events.append(events.RackChanged(player))

    def write_turn(self, kind: TurnKind, play: Appraisal | None = None) -> None:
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
        self.set(seat=self._next_seat())
        self.begin_turn()

    def begin_turn(self) -> None:
        """Passes over those who are away, and ends the game if nobody lays a tile any more."""
        while self._goes_on():
            if not self.state.current.away:
                self.events.append(events.TurnBegan(self.state.current.id))
                return
            self.write_turn(TurnKind.MISSED)
            self.set(seat=self._next_seat())

    def end(self, ending: Ending) -> None:
        self.set(phase=Phase.OVER, ending=ending, challengeable=None, draft=None, vote=None)
        self.events.append(events.Ended())

    def _next_seat(self) -> int:
        players = self.state.players
        seats = ((self.state.seat + step) % len(players) for step in range(1, len(players) + 1))
        return next(seat for seat in seats if not players[seat].left)

    def _goes_on(self) -> bool:
        state = self.state
        since = state.sheet[state.turn - state.idle_turns :]
        # Player by player, so that a leaver's turns do not count as somebody else's.
        idle = [[turn.kind for turn in since if turn.player == each.id] for each in state.seated]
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
