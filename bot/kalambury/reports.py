"""Turns a game's events into as few messages as will do: a group on Telegram gets 20 a minute.

A turn has its board, which begins with the last turn's result, and its card, which is edited as
the drawing grows. A card that talk has pushed away is posted again, and the old one deleted.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.delivery.posts import Mode, Urgency
from bot.kalambury import news, pictures, views
from bot.kalambury.links import Links
from bot.kalambury.match import Drawing, Match
from bot.kalambury.pictures import GalleryEntry, Source
from bot.kalambury.talk import TalkCounter
from bot.messages import Message, Recipe, Room, Text
from bot.tables.model import Table, TableStatus
from bot.tables.step import Step
from bot.text.localizer import Localizer, lines, rows
from games.core import CameBack, Event, Stalled
from games.kalambury import events
from games.kalambury.game import ACCEPT_SECONDS
from games.kalambury.state import Phase, Result, State

TRACK_SLOT = "track"
MESSAGES_A_TURN = 3
SECONDS_BETWEEN_RETURNS = 20
_NEW_BOARD = (events.TurnBegan, events.LastCall, events.Ended)
_PHRASE_CHANGED = (events.Dealt, events.Chosen)
_NEVER_EDITED_AWAY = (
    events.FoulDismissed,
    events.FoulLapsed,
    events.TokensRevoked,
    events.DeckChanged,
)
_ALWAYS_POSTED = (*_NEVER_EDITED_AWAY, events.BecameOneTeam, events.SplitIntoTeams)
_CLOCK_STARTED = (Phase.DRAWING, Phase.TIME_UP)


def is_due_back(table: Table[Match], talk: TalkCounter, now: float) -> bool:
    """Whether to post the card again. That takes two requests, so it is not done often."""
    state = table.started.state
    running = table.stage is TableStatus.PLAYING and state.phase is Phase.DRAWING
    moved = table.started.drawing(state.turn.number).moves
    wait = SECONDS_BETWEEN_RETURNS if moved else min(SECONDS_BETWEEN_RETURNS, state.seconds / 9)
    return running and talk.has_buried(table.id, now - wait)


class Reporter:
    def __init__(self, step: Step[Match], links: Links, talk: TalkCounter | None = None) -> None:
        self._step = step
        self._links = links
        self._talk = talk or TalkCounter()

    @property
    def _table(self) -> Table[Match]:
        return self._step.seen_by(None)

    @property
    def _state(self) -> State:
        return self._table.started.state

    @property
    def _phase(self) -> Phase:
        return self._step.table.started.state.phase

    @property
    def _drawing(self) -> Drawing:
        match = self._step.table.started
        return match.drawing(match.state.turn.number)

    def report(self, happened: Sequence[Event]) -> None:
        told = [event for event in happened if not self._report_alone(event)]
        if self._phase is Phase.OVER:
            self.gallery()
        if any(isinstance(event, _NEW_BOARD) for event in happened):
            ping = not any(isinstance(event, Stalled) for event in happened)
            lasting = [event for event in told if isinstance(event, _NEVER_EDITED_AWAY)]
            self._step.announce(lambda voice: self._lines(voice, lasting))
            self._show_board([each for each in told if each not in lasting], Mode.SEND, ping=ping)
            self._talk.note_card(self._step.table.id, self._step.now)
        elif told:
            self._tell(told)
        if any(isinstance(event, _PHRASE_CHANGED) for event in happened):
            self._step.send_secret(self._state.turn.drawer, receipt=True)

    def report_stop(self, happened: Sequence[Event]) -> None:
        told = [event for event in happened if not self._report_alone(event)]
        self._step.announce(lambda voice: self._lines(voice, told))
        self.gallery()

    def update_clock(
        self, urgency: Urgency, *, frame: bool = False, rooms: Sequence[Room] | None = None
    ) -> None:
        self._show_card(Mode.EDIT if frame else Mode.AMEND, urgency, rooms)

    def remind(self, last: bool, *, changed: bool = False) -> None:
        """`changed` says that more than the countdown is new."""
        step, drawer = self._step, self._state.turn.drawer

        def nudge(voice: Localizer) -> Text:
            return lines(
                voice("kalambury-nudge", name=voice.ping(drawer), time=voice.countdown()),
                None if self._state.turn.on_paper else voice("kalambury-nudge-paper"),
            )

        if self._phase is Phase.DRAWING:
            if not self.bring_back():
                self.update_clock(Urgency.FRAME if last or changed else Urgency.TICK)
        elif self._has_spare_message():
            self._count_message()
            step.announce(nudge, rooms=[step.table.room_of(drawer)])
        else:
            step.confide(drawer, nudge)

    def bring_back(self) -> bool:
        if due := is_due_back(self._step.table, self._talk, self._step.now):
            self._replace_card()
        return due

    def show_photo(self, origin: Room | None) -> None:
        """A further one. `origin` is the room that has seen it already."""
        rooms = [room for room in self._step.table.rooms if room != origin]
        if origin is None and self._has_spare_message():
            self._add_card(photo=True)
        else:
            self._show_card(Mode.EDIT, Urgency.ANNOUNCEMENT, rooms, photo=True)

    def gallery(self, *, without_turn: int | None = None) -> None:
        """`without_turn` replaces the page that showed it. Hidden ones count, so none moves."""
        table, match = self._table, self._table.started
        drawn = [
            (drawing, result)
            for result in match.state.results
            if (drawing := match.drawing(result.turn)).has_picture or drawing.hidden
        ]
        for number, start in enumerate(range(0, len(drawn), pictures.GALLERY_PAGE)):
            page, slot = drawn[start : start + pictures.GALLERY_PAGE], f"gallery:{number}"
            if without_turn is not None:
                if all(drawing.turn != without_turn for drawing, _ in page):
                    continue
                self._step.announce(lambda _: Message(()), slot=slot, mode=Mode.DELETE)
            if shown := [(Source.final(table.id, d), result) for d, result in page if not d.hidden]:
                self._step.announce(partial(_gallery_page, page=shown), slot=slot)

    def _report_alone(self, event: Event) -> bool:
        """Returns False for an event that becomes a line of the common message."""
        step = self._step
        match event:
            case events.ClockStarted():
                self._start_clock()
            case events.Missed(guess):
                unaware = [room for room in step.table.rooms if room.key != guess.heard_in]
                if unaware and self._phase is Phase.DRAWING and not guess.hidden:
                    self.update_clock(Urgency.FRAME, rooms=unaware)
            case events.CameClose(drawer, guess):
                step.confide(drawer, partial(views.close_guess, guess=guess), urgency=Urgency.REPLY)
            case events.Solved(solve):
                # The first one has cut the clock short, which must not wait for a frame.
                first = self._state.turn.solves[0] == solve
                self.update_clock(Urgency.ANNOUNCEMENT if first else Urgency.FRAME, frame=first)
            case events.Nodded():  # as a frame, it brings back a card that is gone
                self.update_clock(Urgency.FRAME, frame=True)
            case events.TimeRanOut():
                self._stop_clock()
            case events.FoulCalled(caller, turn):
                self._count_message()
                step.announce(lambda voice: views.foul_vote(voice, self._table, caller, turn))
            case events.TurnEnded(result):
                self._close_card(result)
                return False
            case events.Seated(player, _) if self._state.everybody_guesses:
                step.confide(
                    player, lambda voice: voice("kalambury-help-all"), urgency=Urgency.REPLY
                )
                return False
            case _:
                return False
        return True

    def _tell(self, told: Sequence[Event]) -> None:
        """News in the middle of a turn: in a message of its own while the turn has one to spare."""
        step, state = self._step, self._state
        if not self._lines(step.voice(step.table.rooms[0]), told):
            return
        # In a crowd, there is always somebody who comes or goes.
        minor = state.everybody_guesses or all(isinstance(event, CameBack) for event in told)
        if any(isinstance(event, _ALWAYS_POSTED) for event in told) or (
            self._has_spare_message() and not minor
        ):
            self._count_message()
            step.announce(
                lambda voice: Message(
                    self._lines(voice, told), rows([views.split_button(voice, state)])
                )
            )
        elif state.phase is Phase.DRAWING:
            self._show_card(Mode.AMEND, Urgency.FRAME, told=told)
        elif state.phase is not Phase.TIME_UP:
            last = [events.TurnEnded(result) for result in state.results[-1:]]
            self._show_board([*last, *told], Mode.AMEND, Urgency.FRAME)

    def _show_board(
        self,
        told: Sequence[Event],
        mode: Mode,
        urgency: Urgency = Urgency.ANNOUNCEMENT,
        *,
        ping: bool = True,
    ) -> None:
        table = self._table
        state = table.started.state
        becomes_card = state.everybody_guesses and state.phase not in (Phase.CLOSING, Phase.OVER)
        self._step.announce(
            lambda voice: views.board(voice, table, self._lines(voice, told), ping=ping),
            slot=self._drawing.slot if becomes_card else TRACK_SLOT,
            mode=mode,
            urgency=urgency,
        )

    def _show_card(
        self,
        mode: Mode,
        urgency: Urgency = Urgency.ANNOUNCEMENT,
        rooms: Sequence[Room] | None = None,
        *,
        told: Sequence[Event] = (),
        photo: bool = False,
    ) -> None:
        table, drawing = self._table, self._drawing

        def card(voice: Localizer) -> Message:
            shown = None if mode is Mode.AMEND else self._picture(voice, drawing, photo=photo)
            message = views.clock_card(voice, table, self._links, shown)
            return replace(message, text=lines(message.text, self._lines(voice, told)))

        self._step.announce(card, slot=drawing.slot, mode=mode, urgency=urgency, rooms=rooms)

    def _post_card(self, *, photo: bool = False) -> None:
        self._talk.note_card(self._step.table.id, self._step.now)
        self._show_card(Mode.SEND, photo=photo)

    def _replace_card(self) -> None:
        old = self._drawing
        self._set_drawing(replace(old, moves=old.moves + 1))
        self._post_card()
        self._step.announce(lambda _: Message(()), slot=old.slot, mode=Mode.DELETE)

    def _add_card(self, *, photo: bool = False) -> None:
        """Below the old one, which stays for its picture or its result."""
        old = self._drawing
        self._set_drawing(replace(old, moves=old.moves + 1, messages=old.messages + 1))
        self._post_card(photo=photo)
        if old.timed:  # or else it is still the board
            name = self._state.turn.drawer
            self._step.announce(
                lambda voice: voice("kalambury-drew", name=voice.name(name)),
                slot=old.slot,
                mode=Mode.AMEND,
                urgency=Urgency.FRAME,
            )

    def _start_clock(self) -> None:
        step, state = self._step, self._state
        if not state.everybody_guesses:
            self._count_message()
            self._post_card()
        elif self._talk.has_buried(step.table.id, step.now):
            self._add_card()
        else:
            self._show_card(Mode.EDIT)
        self._set_drawing(replace(self._drawing, timed=True))
        if not self._drawing.sketched:  # the canvas has its own buttons
            step.confide(state.turn.drawer, views.drawer_controls, urgency=Urgency.REPLY)
        following = state.next_drawer
        if following and len(state.players) > 2:
            step.confide(
                following, lambda voice: voice("kalambury-you-are-next"), urgency=Urgency.REPLY
            )

    def _stop_clock(self) -> None:
        step, drawer = self._step, self._state.turn.drawer
        if self._talk.has_buried(step.table.id, step.now):
            self._replace_card()
        else:
            self._show_card(Mode.EDIT)
        if (known := step.seen_by(drawer).started.state).acceptable:
            step.confide(
                drawer,
                lambda voice: Message(
                    voice(
                        "kalambury-may-accept",
                        name=voice.name(drawer),
                        time=voice.duration(ACCEPT_SECONDS),
                    ),
                    views.accept_buttons(voice, known),
                ),
            )

    def _close_card(self, result: Result) -> None:
        state, drawing = self._state, self._step.table.started.drawing(result.turn)
        if state.everybody_guesses and not drawing.timed:
            return
        self._step.announce(
            lambda voice: views.closed_card(
                voice, state, result, self._picture(voice, drawing) if drawing.sketched else None
            ),
            slot=drawing.slot,
            mode=Mode.AMEND,
            urgency=Urgency.FRAME,
        )

    def _picture(self, voice: Localizer, drawing: Drawing, *, photo: bool = False) -> Recipe:
        source = Source.final(self._step.table.id, drawing)
        shown = replace(source, photo=drawing.photos) if photo else source
        return pictures.picture(shown, voice.plain("kalambury-drawing-alt"))

    def _has_spare_message(self) -> bool:
        """Before the clock starts, one is kept for the card."""
        kept = self._phase not in _CLOCK_STARTED
        return self._drawing.messages + kept < MESSAGES_A_TURN

    def _count_message(self) -> None:
        self._set_drawing(replace(self._drawing, messages=self._drawing.messages + 1))

    def _set_drawing(self, drawing: Drawing) -> None:
        self._step.set(match=self._step.table.started.with_drawing(drawing))

    def _lines(self, voice: Localizer, told: Sequence[Event]) -> Text:
        state = self._state
        return lines(*(news.line(voice, state, event) for event in told))


def _gallery_page(voice: Localizer, page: Sequence[tuple[Source, Result]]) -> Message:
    exhibits = [GalleryEntry(source, each.phrase, voice.name(each.drawer)) for source, each in page]
    listed = (f"{each.drawer}: {news.phrase_text(each.phrase[:50])}" for each in exhibits)
    sheet = pictures.gallery(exhibits, voice.plain("kalambury-gallery"))
    return Message(lines(voice("kalambury-gallery"), *listed), recipe=sheet)
