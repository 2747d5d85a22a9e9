"""A game's events in words."""

from collections.abc import Sequence

from bot.kriskros import views
from bot.messages import Text
from bot.tables import cards
from bot.text.localizer import Localizer, lines
from games.core import Event
from games.kriskros import events
from games.kriskros.scoring import Appraisal
from games.kriskros.view import public_events


def for_all(voice: Localizer, happened: Sequence[Event]) -> Text:
    return lines(*(_line(voice, event) for event in public_events(happened)))


def for_pages(voice: Localizer, happened: Sequence[Event]) -> Text:
    """What the board and the list of turns do not show."""
    shown = events.Played | events.Swapped | events.LaidNothing | events.DrewForStart
    return for_all(voice, [event for event in happened if not isinstance(event, shown)])


def for_player(voice: Localizer, happened: Sequence[Event], player: str) -> Text:
    """What this player did, or what befell them, in brief."""
    told = []
    for event in public_events(happened):
        if player not in (getattr(event, "player", None), getattr(event, "challenger", None)):
            continue
        if isinstance(event, events.Played):
            move = views.move_text(event.play)
            told.append(voice("kriskros-laid", move=move, count=event.play.points))
        elif isinstance(event, events.VoteOpened):
            told.append(voice("kriskros-vote-opened", move=views.move_text(event.play)))
        else:
            told.append(_line(voice, event) or ())
    return lines(*told)


def headline(voice: Localizer, player: str, play: Appraisal) -> Text:
    move = views.move_text(play)
    return voice("kriskros-played", name=voice.name(player), move=move, count=play.points)


def _line(voice: Localizer, event: Event) -> Text | None:
    match event:
        case events.DrewForStart(rounds) if rounds:
            draws = "; ".join(
                ", ".join(f"{voice.name(player)} {tile}" for player, tile in each)
                for each in rounds
            )
            return voice("kriskros-drew", draws=draws)
        case events.Played(player, play):
            return lines(headline(voice, player, play), views.points_explained(voice, play))
        case events.Swapped(player, count):
            return voice("kriskros-swapped", name=voice.name(player), count=count)
        case events.LaidNothing(player, kind):
            return voice(f"kriskros-nothing-{kind}", name=voice.name(player))
        case events.ClockRanOut(player):
            return voice("kriskros-clock-ran-out", name=voice.name(player))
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
