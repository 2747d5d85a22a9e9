"""The judge's knowledge of one language, put together."""

from games.kalambury.judge.additions import Additions
from games.kalambury.judge.classes import WordClasses
from games.kalambury.judge.dictionary import Dictionary
from games.kalambury.judge.grammar import read_grammar
from games.kalambury.judge.likeness import Likeness
from games.kalambury.judge.names import Names
from games.kalambury.judge.synonyms import Synonyms
from games.kalambury.judge.wordings import Wordings
from games.kalambury.judge.words import Vocabulary


class JudgeLanguage:
    def __init__(self, code: str) -> None:
        self.grammar = grammar = read_grammar(code)
        dictionary = Dictionary(code, grammar.accented_letters)
        self.synonyms = Synonyms(code)
        self.vocabulary = Vocabulary(grammar, dictionary)
        self.classes = WordClasses(grammar, dictionary, self.synonyms)
        self.names = Names(self.vocabulary)
        self.likeness = Likeness(self.vocabulary, self.synonyms)
        self.wordings = Wordings(self.vocabulary, self.synonyms, self.classes, self.names)
        self.additions = Additions(grammar, self.classes, self.synonyms, self.names)
