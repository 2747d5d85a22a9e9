"""Takes a table's drawing off everything that shows it, and erases it."""

from bot.delivery.posts import Mode, Post
from bot.kalambury.match import Drawing, Match
from bot.kalambury.pictures import Source
from bot.kalambury.reports import Reporter
from bot.messages import Message, Room
from bot.platforms.base import DeliveryError
from bot.services import Services
from bot.tables import play
from bot.tables.model import Table
from bot.tables.step import Step, View
from games.core import Skip
from games.kalambury.state import Phase
from storage import outbox, tables

_UPLOAD_SECONDS = 30


async def take_down(step: Step[Match], turn: int, reporter: Reporter, why: View) -> None:
    """A turn in which it is still being drawn is skipped. Pages follow the table by themselves."""
    table, match = step.table, step.table.started
    drawing, state = match.drawing(turn), match.state
    step.set(match=match.without_drawing(turn))
    sources = (Source(table.id, turn, photo) for photo in range(drawing.photos + 1))
    step.writes += [tables.detach(table.id, source.attachment) for source in sources]
    for slot in drawing.slots:
        step.announce(lambda _: Message(()), slot=slot, mode=Mode.DELETE)
    step.posts += await _replay_deletions(step.game.services, table, drawing)
    if not table.is_live:
        reporter.gallery(without_turn=turn)
    step.tell(why)
    if table.is_live and turn == state.turn.number and state.phase is not Phase.CLOSING:
        await play.act(step, Skip())


async def delete_late_replays(services: Services, table: Table[Match], turn: int) -> None:
    """One that was being uploaded as the drawing was hidden has had no slot until now."""
    for room in table.rooms:
        await services.courier.drain(room, _UPLOAD_SECONDS)
    await services.courier.commit([], await _replay_deletions(services, table, Drawing(turn)))


async def delete_uploads(services: Services, table: Table[Match], turn: int) -> bool:
    """Returns whether the drawer's own messages are gone.

    Not through the outbox, which takes a missing permission for the loss of the room.
    """
    gone = True
    for key, _, message in await outbox.slots_from(
        services.database, table.id, Drawing(turn).upload_prefix
    ):
        room = Room.from_key(key)
        try:
            await services.platforms[room.platform].delete(room, message)
        except (DeliveryError, KeyError):
            gone = False
    return gone


async def _replay_deletions(
    services: Services, table: Table[Match], drawing: Drawing
) -> list[Post]:
    sent = await outbox.slots_from(services.database, table.id, drawing.replay_prefix)
    return [
        Post(Room.from_key(key), Message(()), table.id, slot, Mode.DELETE) for key, slot, _ in sent
    ]
