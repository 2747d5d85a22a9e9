"""The words that a computer may lay or suggest: attested or voted in, and none that is vulgar."""

from dataclasses import replace

from games.kriskros.referee import Referee


def attested_only(referee: Referee) -> Referee:
    lexicon = referee.lexicon
    decent = tuple(word for word in referee.allowed if not lexicon.is_vulgar(word))
    return replace(referee, lexicon=lexicon.attested, allowed=decent)
