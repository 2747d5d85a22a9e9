"""A database of format 2, as `tools/make_fixture.py` wrote it. Every later version must pass."""

import asyncio
import shutil

from bot.links import PageAccess
from bot.text.localizer import DAY, HOUR
from storage.schema import migrations
from tests.faults.rigs import texts
from tests.support import formats, tournaments
from tests.support.autoplay_bench import query
from tests.support.computer import search_in_a_thread  # noqa: F401
from tests.support.formats import by_title
from tests.support.moderating import shows_sketch
from tests.support.pages import page_opener
from tests.support.scenes import PHRASE, answer, last

WITHOUT_TABLE = (
    *("night", "night unsent", "tournament", "tournament sign-up"),
    *("linked", "linked too", "daily"),
)
UNTIL_THE_NIGHT = 3 * DAY + 7 * HOUR  # from a Tuesday's noon in UTC to Friday at 20:00 in Warsaw


def opened(folder, seconds_later):
    return formats.opened(2, folder, seconds_later, WITHOUT_TABLE)


def test_it_fills_every_table_that_the_migrations_make(tmp_path):
    copy = tmp_path / "copy.sqlite3"
    shutil.copy(formats.FOLDER / "format-2.sqlite3", copy)
    assert query(copy, "PRAGMA user_version") == [(2,)]
    assert formats.schema(copy) == formats.schema_after(migrations()[:2])
    assert not formats.empty_tables(copy)


async def test_it_holds_what_it_held_and_finishes_what_was_begun(tmp_path):
    async with opened(tmp_path, seconds_later=60) as (host, chats):
        assert "Ala passes" in texts(chats["kriskros unhandled"].room())
        assert "Saturday 9 January" in texts(chats["night unsent"].room())
        assert "forfeit" in texts(chats["tournament"].room())
        await formats.check_contents(host, chats)

        assert "Season 1, Kris Kros: Ala" in await answer(chats["season"], "Bob", "/season")
        assert "Kris Kros: 🥇 Ala" in await answer(chats["season"], "Bob", "/history")
        assert "Owls" in await answer(chats["tournament sign-up"], "Cyril", "/tournament")

        moderated = chats["moderated"]
        assert "Dana" in await answer(moderated, "Bob", "/modlog")
        await moderated.say("Dana", "/join")
        assert [seat.name for seat in (await by_title(host))["moderated"].seats] == ["Ala", "Bob"]
        await moderated.say("Cyril", "/kalambury")
        assert (await host.table()).settings == {"mode": "all"}

        await chats["linked"].say("Cyril", "/kriskros")
        assert "who's in?" in texts(chats["linked too"].room())

        await chats["evening"].say("Bob", "/night here")
        assert [seat.name for seat in (await by_title(host))["evening"].seats] == ["Ala", "Bob"]

        for player in ("Cyril", "Dana"):
            await chats["kalambury all"].say(player, PHRASE.text)
        (result,) = (await by_title(host))["kalambury all"].match.state.results
        assert len(result.solves) > 1


async def test_a_night_opens_at_its_hour_and_calls_those_who_answered(tmp_path):
    async with opened(tmp_path, seconds_later=UNTIL_THE_NIGHT) as (host, chats):
        await asyncio.sleep(20)
        assert last(chats["night"].room(), "I'm here").pings == ["Bob", "Cyril"]
        assert (await by_title(host))["night"].settings == {"mode": "all"}
        assert "Friday 15 January" in await answer(chats["night"], "Ala", "/night")
        assert shows_sketch([last(chats["daily"].room(), "1. Eva")])


async def test_everything_plays_on_a_year_later(tmp_path):
    async with opened(tmp_path, seconds_later=365 * DAY) as (host, chats):
        await asyncio.sleep(20)
        await formats.play_on(host, chats)
        assert "did not open" in texts(chats["night"].room())
        assert "The evening is over" in texts(chats["evening"].room())

        await chats["kriskros slow"].say("Ala", "/pass")
        assert (await by_title(host))["kriskros slow"].match.state.seat == 1

        both = chats["two tables"]
        await both.say("Ala", "/resume")
        assert "Ala passes" in await answer(both, "Ala", "/pass")
        await both.say("Dana", "/join")
        assert [seat.name for seat in (await by_title(host))["two tables"].seats] == [
            "Cyril",
            "Dana",
        ]

        await chats["kriskros guest"].say("Ala", "/resume")
        table = (await by_title(host))["kriskros guest"]
        access = PageAccess.of(table.seats[1].person, table.rooms[0], table.id)
        async with page_opener() as visit:
            assert (await (await visit(host.site.link(table.rooms[0], access))).act("pass"))["ok"]
        await host.idle()
        assert "Gita 🌐 passes" in texts(chats["kriskros guest"].room())

        tournament = chats["tournament"]
        for _ in range(3):
            for table in await tournaments.live(host):
                if table.is_fixed:
                    await tournaments.win(tournament, table, min(tournaments.pair(table)))
            await tournament.say("Ala", "/tournament next")
        assert "The tournament goes to Ala" in texts(tournament.room())
