"""Real games' scores, reproduced by the same engine with tournament rules as data."""

import pytest
from msgspec.structs import replace

from games.kriskros import actions, game
from games.kriskros.lexicon import Lexicon
from games.kriskros.placement import as_rack_tiles
from games.kriskros.rules import HouseRules, Placing
from tests.kriskros.gcg import Withdrawal, read_record


class AnyWord(Lexicon):
    def fault(self, word, forms=None):
        return None


def replay(data):
    """For each play: its line, the recorded score and the engine's."""
    equipment, turns = read_record(data)
    state, _ = game.start(["a", "b"], equipment, HouseRules(placement=Placing.CONNECTED), "seed")
    lexicon, before, scores = AnyWord.from_words([]), state, []
    for turn in turns:
        if isinstance(turn, Withdrawal):
            state = before
            continue
        typed = turn.placement.tiles.items()
        word = "".join(state.board.at(square) if tile == "." else tile for square, tile in typed)
        laid = "".join(tile for square, tile in typed if not state.board.at(square))
        # Records may give part of a rack or none, so the player is handed what they laid.
        players = tuple(replace(player, rack=as_rack_tiles(laid)) for player in state.players)
        before = replace(state, players=players, bag=equipment.all_tiles)
        play = actions.Play(before.current.id, (replace(turn.placement, word=word),))
        state, _ = game.apply(before, play, lexicon)
        scores.append((turn.line, turn.score, state.sheet[-1].points))
    return scores


@pytest.mark.reference
def test_gcg_records_score_as_they_were_played(shared):
    games = {path.name: replay(path.read_bytes()) for path in (shared / "cases/gcg").glob("*.gcg")}
    plays = [(name, *score) for name, scores in games.items() for score in scores]
    assert plays
    assert [play for play in plays if play[-2] != play[-1]] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1"])
def test_the_reader_knows_every_kind_of_line(encoding):
    record = """>Zóe: ACEHRST  8g   CAT  +10  10  (a remark)
#note it goes on
> like this: 8A NO
>Max B: ?DGINOQ G8 .oDGING +12 12
>Max B: ?DGINOQ --  -12 0
>Zóe: EEHRSUV -4 +0 10
>Max B: ?DGINOQ -Q +0 0
>Zóe: EEHRSUV -  +0 10
>Max B:  8G CATs +5 5 CATS
>Max B: DGINO (challenge) +5 10
>Zóe:  (DGINO) +14 24"""
    scores = replay(record.replace("\n", "\r\n").encode(encoding))
    assert scores == [(1, 10, 10), (4, 12, 12), (9, 5, 5)]
