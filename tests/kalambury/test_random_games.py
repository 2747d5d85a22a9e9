"""What must hold in any game, whatever its players do."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from games.core import Join, Leave, Reached, Refusal, Skip, Stalled, Timeout
from games.kalambury import actions, events, game
from games.kalambury.judge import Verdict
from games.kalambury.rules import Hint, HouseRules, Lap, PlayMode
from games.kalambury.state import Phase
from games.kalambury.track import standard_track
from tests.kalambury.tabletop import deck, lineup, restarted

RULES = st.builds(
    HouseRules,
    tokens=st.integers(1, 20),
    lap=st.sampled_from(Lap),
    hints=st.sampled_from([(), tuple(Hint)]),
    turns=st.integers(1, 12),
    mode=st.sampled_from(PlayMode),
    steal=st.booleans(),
    passes=st.integers(0, 2),
)
DECKS = st.sampled_from([1, 2, 3, 4, 5, 60]).map(deck)
RANDOMS = st.randoms(use_true_random=True)


@st.composite
def games(draw):
    sizes = draw(st.sampled_from([(2,), (2, 1), (2, 2), (3, 2), (2, 0, 2), (2, 3, 2, 2)]))
    track = standard_track()[: draw(st.sampled_from([12, 32]))]  # the short one has many laps
    cards, seed = draw(DECKS), str(draw(st.integers()))
    return game.start(lineup(*sizes), track, cards, draw(RULES), seed)[0], cards


def random_action(state, random, keys):
    anybody, drawer = random.choice([*state.players, "x", "a1"]), state.turn.drawer
    verdict = random.choice(list(Verdict))
    weights = {
        Reached(drawer, state.turn.number - random.choice([0, 0, 1])): 12,
        actions.Ready(drawer): 12,
        actions.Choose(drawer, random.randrange(-1, 5)): 6,
        actions.SwapCard(drawer): 2,
        actions.Claim(anybody): 4,
        actions.MakeGuess(
            anybody, "guess", verdict, random.uniform(0, 100), random.choice(["", "", "room"])
        ): 25,
        actions.PassPhrase(drawer): 1,
        actions.AskForTime(drawer): 1,
        actions.AcceptNone(drawer): 1,
        actions.Split(): 1,
        actions.Accept(drawer, random.choice([None, 1, 9])): 5,
        actions.Nod(anybody, True): 1,
        actions.GiveAway(anybody): 1,
        actions.CallFoul(anybody, random.random() < 0.1, random.choice([None, None, 1])): 4,
        actions.DenyFoul(anybody, random.choice([None, 1])): 2,
        Timeout(keys[-1]): 3,
        Timeout(random.choice(keys)): 2,
        Skip(): 0.5,
        Join(anybody, random.choice([None, 0, 3, -1])): 2,
        Leave(anybody): 0.7,
    }
    return random.choices(list(weights), list(weights.values()))[0]


def steps(state, cards, random, limit):
    keys = []
    while state.phase is not Phase.OVER and len(keys) < limit:
        keys.append(game.timer(state).key)
        action, before = random_action(state, random, keys), state
        with suppress(Refusal):
            state, _ = game.apply(state, action, cards)
        yield before, action, state


@settings(max_examples=40)
@given(games(), RANDOMS)
def test_tokens_are_conserved_teams_stay_playable_and_games_end(started, random):
    for _, _, state in steps(*started, random, limit=10_000):
        held = [state.pool, *(team.tokens for team in state.teams)]
        assert sum(held) == state.rules.tokens
        assert min(held) >= 0
        assert len(set(state.players)) == len(state.players)
        if state.phase not in (Phase.CLOSING, Phase.OVER):
            assert state.pool
            assert state.turn.drawer in state.team.members
            assert all(len(team.members) != 1 for team in state.teams)
    assert state.phase is Phase.OVER
    assert state.winners


@settings(max_examples=30)
@given(games(), RANDOMS)
def test_every_vote_ends_with_a_result_and_every_drawing_with_its_phrase(started, random):
    ends = (events.FoulDismissed, events.FoulLapsed, events.TokensRevoked, events.TurnEnded)
    for before, action, after in steps(*started, random, limit=10_000):
        if after is before:
            continue
        happened = game.apply(before, action, started[1])[1]
        decided = {
            getattr(event, "result", event).turn
            for event in happened
            if isinstance(event, ends)
            if not isinstance(event, events.TurnEnded) or event.result.outcome == "foul"
        }
        assert {f.turn for f in before.fouls} - {f.turn for f in after.fouls} <= decided
        if before.phase is Phase.DRAWING and after.phase not in (Phase.DRAWING, Phase.TIME_UP):
            assert after.results[-1].phrase == before.turn.phrase.text
    assert not after.fouls


@settings(max_examples=20)
@given(games(), RANDOMS)
def test_a_restored_snapshot_plays_on_alike_and_a_refusal_changes_nothing(started, random):
    state, cards = started
    restored = restarted(state)
    for before, action, after in steps(state, cards, random, limit=150):
        assert restored == before
        with suppress(Refusal):
            restored = restarted(game.apply(restored, action, cards)[0])
        assert restored == after


@given(games(), RANDOMS, st.integers(1, 60))
def test_a_game_that_is_left_alone_ends_or_stalls_within_two_rounds(started, random, actions_first):
    *_, (_, _, state) = steps(*started, random, actions_first)
    for _ in range(2 + 2 * 4):  # the turn under way, and two rounds of four teams
        if not (timer := game.timer(state)):
            return
        state, happened = game.apply(state, Timeout(timer.key), started[1])
        if Stalled() in happened:
            return
    raise AssertionError("the game is still running")
