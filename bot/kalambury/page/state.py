"""What the page is sent, from its viewer's view of the game. `types.d.ts` describes it."""

from collections.abc import Sequence
from typing import Any

from bot.kalambury import links, news, views
from bot.kalambury.match import Drawing, Match
from bot.kalambury.phrases import category_name
from bot.kalambury.shown_drawings import of_table
from bot.tables import cards
from bot.tables.model import Table
from bot.tables.step import Step
from bot.text.localizer import Localizer, lines
from games.core import Event, WentAway
from games.kalambury import events
from games.kalambury.state import Foul, Phase, State

Json = dict[str, Any]

LEADERS_SHOWN = 8
DRAWINGS_OFFERED = 12  # for reporting
_BEFORE_CLOCK = (Phase.CHOOSING, Phase.READYING)
_ON_THE_CLOCK = (Phase.DRAWING, Phase.TIME_UP)
# What a page's state does not show, or not why.
_NOTICED = (
    *(events.Penalised, events.LapPaid, events.PassedPhrase, events.DeckChanged),
    *(events.FoulDismissed, events.FoulLapsed, events.TokensRevoked),
    *(events.SplitIntoTeams, events.BecameOneTeam, WentAway),
)


def page_state(voice: Localizer, table: Table[Match], viewer: str | None) -> Json:
    match = table.started
    state, turn = match.state, match.state.turn
    drawing = match.drawing(turn.number)
    role, following = _role(state, viewer), state.next_drawer
    may_draw = role == "drawer" and table.is_live and state.phase in (Phase.READYING, Phase.DRAWING)
    return {
        "turn": turn.number,
        "phase": state.phase if table.is_live else Phase.OVER,
        "role": role,
        "drawer": voice.name(turn.drawer),
        "next": voice.name(following) if following else "",
        "iAmNext": viewer is not None and viewer == following,
        "lookSecret": links.sign(table, f"{links.LOOK}{turn.number}"),
        "drawSecret": links.sign(table, str(turn.number)) if may_draw else "",
        "blank": not (drawing.sketched or drawing.photos),
        "hidden": drawing.hidden,
        "reportable": any(_is_reportable(each, state, viewer) for each in match.drawings[::-1]),
        "hiddenCount": sum(each.hidden for each in match.drawings),
        "onPaper": turn.on_paper,
        "card": [
            {"text": news.phrase_text(phrase.text), "category": category_name(voice, phrase)}
            for phrase in turn.card
        ],
        "unread": role == "drawer" and state.phase in _BEFORE_CLOCK and not turn.reached,
        "hints": views.hints(voice, state, letters=False),
        "letters": turn.clues.letters,
        "stealing": turn.stealing,
        "feed": _feed(voice, state, viewer),
        "actions": _actions(voice, state, viewer) if viewer and table.is_live else [],
        "foul": _open_to_foul(state, viewer) if viewer and table.is_live else 0,
        "votes": [_vote(voice, state, foul, viewer) for foul in state.fouls],
        "maySplit": state.may_split and table.is_live,
        "scores": (_leaders if state.everybody_guesses else _teams)(voice, state, viewer),
        "remaining": views.remaining(voice, state),
        "progress": f"{turn.number}/{state.last_turn}" if state.last_turn else f"🪙 {state.pool}",
        "track": None if state.everybody_guesses else _track(voice, state),
        "result": _result(voice, match) if state.results else None,
    }


def add_notice(step: Step[Match], happened: Sequence[Event]) -> None:
    if told := [event for event in happened if isinstance(event, _NOTICED)]:
        state = step.seen_by(None).started.state
        step.notices.append(lambda voice: lines(*(news.line(voice, state, each) for each in told)))


def reportable_drawings(voice: Localizer, table: Table[Match], viewer: str) -> list[Json]:
    """Asked for when they are wanted: every page gets a new state with each guess."""
    others = [each for each in of_table(table) if not each.hidden and each.drawer.id != viewer]
    return [{"key": each.key, "label": each.label(voice)} for each in others[:DRAWINGS_OFFERED]]


def _is_reportable(drawing: Drawing, state: State, viewer: str | None) -> bool:
    return drawing.has_picture and state.drawer_of(drawing.turn) != viewer


def _role(state: State, viewer: str | None) -> str:
    if viewer not in state.players:
        return "watcher"
    if viewer == state.turn.drawer:
        return "drawer"
    if state.turn.is_solved_by(viewer):
        return "solved"
    return "guesser" if viewer in state.team.members or state.turn.stealing else "opponent"


