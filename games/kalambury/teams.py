"""Who plays with whom."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.core import PlayerId, Refusal
from games.kalambury.rules import MIN_TEAM_SIZE, SMALL_GROUP, Illegal
from games.kalambury.state import Team

Teams = tuple[Team, ...]


def form_teams(lineup: Sequence[Sequence[PlayerId]]) -> Teams:
    """Teams keep their numbers, so an empty one stays in the list."""
    players = tuple(player for members in lineup for player in members)
    if len(players) <= SMALL_GROUP:
        return (Team(players),)
    for number, members in enumerate(lineup):
        if 0 < len(members) < MIN_TEAM_SIZE:
            raise Refusal(Illegal.TEAM_TOO_SMALL, team=number)
    sizes = [len(members) for members in lineup if members]
    if len(sizes) == 1 or max(sizes) - min(sizes) > 1:
        raise Refusal(Illegal.TEAMS_UNEVEN)
    return tuple(Team(tuple(members)) for members in lineup)


def smallest(teams: Teams) -> int:
    return min((len(team.members), number) for number, team in enumerate(teams) if team.members)[1]


def with_member(teams: Teams, number: int, player: PlayerId) -> Teams:
    """The newcomer draws before the latest drawer does again."""
    *waiting, latest = teams[number].members
    joined = replace(teams[number], members=(*waiting, player, latest))
    return (*teams[:number], joined, *teams[number + 1 :])


def without_member(teams: Teams, player: PlayerId) -> Teams:
    return tuple(
        replace(team, members=tuple(each for each in team.members if each != player))
        for team in teams
    )


def mend(teams: Teams, busy: PlayerId) -> tuple[PlayerId, int] | None:
    """Who must move to which team, so that nobody is left without a teammate.

    A bigger team lends a player, though not the `busy` one; otherwise the lone player moves.
    """
    lone = next((n for n, team in enumerate(teams) if len(team.members) == 1), None)
    biggest = max(teams, key=lambda team: len(team.members))
    if lone is None or len(biggest.members) < MIN_TEAM_SIZE:
        return None
    if len(biggest.members) > MIN_TEAM_SIZE:
        return next(player for player in biggest.members if player != busy), lone
    (player,) = teams[lone].members
    return player, smallest(without_member(teams, player))


def halve(team: Team, drawer: PlayerId) -> tuple[Teams, int]:
    """Two teams that start level, the `drawer` in the first, and the token that is left over."""
    order = sorted(team.members, key=lambda player: player == drawer)
    tokens, odd_token = divmod(team.tokens, 2)
    halves = (tuple(order[::-1][half::2][::-1]) for half in (0, 1))
    return tuple(Team(members, team.square, tokens) for members in halves), odd_token
