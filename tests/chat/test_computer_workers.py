"""Games against a computer that thinks in a process of its own."""

import asyncio

from games.kriskros.state import TurnKind
from tests.support import telegram_chat
from tests.support.computer import against_computer, brain, plain_workers  # noqa: F401
from tests.support.scenes import answer


async def test_the_workers_warm_up_when_a_computer_sits_down(chat, request):
    prepared = request.getfixturevalue("plain_workers")
    await chat.say("Ala", "/kriskros")
    assert not prepared
    await chat.say("Ala", "/computer")
    assert [equipment.lexicon for equipment in prepared] == ["sk"]


async def test_a_worker_that_dies_costs_no_turn(chat, host):
    await against_computer(chat, host)
    await chat.say("Ala", "/hint")
    brain(host).plain.process.kill()
    assert "🤖 Hard lays" in await answer(chat, "Ala", "/pass")


async def test_its_turn_survives_a_restart(host, monkeypatch):
    async with telegram_chat.open_chat(host) as chat:
        await against_computer(chat, host)
        monkeypatch.setattr(brain(host), "choose", lambda *_: asyncio.Event().wait())
        await host.rig(seat=1)
        process = brain(host).plain.process
    assert not process or process.returncode is not None
    async with telegram_chat.open_chat(host) as chat:
        await chat.settle()
        assert [turn.kind for turn in (await host.state()).sheet] == [TurnKind.PLAYED]
