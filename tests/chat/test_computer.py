"""Seating a computer, and what it does at the table."""

import pytest
from msgspec.structs import replace

from bot.kriskros.computer.players import read_level
from bot.kriskros.computer.worker import JobFailed
from bot.messages import Person, Room
from games.kriskros.board import Direction, Placement
from games.kriskros.computer import Level
from games.kriskros.state import Ending, Phase, TurnKind
from tests.support.computer import against_computer, brain, deal, search_in_a_thread  # noqa: F401
from tests.support.scenes import PLATFORMS, answer, kriskros, last, press


async def names(host):
    return [seat.name for seat in (await host.table()).seated]


async def kinds(host):
    return [turn.kind for turn in (await host.state()).sheet]


@pytest.mark.parametrize(
    ("level", "words"),
    [
        (Level.EASY, "easy EASY ľahký lahka łatwy latwy"),
        (Level.MEDIUM, "medium stredný stredna średni"),
        (Level.HARD, "hard ťažký tazky trudny"),
        (Level.MASTER, "master majster mistrz"),
        (None, "ma genius 3 ?"),
    ],
)
def test_levels_are_read_in_every_language(level, words):
    assert {read_level(word) for word in words.split()} == {level}


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_game_in_a_dm_starts_at_once_and_the_computer_answers(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Ala", "/computer hard", dm=True)
        assert "Your tiles" in chat.private("Ala")[-1].text
        assert "Ala, your turn" in await answer(chat, "Ala", "/begin", dm=True)
        await deal(host, "NOHAVICE", "SLONTRAK")
        assert "🤖 Hard lays" in await answer(chat, "Ala", "/pass", dm=True)
        assert not chat.room()


async def test_the_lobby_card_seats_up_to_three(chat, host):
    await chat.say("Ala", "/computer")
    assert "Ala, 🤖 Medium" in last(chat.room(), "Start").text
    await press(chat, "Ala", "🤖 Computer")
    await press(chat, "Ala", "Master")
    assert "up to the host" in await answer(chat, "Bob", "/computer easy")
    assert "no level genius" in await answer(chat, "Ala", "/computer genius")
    assert "table is full" in await answer(chat, "Ala", "/computer easy easy")
    await chat.say("Ala", "/computer medium")
    assert await names(host) == ["Ala", "🤖 Medium", "🤖 Master", "🤖 Medium 2"]
    assert "table is full" in await answer(chat, "Ala", "/computer")


async def test_levels_and_rules_may_follow_the_command(chat, host):
    await chat.say("Ala", "/computer lahky, trudny words=challenge min_length = 3")
    assert await names(host) == ["Ala", "🤖 Easy", "🤖 Hard"]
    assert (await host.table()).settings == {"words": "challenge", "min_length": "3"}


async def test_levels_are_suggested(chat, host):
    offered = await host.app.hub.suggest("computer", "ma", Room("telegram", "1"), Person("t:1", ""))
    assert [each.value for each in offered] == ["master"]


async def test_it_challenges_a_non_word_out_of_turn(chat, host):
    await chat.say("Ala", "/computer hard words=challenge")
    await chat.say("Bob", "/join")
    await chat.say("Ala", "/begin")
    await deal(host, "NOHAVICE", "SLONTRAK", "OKNAMIER", seat=2)
    assert "🤖 Hard challenges, and is right" in await answer(chat, "Bob", "/play A1 across RKNM")
    assert await kinds(host) == [TurnKind.WITHDRAWN]


async def test_it_challenges_a_last_move_only_if_it_is_wrong(chat, host):
    await against_computer(chat, host, "words=challenge")
    await deal(host, "OKNO", "ŔĹ", bag="")
    await chat.say("Ala", "/play A1 across NKOO")
    assert await kinds(host) == [TurnKind.WITHDRAWN, TurnKind.PASSED]
    await chat.say("Ala", "/play A1 across OKNO")
    assert (await host.state()).ending is Ending.WENT_OUT


async def test_it_has_no_vote(chat, host):
    await chat.say("Ala", "/computer hard")
    await chat.say("Bob", "/join")
    await chat.say("Ala", "/begin")
    await deal(host, "NOHAVICE", "SLONTRAK", "OKNAMIER")
    await chat.say("Ala", "/play A1 across HNVC")
    await chat.say("Ala", "/insist")
    assert "Wait for the vote" in await answer(chat, "Bob", "/leave computer")
    await chat.say("Bob", "/vote yes")
    assert await kinds(host) == [TurnKind.PLAYED] * 2


@pytest.mark.parametrize("words", ["check", "challenge"])
async def test_it_lays_no_banned_word(chat, host, monkeypatch, words):
    async def stubborn(*_):
        return (Placement((0, 0), Direction.ACROSS, "SLON"),)

    await against_computer(chat, host, f"words={words}")
    await deal(host, "NOHAVICE", "SLON", banned=("SLON",))
    monkeypatch.setattr(brain(host), "choose", stubborn)
    await chat.say("Ala", "/pass")
    play = (await host.state()).last_play
    assert play.points > 0
    assert not play.faults
    assert play.move[0].word != "SLON"


async def test_it_passes_if_its_search_fails(chat, host, monkeypatch):
    async def broken(*_):
        raise JobFailed("ValueError")

    await against_computer(chat, host)
    await chat.say("Ala", "/play A1 across NOHA")
    monkeypatch.setattr(brain(host), "choose", broken)
    assert "🤖 Hard passes" in await answer(chat, "Ala", "/pass")


async def test_a_move_for_a_position_that_has_gone_is_dropped(chat, host, monkeypatch):
    await against_computer(chat, host)
    choose, racks = brain(host).choose, []

    async def overtaken(state, *rest):
        racks.append(state.current.rack)
        if len(racks) == 1:
            ala, computer = state.players
            await host.rig(players=(ala, replace(computer, rack="OKNO")))
        return await choose(state, *rest)

    monkeypatch.setattr(brain(host), "choose", overtaken)
    await chat.say("Ala", "/pass")
    assert racks == ["SLONTRAK", "OKNO"]
    assert (await host.state()).sheet[-1].rack == "OKNO"


async def test_leave_computer_keeps_a_game_of_two_alive(chat, host):
    await kriskros(chat, host)
    assert "/leave computer" in await answer(chat, "Ala", "/help")
    assert "/leave gives up" in await answer(chat, "Ala", "/leave soon")
    assert "🤖 Hard takes over from Ala" in await answer(chat, "Ala", "/leave počítač ťažký")
    table = await host.table()
    assert await names(host) == ["Bob", "🤖 Hard"]
    assert table.host == table.humans[0].id
    assert [turn.rack for turn in table.match.state.sheet] == ["NOHAVICE"]
    assert "only computers" in await answer(chat, "Bob", "/leave computer")
    assert await names(host) == ["Bob", "🤖 Hard"]


async def test_it_takes_the_seat_of_a_leaver(chat, host):
    await kriskros(chat, host, racks=("NOHAVICE", "SLONTRAK", "OKNAMIER"))
    assert "only in the place of" in await answer(chat, "Ala", "/computer")
    await chat.say("Bob", "/leave")
    await chat.say("Ala", "/board")
    await press(chat, "Ala", "🤖 Computer takes over from Bob")
    assert sorted((await host.state()).players[1].rack) == sorted("SLONTRAK")
    assert "only in the place of" in await answer(chat, "Ala", "/computer")


async def test_it_takes_the_seat_of_an_absentee(chat, host):
    await kriskros(chat, host)
    for move in ("A1 across NOHA", None):
        await chat.say("Ala", f"/play {move}" if move else "/pass")
        await host.advance(301)
    assert "🤖 Easy takes over from Bob" in await answer(chat, "Ala", "/computer easy")
    assert (await host.state()).phase is Phase.PLAYING
