"""Changing what a viewer may not know changes nothing that they, or the room, are sent."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from bot.kriskros.match import Advice, HintUse, Match
from bot.messages import Style, private_room
from bot.tables.model import Seat
from bot.tables.step import Step, as_message, voice_at
from games.core import COMPUTER, Chance, Refusal, Secret, is_computer
from games.kriskros import events, game
from games.kriskros.computer import sight_of
from games.kriskros.lexicon import Fault, builtin
from games.kriskros.rules import Disputes, HouseRules
from games.kriskros.state import Phase, TurnKind
from games.kriskros.view import HIDDEN, view
from tests.kriskros.tabletop import Table
from tests.kriskros.test_random_games import BOX, PEOPLE, random_action
from tests.support.scenes import kriskros


def with_other_secrets(match, happened, viewer, random):
    state = match.state

    def tiles(like):
        return "".join(random.sample(BOX.all_tiles, len(like)))

    def judged(play):
        if state.rules.words is Disputes.CHECK or is_computer(viewer or ""):
            return play
        return replace(play, faults=() if play.faults else (("XX", Fault.UNKNOWN),))

    def line(turn):
        rack = turn.rack if turn.player == viewer else tiles(turn.rack)
        play = judged(turn.play) if turn.kind is TurnKind.PLAYED else turn.play
        return replace(turn, rack=rack, play=play)

    own_turn, last, vote = state.current.id == viewer, state.challengeable, state.vote
    other = replace(
        state,
        chance=Chance(str(random.random()), 7),
        bag=tiles(state.bag),
        players=tuple(
            p if p.id == viewer else replace(p, rack=tiles(p.rack), left_with=tiles(p.left_with))
            for p in state.players
        ),
        sheet=tuple(map(line, state.sheet)),
        challengeable=last and replace(last, drawn=tiles(last.drawn)),
        draft=state.draft if own_turn else None,
        drafts=state.drafts + 3,
        vote=vote and replace(vote, ayes=(*vote.ayes, "somebody")),
    )
    hints = () if own_turn else (HintUse(state.current.id, state.turn, 3),)
    advice = None if own_turn else Advice(state.turn, state.board, state.last_play)
    told = [
        events.Played(each.player, judged(each.play)) if isinstance(each, events.Played) else each
        for each in happened
    ]
    return Match(other, hints, advice), told


async def all_that_is_sent(services, table, happened, viewer):
    plugin, room = services.runner.games["kriskros"], table.rooms[0]
    step = Step(table, plugin, services.database, services.timeline, {room.chat_key: "en"})
    await plugin.report(step, happened)
    plugin.remind(step, last=True)
    rooms = [room, private_room(viewer)] if viewer else [room]
    covers = [post.cover for post in step.posts if post.cover]
    sent = [post.message for post in step.posts + covers if post.room in rooms]
    for voice in (voice_at(table, plugin, services.timeline, "en", each) for each in rooms):
        sent += [plugin.board(voice, table), plugin.board_text(voice, table)]
        sent += [plugin.score(voice, table), plugin.help(voice, table, viewer)]
        sent += plugin.secret(voice, table, viewer) or ()
    return [
        replace(message, text=[span for span in message.text if span.style != Style.COUNTDOWN])
        for message in map(as_message, sent)
    ]


@pytest.mark.parametrize("turn_time", [300, 86400])
@pytest.mark.parametrize("words", Disputes)
async def test_other_secrets_change_nothing_that_is_sent(chat, host, words, turn_time):
    await kriskros(chat, host)
    table, random = await host.table(), Random(f"{words}{turn_time}")
    plugin = host.services.runner.games["kriskros"]
    rules = HouseRules(words=words, turn_time=turn_time)
    state, happened = game.start(PEOPLE[:4], BOX, rules, "seed")
    compared = 0
    while state.phase is not Phase.OVER and compared < 60:
        seats = tuple(Seat(p.id, p.id, table.rooms[0].key, left=p.left) for p in state.players)
        table = replace(table, seats=seats, host=seats[0].id, match=Match(state))
        drafters = [each.to for each in happened if isinstance(each, Secret)]
        for viewer in (None, random.choice([*drafters, *PEOPLE])):
            other, told = with_other_secrets(table.match, happened, viewer, random)
            assert plugin.view(other, viewer) == plugin.view(table.match, viewer)
            assert await all_that_is_sent(
                host.services, replace(table, match=other), told, viewer
            ) == await all_that_is_sent(host.services, table, happened, viewer)
            if table.seat(viewer):
                assert sight_of(other.state, viewer) == sight_of(state, viewer)
        compared, before = compared + 1, state
        while state == before:
            with suppress(Refusal):
                action = random_action(state, random, [game.timer(state).key])
                state, happened = game.apply(state, action, builtin())
    assert compared > 20


def test_a_view_keeps_the_counts_and_the_viewer_s_own():
    table = Table("NOHAVICE", "SLON")
    table.type("h8 noha")
    own, other = view(table.state, "ann"), view(table.state, "bob")
    assert [each.rack for each in own.players] == ["NOHAVICE", HIDDEN * 4]
    assert own.bag == HIDDEN * len(table.state.bag)
    assert (own.draft, other.draft) == (table.state.draft, None)
    assert view(own, "ann") == own


def test_only_a_computer_sees_through_a_bluff():
    table = Table("SNLKO", words=Disputes.CHALLENGE)
    table.play("H8 across SNLK")
    viewers = (None, "ann", "bob", f"{COMPUTER}1")
    faults = [view(table.state, viewer).sheet[0].play.faults for viewer in viewers]
    assert faults == [(), (), (), (("SNLK", Fault.UNKNOWN),)]


def test_the_racks_are_shown_when_the_game_is_over():
    table = Table("NOHA", "SLON", bag="")
    table.play("H8 across NOHA")
    seen = view(table.state, None)
    assert (seen.players, seen.sheet) == (table.state.players, table.state.sheet)
    assert seen.chance != table.state.chance
