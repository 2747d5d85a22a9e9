"""A tournament's messages that have buttons."""

import math
from collections.abc import Sequence
from typing import Any

from bot.commands.lobby import MAX_TARGET_BYTES
from bot.delivery.painters import recipe
from bot.messages import Button, ButtonKind, Buttons, File, FileKind, Message, Span, Style, Text
from bot.series.tournament import options, page, picture, views
from bot.series.tournament.model import AUTO, KIND, Stage, Tournament
from bot.services import Services
from bot.tables import cards as table_cards
from bot.tables import periods
from bot.tables.plugin import GamePlugin
from bot.text.localizer import Localizer, lines, paragraphs, rows
from games.series import standings as ranking
from games.series.state import Pairing, System, Winner

PLACES_IN_WORDS = 8
TEAMS_LISTED = 8
TEAMS_OFFERED = 3
CHOICES_A_PAGE = 8


def slot(tournament: Tournament) -> str:
    return f"{KIND}:{tournament.id}"


def button(tournament: Tournament, label: str, text: str, *, primary: bool = False) -> Button:
    return Localizer("").button(label, KIND, f"#{tournament.id} {text}", primary=primary)


def action(voice: Localizer, tournament: Tournament, verb: str, *, primary: bool = False) -> Button:
    return button(tournament, voice.plain(f"tournament-button-{verb}"), verb, primary=primary)


def offer(voice: Localizer, services: Services, last: str | None, wishes: str) -> Message:
    """Where none is on. `last` is the one before, and `wishes` are options that were typed."""
    new = [
        voice.button(voice.plain(f"{name}-title"), KIND, f"{name} {wishes}".strip())
        for name in services.runner.games
    ]
    if any(len(each.target.encode()) > MAX_TARGET_BYTES for each in new):
        return Message(voice("tournament-help"))
    old = voice.button(voice.plain("tournament-button-last"), KIND, f"#{last}") if last else None
    return Message(voice("tournament-offer"), rows(new) + rows([old]))


def sign_up(voice: Localizer, tournament: Tournament, game: GamePlugin[Any]) -> Message:
    sample, organiser = tournament.sample_table(game), tournament.organiser
    text = paragraphs(
        lines(
            voice("tournament-sign-up", title=views.title(voice, tournament)),
            table_cards.pitch(voice, sample, game),
        ),
        lines(
            voice(f"tournament-about-{tournament.system}"),
            voice(
                f"tournament-about-{tournament.option('pace')}",
                time=voice.duration(tournament.wait),
            ),
            table_cards.changed_settings(voice, sample, game),
            voice("tournament-two-chats") if tournament.rooms[1:] else None,
        ),
        _entrants(voice, tournament, game),
        voice("tournament-how", name=organiser.name if organiser else voice("tournament-an-admin")),
    )
    if tournament.shows_settings:
        return Message(text, _settings(voice, tournament, game))
    own = [
        button(tournament, _label(voice, tournament, each.name), f"set >{each.name}")
        for each in options.offered(tournament, game)
        if each.name != "wait"
    ]
    entry = [action(voice, tournament, "join", primary=True), action(voice, tournament, "leave")]
    more = [action(voice, tournament, verb) for verb in ("settings", "menu")]
    return Message(
        text,
        rows([*entry, action(voice, tournament, "start")])
        + rows(_team_buttons(voice, tournament) if game.max_teams else [], 4)
        + rows(own, 2)
        + rows(more),
    )


