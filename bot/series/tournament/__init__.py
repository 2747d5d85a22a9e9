"""`/tournament`: sign-up, rounds, tables and standings. The pairing is in `games.series`."""

from collections.abc import Sequence
from functools import partial

from bot.commands.base import Command
from bot.series.tournament import boards, commands, entries, page, picture, progress
from bot.series.tournament.model import KIND
from bot.series.tournament.store import TournamentStore
from bot.services import Services


def set_up(services: Services) -> Sequence[Command]:
    store = TournamentStore(services, progress.catch_up)
    services.jobs.handlers[KIND] = partial(progress.advance, store)
    services.runner.on_end[KIND] = boards.report_end
    services.on_forget.append(partial(entries.forget, store))
    services.on_exclude.append(partial(entries.drop_excluded, store))
    services.member_lists.append(partial(entries.members, store))
    services.painters.add_png(picture.PAINTER, picture.StandingsPicture, picture.paint_standings)
    services.site.pages.append(partial(page.mount, store))
    return (Command(KIND, partial(commands.run, store), option="what", suggest=commands.suggest),)
