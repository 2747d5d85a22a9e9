"""The judge beside exact and fuzzy matching: `python -m benchmarks.judge`.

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

from rapidfuzz import fuzz

from games.kalambury.deck import LANGUAGES, Phrase
from games.kalambury.judge import Verdict, for_language
from games.text import fold
from tests.kalambury.guesses import FOLDER, Case, read_cases

FUZZY_THRESHOLD = 80
JUNK_LENGTH = 4000

Matcher = Callable[[Phrase, str], bool]


def exact(phrase: Phrase, guess: str) -> bool:
    return fold(phrase.text) == fold(guess)


def fuzzy(phrase: Phrase, guess: str) -> bool:
    return fuzz.token_sort_ratio(fold(phrase.text), fold(guess)) >= FUZZY_THRESHOLD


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


def report(language: str) -> None:
    cases = read_cases(FOLDER / f"{language}-held-out.tsv")
    before, start = peak_megabytes(), time.process_time()
    judge = for_language(language)
    seconds, megabytes = time.process_time() - start, peak_megabytes() - before
    print(f"{language}: loads in {seconds:.1f} s, and adds {megabytes:.0f} MB at its peak")

    def judged(phrase: Phrase, guess: str) -> bool:
        return judge.verdict(phrase, guess) is Verdict.CORRECT

    for name, matcher in (("judge", judged), ("exact", exact), ("fuzzy", fuzzy)):
        measure(name, matcher, cases)
    measure("judge, junk", judged, junk(cases))


def main() -> None:
    for language in LANGUAGES:
        process = multiprocessing.get_context("spawn").Process(target=report, args=(language,))
        process.start()
        process.join()


if __name__ == "__main__":
    main()
