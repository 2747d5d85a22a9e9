"""Whether the words of a guess keep the roles that they have in the phrase."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from games.kalambury.judge.grammar import Grammar
from games.kalambury.judge.words import Word


class Pair(Struct, frozen=True):
    wanted: Word
    said: Word
    place: int  # of `said` in the guess


def keeps_roles(pairs: Sequence[Pair], grammar: Grammar, *, rejoined: bool) -> bool:
    """`pairs` are in the phrase's order; `rejoined` says that a joiner was added or left out."""
    if len(pairs) == 3 and pairs[1].wanted.plain in grammar.conjunctions:
        return True
    if grammar.free_word_order:
        return (
            _keeps_cases(pairs, grammar)
            and _keeps_prepositions(pairs, grammar)
            and not _swaps_sides(pairs, grammar)
        )
    fixed = [pair for pair in pairs if pair.wanted.plain not in grammar.particles]
    if _in_order(fixed):
        return True
    # "Walk the dog" is "dog walking", and "a slice of pizza" is "a pizza slice".
    first, *rest = fixed
    turned = _is_verb(first.said, grammar) and not _is_verb(first.wanted, grammar)
    return (turned or rejoined) and _in_order([*rest, first])


def makes_object_subject(pairs: Sequence[Pair], grammar: Grammar) -> bool:
    """As "gołębie karmią" does with "karmić gołębie", and "kota goni mysz" with "kot goni mysz"."""
    if len(pairs) < 2 or not grammar.free_word_order:
        return False
    first, second = pairs[:2]
    if _is_personal(second.said, grammar) and first.wanted.plain != first.said.plain:
        is_plural = second.said.text.endswith(grammar.plural_verb_endings)
        became_object = _is_base_of(first.wanted, first.said) and not is_plural
        return len(pairs) == 3 and became_object and pairs[2].said.headword
    if not (_is_verb(first.wanted, grammar) and _is_personal(first.said, grammar)):
        return False
    if second.place > first.place or not grammar.is_major(second.said.plain):
        return False
    if any(form.endswith(grammar.plural_verb_endings) for form in first.said.forms):
        return second.said.text.endswith(grammar.plural_endings)
    return second.said.headword and second.place == 0


def _is_personal(word: Word, grammar: Grammar) -> bool:
    return not word.headword and _is_verb(word, grammar)


def _in_order(pairs: Sequence[Pair]) -> bool:
    places = [pair.place for pair in pairs]
    return places == sorted(places)


def _is_verb(word: Word, grammar: Grammar) -> bool:
    return any(lemma.endswith(grammar.verb_endings) for lemma in word.lemmas)


def _is_adjective(word: Word, grammar: Grammar) -> bool:
    return any(lemma.endswith(grammar.adjective_endings) for lemma in word.lemmas)


def _is_base_of(word: Word, form: Word) -> bool:
    return word.headword and bool(word.forms & (form.lemmas | form.stems))


def _keeps_cases(pairs: Sequence[Pair], grammar: Grammar) -> bool:
    """Endings carry the roles, so two words must not trade them."""
    changed = [
        pair
        for pair in pairs
        if pair.wanted.plain != pair.said.plain
        and pair.said.real
        and not _is_verb(pair.wanted, grammar)
    ]
    subject_lost = any(_is_base_of(pair.wanted, pair.said) for pair in changed)
    subject_found = any(_is_base_of(pair.said, pair.wanted) for pair in changed)
    if subject_lost and subject_found:
        return False
    if len(pairs) == len(changed) == 2 and subject_lost != subject_found:
        # "Kamienne serce" is not "kamień z serca".
        turns = {(pair.wanted.headword, pair.said.headword) for pair in changed}
        return turns != {(True, False), (False, True)}
    if changed and _is_verb(pairs[0].wanted, grammar):
        nouns = [pair for pair in changed if not _is_adjective(pair.said, grammar)]
        return _in_order([pairs[0], *nouns])
    return _in_order(changed) or len(pairs) == 2


def _keeps_prepositions(pairs: Sequence[Pair], grammar: Grammar) -> bool:
    """Each must still stand before the same word."""
    follower = dict(pairwise(sorted(pair.place for pair in pairs)))
    return all(
        follower.get(pair.place) == following.place
        for pair, following in pairwise(pairs)
        if pair.wanted.plain in grammar.joiners - grammar.conjunctions
    )


def _swaps_sides(pairs: Sequence[Pair], grammar: Grammar) -> bool:
    """Whether words trade places across others, as in "money is time"."""
    for index, pivot in enumerate(pairs):
        if pivot.wanted.plain in grammar.pivots:
            went_right = any(pair.place > pivot.place for pair in pairs[:index])
            if went_right and any(pair.place < pivot.place for pair in pairs[index + 1 :]):
                return True
    places = sorted(pair.place for pair in pairs)
    moved = [index for index, pair in enumerate(pairs) if pair.place != places[index]]
    return (
        len(moved) == 2
        and moved[1] - moved[0] > 1
        and not any(pairs[index].wanted.plain in grammar.classes["P"] for index in moved[:1])
        and sum(_is_verb(pairs[index].wanted, grammar) for index in moved) != 1
    )
