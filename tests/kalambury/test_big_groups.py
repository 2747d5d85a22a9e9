"""The house rules for big groups, and those that spare everybody a wait."""

import pytest

from games.core import Join, Leave
from games.kalambury import actions, events, game, letters
from games.kalambury.deck import Category, Deck, Phrase
from games.kalambury.judge import Verdict
from games.kalambury.rules import Hint, PlayMode
from games.kalambury.state import Phase
from games.kalambury.track import Effect, Square
from games.kalambury.view import view
from tests.kalambury.tabletop import Table


def draw(table):
    if table.state.phase is Phase.CHOOSING:
        table.act(actions.Choose(table.drawer, 0))
    table.draw()
    return table


def everybody(players=4, **rules):
    return draw(Table(players, mode=PlayMode.ALL, **rules))


def guess(player, seconds, verdict=Verdict.CORRECT, **more):
    return actions.MakeGuess(player, "a guess", verdict, seconds, **more)


@pytest.mark.parametrize("players", [2, 60])
def test_the_drawer_picks_one_of_three_and_all_the_others_guess(players):
    state = Table(players, mode=PlayMode.ALL).state
    assert (len(state.turn.card), len(state.guessers)) == (3, players - 1)


def test_an_unseen_right_guess_leaves_the_others_15_seconds():
    table = everybody()
    table.act(guess("a2", 9))
    assert (table.state.phase, table.seconds) == (Phase.DRAWING, 15)
    running = game.timer(table.state)
    table.act(guess("a3", 18))
    assert game.timer(table.state) == running
    assert table.refuses(guess("a4", 25)) == "clock-not-running"
    assert table.refuses(guess("a2", 20, Verdict.WRONG)) == "already-guessed"
    assert not view(table.state, "a4").turn.guesses
    table.time_out()
    assert table.state.points == {"a1": 90, "a2": 190, "a3": 180, "a4": 0}


def test_a_late_right_guess_never_lengthens_the_turn():
    table = everybody()
    running = game.timer(table.state)
    table.act(guess("a2", 80))
    assert game.timer(table.state) == running


@pytest.mark.parametrize("how", [{"heard_in": "room"}, {"in_open": True}])
@pytest.mark.parametrize("player", ["a2", "a3"])
def test_a_right_guess_in_the_open_ends_the_turn_and_pays_once(how, player):
    table = everybody()
    table.act(guess("a2", 9))
    table.act(guess(player, 10, **how))
    assert [solve.player for solve in table.state.results[0].solves] == sorted({"a2", player})


def test_each_of_59_right_guesses_earns_less_and_pays_the_drawer_and_the_last_ends_the_turn():
    table = everybody(60)
    for player in table.state.guessers:
        table.act(guess(player, 89))
    (result,) = table.state.results
    earned = [solve.points for solve in result.solves]
    assert earned == list(range(101, 42, -1))
    assert result.tokens == 50 + 58 * 2


def test_the_turn_ends_when_the_last_who_lacks_it_leaves():
    table = everybody(3)
    table.act(guess("a2", 9))
    table.act(Leave("a3"))
    assert table.outcome == "guessed"


def test_an_accepted_unseen_guess_stays_unseen():
    table = everybody()
    table.act(guess("a2", 9, Verdict.CLOSE))
    table.act(actions.Accept("a1", seconds=20))
    assert (table.state.phase, table.state.time_limit) == (Phase.DRAWING, 35)
    assert not view(table.state, "a3").turn.guesses
    assert table.refuses(actions.Accept("a1")) == "no-such-guess"


def test_a_foul_voids_all_of_a_drawing_s_points():
    table = everybody()
    table.act(guess("a2", 9, in_open=True))
    table.act(actions.CallFoul("a3", by_host=True))
    assert set(table.state.points.values()) == {0}


