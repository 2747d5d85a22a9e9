"""Hints, reviews and puzzles measure against whole turns, and say when they are not sure."""

import re

import msgspec
import pytest

from bot.kriskros.study import daily
from bot.kriskros.study.history import moments
from bot.kriskros.views import move_text
from games.kriskros.board import Board
from games.kriskros.box import standard_equipment
from games.kriskros.computer import BestTurn, best_moves, sight_of
from games.kriskros.lexicon import builtin
from games.kriskros.reading import read_move
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules
from games.kriskros.search import Position, find_best_turn
from games.text import fold
from storage import belongings
from tests.support.computer import brain, deal, search_in_a_thread  # noqa: F401
from tests.support.scenes import answer, kriskros, last, press


def board(**rows):
    return Board(tuple(rows.get(f"r{n}", "").ljust(15, ".") for n in range(1, 16)))


# Two puzzles as an earlier version stored them, with the best single word for their solution.
SCATTERED = board(
    r2=".VEZmÚ...BáSNE",
    r3="ETIKY.....NA",
    r11="...D",
    r12="PIVO.....ROLA",
    r13="L..Ň",
    r14="A",
    r15="Č",
)
CROWDED = board(r1="...S..Š", r2="...PLNÉ", r3="..DO..F...ZO", r4="..AJ.....ĽÚTo", r5="..VERNE")
ONE_WORD = "f13 across cestovny"
FOUR_WORDS = "h13 across vecny, e2 down mys, a11 down oplac, a12 across pivot"


async def store_old_puzzle(host, tiles, rack, typed):
    referee = Referee(tiles, standard_equipment(), HouseRules(), builtin())
    solution = read_move(typed, rack, referee).moves[0]
    day = daily.today()
    data = msgspec.json.encode({"day": day, "board": tiles, "rack": rack, "solution": solution})
    await host.services.database.commit(
        belongings.save_document("", "kriskros:puzzle", str(day), data)
    )
    return solution.points


async def test_a_stored_puzzle_is_solved_anew_in_whole_turns(chat, host):
    assert await store_old_puzzle(host, CROWDED, "ABHIOOSV", "a12 across bohovia") == 39
    card = await answer(chat, "Ala", "/puzzle")
    puzzle = await daily.Calendar(host.services.database, None).stored(daily.today())
    assert (puzzle.board, puzzle.rack) == (CROWDED, "ABHIOOSV")
    play = puzzle.referee.appraise(puzzle.solution.move)
    assert not play.faults
    assert play.points > 39
    assert f"scores {play.points} points" in card
    found = find_best_turn(Position(puzzle.referee), puzzle.rack, lambda: False)
    assert found.points >= 94
    assert puzzle.proven == (found.points == play.points)
    assert "solved" in await answer(chat, "Ala", f"/puzzle {fold(move_text(play))}")


async def test_four_placements_outrank_the_word_that_was_taken_for_the_best(chat, host):
    assert await store_old_puzzle(host, SCATTERED, "CENOSTVÝ", ONE_WORD) == 95
    old = await daily.Calendar(host.services.database, None).stored(daily.today())

    async def as_it_was(*_):
        return msgspec.structs.replace(old, proven=True)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(daily.Calendar, "stored", as_it_was)
        assert "solved" in await answer(chat, "Ala", f"/puzzle {ONE_WORD}")
    assert "scores 110 points" in await answer(chat, "Bob", f"/puzzle {FOUR_WORDS}")
    text = await answer(chat, "Ala", "/puzzle top")
    assert "🥇 Bob: 110 points, tries 1/3 ✅\n🥈 Ala: 95 points, tries 1/3\n" in text
    best = (await daily.Calendar(host.services.database, None).stored(old.day)).solution.points
    assert f"Ala: {9500 // best}, solved: 0" in text


async def lay_the_hint(chat, name):
    for _ in range(3):
        await chat.say(name, "/hint")
    await press(chat, name, "Lay it", private=True)


async def review(chat):
    await chat.say("Ala", "/stop")
    await chat.say("Ala", "/review")
    return last(chat.room(), "in review").text


