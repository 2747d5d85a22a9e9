"""What the tiles that are being laid would bring."""

import re
from dataclasses import dataclass
from typing import Any

from bot.commands.context import Context
from bot.kriskros import views
from bot.kriskros.dictionaries import fault_key
from bot.messages import plain
from games.core import Refusal
from games.kriskros.board import Square
from games.kriskros.lexicon import Fault
from games.kriskros.loose_tiles import appraise_tiles
from games.kriskros.placement import lay
from games.kriskros.referee import Referee
from games.kriskros.rules import Disputes, Illegal, Placing

_TILE = re.compile(r"([0-9]{1,2}),([0-9]{1,2}),([^\W\d_])")


@dataclass(frozen=True)
class _Credulous(Referee):
    """Takes anything for a word, so that nothing it says depends on the dictionary."""

    def fault_of(self, word: str) -> Fault | None:
        return None


def read_tiles_laid(text: str, most: int) -> dict[Square, str]:
    """`row,column,tile` for each, from 0. A joker is its letter in lower case."""
    found = [_TILE.fullmatch(each) for each in text.split()]
    if len(found) > most or not all(found):
        raise Refusal(Illegal.UNREADABLE)
    return {(int(each[1]), int(each[2])): each[3] for each in found if each}


def preview(context: Context[Any], referee: Referee, text: str) -> dict[str, Any]:
    """Under `words=challenge` a side pair is `unsure`: its points would tell if it is a word."""
    voice, rules = context.voice, referee.rules
    bluffing = rules.words is Disputes.CHALLENGE
    if bluffing:
        referee = _Credulous(referee.board, referee.equipment, rules, referee.lexicon)
    try:
        tiles = read_tiles_laid(text, referee.equipment.rack_size)
        play = appraise_tiles(referee, tiles)
    except Refusal as refusal:
        return {"problem": plain(context.explain(refusal)), "words": [], "legal": False}
    laying, faults, scored = (
        lay(referee.board, play.move, rules),
        dict(play.faults),
        iter(play.words),
    )
    may_be_unsure = bluffing and rules.placement is Placing.FREE and len(play.words) > 1
    words: list[dict[str, Any]] = []
    for run in laying.placed + laying.crossing:
        word, beside = run.word.upper(), run in laying.crossing
        counts = not (beside and word in play.unscored)
        fault = faults.get(word) if counts or len(word) > 2 else None
        words.append(
            {
                "word": word,
                "points": next(scored).points if counts else 0,
                "fault": voice.plain(fault_key(fault)) if fault else "",
                "unsure": may_be_unsure
                and counts
                and len(word) == 2
                and (beside or not tiles.keys() >= set(run.squares)),
            }
        )
    return {
        "words": words,
        "bonus": play.bonus,
        "points": play.points - sum(each["points"] for each in words if each["unsure"]),
        "legal": not faults,
        "move": views.move_text(play),
    }
