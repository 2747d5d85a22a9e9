"""The commands of play."""

import asyncio
import re
import unicodedata
from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.looking import peek
from bot.commands.reading import read_number, read_vote
from bot.kriskros import news, racks, reports, views, wordlist
from bot.kriskros.dictionaries import BUILT_IN, EquipmentCatalogue, fault_key
from bot.kriskros.match import NAME, Match, awaited, is_slow
from bot.messages import Message, Text
from bot.platforms.base import Said, Suggestion
from bot.tables import play as table_play
from bot.tables.model import Table
from bot.tables.plugin import SecretMessage
from bot.tables.settings import OFF
from bot.text.harmless import harmless
from bot.text.localizer import Denied, Localizer, lines
from games.core import Common, Event, Refusal
from games.kriskros import actions, events
from games.kriskros.board import Board
from games.kriskros.lexicon import Fault
from games.kriskros.reading import read_move_or_word, read_tiles
from games.kriskros.referee import Referee
from games.kriskros.rules import HouseRules, Illegal
from games.kriskros.state import Phase, State

MAX_WORDS_ASKED = 10
_TELLING = (
    Illegal.MISSING_TILES,
    Illegal.NEEDS_ACCENTS,
    Illegal.TOO_MANY_READINGS,
    Illegal.NO_PLACE,
    Illegal.VULGAR_WORD,
)
_PICKED = re.compile(r"([#!])([0-9]{1,4})")


class Commands:
    def __init__(self, boxes: EquipmentCatalogue) -> None:
        self._dictionaries = boxes
        in_turn = partial(Command, needs=Needs.GAME, game=NAME, prefers=_waits_for)
        self.all = (
            in_turn("play", play, option="move", required=True, suggest=self._preview),
            Command("rack", peek, Needs.GAME, NAME),
            in_turn("swap", swap, option="tiles"),
            in_turn("pass", pass_turn),
            in_turn("choose", choose, option="number"),
            in_turn("cancel", cancel),
            Command("draft", show_draft, Needs.GAME, NAME, listed=False),
            Command("challenge", challenge, Needs.GAME, NAME),
            in_turn("insist", insist),
            in_turn("vote", vote, option="answer", required=True),
            Command("tiles", tiles, Needs.GAME, NAME),
            Command(
                "word", self._word, Needs.ROOM, option="word", required=True, prefers=_plays_at
            ),
            Command("words", wordlist.words, Needs.ROOM, option="change"),
        )

    async def _preview(self, context: Context[Match]) -> Sequence[Suggestion]:
        if not context.table.match:
            return []
        state = _own_view(context)
        referee = state.referee(self._dictionaries.lexicon(state.equipment.lexicon))
        rack = state.player(context.player).rack
        readings = await asyncio.to_thread(read_move_or_word, context.text, rack, referee)
        return [
            Suggestion(f"{views.move_text(move)} · {move.points}", views.move_text(move))
            for move in readings.moves
            if not move.faults
        ]

    async def _word(self, context: Context[Any]) -> None:
        name, text = wordlist.split_dictionary(unicodedata.normalize("NFC", context.text))
        asked = text.replace(",", " ").split()
        if not 0 < len(asked) <= MAX_WORDS_ASKED:
            raise Denied("kriskros-word-how", count=MAX_WORDS_ASKED)
        referee = await self._referee(context, name)
        context.reply(lines(*(_verdict(context.voice, referee, word) for word in asked)))

    async def _referee(self, context: Context[Any], name: str | None) -> Referee:
        """That of the sender's game, or else the usual rules with the chat's own words."""
        services, room = context.services, context.room
        found = [context.found] if context.found else []
        for table in found + await context.own_tables():
            if isinstance(table.match, Match):
                state = table.match.state
                if name in (None, state.equipment.lexicon):
                    return state.referee(self._dictionaries.lexicon(state.equipment.lexicon))
        settings, known = await wordlist.chat_settings(context), self._dictionaries.equipment
        usual = settings.get("dictionary", BUILT_IN)
        name = name or (usual if usual in known else BUILT_IN)
        if name not in known:
            raise Denied("settings-not-a-choice", name="dictionary", choices=", ".join(known))
        return Referee(
            Board(()),
            known[name],
            HouseRules(allow_vulgar=settings.get("vulgar") != OFF),
            self._dictionaries.lexicon(name),
            await wordlist.load(services.database, room, wordlist.ALLOWED, name),
            await wordlist.load(services.database, room, wordlist.BANNED, name),
        )


async def play(context: Context[Match]) -> None:
    if isinstance(said := context.incoming.content, Said) and context.command != "play":
        context.text = said.text
    if not context.text:
        raise Denied("kriskros-no-unreadable")
    happened = await _act_discreetly(context, actions.TypeMove(context.player, context.text))
    if any(isinstance(event, events.Drafted) for event in happened):
        await show_draft(context)


