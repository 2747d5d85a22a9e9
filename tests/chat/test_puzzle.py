"""The daily puzzle and its rankings."""

from datetime import date, timedelta

import pytest

from bot.kriskros import views
from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.study import daily, ranking
from games.kriskros.board import Board, Direction, Placement
from games.kriskros.box import standard_equipment
from games.kriskros.computer import BestTurn, PlayerView
from games.kriskros.lexicon import builtin
from games.kriskros.rules import HouseRules
from games.text import fold
from storage import belongings
from tests.support import telegram_chat
from tests.support.computer import search_in_a_thread  # noqa: F401
from tests.support.hosting import Host
from tests.support.scenes import PLATFORMS, answer, kriskros, last, press

DAY = date(2030, 5, 1)
SOLUTION, LESSER = "a1 across nohavice", "a1 across noha"


def set_day(monkeypatch, later):
    monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(days=later))


@pytest.fixture
def easy(monkeypatch):
    """Every day's puzzle is the same easy one, which needs no worker."""
    sight = PlayerView(
        Board.blank(15), "NOHAVICE", HouseRules(), standard_equipment(), (0, 0), 0, (0,)
    )
    best = sight.referee(builtin()).appraise((Placement((0, 0), Direction.ACROSS, "NOHAVICE"),))

    async def puzzle(*_):
        return sight, best

    async def solve(*_):
        return BestTurn(best, True)

    monkeypatch.setattr(SearchPool, "puzzle", puzzle)
    monkeypatch.setattr(SearchPool, "solve", solve)
    set_day(monkeypatch, 0)