def standings(voice: Localizer, services: Services, tournament: Tournament) -> Message:
    places, ended = ranking.standings(tournament.series), tournament.stage is Stage.ENDED
    title, status = views.title(voice, tournament), views.status(voice, tournament)
    if ended:
        outlook = views.winners(voice, tournament)
    elif tournament.next_round_at:
        when = Localizer(voice.language, deadline=tournament.next_round_at).countdown()
        outlook = voice("tournament-next-round", time=when)
    else:
        outlook = voice("tournament-games-left", games=len(tournament.series.pending))
    text = paragraphs(
        voice("tournament-heading", title=title, status=status),
        views.places(voice, tournament, places[:PLACES_IN_WORDS]),
        outlook,
    )
    room = next((each for each in tournament.rooms if each.key == voice.room), tournament.rooms[0])
    link = page.link(services, room, tournament, voice.language)
    reading = [
        Button(voice.plain("tournament-button-page"), link, ButtonKind.LINK) if link else None,
        action(voice, tournament, "games"),
        action(voice, tournament, "all") if places[PLACES_IN_WORDS:] else None,
        button(tournament, "CSV", "csv") if ended else None,
    ]
    verbs = ["menu"] if ended else ["join", "leave", "menu"]
    called = views.names(voice, tournament)
    shown = tuple(
        picture.PictureRow(
            row.place,
            called[row.entrant],
            tuple(views.figures(tournament, row)),
            lit=row.place == 1 and row.points > 0 and (ended or places[1].place > 1),
            faint=not ended and views.is_out(tournament, row.entrant),
        )
        for row in places[: picture.MAX_ROWS]
    )
    rest = len(places) - len(shown)
    more = voice.plain("tournament-more", more=rest) if rest else ""
    spec = picture.StandingsPicture(
        title, status, (*views.columns(voice, tournament),), shown, more
    )
    return Message(
        text,
        rows(reading) + rows([action(voice, tournament, verb) for verb in verbs]),
        recipe(picture.PAINTER, spec, voice.plain("tournament-picture")),
    )


def spreadsheet(voice: Localizer, tournament: Tournament) -> Message:
    called, columns = views.names(voice, tournament), views.columns(voice, tournament)
    separator, point = (",", ".") if voice.language == "en" else (";", ",")  # as Excel expects
    table: list[Sequence[str | int]] = [["#", voice.plain("tournament-column-name"), *columns]]
    for row in ranking.standings(tournament.series):
        points, strength = (f"{each:g}".replace(".", point) for each in (row.points, row.strength))
        figures: list[str | int] = [points, strength, row.spread]
        name = called[row.entrant].replace("\N{WORD JOINER}", "")
        table.append([row.place, name, *figures[: len(columns)]])
    file = File("tournament.csv", periods.as_csv(table, separator), FileKind.DOCUMENT)
    title, status = views.title(voice, tournament), views.status(voice, tournament)
    heading = voice("tournament-heading", title=title, status=status)
    return Message(heading, recipe=recipe("file", file))


def result(
    voice: Localizer, tournament: Tournament, played: Pairing, absent: Sequence[int]
) -> Message:
    called = views.names(voice, tournament)
    back = [each for each in absent if tournament.system is not System.KNOCKOUT]
    text = lines(
        game_text(voice, tournament, tournament.round, played),
        draw_note(voice, tournament, tournament.round, played),
        voice("tournament-absent", names=", ".join(called[each] for each in back))
        if back
        else None,
    )
    return Message(text, rows([action(voice, tournament, "join") if back else None]))


def draw_note(
    voice: Localizer, tournament: Tournament, number: int, played: Pairing
) -> Text | None:
    """What a knockout has made of a draw."""
    now = tournament.series.at(number, played.board)
    drawn = played.result and played.result.winner is Winner.DRAW
    if tournament.system is not System.KNOCKOUT or not drawn or not now:
        return None
    if now.victor is None:
        return voice("tournament-draw-replayed")
    return voice("tournament-draw-seed", name=views.names(voice, tournament)[now.victor])


def game_text(voice: Localizer, tournament: Tournament, number: int, pairing: Pairing) -> Text:
    board = voice("tournament-board", round=number, board=pairing.board)
    game = views.game_line(voice, views.names(voice, tournament), pairing)
    return voice("tournament-game", board=board, game=game)


def undecided(voice: Localizer, tournament: Tournament, pairing: Pairing) -> Message:
    asked, organiser = verdicts(voice, tournament, tournament.round, pairing), tournament.organiser
    until = Localizer(voice.language, deadline=tournament.undecided[tournament.table_id(pairing)])
    who = Span(organiser.name, Style.PING, organiser.id) if organiser else None
    key = "tournament-undecided-again" if pairing.attempt > pairing.tied else "tournament-undecided"
    question = voice(key, name=who or voice("tournament-an-admin"), time=until.countdown())
    return Message(lines(asked.text, question), asked.buttons)


