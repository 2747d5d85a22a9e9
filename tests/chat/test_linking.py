import pytest

from bot.tables.model import TableStatus
from games.kalambury.state import Phase
from tests.support.scenes import FOUR, answer, last, name_of, press
from tests.support.telegram_chat import TelegramChat


@pytest.fixture
def other(chat, host):
    return TelegramChat(chat.server, host.idle, group=chat.server.group("Cousins"))


async def invite(chat, opening="/kalambury deck=en"):
    await chat.say("Ala", opening)
    await chat.say("Ala", "/link")
    return chat.room()[-1].code[0]


async def linked_game(chat, other):
    """Each team has a player in each room."""
    await other.say("Cyril", await invite(chat))
    await chat.say("Ala", "/link yes")
    rooms = dict(zip(FOUR, (chat, chat, other, other), strict=True))
    for player in FOUR[1:]:
        await rooms[player].say(player, "/join")
    await chat.say("Ala", "/begin")
    return rooms


async def test_nothing_is_shared_until_the_host_consents(chat, other, host):
    await other.say("Bob", (await invite(chat)).lower())
    assert "Cousins" in chat.room()[-1].text
    assert not any("Ala" in message.text for message in other.room())
    await press(chat, "Cyril", "Allow")
    assert "no game here" in await answer(other, "Bob", "/join")
    await press(chat, "Ala", "Decline")
    assert last(other.room(), "declined")
    assert len((await host.table()).rooms) == 1


async def test_a_code_is_short_lived_and_good_once(chat, other, host):
    code = await invite(chat)
    assert "wrong, used or too old" in await answer(other, "Bob", "/link AAAAAA")
    await host.advance(11 * 60)
    assert "wrong, used or too old" in await answer(other, "Bob", code)
    await chat.say("Ala", "/link")
    await other.say("Bob", code := chat.room()[-1].code[0])
    await press(chat, "Ala", "Allow")
    third = TelegramChat(chat.server, host.idle)
    assert "wrong, used or too old" in await answer(third, "Eva", code)


async def test_guesses_cross_over_and_nothing_else_does(chat, other, host):
    rooms = await linked_game(chat, other)
    state = await host.state()
    drawer, guesser = await name_of(host, state.turn.drawer), await name_of(host, state.guessers[0])
    if state.phase is Phase.CHOOSING:
        await rooms[drawer].say(drawer, "/choose 1")
    await rooms[drawer].say(drawer, "/ready")
    for player in FOUR:
        await rooms[player].say(player, "qqq guess" if player == guesser else "zzz gossip")
    assert f"{guesser}: qqq guess" in last(rooms[drawer].room(), "is drawing").text
    assert "qqq" not in last(rooms[guesser].room(), "is drawing").text
    assert not any("zzz" in message.text for message in chat.room() + other.room())


async def test_the_game_goes_on_when_one_room_disappears(chat, other, host):
    await linked_game(chat, other)
    chat.server.set_bot_status(chat.group, chat.user("Ala"), "kicked")
    await other.settle()
    table = await host.table()
    assert table.stage is TableStatus.PLAYING
    assert [seat.name for seat in table.seated] == ["Cyril", "Dana"]
    assert last(other.room(), "Cyril is the host now")
    assert "The turn is skipped" in await answer(other, "Cyril", "/skip")


async def test_a_link_can_be_ended(chat, other, host):
    await linked_game(chat, other)
    assert "up to the host" in await answer(other, "Cyril", "/link off")
    await chat.say("Ala", "/link off")
    assert last(other.room(), "no longer share")
    assert [seat.name for seat in (await host.table()).seated] == ["Ala", "Bob"]


async def test_a_rematch_keeps_the_link_for_an_hour(chat, other, host):
    await linked_game(chat, other)
    await chat.say("Ala", "/stop")
    await chat.say("Ala", "/rematch")
    assert len((await host.table()).rooms) == 2
    await chat.say("Ala", "/stop")
    await host.advance(2 * 3600)
    await other.say("Cyril", "/rematch")
    table = await host.table()
    assert (len(table.rooms), [seat.name for seat in table.seats]) == (1, ["Cyril", "Dana"])
