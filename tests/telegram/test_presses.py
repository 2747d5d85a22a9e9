import asyncio

import pytest

from bot.messages import Button, File, Outgoing, Span, Style
from bot.platforms.base import Pressed
from bot.platforms.telegram import updates
from tests.support.telegram_rig import last_post, png, room_of, text

BUTTONS = ((Button("Rack", "rack:1"),),)


@pytest.fixture
async def card(rig, group):
    await rig.platform.send(room_of(group, 77), text("Your turn", buttons=BUTTONS))
    return last_post(group)


async def press_and_react(rig, user, post, react, **options):
    """Returns the press as the server knows it, and what `react(responder)` returned."""
    results = []

    async def record(incoming):
        results.append(await react(incoming.responder))

    rig.hub.react = record
    press = rig.server.press(user, post, "rack:1", **options)
    await rig.server.until(lambda: press.answered and not rig.server.updates, 5)
    return press, results[0]


async def test_a_press_arrives_with_its_topic_and_is_acknowledged(rig, card, ann):
    press = rig.server.press(ann, card, "forged ✓")
    incoming = await rig.last()
    assert (incoming.content, incoming.room) == (Pressed("forged ✓"), room_of(card.chat, 77))
    await rig.server.until(lambda: press.answered, 5)
    assert press.alert == ""


async def test_a_secret_comes_as_an_alert_but_only_once(rig, card, ann):
    rack = Outgoing((Span("Tiles: "), Span("A B ?", Style.CODE)))

    async def twice(responder):
        return [await responder.answer(rack), await responder.answer(rack)]

    press, shown = await press_and_react(rig, ann, card, twice)
    assert (shown, press.alert) == ([True, False], "Tiles: A B ?")
    assert [request["show_alert"] for request in rig.server.sent("answerCallbackQuery")] == [True]


@pytest.mark.parametrize(
    ("message", "fits"),
    [
        (text("ž" * 200), True),
        (text("ž" * 201), False),
        (text(""), False),
        (text("Pick", buttons=BUTTONS), False),
        (text("See", file=File("board.png", b"png")), False),
    ],
)
async def test_only_short_bare_text_is_an_alert(rig, card, ann, message, fits):
    press, shown = await press_and_react(rig, ann, card, lambda it: it.answer(message))
    assert shown is fits
    assert bool(press.alert) is fits


async def test_a_slow_hub_does_not_leave_the_button_spinning(rig, card, ann, monkeypatch):
    monkeypatch.setattr(updates, "ANSWER_SECONDS", 0.01)

    async def too_late(responder):
        await rig.server.until(lambda: rig.server.counts["answerCallbackQuery"], 5)
        return await responder.answer(text("late"))

    press, shown = await press_and_react(rig, ann, card, too_late)
    assert (shown, press.alert) == (False, "")


async def test_a_press_that_is_too_old_cannot_be_answered(rig, card, ann):
    shown = asyncio.get_running_loop().create_future()

    async def answer(incoming):
        shown.set_result(await incoming.responder.answer(text("A B ?")))

    rig.hub.react = answer
    rig.server.press(ann, card, "rack:1")
    rig.server.presses.clear()
    assert await shown is False


async def test_a_message_has_no_quick_answer(rig, ann):
    rig.server.say(rig.server.dm(ann), ann, "/rack")
    responder = (await rig.last()).responder
    assert not await responder.answer(text("A B ?"))
    assert not await responder.replace(text("A B ?"))


async def test_a_groups_message_is_never_replaced(rig, card, ann):
    _, replaced = await press_and_react(rig, ann, card, lambda it: it.replace(text("A B ?")))
    assert (replaced, card.text) == (False, "Your turn")


@pytest.mark.parametrize("file", [None, File("board.png", png())])
@pytest.mark.parametrize("accessible", [True, False])
async def test_a_private_message_is_replaced_while_accessible(rig, ann, file, accessible):
    dm = rig.server.dm(ann)
    await rig.platform.send(room_of(dm), text("Play?", buttons=BUTTONS, file=file))
    post = last_post(dm)
    _, replaced = await press_and_react(
        rig, ann, post, lambda it: it.replace(text("Played")), accessible=accessible
    )
    assert replaced is accessible
    assert (post.text, bool(post.buttons)) == (("Played", False) if accessible else ("Play?", True))
