"""A database of format 1, as `tools/make_fixture.py` wrote it. Every later version must pass."""

import asyncio
import shutil

import aiosqlite

from bot.text.localizer import DAY
from storage.schema import migrate, migrations
from tests.support import formats
from tests.support.autoplay_bench import query
from tests.support.computer import search_in_a_thread  # noqa: F401
from tests.support.formats import ENDED, LIVE, by_title, opened
from tools.make_fixture import Scenes


async def test_it_holds_what_it_held(tmp_path):
    async with opened(1, tmp_path, seconds_later=60) as (host, chats):
        assert (await by_title(host)).keys() == {*LIVE, *ENDED}
        await formats.check_contents(host, chats)


async def test_every_live_game_plays_on_a_year_later(tmp_path):
    async with opened(1, tmp_path, seconds_later=365 * DAY) as (host, chats):
        await asyncio.sleep(1)
        assert (await by_title(host)).keys() == LIVE.keys()
        await formats.play_on(host, chats)


async def test_migrating_gives_a_new_schema_and_keeps_every_row(tmp_path):
    old, new = tmp_path / "old.sqlite3", tmp_path / "new.sqlite3"
    shutil.copy(formats.FOLDER / "format-1.sqlite3", old)
    assert formats.schema(old) == formats.schema_after(migrations()[:1])
    names = [name for kind, name, _ in formats.schema(old) if kind == "table"]
    rows = {name: query(old, f"SELECT * FROM {name}") for name in names}
    for path in (old, new):
        async with aiosqlite.connect(path) as connection:
            await migrate(connection)
    assert formats.schema(old) == formats.schema(new)
    assert rows["outbox"] and rows == {name: query(old, f"SELECT * FROM {name}") for name in names}
    assert not query(old, "PRAGMA foreign_key_check")


async def test_all_that_is_new_works_in_it(tmp_path):
    async with opened(1, tmp_path, seconds_later=DAY) as (host, chats):
        chat = chats["kriskros lobby"]
        users = {name: chat.user(name) for name in formats.PEOPLE}
        await Scenes(chat.server, host, users).play_format_2()
        await host.idle()
        unused = formats.empty_tables(host.config.database)
        assert unused == {"inbox", "outbox", "tournament_reports"}  # which hold unfinished work
        tables = await by_title(host)
        assert [seat.name for seat in tables["kriskros guest"].seats] == ["Ala", "Gita 🌐"]
        assert tables["kriskros slow"].match.state.rules.is_slow
        assert tables["kalambury all"].match.state.turn.solves
        assert tables["evening"].occasion.kind == "night"
        assert [table.title for table in await host.tables()].count("two tables") == 2
