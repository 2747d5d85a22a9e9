"""The judge beside exact and fuzzy matching: `python -m benchmarks.judge [SET]`.

Each language runs in a fresh process and each guess is judged once, so the first verdict and the
cold caches are in the figures. Memory needs Linux or macOS.
"""

import math
import multiprocessing
import random
import resource
import string
import sys
import time
from collections.abc import Callable
from unittest.mock import patch

from rapidfuzz import fuzz

from games.kalambury.deck import LANGUAGES, Phrase
from games.kalambury.judge import Judge, Verdict
from games.kalambury.judge.synonyms import RowKind
from games.kalambury.judge.table import SortedFile
from games.text import fold
from tests.kalambury.guesses import FOLDER, Case, noun_pairs, read_cases

FUZZY_THRESHOLD = 80
JUNK_LENGTH = 4000
NOUN_PAIRS = 2000
SYNONYM_ROWS = (RowKind.NOUNS, RowKind.VERBS, RowKind.LOOSE)

Matcher = Callable[[Phrase, str], bool]


def exact(phrase: Phrase, guess: str) -> bool:
    return fold(phrase.text) == fold(guess)


def fuzzy(phrase: Phrase, guess: str) -> bool:
    return fuzz.token_sort_ratio(fold(phrase.text), fold(guess)) >= FUZZY_THRESHOLD


def judging(judge: Judge) -> Matcher:
    return lambda phrase, guess: judge.verdict(phrase, guess) is Verdict.CORRECT


class WithoutSynonyms(SortedFile):
    """A thesaurus with only its word classes and compounds."""

    def get(self, key: str) -> str:
        return "" if key.startswith(SYNONYM_ROWS) else super().get(key)


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def junk(cases: list[Case]) -> list[Case]:
    dice = random.Random(1)
    alphabets = (string.ascii_lowercase + " " * 5, string.printable, "żó🐢!? ")
    texts = ("".join(dice.choices(dice.choice(alphabets), k=JUNK_LENGTH)) for _ in cases)
    return [Case(c.phrase, text, False, "junk") for c, text in zip(cases, texts, strict=True)]


def measure(name: str, matcher: Matcher, cases: list[Case]) -> None:
    """Times are of the thread, so that other programs do not count."""
    times, mistakes = [], []
    for case in cases:
        start = time.thread_time()
        accepted = matcher(case.phrase, case.guess)
        times.append((time.thread_time() - start) * 1000)
        if accepted != case.accept:
            mistakes.append(case)
    right = len(cases) - len(mistakes)
    let_in, bad = (sum(not case.accept for case in some) for some in (mistakes, cases))
    p99 = sorted(times)[math.ceil(0.99 * len(times)) - 1]
    print(
        f"  {name:<12} right {right}/{len(cases)} ({right / len(cases):.1%}),"
        f" wrong accepted {let_in}/{bad}, first {times[0]:.2f} ms, p99 {p99:.2f} ms"
    )


def report(language: str, name: str) -> None:
    cases = read_cases(FOLDER / f"{language}-{name}.tsv")
    before, start = peak_megabytes(), time.process_time()
    judge = Judge(language)
    judge.warm_up()
    print(f"{language}: loads in {time.process_time() - start:.2f} s")
    measure("judge", judging(judge), cases)
    print(f"  adds {peak_megabytes() - before:.0f} MB at its peak")
    measure("judge, junk", judging(judge), junk(cases))
    measure("noun pairs", judging(judge), noun_pairs(language, NOUN_PAIRS))
    with patch("games.kalambury.judge.synonyms.SortedFile", WithoutSynonyms):
        measure("no thesaurus", judging(Judge(language)), cases)
    measure("exact", exact, cases)
    measure("fuzzy", fuzzy, cases)


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else "held-out"
    for language in LANGUAGES:
        process = multiprocessing.get_context("spawn").Process(target=report, args=(language, name))
        process.start()
        process.join()


if __name__ == "__main__":
    main()
