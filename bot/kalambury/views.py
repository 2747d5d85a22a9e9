"""What everybody may see of a game: the track, the turn, the clock, the result."""

import re
import time

from bot.delivery.painters import recipe
from bot.kalambury import news
from bot.kalambury.links import Links
from bot.kalambury.match import Match, drawing_key
from bot.kalambury.news import guess_text as guess_text
from bot.kalambury.news import phrase_text
from bot.kalambury.render.scoreboard import MAX_ROWS, ScoreboardPicture, ScoreRow
from bot.kalambury.render.track import Pawn, TrackPicture
from bot.messages import Button, ButtonKind, Buttons, Message, Recipe, Span, Style, Text
from bot.tables import cards
from bot.tables.model import Table, TableStatus
from bot.tables.plugin import Standing, rank
from bot.text.localizer import Localizer, join, lines, paragraphs, rows
from games.kalambury.deck import Category
from games.kalambury.game import ACCEPT_SECONDS, CLAIM_SECONDS, warning_seconds
from games.kalambury.state import Guess, Phase, Result, State
from games.kalambury.track import Effect
from games.kalambury.view import clues

PAINTER = "track"
SCOREBOARD_PAINTER = "scoreboard"
GUESSES_SHOWN = 6
NAMES_SHOWN = 6
SCORE_BYTES = 3400  # in UTF-16, which leaves room in the 2,000 characters of a Discord message


def board(
    voice: Localizer,
    table: Table[Match],
    news: Text = (),
    more: Buttons = (),
    *,
    ping: bool = False,
) -> Message:
    state = table.started.state
    if not table.is_live:
        text = result(voice, state) if state.phase is Phase.OVER else voice("table-over")
        buttons = rows([cards.again_button(voice, table)])
    else:
        text, buttons = status(voice, state, ping=ping), turn_buttons(voice, state)
    return Message(paragraphs(news, text), buttons + more, picture(voice, state))


def status(voice: Localizer, state: State, *, ping: bool = False) -> Text:
    turn = state.turn
    if state.phase is Phase.CLOSING:
        return voice("kalambury-last-call")
    drawer = voice.ping(turn.drawer) if ping else voice.name(turn.drawer)
    if state.phase is Phase.CLAIMING:
        return voice("kalambury-claim-or-lose", name=drawer, time=voice.duration(CLAIM_SECONDS))
    if state.everybody_guesses:
        who = lines(remaining(voice, state), voice("kalambury-turn-all", name=drawer))
    else:
        guessers, count = _guessers(voice, state), len(state.guessers)
        who = lines(
            voice("kalambury-square", square=square_name(voice, state)),
            voice("kalambury-turn", name=drawer, guessers=guessers, count=count),
        )
    waiting = state.phase in (Phase.CHOOSING, Phase.READYING)
    return lines(
        who,
        voice("kalambury-waiting", name=voice.name(turn.drawer)) if waiting else None,
        voice("kalambury-may-claim") if turn.may_claim else None,
        voice("kalambury-clock", time=voice.countdown())
        if state.phase is Phase.DRAWING and voice.deadline
        else None,
        hints(voice, state),
        _next_drawer(voice, state),
    )


def square_name(voice: Localizer, state: State) -> str:
    category = clues(state).square_category
    names = [f"kalambury-category-{category}"] if category else []
    if state.square.effect is not Effect.NONE:
        names.append(f"kalambury-effect-{state.square.effect}")
    return " · ".join(map(voice.plain, names or ["kalambury-category-none"]))


def turn_buttons(voice: Localizer, state: State) -> Buttons:
    """For the room, so the drawer has one at most: it leads to all of theirs."""
    turn = state.turn
    fouled = turn.number if state.phase in (Phase.DRAWING, Phase.TIME_UP) else None
    if last := state.disputable:
        fouled = last.turn
    claim = voice.turn_button(voice.plain("kalambury-button-claim"), "claim", primary=True)
    joining = voice.button(voice.plain("table-button-join"), "join")
    return rows(
        [
            _drawer_button(voice, state),
            claim if turn.may_claim and state.phase is not Phase.CLOSING else None,
            foul_button(voice, fouled) if fouled else None,
            joining if state.everybody_guesses and state.phase is not Phase.CLOSING else None,
            split_button(voice, state),
            cards.open_button(voice),
        ]
    )


