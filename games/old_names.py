"""The names that earlier releases offered, for programs built on them. Nothing here uses them.

Importing `games` or `bot` installs the finder below, which serves these tables.
"""

import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, Protocol

MOVED_MODULES = {
    "bot.caches": "bot.locks",
    "bot.delivery.backlog": "bot.delivery.chat_queue",
    "bot.delivery.courier": "bot.delivery.sender",
    "bot.delivery.lane": "bot.delivery.chat_queue",
    "bot.delivery.pace": "bot.delivery.chat_queue",
    "bot.janitor": "bot.cleanup",
    "bot.kalambury.easel": "bot.kalambury.canvas.actions",
    "bot.kalambury.kit": "bot.kalambury.plugin",
    "bot.kalambury.shelf": "bot.kalambury.deck_store",
    "bot.kriskros.boxes": "bot.kriskros.dictionaries",
    "bot.kriskros.computer.brain": "bot.kriskros.computer.pool",
    "bot.kriskros.kit": "bot.kriskros.plugin",
    "bot.render.animation": "bot.kriskros.render.animation",
    "bot.render.board": "bot.kriskros.render.board",
    "bot.render.drawing": "bot.kalambury.render.drawing",
    "bot.render.gallery": "bot.kalambury.render.gallery",
    "bot.render.photos": "bot.kalambury.render.photos",
    "bot.render.shapes": "bot.kalambury.render.shapes",
    "bot.render.squares": "bot.kalambury.render.squares",
    "bot.render.symbols": "bot.kalambury.render.symbols",
    "bot.render.tiles": "bot.kriskros.render.tiles",
    "bot.render.track": "bot.kalambury.render.track",
    "bot.shell.decks": "bot.kalambury.subcommands.decks",
    "bot.shell.languages": "bot.kriskros.subcommands.languages",
    "bot.shell.words": "bot.kriskros.subcommands.words",
    "bot.tables.game": "bot.tables.plugin",
    "bot.text.voice": "bot.text.localizer",
    "bot.web.audience": "bot.kalambury.canvas.viewers",
    "bot.web.connection": "bot.kalambury.canvas.connection",
    "bot.web.contract": "bot.kalambury.canvas.contract",
    "bot.web.drawer": "bot.kalambury.canvas.drawer",
    "bot.web.limits": "bot.kalambury.canvas.limits",
    "bot.web.pages": "bot.kalambury.canvas.pages",
    "bot.web.shelf": "bot.kalambury.canvas.cache",
    "bot.web.sketch": "bot.kalambury.canvas.sketch",
    "bot.web.studio": "bot.kalambury.canvas.server",
    "bot.web.wire": "bot.kalambury.canvas.wire",
}

# In whichever module has one of the new names.
RENAMED = {
    "Accept": "AcceptFrame",
    "Admission": "CanvasAccess FloodVerdict",
    "Audience": "CanvasViewers",
    "Boxes": "EquipmentCatalogue",
    "Brain": "SearchPool",
    "Client": "DiscordClient TelegramClient",
    "Confidence": "SecretMessage",
    "Connection": "GatewayConnection CanvasSocket",
    "Courier": "OutboxSender",
    "Darkroom": "DrawingPainter",
    "Dismissed": "PageClosed",
    "Drawing": "CachedDrawing",
    "Easel": "CanvasActions",
    "Entry": "ChatEntry PuzzleEntry",
    "Exhibit": "GalleryEntry",
    "Feats": "PersonalBests",
    "Finding": "TurnFinding",
    "Floodgate": "FloodLimiter",
    "Handicap": "MissingCapability",
    "Hint": "HintUse",
    "Hub": "UpdateHandler",
    "Label": "TextSprite",
    "Lane": "ChatQueue",
    "Motion": "TableVote",
    "Moved": "RoomMoved",
    "Nod": "NodFrame",
    "Outcome": "TurnOutcome",
    "Pace": "SendBudget DrawerLimits",
    "Pack": "PreparedDeck",
    "Painter": "StrokePainter",
    "Parcel": "QueuedPost",
    "Player": "ChatMember",
    "Rate": "BucketSize",
    "Result": "PuzzleResult",
    "RoomKeeper": "RoomEvents",
    "Sheet": "CanvasTurn",
    "Shelf": "DeckStore DrawingCache",
    "Sight": "PlayerView",
    "Stage": "CanvasPhase TableStatus",
    "Step": "SketchStep",
    "Studio": "CanvasServer",
    "Voice": "Localizer",
}


