"""A chat's statistics and rankings."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.reading import split_word
from bot.messages import Text
from bot.tables import cards, records
from bot.tables.plugin import PersonalBests
from bot.tables.records import Record
from bot.text.harmless import display_name
from bot.text.localizer import Localizer, lines, paragraphs
from games.text import fold

TOP_PLACES = 10


async def stats(context: Context[Any]) -> None:
    """The sender's, or those of the player named or replied to."""
    voice, incoming = context.voice, context.incoming
    person = incoming.quote.sender if incoming.quote else incoming.sender
    wanted = fold(context.text).lstrip("@")
    parts = [
        lines(
            voice("records-of", name=record.name, league=title),
            _summary(voice, record),
            *_feats(voice, record.feats),
        )
        for title, known in await _leagues(context)
        for player, record in known.items()
        if (fold(record.name) == wanted if wanted else player == person.id)
    ]
    nothing = (
        voice("records-none-named") if wanted else voice("records-none", name=display_name(person))
    )
    context.reply(
        paragraphs(*parts) or (voice("records-in-dm") if context.room.private else nothing)
    )


async def top(context: Context[Any]) -> None:
    voice = context.voice
    leagues = await _leagues(context, split_word(context.text)[0])
    parts = [
        lines(voice("records-top", league=title), *_ranking(voice, known), *_holders(voice, known))
        for title, known in leagues
    ]
    context.show(
        paragraphs(*parts) or voice("records-in-dm" if context.room.private else "records-empty")
    )


async def _leagues(context: Context[Any], asked: str = "") -> list[tuple[Text, dict[str, Record]]]:
    voice, services = context.voice, context.services
    games = [name for name in services.runner.games if name.startswith(asked)]
    found = []
    for game in games or services.runner.games:
        for assisted in (False, True):
            league = records.league(game, assisted)
            if known := await records.load(services.database, context.room.chat_key, league):
                title = voice(f"{game}-title")
                found.append((voice("records-assisted", game=title) if assisted else title, known))
    return found


def _summary(voice: Localizer, record: Record) -> Text:
    return voice("records-summary", games=record.games, wins=record.wins, rating=str(record.rating))


def _ranking(voice: Localizer, known: Mapping[str, Record]) -> list[Text]:
    best = sorted(known.values(), key=lambda record: (-record.rating, -record.games))[:TOP_PLACES]
    return [
        voice(
            "records-place",
            place=cards.MEDALS.get(place, f"{place}."),
            name=record.name,
            summary=_summary(voice, record),
        )
        for record in best
        for place in [1 + sum(other.rating > record.rating for other in best)]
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