def _drawer_button(voice: Localizer, state: State) -> Button | None:
    if state.phase is Phase.TIME_UP and state.acceptable:
        return voice.turn_button(voice.plain("kalambury-button-accept-which"), "accept", "?")
    if state.phase not in (Phase.CHOOSING, Phase.READYING):
        return None
    label = voice.plain("kalambury-button-draw" if voice.has_page else "kalambury-button-phrase")
    if voice.has_page and voice.room.startswith("telegram:"):  # an alert there can hold no link
        return Button(label, voice.table, ButtonKind.OPEN_DM, primary=True)
    return voice.turn_button(label, "phrase", primary=True)


def split_button(voice: Localizer, state: State) -> Button | None:
    button = voice.button(voice.plain("kalambury-button-split"), "split")
    return button if state.may_split and state.phase is not Phase.CLOSING else None


def drawer_buttons(voice: Localizer) -> list[Button]:
    return [
        voice.turn_button(voice.plain("kalambury-button-yes"), "yes"),
        voice.turn_button(voice.plain("kalambury-button-no"), "no"),
        voice.turn_button(voice.plain("kalambury-button-accept-which"), "accept", "?"),
    ]


def drawer_controls(voice: Localizer) -> Message:
    return Message(voice("kalambury-send-more"), rows(drawer_buttons(voice)))


def close_guess(voice: Localizer, guess: Guess) -> Message:
    text = voice("kalambury-close", name=voice.name(guess.player), guess=guess_text(guess))
    return Message(text, rows([accept_button(voice, guess)]))


def accept_button(voice: Localizer, guess: Guess) -> Button:
    label = voice.plain("kalambury-button-accept", guess=guess_text(guess))
    return voice.turn_button(label, "accept", f"#{guess.number}", primary=guess.close)


def accept_buttons(voice: Localizer, state: State) -> Buttons:
    likeliest = sorted(state.acceptable, key=lambda each: (each.close, each.number), reverse=True)
    none = voice.turn_button(voice.plain("kalambury-button-accept-none"), "accept", "-")
    listed = rows([accept_button(voice, guess) for guess in likeliest[:GUESSES_SHOWN]], 2)
    return listed + rows([none if state.phase is Phase.TIME_UP else None])


def foul_button(voice: Localizer, turn: int) -> Button:
    return voice.button(voice.plain("kalambury-button-foul"), "foul", turn)


def report_button(voice: Localizer, key: str) -> Button:
    return voice.button(voice.plain("hiding-button-report"), "report", key)


def foul_vote(voice: Localizer, table: Table[Match], caller: str, turn: int) -> Message:
    foul = next(each for each in table.started.state.fouls if each.turn == turn)
    text = voice(
        "kalambury-foul-called" if table.host else "kalambury-foul-called-no-host",
        caller=voice.name(caller),
        name=voice.name(foul.drawer),
        host=voice.name(table.host),
    )
    buttons = cards.vote_buttons(voice, "kalambury-button-uphold", "kalambury-button-dismiss", turn)
    return Message(text, buttons)


