"""The games' web pages, and the address at which each room's players reach them."""

from collections.abc import Callable

from aiohttp import web

from bot.messages import Room


class Site:
    def __init__(self, public_url: str) -> None:
        self._public_url = public_url
        self.pages: list[Callable[[web.Application], None]] = []
        self.own_urls: dict[str, Callable[[], str]] = {}  # of platforms that serve the pages too

    def mount(self, app: web.Application) -> None:
        for add_to in self.pages:
            add_to(app)

    def url_for(self, room: Room) -> str:
        """Empty if they cannot."""
        own = self.own_urls.get(room.platform)
        return own() if own else self._public_url
