"""A chat's daily game as it is stored. People are keyed by marks, which outlive /forget."""

from datetime import date, timedelta

from msgspec import Struct

from bot.messages import Person
from bot.text.localizer import Denied
from games.kalambury.deck import Phrase

MAX_DRAWINGS = 36  # a day
MAX_PEOPLE = 1000  # in the days that are kept
TRIES = 10
PASSES = 2
KEPT = timedelta(days=7)
FEWEST_REPORTS = 2


class DealtPhrase(Struct):
    """A phrase that has been dealt, and not yet drawn. `secret` opens its canvas."""

    id: str
    secret: str
    drawer: str
    day: date
    phrase: Phrase
    language: str
    passes: int = 0


class DailyDrawing(Struct, omit_defaults=True):
    """`tries` has everybody who has been sent it or has guessed at it.

    `thread` is where it was posted, and `gallery_thread` where its answer was.
    """

    id: str
    drawer: str
    day: date
    number: int
    phrase: Phrase
    language: str
    sent_at: float
    thread: str
    gallery_thread: str | None = None
    hidden: bool = False
    tries: dict[str, int] = {}
    solvers: list[str] = []
    reporters: list[str] = []

    @property
    def is_open(self) -> bool:
        return self.gallery_thread is None

    @property
    def slot(self) -> str:
        return f"daily:{self.id}"

    def objection(self, mark: str) -> Denied | None:
        """Why they cannot guess it."""
        if self.hidden or not self.is_open:
            return Denied("daily-closed")
        if mark == self.drawer:
            return Denied("daily-own")
        if mark in self.solvers:
            return Denied("daily-solved-already")
        return Denied("daily-no-tries") if self.tries.get(mark, 0) >= TRIES else None


class Daily(Struct):
    """`thread` is where it is played, and `sheet_thread` where the day's sheet was last shown."""

    on: bool = False
    today: date = date.min
    thread: str = ""
    sheet_thread: str = ""
    deck: str = ""
    drafts: list[DealtPhrase] = []
    drawings: list[DailyDrawing] = []
    people: dict[str, Person] = {}
    streaks: dict[str, int] = {}

    @property
    def open_drawings(self) -> list[DailyDrawing]:
        return [each for each in self.drawings if each.is_open and not each.hidden]

    def of_day(self, day: date) -> list[DailyDrawing]:
        return [each for each in self.drawings if each.day == day]

    def drawing(self, drawing_id: str) -> DailyDrawing:
        for each in self.drawings:
            if each.id == drawing_id and not each.hidden:
                return each
        raise Denied("daily-closed")

    def draft_of(self, mark: str) -> DealtPhrase | None:
        return next((each for each in self.drafts if each.drawer == mark), None)

    def next_for(self, mark: str, after: int = 0) -> DailyDrawing | None:
        """The first that they can guess after that number, going round."""
        left = [each for each in self.open_drawings if not each.objection(mark)]
        return min(left, key=lambda each: (each.number <= after, each.number), default=None)

    def enrol(self, mark: str, person: Person) -> None:
        if mark not in self.people and len(self.people) >= MAX_PEOPLE:
            raise Denied("daily-crowded", count=MAX_PEOPLE)
        self.people[mark] = person

    def check_may_draw(self, mark: str) -> None:
        """A hidden drawing still counts, or hiding would be no end to it."""
        drawers = [each.drawer for each in self.of_day(self.today)]
        if mark in drawers:
            raise Denied("daily-drawn-already")
        if len(drawers) >= MAX_DRAWINGS:
            raise Denied("daily-full", count=MAX_DRAWINGS)

    def report(self, drawing: DailyDrawing, mark: str) -> int:
        """Returns how many more reports would be a majority of that day's other players."""
        if mark not in drawing.reporters:
            drawing.reporters.append(mark)
        players = {p for each in self.of_day(drawing.day) for p in (each.drawer, *each.tries)}
        voters = players.union(drawing.reporters) - {drawing.drawer}
        return max(FEWEST_REPORTS, len(voters) // 2 + 1) - len(drawing.reporters)

    def count_streaks(self) -> None:
        """At the day's end: whoever drew or guessed right goes on, and the others start anew."""
        drawn = self.of_day(self.today)
        kept = {each.drawer for each in drawn if not each.hidden}
        kept.update(solver for each in drawn for solver in each.solvers)
        self.streaks = {mark: self.streaks.get(mark, 0) + 1 for mark in kept if mark in self.people}

    def drop_strangers(self) -> None:
        """Those of whom nothing is kept any more."""
        known = {*self.streaks, *(each.drawer for each in self.drafts)}
        known.update(mark for each in self.drawings for mark in (each.drawer, *each.tries))
        self.people = {mark: person for mark, person in self.people.items() if mark in known}
