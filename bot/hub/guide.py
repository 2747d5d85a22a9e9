"""Answers a platform that draws the chat itself."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.delivery.posts import Mode
from bot.messages import Room, Text
from bot.services import Services
from bot.tables import seating
from bot.tables.step import voice_at
from bot.text.localizer import Denied, Localizer
from storage import tables


class TableGuide:
    def __init__(self, services: Services) -> None:
        self._services = services

    def game_titles(self, language: str) -> Mapping[str, str]:
        voice = Localizer(language)
        return {name: voice.plain(f"{name}-title") for name in self._services.runner.games}

    async def language_of(self, room: Room) -> str:
        return await self._services.languages.of(room)

    async def present_secret(self, person: str) -> Text:
        services = self._services
        seated = await tables.of_person(services.database, person, live=True)
        for table in await services.runner.get_all(seated):
            game, room = services.runner.games[table.game], table.room_of(person)
            voice = voice_at(table, game, services.timeline, await self.language_of(room), room)
            if table.match and (secret := game.secret(voice, game.seen_by(table, person), person)):
                return secret.message.text
        return ()

    async def show_again(self, rooms: Sequence[Room]) -> None:
        for room in rooms:
            for table_id in reversed(await tables.all_live_in(self._services.database, room.key)):
                with suppress(Denied):
                    await self._show(table_id)

    async def _show(self, table_id: str) -> None:
        async with self._services.runner.change(table_id) as step:
            if not step.table.match:
                seating.show_lobby(step, Mode.SEND)
                return
            step.announce(lambda voice: step.game.board(voice, step.seen_by(None)))
            step.game.refresh(step)
            for seat in step.table.humans:
                step.send_secret(seat.id, cover=False)
