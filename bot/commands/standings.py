"""A chat's statistics and rankings."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.commands.base import Command
from bot.commands.context import Context
from bot.delivery.painters import recipe
from bot.messages import File, FileKind, Message, Person, Recipe, Text, plain
from bot.render.chart import Curve, ScoreChart
from bot.tables import cards, periods, records, zones
from bot.tables.plugin import PersonalBests
from bot.tables.records import Record
from bot.text.harmless import display_name
from bot.text.localizer import Localizer, lines, paragraphs, rows
from games.text import fold
from storage import results
from storage.results import Tally

TOP_PLACES = 10
GAMES_CHARTED = 50
CHART_PAINTER = "ratings"

_EXPORT = ("csv", "export", "eksport")


async def stats(context: Context[Any]) -> None:
    """The sender's, or those of the player named or replied to."""
    voice, incoming, chat = context.voice, context.incoming, context.room.chat_key
    leagues = await _leagues(context)
    extras = [
        await game.side_records(voice, chat) for game in context.services.runner.games.values()
    ]
    names = {person: name for extra in extras for person, (name, _) in extra.items()}
    names |= {person: each.name for known in leagues.values() for person, each in known.items()}
    asked = quoted_person(context) or incoming.sender
    person = find_person(context, context.text, names) if context.text else asked.id
    if person not in names:
        none = voice(
            "records-none-named" if context.text else "records-none", name=display_name(asked)
        )
        context.reply(voice("records-in-dm") if context.room.private else none)
        return
    own = {league: known[person] for league, known in leagues.items() if person in known}
    parts = [
        lines(
            voice("records-of", name=record.name, league=league_title(voice, league)),
            _summary(voice, record),
            *_feats(voice, record.feats),
        )
        for league, record in own.items()
    ]
    parts += [extra[person][1] for extra in extras if person in extra]
    context.reply(Message(paragraphs(*parts), recipe=await _rating_chart(context, person, own)))


def quoted_person(context: Context[Any]) -> Person | None:
    quote = context.incoming.quote
    return quote.sender if quote and not quote.by_bot else None


def find_person(context: Context[Any], typed: str, names: Mapping[str, str]) -> str:
    """By mention, by name, or by the start of one name only. Empty if nobody fits."""
    mentioned = [
        each.person.id for each in context.incoming.mentions if each.person and each.text == typed
    ]
    wanted = fold(typed).lstrip("@")
    bare = {person: fold(name).replace("\N{WORD JOINER}", "") for person, name in names.items()}
    exact = [person for person, name in bare.items() if name == wanted]
    begun = [person for person, name in bare.items() if name.startswith(wanted)]
    return next(iter(mentioned or exact or (begun if len(begun) == 1 else [])), "")


async def _rating_chart(
    context: Context[Any], person: str, own: Mapping[str, Record]
) -> Recipe | None:
    voice, curves = context.voice, []
    for league, record in list(own.items())[:4]:
        course = await results.ratings(
            context.services.database, context.room.chat_key, person, league, GAMES_CHARTED
        )
        start = [Record("").rating] if len(course) == record.games else []
        if len(set(start + course)) > 1:
            curves.append(Curve(plain(league_title(voice, league)), (*start, *course)))
    chart = ScoreChart(tuple(curves), voice.plain("records-chart-axis"), from_zero=False)
    return recipe(CHART_PAINTER, chart, voice.plain("records-chart")) if curves else None


async def top(context: Context[Any]) -> None:
    """Takes a game, a period and `csv`, in any order."""
    voice, words = context.voice, fold(context.text).split()
    period = next(filter(None, map(periods.read_period, words)), periods.ALL)
    rest = [word for word in words if not periods.read_period(word) and word not in _EXPORT]
    games = [
        name for name in context.services.runner.games if rest and name.startswith(rest[0][:4])
    ]
    leagues = await _leagues(context, games)
    if not leagues:
        context.show(voice("records-in-dm" if context.room.private else "records-empty"))
        return
    ranked = await _standings(context, leagues, period)
    if any(word in _EXPORT for word in words):
        context.show(_export(voice, ranked, leagues, period))
        return
    parts = [
        lines(
            voice("records-top", league=league_title(voice, league)),
            *_ranking(voice, known),
            *_holders(voice, known),
        )
        for league, known in leagues.items()
    ]
    if period != periods.ALL:
        parts = [
            voice(f"records-period-{period}"),
            tally_lists(voice, ranked) or voice("records-none-yet"),
        ]
    buttons = [
        voice.button(voice.plain(f"records-period-{each}"), "top", " ".join([*games, each]))
        for each in periods.PERIODS
        if each != period
    ]
    export = voice.button("CSV", "top", " ".join([*games, period, _EXPORT[0]]))
    context.show_list(paragraphs(*parts), rows([*buttons, export], 2))


def league_title(voice: Localizer, league: str) -> Text:
    game, _, assisted = league.partition(":")
    title = voice(f"{game}-title")
    return voice("records-assisted", game=title) if assisted else title


