"""Turns a game's events into one message for the room and the racks' DMs."""

from collections.abc import Sequence

from bot.kriskros import racks, views, wordlist
from bot.kriskros.match import Match, sole_reader
from bot.messages import Message, Text
from bot.tables import cards
from bot.tables.model import Table
from bot.tables.step import Step
from bot.text.localizer import HOUR, Localizer, lines, paragraphs
from games.core import Event, Stalled
from games.kriskros import events
from games.kriskros.state import Phase
from games.kriskros.view import HIDDEN, public_events

BOARD_SLOT = "board"
_NEW_BOARD = (events.TurnBegan, events.VoteOpened, events.LastCall, events.Ended)


def report(step: Step[Match], happened: Sequence[Event]) -> None:
    state = step.seen_by(None).started.state

    def news(voice: Localizer) -> Text:
        return lines(*(_line(voice, event) for event in public_events(happened)))

    if state.phase is not Phase.OVER and not step.table.rooms[0].private:
        first_deal = any(isinstance(event, events.DrewForStart) for event in happened)
        for player in dict.fromkeys(e.to for e in happened if isinstance(e, events.RackChanged)):
            # Later on, the board's own button serves those whose DMs are closed.
            step.send_secret(player, cover=first_deal)
    if any(isinstance(event, _NEW_BOARD) for event in happened):
        ping = not any(isinstance(event, Stalled) for event in happened)
        step.announce(
            lambda voice: board(
                voice, step.seen_by(sole_reader(voice, step.table)), news(voice), ping=ping
            ),
            slot=BOARD_SLOT,
        )
    else:
        step.announce(news)
    for event in happened:
        if isinstance(event, events.VoteOpened) and state.rules.turn_time >= HOUR:
            for voter in state.voters:
                step.confide(
                    voter,
                    lambda voice: views.board(
                        voice, step.seen_by(None), voice("kriskros-vote-reminder")
                    ),
                )
        elif isinstance(event, events.VoteDecided):
            step.writes += wordlist.after_vote(step.table.rooms, event, state)


def board(voice: Localizer, table: Table[Match], news: Text = (), *, ping: bool = False) -> Message:
    """In a DM the rack comes with the board, as nobody else is there."""
    message = views.board(voice, table, news, ping=ping)
    state = table.started.state
    reader = sole_reader(voice, table)
    if not reader or not table.is_live or HIDDEN in state.player(reader).rack:
        return message
    text = paragraphs(message.text, racks.rack(voice, state, reader))
    return Message(text, message.buttons, message.recipe)


def nudge(step: Step[Match]) -> None:
    player = step.table.started.state.current.id
    state = step.seen_by(player).started.state
    step.announce(
        lambda voice: voice("kriskros-nudge", name=voice.ping(player), time=voice.countdown()),
        rooms=[step.table.room_of(player)],
    )
    if state.rules.turn_time >= HOUR and not step.table.rooms[0].private:
        step.confide(
            player,
            lambda voice: Message(
                lines(
                    voice("kriskros-reminder", time=voice.countdown()),
                    racks.rack(voice, state, player),
                ),
                recipe=views.picture(voice, state),
            ),
        )


def _line(voice: Localizer, event: Event) -> Text | None:
    match event:
        case events.DrewForStart(rounds):
            draws = "; ".join(
                ", ".join(f"{voice.name(player)} {tile}" for player, tile in each)
                for each in rounds
            )
            return voice("kriskros-drew", draws=draws)
        case events.Played(player, play):
            headline = voice(
                "kriskros-played",
                name=voice.name(player),
                move=views.move_text(play),
                count=play.points,
            )
            return lines(headline, views.points_explained(voice, play))
        case events.Swapped(player, count):
            return voice("kriskros-swapped", name=voice.name(player), count=count)
        case events.LaidNothing(player, kind):
            return voice(f"kriskros-nothing-{kind}", name=voice.name(player))
        case events.Redealt():
            return voice("kriskros-redealt")
        case events.VoteDecided(words, allowed=True):
            return voice("kriskros-vote-carried", words=", ".join(words))
        case events.Challenged(challenger, player, play):
            names = {"challenger": voice.name(challenger), "name": voice.name(player)}
            if not play.faults:
                return voice("kriskros-challenge-failed", **names)
            return voice("kriskros-withdrawn", faults=views.faults(voice, play), **names)
        case events.TookOver(leaver, player):
            return voice("kriskros-took-over", name=voice.name(player), leaver=voice.name(leaver))
        case _:
            return cards.presence(voice, event)
