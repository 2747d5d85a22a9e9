"""Kalambury as a game for a table."""

from collections.abc import Collection, Sequence
from functools import partial

from aiohttp import web
from msgspec.structs import replace

from bot.commands.base import Command, Handler, Needs
from bot.commands.context import Context
from bot.delivery.posts import Urgency
from bot.kalambury import commands, lobby, page, phrases, views
from bot.kalambury.daily.canvas import CanvasWithDaily
from bot.kalambury.daily.commands import DailyCommands
from bot.kalambury.daily.store import DailyStore
from bot.kalambury.deck_commands import DeckCommands
from bot.kalambury.deck_store import DeckStore, PreparedDeck
from bot.kalambury.guessing import SECRET_PHASES, Guessing
from bot.kalambury.hiding import Hiding
from bot.kalambury.links import Links
from bot.kalambury.match import NAME, SETTINGS, Match, house_rules
from bot.kalambury.page.state import add_notice, page_state, reportable_drawings
from bot.kalambury.photos import Photos, is_heic
from bot.kalambury.pictures import DrawingPainter, Source, picture
from bot.kalambury.render.scoreboard import ScoreboardPicture, paint_scoreboard
from bot.kalambury.render.track import TrackPicture, paint_track
from bot.kalambury.reports import Reporter, is_due_back
from bot.kalambury.talk import TalkCounter
from bot.messages import Button, Message, Person, Room, Text
from bot.platforms.base import Incoming, MissingCapability, Said, Uploaded
from bot.services import Services
from bot.tables import cards, play
from bot.tables.model import Table
from bot.tables.plugin import Exhibit, GamePlugin, Outcome, PersonalBests, SecretMessage
from bot.tables.settings import Setting
from bot.tables.step import Step
from bot.text.localizer import Localizer, lines, rows
from games.core import Event, Timer
from games.kalambury import actions, events, game, rules
from games.kalambury.deck import LANGUAGES
from games.kalambury.state import Phase, State, TurnOutcome
from games.kalambury.track import standard_track
from games.kalambury.view import view
from storage import tables
from storage.database import Write

MAX_BUTTON_ROWS = 5
_NEVER_DRAWN = (TurnOutcome.SILENT, TurnOutcome.SKIPPED, TurnOutcome.ABANDONED)


