"""What is planned by the wall clock happens once, also after an outage or a failure."""

import asyncio
import time

from storage import jobs
from storage.jobs import Job
from tests.faults.rigs import running_on


async def test_a_job_runs_on_time_after_a_restart_and_again_after_a_failure(server, host, clock):
    ran = []

    async def handle(job):
        ran.append((job.name, round(time.time() - start)))
        if len(ran) == 2:
            raise RuntimeError

    start = time.time()
    async with running_on(server, host):
        host.services.jobs.handlers["test"] = handle
        planned = [Job("chat", "test", "soon", start + 7), Job("chat", "test", "late", start + 500)]
        await host.services.database.commit(*map(jobs.plan, planned))
        await asyncio.sleep(20)
    clock.jump(start + 450 - time.time())
    async with running_on(server, host):
        host.services.jobs.handlers["test"] = handle
        await asyncio.sleep(200)
    assert ran == [("soon", 7), ("late", 500), ("late", 560)]
