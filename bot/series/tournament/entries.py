"""Entering a tournament and leaving it, alone or in a team."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.commands.context import Context
from bot.delivery.posts import Mode
from bot.messages import Person, Room
from bot.series.tournament import cards, views
from bot.series.tournament.model import MAX_ENTRANTS, Member, Stage, Tournament
from bot.series.tournament.store import Change, TournamentStore
from bot.tables import fixed
from bot.tables.exclusions import bare_name
from bot.tables.seating import unique_name
from bot.text.harmless import MAX_NAME_LENGTH, display_name, harmless
from bot.text.localizer import Denied
from games.series import knockout, rounds
from games.series.knockout import TooLate
from games.series.state import System
from storage import tournaments
from storage.database import Write


def show_card(change: Change, mode: Mode = Mode.EDIT) -> None:
    tournament = change.tournament
    if tournament.stage is Stage.SIGN_UP:
        change.announce(
            lambda voice: cards.sign_up(voice, tournament, change.game),
            slot=cards.slot(tournament),
            mode=mode,
        )


def as_member(context: Context[Any], tournament: Tournament) -> Member:
    """The sender, under their present name."""
    sender, known = context.incoming.sender, tournament.members.get(context.player)
    if known and context.room.private:
        return known
    taken = [each.person.name for each in tournament.members.values() if each is not known]
    person = Person(sender.id, unique_name(display_name(sender), taken), sender.handle)
    return replace(known or Member(person), person=person, chat=context.room.chat_key)


async def join(context: Context[Any], change: Change, text: str) -> None:
    tournament, member = change.tournament, as_member(context, change.tournament)
    await change.services.exclusions.require_admitted(context.incoming.sender, *tournament.rooms)
    if context.room.private and member.chat not in [room.chat_key for room in tournament.rooms]:
        raise Denied("tournament-needs-group")
    if change.services.site.links.mark(context.player) in tournament.barred:
        raise Denied("tournament-barred")
    if member.entrant is not None and member.entrant >= 0:
        _come_back(change, member)
        key = "tournament-back"
    elif member.entrant is not None and not (text and change.game.max_teams):
        raise Denied("tournament-entered-already")
    else:
        _enter(change, member, text)
        key = "tournament-entered"
    member = tournament.members[context.player]
    lineup = tournament.lineups()[member.entrant or 0]
    if change.game.max_teams:
        key = "tournament-entered-team" if lineup[1:] else "tournament-entered-alone"
    show_card(change)
    _tell(context, change, key, name=member.person.name, team=views.name_of(lineup))


async def leave(context: Context[Any], change: Change, text: str) -> None:
    member = change.tournament.members.get(context.player)
    if not member or member.entrant is None or not member.active:
        raise Denied("tournament-not-entered")
    take_out(change, member)
    _tell(context, change, "tournament-left", name=member.person.name)


def take_out(change: Change, *members: Member) -> None:
    """Once it has begun they keep their place in the standings, and their team."""
    for member in members:
        person = member.person.id
        if member.entrant is not None and member.entrant >= 0:
            change.tournament.members[person] = replace(member, active=False)
        elif member.organiser:
            change.tournament.members[person] = replace(member, entrant=None, team="")
        else:
            del change.tournament.members[person]
    show_card(change)


async def take_out_excluded(change: Change, members: Iterable[Member]) -> None:
    """Whom either chat keeps out of its games."""
    admits, rooms = change.services.exclusions.admits, change.tournament.rooms
    if out := [each for each in members if each.active and not await admits(each.person, *rooms)]:
        take_out(change, *out)
        change.note_withdrawals()


async def drop_excluded(store: TournamentStore, room: Room) -> None:
    for tournament_id, live in await tournaments.in_chat(store.services.database, room.chat_key):
        if live:
            with suppress(Denied):  # it has just been cancelled
                async with store.change(tournament_id) as change:
                    await take_out_excluded(change, [*change.tournament.members.values()])


async def members(store: TournamentStore, room: Room) -> list[Person]:
    """Of the chat's latest tournament."""
    for tournament_id, _ in (await tournaments.in_chat(store.services.database, room.chat_key))[:1]:
        with suppress(Denied):
            return [each.person for each in (await store.load(tournament_id)).members.values()]
    return []


