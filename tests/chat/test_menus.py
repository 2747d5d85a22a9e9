from bot.messages import LANGUAGES
from tests.support import telegram_chat


async def test_telegram_takes_the_menus_of_all_the_bots_commands(host):
    async with telegram_chat.open_chat(host, menus=True) as chat:
        server = chat.server
        await server.until(lambda: len(server.menus) == len(LANGUAGES))
        offered = {name for menu in server.scoped_menus.values() for name in menu}
        assert offered == {command.name for command in host.app.hub.commands}
