"""Messages that look the same in every game: the lobby card, the settings, the podium."""

from collections.abc import Sequence
from typing import Any

from bot.messages import LANGUAGES, Button, ButtonKind, Buttons, Message, Text
from bot.tables.model import Panel, Table
from bot.tables.plugin import GamePlugin, Standing
from bot.text.localizer import Localizer, join, lines, paragraphs, rows
from games.core import CameBack, Event, WentAway

LOBBY_SLOT = "lobby"
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def text_of(content: Message | Text | None) -> Text:
    return content.text if isinstance(content, Message) else content or ()


def title(voice: Localizer, table: Table[Any]) -> str:
    return voice.plain(f"{table.game}-title")


def team_name(voice: Localizer, team: int) -> str:
    return voice.plain(f"table-team-{team + 1}")


def lobby(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Message:
    enough = len(table.seated) >= game.min_players
    host = voice.name(table.host)
    text = paragraphs(
        lines(voice("table-lobby", game=title(voice, table)), _pitch(voice, table, game)),
        _players(voice, table, game),
        settings_list(voice, table, game)
        if table.panel is Panel.SETTINGS
        else changed_settings(voice, table, game),
        voice("table-lobby-alone")
        if table.rooms[0].private
        else voice("table-lobby-ready" if enough else "table-lobby-waiting", host=host),
    )
    main = [
        voice.button(voice.plain("table-button-join"), "join", primary=True),
        voice.button(voice.plain("table-button-teams"), "teams") if game.max_teams else None,
        game.lobby_button(voice),
        voice.button(voice.plain("table-button-settings"), "settings"),
        voice.button(voice.plain("table-button-start"), "begin", primary=enough),
    ]
    if table.panel is not Panel.NONE:  # there are five rows at most
        return Message(text, _panel(voice, table, game) + rows(main, 4))
    return Message(text, rows([*main, voice.button(voice.plain("table-button-leave"), "leave")]))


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
    label = "table-button-rematch" if table.match else "table-button-reopen"
    return voice.button(voice.plain(label), "rematch", primary=True)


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


def _pitch(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Text:
    """It names the words' language, which need not be the chat's."""
    chosen = game.values(table)[game.words_setting]
    language = voice(f"table-words-in-{chosen}") if chosen in LANGUAGES else chosen
    return voice(f"{game.name}-pitch", language=language)


def _players(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Text:
    names = voice.name_list(seat.id for seat in table.seated)
    everybody = voice("table-players", names=names, count=len(table.seated), most=game.max_players)
    if not game.max_teams:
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
    changed = [f"{s.name}={values[s.name]}" for s in game.settings if values[s.name] != s.default]
    return voice("settings-changed", settings=" ".join(changed)) if changed else None


def _panel(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Buttons:
    if table.panel is Panel.TEAMS:
        teams = [voice.button(team_name(voice, n), "join", n + 1) for n in range(game.max_teams)]
        return rows(teams, 2) + rows(team_dealing_buttons(voice))
    if table.panel is Panel.SETTINGS:
        values = game.values(table)
        return rows(
            [
                voice.button(
                    f"{each.name}: {values[each.name]}",
                    "settings",
                    f"{each.name}={each.after(values[each.name])}",
                )
                for each in game.settings
            ],
            2,
        )
    return ()


def team_dealing_buttons(voice: Localizer) -> list[Button]:
    return [
        voice.button(voice.plain("table-button-shuffle"), "teams", "shuffle"),
        voice.button(voice.plain("table-button-balance"), "teams", "balance"),
    ]
