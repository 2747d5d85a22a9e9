"""A tournament in words: its entrants, its games and its standings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from bot.messages import Text
from bot.series.tournament.model import Member, Stage, Tournament
from bot.tables.cards import MEDALS
from bot.text.localizer import Localizer, lines
from games.series import knockout, rounds
from games.series.standings import Row, standings
from games.series.state import Pairing, System, Winner

LINES_A_MESSAGE = 15  # of the longest names, so many fit a Discord message
LONGEST_NAME = 40

T = TypeVar("T")


def in_parts(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[n : n + LINES_A_MESSAGE] for n in range(0, len(items), LINES_A_MESSAGE)]


def name_of(lineup: Sequence[Member]) -> str:
    name = lineup[0].team or " & ".join(member.person.name for member in lineup)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def names(voice: Localizer, tournament: Tournament) -> Mapping[int, str]:
    """By entrant. One who has been forgotten is Somebody."""
    known = {entrant: name_of(lineup) for entrant, lineup in tournament.lineups().items()}
    return defaultdict(lambda: voice.plain("table-somebody"), known)


def title(voice: Localizer, tournament: Tournament) -> str:
    system = voice.plain(f"tournament-system-is-{tournament.system}")
    return f"{voice.plain(f'{tournament.game}-title')} · {system}"


def round_name(voice: Localizer, tournament: Tournament, number: int) -> str:
    total = rounds.length(tournament.series)
    if tournament.system is System.KNOCKOUT and number == total:
        return voice.plain("tournament-final")
    return voice.plain("tournament-round", round=number, total=total)


def status(voice: Localizer, tournament: Tournament) -> str:
    if tournament.stage is Stage.ENDED:
        return voice.plain("tournament-final-standings")
    return round_name(voice, tournament, max(1, tournament.round))


def figure(points: float) -> str:
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole if whole or not quarters else ''}{' ¼½¾'[quarters]}".strip()


def score(pairing: Pairing) -> str:
    if not pairing.result:
        return "–"
    return ":".join(figure(pairing.points(each)) for each in pairing.entrants)


def note(voice: Localizer, pairing: Pairing) -> str:
    if not (result := pairing.result):
        return ""
    if pairing.second is None:
        return voice.plain("tournament-bye")
    if result.scores:
        return ":".join(map(str, result.scores))
    if result.forfeit:
        return voice.plain("tournament-forfeit")
    return voice.plain("tournament-no-winner") if result.winner is Winner.NOBODY else ""


def game_line(voice: Localizer, called: Mapping[int, str], pairing: Pairing) -> str:
    remark = note(voice, pairing)
    if pairing.second is None:
        return f"{called[pairing.first]}: {remark}"
    line = f"{called[pairing.first]} {score(pairing)} {called[pairing.second]}"
    return f"{line} ({remark})" if remark else line


def games(
    voice: Localizer, tournament: Tournament, shown: Sequence[Pairing], number: int = 0
) -> Text:
    """Of that round, or else of the latest."""
    called = names(voice, tournament)
    name = round_name(voice, tournament, number or tournament.round)
    return lines(
        voice("tournament-heading", title=title(voice, tournament), status=name),
        *(f"{each.board}) {game_line(voice, called, each)}" for each in shown),
    )


def is_out(tournament: Tournament, entrant: int) -> bool:
    series = tournament.series
    beaten = series.system is System.KNOCKOUT and knockout.is_out(series, entrant)
    return beaten or entrant in series.withdrawn


def columns(voice: Localizer, tournament: Tournament) -> list[str]:
    """A knockout has no tie-breaks."""
    tie_breaks = {System.SWISS: ["buchholz", "spread"], System.ROUND_ROBIN: ["berger", "spread"]}
    keys = ["points", *tie_breaks.get(tournament.system, [])]
    return [voice.plain(f"tournament-column-{key}") for key in keys]


def figures(tournament: Tournament, row: Row) -> list[str]:
    """They go with the `columns`."""
    spread = f"{row.spread:+}".replace("-", "−") if row.spread else "0"
    shown = [figure(row.points), figure(row.strength), spread]
    return shown[:1] if tournament.system is System.KNOCKOUT else shown


def places(
    voice: Localizer, tournament: Tournament, shown: Sequence[Row], *, in_full: bool = False
) -> Text:
    called, ended = names(voice, tournament), tournament.stage is Stage.ENDED

    def line(row: Row) -> str:
        place = (ended and row.points and MEDALS.get(row.place)) or f"{row.place})"
        points, *tie_breaks = figures(tournament, row)
        details = f" ({', '.join(tie_breaks)})" if tie_breaks and in_full else ""
        out = " ✖" if not ended and is_out(tournament, row.entrant) else ""
        return f"{place} {called[row.entrant]}: {points}{details}{out}"

    return lines(*map(line, shown))


def winners(voice: Localizer, tournament: Tournament) -> Text:
    first = [row for row in standings(tournament.series) if row.place == 1 and row.points]
    if tournament.system is System.KNOCKOUT:
        first = [row for row in first if not knockout.is_out(tournament.series, row.entrant)]
    if not first:
        return voice("tournament-nobody-won")
    called = names(voice, tournament)
    everybody = Localizer(voice.language, names={str(n): called[n] for n, *_ in first})
    key = "tournament-won" if len(first) == 1 else "tournament-won-shared"
    return voice(key, names=everybody.name_list(str(row.entrant) for row in first))
