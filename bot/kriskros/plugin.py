"""Kris Kros as a game for a table."""

import asyncio
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from bot.commands.base import Command, Handler
from bot.commands.context import Context
from bot.kriskros import commands, lobby, news, page, racks, reports, views, wordlist
from bot.kriskros.computer import hints, seats, turns
from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.dictionaries import BUILT_IN, EquipmentCatalogue
from bot.kriskros.match import (
    NAME,
    Match,
    allows_hints,
    awaited,
    house_rules,
    house_settings,
    is_slow,
    view_match,
)
from bot.kriskros.page.requests import PageRequests
from bot.kriskros.page.state import page_state
from bot.kriskros.render.board import BoardPicture, paint_board
from bot.kriskros.study import puzzle_views, ranking
from bot.kriskros.study.puzzle import Puzzles
from bot.kriskros.study.review import Reviews
from bot.messages import Button, Message, Text
from bot.platforms.base import Incoming, Said
from bot.services import Services
from bot.tables import cards, play
from bot.tables.model import Table, TableStatus
from bot.tables.plugin import GamePlugin, Outcome, PersonalBests, SecretMessage
from bot.tables.settings import OFF
from bot.tables.step import Step
from bot.text.localizer import Denied, Localizer, lines, rows
from games.core import Event, Timer, is_computer
from games.kriskros import actions, game, rules
from games.kriskros.languages import LANGUAGES
from games.kriskros.notation import is_one_placement, looks_like_move
from games.kriskros.state import Ending, State
from storage.database import Write


