"""What a page is sent. It is built from the table as its person may see it, and names no id."""

from functools import cache
from typing import Any

from bot import registry
from bot.commands.control import holds_charge, ticket
from bot.commands.games import waits_for
from bot.commands.pages import invitation
from bot.messages import PARTY, is_guest
from bot.pages.visitor import Visitor
from bot.services import Services
from bot.tables import cards
from bot.tables.model import Table, TableStatus
from bot.tables.plugin import GamePlugin
from bot.tables.step import voice_at
from bot.text.catalogue import labels
from bot.text.localizer import Localizer
from bot.web.qr import qr_data_url

Json = dict[str, Any]


@cache
def welcome(language: str) -> Json:
    voice = Localizer(language)
    games = [{"name": name, "title": voice.plain(f"{name}-title")} for name in registry.names()]
    return {"language": language, "labels": labels(language, "page"), "games": games}


def page_state(services: Services, visitor: Visitor) -> Json:
    table, person = visitor.table, visitor.person
    state: Json = {
        "type": "state",
        "me": person and {"name": person.name, "guest": is_guest(person.id)},
        "screen": visitor.screen,
        "party": visitor.room == PARTY,
        "activity": "" if table else visitor.access.game,
        "table": None,
        "game": None,
    }
    if visitor.screen:
        address = invitation(services, visitor.room, table, visitor.access.issued_at)
        locked = table and table.locked
        state["invitation"] = None if locked else {"url": address, "qr": qr_data_url(address)}
    if not table:
        return state
    game = services.runner.games[table.game]
    seat = table.seat(visitor.player)
    viewer = seat.id if seat else None
    seen = game.seen_by(table, viewer)
    voice = voice_at(seen, game, services.timeline, visitor.language, visitor.room)
    state["table"] = _table(services, voice, seen, game, visitor.player)
    if seen.match and (person or visitor.screen):
        state["game"] = game.page_state(voice, seen, viewer)
    return state


def _table(
    services: Services, voice: Localizer, table: Table[Any], game: GamePlugin[Any], player: str
) -> Json:
    clock, vote, now = table.clock, table.motion, services.timeline.now()
    outcome = game.outcome(table.match) if table.match and not table.is_live else None
    return {
        "id": table.id,
        "game": table.game,
        "title": cards.title(voice, table),
        "hasPage": bool(game.page_files),
        "status": table.stage,
        "turn": voice.turn,
        "host": voice.name(table.host),
        "inCharge": holds_charge(services, table, player),
        "locked": table.locked,
        "hasRoom": not table.locked
        and len(table.seated) < game.seat_limit(table)
        and (game.takes_latecomers or not table.match),
        "fixed": table.is_fixed,
        "waiting": waits_for(services, table, player),
        "deadline": voice.deadline and round(voice.deadline, 1),
        "seconds": clock and clock.seconds,
        "pausedWith": clock.deadline - clock.stopped_at if clock and clock.stopped_at else None,
        "seats": [
            {
                "name": voice.name(seat.id),
                "team": seat.team,
                "me": seat.id == player,
                "away": seat.away,
                "guest": is_guest(seat.id),
                "computer": not seat.is_human,
            }
            for seat in table.seated
        ],
        "lobby": _lobby(voice, table, game) if table.stage is TableStatus.LOBBY else None,
        "vote": {
            "wish": voice.plain(f"table-motion-{vote.command}", name=voice.name(vote.subject)),
            "by": voice.name_list(vote.ayes),
            "ticket": ticket(vote),
            "mayAgree": bool(table.seat(player)) and player not in vote.ayes,
        }
        if vote
        and now <= vote.until
        and (vote.command != "skip" or vote.subject == str(voice.turn))
        else None,
        "standings": [
            {"place": each.place, "names": voice.name_list(each.players), "points": each.points}
            for each in (outcome.standings if outcome else ())
        ],
    }


def _lobby(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Json:
    values = game.values(table)
    in_teams = len(table.seated) >= game.min_teams_players
    buttons = [game.lobby_button(voice), *game.lobby_buttons(voice, table)]
    return {
        "pitch": cards.pitch(voice, table, game),
        "note": None if table.is_fixed else game.lobby_note(voice, table),
        "fewest": game.min_players,
        "most": game.seat_limit(table),
        "teams": [cards.team_name(voice, n) for n in range(game.team_limit(table) * in_teams)],
        "buttons": list(filter(None, buttons)),
        "settings": [
            {
                "name": each.name,
                "label": cards.setting_name(voice, game, each.name),
                "value": values[each.name],
                "options": [
                    {"value": value, "label": cards.setting_value(voice, game, each.name, value)}
                    for value in dict.fromkeys([*each.presets, values[each.name]])
                ],
            }
            for each in game.settings
        ],
    }
