"""The rules of play: `start` a game, `apply` actions to it, and ask for its `timer`."""

from collections.abc import Sequence
from random import Random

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
)
from games.kriskros import actions, events, pace
from games.kriskros.board import Board
from games.kriskros.equipment import Equipment
from games.kriskros.flow import Flow
from games.kriskros.lexicon import Fault, Lexicon
from games.kriskros.placement import as_rack_tiles, take
from games.kriskros.reading import read_move_or_word
from games.kriskros.rules import Disputes, HouseRules, Illegal
from games.kriskros.scoring import Appraisal
from games.kriskros.state import (
    Challengeable,
    Draft,
    Ending,
    Phase,
    Player,
    State,
    TurnKind,
    Vote,
)

VOTE_SECONDS = 60
LAST_CALL_SECONDS = 30


def start(
    players: Sequence[PlayerId],
    equipment: Equipment,
    rules: HouseRules,
    seed: str,
    allowed: tuple[str, ...] = (),
    banned: tuple[str, ...] = (),
    opener: PlayerId | None = None,
) -> tuple[State, list[Event]]:
    seats = tuple(Player(player, rack="") for player in players)
    board = Board.blank(equipment.layout.size)
    equipment = pace.box_for(equipment, rules, len(seats), Random(f"{seed}:box"))
    flow = Flow(State(equipment, rules, Chance(seed), seats, board, equipment.all_tiles))
    flow.set(allowed=allowed, banned=banned)
    flow.draw_for_start(opener)
    flow.deal()
    return flow.state, [*flow.events, events.TurnBegan(flow.state.current.id)]


