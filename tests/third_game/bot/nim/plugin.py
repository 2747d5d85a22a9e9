"""Nim as a game for a table."""

from bot.commands.base import Command, Needs
from bot.commands.reading import read_number
from bot.messages import Message
from bot.tables.plugin import GamePlugin, Outcome, rank
from bot.text.localizer import rows
from games import nim


async def take(context):
    await context.act(nim.Take(context.player, read_number(context.text) or 0))


class Nim(GamePlugin):
    name = "nim"
    match_type = nim.State
    min_players = max_players = 2
    commands = (Command("take", take, Needs.GAME, "nim", "count"),)

    async def start(self, step):
        return nim.State(tuple(seat.id for seat in step.table.seated)), ()

    async def apply(self, table, action):
        return nim.apply(table.match, action), ()

    def outcome(self, match):
        if not match.sticks:
            return Outcome(rank([((each,), int(each == match.current)) for each in match.players]))
        return None

    def board_text(self, voice, table):
        state = table.match
        key = "nim-board" if state.sticks else "nim-won"
        return voice(key, sticks="|" * state.sticks, name=voice.name(state.current))

    def board(self, voice, table, *, ping=False):
        buttons = [voice.button(f"−{n}", "take", n) for n in (1, 2, 3) if n <= table.match.sticks]
        return Message(self.board_text(voice, table), rows(buttons))


PLUGIN = Nim
