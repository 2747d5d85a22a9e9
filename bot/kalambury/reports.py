"""Turns a game's events into as few messages as will do: a group on Telegram gets 20 a minute."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.delivery.posts import Mode, Urgency
from bot.kalambury import pictures, views
from bot.kalambury.links import Links
from bot.kalambury.match import Match
from bot.kalambury.pictures import GalleryEntry, Source
from bot.messages import Buttons, Message, Recipe, Room, Text
from bot.tables import cards
from bot.tables.step import Step
from bot.text.localizer import Localizer, lines, rows
from games.core import Event, Stalled
from games.kalambury import events
from games.kalambury.state import Phase, Result, State, TurnOutcome

TRACK_SLOT = "track"
_NEW_TRACK = (events.TurnBegan, events.LastCall, events.Ended)
_PHRASE_CHANGED = (events.Dealt, events.Chosen)


class Reporter:
    def __init__(self, step: Step[Match], links: Links) -> None:
        self._step = step
        self._links = links

    @property
    def _state(self) -> State:
        return self._step.table.started.state

    def report(self, happened: Sequence[Event]) -> None:
        news = []
        for event in happened:
            if not self._report_alone(event):
                news.append(event)
        if any(isinstance(event, _NEW_TRACK) for event in happened):
            ping = not any(isinstance(event, Stalled) for event in happened)
            self._step.announce(
                lambda voice: views.board(
                    voice,
                    self._step.table,
                    self._lines(voice, news),
                    self._afterthoughts(voice, news),
                    ping=ping,
                ),
                slot=TRACK_SLOT,
            )
        else:
            self._step.announce(lambda voice: self._lines(voice, news))
        if any(isinstance(event, _PHRASE_CHANGED) for event in happened):
            self._step.send_secret(self._state.turn.drawer, receipt=True)
        if self._state.phase is Phase.OVER:
            self.gallery()

    def update_clock(
        self, urgency: Urgency, *, frame: bool = False, rooms: Sequence[Room] | None = None
    ) -> None:
        turn = self._state.turn.number
        self._step.announce(
            lambda voice: views.clock_card(
                voice, self._step.table, self._links, self._picture(voice, turn) if frame else None
            ),
            slot=f"clock:{turn}",
            mode=Mode.EDIT if frame else Mode.AMEND,
            urgency=urgency,
            rooms=rooms,
        )

    def remind(self, last: bool) -> None:
        step, drawer = self._step, self._state.turn.drawer
        if self._state.phase is not Phase.DRAWING:
            step.announce(
                lambda voice: voice(
                    "kalambury-nudge", name=voice.ping(drawer), time=voice.countdown()
                ),
                rooms=[step.table.room_of(drawer)],
            )
            return
        self.update_clock(Urgency.TICK)
        if last and (clock := step.table.clock):
            left = round(clock.deadline - step.now)
            step.announce(lambda voice: voice("kalambury-hurry", time=voice.duration(left)))

    def _report_alone(self, event: Event) -> bool:
        """Returns False for an event that becomes a line of the common message."""
        step, turn = self._step, self._state.turn
        match event:
            case events.ClockStarted():
                self._start_clock()
            case events.Missed(guess):
                unaware = [room for room in step.table.rooms if room.key != guess.heard_in]
                if self._state.phase is Phase.DRAWING:
                    self.update_clock(Urgency.FRAME, rooms=unaware)
            case events.CameClose(drawer, guess):
                step.confide(
                    drawer,
                    lambda voice: Message(
                        voice(
                            "kalambury-close",
                            name=voice.name(guess.player),
                            guess=views.guess_text(guess),
                        ),
                        rows([views.accept_button(voice, guess)]),
                    ),
                    urgency=Urgency.REPLY,
                )
            case events.Nodded(yes):
                latest = views.guess_text(turn.guesses[-1]) if turn.guesses else ""
                key = "kalambury-nod-yes" if yes else "kalambury-nod-no"
                step.announce(
                    lambda voice: lines(
                        voice(key, name=voice.name(turn.drawer)),
                        voice("kalambury-nod-after", guess=latest) if latest else None,
                    ),
                    urgency=Urgency.ASIDE,
                )
            case events.TimeRanOut():
                self._stop_clock(turn.number, turn.drawer)
                step.announce(
                    lambda voice: self._with_drawing(
                        voice, views.time_up(voice, self._state), turn.number
                    )
                )
            case events.FoulCalled(caller):
                step.announce(lambda voice: self._foul_vote(voice, caller))
            case events.TurnEnded(result) if result.outcome is not TurnOutcome.TIME_UP:
                self._stop_clock(result.turn, result.drawer)
                if not step.table.started.drawing(result.turn).sketched:
                    return False
                step.announce(
                    lambda voice: self._with_drawing(
                        voice,
                        Message(_result(voice, result), self._afterthoughts(voice, [event])),
                        result.turn,
                    )
                )
            case _:
                return False
        return True

    def _start_clock(self) -> None:
        step, turn = self._step, self._state.turn
        step.announce(
            lambda voice: views.clock_card(
                voice, step.table, self._links, self._picture(voice, turn.number)
            ),
            slot=f"clock:{turn.number}",
        )
        if not step.table.started.drawing(turn.number).sketched:  # the canvas has its own buttons
            step.confide(
                turn.drawer,
                lambda voice: Message(
                    voice("kalambury-send-more"), rows(views.drawer_buttons(voice))
                ),
                urgency=Urgency.REPLY,
            )

    def _stop_clock(self, turn: int, drawer: str) -> None:
        self._step.announce(
            lambda voice: voice("kalambury-drew", name=voice.name(drawer)),
            slot=f"clock:{turn}",
            mode=Mode.AMEND,
            urgency=Urgency.FRAME,
        )

    def _picture(self, voice: Localizer, turn: int) -> Recipe:
        table = self._step.table
        source = Source.final(table.id, table.started.drawing(turn))
        return pictures.picture(source, voice.plain("kalambury-drawing-alt"))

    def _with_drawing(self, voice: Localizer, message: Message, turn: int) -> Message:
        if not self._step.table.started.drawing(turn).sketched:
            return message
        again = voice.button(voice.plain("kalambury-button-replay"), "replay", turn)
        return replace(
            message, buttons=message.buttons + rows([again]), recipe=self._picture(voice, turn)
        )

    def _afterthoughts(self, voice: Localizer, news: Sequence[Event]) -> Buttons:
        scored = [e.result for e in news if isinstance(e, events.TurnEnded) and e.result.tokens]
        return rows(
            [views.foul_button(voice, each.turn) for each in scored if self._step.table.is_live]
        )

    def _foul_vote(self, voice: Localizer, caller: str) -> Message | None:
        if not (foul := self._state.foul):
            return None
        text = voice(
            "kalambury-foul-called",
            caller=voice.name(caller),
            name=voice.name(foul.drawer),
            host=voice.name(self._step.table.host),
        )
        return Message(
            text,
            cards.vote_buttons(
                voice, "kalambury-button-uphold", "kalambury-button-dismiss", foul.turn
            ),
        )

    def gallery(self) -> None:
        table = self._step.table
        drawn = [
            (Source.final(table.id, drawing), result)
            for result in self._state.results
            if (drawing := table.started.drawing(result.turn)).sketched or drawing.photos
        ]
        for start in range(0, len(drawn), pictures.GALLERY_PAGE):
            page = drawn[start : start + pictures.GALLERY_PAGE]

            def view(voice: Localizer, page: list[tuple[Source, Result]] = page) -> Message:
                exhibits = [
                    GalleryEntry(source, r.phrase, voice.name(r.drawer)) for source, r in page
                ]
                listed = (f"{each.drawer}: {each.phrase[:50]}" for each in exhibits)
                sheet = pictures.gallery(exhibits, voice.plain("kalambury-gallery"))
                return Message(lines(voice("kalambury-gallery"), *listed), recipe=sheet)

            self._step.announce(view)

    def _lines(self, voice: Localizer, news: Sequence[Event]) -> Text:
        return lines(*(_line(voice, event) for event in news))


def _line(voice: Localizer, event: Event) -> Text | None:
    def team(number: int) -> str:
        return cards.team_name(voice, number)

    match event:
        case events.RolledForStart(rounds):
            rolls = "; ".join(", ".join(f"{team(n)} {roll}" for n, roll in each) for each in rounds)
            return voice("kalambury-rolled-for-start", rolls=rolls)
        case events.Moved(number, roll):
            return voice("kalambury-moved", team=team(number), roll=roll)
        case events.Penalised(number, tokens):
            return voice(
                "kalambury-penalty-token" if tokens else "kalambury-penalty", team=team(number)
            )
        case events.LapPaid(number):
            return voice("kalambury-lap", team=team(number))
        case events.Reshuffled():
            return voice("kalambury-reshuffled")
        case events.TurnEnded(result):
            return _result(voice, result)
        case events.FoulDismissed():
            return voice("kalambury-foul-dismissed")
        case events.TokensRevoked(result):
            return voice("kalambury-revoked", team=team(result.team), count=result.tokens)
        case events.Seated(player, number):
            return voice("kalambury-seated", name=voice.name(player), team=team(number))
        case events.BecameOneTeam(tokens):
            score = ", ".join(f"{team(number)} {count}" for number, count in tokens)
            return voice("kalambury-one-team", score=score)
        case _:
            return cards.presence(voice, event)


def _result(voice: Localizer, result: Result) -> Text:
    guess = result.guess
    revealed = result.phrase and result.outcome is not TurnOutcome.TIME_UP
    return lines(
        voice(
            f"kalambury-outcome-{result.outcome}",
            name=voice.name(result.drawer),
            guesser=voice.name(guess.player) if guess else "",
            guess=views.guess_text(guess) if guess else "",
        ),
        voice("kalambury-phrase-was", phrase=result.phrase) if revealed else None,
        voice("kalambury-earned", team=cards.team_name(voice, result.team), count=result.tokens)
        if result.tokens
        else None,
    )
