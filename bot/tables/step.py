"""One change of one table, with everything that is stored and sent because of it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AsyncExitStack
from typing import Any, Generic

from msgspec.structs import replace

from bot.delivery.posts import Mode, Post, Receipt, Urgency
from bot.messages import WEB, Message, Room, Text, private_room
from bot.tables import cards
from bot.tables.model import Clock, M, Table, TableStatus
from bot.tables.plugin import GamePlugin
from bot.tables.timeline import Timeline
from bot.text.localizer import Localizer, lines
from games.core import is_computer
from storage import tables
from storage.database import Database, Write

View = Callable[[Localizer], Message | Text | None]


def as_message(content: Message | Text) -> Message:
    return content if isinstance(content, Message) else Message(content)


def voice_at(
    table: Table[M], game: GamePlugin[M], timeline: Timeline, language: str, room: Room
) -> Localizer:
    running = table.clock if table.stage is TableStatus.PLAYING else None
    return Localizer(
        language,
        room=room.key,
        table=table.id,
        turn=game.turn(table.match) if table.match else 0,
        names={seat.id: seat.name for seat in table.seats},
        deadline=timeline.to_unix(running.deadline) if running else None,
        has_page=bool(game.services.site.url_for(room)),
    )


class Step(Generic[M]):
    """Nothing of it takes effect until the runner has committed all of it."""

    def __init__(
        self,
        table: Table[M],
        game: GamePlugin[M],
        database: Database,
        timeline: Timeline,
        languages: Mapping[str, str],
    ) -> None:
        self.table = table
        self.game = game
        self.database = database
        self.timeline = timeline
        self.languages = dict(languages)  # by chat
        self.now = timeline.now()
        self.posts: list[Post] = []
        self.notices: list[View] = []
        self.writes: list[Write] = []
        self.until_saved = AsyncExitStack()  # for the locks of what it reads and then writes

    def set(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def set_seat(self, player: str, **changes: Any) -> None:
        seats = self.table.seats
        self.set(seats=tuple(replace(s, **changes) if s.id == player else s for s in seats))

    def touch(self, person: str, action: str) -> None:
        """Notes who caused this step, and that they are still there."""
        self.set(active_at=self.now)
        self.set_seat(person, seen_at=self.now)
        self.writes.append(tables.log(self.table.id, self.now, person, action))

    def set_match(self, match: M) -> None:
        """Also winds the clock, if the game now waits for something else."""
        timer, clock = self.game.timer(match), self.table.clock
        if timer is None:
            clock = None
        elif clock is None or clock.key != timer.key:
            stopped_at = self.now if self.table.stage is TableStatus.PAUSED else None
            deadline = self.now + timer.seconds
            clock = Clock(timer.key, timer.seconds, deadline, timer.reminders, stopped_at)
        if self.table.match and self.game.turn(self.table.match) != self.game.turn(match):
            self.set(turn_began_at=self.now)
        self.set(match=match, clock=clock)

    def seen_by(self, viewer: str | None) -> Table[M]:
        """What a message is built from. None stands for the whole room."""
        return self.game.seen_by(self.table, viewer)

    def voice(self, room: Room) -> Localizer:
        return voice_at(self.table, self.game, self.timeline, self.languages[room.chat_key], room)

    def announce(
        self,
        view: View,
        *,
        slot: str = "",
        mode: Mode = Mode.SEND,
        urgency: Urgency = Urgency.ANNOUNCEMENT,
        rooms: Iterable[Room] | None = None,
    ) -> None:
        """Posts to every room, in its own language; a view that gives None skips its room."""
        for room in self.table.rooms if rooms is None else rooms:
            voice = self.voice(room)
            if room.platform != WEB and (content := view(voice)):
                message = as_message(content)
                self.posts.append(
                    Post(room, message, self.table.id, slot, mode, urgency, language=voice.language)
                )

    def tell(self, view: View) -> None:
        """Announces what a page, which shows how things stand, could not tell otherwise."""
        self.inform(view)
        self.notices.append(view)

    def inform(self, view: View, *, urgent: bool = False) -> None:
        """Posts where the game is played: to the rooms, or else to each player.

        What is `urgent` goes to the room after all for a player whose DMs are closed.
        """
        if not self.game.is_played_in_dms(self.table):
            self.announce(view)
            return

        def in_dm(voice: Localizer) -> Message | None:
            if not (content := view(voice)):
                return None
            message = as_message(content)
            return replace(message, text=lines(cards.label(voice, self.table), message.text))

        for seat in self.table.humans:
            self.confide(seat.id, in_dm, cover=view if urgent else None)

    def confide(
        self,
        player: str,
        view: View,
        *,
        cover: View | None = None,
        urgency: Urgency = Urgency.ANNOUNCEMENT,
        receipt: bool = False,
    ) -> None:
        """Posts to one player. If their DMs are closed, their room gets the `cover` instead."""
        room = self.table.room_of(player)
        voice = self.voice(room)
        if is_computer(player) or not (content := view(voice)):
            return
        stand_in = cover(voice) if cover and not room.private else None
        self.posts.append(
            Post(
                private_room(player),
                as_message(content),
                self.table.id,
                urgency=urgency,
                cover=Post(room, as_message(stand_in), self.table.id) if stand_in else None,
                receipt=Receipt(player, voice.turn) if receipt else None,
            )
        )

    def send_secret(self, player: str, *, cover: bool = True, receipt: bool = False) -> None:
        voice = self.voice(self.table.room_of(player))
        if secret := self.game.secret(voice, self.seen_by(player), player):
            self.confide(
                player,
                lambda _: secret.message,
                cover=lambda _: secret.cover if cover else None,
                receipt=receipt,
            )
