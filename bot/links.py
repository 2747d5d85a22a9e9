"""The pages' links. Each is signed and says whose it is, so none has to be stored."""

import hmac
import secrets
import time
from typing import Any

import msgspec
from itsdangerous import BadData, URLSafeSerializer
from msgspec import Struct

from bot.messages import Person, Room
from storage import belongings
from storage.database import Database, Write

LINK_HOURS = 24
LINK_SECONDS = LINK_HOURS * 3600


class PageAccess(Struct, frozen=True, array_like=True, omit_defaults=True):
    """What a link opens. With no `person` it is an invitation, good while the table has `code`.

    With no `table` it opens the `room`'s, or else the `game`'s own page.
    """

    issued_at: int = 0  # Unix milliseconds
    table: str = ""
    code: str = ""
    person: tuple[str, str] | None = None  # id and name
    room: tuple[str, str, str, bool] | None = None
    game: str = ""

    @classmethod
    def of(cls, person: Person, room: Room, table: str = "", game: str = "") -> "PageAccess":
        place = room.platform, room.chat, room.thread, room.private
        return cls(table=table, person=(person.id, person.name), room=place, game=game)


class PageLinks:
    def __init__(self) -> None:
        self._key = secrets.token_hex(32)
        self._latest = 0

    async def load_key(self, database: Database) -> None:
        """Links outlive a restart, as their key is in the database."""
        if stored := await belongings.preference(database, "", "signing-key"):
            self._key = stored
        else:
            await database.commit(belongings.set_preference("", "signing-key", self._key))

    def sign(self, access: PageAccess) -> str:
        stamped = msgspec.structs.replace(access, issued_at=access.issued_at or self._now())
        return self._serializer().dumps(msgspec.to_builtins(stamped))

    async def read(self, database: Database, token: str) -> PageAccess | None:
        """None if it is forged, expired or replaced."""
        try:
            access = msgspec.convert(self._serializer().loads(token), PageAccess)
        except (BadData, UnicodeError, msgspec.ValidationError):
            return None
        since = access.person and await belongings.preference(
            database, self.mark(access.person[0]), "links-since"
        )
        return access if access.issued_at > int(since or 0) and is_fresh(access) else None

    def revoke(self, person: str) -> Write:
        """Ends all of the person's links so far."""
        return belongings.set_preference(self.mark(person), "links-since", str(self._now()))

    def mark(self, person: str) -> str:
        """Stands for a person in what has to outlive the erasure of their data."""
        return "mark:" + hmac.new(self._key.encode(), person.encode(), "sha256").hexdigest()[:24]

    def _serializer(self) -> "URLSafeSerializer":
        options: dict[str, Any] = {"ensure_ascii": False}
        return URLSafeSerializer(self._key, "page", serializer_kwargs=options)

    def _now(self) -> int:
        """Never twice the same, so a link made right after a revocation is good."""
        self._latest = max(self._latest + 1, round(time.time() * 1000))
        return self._latest


def is_fresh(access: PageAccess) -> bool:
    return time.time() - access.issued_at / 1000 < LINK_SECONDS
