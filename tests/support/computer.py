"""Short cuts to a game against the computer."""

import asyncio
import pickle
import re
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from msgspec.structs import replace

from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.computer.worker import Worker
from games.kriskros import computer
from games.kriskros.board import Board
from games.kriskros.box import standard_equipment
from games.kriskros.lexicon import builtin

WHOLE_RACK = re.compile("NOHAVICE|CHOVANIE")  # the words that take all of Ala's tiles


@pytest.fixture(autouse=True)
def plain_workers(monkeypatch, no_host_settings):
    """numba and warming up would only slow a short test down. Gives the boxes to warm up for."""
    prepared = []
    monkeypatch.setenv("GAMENIGHT_NO_NUMBA", "1")
    monkeypatch.setattr(SearchPool, "prepare", lambda _, equipment: prepared.append(equipment))
    return prepared


@pytest.fixture(autouse=True)
def search_in_a_thread(monkeypatch):
    """The same jobs without a worker's start, and compiled: for tests of what is found."""
    _warm_up()

    async def ask(_worker, job, deadline, patience):
        sent = pickle.loads(pickle.dumps(job))
        found = await asyncio.wrap_future(thread.submit(sent, lambda: time.monotonic() > deadline))
        return pickle.loads(pickle.dumps(found))

    monkeypatch.setattr(Worker, "ask", ask)
    monkeypatch.setattr(SearchPool, "_warm", lambda *_: None)
    with ThreadPoolExecutor(1) as thread:
        yield


@cache
def _warm_up():
    computer.warm_up(builtin(), standard_equipment())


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
