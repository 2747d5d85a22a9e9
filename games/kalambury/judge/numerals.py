"""Numbers of several words."""

from collections.abc import Collection, Iterable

from games.kalambury.judge.words import Word


def join_numerals(words: Iterable[Word], conjunctions: Collection[str]) -> list[Word]:
    """Makes one word of each run such as "a hundred and one"."""
    joined: list[Word] = []
    for word in words:
        reach = 2 if len(joined) > 1 and joined[-1].plain in conjunctions else 1
        value = _combine(joined[-reach], word, across_and=reach == 2) if joined else None
        if value is None:
            joined.append(word)
        else:
            plain = "".join(part.plain for part in (*joined[-reach:], word))
            joined[-reach:] = [Word(plain, plain, number=value, real=True)]
    return joined


def _combine(first: Word, second: Word, *, across_and: bool) -> int | None:
    if not first.number or not second.number or first.text.isdecimal() or second.text.isdecimal():
        return None
    if second.number in (100, 1000) and first.number < second.number and not across_and:
        return first.number * second.number
    room = 10 ** len(str(second.number))
    if first.number % room == 0 and first.number >= (100 if across_and else 20):
        return first.number + second.number
    return None