async def forget(store: TournamentStore, person: str) -> Sequence[Write]:
    """Their results stay, with no name. They cannot enter again, and so start afresh."""
    for tournament_id, _ in await tournaments.of_person(store.services.database, person):
        with suppress(Denied):
            async with store.change(tournament_id) as change:
                tournament = change.tournament
                member = tournament.members.pop(person, None)
                if member and member.entrant is not None and tournament.stage is Stage.RUNNING:
                    tournament.barred.append(store.services.site.links.mark(person))
                if member and member.organiser:  # it may be the name of a list of theirs
                    await _drop_words_if_gone(change)
                show_card(change)
    return ()


async def _drop_words_if_gone(change: Change) -> None:
    try:
        await change.game.check_settings(change.tournament.sample_table(change.game))
    except Denied:
        change.tournament.settings.pop(change.game.words_setting, None)


def _tell(context: Context[Any], change: Change, key: str, **names: str) -> None:
    """The card shows a sign-up; a later change is news for everybody."""
    text = context.voice(key, **names)
    if change.tournament.stage is Stage.RUNNING:
        change.announce(lambda voice: voice(key, **names))
    if context.room.private or (change.tournament.stage is Stage.SIGN_UP and not context.pressed):
        context.reply(text)
    elif context.pressed:
        context.confirm(text)


def _come_back(change: Change, member: Member) -> None:
    """To the same place, with the same results and byes."""
    tournament = change.tournament
    if tournament.system is System.KNOCKOUT and knockout.is_out(
        tournament.series, member.entrant or 0
    ):
        raise Denied("tournament-knocked-out")
    if member.active:
        raise Denied("tournament-entered-already")
    tournament.members[member.person.id] = replace(member, active=True)


def _enter(change: Change, member: Member, text: str) -> None:
    """Numbers are below 0 until the start or, for a late team, until it has enough players."""
    tournament = change.tournament
    tournament.members[member.person.id] = replace(member, entrant=None)
    lineups = tournament.lineups()
    entrant, team = _team_for(tournament, text) if change.game.max_teams else (None, "")
    if entrant is None:
        if len(lineups) >= MAX_ENTRANTS[tournament.system]:
            raise Denied("tournament-full", count=MAX_ENTRANTS[tournament.system])
        entrant = min([0, *lineups]) - 1
    tournament.members[member.person.id] = replace(member, entrant=entrant, team=team, active=True)
    if tournament.stage is Stage.RUNNING:
        try:
            grown = rounds.enter_late(tournament.series)
        except TooLate:
            raise Denied("tournament-too-late-to-enter") from None
        lineup = tournament.lineups()[entrant]
        if len(lineup) >= fixed.smallest_side(change.game):
            for each in lineup:
                number = tournament.series.entrants
                tournament.members[each.person.id] = replace(each, entrant=number, active=True)
            tournament.series = grown


def _team_for(tournament: Tournament, text: str) -> tuple[int | None, str]:
    """Its number, or None for a new one, and its name. With no `text`, the first that has room."""
    lineups, size = tournament.lineups(), int(tournament.option("team_size"))
    name = "" if text.startswith("=") else harmless(text, MAX_NAME_LENGTH)
    if not text:  # a team that has a name is for those who ask for it
        wanted = [n for n, each in lineups.items() if n < 0 and len(each) < size]
        wanted = [n for n in wanted if not lineups[n][0].team]
    elif name:
        wanted = [n for n, lineup in lineups.items() if is_called(lineup, text)]
    else:
        wanted = [each for each in lineups if text == f"={each}"]
    if not wanted:
        return None, name
    lineup = lineups[wanted[0]]
    if wanted[0] >= 0:
        raise Denied("tournament-team-fixed")
    if len(lineup) >= size:
        raise Denied("tournament-team-full", team=views.name_of(lineup))
    return wanted[0], lineup[0].team


def is_called(lineup: Sequence[Member], text: str) -> bool:
    """By the team's name, or by any member's name, handle or mention."""
    own = [views.name_of(lineup)]
    for member in lineup:
        person = member.person
        own += [person.name, person.handle, f"<@{person.id.partition(':')[2]}>"]
    return bare_name(text) in set(map(bare_name, own)) - {""}
