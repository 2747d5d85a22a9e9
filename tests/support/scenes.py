"""Short cuts to a situation at a table, through any `Chat`."""

import io
from contextlib import asynccontextmanager
from itertools import permutations

from msgspec.structs import replace
from PIL import Image

from games.kalambury.deck import Category, Phrase
from games.kalambury.state import Phase
from games.kalambury.track import Effect, Square
from games.kriskros.equipment import Layout
from games.kriskros.lexicon import builtin
from games.kriskros.placement import take
from tests.support import discord_chat, discord_wire_chat, playground_chat, telegram_chat

PLATFORMS = {
    "discord": discord_chat.open_chat,
    "discord-wire": discord_wire_chat.open_chat,
    "telegram": telegram_chat.open_chat,
    "playground": playground_chat.open_chat,
}
FOUR = ("Ala", "Bob", "Cyril", "Dana")
PHRASE = Phrase("polar bear", Category.PERSON)
# The scenarios' own board, so that their points do not depend on the shipped one.
_UPPER_HALF = (
    "..T..d...d..T..",
    ".D.....D.....D.",
    "T...d.....d...T",
    "......t.t......",
    "..d.D.....D.d..",
    "d......d......d",
    "...t..t.t..t...",
    ".D...d...d...D.",
)
LAYOUT = Layout((*_UPPER_HALF, *_UPPER_HALF[-2::-1]))


def a_word(rack):
    tiles = rack.replace("?", "").split()
    words = ("".join(each) for length in (4, 3, 2) for each in permutations(tiles, length))
    return next((word for word in words if builtin().fault(word) is None), None)


def last(messages, having=""):
    """The latest message with that in its text, or with that button."""
    found = [each for each in messages if having in each.text or having in each.buttons]
    assert found, f"no {having!r} in {[each.text for each in messages[-4:]]}"
    return found[-1]


async def press(chat, player, label, *, private=False):
    messages = chat.private(player) if private else chat.room()
    await chat.press(player, last([m for m in messages if label in m.buttons]), label)


async def answer(chat, player, text, *, dm=False):
    """All the text that the player sees in return."""
    before = len(chat.room()), len(chat.private(player))
    await chat.say(player, text, dm=dm)
    new = chat.room()[before[0] :] + chat.private(player)[before[1] :]
    return "\n".join(message.text for message in new)


async def seat(chat, opening, players):
    await chat.say(players[0], opening)
    for player in players[1:]:
        await chat.say(player, "/join")


async def kriskros(chat, host, settings="", racks=("NOHAVICE", "SLONTRAK"), players=None):
    """A game in which Ala moves first, and the players hold those racks."""
    await seat(chat, f"/kriskros {settings}", players or FOUR[: len(racks)])
    await chat.say((players or FOUR)[0], "/begin")
    state = await host.state()
    await host.rig(
        seat=0,
        equipment=replace(state.equipment, layout=LAYOUT),
        players=tuple(replace(p, rack=r) for p, r in zip(state.players, racks, strict=True)),
        bag=take(state.bag + "".join(p.rack for p in state.players), "".join(racks)),
    )


async def kalambury(chat, host, settings="", players=FOUR, effect=Effect.NONE, **turn):
    """Ala is to draw `PHRASE` for Cyril, on a track of squares that are all alike."""
    await seat(chat, f"/kalambury deck=en {settings}", players)
    await chat.say(players[0], "/begin")
    table = await host.table()
    state = table.match.state
    ala = table.seats[0].id
    first = state.teams[0]
    others = tuple(member for member in first.members if member != ala)
    turn = {"card": (PHRASE,), "reached": True, "may_swap": False, "may_claim": False} | turn
    await host.rig(
        track=(Square(effect, Category.PERSON),) * 32,
        teams=(replace(first, members=(*others, ala)), *state.teams[1:]),
        turn=replace(state.turn, team=0, drawer=ala, **turn),
        phase=Phase.READYING if len(turn["card"]) == 1 else Phase.CHOOSING,
    )


async def name_of(host, player_id):
    return next(seat.name for seat in (await host.table()).seats if seat.id == player_id)


def sketch(kind="PNG", size=(300, 200), **options):
    picture = Image.new("RGB", size, "white")
    picture.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    picture.save(stream := io.BytesIO(), kind, **options)
    return stream.getvalue()


@asynccontextmanager
async def both_chats(host):
    """One bot on a Discord channel and a Telegram group at once."""

    def add_telegram(discord):
        @asynccontextmanager
        async def run():
            async with telegram_chat.open_chat(lambda telegram: host(discord, telegram)) as chat:
                opened.append(chat)
                yield host

        return run()

    opened = []
    async with discord_wire_chat.open_chat(add_telegram) as discord:
        yield discord, opened[0]