def clock_card(
    voice: Localizer, table: Table[Match], links: Links, shown: Recipe | None
) -> Message:
    """The one message of a turn that is edited as the time runs and the drawing grows."""
    state = table.started.state
    turn = state.turn
    if state.phase is Phase.TIME_UP:
        message = time_up(voice, state)
        return Message(message.text, message.buttons, shown)
    moved = table.started.drawing(turn.number).moves
    # Without teams the card takes the board's place, and the last result has to stay in view.
    earlier = state.results[-1:] if state.everybody_guesses and not moved else ()
    guesses = [guess for guess in turn.guesses if moved or guess.heard_in != voice.room]
    solvers = [voice.name(solve.player) for solve in turn.solves]
    drawer = voice.name(turn.drawer)
    text = lines(
        voice("kalambury-drawing-all", name=drawer)
        if state.everybody_guesses
        else voice("kalambury-drawing", name=drawer, guessers=_guessers(voice, state)),
        _clock(voice, table),
        hints(voice, state),
        voice("kalambury-stealing") if turn.stealing else None,
        voice("kalambury-have-it", names=news.some_of(voice, solvers, 3)) if solvers else None,
        *(f"💬 {voice.name(each.player)}: {guess_text(each)}" for each in guesses[-GUESSES_SHOWN:]),
        _last_gesture(voice, state),
        _next_drawer(voice, state),
    )
    room = next(room for room in table.rooms if room.key == voice.room)
    watch = links.watch(table, room)
    watching = Button(voice.plain("kalambury-button-watch"), watch, ButtonKind.LINK)
    report = report_button(voice, drawing_key(table.id, turn.number))
    buttons = turn_buttons(voice, state) + rows([watching if watch else None, report])
    before = (news.turn_result(voice, state, each) for each in earlier)
    return Message(paragraphs(*before, text), buttons if table.is_live else (), shown)


def closed_card(voice: Localizer, state: State, ended: Result, sketch: Recipe | None) -> Message:
    """What stays of a turn's card. The board that follows has its result too."""
    drew = voice("kalambury-drew", name=voice.name(ended.drawer))
    again = voice.button(voice.plain("kalambury-button-replay"), "replay", ended.turn)
    about = news.turn_result(voice, state, ended) if state.everybody_guesses else None
    text = lines(drew, about or phrase_text(ended.phrase))
    return Message(text, rows([again if sketch else None]), sketch)


def hints(voice: Localizer, state: State, *, letters: bool = True) -> Text | None:
    given = clues(state)
    category = "title" if given.title else given.category
    parts = [
        voice("kalambury-hint-words", count=given.words) if given.words else None,
        voice(f"kalambury-category-{category}") if category else None,
        ", ".join(voice.plain(f"kalambury-kind-{kind}") for kind in given.kinds),
    ]
    told = lines(join(" · ", parts), _spaced_out(given.letters) if letters else None)
    return voice("kalambury-hints", hints=told) if told else None


def time_up(voice: Localizer, state: State) -> Message:
    turn = state.turn
    wait = voice.duration(ACCEPT_SECONDS)
    text = lines(
        voice("kalambury-time-up", phrase=phrase_text(turn.card[0].text)),
        voice("kalambury-may-accept", name=voice.name(turn.drawer), time=wait)
        if state.acceptable
        else None,
    )
    return Message(text, turn_buttons(voice, state))


def _spaced_out(letters: str) -> Text:
    """So that the blanks can be counted, each word followed by its length."""
    if not letters:
        return ()
    words = letters.split()
    lengths = ", ".join(str(len(re.findall(r"\w", word))) for word in words)
    return Span("   ".join(map(" ".join, words)), Style.CODE), Span(f" ({lengths})")


def _guessers(voice: Localizer, state: State) -> str:
    return news.some_of(voice, [voice.name(each) for each in state.guessers], NAMES_SHOWN)


def _clock(voice: Localizer, table: Table[Match]) -> Text:
    if table.stage is not TableStatus.PLAYING or not voice.deadline:
        return voice("kalambury-clock-stopped")
    nearly_up = round(voice.deadline - time.time()) <= warning_seconds(table.started.state)
    return voice("kalambury-hurry" if nearly_up else "kalambury-clock", time=voice.countdown())


def _last_gesture(voice: Localizer, state: State) -> Text | None:
    turn = state.turn
    if not turn.gestures:
        return None
    gesture = turn.gestures[-1]
    answered = (guess_text(guess) for guess in turn.guesses if guess.number == gesture.after)
    key = "kalambury-nod-yes" if gesture.yes else "kalambury-nod-no"
    return lines(
        voice(key, name=voice.name(turn.drawer)),
        *(voice("kalambury-nod-after", guess=text) for text in answered),
    )


