"""The real process, killed."""

from tests.support.autoplay_crashes import bot_process, play_through_crashes
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_server import TelegramServer


async def test_kills_lose_nothing_and_repeat_nothing(tmp_path):
    counts = await play_through_crashes(tmp_path, kills=3, tables=2, seed=5)
    assert counts["kills"] == 3
    assert counts["actions"] > 20


async def test_a_second_copy_says_so_and_exits(tmp_path):
    database = tmp_path / "games.sqlite3"
    async with TelegramServer() as server, bot_process(server, database):
        await server.until(lambda: server.counts["getUpdates"], 120)
        async with bot_process(server, database) as second:
            assert await second.wait() == 2
        assert "Another copy" in (tmp_path / "bot.log").read_text(encoding="utf-8")
        assert server.counts["getMe"] == 1
        chat = TelegramChat(server)
        await chat.say("Ala", "/kriskros")
        await server.until(chat.room)
        assert "who's in?" in chat.room()[0].text
