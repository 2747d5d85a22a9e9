"""The review of a finished game."""

import io

import pytest
from PIL import Image

from bot.kriskros.computer.worker import WorkerLost
from tests.support.computer import WHOLE_RACK, brain, search_in_a_thread  # noqa: F401
from tests.support.scenes import FOUR, PLATFORMS, answer, kriskros, last, press


async def short_game(chat, host):
    """Ala overlooks NOHAVICE."""
    await kriskros(chat, host, racks=("NOHAVICE", "SLONŔĹ"))
    await host.rig(bag="ŔĹŔĹŔĹŔĹŔĹ")
    await chat.say("Ala", "/play B7 across NOHA")
    await chat.say("Bob", "/play F9 across SLON")
    for player in ("Ala", "Bob") * 2:
        await chat.say(player, "/pass")


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_best_moves_misses_chart_and_animation(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await short_game(chat, host)
        before = len(chat.room())
        await press(chat, "Bob", "Review")
        overview, *misses = [message for message in chat.room()[before:] if message.file]
        assert "Ala, best move: B7 → NOHA" in overview.text
        assert "Bob, best move: F9 → SLON" in overview.text
        assert "Ala, a missed chance" in misses[0].text
        assert WHOLE_RACK.search(misses[0].text)
        assert not any(message.code or "Ŕ Ĺ" in message.text for message in (overview, *misses))
        await press(chat, "Ala", "▶️ The whole game")
        animation = Image.open(io.BytesIO(chat.room()[-1].file))
        assert (animation.format, animation.n_frames) == ("GIF", 3)


async def test_four_people_get_five_pictures_and_cannot_flood(chat, host):
    await kriskros(chat, host, racks=("NOHAVICE", "SLONTRAK", "OKNAMIER", "PESALUDO"))
    await chat.say("Ala", "/play B7 across NOHA")
    for player in (*FOUR[1:], "Ala") * 2:
        await chat.say(player, "/pass")
    table, before = await host.table(), len(chat.room())
    for player in FOUR:
        await chat.say(player, "/review")
    assert sum(bool(message.file) for message in chat.room()[before:]) == 5
    assert "Also missed" in last(chat.room(), "Dana, a missed chance").text
    assert "again in 10 min" in chat.room()[-1].text
    await host.advance(601)
    assert "in review" in await answer(chat, "Ala", "/review")
    assert await host.table() == table


async def test_a_player_can_have_it_in_a_dm(chat, host):
    await short_game(chat, host)
    public = len(chat.room())
    assert "in review" in await answer(chat, "Bob", "/review", dm=True)
    assert len(chat.room()) == public
    assert "a finished game of Kris Kros" in await answer(chat, "Cyril", "/review", dm=True)


async def test_a_running_or_empty_game_is_not_reviewed(chat, host):
    await kriskros(chat, host)
    assert "a finished game of Kris Kros" in await answer(chat, "Ala", "/review")
    await chat.say("Ala", "/stop")
    assert "nothing to review" in await answer(chat, "Ala", "/review")


async def test_a_failed_review_can_be_asked_for_again(chat, host, monkeypatch):
    async def lost(*_):
        raise WorkerLost

    await short_game(chat, host)
    with monkeypatch.context() as patch:
        patch.setattr(brain(host), "study_turn", lost)
        assert "try again" in await answer(chat, "Ala", "/review")
    assert "in review" in await answer(chat, "Ala", "/review")
