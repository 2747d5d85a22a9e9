"""Short cuts to a game against the computer."""

import re

import pytest
from msgspec.structs import replace

from bot.kriskros.computer.pool import SearchPool
from games.kriskros.board import Board

WHOLE_RACK = re.compile("NOHAVICE|CHOVANIE")  # the words that take all of Ala's tiles


@pytest.fixture(autouse=True)
def plain_workers(monkeypatch, no_host_settings):
    """numba and warming up would only slow a short test down. Gives the boxes to warm up for."""
    prepared = []
    monkeypatch.setenv("GAMENIGHT_NO_NUMBA", "1")
    monkeypatch.setattr(SearchPool, "prepare", lambda _, equipment: prepared.append(equipment))
    return prepared


def brain(host):
    return host.services.runner.games["kriskros"].brain


async def deal(host, *racks, **changes):
    """Starts the game anew with those racks, whatever a computer may have played."""
    state = await host.state()
    players = tuple(replace(p, rack=rack) for p, rack in zip(state.players, racks, strict=True))
    fresh = {"seat": 0, "board": Board.blank(state.board.size), "sheet": (), "idle_turns": 0}
    await host.rig(players=players, challengeable=None, **fresh | changes)


async def against_computer(chat, host, settings=""):
    """Ala is to move first against the hard level, which is the quickest to start."""
    await chat.say("Ala", f"/computer hard {settings}")
    await chat.say("Ala", "/begin")
    await deal(host, "NOHAVICE", "SLONTRAK")