def _feed(voice: Localizer, state: State, viewer: str | None) -> list[Json]:
    """Only the drawer is told a guess's number, since a gap would betray a hidden one."""
    turn = state.turn
    answerable = viewer == turn.drawer and state.phase in _ON_THE_CLOCK
    acceptable = {guess.number for guess in state.acceptable} if answerable else ()
    placed: list[tuple[float, Json]] = [
        (
            guess.number,
            {
                "kind": "guess",
                "name": voice.name(guess.player),
                "text": news.guess_text(guess),
                "mine": guess.player == viewer,
                "close": guess.close,
                "accept": guess.number if guess.number in acceptable else 0,
            },
        )
        for guess in turn.guesses
    ]
    placed += [(each.after + 0.5, {"kind": "yes" if each.yes else "no"}) for each in turn.gestures]
    for solve in turn.solves:
        earlier = (each.number for each in turn.guesses if round(each.seconds, 1) <= solve.seconds)
        after = max(earlier, default=0)
        line = {"kind": "solve", "name": voice.name(solve.player), "points": solve.points}
        placed.append((after + 0.5, line | {"mine": solve.player == viewer}))
    return [line for _, line in sorted(placed, key=lambda pair: pair[0])]


def _actions(voice: Localizer, state: State, viewer: str) -> list[Json]:
    turn, phase = state.turn, state.phase
    draws = viewer == turn.drawer
    dealt = draws and phase in _BEFORE_CLOCK
    claims = turn.may_claim and phase in (Phase.CLAIMING, *_BEFORE_CLOCK)
    passes = state.passes_left(viewer)
    offered = (
        ("claim", "claim", "", claims and viewer in state.team.members),
        ("swap", "swap", "", dealt and turn.may_swap),
        ("pass", "pass", "", dealt and passes > 0),
        ("no-canvas", "ready", "", draws and phase is Phase.READYING),
        ("accept-none", "accept", "-", draws and phase is Phase.TIME_UP and state.acceptable),
    )
    return [
        {"label": voice.plain(f"kalambury-button-{key}", count=passes), "command": do, "text": text}
        for key, do, text, possible in offered
        if possible
    ]


def _open_to_foul(state: State, viewer: str) -> int:
    """The turn on whose drawing they can call one, or 0."""
    if state.phase in _ON_THE_CLOCK:
        number, team, drawer = state.turn.number, state.turn.team, state.turn.drawer
    elif last := state.disputable:
        number, team, drawer = last.turn, last.team, last.drawer
    else:
        return 0
    own_side = viewer in state.teams[team].members and len(state.playing_teams) > 1
    called = any(foul.turn == number for foul in state.fouls)
    return 0 if viewer == drawer or own_side or called else number


def _vote(voice: Localizer, state: State, foul: Foul, viewer: str | None) -> Json:
    return {
        "turn": foul.turn,
        "drawer": voice.name(foul.drawer),
        "ayes": len(foul.ayes),
        "noes": len(foul.noes),
        "mayVote": viewer in state.players and viewer not in (foul.drawer, *foul.ayes, *foul.noes),
    }


def _teams(voice: Localizer, state: State, viewer: str | None) -> list[Json]:
    return [
        {
            "name": cards.team_name(voice, number),
            "members": ", ".join(sorted(map(voice.name, team.members))),
            "points": team.tokens,
            "mine": viewer in team.members,
            "active": number == state.turn.team,
        }
        for number, team in enumerate(state.teams)
        if team.members
    ]


def _leaders(voice: Localizer, state: State, viewer: str | None) -> list[Json]:
    return [
        {
            "name": f"{place}. {voice.name(player)}",
            "members": "",
            "points": points,
            "mine": player == viewer,
            "active": player == state.turn.drawer,
        }
        for index, ((player,), points, place) in enumerate(views.standings(state))
        if index < LEADERS_SHOWN or player == viewer
    ]


def _track(voice: Localizer, state: State) -> Json:
    turn = state.turn
    rolled = voice("page-kalambury-rolled", team=cards.team_name(voice, turn.team), roll=turn.roll)
    square = voice("kalambury-square", square=views.square_name(voice, state))
    return {
        "squares": state.track,
        "pawns": [{"team": n, "square": state.teams[n].square} for n in state.playing_teams],
        "team": turn.team,
        "roll": turn.roll,
        "move": lines(rolled, square),
        "square": square,
    }


def _result(voice: Localizer, match: Match) -> Json:
    result = match.state.results[-1]
    drawing = match.drawing(result.turn)
    return {
        "turn": result.turn,
        "text": news.turn_result(voice, match.state, result),
        "drawn": drawing.sketched or drawing.photos > 0,
        "replayable": drawing.sketched,
    }
