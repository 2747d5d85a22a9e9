"""What must hold in any game, whatever its players do."""

from collections import Counter
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.core import COMPUTER, Join, Leave, Reached, Refusal, Skip, Stalled, Timeout
from games.kriskros import actions, game
from games.kriskros.board import square_name
from games.kriskros.box import standard_equipment
from games.kriskros.lexicon import builtin
from games.kriskros.placement import as_rack_tiles
from games.kriskros.rules import Disputes, HouseRules, Length, Placing
from games.kriskros.state import Phase
from games.text import fold
from tests.kriskros.tabletop import NAMES, restarted

BOX = standard_equipment()
SMALL_BOX = replace(BOX, tiles=tuple(kind for kind in BOX.tiles if kind.letter in "AÁENOSTK?"))
THINKING = 40
PEOPLE = (*NAMES, "eve", f"{COMPUTER}1")
RULES = st.builds(
    HouseRules,
    words=st.sampled_from(Disputes),
    clock=st.sampled_from([0, 0, 400]),
    length=st.sampled_from(Length),
    min_length=st.sampled_from([2, 2, 3]),
    placement=st.sampled_from([Placing.FREE, Placing.FREE, Placing.CONNECTED]),
)
GAMES = st.builds(
    lambda count, box, rules, seed: game.start(NAMES[:count], box, rules, str(seed))[0],
    st.integers(2, 4),
    st.sampled_from([BOX, SMALL_BOX]),
    RULES,
    st.integers(),
)
RANDOMS = st.randoms(use_true_random=True)


def typed_move(state, random):
    rack = state.current.rack
    tiles = "".join(random.sample(rack, min(len(rack), random.choice([2, 2, 3, 8]))))
    start = (7, 7) if not state.board.tiles else (random.randrange(15), random.randrange(15))
    word = (state.board.at(start) or "") + tiles.replace("?", "O")
    return f"{square_name(start)} {random.choice(['>', 'v', ''])} {fold(word)}"


def random_action(state, random, keys):
    anybody, current = random.choice(PEOPLE), state.current
    weights = {
        actions.TypeMove(current.id, typed_move(state, random)): 30,
        actions.Confirm(
            current.id, random.choice([0, 0, 1, -1]), random.choice([None, None, 0])
        ): 15,
        actions.Insist(current.id): 8,
        actions.Cancel(current.id): 1,
        actions.CastVote(anybody, random.random() < 0.8): 60 if state.vote else 1,
        actions.Challenge(anybody): 20 if state.phase is Phase.CLOSING else 4,
        actions.Swap(anybody, current.rack[: random.randrange(9)]): 3,
        actions.Pass(anybody): 3,
        actions.TakeOver(anybody, random.choice(PEOPLE)): 2,
        Timeout(keys[-1]): 1.5,
        Timeout(random.choice(keys)): 1.5,
        Skip(): 0.5,
        Join(anybody): 2,
        Leave(anybody): 0.7,
        Reached(anybody, state.turn): 0.5,
    }
    return random.choices(list(weights), list(weights.values()))[0]


def steps(state, random, limit):
    keys = []
    while state.phase is not Phase.OVER and len(keys) < limit:
        keys.append(game.timer(state).key)
        action, before = random_action(state, random, keys), state
        with suppress(Refusal):
            state, _ = game.apply(state, action, builtin(), THINKING)
        yield before, action, state


@settings(max_examples=12)
@given(GAMES, RANDOMS)
def test_tiles_are_conserved_previews_are_kept_and_games_end(state, random):
    for before, action, after in steps(state, random, limit=5000):
        racks = [player.rack for player in after.players]
        tiles = after.bag + "".join(racks) + as_rack_tiles(after.board.tiles)
        assert Counter(tiles) == Counter(after.equipment.all_tiles)
        assert max(map(len, racks)) <= 8
        assert len({player.id for player in after.players}) == len(after.players)
        if after.phase is Phase.PLAYING:
            assert after.current.rack
            assert not after.is_passed_over(after.current)
        if isinstance(action, actions.Confirm) and after.turn > before.turn:
            assert after.sheet[before.turn].points == before.draft.moves[action.choice].points
    assert after.phase is Phase.OVER


@settings(max_examples=8)
@given(GAMES, RANDOMS)
def test_a_restored_snapshot_plays_on_alike_and_a_refusal_changes_nothing(state, random):
    restored = restarted(state)
    for before, action, after in steps(state, random, limit=100):
        assert restored == before
        with suppress(Refusal):
            restored = restarted(game.apply(restored, action, builtin(), THINKING)[0])
        assert restored == after


@settings(max_examples=25)
@given(GAMES, RANDOMS, st.integers(1, 60))
def test_a_game_that_is_left_alone_ends_or_stalls(state, random, actions_first):
    *_, (_, _, state) = steps(state, random, actions_first)
    for _ in range(4 * len(NAMES)):
        if not (timer := game.timer(state)):
            return
        state, happened = game.apply(state, Timeout(timer.key), builtin())
        if Stalled() in happened:
            return
    raise AssertionError("the game is still running")
