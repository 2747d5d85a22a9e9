"""Runs the real bot inside a test, with a clock that the test can move."""

from contextlib import asynccontextmanager

import msgspec

from bot.app import running
from bot.config import Config
from bot.site import Site
from storage import tables


def make_config(folder, **sections):
    values = {"storage": {"path": str(folder / "games.sqlite3")}, "bot": {"rate_limits": False}}
    for name, keys in sections.items():
        values[name] = values.get(name, {}) | keys
    return msgspec.convert(values, Config)


class Host:
    """The `host` for an `open_chat`. Entering it again is a restart on the same database."""

    def __init__(self, folder, **sections):
        self.config = make_config(folder, **sections)
        self.site = None
        self.app = None

    @asynccontextmanager
    async def __call__(self, *platforms, site=None):
        self.site = site or Site(self.config.web.public_url)
        async with running(self.config, platforms, self.site) as self.app:
            yield self

    @property
    def services(self):
        return self.app.services

    async def idle(self):
        groups = (self.app.scheduler.tasks, self.services.tasks, self.services.courier.tasks)
        while True:
            await self.services.jobs.run_due()
            await self.app.scheduler.attend_due()
            if self.services.timeline.outage:  # or its next look would pause a game begun by then
                self.app.scheduler._stirred.set()
            if not any(groups):
                return
            for tasks in groups:
                await tasks.wait()

    async def advance(self, seconds):
        """Lets that much game time pass, stopping at each deadline on the way."""
        timeline = self.services.timeline
        end = timeline.now() + seconds
        while True:
            due = await tables.due_by(self.services.database, end)
            goal = due[0][1] + 0.001 if due else end
            timeline.lost -= max(0, goal - timeline.now())
            await self.idle()
            if not due:
                return

    async def tables(self):
        """All of them, oldest first."""
        ids = await self.services.database.read_column("SELECT id FROM tables ORDER BY rowid")
        return await self.services.runner.get_all(ids)

    async def table(self):
        return (await self.tables())[-1]

    async def state(self):
        return (await self.table()).match.state

    async def rig(self, **changes):
        """Changes the latest game's state, as if chance had fallen that way."""
        async with self.services.runner.change((await self.table()).id) as step:
            state = msgspec.structs.replace(step.table.match.state, **changes)
            step.set_match(msgspec.structs.replace(step.table.match, state=state))
