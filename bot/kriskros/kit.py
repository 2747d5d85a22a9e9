"""Kris Kros as a game for a table."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.commands.base import Command, Handler, Kit
from bot.kriskros import commands, racks, reports, views, wordlist
from bot.kriskros.boxes import Boxes
from bot.kriskros.match import NAME, Match, house_rules, house_settings
from bot.messages import Message, Text
from bot.platforms.base import Incoming, Said
from bot.render.board import BoardPicture, paint_board
from bot.services import Services
from bot.tables.game import Confidence, Feats, Outcome
from bot.tables.model import Table
from bot.tables.step import Step
from bot.text.voice import Denied, Voice, lines
from games.core import Event, Timer, is_computer
from games.kriskros import actions, game, rules
from games.kriskros.notation import looks_like_move
from games.kriskros.state import Ending, State, TurnKind


class KrisKros(Kit[Match]):
    name = NAME
    match_type = Match
    reasons = rules.Illegal
    min_players = rules.MIN_PLAYERS
    max_players = rules.MAX_PLAYERS
    plays_alone = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._boxes = Boxes(services.config)
        self.settings = house_settings(list(self._boxes.equipment))
        services.painters.add_png(views.PAINTER, BoardPicture, paint_board)

    @property
    def commands(self) -> Sequence[Command]:
        return commands.Commands(self._boxes).all

    def listener(self, table: Table[Match], incoming: Incoming) -> Handler | None:
        """A move needs no command in a DM, nor from the player whose turn it is."""
        expected = incoming.room.private or table.started.state.current.id == incoming.sender.id
        said = incoming.content
        return (
            commands.play
            if expected and isinstance(said, Said) and looks_like_move(said.text)
            else None
        )

    async def start(self, step: Step[Match]) -> tuple[Match, Sequence[Event]]:
        table, values = step.table, self.values(step.table)
        if not (equipment := self._boxes.equipment.get(values["dictionary"])):
            raise Denied(
                "settings-not-a-choice", name="dictionary", choices=", ".join(self._boxes.equipment)
            )
        state, events = game.start(
            [seat.id for seat in table.seated],
            equipment,
            house_rules(values),
            table.secret,
            allowed=await wordlist.load(step.database, table.rooms[0], wordlist.ALLOWED),
            banned=await wordlist.load(step.database, table.rooms[0], wordlist.BANNED),
        )
        return Match(state), events

    async def apply(
        self, table: Table[Match], action: actions.Action
    ) -> tuple[Match, Sequence[Event]]:
        match = table.started
        lexicon = self._boxes.lexicon(match.state.equipment.lexicon)
        state, events = game.apply(match.state, action, lexicon)
        return replace(match, state=state), events

    async def report(self, step: Step[Match], happened: Sequence[Event]) -> None:
        reports.report(step, happened)

    def remind(self, step: Step[Match], last: bool) -> None:
        reports.nudge(step)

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

    def board(self, voice: Voice, table: Table[Match], *, ping: bool = False) -> Message:
        return reports.board(voice, table, ping=ping)

    def board_text(self, voice: Voice, table: Table[Match]) -> Text:
        return views.board_text(voice, table.started.state)

    def score(self, voice: Voice, table: Table[Match]) -> Text:
        return views.score_sheet(voice, table.started.state)

    def help(self, voice: Voice, table: Table[Match], player: str) -> Text:
        state = table.started.state
        return lines(
            views.status(voice, state),
            voice("kriskros-help" if table.seat(player) else "kriskros-help-watching"),
        )

    def secret(self, voice: Voice, table: Table[Match], player: str) -> Confidence | None:
        return racks.secret(voice, table.started.state, player) if table.seat(player) else None


def _feats(state: State, player: str) -> Feats:
    plays = [
        turn.play
        for turn in state.sheet
        if turn.player == player and turn.kind is TurnKind.PLAYED and turn.play
    ]
    if not (best := max(plays, key=lambda play: play.points, default=None)):
        return Feats()
    return Feats(best_word=best.move[0].word.upper(), best_word_points=best.points)