class KrisKros(GamePlugin[Match]):
    name = NAME
    match_type = Match
    reasons = rules.Illegal
    min_players = rules.MIN_PLAYERS
    max_players = rules.MAX_PLAYERS
    words_setting = "dictionary"
    plays_alone = True
    takes_latecomers = False
    page_files = page.FILES

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._dictionaries = EquipmentCatalogue(services.config)
        self.settings = house_settings(list(self._dictionaries.equipment))
        self.brain = SearchPool(self._dictionaries)
        self._turns = turns.Turns(services.runner, self._dictionaries, self.brain)
        self._reviews = Reviews(services, self.brain)
        self._puzzles = Puzzles(services, self.brain)
        self._page = PageRequests(self._dictionaries, self.brain, self._puzzles)
        services.painters.add_png(views.PAINTER, BoardPicture, paint_board)

    @property
    def commands(self) -> Sequence[Command]:
        return (
            *commands.Commands(self._dictionaries).all,
            *seats.commands(self),
            hints.command(self.brain),
            self._reviews.command,
            self._puzzles.command,
            self._page.command,
        )

    def listener(self, table: Table[Match], incoming: Incoming) -> Handler | None:
        """A move needs no command in a DM, nor from the player whose turn it is."""
        expected = incoming.room.private or table.started.state.current.id == incoming.sender.id
        said = incoming.content
        return (
            commands.play
            if expected and isinstance(said, Said) and looks_like_move(said.text)
            else None
        )

    def private_listener(self, incoming: Incoming) -> Handler | None:
        return self._puzzles.listener(incoming)

    def lobby_button(self, voice: Localizer) -> Button:
        return voice.button(voice.plain("computer-button-seat"), "computer", seats.ASK_LEVEL)

    def lobby_buttons(self, voice: Localizer, table: Table[Match]) -> Sequence[Button]:
        chosen = self.values(table)["dictionary"]
        return lobby.dictionary_buttons(voice, chosen, list(self._dictionaries.equipment))

    def lobby_note(self, voice: Localizer, table: Table[Match]) -> Text:
        values = self.values(table)
        equipment = self._dictionaries.equipment.get(values["dictionary"])
        return lobby.note(voice, table, values, equipment)

    def values(self, table: Table[Match]) -> dict[str, str]:
        """On a clock, a turn has no limit of its own unless the table sets one."""
        values = super().values(table)
        return values if values["clock"] == OFF else values | {"turn_time": OFF} | table.settings

    def has_work(self, table: Table[Match]) -> bool:
        return self._lacks_dictionary(table) or turns.has_work(table.started.state)

    async def work(self, table: Table[Match]) -> None:
        """Without its dictionary a game pauses, so that nobody's time runs out."""
        if not self._lacks_dictionary(table):
            await self._turns.work(table)
            return
        name = table.started.state.equipment.lexicon
        async with self.services.runner.change(table.id) as step:
            if step.table.stage is TableStatus.PLAYING:
                play.pause(step, lambda voice: voice("kriskros-dictionary-gone", name=name))

    def _lacks_dictionary(self, table: Table[Match]) -> bool:
        return table.started.state.equipment.lexicon not in self._dictionaries.equipment

    def saved(self, step: Step[Match]) -> None:
        table = step.table
        if not table.is_live:
            return
        self._puzzles.stop_listening(seat.id for seat in table.humans)
        equipment = self._dictionaries.equipment.get(self.values(table)["dictionary"])
        # A move that is due at once must not wait behind the warm-up.
        if (
            equipment
            and table.humans != table.seated
            and not (table.match and self.has_work(table))
        ):
            self.brain.prepare(equipment)

    async def forget_person(self, player: str) -> Sequence[Write]:
        return await self._puzzles.keep_tries(player)

    async def side_records(self, voice: Localizer, chat: str) -> Mapping[str, tuple[str, Text]]:
        found: dict[str, tuple[str, Text]] = {}
        for code in LANGUAGES:
            for person, entry in (
                await ranking.of_chat(self.services.database, chat, code)
            ).items():
                earlier = found.get(person, ("", ()))[1]
                found[person] = entry.name, lines(earlier, puzzle_views.record(voice, entry, code))
        return found

    async def close(self) -> None:
        await self.brain.close()

    async def start(self, step: Step[Match]) -> tuple[Match, Sequence[Event]]:
        table, values = step.table, self.values(step.table)
        if not (equipment := self._dictionaries.equipment.get(values["dictionary"])):
            raise Denied("kriskros-dictionary-choose", name=values["dictionary"])
        state, events = game.start(
            [seat.id for seat in table.seated],
            equipment,
            house_rules(values),
            table.secret,
            allowed=await wordlist.load(
                step.database, table.rooms[0], wordlist.ALLOWED, equipment.lexicon
            ),
            banned=await wordlist.load(
                step.database, table.rooms[0], wordlist.BANNED, equipment.lexicon
            ),
            opener=table.opener.id if table.opener else None,
        )
        return Match(state), events

    async def apply(
        self, table: Table[Match], action: actions.Action
    ) -> tuple[Match, Sequence[Event]]:
        match, clock = table.started, table.clock
        name = match.state.equipment.lexicon
        if self._lacks_dictionary(table) and not isinstance(
            action, actions.TypeMove | actions.Play
        ):
            name = BUILT_IN  # only a new move is looked up, so players can still pass or leave
        lexicon = self._dictionaries.lexicon(name)
        elapsed = (
            (clock.stopped_at or self.services.timeline.now()) - clock.started_at if clock else 0
        )
        if isinstance(action, actions.TypeMove) and not is_one_placement(action.text):
            # It may have hundreds of readings to try.
            state, events = await asyncio.to_thread(
                game.apply, match.state, action, lexicon, elapsed
            )
        else:
            state, events = game.apply(match.state, action, lexicon, elapsed)
        return replace(match, state=state), events

    async def report(self, step: Step[Match], happened: Sequence[Event]) -> None:
        reports.report(step, happened)
        await wordlist.note_votes(step, happened)
        step.notices.append(lambda voice: news.for_pages(voice, happened))

    def remind(self, step: Step[Match], last: bool) -> None:
        reports.nudge(step)

    def is_played_in_dms(self, table: Table[Match]) -> bool:
        return bool(table.match) and is_slow(table)

    def refresh(self, step: Step[Match]) -> None:
        reports.show_pause_or_turn(step)

    def wind_up(self, step: Step[Match]) -> None:
        reports.retire_board(step)

    def waits_for(self, match: Match) -> Collection[str]:
        return awaited(match.state)

    def view(self, match: Match, viewer: str | None) -> Match:
        return view_match(match, viewer)

    def seen_by(self, table: Table[Match], viewer: str | None) -> Table[Match]:
        """A stopped game is reviewed like a finished one, so its racks are open too."""
        if table.match and not table.is_live:
            return replace(table, match=view_match(table.match, viewer, stopped=True))
        return super().seen_by(table, viewer)

    def timer(self, match: Match) -> Timer | None:
        return game.timer(match.state)

    def turn(self, match: Match) -> int:
        return match.state.turn

    def outcome(self, match: Match) -> Outcome | None:
        state = match.state
        if state.ending is None:
            return None
        return Outcome(
            [] if state.ending is Ending.ABANDONED else views.standings(state),
            {player.id: _feats(state, player.id) for player in state.players},
            assisted=bool(match.hints) or any(is_computer(each.id) for each in state.players),
        )

    def board(self, voice: Localizer, table: Table[Match], *, ping: bool = False) -> Message:
        return reports.board(voice, table, ping=ping)

    def renew_buttons(self, step: Step[Match]) -> None:
        reports.amend_board(step)

    def page_state(self, voice: Localizer, table: Table[Match], viewer: str | None) -> object:
        return page_state(voice, table, viewer)

    async def page_query(self, context: Context[Match]) -> object:
        return await self._page.answer(context)

    def board_text(self, voice: Localizer, table: Table[Match]) -> Text:
        return views.board_text(voice, table.started.state)

    def score(self, voice: Localizer, table: Table[Match]) -> Text:
        return views.score_sheet(voice, table.started.state)

    def help(self, voice: Localizer, table: Table[Match], player: str) -> Text:
        state = table.started.state
        if not table.seat(player):
            return lines(views.status(voice, state), voice("kriskros-help-watching"))
        return lines(
            views.status(voice, state),
            voice("kriskros-help"),
            voice("computer-help-hint") if allows_hints(table) else None,
            voice("computer-help") if len(table.humans) > 1 else None,
        )

    def secret(self, voice: Localizer, table: Table[Match], player: str) -> SecretMessage | None:
        if not table.seat(player):
            return None
        secret = racks.secret(voice, table.started.state, player)
        text = lines(secret.message.text, views.whose(voice, table, in_dm=True))
        buttons = secret.message.buttons + rows([cards.page_button(voice, table, self, player)])
        return secret._replace(message=Message(text, buttons))


def _feats(state: State, player: str) -> PersonalBests:
    if not (best := views.best_play(state, player)):
        return PersonalBests()
    word = views.best_word(state, player)
    return PersonalBests(
        best_word=word.word.upper() if word else "",
        best_word_points=word.points if word else 0,
        best_turn=max(best.words, key=lambda each: each.points).word.upper(),
        best_turn_points=best.points,
    )


PLUGIN = KrisKros
