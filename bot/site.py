"""The games' web pages, and the address at which each room's players reach them."""

from collections.abc import Callable

from aiohttp import web

from bot.links import PageAccess, PageLinks
from bot.messages import Room


class Site:
    def __init__(self, public_url: str) -> None:
        self.public_url = public_url  # a tunnel changes it while the bot runs
        self.pages: list[Callable[[web.Application], None]] = []
        self.own_urls: dict[str, Callable[[], str]] = {}  # of platforms that serve the pages too
        self.links = PageLinks()
        self.on_revoked: Callable[[str], None] = lambda person: None  # closes their open pages

    def mount(self, app: web.Application) -> None:
        for add_to in self.pages:
            add_to(app)

    def url_for(self, room: Room) -> str:
        """Empty if they cannot."""
        own = self.own_urls.get(room.platform)
        return own() if own else self.public_url

    def link(self, room: Room, access: PageAccess, *, screen: bool = False) -> str:
        """Browsers keep a fragment to themselves, so previews and logs never see the secret."""
        is_invitation = not access.person  # guests are elsewhere, even if the room is local
        base = (is_invitation and self.public_url) or self.url_for(room)
        return base and f"{base}/play/{'?screen' * screen}#{self.links.sign(access)}"
