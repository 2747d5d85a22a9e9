"""Kris Kros in Polish and English, through the chat."""

from datetime import date

import pytest

from bot.kriskros import views
from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.study import daily
from games.kriskros.board import Board, Direction, Placement
from games.kriskros.computer import BestTurn, PlayerView
from games.kriskros.languages import LANGUAGES
from games.kriskros.rules import HouseRules
from games.kriskros.state import TurnKind
from tests.support.computer import search_in_a_thread  # noqa: F401
from tests.support.scenes import answer, press

DAY = date(2030, 5, 1)


@pytest.mark.parametrize("code", ["pl", "en"])
async def test_a_game_against_the_computer_by_hints_to_its_review(chat, host, code, monkeypatch):
    monkeypatch.setattr("bot.kriskros.computer.pool.STUDY_SECONDS", 0.02)
    await chat.say("Ala", f"/computer easy dictionary={code}")
    await chat.say("Ala", "/begin")
    assert (await host.state()).equipment == LANGUAGES[code].equipment
    for _ in range(3):
        await chat.say("Ala", "/hint")
    hinted = (await host.table()).match.advice.play
    await chat.say("Ala", f"/play {views.move_text(hinted)}")
    while not (state := await host.state()).ending:
        await chat.say("Ala", "/pass")
    plays = [turn.play for turn in state.sheet if turn.kind is TurnKind.PLAYED]
    assert hinted in plays and len(plays) > 10
    assert not any(LANGUAGES[code].lexicon.fault(w.word) for play in plays for w in play.words)
    reviewed = len(chat.room())
    await chat.say("Ala", "/review")
    assert any(views.move_text(hinted) in message.text for message in chat.room()[reviewed:])


async def test_words_are_looked_up_in_the_named_language_or_the_lobbys(chat):
    assert "✅" not in await answer(chat, "Ala", "/word żółw")
    assert "✅" in await answer(chat, "Ala", "/word dictionary=pl żółw")
    assert "sk, pl, en" in await answer(chat, "Ala", "/word dictionary=de haus")
    await chat.say("Ala", "/kriskros dictionary=en")
    assert "✅" in await answer(chat, "Ala", "/word colour")


async def test_each_language_has_its_puzzle_tries_and_ranking(chat, monkeypatch):
    async def easy_puzzle(_, equipment, seed):
        word = {"pl": "ŻÓŁWIE", "en": "TURTLE"}[equipment.lexicon]
        sight = PlayerView(Board.blank(15), word, HouseRules(), equipment, (0, 0), 0, (0,))
        referee = sight.referee(LANGUAGES[equipment.lexicon].lexicon)
        return sight, referee.appraise((Placement((0, 0), Direction.ACROSS, word),))

    async def solve(pool, sight):
        return BestTurn((await easy_puzzle(pool, sight.equipment, ""))[1], True)

    monkeypatch.setattr(SearchPool, "puzzle", easy_puzzle)
    monkeypatch.setattr(SearchPool, "solve", solve)
    monkeypatch.setattr(daily, "today", lambda: DAY)
    assert "· Polish" in await answer(chat, "Ala", "/puzzle pl")
    assert "solved" in await answer(chat, "Ala", "a1 poziomo zolwie", dm=True)
    await press(chat, "Ala", "🧩 English")
    assert "· English" in chat.room()[-1].text and "🥇" not in chat.room()[-1].text
    assert "3 tries left" in await answer(chat, "Ala", "/puzzle mine", dm=True)
    assert "cost no try" in await answer(chat, "Ala", "/puzzle en h8 across", dm=True)
    assert "solved" in await answer(chat, "Bob", "/puzzle en a1 across turtle")
    ranking = await answer(chat, "Bob", "/puzzle dictionary=pl top")
    assert "🥇 Ala" in ranking and "Bob" not in ranking