@pytest.fixture
def no_clock(monkeypatch):
    """So that a busy machine cuts no search short."""
    monkeypatch.setattr("bot.kriskros.computer.pool.THINKING_SECONDS", 60)
    monkeypatch.setattr("bot.kriskros.computer.pool.STUDY_SECONDS", 60)


async def test_a_hint_is_a_whole_turn_and_scores_what_it_says(chat, host, no_clock):
    await kriskros(chat, host, "hints=on")
    await deal(host, "SOTY", "SLONTRAK", board=board(r1="DOM", r5="PIVO", r9="ROK"))
    sight = sight_of(await host.state(), (await host.state()).current.id)
    (one_word,) = best_moves(sight, builtin(), 1, lambda: False)
    told = await answer(chat, "Ala", "/hint")
    await lay_the_hint(chat, "Ala")
    laid = (await host.state()).last_play
    assert laid.points > one_word.points
    assert f"scores {laid.points} points" in told
    assert f"Words laid or lengthened: {len(laid.move)}" in told


async def test_the_best_single_words_are_not_all_that_was_to_be_had(chat, host, no_clock):
    await kriskros(chat, host, "hints=on", racks=("DOM", "PIVO"))
    await host.rig(bag="STYÁS" * 8)
    await chat.say("Ala", "/play A1 across DOM")
    await chat.say("Bob", "/play A5 across PIVO")
    state = await host.state()
    (one_word,) = best_moves(sight_of(state, state.current.id), builtin(), 1, lambda: False)
    await chat.say("Ala", f"/play {move_text(one_word)}")
    percent, made, possible = map(
        int, re.search(r"(\d+)%.*\((\d+) of (\d+)\)", await review(chat)).groups()
    )

    state = await host.state()
    own = [each for each in moments(state) if each.turn.player == state.sheet[0].player]
    best = [await brain(host).study(each.position(state), each.turn.player) for each in own]
    assert len(best[1].move) > 1
    assert made == sum(each.turn.points for each in own) == state.sheet[0].points + one_word.points
    assert possible == sum(each.points for each in best)
    assert percent == 100 * made // possible < 100


@pytest.mark.parametrize("proven", [True, False])
async def test_only_a_proven_turn_is_called_the_best(chat, host, monkeypatch, proven):
    await kriskros(chat, host, "hints=on")
    state = await host.state()
    (play,) = best_moves(sight_of(state, state.current.id), builtin(), 1, lambda: False)

    async def search(*_):
        return BestTurn(play, proven)

    monkeypatch.setattr(brain(host), "best_turn", search)
    monkeypatch.setattr(brain(host), "study_turn", search)
    hint = await answer(chat, "Ala", "/hint")
    await chat.say("Ala", "/play B7 across NOHA")
    texts = hint, await review(chat), last(chat.room(), "missed chance").text
    assert ["found" in text for text in texts] == [not proven] * 3


async def test_a_player_who_beats_the_best_found_has_100_percent_and_no_miss(
    chat, host, monkeypatch
):
    await kriskros(chat, host)
    state = await host.state()
    sight = sight_of(state, state.current.id)
    best, *_, poor = best_moves(sight, builtin(), 400, lambda: False)

    async def search(*_):
        return BestTurn(poor, False)

    monkeypatch.setattr(brain(host), "study_turn", search)
    await chat.say("Ala", f"/play {move_text(best)}")
    made = (await host.state()).last_play.points
    assert made > poor.points
    assert f"100% of the points of the best turns found ({made} of {made})" in await review(chat)
    assert "missed" not in chat.room()[-1].text


async def test_laying_every_hint_makes_all_the_points_that_the_review_finds(chat, host, no_clock):
    await kriskros(chat, host, "hints=on", racks=("DOMSY", "PIVOT"))
    await host.rig(bag="ASKEY")
    while not (state := await host.state()).ending and state.turn < 4:
        name = ("Ala", "Bob")[state.seat]
        if "no word" in await answer(chat, name, "/hint"):
            await chat.say(name, "/pass")
        else:
            await lay_the_hint(chat, name)
    shares = re.findall(r"(\d+)%.*\((\d+) of (\d+)\)", await review(chat))
    made = [sum(t.points for t in state.sheet if t.player == each.id) for each in state.players]
    assert shares == [("100", str(points), str(points)) for points in made]
