"""The life of the computer's worker processes."""

import asyncio
import math
import signal
import sys
import time
from asyncio.subprocess import PIPE
from functools import partial
from pathlib import Path

import pytest

from bot.kriskros.computer import jobs
from bot.kriskros.computer import pool as brains
from bot.kriskros.computer import worker as workers
from bot.kriskros.computer.worker import JobFailed, Worker, WorkerLost
from bot.kriskros.dictionaries import EquipmentCatalogue
from games.kriskros import game
from games.kriskros.box import standard_equipment
from games.kriskros.computer import BestTurn
from games.kriskros.rules import HouseRules
from tests.support import worker_jobs
from tests.support.hosting import make_config

PATIENCE = 60
HOST = """
import asyncio, sys
import bot.app
from bot.kriskros.computer.worker import Worker
from tests.support import worker_jobs

async def main():
    worker = Worker(plain=True)
    await worker.ask(worker_jobs.think, 0, 60)
    stuck = asyncio.create_task(worker.ask(worker_jobs.hang, 0, 60))
    await asyncio.sleep(0.1)
    print("numba" in sys.modules, flush=True)
    await stuck

asyncio.run(main())
"""


@pytest.fixture
async def worker():
    yield (made := Worker(plain=True))
    await made.close()


def pid_of(worker):
    return worker.ask(worker_jobs.think, 0, PATIENCE)


async def test_it_inherits_no_token_and_imports_nothing_from_here(worker, monkeypatch, tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", ["", str(tmp_path), *sys.path])
    for name in ("GAMENIGHT_TELEGRAM_TOKEN", "DISCORD_TOKEN"):
        monkeypatch.setenv(name, "hush")
    environment, path = await worker.ask(worker_jobs.surroundings, 0, PATIENCE)
    assert "hush" not in environment.values()
    assert not {"", str(tmp_path)} & set(path)


async def test_a_failure_names_no_rack_and_the_worker_lives_on(worker):
    before = await pid_of(worker)
    with pytest.raises(JobFailed, match="ValueError") as failure:
        await worker.ask(partial(worker_jobs.fail, "NOHAVICE"), 0, PATIENCE)
    assert "NOHAVICE" not in str(failure.value)
    assert await pid_of(worker) == before


@pytest.mark.parametrize("job", [worker_jobs.die, worker_jobs.hang])
async def test_one_that_dies_or_hangs_is_replaced(worker, job):
    before = await pid_of(worker)
    both = await asyncio.gather(worker.ask(job, 0, 0.3), pid_of(worker), return_exceptions=True)
    assert [type(each) for each in both] == [WorkerLost] * 2
    assert await pid_of(worker) != before


async def test_a_waiting_request_cuts_the_running_one_short(worker):
    await pid_of(worker)
    deadline = time.monotonic() + 2
    first, *others = (
        asyncio.create_task(worker.ask(worker_jobs.think, deadline, PATIENCE)) for _ in range(20)
    )
    await first
    assert time.monotonic() < deadline
    await worker.close()
    await asyncio.wait(others)
    assert others[-1].cancelled()


async def test_it_stops_when_idle(worker, monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.05)
    before = await pid_of(worker)
    await worker.process.wait()
    assert await pid_of(worker) != before


async def test_a_retired_one_answers_first_and_then_ends(worker):
    before, process = await pid_of(worker), worker.process
    asked = asyncio.create_task(pid_of(worker))
    await asyncio.sleep(0)
    worker.retire()
    assert await asked == before
    await process.wait()
    assert await pid_of(worker) != before


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
async def test_it_ignores_ctrl_c(worker):
    before = await pid_of(worker)
    worker.process.send_signal(signal.SIGINT)
    assert await pid_of(worker) == before


async def test_it_ends_in_mid_thought_with_a_killed_bot_which_never_loaded_numba():
    root = Path(__file__).parents[2]
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOST, cwd=root, stdout=PIPE, stderr=PIPE
    )
    assert (await bot.stdout.readline()).strip() == b"False"
    bot.kill()
    async with asyncio.timeout(PATIENCE):  # the worker holds this pipe too, for as long as it lives
        assert await bot.stderr.read() == b""
        await bot.wait()


async def test_the_plain_worker_answers_until_the_compiled_one_is_warm(tmp_path, monkeypatch):
    compiled, asked, retired = asyncio.Event(), [], []

    async def ask(self, job, deadline, patience):
        if job.func is jobs.warm_up:
            await compiled.wait()
            return self is brain.compiled and self not in retired  # it had to compile
        asked.append((self, deadline))
        return BestTurn(None, True)

    monkeypatch.setattr(Worker, "ask", ask)
    monkeypatch.setattr(Worker, "retire", lambda self: retired.append(self))
    monkeypatch.setattr(brains, "find_spec", lambda name: True)
    brain = brains.SearchPool(EquipmentCatalogue(make_config(tmp_path)))
    state, _ = game.start(["a", "b"], standard_equipment(), HouseRules(), "seed")
    await brain.study(state, "a")
    brain.prepare(state.equipment)
    await brain.best_move(state, "a")
    await brain.study(state, "a")
    compiled.set()
    await asyncio.sleep(0.01)
    await brain.best_move(state, "a")
    await brain.study(state, "a")
    await brain.close()
    assert brain.plain.warm == brain.compiled.warm == {"sk"}
    assert [worker for worker, _ in asked] == [
        brain.scholar,
        *[brain.plain] * 2,
        *[brain.compiled] * 2,
    ]
    assert retired.count(brain.compiled) == 1
    assert brain.plain in retired
    assert all(deadline < math.inf for _, deadline in asked)
