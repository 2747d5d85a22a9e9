"""The whole bot within Telegram's limits, which the simulator enforces. All times are virtual."""

import asyncio
import time
from itertools import count, pairwise
from random import Random
from statistics import mean

import pytest

from games.kalambury.state import Phase, Turn
from tests.faults.rigs import canvas, running_on, texts
from tests.support.hosting import Host
from tests.support.scenes import PHRASE, answer, kalambury, kriskros, last, seat
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_methods import too_many_requests
from tests.web.fake_game import line

WRITES = ("sendMessage", "sendPhoto", "editMessageText", "editMessageCaption", "editMessageMedia")


@pytest.fixture
def host(tmp_path, server):
    server.rates = True
    return Host(tmp_path, bot={"rate_limits": True}, web={"port": 0})


class Log:
    """When each send or edit reached the group, and what it showed."""

    def __init__(self, chat):
        self.entries = []
        self._chat = chat
        self._earlier = self._attempts()
        chat.server.listeners.append(self._note)

    def refusals(self):
        return self._attempts() - self._earlier - len(self.entries)

    def times(self, words=""):
        return [at for at, text, _ in self.entries if words in text]

    def busiest_minute(self):
        times = self.times()
        return max(sum(start <= at < start + 60 for at in times) for start in times)

    def picture_gaps(self, start, end):
        """Between the changes of the drawing on show, from its first stroke to its result."""
        changes, showing = [start], None
        for at, text, file in self.entries:
            if start + 1 < at < end and "is drawing" in text and file != showing:
                changes.append(at)
                showing = file
        return [later - earlier for earlier, later in pairwise([*changes, end])]

    def _attempts(self):
        sent = (each for method in WRITES for each in self._chat.server.sent(method))
        return sum(each["chat_id"] == self._chat.group.id for each in sent)

    def _note(self, post):
        if post.chat is self._chat.group:
            self.entries.append((time.monotonic(), post.text, post.file))


async def lively_turn(chat, host, seconds, random):
    """Strokes and three guesses a second, a close one in four seconds and a nod in three.

    Returns when the drawing began, and when the right guess was sent.
    """
    table = await host.table()
    turn = table.match.state.turn
    guesser = chat.user(table.seat(table.match.state.guessers[0]).name)
    await host.rig(turn=Turn(turn.number, turn.team, turn.drawer, card=(PHRASE,)))
    async with canvas(host) as drawer:
        began = time.monotonic()
        for beat in range(3 * seconds):
            await drawer.draw(line(*[(random.randrange(900), random.randrange(900)) for _ in "ab"]))
            await asyncio.sleep(1 / 3)
            chat.server.say(chat.group, guesser, "bear" if beat % 12 == 5 else f"qqq{beat}")
            if beat % 9 == 8:
                await drawer.send("nod", yes=random.random() < 0.5)
        chat.server.say(chat.group, guesser, PHRASE.text)
        return began, time.monotonic()


async def flood(chat, user):
    for number in count():
        chat.server.say(chat.group, user, ["/board", "/help", "/score", "/pause"][number % 4])
        await asyncio.sleep(0.5)


@pytest.mark.parametrize(
    ("lengths", "flooded"),
    [([15] * 6, False), ([30, 18, 25, 15, 22, 27], False), ([30, 18, 25, 15, 22, 27], True)],
    ids=["quick", "mixed", "flooded"],
)
async def test_a_lively_game_fits_20_messages_a_minute(server, host, chat, lengths, flooded):
    random, turns = Random(1), []
    async with running_on(server, host), asyncio.TaskGroup() as tasks:
        await kalambury(chat, host, "lap=auto")
        await asyncio.sleep(30)
        log = Log(chat)
        for number, seconds in enumerate(lengths):
            if flooded and number == 1:
                flooding = tasks.create_task(flood(chat, chat.user("Pest")))
            turns.append(await lively_turn(chat, host, seconds, random))
            await asyncio.sleep(5)  # the next drawer reads the phrase
        if flooded:
            flooding.cancel()
        await asyncio.sleep(100)

    results = log.times("has it!")
    delays = [shown - sent for shown, (_, sent) in zip(results, turns, strict=True)]
    by_turn = [log.picture_gaps(turn[0], end) for turn, end in zip(turns, results, strict=True)]
    usual_gap = mean(gap for gaps in by_turn for gap in gaps[:-1])  # the result cuts the last short
    longest_gap = max(map(max, by_turn))
    print(
        f"busiest minute {log.busiest_minute()}, result after {max(delays):.1f} s,"
        f" a frame every {usual_gap:.1f} s, at worst {longest_gap:.1f} s"
    )
    assert log.busiest_minute() <= 20
    assert log.refusals() == 0
    assert max(delays) < 1
    assert usual_gap < (7 if flooded else 6)
    assert longest_gap < 15
    assert len(log.times("The last guess")) >= sum(lengths) / 10, "too few nods are shown"
    assert chat.group.reactions
    assert "is close: bear" in texts(chat.private("Ala"))
    assert "is drawing" not in texts(chat.room()), "an old turn's clock is still on show"


