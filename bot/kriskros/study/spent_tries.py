"""The tries of people who have had their data erased, which would otherwise give them back.

Only a number is kept, under a keyed hash of the person, until a later day's puzzle is made.
"""

from datetime import date

from storage import belongings
from storage.database import Database, Write

_OWNER, _KIND = "", "kriskros:puzzle-tries"


def keep(mark: str, day: date, dictionary: str, tries: int) -> Write:
    return belongings.save_document(_OWNER, _KIND, f"{day} {dictionary} {mark}", b"%d" % tries)


async def count(database: Database, mark: str, day: date, dictionary: str) -> int:
    return int(
        await belongings.document(database, _OWNER, _KIND, f"{day} {dictionary} {mark}") or 0
    )


async def erase_before(database: Database, day: date) -> list[Write]:
    names = await belongings.document_names(database, _OWNER, _KIND)
    return [belongings.delete_document(_OWNER, _KIND, name) for name in names if name < str(day)]