def _game() -> type:
    """Took no services."""
    base = resolve_name("bot.tables.plugin:GamePlugin")
    return type("Game", (base,), {"__init__": lambda self: None})


def _recent() -> type:
    from cachetools import LRUCache

    class Recent:
        def __init__(self, size: int) -> None:
            self._entries: LRUCache[Any, Any] = LRUCache(size)

        def get(self, key: Any) -> Any:
            return self._entries.get(key)

        def put(self, key: Any, value: Any) -> Any:
            self._entries[key] = value
            return value

        def pop(self, key: Any) -> Any:
            return self._entries.pop(key, None)

        def __class_getitem__(cls, _: object) -> type:
            return cls

    return Recent


@cache
def _host() -> type:
    """What a `CanvasServer` asks of the game, which is now always `CanvasActions`."""

    class Host(Protocol):
        async def admit(self, secret: str) -> Any: ...
        async def sheet(self, table: str) -> Any: ...
        async def begin(self, table: str, drawing: str) -> None: ...
        async def nod(self, table: str, drawing: str, yes: bool) -> None: ...
        async def accept(self, table: str, drawing: str, guess: int) -> None: ...
        def changed(self, table: str, drawing: str) -> None: ...
        async def load(self, drawing: str) -> list[bytes]: ...
        async def save(self, drawing: str, chunk: bytes) -> None: ...

    return Host


# A name that went to another module, or a function that builds what is gone.
MOVED_NAMES: dict[str, str | Callable[[], object]] = {
    "bot.caches:Recent": _recent,
    "bot.commands.base:Kit": "bot.tables.plugin:GamePlugin",
    "bot.commands.looking:language_buttons": "bot.commands.help:language_buttons",
    "bot.commands.looking:welcome": "bot.commands.help:welcome",
    "bot.config:KrisKrosSection": "bot.kriskros.config:KrisKrosSection",
    "bot.kalambury.deck_commands:guess_language": "bot.kalambury.deck_intake:guess_language",
    "bot.shell:configuration": "bot.options:configuration",
    "bot.tables.game:Game": _game,
    "bot.web.contract:Host": _host,
    "bot.web.studio:Host": _host,
    "bot.web.limits:MAX_PLAIN_CONNECTIONS": "bot.web.server:MAX_PLAIN_CONNECTIONS",
}


@cache
def _look_up(module: str, name: str) -> Any:
    if moved := MOVED_NAMES.get(f"{module}:{name}"):
        return resolve_name(moved) if isinstance(moved, str) else moved()
    if f"{module}.{name}" in MOVED_MODULES:
        return import_module(f"{module}.{name}")
    present = vars(import_module(MOVED_MODULES.get(module, module)))
    for candidate in (*RENAMED.get(name, "").split(), name):
        if candidate in present and candidate != "__path__":
            return present[candidate]
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _Finder(Loader):
    """Gives each of our modules a `__getattr__`, and makes an empty one for each that has moved."""

    def __init__(self, real: Any = None) -> None:
        self._real = real

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(("bot.", "games.")):
            return None
        if name in MOVED_MODULES:
            return ModuleSpec(name, cls())
        if spec := PathFinder.find_spec(name, path):
            spec.loader = spec.loader and cls(spec.loader)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        if self._real:
            self._real.exec_module(module)
        vars(module).setdefault("__getattr__", partial(_look_up, module.__name__))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


def install() -> None:
    sys.meta_path.insert(0, _Finder)
