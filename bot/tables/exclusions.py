"""Who is kept out of a chat's games."""

import time

from bot.links import PageLinks
from bot.messages import Person, Room, is_guest
from bot.text.harmless import display_name
from bot.text.localizer import Denied
from games.text import fold
from storage import moderation
from storage.database import Database
from storage.moderation import Exclusion


def bare_name(name: str) -> str:
    """As people type it: without case, accents, an @ or a guest's sign."""
    return fold(name).replace("\N{WORD JOINER}", "").strip("@ 🌐")


def by_handle(platform: str, handle: str) -> Person:
    """Stands for somebody of whom nothing but the @name is known."""
    name = bare_name(handle)
    return Person(f"{platform}:@{name}", name, name)


class Exclusions:
    def __init__(self, database: Database, links: PageLinks) -> None:
        self._database = database
        self._links = links

    async def admits(self, person: Person, *rooms: Room) -> bool:
        """Whether they may play or host at a table that is seen in those rooms."""
        return not any([await self.find(person, room) for room in rooms if not room.private])

    async def require_admitted(self, person: Person, *rooms: Room) -> None:
        if not await self.admits(person, *rooms):
            raise Denied("moderation-you-are-excluded")

    async def find(self, person: Person, room: Room) -> list[Exclusion]:
        """A guest gets a new id with each visit, so their name counts too."""
        if not (excluded := await moderation.exclusions(self._database, room.chat_key)):
            return []
        marks = self.marks(person)
        by_name = is_guest(person.id) or ":@" in person.id
        alias = self.alias(person.name)
        return [e for e in excluded if e.mark in marks or (by_name and alias in e.aliases.split())]

    def marks(self, person: Person) -> list[str]:
        """Those under which they may have been excluded."""
        handle = by_handle(person.id.partition(":")[0], person.handle)
        return [self._links.mark(each.id) for each in (person, *([handle] if handle.name else []))]

    def alias(self, name: str) -> str:
        return self._links.mark(f"name:{bare_name(name)}")

    def entry(self, person: Person) -> Exclusion:
        aliases = " ".join(self.alias(name) for name in (person.name, person.handle) if name)
        return Exclusion(self._links.mark(person.id), display_name(person), aliases, time.time())
