"""What everybody may see of a game: the track, the turn, the clock, the result."""

from bot.delivery.painters import recipe
from bot.kalambury.links import Links
from bot.kalambury.match import Match
from bot.kalambury.render.track import Pawn, TrackPicture
from bot.messages import Button, ButtonKind, Buttons, Message, Recipe, Text
from bot.tables import cards
from bot.tables.model import Table, TableStatus
from bot.tables.plugin import Standing, rank
from bot.text.harmless import harmless
from bot.text.localizer import Localizer, join, lines, paragraphs, rows
from games.kalambury.deck import Category
from games.kalambury.game import ACCEPT_SECONDS, CLAIM_SECONDS
from games.kalambury.rules import Hint
from games.kalambury.state import Guess, Phase, State
from games.kalambury.track import Effect

PAINTER = "track"
GUESSES_SHOWN = 6
GUESS_LENGTH = 40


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
    waiting = state.phase in (Phase.CHOOSING, Phase.READYING)
    return lines(
        voice("kalambury-square", square=square_name(voice, state)),
        voice(
            "kalambury-turn",
            name=drawer,
            guessers=voice.name_list(state.guessers),
            count=len(state.guessers),
        ),
        voice("kalambury-waiting", name=voice.name(turn.drawer)) if waiting else None,
        voice("kalambury-may-claim") if turn.may_claim else None,
        voice("kalambury-clock", time=voice.countdown())
        if state.phase is Phase.DRAWING and voice.deadline
        else None,
    )


def square_name(voice: Localizer, state: State) -> str:
    """The category is the phrase's own, which differs once the square's is used up."""
    square, phrase = state.square, state.turn.phrase
    category = phrase.category if phrase and square.category else None
    names = [f"kalambury-category-{category}"] if category else []
    if square.effect is not Effect.NONE:
        names.append(f"kalambury-effect-{square.effect}")
    return " · ".join(map(voice.plain, names or ["kalambury-category-none"]))


def turn_buttons(voice: Localizer, state: State) -> Buttons:
    claim = voice.turn_button(voice.plain("kalambury-button-claim"), "claim", primary=True)
    peek = voice.turn_button(voice.plain("kalambury-button-phrase"), "phrase")
    ready = voice.turn_button(voice.plain("kalambury-button-ready"), "ready", primary=True)
    if state.phase in (Phase.CHOOSING, Phase.READYING):
        return rows([peek, ready, claim if state.turn.may_claim else None])
    if state.phase is Phase.DRAWING:
        return rows(drawer_buttons(voice)) + rows([peek, foul_button(voice, state.turn.number)])
    return rows([claim if state.phase is Phase.CLAIMING else None])


def drawer_buttons(voice: Localizer) -> list[Button]:
    return [
        voice.turn_button(voice.plain("kalambury-button-yes"), "yes"),
        voice.turn_button(voice.plain("kalambury-button-no"), "no"),
        voice.turn_button(voice.plain("kalambury-button-accept-which"), "accept", "?"),
    ]


def accept_button(voice: Localizer, guess: Guess) -> Button:
    label = voice.plain("kalambury-button-accept", guess=guess_text(guess))
    return voice.turn_button(label, "accept", f"#{guess.number}", primary=guess.close)


def accept_buttons(voice: Localizer, state: State) -> Buttons:
    likeliest = sorted(state.turn.guesses, key=lambda each: (each.close, each.number), reverse=True)
    return rows([accept_button(voice, guess) for guess in likeliest[:GUESSES_SHOWN]], 2)


def foul_button(voice: Localizer, turn: int) -> Button:
    return voice.button(voice.plain("kalambury-button-foul"), "foul", turn)


def guess_text(guess: Guess) -> str:
    return harmless(guess.text, GUESS_LENGTH)


def clock_card(
    voice: Localizer, table: Table[Match], links: Links, shown: Recipe | None
) -> Message:
    """The one message of a turn that is edited as the time runs and the drawing grows."""
    state = table.started.state
    turn = state.turn
    running = table.stage is TableStatus.PLAYING
    unheard = [guess for guess in turn.guesses if guess.heard_in != voice.room][-GUESSES_SHOWN:]
    text = lines(
        voice(
            "kalambury-drawing",
            name=voice.name(turn.drawer),
            guessers=voice.name_list(state.guessers),
        ),
        voice("kalambury-clock", time=voice.countdown())
        if running
        else voice("kalambury-clock-stopped"),
        hints(voice, state),
        *(f"💬 {voice.name(guess.player)}: {guess_text(guess)}" for guess in unheard),
    )
    room = next(room for room in table.rooms if room.key == voice.room)
    watch = links.watch(table, room)
    watching = rows([Button(voice.plain("kalambury-button-watch"), watch, ButtonKind.LINK)])
    buttons = turn_buttons(voice, state) + (watching if watch else ())
    return Message(text, buttons if table.is_live else (), shown)


def hints(voice: Localizer, state: State) -> Text | None:
    if not (phrase := state.turn.phrase):
        return None
    agreed = state.rules.hints
    kinds = ", ".join(voice.plain(f"kalambury-kind-{kind}") for kind in phrase.kinds)
    category = "title" if phrase.title else phrase.category
    parts = [
        voice("kalambury-hint-words", count=len(phrase.text.split()))
        if Hint.WORDS in agreed
        else None,
        voice(f"kalambury-category-{category}") if Hint.CATEGORY in agreed and category else None,
        kinds if Hint.KINDS in agreed else None,
    ]
    return voice("kalambury-hints", hints=join(" · ", parts)) if any(parts) else None


def time_up(voice: Localizer, state: State) -> Message:
    turn = state.turn
    time = voice.duration(ACCEPT_SECONDS)
    text = lines(
        voice("kalambury-time-up", phrase=turn.card[0].text),
        voice("kalambury-may-accept", name=voice.name(turn.drawer), time=time)
        if turn.guesses
        else None,
    )
    return Message(text, accept_buttons(voice, state))


def picture(voice: Localizer, state: State) -> Recipe:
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
    return rank([(state.teams[n].members, state.teams[n].tokens) for n in state.playing_teams])


def result(voice: Localizer, state: State) -> Text:
    ranked = standings(state)
    if len(ranked) == 1:
        everybody = voice.name_list(ranked[0].players)
        return voice(
            "kalambury-together", names=everybody, tokens=ranked[0].points, turns=state.turn.number
        )
    names = [team_label(voice, state, state.team_of(each.players[0])) for each in ranked]
    return cards.podium(voice, ranked, names, "kalambury-tokens")
