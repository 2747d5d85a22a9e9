"""A position with its rules and dictionary: all that it takes to judge a move."""

from dataclasses import dataclass

from games.kriskros.board import Board, Move
from games.kriskros.equipment import Equipment
from games.kriskros.lexicon import Fault, Lexicon
from games.kriskros.rules import HouseRules
from games.kriskros.scoring import Appraisal, appraise
from games.text import fold


@dataclass(frozen=True)
class Referee:
    """`allowed` and `banned` hold the upper-case words that the players have decided on."""

    board: Board
    equipment: Equipment
    rules: HouseRules
    lexicon: Lexicon
    allowed: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()

    def fault_of(self, word: str) -> Fault | None:
        if not self.rules.allow_vulgar and self.lexicon.is_vulgar(word):
            return Fault.VULGAR  # no vote overrules that
        if word.upper() in self.allowed:
            return None
        if word.upper() in self.banned:
            return Fault.BANNED
        return self.lexicon.fault(word, self.rules.forms)

    def spellings(self, word: str) -> list[str]:
        """The playable words, in upper case, that differ from this one in accents at most."""
        known = [each.upper() for each in self.lexicon.spellings(word, self.rules.forms)]
        known += [each for each in self.allowed if fold(each) == fold(word)]
        return [each for each in dict.fromkeys(known) if self.fault_of(each) is None]

    def appraise(self, move: Move) -> Appraisal:
        return appraise(self.board, move, self.equipment, self.rules, self.fault_of)
