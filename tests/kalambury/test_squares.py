"""The track, its special squares and the lap."""

import pytest
from msgspec.structs import replace

from games.kalambury import events
from games.kalambury.actions import Choose, Claim, Ready, SwapCard
from games.kalambury.deck import Category
from games.kalambury.rules import Lap
from games.kalambury.state import Phase, TurnOutcome
from games.kalambury.track import Effect, Square, standard_track
from tests.kalambury.tabletop import PLAIN, Table

PENALTY = Square(Effect.PENALTY)


def special(effect):
    return Square(effect, Category.OBJECT)


def before_penalty(*, passing, tokens, **rules):
    """Team a is about to roll onto a penalty square, and team b then onto a plain one."""
    table = Table(**rules)
    table.win()
    table.draw()
    a, b = table.state.teams
    table.state = replace(
        table.state,
        track=(PENALTY,) * 7 + (PLAIN,) * 20,
        teams=(replace(a, square=26 if passing else 0, tokens=tokens), replace(b, square=7)),
        pool=table.state.rules.tokens - tokens,
    )
    table.time_out(2)
    return table


def test_the_track_has_one_start_every_special_square_and_every_category():
    track = standard_track()
    effects = [square.effect for square in track]
    assert (len(track), effects[0], effects.count(Effect.START)) == (32, Effect.START, 1)
    assert set(effects) == set(Effect)
    assert {square.category for square in track} >= set(Category)
    assert [square for square in track if not square.categories] == [PENALTY] * 2


@pytest.mark.parametrize(
    ("effect", "categories"),
    [
        (Effect.START, list(Category)),
        (Effect.FREE_CHOICE, list(Category)),
        (Effect.PINK_OR_YELLOW, [Category.ACTION, Category.OBJECT]),
    ],
)
def test_squares_with_a_choice(effect, categories):
    table = Table(square=Square(effect))
    card = table.state.turn.card
    assert [phrase.category for phrase in card] == categories
    table.reach()
    assert table.refuses(Ready("a1")) == "choose-first"
    assert table.refuses(Choose("a2", 0)) == "not-drawer"
    assert table.refuses(Choose("a1", -1)) == "no-such-choice"
    assert table.refuses(Choose("a1", len(card))) == "no-such-choice"
    table.act(Choose("a1", 1))
    assert table.refuses(Choose("a1", 0)) == "nothing-to-choose"
    table.win()
    assert table.state.results[-1].phrase == card[1].text


def test_a_choice_has_its_own_timeout():
    table = Table(square=Square(Effect.FREE_CHOICE))
    assert table.seconds == 60
    table.time_out()
    assert (table.outcome, table.drawer) == (TurnOutcome.SILENT, "b1")


def test_two_tokens_and_the_last_one_is_paid_though_two_are_due():
    table = Table(square=special(Effect.TWO_TOKENS), tokens=3)
    table.win(2)
    table.time_out()
    assert (table.tokens, table.state.phase) == ([2, 1], Phase.OVER)


def test_double_time():
    table = Table(square=special(Effect.DOUBLE_TIME), turn_time=40)
    table.draw()
    assert table.seconds == 80
    table.guess(seconds=79)
    assert table.tokens == [1, 0]


def test_a_card_is_swapped_once_and_the_new_phrase_must_reach_the_drawer():
    table = Table(square=special(Effect.SWAP))
    first = table.state.turn.phrase
    table.reach()
    table.act(SwapCard("a1"))
    assert table.state.turn.phrase not in (first, None)
    assert table.state.turn.phrase.category is first.category
    assert table.refuses(SwapCard("a1")) == "no-swap"
    assert table.refuses(Ready("a1")) == "phrase-unseen"


def test_no_swap_on_other_squares_or_once_the_clock_runs():
    assert Table().refuses(SwapCard("a1")) == "no-swap"
    table = Table(square=special(Effect.SWAP))
    table.draw()
    assert table.refuses(SwapCard("a1")) == "no-swap"


@pytest.mark.parametrize(("held", "lost"), [(2, 1), (0, 0)])
def test_a_penalty_costs_this_turn_and_returns_a_token_if_there_is_one(held, lost):
    table = before_penalty(passing=False, tokens=held)
    assert table.saw(events.Penalised) == [events.Penalised(0, lost)]
    assert (table.tokens[0], table.state.pool) == (held - lost, 20 - held + lost)
    assert [event.to for event in table.saw(events.Dealt)] == ["b2"]


@pytest.mark.parametrize(("claims", "left"), [(True, 2), (False, 1)])
def test_a_lap_onto_a_penalty_is_claimed_first_within_10_seconds(claims, left):
    table = before_penalty(passing=True, tokens=2)
    assert (table.state.phase, table.seconds) == (Phase.CLAIMING, 10)
    if claims:
        table.act(Claim("a1"))
    else:
        table.time_out()
    assert (table.tokens[0], table.drawer) == (left, "b2")


def test_an_automatic_lap_is_paid_before_the_penalty_too():
    table = before_penalty(passing=True, tokens=0, lap=Lap.AUTO)
    assert table.saw(events.LapPaid | events.Penalised) == [
        events.LapPaid(0),
        events.Penalised(0, 1),
    ]


def lapping(**rules):
    """Team b has just gone from the last square to the start, or past it."""
    table = Table(**rules)
    a, b = table.state.teams
    table.state = replace(table.state, teams=(a, replace(b, square=len(table.state.track) - 1)))
    table.time_out()
    return table


def test_anybody_in_the_team_claims_a_lap_once():
    assert Table().refuses(Claim("a1")) == "no-lap"
    table = lapping()
    assert table.refuses(Claim("a1")) == "no-lap"
    table.act(Claim("b2"))
    assert table.refuses(Claim("b1")) == "no-lap"
    table.win()
    assert table.tokens == [0, 2]


def test_a_lap_is_lost_when_the_clock_starts():
    table = lapping()
    table.draw()
    assert table.refuses(Claim("b1")) == "no-lap"


def test_an_automatic_lap():
    table = lapping(lap=Lap.AUTO)
    assert (table.tokens, table.refuses(Claim("b1"))) == ([0, 1], "no-lap")


def test_a_lap_may_take_the_last_token():
    claimed = lapping(tokens=1)
    claimed.act(Claim("b1"))
    for table in (claimed, lapping(tokens=1, lap=Lap.AUTO)):
        assert (table.state.phase, table.state.winners) == (Phase.OVER, (1,))


def test_landing_on_the_start_counts_as_passing_it_once():
    table, landings, moved = Table(squares=7, lap=Lap.AUTO, tokens=80), 0, [0, 0]
    for _ in range(40):
        moved[table.state.turn.team] += table.state.turn.roll
        landings += table.state.team.square == 0
        assert table.tokens == [squares // 7 for squares in moved]
        table.time_out()
    assert landings


def test_a_penalty_square_uses_up_nobody_s_go_at_drawing():
    penalty = Square(Effect.PENALTY)
    table = Table()
    track = table.state.track
    blue_lands_on = range(1, 7)  # Red is moved past them
    table.state = replace(
        table.state,
        track=tuple(penalty if n in blue_lands_on else each for n, each in enumerate(track)),
        teams=(replace(table.state.teams[0], square=50), table.state.teams[1]),
    )
    table.win()
    assert table.saw(events.Penalised)
    while table.state.turn.team == 0:
        table.win()
    assert table.drawer == "b1"
