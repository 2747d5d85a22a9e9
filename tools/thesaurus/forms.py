"""simplemma's lists of forms, as stems and paradigms.

A row `stem<tab>paradigm:stem paradigm:stem` is keyed by the stem without accents, and repeats a
stem only if it has some. A row `#paradigm<tab>start;end;new end;,ending,ending,` says that the
lemma is the stem less `start` letters in front and `end` behind, and then the new end.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

from rapidfuzz.distance import Prefix
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from games.text import strip_accents

_SHARED_LETTERS = 2  # forms that begin differently get a stem each
_PREFIXES = ("najnie", "naj", "nie", "ne", "")


def rows(language: str, headwords: Iterable[str]) -> dict[str, str]:
    """`headwords` that simplemma lacks are added, so that none passes for a typo."""
    lemmas = DefaultDictionaryFactory().get_dictionary(language)
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for form, lemma in lemmas.items():
        if form.isalpha() and lemma.isalpha():
            groups[lemma.lower(), form[:_SHARED_LETTERS]].append(form)
    for word in {*headwords, *(lemma for _, lemma in lemmas.items())}:
        if word.isalpha() and word not in lemmas:
            groups[word.lower(), word[:_SHARED_LETTERS]].append(word)
    entries = sorted(_entry(lemma, forms) for (lemma, _), forms in groups.items())
    common = Counter(paradigm for _, paradigm in entries).most_common()
    numbers = {paradigm: f"{number:x}" for number, (paradigm, _) in enumerate(common)}
    stems = defaultdict(list)
    for stem, paradigm in entries:
        bare = strip_accents(stem)
        stems[bare].append(numbers[paradigm] + (f":{stem}" if stem != bare else ""))
    return {
        **{f"#{number}": paradigm for paradigm, number in numbers.items()},
        **{stem: " ".join(found) for stem, found in stems.items()},
    }


def _entry(lemma: str, forms: list[str]) -> tuple[str, str]:
    stem = min(forms)[: Prefix.similarity(min(forms), max(forms))]
    lower = stem.lower()
    starts = (len(prefix) for prefix in _PREFIXES if lower.startswith(prefix))
    kept, start = max((Prefix.similarity(lower[start:], lemma), start) for start in starts)
    endings = ",".join(sorted(form[len(stem) :] for form in forms))
    return stem, f"{start};{len(stem) - start - kept};{lemma[kept:]};,{endings},"
