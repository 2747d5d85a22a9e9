"""What one viewer may know of a game. Messages, pages and computers are built from this alone."""

from collections.abc import Iterable

from msgspec.structs import replace

from games.core import Chance, Event, PlayerId, Secret, is_computer
from games.kriskros.events import Played
from games.kriskros.rules import Disputes
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Phase, Player, State, Turn, TurnKind, Vote

HIDDEN = "_"  # a tile that lies face down


def view(state: State, viewer: PlayerId | None, *, stopped: bool = False) -> State:
    """None stands for the whole room. Hidden tiles become `HIDDEN`, so every count stays.

    Once the game is over or has been `stopped`, its racks and verdicts are open to all.
    """
    seen = replace(state, chance=Chance(""), bag=_face_down(state.bag), drafts=0)
    bluffing = state.rules.words is Disputes.CHALLENGE
    if viewer != state.current.id:
        seen = replace(seen, draft=None)
    elif state.draft and bluffing:
        moves = tuple(map(_unjudged, state.draft.moves))
        seen = replace(seen, draft=replace(state.draft, moves=moves))
    if last := state.challengeable:
        seen = replace(seen, challengeable=replace(last, drawn=_face_down(last.drawn)))
    if vote := state.vote:
        ayes, noes = (tuple(p for p in side if p == viewer) for side in (vote.ayes, vote.noes))
        seen = replace(seen, vote=Vote(vote.play, ayes, noes))
    if stopped or state.phase is Phase.OVER:
        return seen
    bluffing &= not is_computer(viewer or "")  # a computer knows every word, and so every bluff
    return replace(
        seen,
        players=tuple(each if each.id == viewer else _opponent(each) for each in state.players),
        sheet=tuple(_line(turn, viewer, bluffing) for turn in state.sheet),
    )


def public_events(happened: Iterable[Event]) -> list[Event]:
    return [
        Played(event.player, _unjudged(event.play)) if isinstance(event, Played) else event
        for event in happened
        if not isinstance(event, Secret)
    ]


def _opponent(player: Player) -> Player:
    return replace(player, rack=_face_down(player.rack), left_with=_face_down(player.left_with))


def _line(turn: Turn, viewer: PlayerId | None, bluffing: bool) -> Turn:
    rack = turn.rack if turn.player == viewer else _face_down(turn.rack)
    play = turn.play
    if bluffing and play and turn.kind is TurnKind.PLAYED:
        play = _unjudged(play)
    return replace(turn, rack=rack, play=play)


def _unjudged(play: Appraisal) -> Appraisal:
    return replace(play, faults=())


def _face_down(tiles: str) -> str:
    return HIDDEN * len(tiles)