def tally_lists(voice: Localizer, ranked: Mapping[str, Sequence[tuple[int, Tally]]]) -> Text:
    return paragraphs(
        *(
            lines(
                voice("records-top", league=league_title(voice, league)),
                *(
                    voice(
                        "records-tally",
                        place=cards.MEDALS.get(place, f"{place}."),
                        name=tally.name or voice.name(""),
                        wins=tally.wins,
                        games=tally.games,
                    )
                    for place, tally in places[:TOP_PLACES]
                ),
            )
            for league, places in ranked.items()
        )
    )


async def _leagues(
    context: Context[Any], games: Sequence[str] = ()
) -> dict[str, dict[str, Record]]:
    services = context.services
    names = [
        records.league(g, assisted)
        for g in games or services.runner.games
        for assisted in (False, True)
    ]
    found = {n: await records.load(services.database, context.room.chat_key, n) for n in names}
    return {league: known for league, known in found.items() if known}


async def _standings(
    context: Context[Any], leagues: Mapping[str, Mapping[str, Record]], period: str
) -> dict[str, list[tuple[int, Tally]]]:
    if period == periods.ALL:
        return {
            league: [
                (place, Tally(league, person, record.name, record.games, record.wins, 0))
                for place, person, record in _by_rating(known)
            ]
            for league, known in leagues.items()
        }
    database, chat = context.services.database, context.room.chat_key
    zone = await zones.zone_of(database, chat, context.language)
    found = await periods.standings(
        database, chat, await periods.period_start(database, chat, period, zone)
    )
    return {league: found[league] for league in leagues if league in found}


def _export(
    voice: Localizer,
    ranked: Mapping[str, Sequence[tuple[int, Tally]]],
    leagues: Mapping[str, Mapping[str, Record]],
    period: str,
) -> Message:
    table: list[Sequence[str | int]] = [voice.plain("records-columns").split(", ")]
    for league, places in ranked.items():
        for place, tally in places:
            record = leagues[league].get(tally.person)
            name = tally.name.replace("\N{WORD JOINER}", "") or voice.name("")
            figures = tally.games, tally.wins, record.rating if record else ""
            table.append((plain(league_title(voice, league)), place, name, *figures))
    # Slovak and Polish Excel expects semicolons, English Excel commas.
    data = periods.as_csv(table, "," if voice.language == "en" else ";")
    file = recipe("file", File(f"standings-{period}.csv", data, FileKind.DOCUMENT))
    return Message(voice(f"records-period-{period}"), recipe=file)


def _summary(voice: Localizer, record: Record) -> Text:
    return voice("records-summary", games=record.games, wins=record.wins, rating=str(record.rating))


def _by_rating(known: Mapping[str, Record]) -> list[tuple[int, str, Record]]:
    best = sorted(known.items(), key=lambda each: (-each[1].rating, -each[1].games))
    ratings = [-record.rating for _, record in best]
    return [(1 + bisect_left(ratings, -record.rating), person, record) for person, record in best]


def _ranking(voice: Localizer, known: Mapping[str, Record]) -> list[Text]:
    return [
        voice(
            "records-place",
            place=cards.MEDALS.get(place, f"{place}."),
            name=record.name,
            summary=_summary(voice, record),
        )
        for place, _, record in _by_rating(known)[:TOP_PLACES]
    ]


def _feats(voice: Localizer, feats: PersonalBests) -> list[Text | None]:
    return [describe(voice, feats) if merit(feats) else None for merit, describe in _FEATS]


def _holders(voice: Localizer, known: Mapping[str, Record]) -> list[Text]:
    held = []
    for merit, describe in _FEATS:
        best = max(known.values(), key=lambda record: merit(record.feats))
        if merit(best.feats):
            held.append(voice("records-held", feat=describe(voice, best.feats), name=best.name))
    return held


_FEATS: list[
    tuple[Callable[[PersonalBests], float], Callable[[Localizer, PersonalBests], Text]]
] = [
    (
        lambda feats: feats.best_word_points,
        lambda voice, feats: voice(
            "records-best-word", word=feats.best_word, count=feats.best_word_points
        ),
    ),
    (
        lambda feats: feats.best_turn_points,
        lambda voice, feats: voice(
            "records-best-turn", word=feats.best_turn, count=feats.best_turn_points
        ),
    ),
    (
        lambda feats: 1 / feats.fastest_guess if feats.fastest_guess else 0,
        lambda voice, feats: voice("records-fastest", seconds=feats.fastest_guess or 0),
    ),
    (
        # The added drawing keeps a single lucky one from topping a long good run.
        lambda feats: feats.drawn_and_guessed / (feats.drawn + 1),
        lambda voice, feats: voice(
            "records-drawer", guessed=feats.drawn_and_guessed, count=feats.drawn
        ),
    ),
]

COMMANDS = (Command("stats", stats, option="player"), Command("top", top, option="game"))