async def test_frames_go_on_after_a_lost_permission(server, host, chat):
    async with running_on(server, host):
        await kalambury(chat, host)
        async with canvas(host) as drawer:
            await drawer.draw(line((0, 0), (500, 500)))
            await asyncio.sleep(6)
            await drawer.draw(line((0, 100), (500, 600)))
            await asyncio.sleep(1)
            await drawer.draw(line((0, 200), (500, 700)))
            await asyncio.sleep(1)
            chat.group.denied.add("can_send_messages")
            await chat.say("Bob", "/score")
            chat.group.denied.clear()
            await chat.say("Ala", "/resume")
            before = last(chat.room(), "is drawing").file
            await drawer.draw(line((0, 300), (500, 800)))
            await asyncio.sleep(6)
            assert (await host.state()).phase is Phase.DRAWING
            assert last(chat.room(), "is drawing").file != before


async def test_a_throttled_chat_delays_no_other_and_gets_the_newest_board(server, host, chat):
    other = TelegramChat(server, host.idle)
    async with running_on(server, host):
        await kriskros(other, host)
        await kriskros(chat, host)
        await asyncio.sleep(10)
        slow, quick = Log(chat), Log(other)
        server.fail("sendPhoto", too_many_requests(40))
        began = time.monotonic()
        server.say(chat.group, chat.user("Ala"), "/play h8 across noha")
        await asyncio.sleep(1)
        server.say(chat.group, chat.user("Bob"), "/play a1 across slon")
        server.say(other.group, other.user("Ala"), "/pass")
        await chat.settle()
    assert quick.times("Ala passes")[0] - began < 2
    assert slow.times()[0] - began >= 40
    assert [(text.split(" lays")[0].split()[-1], bool(file)) for _, text, file in slow.entries] == [
        ("Ala", False),
        ("Bob", True),
    ]


async def test_a_flood_of_commands_is_slowed_and_the_table_is_not(server, host, chat):
    async with running_on(server, host):
        await kriskros(chat, host)
        await asyncio.sleep(60)
        log, pest = Log(chat), chat.user("Pest")
        for _ in range(600):
            server.say(chat.group, pest, "/board")
            await asyncio.sleep(1 / 30)
        began = time.monotonic()
        server.say(chat.group, chat.user("Ala"), "/play h8 across noha")
        await chat.settle()
        assert log.times("Ala lays")[0] - began < 5
        assert len(log.entries) <= 13 + 1 + 4  # what replies may take, the move, those still queued
        assert "Ala" in await answer(chat, "Bob", "/score")


async def test_a_burst_of_a_thousand_gets_one_warning_and_delays_no_chat(server, host, chat):
    other = TelegramChat(server, host.idle)
    async with running_on(server, host):
        await kriskros(other, host)
        await asyncio.sleep(60)
        log, pest = Log(other), chat.user("Pest")
        for number in range(1000):
            server.say(chat.group, pest, f"/guess {number}")
        began = time.monotonic()
        server.say(other.group, other.user("Ala"), "/pass")
        await chat.settle()
        assert log.times("Ala passes")[0] - began < 3
        assert texts([*chat.room(), *chat.private("Pest")]).count("Slow down") == 1


