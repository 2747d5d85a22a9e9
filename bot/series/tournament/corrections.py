"""An organiser enters or corrects a result, or has a game played again."""

import re
from typing import Any

from msgspec.structs import replace

from bot.commands.context import Context
from bot.commands.reading import read_number
from bot.series.tournament import cards, entries, progress, views
from bot.series.tournament.model import Stage, Tournament
from bot.series.tournament.store import Change, check_free
from bot.text.harmless import display_name
from bot.text.localizer import Denied, lines
from games.series import rounds
from games.series.knockout import TooLate
from games.series.state import Pairing, PairingResult, Winner
from games.text import fold

_GAME = re.compile(r"(?:([0-9]{1,3})[./])?([0-9]{1,3})(?:#([0-9]{1,3}))?(?:\s+|$)")
_SCORES = re.compile(r"(-?[0-9]{1,5})\s*[:–-]\s*(-?[0-9]{1,5})")
_WORDS = {
    **dict.fromkeys(["draw", "tie", "remiza", "remis"], Winner.DRAW),
    **dict.fromkeys(["nobody", "none", "nikto", "nikt", "0:0", "0-0"], Winner.NOBODY),
    **dict.fromkeys(["1:0", "1-0"], Winner.FIRST),
    **dict.fromkeys(["0:1", "0-1"], Winner.SECOND),
}
_REPLAY = ("replay", "again", "znova", "znowu", "powtorka")


async def result(context: Context[Any], change: Change, text: str) -> None:
    tournament, voice = change.tournament, context.voice
    if not text or text.startswith(">"):
        _ask_which(context, tournament, read_number(text[1:]) or 0)
        return
    number, pairing, said = _named_game(tournament, text)
    if not said:
        context.reply(cards.verdicts(voice, tournament, number, pairing))
        return
    verdict = None if fold(said) in _REPLAY else _read_result(tournament, pairing, said)
    ended_early = not rounds.is_over(tournament.series)
    try:
        if verdict:
            tournament.series = rounds.record(tournament.series, number, pairing, verdict)
        else:
            tournament.series = rounds.replay(tournament.series, number, pairing)
    except TooLate:
        raise Denied("tournament-too-late-to-correct") from None
    shown = replace(pairing, result=verdict)
    if pairing.result and pairing.result.forfeit:
        _let_back(change, shown)
    name = display_name(context.incoming.sender)
    key = "tournament-decided" if verdict else "tournament-replayed"
    change.announce(
        lambda voice: lines(
            voice(key, name=name),
            cards.game_text(voice, tournament, number, shown),
            cards.draw_note(voice, tournament, number, shown),
        )
    )
    if tournament.stage is Stage.ENDED and ended_early and verdict:
        progress.finish(change)
    elif tournament.stage is Stage.ENDED:  # there may be games to play after all
        tournament.stage = Stage.RUNNING
        change.note_withdrawals()
        if rounds.is_over(tournament.series):
            progress.finish(change)
        else:
            await check_free(change.services.database, *tournament.rooms)


def _let_back(change: Change, pairing: Pairing) -> None:
    """A forfeit that is taken back takes the withdrawal that came of it along."""
    tournament, links = change.tournament, change.services.site.links
    lineups = tournament.lineups()
    for entrant in tournament.series.withdrawn.intersection(pairing.entrants):
        for member in (
            lineups.get(entrant, ()) if not pairing.result or pairing.points(entrant) else ()
        ):
            if links.mark(member.person.id) not in tournament.barred:
                tournament.members[member.person.id] = replace(member, active=True)


def _games(tournament: Tournament) -> list[tuple[int, Pairing]]:
    """The latest round first, and in it those with no result."""
    found = [
        (number, each)
        for number, pairings in enumerate(tournament.series.rounds, 1)
        for each in pairings
        if each.second is not None
    ]
    return sorted(found, key=lambda game: (-game[0], game[1].result is not None))


def _ask_which(context: Context[Any], tournament: Tournament, start: int) -> None:
    voice = context.voice
    called = views.names(voice, tournament)
    choices = [
        (
            f"{number}.{each.board} {views.game_line(voice, called, each)}",
            f"{number}.{each.board}",
        )
        for number, each in _games(tournament)
    ]
    question = voice("tournament-result-which")
    context.reply(cards.picker(tournament, question, "result", choices, start))


def _named_game(tournament: Tournament, text: str) -> tuple[int, Pairing, str]:
    """By `ROUND.TABLE`, by its table in the latest round, or as the winner's latest game."""
    if found := _GAME.match(text):
        number = int(found[1] or tournament.round)
        pairing = tournament.series.at(number, int(found[2]))
        if pairing and found[3] and int(found[3]) != pairing.attempt:
            raise Denied("table-stale")
        if pairing and pairing.second is not None:
            return number, pairing, text[found.end() :]
    else:
        named = [n for n, lineup in tournament.lineups().items() if entries.is_called(lineup, text)]
        for number, pairing in _games(tournament):
            if len(named) == 1 and named[0] in pairing.entrants:
                return number, pairing, text
    raise Denied("tournament-result-how")


def _read_result(tournament: Tournament, pairing: Pairing, text: str) -> PairingResult:
    if fold(text) in _WORDS:
        return PairingResult(_WORDS[fold(text)])
    if found := _SCORES.fullmatch(text):
        first, second = int(found[1]), int(found[2])
        winner = Winner.FIRST if first > second else Winner.SECOND
        return PairingResult(Winner.DRAW if first == second else winner, (first, second))
    lineups = tournament.lineups()
    named = [
        winner
        for winner, entrant in zip((Winner.FIRST, Winner.SECOND), pairing.entrants, strict=True)
        if text == f"={entrant}"
        or (entrant in lineups and entries.is_called(lineups[entrant], text))
    ]
    if len(named) != 1:
        raise Denied("tournament-result-how")
    unchanged = pairing.result and pairing.result.winner is named[0]
    return pairing.result if pairing.result and unchanged else PairingResult(named[0])