def verdicts(voice: Localizer, tournament: Tournament, number: int, pairing: Pairing) -> Message:
    """The buttons are good for this attempt alone, so that a second tap decides nothing."""
    called, about = (
        views.names(voice, tournament),
        f"result {number}.{pairing.board}#{pairing.attempt}",
    )
    wins = [
        button(tournament, voice.plain("tournament-button-wins", name=called[e]), f"{about} ={e}")
        for e in pairing.entrants
    ]
    others = [
        button(tournament, voice.plain(f"tournament-button-{word}"), f"{about} {word}")
        for word in ["draw", "nobody", *["replay"] * (number == tournament.round)]
    ]
    return Message(game_text(voice, tournament, number, pairing), rows(wins, 1) + rows(others))


def menu(voice: Localizer, tournament: Tournament) -> Message:
    stage = tournament.stage
    verbs = {
        "result": stage is not Stage.SIGN_UP,
        "next": stage is Stage.RUNNING and tournament.next_round_at,
        "remove": stage is not Stage.ENDED,
        "link": stage is not Stage.ENDED and not tournament.rooms[1:],
        "unlink": stage is not Stage.ENDED and tournament.rooms[1:],
        "end": stage is not Stage.ENDED,
    }
    buttons = [action(voice, tournament, verb) for verb, fits in verbs.items() if fits]
    return Message(voice("tournament-menu"), rows(buttons, 2))


def picker(
    tournament: Tournament,
    question: Text,
    verb: str,
    choices: Sequence[tuple[str, str]],
    start: int,
) -> Message:
    """Each choice is a label and what follows the verb."""
    end = start + CHOICES_A_PAGE
    buttons = [
        button(tournament, label[:60], f"{verb} {text}") for label, text in choices[start:end]
    ]
    onward = button(tournament, "▶", f"{verb} >{end}") if choices[end:] else None
    return Message(question, rows([*buttons, onward], 1 if len(choices) <= 5 else 2))


def _entrants(voice: Localizer, tournament: Tournament, game: GamePlugin[Any]) -> Text:
    lineups = [*tournament.lineups().values()]
    if not lineups:
        return voice("tournament-nobody-yet")
    if not game.max_teams:
        named = {lineup[0].person.id: lineup[0].person.name for lineup in lineups}
        listed = Localizer(voice.language, names=named).name_list(named)
        return voice("tournament-players", names=listed, number=len(lineups))
    teams = [
        f"• {lineup[0].team + ': ' if lineup[0].team else ''}"
        + ", ".join(member.person.name for member in lineup)
        for lineup in lineups
    ]
    return lines(
        voice("tournament-teams", number=len(teams)),
        "…" if teams[TEAMS_LISTED:] else None,
        *(each[:100] for each in teams[-TEAMS_LISTED:]),
    )


def _team_buttons(voice: Localizer, tournament: Tournament) -> list[Button]:
    short = [
        button(tournament, f"➕ {views.name_of(lineup)}", f"join ={entrant}")
        for entrant, lineup in tournament.lineups().items()
        if len(lineup) < int(tournament.option("team_size"))
    ]
    new = button(tournament, voice.plain("tournament-button-new-team"), "join =")
    return [*short[-TEAMS_OFFERED:], new]


def _label(voice: Localizer, tournament: Tournament, name: str) -> str:
    value = tournament.option(name)
    if name == "wait":
        value = voice.duration(tournament.wait)
    elif value == AUTO:
        value = voice.plain("tournament-auto")
    elif not value.isdigit():
        value = voice.plain(f"tournament-{name}-is-{value}")
    return voice.plain(f"tournament-option-{name.replace('_', '-')}", value=value)


def _settings(voice: Localizer, tournament: Tournament, game: GamePlugin[Any]) -> Buttons:
    labels = {
        name: table_cards.setting_label(voice, game, name, value)
        for name, value in game.values(tournament.sample_table(game)).items()
    } | {"wait": _label(voice, tournament, "wait")}
    buttons = [button(tournament, label, f"set >{name}") for name, label in labels.items()]
    back = button(tournament, voice.plain("tournament-button-back"), "settings", primary=True)
    return rows([*buttons, back], max(2, math.ceil((len(buttons) + 1) / 5)))
