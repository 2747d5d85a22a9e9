"""What one viewer may know of a game. Every message and page is built from this alone."""

from msgspec.structs import replace

from games.core import Chance, PlayerId
from games.kalambury import letters
from games.kalambury.rules import Hint
from games.kalambury.state import GUESSES_KEPT, Clues, Guess, Phase, State


def view(state: State, viewer: PlayerId | None) -> State:
    """`None` is the room. A view has no seed and no record of the cards, so it cannot be played on.

    The card is there for the drawer, for one who has guessed it, and for all once it is revealed.
    """
    turn = state.turn
    knows_phrase = viewer == turn.drawer or turn.is_solved_by(viewer) or state.is_revealed
    seen = replace(
        turn,
        card=turn.card if knows_phrase else (),
        guesses=turn.guesses if viewer == turn.drawer else _guesses(state, viewer),
        clues=clues(state),
    )
    return replace(state, chance=Chance(""), dealt=(), dealt_before=(), turn=seen)


def clues(state: State) -> Clues:
    """Of a whole state or of a view."""
    if not (phrase := state.turn.phrase):
        return state.turn.clues
    agreed = state.rules.hints if state.phase in (Phase.DRAWING, Phase.TIME_UP) else ()
    return Clues(
        # The phrase's own, which differs from the square's once that category is used up.
        square_category=phrase.category if state.square.category else None,
        category=phrase.category if Hint.CATEGORY in agreed else None,
        title=phrase.title and Hint.CATEGORY in agreed,
        words=len(phrase.text.split()) if Hint.WORDS in agreed else 0,
        kinds=phrase.kinds if Hint.KINDS in agreed else (),
        letters=letters.blanks(phrase.text, state.turn.uncovered) if Hint.LETTERS in agreed else "",
    )


def _guesses(state: State, viewer: PlayerId | None) -> tuple[Guess, ...]:
    """Of others' guesses only the latest, since an older one is kept just for being close."""
    teams = () if state.everybody_guesses else state.teams
    own_side = next((team.members for team in teams if viewer in team.members), ())
    return tuple(
        replace(guess, close=False) if guess.close and guess.player != viewer else guess
        for age, guess in enumerate(state.turn.guesses, start=-len(state.turn.guesses))
        if guess.player == viewer
        or (age >= -GUESSES_KEPT and (not guess.hidden or guess.player in own_side))
    )
