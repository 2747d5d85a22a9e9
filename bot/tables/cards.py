"""Messages that look the same in every game: the lobby card, the settings, the podium."""

import math
from collections.abc import Sequence
from typing import Any

from bot.links import PageAccess
from bot.messages import (
    LANGUAGES,
    Button,
    ButtonKind,
    Buttons,
    Message,
    Person,
    Room,
    Text,
    is_guest,
)
from bot.tables import fixed
from bot.tables.model import Panel, Table
from bot.tables.plugin import GamePlugin, Standing
from bot.tables.settings import seconds
from bot.text.catalogue import has_message
from bot.text.localizer import Localizer, join, lines, paragraphs, rows
from games.core import CameBack, Event, WentAway

LOBBY_SLOT = "lobby"
NEXT_VALUE = ">"  # before a setting's name, in its button
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def text_of(content: Message | Text | None) -> Text:
    return content.text if isinstance(content, Message) else content or ()


def title(voice: Localizer, table: Table[Any]) -> str:
    return voice.plain(f"{table.game}-title")


def team_name(voice: Localizer, team: int) -> str:
    return voice.plain(f"table-team-{team + 1}")


def lobby(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Message:
    if table.is_fixed:
        return fixed.lobby(voice, table, game)
    enough = len(table.seated) >= game.min_players
    host = voice.name(table.host)
    text = paragraphs(
        lines(voice("table-lobby", game=title(voice, table)), pitch(voice, table, game)),
        _players(voice, table, game),
        settings_list(voice, table, game)
        if table.panel is Panel.SETTINGS
        else lines(changed_settings(voice, table, game), game.lobby_note(voice, table)),
        voice("table-lobby-alone")
        if table.rooms[0].private
        else voice("table-lobby-ready" if enough else "table-lobby-waiting", host=host),
    )
    main = [
        voice.button(voice.plain("table-button-join"), "join", primary=True),
        voice.button(voice.plain("table-button-teams"), "teams")
        if game.team_limit(table)
        else None,
        game.lobby_button(voice),
        voice.button(voice.plain("table-button-settings"), "settings"),
        voice.button(voice.plain("table-button-start"), "begin", primary=enough),
    ]
    if table.panel is not Panel.NONE:  # there are five rows at most
        return Message(text, _panel(voice, table, game) + rows(main, 4))
    leave = voice.button(voice.plain("table-button-leave"), "leave")
    offers = rows(game.lobby_buttons(voice, table))
    return Message(text, rows([*main, leave, open_button(voice)]) + offers)


def in_thread(voice: Localizer, table: Table[Any]) -> Message:
    text = voice("table-in-thread", name=voice.name(table.host), game=title(voice, table))
    return Message(
        text, rows([voice.button(voice.plain("table-button-join"), "join", primary=True)])
    )


def label(voice: Localizer, table: Table[Any]) -> str:
    """Tells one table from another."""
    names = ", ".join(seat.name or voice.name("") for seat in table.seated)
    return " · ".join(filter(None, [title(voice, table), table.title, names]))[:60]


def closed_lobby(voice: Localizer, table: Table[Any]) -> Text:
    names = voice.name_list(seat.id for seat in table.seated)
    key = "table-lobby-begun" if table.match else "table-lobby-closed"
    return voice(key, game=title(voice, table), names=names)


def settings_list(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Text:
    return lines(
        *(
            voice(
                "settings-line",
                setting=f"{name}={value}",
                meaning=voice(f"settings-{game.name}-{name.replace('_', '-')}"),
            )
            for name, value in game.values(table).items()
        )
    )


def podium(
    voice: Localizer, standings: Sequence[Standing], names: Sequence[str], unit: str
) -> Text:
    """`names` go with the `standings`, and `unit` is the catalogue's key for their points."""
    winners = [name for name, each in zip(names, standings, strict=True) if each.place == 1]
    headline = "table-winner" if len(winners) == 1 else "table-shared-win"
    places = (
        join(
            " ",
            [MEDALS.get(each.place, f"{each.place}."), f"{name}:", voice(unit, count=each.points)],
        )
        for name, each in zip(names, standings, strict=True)
    )
    return lines(voice(headline, names=", ".join(winners)), *places)


def presence(voice: Localizer, event: Event) -> Text | None:
    if isinstance(event, WentAway):
        return voice("table-went-away", name=voice.name(event.player))
    if isinstance(event, CameBack):
        return voice("table-came-back", name=voice.name(event.player))
    return None


def again_button(voice: Localizer, table: Table[Any]) -> Button:
    if table.occasion and table.is_fixed:
        label = voice.plain("tournament-button-standings")
        return Localizer(voice.language).button(
            label, table.occasion.kind, f"#{table.occasion.name}"
        )
    key = "table-button-rematch" if table.was_played else "table-button-reopen"
    return voice.button(voice.plain(key), "rematch", primary=True)


def open_button(voice: Localizer) -> Button | None:
    """Leads to the table's page, where there is one."""
    return voice.button(voice.plain("table-button-open"), "open") if voice.has_page else None


def page_button(
    voice: Localizer,
    table: Table[Any],
    game: GamePlugin[Any],
    player: str,
    name: str = "",
    room: Room | None = None,
) -> Button | None:
    """The player's own link, so it is for a private message only."""
    room = room or table.room_of(player)
    access = PageAccess.of(Person(player, name or voice.name(player)), room, table.id)
    link = "" if is_guest(player) else game.services.site.link(room, access)
    return Button(voice.plain("table-button-open"), link, ButtonKind.APP, True) if link else None


def open_dm_button(voice: Localizer) -> Button:
    return Button(voice.plain("table-button-open-dm"), voice.table, ButtonKind.OPEN_DM)


def vote_buttons(voice: Localizer, aye: str, no: str, subject: object) -> Buttons:
    """`aye` and `no` are the catalogue's keys; `subject` ties the buttons to this one vote."""
    return rows(
        [
            voice.button(voice.plain(aye), "vote", f"yes {subject}", primary=True),
            voice.button(voice.plain(no), "vote", f"no {subject}"),
        ]
    )


def pitch(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Text:
    """It names the words' language, which need not be the chat's."""
    chosen = game.values(table).get(game.words_setting, "")
    language = voice(f"table-words-in-{chosen}") if chosen in LANGUAGES else chosen
    return voice(f"{game.name}-pitch", language=language)


def _players(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Text:
    names = voice.name_list(seat.id for seat in table.seated)
    most = game.seat_limit(table)
    everybody = voice("table-players", names=names, count=len(table.seated), most=most)
    if not game.team_limit(table):
        return everybody
    if len(table.seated) < game.min_teams_players and table.panel is not Panel.TEAMS:
        return lines(everybody, voice("table-one-team", count=game.min_teams_players))
    return lines(
        *(
            f"{team_name(voice, team)}: {voice.name_list(members)}"
            for team in range(game.max_teams)
            if (members := [seat.id for seat in table.seated if seat.team == team])
        )
    )


def changed_settings(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Text | None:
    values = game.values(table)
    changed = {s.name: values[s.name] for s in game.settings if values[s.name] != s.default}
    if voice.language == "en":  # what is typed is English already
        shown = " ".join(f"{name}={value}" for name, value in changed.items())
    else:
        shown = ", ".join(setting_label(voice, game, *each) for each in changed.items())
    return voice("settings-changed", settings=shown) if changed else None


def setting_name(voice: Localizer, game: GamePlugin[Any], name: str) -> str:
    key = f"settings-{game.name}-{name.replace('_', '-')}-label"
    return voice.plain(key) if has_message(voice.language, key) else name


def setting_value(voice: Localizer, game: GamePlugin[Any], name: str, value: str) -> str:
    """In words, where the game's catalogue or the shared one has any."""

    def in_words(part: str) -> str:
        own = f"settings-{game.name}-{name.replace('_', '-')}-is-{part}"
        keys = [key for key in (own, f"settings-is-{part}") if has_message(voice.language, key)]
        return voice.plain(keys[0]) if keys else part

    if (length := seconds(value)) and (name == "turn_time" or not value.isdigit()):
        return voice.duration(length)
    return ", ".join(map(in_words, value.split(",")))


def setting_label(voice: Localizer, game: GamePlugin[Any], name: str, value: str) -> str:
    return f"{setting_name(voice, game, name)}: {setting_value(voice, game, name, value)}"


def _panel(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Buttons:
    if table.panel is Panel.TEAMS:
        teams = [voice.button(team_name(voice, n), "join", n + 1) for n in range(game.max_teams)]
        return rows(teams, 2) + rows(team_dealing_buttons(voice))
    if table.panel is Panel.SETTINGS:
        values = game.values(table)
        return rows(
            [
                voice.button(
                    setting_label(voice, game, each.name, values[each.name]),
                    "settings",
                    f"{NEXT_VALUE}{each.name}",
                )
                for each in game.settings
            ],
            max(2, math.ceil(len(game.settings) / 4)),
        )
    return ()


def team_dealing_buttons(voice: Localizer) -> list[Button]:
    return [
        voice.button(voice.plain("table-button-shuffle"), "teams", "shuffle"),
        voice.button(voice.plain("table-button-balance"), "teams", "balance"),
    ]
