"""The long-lived parts that commands and games work with."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from bot.config import Config
from bot.delivery.painters import Painters
from bot.delivery.sender import OutboxSender
from bot.messages import Person, Room
from bot.platforms.base import Platform
from bot.site import Site
from bot.tables.exclusions import Exclusions
from bot.tables.jobs import JobRunner
from bot.tables.languages import Languages
from bot.tables.rooms import RoomEvents
from bot.tables.runner import Runner
from bot.tables.timeline import Timeline
from bot.tasks import Tasks
from storage.database import Database, Write

if TYPE_CHECKING:
    from bot.commands.base import Command
    from bot.commands.context import Context


@dataclass(frozen=True)
class Services:
    config: Config
    database: Database
    platforms: Mapping[str, Platform]
    timeline: Timeline
    languages: Languages
    painters: Painters
    courier: OutboxSender
    runner: Runner
    rooms: RoomEvents
    site: Site
    tasks: Tasks
    commands: list["Command"] = field(default_factory=list)  # all that the hub knows
    # Told whom `/forget` erases, before they leave their tables. The writes go with the erasure.
    on_forget: list[Callable[[str], Awaitable[Sequence[Write]]]] = field(default_factory=list)
    # Told of a chat that has excluded somebody, after they have left its tables.
    on_exclude: list[Callable[[Room], Awaitable[None]]] = field(default_factory=list)
    # Each names members of a chat who may sit at none of its tables, for a moderator to pick.
    member_lists: list[Callable[[Room], Awaitable[Sequence[Person]]]] = field(default_factory=list)
    # By the kind of occasion: finds another seat for whoever joins its full table.
    on_full_table: dict[str, Callable[["Context[Any]"], Awaitable[None]]] = field(
        default_factory=dict
    )

    @cached_property
    def jobs(self) -> JobRunner:
        return JobRunner(self.database)

    @cached_property
    def exclusions(self) -> Exclusions:
        return Exclusions(self.database, self.site.links)

    @classmethod
    def assemble(
        cls, config: Config, database: Database, platforms: Mapping[str, Platform], site: Site
    ) -> "Services":
        timeline = Timeline(database)
        languages = Languages(database, config.bot.language)
        painters = Painters()
        courier = OutboxSender(database, platforms, painters)
        runner = Runner(database, courier, timeline, languages)
        courier.listener = rooms = RoomEvents(database, runner, languages)
        return cls(
            config,
            database,
            platforms,
            timeline,
            languages,
            painters,
            courier,
            runner,
            rooms,
            site,
            Tasks(),
        )