async def show_draft(context: Context[Match]) -> None:
    """A move that was typed in the room can be confirmed there, even if the rest takes a DM."""
    state = _own_view(context)
    if not state.draft:
        raise Refusal(Common.NO_SUCH_CHOICE)
    also = not context.pressed and not racks.is_refused(state, state.draft)
    context.whisper(racks.draft(context.voice, state, state.draft), with_cover=also)


async def cancel(context: Context[Match]) -> None:
    await context.act(actions.Cancel(context.player, read_number(context.text)))
    rack = racks.secret(context.voice, _own_view(context), context.player)
    text = lines(context.voice("kriskros-cancelled"), rack.brief)
    context.whisper(SecretMessage(Message(text), text, rack.cover))


async def choose(context: Context[Match]) -> None:
    await _act(context, actions.Confirm(context.player, *_read_choice(context.text)))


async def insist(context: Context[Match]) -> None:
    await _act(context, actions.Insist(context.player, *_read_choice(context.text)))


async def vote(context: Context[Match]) -> None:
    aye, turn = read_vote(context.text)
    context.turn = "" if turn is None else str(turn)
    happened = await context.act(actions.CastVote(context.player, aye))
    if not happened or context.room not in context.table.rooms or is_slow(context.table):
        context.reply(context.voice("table-vote-counted"))


async def pass_turn(context: Context[Match]) -> None:
    await _act(context, actions.Pass(context.player))


async def challenge(context: Context[Match]) -> None:
    await _act(context, actions.Challenge(context.player))


async def tiles(context: Context[Match]) -> None:
    context.whisper(racks.unseen(context.voice, _own_view(context), context.player))


async def swap(context: Context[Match]) -> None:
    picker = _PICKED.fullmatch(context.text or "#0")
    try:
        async with context.playing() as step:
            state = step.seen_by(context.player).started.state
            rack = state.player(context.player).rack
            if (
                context.player != state.current.id
                or state.phase is not Phase.PLAYING
                or not state.bag
            ):
                chosen = ""  # the rules say what is wrong
            elif not picker:
                chosen = read_tiles(context.text, rack, state.equipment.alphabet)
            elif picker[1] == "!":
                chosen = "".join(tile for n, tile in enumerate(rack) if int(picker[2]) >> n & 1)
            else:
                shown = racks.swap_picker(context.voice, state, int(picker[2]))
                context.whisper(shown, in_place=bool(context.text))
                return
            happened = await table_play.act(step, actions.Swap(context.player, chosen))
        _acknowledge(context, happened)
    except Refusal as refusal:
        _refuse_discreetly(context, refusal)


def _waits_for(table: Table[Any], player: str) -> bool:
    """Another game's command of the same name may always be meant by one of its players."""
    if isinstance(table.match, Match):
        return player in awaited(table.match.state)
    return bool(table.match and table.seat(player))


def _plays_at(table: Table[Any], player: str) -> bool:
    return table.game == NAME and bool(table.seat(player))


def _own_view(context: Context[Match]) -> State:
    return context.seen.started.state


async def _act(context: Context[Match], action: actions.Action) -> Sequence[Event]:
    happened = await context.act(action)
    _acknowledge(context, happened)
    return happened


def _acknowledge(context: Context[Match], happened: Sequence[Event]) -> None:
    """Answers where the action came from, unless its report brings a new message there."""
    table, at_table = context.table, context.room in context.table.rooms
    if context.on_page:
        return
    if is_slow(table):
        reported = not at_table or not table.is_live
    else:
        reported = at_table or reports.gets_rack(table, happened, context.player)
    if not reported and (told := news.for_player(context.voice, happened, context.player)):
        context.reply(told)


async def _act_discreetly(context: Context[Match], action: actions.Action) -> Sequence[object]:
    try:
        return await _act(context, action)
    except Refusal as refusal:
        _refuse_discreetly(context, refusal)
        return []


def _refuse_discreetly(context: Context[Match], refusal: Refusal) -> None:
    """A refusal that tells which tiles the player has, or lacks, is for them alone."""
    if refusal.reason not in _TELLING:
        raise refusal
    voice, text = context.voice, context.explain(refusal)
    rack = racks.rack(voice, _own_view(context), context.player)
    cover = racks.cover(voice, context.player, "kriskros-cover-tiles")
    context.whisper(SecretMessage(Message(lines(text, rack)), text, cover))


def _read_choice(text: str) -> tuple[int, int | None]:
    """A number from 1, and from a button also the draft's number."""
    choice, _, draft = text.partition(" ")
    number = read_number(choice or "1")
    return -1 if number is None else number - 1, read_number(draft)


def _verdict(voice: Localizer, referee: Referee, typed: str) -> Text:
    word = harmless(typed, 20).upper()
    fault = referee.fault_of(typed)
    if fault is None and len(typed) < referee.rules.min_length:
        fault = Fault.TOO_SHORT
    if fault is None:
        return voice("kriskros-word-yes", word=word)
    refused = voice("kriskros-word-no", word=word, reason=voice(fault_key(fault)))
    meant = [each for each in referee.spellings(typed) if each != word]
    return lines(refused, voice("kriskros-word-accents", words=", ".join(meant)) if meant else None)