def _next_drawer(voice: Localizer, state: State) -> Text | None:
    following = state.next_drawer
    return voice("kalambury-next", name=voice.name(following)) if following else None


def _scoreboard(voice: Localizer, state: State) -> Recipe:
    over = state.phase is Phase.OVER
    leaders = tuple(
        ScoreRow(
            place, voice.name(player), points, place == 1 if over else player == state.turn.drawer
        )
        for (player,), points, place in standings(state)[:MAX_ROWS]
    )
    spec = ScoreboardPicture(remaining(voice, state), leaders)
    return recipe(SCOREBOARD_PAINTER, spec, voice.plain("kalambury-scoreboard-alt"))


def _points(voice: Localizer, state: State) -> Text:
    listed = [
        f"{place}. {voice.name(player)}: {points}" for (player,), points, place in standings(state)
    ]
    while len("\n".join(listed).encode("utf-16")) > SCORE_BYTES:
        listed[-2:] = ["…"]
    return lines(*listed, remaining(voice, state))


def picture(voice: Localizer, state: State) -> Recipe:
    if state.everybody_guesses:
        return _scoreboard(voice, state)
    active = state.winners if state.phase is Phase.OVER else (state.turn.team,)
    pawns = tuple(
        Pawn(
            team=number,
            name=cards.team_name(voice, number).split(maxsplit=1)[-1],
            members=voice.name_list(sorted(team.members, key=voice.name)),
            square=team.square,
            tokens=team.tokens,
            active=number in active,
        )
        for number, team in enumerate(state.teams)
        if team.members
    )
    labels = {each.value: voice.plain(f"kalambury-category-{each}") for each in Category} | {
        each.value: voice.plain(f"kalambury-effect-{each}")
        for each in Effect
        if each is not Effect.NONE
    }
    spec = TrackPicture(state.track, pawns, remaining(voice, state), labels)
    return recipe(PAINTER, spec, voice.plain("kalambury-track-alt"))


def remaining(voice: Localizer, state: State) -> str:
    if state.last_turn is None:
        return voice.plain("kalambury-tokens-left", count=state.pool)
    return voice.plain("kalambury-turn-of", turn=state.turn.number, turns=state.last_turn)


def score(voice: Localizer, state: State, *, squares: bool = False) -> Text:
    if state.everybody_guesses:
        return _points(voice, state)
    return lines(
        *(
            voice(
                "kalambury-score-square" if squares else "kalambury-score",
                team=team_label(voice, state, number),
                tokens=voice("kalambury-tokens", count=state.teams[number].tokens),
                square=state.teams[number].square,
                squares=len(state.track),
            )
            for number in state.playing_teams
        ),
        remaining(voice, state),
    )


def team_label(voice: Localizer, state: State, number: int) -> str:
    members = sorted(state.teams[number].members, key=voice.name)
    return f"{cards.team_name(voice, number)} ({voice.name_list(members)})"


def standings(state: State) -> list[Standing]:
    if state.everybody_guesses:
        return rank([((player,), points) for player, points in state.points.items()])
    return rank([(state.teams[n].members, state.teams[n].tokens) for n in state.playing_teams])


def result(voice: Localizer, state: State) -> Text:
    ranked = standings(state)
    if state.everybody_guesses:
        top = ranked[:MAX_ROWS]
        names = [voice.name(each.players[0]) for each in top]
        rest = voice("kalambury-the-rest") if len(ranked) > len(top) else None
        return lines(cards.podium(voice, top, names, "kalambury-points"), rest)
    if len(ranked) == 1:
        everybody = voice.name_list(ranked[0].players)
        return voice(
            "kalambury-together", names=everybody, tokens=ranked[0].points, turns=state.turn.number
        )
    names = [team_label(voice, state, state.team_of(each.players[0])) for each in ranked]
    return cards.podium(voice, ranked, names, "kalambury-tokens")