class Kalambury(GamePlugin[Match]):
    name = NAME
    match_type = Match
    reasons = rules.Illegal
    min_players = rules.MIN_PLAYERS
    max_players = rules.MAX_PLAYERS_WITHOUT_TEAMS
    max_teams = rules.MAX_TEAMS
    min_teams_players = rules.SMALL_GROUP + 1
    settings = SETTINGS
    words_setting = "deck"
    takes_plain_messages = True
    hindered_by = tuple(MissingCapability)
    takes_edits = True
    page_files = page.FILES

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._links = Links(services.site.url_for)
        self._deck_store = DeckStore(services.database)
        self._decks = DeckCommands(self._deck_store)
        self._guessing = Guessing(services.tasks)
        self._talk = TalkCounter()
        self._photos = Photos(self._guessing, self._reporter)
        self._daily_store = DailyStore(services)
        self._canvas = CanvasWithDaily(services, self._links, self._daily_store)
        self._daily = DailyCommands(
            self._daily_store, self._canvas, self._deck_store, self._guessing, self._photos
        )
        self._hiding = Hiding(self._daily_store, self._reporter)
        services.painters.add_png(views.PAINTER, TrackPicture, paint_track)
        services.painters.add_png(views.SCOREBOARD_PAINTER, ScoreboardPicture, paint_scoreboard)
        DrawingPainter(services.database, self._canvas.server).serve(services.painters)

    @property
    def commands(self) -> Sequence[Command]:
        guess = Command(
            "guess",
            self._guessing.guess,
            Needs.GAME,
            NAME,
            "guess",
            required=True,
            without_table=self._daily.take_guess,
        )
        beside = (self._decks.command, self._daily.command, *self._hiding.commands)
        return (guess, *commands.COMMANDS, *beside)

    def listener(self, table: Table[Match], incoming: Incoming) -> Handler | None:
        state, sender, content = table.started.state, incoming.sender.id, incoming.content
        if not incoming.room.private:
            self._note_talk(table, incoming.room)
        drawing = sender == state.turn.drawer and state.phase in SECRET_PHASES
        guessers = state.players if state.allows_stealing else state.guessers
        guessing = sender in guessers and state.phase in (Phase.DRAWING, Phase.TIME_UP)
        if isinstance(content, Uploaded) and (content.is_picture or is_heic(content)) and drawing:
            return partial(self._photos.receive, upload=content)
        # A team's guesses are shown to the room, so in a DM they take /guess.
        heard = (
            guessing and state.everybody_guesses if incoming.room.private else guessing or drawing
        )
        if isinstance(content, Said) and heard:
            return partial(self._guessing.hear, said=content)
        return None

    def private_listener(self, incoming: Incoming) -> Handler | None:
        return self._decks.listener(incoming)

    async def take_stray_message(self, context: Context[Match]) -> bool:
        return await self._daily.take_message(context)

    async def members(self, room: Room) -> Sequence[Person]:
        return list((await self._daily_store.load(room.chat_key)).people.values())

    def room_listener(self, incoming: Incoming, *, at_table: bool) -> Handler | None:
        return self._decks.room_listener(incoming, at_table=at_table)

    async def offered_values(
        self, table: Table[Match], setting: Setting, player: str
    ) -> Sequence[str]:
        if setting.name != "deck":
            return setting.presets
        shared = await self._deck_store.shared_names(table.rooms)
        return [*dict.fromkeys([*LANGUAGES, *shared, *await self._deck_store.own_names(player)])]

    def mount(self, app: web.Application) -> None:
        self._canvas.server.mount(app)

    async def close(self) -> None:
        await self._canvas.server.close()
        self._guessing.close()

    def saved(self, step: Step[Match]) -> None:
        self._canvas.show(step)
        if step.table.match and step.table.is_live:
            self._guessing.warm_up(step.table.match.language)

    def seat_limit(self, table: Table[Match]) -> int:
        return rules.MAX_PLAYERS if self.team_limit(table) else self.max_players

    def team_limit(self, table: Table[Match]) -> int:
        return 0 if self.values(table)["mode"] == rules.PlayMode.ALL else self.max_teams

    def lobby_note(self, voice: Localizer, table: Table[Match]) -> Text:
        return lobby.note(voice, house_rules(self.values(table)), len(table.seated))

    def lobby_buttons(self, voice: Localizer, table: Table[Match]) -> Sequence[Button]:
        return lobby.buttons(voice, house_rules(self.values(table)), len(table.seated))

    async def check_settings(self, table: Table[Match]) -> None:
        await self._pack(table)

    async def start(self, step: Step[Match]) -> tuple[Match, Sequence[Event]]:
        table = step.table
        pack = await self._pack(table)
        teams = range(1 + max(seat.team for seat in table.seated))
        lineup = [[seat.id for seat in table.seated if seat.team == team] for team in teams]
        state, happened = game.start(
            lineup if self.team_limit(table) else [[seat.id for seat in table.seated]],
            standard_track(),
            pack.deck,
            house_rules(self.values(table)),
            table.secret,
            dealt_before=await self._deck_store.seen(table.rooms, pack),
            opening_team=table.opener.team if table.opener else None,
        )
        step.writes += self._deck_store.keep(table.id, pack)
        return Match(state, pack.digest, pack.deck.language), happened

    async def apply(
        self, table: Table[Match], action: actions.Action
    ) -> tuple[Match, Sequence[Event]]:
        match = table.started
        pack = await self._deck_store.pack(match.deck)
        state, happened = game.apply(match.state, action, pack.deck)
        return replace(match, state=state), happened

    async def report(self, step: Step[Match], happened: Sequence[Event]) -> None:
        match = step.table.started
        for event in happened:
            if isinstance(event, events.Seated):
                step.set_seat(event.player, team=event.team)
            elif isinstance(event, events.SplitIntoTeams):
                for player in match.state.players:
                    step.set_seat(player, team=match.state.team_of(player))
            for room in step.table.rooms:
                if isinstance(event, events.Dealt):
                    step.writes += self._deck_store.note_seen(room, event.card)
                elif isinstance(event, events.Reshuffled):
                    pack = await self._deck_store.pack(match.deck)
                    step.writes += self._deck_store.note_reshuffle(room, pack, match.state.dealt)
        self._reporter(step).report(happened)
        add_notice(step, happened)

    def remind(self, step: Step[Match], last: bool) -> None:
        match, clock = step.table.started, step.table.clock
        state = game.tick(match.state, round(clock.deadline - step.now)) if clock else match.state
        step.set(match=replace(match, state=state))
        self._reporter(step).remind(last, changed=state != match.state)

    def refresh(self, step: Step[Match]) -> None:
        match = step.table.started
        if match.state.phase is Phase.DRAWING:
            sketched = match.drawing(match.state.turn.number).sketched
            self._reporter(step).update_clock(Urgency.FRAME, frame=sketched)

    def wind_up(self, step: Step[Match]) -> None:
        state, happened = game.abandon(step.table.started.state)
        step.set(match=replace(step.table.started, state=state))
        self._reporter(step).report_stop(happened)

    def view(self, match: Match, viewer: str | None) -> Match:
        return replace(match, state=view(match.state, viewer), deck="")

    def reports_leavers(self, table: Table[Match]) -> bool:
        return bool(table.match and table.match.state.everybody_guesses and len(table.seated) > 2)

    async def forget(self, step: Step[Match], player: str) -> None:
        if match := step.table.match:
            for turn in (*(each.turn for each in match.state.results), match.state.turn.number):
                if match.state.drawer_of(turn) == player:
                    step.set(match=step.table.started.without_drawing(turn))
        await self._forget_deck(step, player)

    async def forget_person(self, player: str) -> Sequence[Write]:
        await self._daily_store.forget(player)
        await self._canvas.drop_erased()
        return ()

    async def _forget_deck(self, step: Step[Match], player: str) -> None:
        """A game with their own deck goes on with the built-in one of its language."""
        table, match = step.table, step.table.match
        not_theirs = {*LANGUAGES, *await self._deck_store.shared_names(table.rooms)}
        if (
            table.set_by.get("deck") != player
            or {*self.values(table)["deck"].split("+")} <= not_theirs
        ):
            return
        step.set(settings={name: value for name, value in table.settings.items() if name != "deck"})
        if match:
            step.set(settings=step.table.settings | {"deck": match.language})
            pack = await self._pack(step.table)
            step.writes += tables.release_asset(table.id, match.deck)
            step.writes += self._deck_store.keep(table.id, pack)
            step.set(match=replace(match, deck=pack.digest))
            await play.act(step, actions.ChangeDeck())

    def waits_for(self, match: Match) -> Collection[str]:
        return (match.state.turn.drawer,) if match.state.phase in SECRET_PHASES else ()

    def timer(self, match: Match) -> Timer | None:
        return game.timer(match.state)

    def turn(self, match: Match) -> int:
        return match.state.turn.number

    def outcome(self, match: Match) -> Outcome | None:
        state = match.state
        if state.phase is not Phase.OVER:
            return None
        return Outcome(
            views.standings(state), {each: _feats(state, each) for each in state.players}
        )

    def exhibits(self, table: Table[Match]) -> Sequence[Exhibit]:
        match, names = table.started, {seat.id: seat.name for seat in table.seats}
        return [
            Exhibit(picture(Source.final(table.id, drawing), ""), result.phrase, author)
            for result in sorted(match.state.results, key=lambda each: not each.tokens)
            if (drawing := match.drawing(result.turn)).sketched or drawing.photos
            if not drawing.hidden and (author := names.get(result.drawer))
        ]

    def board(self, voice: Localizer, table: Table[Match], *, ping: bool = False) -> Message:
        return views.board(voice, table, ping=ping)

    def board_text(self, voice: Localizer, table: Table[Match]) -> Text:
        state = table.started.state
        return lines(
            views.score(voice, state, squares=True),
            views.status(voice, state) if table.is_live else None,
        )

    def score(self, voice: Localizer, table: Table[Match]) -> Text:
        return views.score(voice, table.started.state)

    def help(self, voice: Localizer, table: Table[Match], player: str) -> Text:
        state = table.started.state
        if player == state.turn.drawer:
            role = "kalambury-help-drawer"
        elif state.everybody_guesses and player in state.players:
            role = "kalambury-help-all"
        elif player in state.guessers:
            role = "kalambury-help-guesser"
        else:
            role = (
                "kalambury-help-opponent" if player in state.players else "kalambury-help-watching"
            )
        return lines(views.status(voice, state), voice(role))

    def secret(self, voice: Localizer, table: Table[Match], player: str) -> SecretMessage | None:
        if not (secret := phrases.secret(voice, table, player, self._links)):
            return None
        buttons = secret.message.buttons + rows([cards.page_button(voice, table, self, player)])
        return secret._replace(message=replace(secret.message, buttons=buttons[:MAX_BUTTON_ROWS]))

    def page_state(self, voice: Localizer, table: Table[Match], viewer: str | None) -> object:
        return page_state(voice, table, viewer)

    async def page_query(self, context: Context[Match]) -> object:
        if context.command != "drawings" or not context.table.match:
            return await super().page_query(context)
        return reportable_drawings(context.voice, context.public, context.player)

    def _note_talk(self, table: Table[Match], room: Room) -> None:
        """Whatever is sent to the room pushes the turn's card up, a guess or not."""
        self._talk.note_message(table.id, room.key)
        if is_due_back(table, self._talk, self.services.timeline.now()):
            self.services.tasks.start(self._bring_card_back(table.id))

    async def _bring_card_back(self, table_id: str) -> None:
        async with self.services.runner.change(table_id) as step:
            self._reporter(step).bring_back()

    def _reporter(self, step: Step[Match]) -> Reporter:
        return Reporter(step, self._links, self._talk)

    async def _pack(self, table: Table[Match]) -> PreparedDeck:
        values = self.values(table)
        owner = table.set_by.get("deck", table.host)
        return await self._deck_store.compose(
            owner, values["deck"], values["difficulty"], table.rooms
        )


def _feats(state: State, player: str) -> PersonalBests:
    drawn = [r for r in state.results if r.drawer == player and r.outcome not in _NEVER_DRAWN]
    guessed = [r.seconds for r in state.results if r.guess and r.guess.player == player]
    guessed += [each.seconds for r in state.results for each in r.solves if each.player == player]
    times = [max(round(seconds, 1), 0.1) for seconds in guessed if seconds]
    return PersonalBests(
        fastest_guess=min(times, default=None),
        drawn=len(drawn),
        drawn_and_guessed=sum(bool(result.tokens) for result in drawn),
    )


PLUGIN = Kalambury