async def come_and_go(chat, commands):
    for command in commands * 40:
        chat.server.say(chat.group, chat.user("Pest"), command)
        await asyncio.sleep(0.3)


async def test_a_restless_player_delays_no_result(server, host, chat):
    async with running_on(server, host):
        await kalambury(chat, host)
        await chat.say("Ala", "/ready")
        await asyncio.sleep(30)
        log = Log(chat)
        await come_and_go(chat, ["/join", "/leave"])
        began = time.monotonic()
        await chat.say("Cyril", PHRASE.text)
    assert log.times("Cyril has it")[0] - began < 6


async def test_a_restless_lobby_leaves_no_long_backlog(server, host, chat):
    async with running_on(server, host):
        await seat(chat, "/kriskros", ["Ala", "Bob"])
        log = Log(chat)
        await come_and_go(chat, ["/join", "/board", "/leave"])
        began = time.monotonic()
        await chat.say("Ala", "/begin")
    assert log.times("The highest tile starts")[0] - began < 60


@pytest.mark.parametrize("settings", ["mode=all hints=letters", "steal=on lap=auto"])
async def test_a_crowd_s_guesses_fit_20_messages_a_minute(server, host, chat, settings):
    """60 people, four guesses a second, every fourth in a DM. Those without a seat only talk."""
    names, random = ["Ala", *(f"P{number}" for number in range(59))], Random(2)
    async with running_on(server, host):
        for name in names:
            server.say(server.dm(chat.user(name)), chat.user(name), "/start")
        await kalambury(chat, host, settings, players=names[: 60 if "all" in settings else 24])
        await asyncio.sleep(20)
        log, added, delays = Log(chat), [], []
        for _ in range(2):
            before, turn = len(chat.room()), (await host.state()).turn
            await host.rig(
                turn=Turn(turn.number, turn.team, turn.drawer, card=(PHRASE,)), phase=Phase.READYING
            )
            seats = await host.table()
            guessers = [chat.user(seats.seat(each).name) for each in seats.match.state.guessers]
            async with canvas(host) as drawer:
                for beat in range(4 * 50):
                    if beat % 4 == 0:
                        await drawer.draw(line((beat, 0), (random.randrange(900), 900)))
                        user = random.choice(guessers)
                        right = "all" in settings and beat >= 4 * 40
                        text = PHRASE.text if right else f"qqq{beat}"
                        server.say(server.dm(user), user, f"/guess {text}")
                    else:
                        server.say(chat.group, chat.user(random.choice(names)), f"qqq{beat}")
                    await asyncio.sleep(1 / 4)
            server.say(chat.group, guessers[0], PHRASE.text)
            ended = time.monotonic()
            await asyncio.sleep(5)
            delays.append(min(at for at in log.times("in my DM") if at > ended) - ended)
            added.append(len(chat.room()) - before)
    print(f"busiest minute {log.busiest_minute()}, next turn after {max(delays):.1f} s, {added}")
    assert (log.busiest_minute() <= 20, log.refusals()) == (True, 0)
    assert max(delays) < 3
    assert max(added) <= 3
    assert len(server.sent("deleteMessages")) >= 2 * 2, "no return"
    assert len({file for _, text, file in log.entries if "is drawing" in text}) >= 2 * 50 / 8


async def test_much_joining_and_leaving_is_folded_into_the_lobbys_card(server, host):
    async with running_on(server, host):
        chat = TelegramChat(server, host.idle)
        await chat.say("Ala", "/kalambury")
        log = Log(chat)
        for number in range(40):
            player = chat.user(f"Guest{number % 7}")
            server.say(chat.group, player, "/leave" if number // 7 % 2 else "/join")
            await asyncio.sleep(1)
        quiet_from = time.monotonic()
        await asyncio.sleep(120)
        assert not log.refusals()
        assert max(log.times()) - quiet_from < 6
        assert len(chat.room()) <= 4
        names = [each.name for each in (await host.table()).seats]
        assert f"(3/24): {', '.join(names)}\n" in chat.room()[0].text
