"""What the Kalambury page is told, on both of its sockets."""

from msgspec.structs import replace

from bot.web import frames
from games.core import Chance
from games.kalambury.deck import Category, Phrase
from games.kalambury.track import Effect
from tests.chat.test_canvas import visit as visit_canvas
from tests.support.pages import invitation, own_link
from tests.support.scenes import FOUR, PHRASE, kalambury
from tests.web.fake_game import line


async def pages_of(chat, visit, *names):
    return [await visit(await own_link(chat, name)) for name in names]


def canvas_of(page, right):
    return visit_canvas(f"{page.link.partition('#')[0]}#{page.game[right]}")


def commands(page):
    return [action["command"] for action in page.game["actions"]]


async def test_no_frame_changes_with_what_its_reader_may_not_know(chat, host, visit):
    await kalambury(chat, host, "mode=all hints=all turn_time=600")
    await chat.say("Ala", "/ready")
    for name, text in (("Cyril", "bear"), ("Dana", "fish"), ("Cyril", "polar bear")):
        await chat.say(name, f"/guess {text}", dm=True)
    links = [await own_link(chat, "Bob"), (await invitation(chat, "Ala"))[1]]
    await chat.say("Ala", "/pause")
    seen = []
    for phrase, near_miss in (("polar bear", "bear"), ("brown dog", "dog")):
        turn = (await host.state()).turn
        hidden, shown = turn.guesses
        guesses = replace(hidden, text=near_miss), replace(shown, close=not shown.close)
        card = (replace(PHRASE, text=phrase),)
        await host.rig(turn=replace(turn, card=card, guesses=guesses), chance=Chance(phrase))
        told = []
        for page in [await visit(link) for link in links]:
            async with canvas_of(page, "lookSecret") as canvas:
                await canvas.expect("picture")
            told += [page.state, canvas.heard, (await page.ask("card"))["data"]]
            await page.close()
        seen.append(told)
    assert seen[0] == seen[1]
    assert {each.get("text") for each in seen[0][0]["game"]["feed"]} == {"fish", None}


async def test_one_who_has_it_cannot_spoil_it(chat, host, visit):
    await kalambury(chat, host, "mode=all")
    ala, bob, cyril = await pages_of(chat, visit, *FOUR[:3])
    await ala.act("ready")
    await bob.act("guess", "bear")
    assert [each["close"] for each in bob.game["feed"]] == [True]
    await bob.act("guess", "polar bear")
    assert (bob.game["role"], bob.game["card"][0]["text"]) == ("solved", "polar bear")
    for spoiler in (bob, ala):
        for text in ("polar bear", "it is white and lives on ice"):
            assert not (await spoiler.act("guess", text))["ok"]
    await cyril.act("guess", "fish")
    await chat.settle()
    assert sorted(each["kind"] for each in cyril.game["feed"]) == ["guess", "solve"]
    for told in (cyril.everything, *(message.text for message in chat.room())):
        assert "bear" not in told and "on ice" not in told


async def test_a_pages_secrets_last_one_turn_and_only_the_drawer_draws(chat, host, visit):
    await kalambury(chat, host)
    ala, cyril = await pages_of(chat, visit, "Ala", "Cyril")
    assert not cyril.game["drawSecret"]
    stale = canvas_of(cyril, "lookSecret")
    async with canvas_of(ala, "drawSecret") as pen, canvas_of(cyril, "lookSecret") as eye:
        await pen.draw(line((1, 1)))
        await eye.expect_steps(1)
        async with canvas_of(cyril, "lookSecret") as forger:
            await forger.draw(line((2, 2)))
            assert await forger.farewell() == "bad_message"
        await cyril.act("guess", "polar bear")
        assert (await eye.farewell(), await pen.farewell()) == ("turn_ended",) * 2
    async with stale as late:
        assert await late.farewell() == "unknown_link"


async def test_a_hidden_drawing_leaves_every_socket_at_once(chat, host, visit):
    await kalambury(chat, host)
    ala, cyril = await pages_of(chat, visit, "Ala", "Cyril")
    async with canvas_of(ala, "drawSecret") as pen, canvas_of(cyril, "lookSecret") as eye:
        await pen.draw(line((1, 1)))
        await eye.expect_steps(1)
        async with host.services.runner.change(ala.table["id"]) as step:
            step.set(match=step.table.match.without_drawing(ala.game["turn"]))
        assert (await eye.expect("picture"))["count"] == 0
        await cyril.until(lambda: cyril.game["hidden"])
        await pen.send("draw", at=0, step=line((2, 2)))
        assert (await pen.expect("refused"))["reason"] == "not_now"


async def test_each_is_offered_what_the_rules_let_them_do(chat, host, visit):
    card = (PHRASE, Phrase("to swim", Category.ACTION))
    settings = "passes=1 steal=on"
    await kalambury(
        chat, host, settings, effect=Effect.SWAP, card=card, may_swap=True, may_claim=True
    )
    ala, bob, cyril = pages = await pages_of(chat, visit, *FOUR[:3])
    assert list(map(commands, pages)) == [["claim", "swap", "pass"], [], ["claim"]]
    await cyril.act("claim")
    assert "token for the lap" in str(cyril.of_type("notice"))
    await ala.act("choose", "1")
    assert commands(ala) == ["swap", "pass", "ready"]
    await ala.act("ready")
    await bob.until(lambda: bob.game["foul"])
    assert (bob.game["role"], ala.game["foul"], cyril.game["foul"]) == ("opponent", 0, 0)
    await bob.act("foul", str(bob.game["foul"]))
    await host.advance(61)
    for page in pages:
        await page.until(lambda page=page: page.game["stealing"])
    assert [page.game["votes"][0]["mayVote"] for page in pages] == [False, False, True]
    assert bob.game["role"] == "guesser"
    await bob.act("guess", "polar bear")
    assert "steals" in str(bob.game["result"])


async def test_in_a_crowd_an_answer_brings_its_state_at_once_and_the_rest_follows(
    chat, host, visit, monkeypatch
):
    await kalambury(chat, host, "mode=all")
    await chat.say("Ala", "/ready")
    bob, cyril = await pages_of(chat, visit, "Bob", "Cyril")
    monkeypatch.setattr(frames, "CROWD", 1)
    monkeypatch.setattr(frames, "CROWD_PAUSE", (600, 600))
    for text in ("fish", "tree"):
        await bob.act("guess", text)
        assert bob.game["feed"][-1]["text"] == text
    assert not cyril.game["feed"]
    monkeypatch.setattr(frames, "CROWD_PAUSE", (0.1, 0.1))
    await cyril.act("guess", "moon")
    await cyril.act("guess", "sun")
    await bob.ask("games")
    await cyril.act("guess", "star")
    await bob.until(lambda: len(bob.game["feed"]) == 5)