def vote_seconds(state: State) -> int:
    """In a slow game the voters are not at their phones."""
    return max(VOTE_SECONDS, 0 if state.rules.clock else state.rules.turn_time // 5)


def last_call_seconds(state: State) -> int:
    return vote_seconds(state) if state.rules.is_slow else LAST_CALL_SECONDS


def timer(state: State) -> Timer | None:
    key = f"{state.phase}:{state.turn}:{state.seat}"
    if state.phase is Phase.VOTING:
        return Timer(key, vote_seconds(state))
    if state.phase is Phase.CLOSING:
        return Timer(key, last_call_seconds(state))
    if state.phase is Phase.PLAYING and (seconds := pace.turn_seconds(state)):
        return Timer(key, seconds, reminders=(int(seconds // 5),))
    return None


def apply(
    state: State, action: actions.Action, lexicon: Lexicon, elapsed: float = 0
) -> tuple[State, list[Event]]:
    """Raises a `Refusal` for an action that is not allowed. The timer has run for `elapsed` s."""
    if state.phase is Phase.OVER:
        raise Refusal(Common.GAME_OVER)
    game = _Game(state, lexicon)
    if state.phase is Phase.PLAYING:
        allowed = pace.turn_seconds(state)
        game.thinking = allowed if isinstance(action, Timeout) else min(max(elapsed, 0), allowed)
    match action:
        case Timeout(key):
            if (running := timer(state)) and running.key == key:
                game.stop_waiting(missed=True)
        case Skip():
            game.stop_waiting(missed=False)
        case Join(player):
            if all(each.id != player for each in state.seated):
                raise Refusal(Illegal.ALREADY_STARTED)
            game.greet(player)
        case Leave(player):
            game.leave(state.player(player))
        case Reached():
            pass
        case actions.TakeOver(leaver, player):
            game.hand_seat_over(leaver, player)
            game.recount_votes()
        case actions.CastVote(player, aye):
            game.greet(player)
            game.cast_vote(player, aye)
        case actions.Challenge(player):
            game.greet(player)
            game.challenge(player)
        case _:
            game.greet(action.player)
            game.take_turn(action)
    return game.state, game.events


class _Game(Flow):
    def __init__(self, state: State, lexicon: Lexicon) -> None:
        super().__init__(state)
        self.referee = state.referee(lexicon)

    def greet(self, player_id: PlayerId) -> None:
        player = self.state.player(player_id)
        if player.away:
            self.events.append(CameBack(player_id))
        self.set_player(player, misses=0)

    def take_turn(self, action: actions.TurnAction) -> None:
        if self.state.phase is not Phase.PLAYING:
            raise Refusal(Illegal.VOTE_RUNNING if self.state.vote else Common.NOT_NOW)
        if action.player != self.state.current.id:
            raise Refusal(Illegal.NOT_YOUR_TURN, player=self.state.current.id)
        match action:
            case actions.Play(_, move, insist=True):
                play = self.referee.appraise(move)
                take(self.state.current.rack, as_rack_tiles(play.laid))
                self.set(draft=Draft(self.state.drafts, _without_vulgar([play])))
                self._insist(0, None)
            case actions.Play(_, move):
                self._play_if_allowed(self.referee.appraise(move))
            case actions.TypeMove(_, text):
                self._read(text)
            case actions.Confirm(_, choice, draft):
                self._play_if_allowed(self._drafted(choice, draft))
            case actions.Insist(_, choice, draft):
                self._insist(choice, draft)
            case actions.Cancel(_, draft):
                self._drafted(0, draft)
                self.set(draft=None)
            case actions.Swap(_, tiles):
                self._swap(tiles)
            case actions.Pass():
                self.set(challengeable=None)
                self.lay_nothing(TurnKind.PASSED)
                self.next_turn()

    def stop_waiting(self, missed: bool) -> None:
        if self.state.phase is Phase.CLOSING:
            self.end_after_last_move()
        elif self.state.vote:
            self._count_votes(self.state.vote, final=True)
        else:
            if missed:
                self.miss_turn()
            else:
                self.lay_nothing(TurnKind.SKIPPED)
            self.next_turn()

    def leave(self, player: Player) -> None:
        state = self.state
        self.mix_in(player.rack)
        self.set_player(player, rack="", left=True, left_with=player.rack)
        if len(self.state.seated) < 2:
            self.end(Ending.OTHERS_LEFT)
        elif player.id == state.current.id and state.phase is not Phase.CLOSING:
            self.set(phase=Phase.PLAYING, draft=None, vote=None)
            self.next_turn()
        else:
            self.recount_votes()

    def recount_votes(self) -> None:
        if self.state.vote:
            self._count_votes(self.state.vote, final=False)

    def cast_vote(self, player: PlayerId, aye: bool) -> None:
        if not (vote := self.state.vote):
            raise Refusal(Common.NO_VOTE)
        if player not in self.state.voters:
            raise Refusal(Common.NOT_YOUR_VOTE)
        ayes, noes = ([p for p in side if p != player] for side in (vote.ayes, vote.noes))
        (ayes if aye else noes).append(player)
        self._count_votes(Vote(vote.play, tuple(ayes), tuple(noes)), final=False)

    def challenge(self, challenger: PlayerId) -> None:
        state = self.state
        if state.rules.words is not Disputes.CHALLENGE:
            raise Refusal(Illegal.NO_CHALLENGES)
        if not (last := state.challengeable) or not (play := state.sheet[last.line].play):
            raise Refusal(Illegal.NOTHING_TO_CHALLENGE)
        player = next(each for each in state.players if each.id == state.sheet[last.line].player)
        if challenger == player.id:
            raise Refusal(Illegal.OWN_MOVE)
        self.set(challengeable=None)
        self.events.append(events.Challenged(challenger, player.id, play))
        if play.faults:
            self._withdraw(player, play, last)
        elif state.phase is Phase.CLOSING:
            self.end_after_last_move()

    def _read(self, text: str) -> None:
        readings = read_move_or_word(text, self.state.current.rack, self.referee)
        moves = _without_vulgar(readings.moves)
        if readings.exact and not self._is_refused(moves[0]):
            self._play(moves[0])
        else:
            number = self.state.drafts
            self.set(draft=Draft(number, moves, readings.unplaced), drafts=number + 1)
            self.events.append(events.Drafted(self.state.current.id))

    def _drafted(self, choice: int, number: int | None) -> Appraisal:
        draft = self.state.draft
        if not draft or number not in (None, draft.number) or not 0 <= choice < len(draft.moves):
            raise Refusal(Common.NO_SUCH_CHOICE)
        return draft.moves[choice]

    def _is_refused(self, play: Appraisal) -> bool:
        return bool(play.faults) and self.state.rules.words is Disputes.CHECK

    def _play_if_allowed(self, play: Appraisal) -> None:
        if strange := set(play.laid.upper()) - set(self.state.equipment.alphabet):
            raise Refusal(Illegal.NO_SUCH_LETTER, letter=min(strange))
        _without_vulgar([play])
        if self._is_refused(play):
            raise Refusal(Illegal.UNKNOWN_WORD, word=play.faults[0][0])
        self._play(play)

    def _play(self, play: Appraisal) -> None:
        before = self.state
        kept = take(before.current.rack, as_rack_tiles(play.laid))
        self.write_turn(TurnKind.PLAYED, play)
        self.set(board=before.board.with_tiles(dict(play.tiles)))
        self.events.append(events.Played(before.current.id, play))
        drawn = self.give_rack(before.current, kept, before.equipment.rack_size - len(kept))
        if before.rules.words is Disputes.CHALLENGE:
            self.set(challengeable=Challengeable(before.turn, drawn, before.idle_turns))
        if (kept or drawn) and not self.state.time_is_up:
            self.next_turn()
        elif self.state.challengeable:
            self.set(phase=Phase.CLOSING)
            self.events.append(events.LastCall())
        else:
            self.end_after_last_move()

    def _swap(self, tiles: str) -> None:
        player = self.state.current
        if not self.state.bag:
            raise Refusal(Illegal.BAG_EMPTY)
        if not tiles:
            raise Refusal(Illegal.NO_TILES_NAMED)
        kept = take(player.rack, tiles)
        self.write_turn(TurnKind.SWAPPED)
        self.set(challengeable=None)
        self.events.append(events.Swapped(player.id, len(tiles)))
        self.mix_in(tiles)
        self.give_rack(player, kept, len(tiles))
        self.next_turn()

    def _insist(self, choice: int, number: int | None) -> None:
        if not self.state.voters:
            raise Refusal(Illegal.NOBODY_TO_VOTE)
        if not self.state.draft or not self._is_refused(play := self._drafted(choice, number)):
            raise Refusal(Illegal.NOTHING_TO_INSIST_ON)
        self.stop_clock()
        self.set(phase=Phase.VOTING, vote=Vote(play), draft=None)
        self.events.append(events.VoteOpened(self.state.current.id, play))

    def _count_votes(self, vote: Vote, final: bool) -> None:
        voters = set(self.state.voters)
        ayes, noes = (len(voters.intersection(side)) for side in (vote.ayes, vote.noes))
        words = tuple(word for word, _ in vote.play.faults)
        if 2 * max(ayes, noes) > len(voters):
            self.events.append(events.VoteDecided(words, allowed=ayes > noes))
        if 2 * ayes > len(voters):
            self.set(allowed=self.state.allowed + words)
            self._play(vote.play)
        elif final or 2 * noes >= len(voters):
            self.lay_nothing(TurnKind.VOTED_DOWN, vote.play)
            self.next_turn()
        else:
            self.set(vote=vote)

    def _withdraw(self, player: Player, play: Appraisal, last: Challengeable) -> None:
        state = self.state
        sheet = list(state.sheet)
        sheet[last.line] = replace(sheet[last.line], kind=TurnKind.WITHDRAWN)
        stalled_since = state.idle_turns < state.turn - last.line - 1
        self.set(
            sheet=tuple(sheet),
            board=state.board.without(play.squares),
            idle_turns=state.idle_turns + (0 if stalled_since else last.idle_turns + 1),
            phase=Phase.PLAYING,
            draft=None,
        )
        # The player has seen the refill, so it must not stay on top.
        self.mix_in(player.rack + as_rack_tiles(play.laid))
        rack = sheet[last.line].rack
        if player.left:
            self.set_player(player, left_with=rack)
        else:
            self.give_back(player, rack, len(rack))
        if state.phase is Phase.CLOSING:
            self.next_turn()
        else:
            self.begin_turn()


def _without_vulgar(moves: Sequence[Appraisal]) -> tuple[Appraisal, ...]:
    """Where such words are forbidden, they get onto the board by neither a bluff nor a vote."""
    vulgar = [[word for word, fault in move.faults if fault is Fault.VULGAR] for move in moves]
    if all(vulgar):
        raise Refusal(Illegal.VULGAR_WORD, word=vulgar[0][0])
    return tuple(move for move, words in zip(moves, vulgar, strict=True) if not words)
