"""The messages of a review. They name moves, and never a rack."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, cast

from bot.delivery.painters import recipe
from bot.kriskros import views
from bot.kriskros.render.board import BoardPicture, ScoreLine
from bot.kriskros.study.history import Moment, moments
from bot.messages import Message, Text
from bot.render.chart import Curve, ScoreChart
from bot.text.localizer import Localizer, lines, paragraphs, rows
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Player, State

CHART_PAINTER, ANIMATION_PAINTER = "scores", "game"
ANIMATION = "game"  # the option of /review
MISSES_NAMED = 3  # for each person
MISSES_PAINTED = 4  # for all of them together


class TurnFinding(NamedTuple):
    """A person's turn, and the best whole turn found for it, which may not be `proven`."""

    moment: Moment
    best: Appraisal | None
    proven: bool = False

    @property
    def loss(self) -> int:
        return max(0, self.best.points - self.moment.turn.points) if self.best else 0


def overview(voice: Localizer, state: State, findings: Sequence[TurnFinding]) -> Message:
    text = paragraphs(
        voice("computer-review-title"),
        *(_appraisal(voice, state, player, findings) for player in state.players),
    )
    chart = ScoreChart(
        tuple(Curve(voice.name(each.id), _totals(state, each)) for each in state.players),
        voice.plain("computer-review-axis"),
    )
    button = voice.button(voice.plain("computer-button-animation"), "review", ANIMATION)
    picture = recipe(CHART_PAINTER, chart, voice.plain("computer-review-chart-alt"))
    return Message(text, rows([button]), picture)


def misses(voice: Localizer, state: State, findings: Sequence[TurnFinding]) -> list[Message]:
    """The pictures are shared out equally; a person's last one names their other misses."""
    worst_first = sorted((each for each in findings if each.loss), key=lambda each: -each.loss)
    by_person = [
        own[:MISSES_NAMED]
        for player in state.players
        if (own := [each for each in worst_first if each.moment.turn.player == player.id])
    ]
    messages = []
    for own in by_person:
        painted = min(len(own), MISSES_PAINTED // len(by_person))
        messages += [_miss(voice, state, each, ()) for each in own[: painted - 1]]
        messages.append(_miss(voice, state, own[painted - 1], own[painted:]))
    return messages


def animation(voice: Localizer, state: State) -> Message:
    frames = [
        _board(voice, state, moment, moment.laid, moment.turn.points)
        for moment in moments(state)
        if moment.laid
    ]
    caption = voice("computer-review-animation")
    order = recipe(ANIMATION_PAINTER, frames, voice.plain("computer-review-animation"))
    return Message(caption, recipe=order)


def _appraisal(
    voice: Localizer, state: State, player: Player, findings: Sequence[TurnFinding]
) -> Text:
    name = voice.name(player.id)
    best = views.best_play(state, player.id)
    own = [each for each in findings if each.moment.turn.player == player.id]
    possible = sum(each.moment.turn.points + each.loss for each in own)
    made = sum(each.moment.turn.points for each in own)
    share = "computer-review-share" + ("" if all(each.proven for each in own) else "-found")
    return lines(
        voice("computer-review-best", name=name, move=views.move_text(best), count=best.points)
        if best
        else voice("computer-review-no-move", name=name),
        voice(share, percent=100 * made // possible, made=made, possible=possible)
        if possible
        else None,
    )


def _totals(state: State, player: Player) -> tuple[int, ...]:
    """After each of their turns; the last is the final score, less any leftover tiles."""
    gains = (turn.points for turn in state.sheet if turn.player == player.id)
    *before, _ = accumulate(gains, initial=0)
    return *before, state.total(player)


def _miss(
    voice: Localizer, state: State, shown: TurnFinding, others: Sequence[TurnFinding]
) -> Message:
    moment = shown.moment
    name = voice.name(moment.turn.player)
    text = paragraphs(
        lines(voice("computer-review-miss", name=name), _comparison(voice, shown)),
        lines(voice("computer-review-more"), *(_comparison(voice, each) for each in others))
        if others
        else None,
    )
    spec = _board(voice, state, moment, _missed(shown), gain=0)
    return Message(text, recipe=recipe(views.PAINTER, spec, voice.plain("computer-move-alt")))


def _missed(finding: TurnFinding) -> Appraisal:
    """Only a finding with a loss is shown, and that has a move."""
    return cast(Appraisal, finding.best)


def _comparison(voice: Localizer, finding: TurnFinding) -> Text:
    return voice(
        "computer-review-comparison" + ("" if finding.proven else "-found"),
        round=finding.moment.round,
        move=views.move_text(_missed(finding)),
        count=_missed(finding).points,
        made=finding.moment.turn.points,
    )


def _board(
    voice: Localizer, state: State, moment: Moment, play: Appraisal, gain: int
) -> BoardPicture:
    """The board of that moment with the move on it, and `gain` added to its player's points."""
    mover = moment.turn.player
    scores = tuple(
        ScoreLine(voice.name(player), points + gain * (player == mover), player == mover)
        for player, points in moment.points.items()
    )
    board = moment.board.with_tiles(dict(play.tiles))
    more = ", …" * (len(play.move) > 1)  # the points are those of the whole turn
    caption = f"{play.move[0].word.upper()}{more} +{play.points}"
    return views.board_picture(voice, state.equipment, board, play.squares, scores, caption)