async def test_every_bot_sets_the_same_puzzle_and_its_solution_solves_it(tmp_path, monkeypatch):
    set_day(monkeypatch, 0)
    cards = []
    for name, rack_size in (("usual", 8), ("own", 7)):
        (tmp_path / name).mkdir()
        host = Host(tmp_path / name, kriskros={"rack_size": rack_size})
        async with telegram_chat.open_chat(host) as chat:
            await chat.say("Ala", "/puzzle")
            cards.append((chat.room()[-1].text, chat.room()[-1].file))
            puzzle = await daily.Calendar(host.services.database, None).stored(DAY)
            typed = fold(views.move_text(puzzle.solution))
            assert "solved" in await answer(chat, "Ala", f"/puzzle {typed}", dm=True)
    assert cards[0] == cards[1]
    assert puzzle.solution.move[0].word not in cards[0][0]


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_answers_by_dm_count_in_the_chat_and_spoil_nothing(host, easy, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Ala", "/puzzle")
        await press(chat, "Bob", "Answer privately")
        assert "2 tries left" in await answer(chat, "Ala", f"/puzzle {LESSER}")
        assert "solved" in await answer(chat, "Bob", f"/puzzle {SOLUTION}", dm=True)
        await press(chat, "Ala", "Ranking")
        text = chat.room()[-1].text
        assert text.index("🥇 Bob") < text.index("🥈 Ala")
        assert not any("NOHA" in message.text for message in chat.room())


async def test_three_tries_in_all_chats_together_and_refusals_are_free(chat, easy):
    for refused in ("a1 across zebra", "a1 across hnvc", "z9 across noha"):
        assert "cost no try" in await answer(chat, "Ala", f"/puzzle {refused}")
    assert "cannot read" in await answer(chat, "Ala", "/puzzle what now")
    for dm in (True, False, True):
        await chat.say("Ala", f"/puzzle {LESSER}", dm=dm)
    assert "no tries left" in await answer(chat, "Ala", f"/puzzle {SOLUTION}")
    assert "tries 3/3\n" in await answer(chat, "Ala", "/puzzle top")


async def test_a_result_is_brought_along_to_a_chat(chat, easy):
    await chat.say("Ala", f"/puzzle {SOLUTION}", dm=True)
    assert "Nobody here" in await answer(chat, "Bob", "/puzzle top")
    assert "🥇 Ala" in await answer(chat, "Ala", "/puzzle")


async def test_a_bare_move_answers_unless_it_belongs_to_a_game(chat, host, easy):
    await chat.say("Ala", "/puzzle")
    assert "2 tries left" in await answer(chat, "Ala", LESSER, dm=True)
    await kriskros(chat, host)
    await chat.say("Ala", "/puzzle")
    assert "Ala lays" in await answer(chat, "Ala", LESSER, dm=True)


async def test_closed_dms_get_the_result_from_a_button(chat, easy):
    await chat.close_dms("Ala")
    await chat.say("Ala", f"/puzzle {SOLUTION}")
    assert "for your eyes only" in chat.room()[-1].text
    await press(chat, "Ala", "Show me")
    assert "solved" in chat.private("Ala")[-1].text


async def test_days_add_up_and_yesterday_is_revealed(chat, host, easy, monkeypatch):
    for day in range(3):
        set_day(monkeypatch, day)
        card = await answer(chat, "Ala", "/puzzle")
        assert ("Yesterday's solution: A1 → NOHAVICE" in card) == bool(day)
        await chat.say("Ala", f"/puzzle {LESSER}", dm=True)
        await chat.say("Ala", f"/puzzle {SOLUTION}", dm=True)
    assert "Ala: 300, solved: 3" in await answer(chat, "Bob", "/puzzle top")
    await press(chat, "Bob", "Yesterday")
    assert last(chat.room(), "NOHAVICE").file
    kept = await belongings.document_names(host.services.database, "", "kriskros:puzzle")
    assert kept == ["2030-05-02", "2030-05-03"]
    set_day(monkeypatch, 40)
    await chat.say("Ala", f"/puzzle {SOLUTION}", dm=True)
    assert "Ala: 300," in await answer(chat, "Bob", "/puzzle top")


async def test_the_ranking_is_bounded_and_can_be_forgotten(chat, easy, monkeypatch):
    monkeypatch.setattr(ranking, "MAX_PEOPLE", 2)
    for day, player in enumerate(("Ala", "Bob", "Cyril")):
        set_day(monkeypatch, day)
        await chat.say(player, f"/puzzle {SOLUTION}")
    await chat.say("Cyril", "/forget yes")
    text = await answer(chat, "Dana", "/puzzle top")
    assert [name in text for name in ("Ala", "Bob", "Cyril")] == [False, True, False]


async def test_forgetting_gives_no_tries_back(chat, host, easy, monkeypatch):
    for _ in range(2):
        await chat.say("Ala", f"/puzzle {LESSER}", dm=True)
    for _ in range(2):
        await chat.say("Ala", "/forget yes")
    (kept,) = await belongings.document_names(host.services.database, "", "kriskros:puzzle-tries")
    assert kept.startswith("2030-05-01 sk mark:")
    assert "Ala" not in await answer(chat, "Ala", "/puzzle")
    assert "no tries left" in await answer(chat, "Ala", f"/puzzle {LESSER}", dm=True)
    set_day(monkeypatch, 1)
    assert "2 tries left" in await answer(chat, "Ala", f"/puzzle {LESSER}", dm=True)
    assert not await belongings.document_names(host.services.database, "", "kriskros:puzzle-tries")


async def test_the_best_found_can_be_beaten(chat, host, easy, monkeypatch):
    async def solve(_, sight):
        lesser = Placement((0, 0), Direction.ACROSS, "NOHA")
        return BestTurn(sight.referee(builtin()).appraise((lesser,)), False)

    monkeypatch.setattr(SearchPool, "solve", solve)
    assert "The best that I found scores 14 points" in await answer(chat, "Ala", "/puzzle")
    assert "beats" not in await answer(chat, "Bob", f"/puzzle {LESSER}")
    assert "2 tries left" in await answer(chat, "Ala", f"/puzzle {LESSER}")
    assert "beats the best that I found" in await answer(chat, "Ala", f"/puzzle {SOLUTION}")
    text = await answer(chat, "Ala", "/puzzle top")
    assert text.index("🥇 Ala") < text.index("🥈 Bob")
    assert "Ala: 100, solved: 1" in text
    set_day(monkeypatch, 1)
    assert "best that I found yesterday" in await answer(chat, "Ala", "/puzzle yesterday")
