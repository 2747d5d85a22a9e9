"""What has happened, in words for the room."""

from functools import lru_cache

from bot.messages import Text
from bot.tables import cards
from bot.text.harmless import harmless
from bot.text.localizer import Localizer, lines
from games.core import Event
from games.kalambury import events
from games.kalambury.decks.limits import MAX_PHRASE_LENGTH
from games.kalambury.state import Guess, Result, State, TurnOutcome

GUESS_LENGTH = 40
SOLVERS_SHOWN = 5

_harmless = lru_cache(2048)(harmless)  # each guess is shown to every page, again and again


def phrase_text(text: str) -> str:
    """A phrase may be a player's own, and so hold an address or a mention."""
    return harmless(text, 2 * MAX_PHRASE_LENGTH)


def guess_text(guess: Guess) -> str:
    return _harmless(guess.text, GUESS_LENGTH)


def some_of(voice: Localizer, names: list[str], shown: int) -> str:
    listed = ", ".join(names[:shown])
    more = len(names) - shown
    return voice.plain("kalambury-and-more", names=listed, count=more) if more > 0 else listed


def line(voice: Localizer, state: State, event: Event) -> Text | None:
    def team(number: int) -> str:
        return cards.team_name(voice, number)

    def drawer_of(turn: int) -> str:
        return voice.name(state.drawer_of(turn))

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
        case events.PassedPhrase(player):
            return voice("kalambury-passed", name=voice.name(player))
        case events.TimeGranted(player):
            return voice("kalambury-on-paper", name=voice.name(player))
        case events.TurnEnded(result):
            return turn_result(voice, state, result)
        case events.FoulDismissed(turn):
            return voice("kalambury-foul-dismissed", name=drawer_of(turn))
        case events.FoulLapsed(turn):
            return voice("kalambury-foul-lapsed", name=drawer_of(turn))
        case events.TokensRevoked(result) if state.everybody_guesses:
            return voice("kalambury-revoked-points", name=voice.name(result.drawer))
        case events.TokensRevoked(result):
            return voice("kalambury-revoked", team=team(result.team), count=result.tokens)
        case events.Seated(player, _) if state.everybody_guesses:
            return voice("kalambury-joined", name=voice.name(player))
        case events.Left(player):
            return voice("table-left", name=voice.name(player))
        case events.DeckChanged():
            return voice("kalambury-deck-changed")
        case events.Seated(player, number):
            return lines(
                voice("kalambury-seated", name=voice.name(player), team=team(number)),
                voice("kalambury-may-split") if state.may_split else None,
            )
        case events.SplitIntoTeams():
            sides = (f"{team(n)}: {voice.name_list(state.teams[n].members)}" for n in (0, 1))
            return lines(voice("kalambury-split"), *sides)
        case events.BecameOneTeam(tokens):
            score = ", ".join(f"{team(number)} {count}" for number, count in tokens)
            return voice("kalambury-one-team", score=score)
        case _:
            return cards.presence(voice, event)


def turn_result(voice: Localizer, state: State, result: Result) -> Text:
    guess, drawer = result.guess, voice.name(result.drawer)
    if state.everybody_guesses:
        earned = voice("kalambury-drawer-earned", name=drawer, count=result.tokens)
    else:
        team = cards.team_name(voice, result.team)
        earned = voice("kalambury-earned", team=team, count=result.tokens)
    key = f"kalambury-outcome-{result.outcome}"
    if state.everybody_guesses and result.outcome is TurnOutcome.TIME_UP:
        key = "kalambury-nobody-had-it"
    outcome = voice(
        key,
        name=drawer,
        guesser=voice.name(guess.player) if guess else "",
        guess=guess_text(guess) if guess else "",
    )
    solvers = [f"{voice.name(each.player)} +{each.points}" for each in result.solves]
    return lines(
        None if solvers and result.outcome is TurnOutcome.GUESSED else outcome,
        voice("kalambury-had-it", names=some_of(voice, solvers, SOLVERS_SHOWN))
        if solvers
        else None,
        voice("kalambury-phrase-was", phrase=phrase_text(result.phrase)) if result.phrase else None,
        earned if result.tokens else None,
    )
