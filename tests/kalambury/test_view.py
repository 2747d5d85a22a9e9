"""Changing what a viewer may not know changes nothing that they are sent."""

import time
from types import SimpleNamespace
from unittest.mock import patch

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.kalambury.canvas import wire
from bot.kalambury.canvas.actions import CanvasActions
from bot.kalambury.links import Links
from bot.kalambury.match import Match
from bot.kalambury.page.state import add_notice
from bot.kalambury.plugin import Kalambury
from bot.kalambury.reports import Reporter
from bot.messages import Room, private_room
from bot.tables.model import Seat, Table, TableStatus
from bot.tables.step import Step
from games.core import Chance
from games.kalambury import game
from games.kalambury.actions import MakeGuess
from games.kalambury.judge import Verdict
from games.kalambury.rules import Hint, PlayMode
from games.kalambury.state import Phase
from games.kalambury.view import view
from tests.kalambury import tabletop
from tests.kalambury.test_big_groups import draw
from tests.kalambury.test_random_games import RANDOMS, games, steps

ROOM = Room("fake", "room")
LINKS = Links(lambda room: "https://example.org")
TIMELINE = SimpleNamespace(now=lambda: 0, to_unix=lambda moment: moment)
PLUGIN = object.__new__(Kalambury)  # its wording needs no running bot
PLUGIN.services = SimpleNamespace(site=SimpleNamespace(url_for=lambda room: "", link=lambda *_: ""))
PLUGIN._links = LINKS
CANVAS = object.__new__(CanvasActions)
CANVAS._services = SimpleNamespace(timeline=TIMELINE)


def other_secrets(state, viewer):
    """The same game for this viewer, with everything that the rules keep from them changed."""
    turn = state.turn
    state = replace(state, chance=Chance("other", 7), dealt=(3, 1), dealt_before=(2,))
    if viewer == turn.drawer:
        return state
    revealed = state.phase is Phase.TIME_UP or turn.number in [r.turn for r in state.results]
    known = (revealed and turn.phrase) or viewer in [solve.player for solve in turn.solves]
    card = turn.card if known else tuple(other_phrase(each, turn) for each in turn.card)
    guesses = tuple(other_guess(state, each, viewer) for each in turn.guesses)
    return replace(state, turn=replace(turn, card=card, guesses=guesses))


def other_phrase(phrase, turn):
    """With the same agreed hints."""
    kept = [char == " " or n in turn.uncovered for n, char in enumerate(phrase.text)]
    text = "".join(char if keep else "z" for char, keep in zip(phrase.text, kept, strict=True))
    return replace(phrase, text=text, aliases=("other",))


def other_guess(state, guess, viewer):
    if guess.player == viewer:
        return guess
    together = any({viewer, guess.player} <= set(team.members) for team in state.teams)
    unread = guess.hidden and (state.everybody_guesses or not together)
    return replace(guess, close=not guess.close, text="other" if unread else guess.text)


def sent(state, happened, viewer):
    """All that the viewer and the room get of one step, and of what shows a game, pages too."""
    seats = tuple(Seat(player, player.upper(), ROOM.key) for player in state.players)
    table = Table("t", "kalambury", "key", (ROOM,), "a1", 0, seats=seats, stage=TableStatus.PLAYING)
    step = Step(table, PLUGIN, None, TIMELINE, {ROOM.chat_key: "en"})
    step.set_match(Match(state, "deck", "en"))
    reporter, voice, seen = Reporter(step, LINKS), step.voice(ROOM), step.seen_by(viewer)
    reporter.report(happened)
    if state.phase is Phase.DRAWING:
        reporter.remind(last=True)
    add_notice(step, happened)
    canvas, draws = CANVAS._turn(step.table, "en"), viewer == state.turn.drawer
    rooms = [ROOM, private_room(viewer or "")]
    return (
        [post for post in step.posts if post.room in rooms],
        PLUGIN.board(voice, seen),
        PLUGIN.board_text(voice, seen),
        PLUGIN.help(voice, seen, viewer),
        PLUGIN.secret(voice, seen, viewer),
        msgspec.json.encode(seen.match),
        msgspec.json.encode(PLUGIN.page_state(voice, seen, viewer)),
        [notice(voice) for notice in step.notices],
        wire.turn(canvas if draws else canvas.public, drawer=draws),
    )


def with_private_guesses(table):
    """Random play seldom gets this far."""
    for player, verdict in (("a2", Verdict.CLOSE), ("b1", Verdict.CLOSE), ("b2", Verdict.WRONG)):
        table.act(MakeGuess(player, f"by {player}", verdict, 70))
    return table.state, table.deck


RIVALS = [
    with_private_guesses(draw(tabletop.Table(3, 3, hints=tuple(Hint), **rules)))
    for rules in ({"mode": PlayMode.ALL}, {"steal": True})
]


@settings(max_examples=25, derandomize=True)
@given(games() | st.sampled_from(RIVALS), RANDOMS)
def test_what_a_viewer_may_not_know_changes_nothing_that_they_are_sent(started, random):
    for before, action, after in steps(*started, random, limit=60):
        if after is before:
            continue
        happened = game.apply(before, action, started[1])[1]
        state = game.tick(after, random.choice([90, 45, 15]))
        for viewer in (None, random.choice(state.players)):
            changed = other_secrets(state, viewer)
            with patch.object(time, "time", lambda: 0):
                assert sent(changed, happened, viewer) == sent(state, happened, viewer)
            assert view(view(state, viewer), viewer) == view(state, viewer)
