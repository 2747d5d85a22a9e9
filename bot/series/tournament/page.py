"""The standings and every round, as a page with no script. Whoever has its link may read it."""

import asyncio
import hmac
from collections.abc import Iterator
from html import escape
from importlib.resources import files

from aiohttp import web

from bot.messages import LANGUAGES, Room, plain
from bot.series.tournament import views
from bot.series.tournament.model import KIND, Stage, Tournament
from bot.series.tournament.store import TournamentStore
from bot.services import Services
from bot.text.localizer import Denied, Localizer
from bot.web.files import HEADERS, add_file
from games.series.standings import standings

_PATH = "/play/standings/"


def link(services: Services, room: Room, tournament: Tournament, language: str) -> str:
    """Empty where that room's players cannot reach the pages."""
    base = services.site.url_for(room)
    return base and f"{base}{_PATH}{_token(services, tournament.id)}?lang={language}"


def mount(store: TournamentStore, app: web.Application) -> None:
    async def send(request: web.Request) -> web.Response:
        token, language = request.match_info["token"], request.query.get("lang")
        voice = Localizer(language if language in LANGUAGES else store.services.config.bot.language)
        tournament_id = token.partition("-")[0]
        try:
            if not hmac.compare_digest(token, _token(store.services, tournament_id)):
                raise Denied("tournament-gone")
            tournament = await store.load(tournament_id)
        except Denied:
            return _page(voice, voice.plain("tournament-gone"), "", 404)
        body = await asyncio.to_thread("".join, _body(voice, tournament))  # up to 4,000 games
        return _page(voice, views.title(voice, tournament), body)

    add_file(app, f"{_PATH}style.css", (files(__package__) / "standings.css").read_bytes)
    app.router.add_get(_PATH + "{token:[0-9a-f-]{1,64}}", send)


def _token(services: Services, tournament_id: str) -> str:
    signature = services.site.links.mark(f"{KIND}:{tournament_id}").partition(":")[2]
    return f"{tournament_id}-{signature}"


def _page(voice: Localizer, title: str, body: str, status: int = 200) -> web.Response:
    html = (
        f'<!doctype html><html lang="{voice.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'{_tag("title", title)}<link rel="stylesheet" href="style.css">'
        f'<link rel="icon" href="data:,"><main>{_tag("h1", title)}{body}</main></html>'
    )
    response = web.Response(text=html, status=status, headers=HEADERS, content_type="text/html")
    response.enable_compression()
    return response


def _tag(name: str, text: object, kind: str = "") -> str:
    """The one way by which text gets into the page."""
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{escape(str(text))}</{name}>"


def _body(voice: Localizer, tournament: Tournament) -> Iterator[str]:
    called, ended = views.names(voice, tournament), tournament.stage is Stage.ENDED
    yield _tag("h2", views.status(voice, tournament))
    if ended:
        yield _tag("p", plain(views.winners(voice, tournament)))
    yield (
        "<table><tr>" + _tag("th", "#") + _tag("th", voice.plain("tournament-column-name"), "name")
    )
    yield "".join(_tag("th", each) for each in views.columns(voice, tournament))
    lineups = tournament.lineups()
    for row in standings(tournament.series):
        out = not ended and views.is_out(tournament, row.entrant)
        lineup = lineups.get(row.entrant, [])
        members = ", ".join(each.person.name for each in lineup if each.team)
        yield f'<tr class="{"out" if out else "first" if ended and row.place == 1 else ""}">'
        yield _tag("td", row.place) + '<td class="name">' + _tag("bdi", called[row.entrant])
        yield (_tag("small", members) if members else "") + "</td>"
        yield "".join(_tag("td", each) for each in views.figures(tournament, row))
    yield "</table>" + _tag("p", voice.plain(f"tournament-order-{tournament.system}"), "faint")
    for number, pairings in reversed([*enumerate(tournament.series.rounds, 1)]):
        yield _tag("h2", views.round_name(voice, tournament, number)) + '<table class="games">'
        for each in pairings:
            first, *second = (
                _tag("td", called[entrant], "name won" if entrant == each.victor else "name")
                for entrant in each.entrants
            )
            score, note = escape(views.score(each)), views.note(voice, each)
            yield f'<tr>{_tag("td", each.board, "faint")}{first}<td class="score">{score}'
            yield (
                f"{_tag('small', note)}</td>{second[0]}"
                if second
                else _tag("td", note, "name faint")
            )
        yield "</table>"
