"""What the Kris Kros page is told."""

import random

import pytest
from msgspec.structs import replace

from bot.kriskros.study.daily import today
from games.core import Chance, Refusal
from games.kriskros import game
from games.kriskros.box import standard_equipment
from games.kriskros.lexicon import builtin
from games.kriskros.loose_tiles import appraise_tiles
from games.kriskros.reading import read_move
from games.kriskros.rules import HouseRules, Illegal
from tests.support.computer import search_in_a_thread  # noqa: F401
from tests.support.pages import invitation, own_link
from tests.support.scenes import kriskros, last, press


def across(row, column, word):
    return " ".join(f"{row},{column + n},{tile}" for n, tile in enumerate(word))


def position(*moves):
    state, _ = game.start(["a", "b"], standard_equipment(), HouseRules(), "seed")
    board = state.board
    for text in moves:
        referee = replace(state, board=board).referee(builtin())
        board = board.with_tiles(dict(read_move(text, "NOHASTROMLK", referee).moves[0].tiles))
    return replace(state, board=board).referee(builtin())


@pytest.mark.parametrize(
    "typed",
    ["A1 across LES", "H8 across NOHAVICE", "H8 across NOHAVICE, C3 down STROMY", "K8 down AKO",
     "C3 down STROMY, A12 across LES", "B3 across OSA", "H9 across ON"],
)  # fmt: skip
def test_loose_tiles_are_worth_what_the_typed_move_is(typed):
    referee = position("H8 across NOHA", "C3 down STROM")
    wanted = read_move(typed, "LESVICEYKOAN", referee).moves[0]
    found = appraise_tiles(referee, dict(wanted.tiles))
    assert (found.points, found.faults) == (wanted.points, wanted.faults)


@pytest.mark.parametrize(
    ("tiles", "reason"),
    [
        ({}, Illegal.NO_WORD),
        ({(0, 0): "A"}, Illegal.TOO_SHORT),
        ({(0, 0): "N", (0, 1): "A", (0, 3): "O", (0, 4): "N"}, Illegal.TWO_NEW_WORDS),
        ({(7, 7): "A"}, Illegal.SQUARE_TAKEN),
        ({(15, 0): "A"}, Illegal.NO_SUCH_SQUARE),
        ({(0, 0): "ß"}, Illegal.NO_SUCH_LETTER),
    ],
)
def test_loose_tiles_that_make_no_move_say_why(tiles, reason):
    with pytest.raises(Refusal) as refusal:
        appraise_tiles(position("H8 across NOHA"), tiles)
    assert refusal.value.reason is reason


async def test_the_preview_of_several_placements_is_what_is_given(chat, host, visit):
    await kriskros(chat, host, racks=("NOHAVICE", "VICELESY"))
    await chat.say("Ala", "/play H8 across NOHA")
    page = await visit(await own_link(chat, "Bob"))
    tiles = f"{across(7, 11, 'VICE')} {across(0, 0, 'LESY')}"
    (shown,) = (await page.ask("preview", tiles))["data"]
    assert {each["word"] for each in shown["words"]} == {"NOHAVICE", "LESY"}
    assert not (await page.act("lay", across(0, 0, "NOHA")))["ok"]  # not Bob's tiles
    assert (await page.act("lay", tiles))["ok"]
    assert page.game["players"][1]["points"] == shown["points"] == 2 * 14 + 3 * 8 + 50


async def test_under_challenge_the_preview_is_the_same_for_a_word_and_a_bluff(chat, host, visit):
    await kriskros(chat, host, "words=challenge")
    await chat.say("Ala", "/play H8 across NOHA")
    page = await visit(await own_link(chat, "Bob"))

    async def shape(row, word):
        (shown,) = (await page.ask("preview", across(row, 7, word)))["data"]
        return shown["points"], shown["legal"], [list(w.values())[1:] for w in shown["words"]]

    assert await shape(0, "SON") == await shape(0, "NSR")
    assert await shape(8, "ON") == await shape(8, "TR")  # NO and ON are words, NT and OR are not
    await page.act("lay", across(0, 0, "NSR"))
    watcher = await visit(await own_link(chat, "Ala"))
    await watcher.act("challenge")
    await page.until(lambda: page.of_type("notice"))
    assert "NSR" in str(page.of_type("notice")) and page.game["rows"][0] == "." * 15


async def test_no_frame_changes_with_what_its_reader_may_not_know(chat, host, visit):
    await kriskros(chat, host, "words=challenge")
    await chat.say("Ala", "/play H8 across NOHA")
    links = [await own_link(chat, "Bob"), (await invitation(chat, "Ala"))[1]]
    chance, seen = random.Random(12), []
    for _ in range(6):
        state = await host.state()
        ala, bob = state.players
        tiles = "".join(chance.sample(ala.rack + state.bag, len(ala.rack + state.bag)))
        await host.rig(
            players=(replace(ala, rack=tiles[:8]), bob),
            bag=tiles[8:],
            chance=Chance(str(chance.random())),
            sheet=(replace(state.sheet[0], rack="NOHA" + tiles[:4]),),
            challengeable=replace(state.challengeable, drawn=tiles[4:8]),
        )
        frames = []
        for page in [await visit(link) for link in links]:
            for name in ("unseen", "history", "best", "preview", "games"):
                frames.append((await page.ask(name, "0"))["data"])
            frames.append(page.state)
            await page.close()
        seen.append(frames)
    assert all(frames == seen[0] for frames in seen)


async def test_the_puzzle_is_solved_and_a_game_reviewed_on_the_page(chat, host, visit):
    await chat.say("Ala", "/puzzle")
    await press(chat, "Ala", "📱 Play on a page")
    link = last([m for m in chat.private("Ala") if m.links]).links["📱 Play on a page"]
    page = await visit(link)
    assert (page.table, page.state["activity"]) == (None, "kriskros")
    plugin = host.services.runner.games["kriskros"]
    solution = (await plugin._puzzles._calendars["sk"].stored(today())).solution
    tiles = " ".join(f"{row},{column},{tile}" for (row, column), tile in solution.tiles)
    assert (await page.ask("puzzle"))["data"]["myTurn"]
    (shown,) = (await page.ask("puzzle-preview", f"sk:{tiles}"))["data"]
    assert shown["points"] == solution.points
    await page.act("puzzle", f"sk {shown['move']}")
    assert not (await page.ask("puzzle"))["data"]["myTurn"]

    await kriskros(chat, host)
    await chat.say("Ala", "/play H8 across NOHA")
    page = await visit(await own_link(chat, "Bob"))
    assert not (await page.ask("best", "0"))["ok"]
    await chat.say("Ala", "/stop")
    await page.until(lambda: page.table["status"] == "ended")
    assert (await page.ask("history"))["data"][0]["rack"] == "NOHAVICE"
    assert len((await page.ask("best", "0"))["data"]["tiles"]) == 8
