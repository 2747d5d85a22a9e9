"""Hints tell more each time, and only to whoever asks."""

import re

import pytest

from games.kriskros.state import TurnKind
from tests.support.computer import WHOLE_RACK, against_computer, deal, search_in_a_thread  # noqa: F401
from tests.support.scenes import PLATFORMS, answer, kriskros, press


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_from_the_points_to_the_move(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await kriskros(chat, host, "hints=on")
        public, told = len(chat.room()), []
        for _ in range(3):
            await chat.say("Ala", "/hint")
            told.append(chat.private("Ala")[-1].text)
        assert len(chat.room()) == public
        await press(chat, "Ala", "Lay it", private=True)
        play = (await host.state()).last_play
        square = re.search(r"[A-O]\d+", told[2])[0]
        assert all(f"{play.points} points" in text for text in told)
        assert [square in text for text in told] == [False, True, True]
        assert [play.move[0].word in text for text in told] == [False, False, True]
        assert play.bonus  # the rack spells NOHAVICE
        await chat.say("Bob", "/leave")
        assert "Ala: 1 hint" in chat.room()[-1].text


async def test_the_house_rule_and_the_turn_decide(chat, host):
    await kriskros(chat, host)
    assert "hints=on" in await answer(chat, "Ala", "/hint")
    await chat.say("Ala", "/stop")
    await kriskros(chat, host, "hints=on")
    assert "not your turn" in await answer(chat, "Bob", "/hint")
    assert "not playing" in await answer(chat, "Cyril", "/hint")
    assert not (await host.table()).match.hints


async def test_alone_against_the_computer_each_turn_starts_afresh(chat, host):
    await against_computer(chat, host)
    for _ in range(2):
        assert "Letters" not in await answer(chat, "Ala", "/hint")
        assert "Letters" in await answer(chat, "Ala", "/hint")
        await chat.say("Ala", "/pass")
    assert [hint.depth for hint in (await host.table()).match.hints] == [2, 2]


async def test_a_hint_avoids_banned_words_and_admits_to_having_none(chat, host):
    await kriskros(chat, host, "hints=on")
    await deal(host, "ŔĹ", "NOHAVICE", banned=("NOHAVICE", "CHOVANIE"))
    assert "no word" in await answer(chat, "Ala", "/hint")
    await chat.say("Ala", "/pass")
    for _ in range(3):
        await chat.say("Bob", "/hint")
    await press(chat, "Bob", "Lay it", private=True)
    assert not WHOLE_RACK.match((await host.state()).last_play.move[0].word)


async def test_with_closed_dms_the_move_is_shown_and_laid_by_its_owner_only(chat, host):
    await kriskros(chat, host, "hints=on")
    await chat.close_dms("Ala")
    for _ in range(3):
        await chat.say("Ala", "/hint")
    assert not any(WHOLE_RACK.search(message.text) for message in chat.room())
    for label in ("Show me", "Lay it"):
        await press(chat, "Bob", label)
        assert "not your turn" in chat.private("Bob")[-1].text
    await press(chat, "Ala", "Show me")
    assert WHOLE_RACK.search(chat.private("Ala")[-1].text)
    await press(chat, "Ala", "Lay it")
    assert [turn.kind for turn in (await host.state()).sheet] == [TurnKind.PLAYED]


async def test_a_challenge_makes_a_hint_stale(chat, host):
    await kriskros(chat, host, "hints=on words=challenge")
    await chat.say("Ala", "/play A1 across HNVC")
    for _ in range(3):
        await chat.say("Bob", "/hint")
    await chat.say("Bob", "/challenge")
    await press(chat, "Bob", "Lay it", private=True)
    assert [turn.kind for turn in (await host.state()).sheet] == [TurnKind.WITHDRAWN]