def test_those_who_have_drawn_least_draw_next_as_foretold():
    table, drawers = everybody(3, turns=8), []
    while table.state.phase is Phase.DRAWING:
        drawers.append(table.drawer)
        if len(drawers) == 5:
            table.act(Join("late"))
        foretold = table.state.next_drawer
        table.act(guess(table.state.guessers[0], 9, in_open=True))
        if foretold:
            assert draw(table).drawer == foretold
    assert drawers == ["a1", "a2", "a3", "a1", "a2", "late", "a3", "late"]


def test_another_team_steals_one_token_in_the_last_third():
    table = draw(Table(steal=True, square=Square(Effect.TWO_TOKENS, Category.OBJECT)))
    assert table.refuses(guess("b1", 59)) == "too-early-to-steal"
    assert [game.tick(table.state, left).turn.stealing for left in (45, 30)] == [False, True]
    table.act(guess("b1", 61, Verdict.CLOSE))
    assert table.refuses(actions.Accept("a1")) == "no-such-guess"
    assert [len(view(table.state, each).turn.guesses) for each in ("a2", "b2")] == [0, 1]
    table.act(guess("b2", 62))
    assert (table.outcome, table.tokens, table.drawer) == ("stolen", [0, 1], "b1")


@pytest.mark.parametrize("text", ["ok", "kot", "żółć!", "czas to pieniądz", "🐻🐻🐻", "a " * 40])
@pytest.mark.parametrize("seconds", [5, 90])
def test_letters_are_uncovered_in_steps_and_never_more_than_a_third(text, seconds):
    cards = Deck("pl", (Phrase(text),))
    state = draw(Table(cards=cards, hints=(Hint.LETTERS,), turn_time=seconds)).state
    shown = [view(state, None).turn.clues.letters]
    for left in game.timer(state).reminders:
        state = game.tick(state, left)
        shown.append(view(state, None).turn.clues.letters)
    total = len(text.replace(" ", "").strip("!"))
    covered = [each.count(letters.BLANK) for each in shown]
    assert covered == sorted(covered, reverse=True)
    assert (covered[0], covered[-1]) == (total, total - min(total // 3, 6))
    assert all(a in (b, letters.BLANK) for a, b in zip(shown[-1], text, strict=True))


def test_each_player_may_turn_down_so_many_phrases_before_the_clock():
    table = Table(passes=1)
    first = table.state.turn.phrase
    table.act(actions.PassPhrase("a1"))
    assert table.state.turn.phrase != first
    assert table.refuses(actions.PassPhrase("a1")) == "no-pass"
    table.win()
    assert table.state.passes_left("b1") == 1
    assert draw(table).refuses(actions.PassPhrase("b1")) == "no-pass"


def test_a_drawer_gets_time_for_a_picture_once():
    table = Table()
    table.act(actions.AskForTime("a1"))
    assert (table.seconds, table.refuses(actions.AskForTime("a1"))) == (180, "no-more-time")


def test_the_drawer_may_end_the_wait_after_time_is_up():
    table = draw(Table())
    table.guess(Verdict.WRONG)
    assert table.refuses(actions.AcceptNone("a1")) == "not-now"
    table.time_out()
    table.act(actions.AcceptNone("a1"))
    assert (table.outcome, table.drawer) == ("time-up", "b1")


@pytest.mark.parametrize("while_drawing", [False, True])
def test_a_group_that_grows_to_four_splits_into_level_teams(while_drawing):
    table = Table(3)
    table.win(3)
    assert table.refuses(actions.Split()) == "no-split"
    table.act(Join("late"))
    if while_drawing:
        table.draw()
    table.act(actions.Split())
    if while_drawing:
        assert len(table.state.guessers) == 3
        table.guess()
    assert table.saw(events.SplitIntoTeams)
    assert [len(team.members) for team in table.state.teams] == [2, 2]
    assert table.tokens == [1 + while_drawing] * 2
    assert (sum(table.tokens) + table.state.pool, table.state.last_turn) == (20, None)
