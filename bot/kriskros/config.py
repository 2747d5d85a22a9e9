"""The `[kriskros]` section of the configuration."""

from typing import Annotated

from msgspec import Meta, Struct

_File = Annotated[str, Meta(extra={"path": True})]


class KrisKrosSection(Struct, frozen=True):
    board: _File = ""
    tiles: _File = ""
    rack_size: Annotated[int, Meta(ge=2, le=12)] = 8


SECTION = KrisKrosSection
