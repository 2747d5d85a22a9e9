"""What the search for a player's best turn has come to."""

from typing import NamedTuple

from games.kriskros.scoring import Appraisal


class BestTurn(NamedTuple):
    """`play` is None if no move was found. It is `proven` if no legal turn scores more.

    It is not where the search was cut short, or where a word that no computer lays would.
    """

    play: Appraisal | None
    proven: bool
