"""Answering a request long after it has been handled."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from bot.commands.context import Context
from bot.kriskros.computer.worker import JobFailed, WorkerLost
from bot.text.localizer import Denied

log = logging.getLogger(__name__)


def after_a_wait(context: Context[Any], notice: str, work: Callable[[], Awaitable[None]]) -> None:
    """Replies with the catalogue's `notice`, and leaves the platform free while `work` runs."""

    async def finish() -> None:
        try:
            await work()
        except Denied as refusal:
            context.reply(context.explain(refusal))
        except (WorkerLost, JobFailed) as error:
            log.error("/%s failed in the computer's worker: %r", context.command, error)
            context.reply(context.voice("computer-failed"))
        await context.flush()

    async def start() -> None:
        context.services.tasks.start(finish())

    context.reply(context.voice(notice))
    context.later(start)
