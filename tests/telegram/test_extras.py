"""Topics, deleting, moments, and what is sent in place of what Telegram refuses."""

import pytest

from bot.messages import Button, ButtonKind, File, Outgoing, Span, Style
from bot.platforms.base import CalendarEvent, Rejected, Unavailable
from tests.support.telegram_rig import last_post, png, room_of, text
from tests.support.telegram_rules import bad_request
from tests.support.telegram_server import Page
from tests.support.telegram_world import BOT

MOMENT = Outgoing((Span("At "), Span("Friday 20:00", Style.MOMENT, "1800000000")))
LONG = "x" * 2000


async def test_a_topic_is_opened_only_by_an_admin_of_a_forum(rig, group, ann):
    ordinary = rig.server.group()
    assert await rig.platform.open_thread(room_of(group), "Table") is None
    group.statuses[BOT["id"]] = ordinary.statuses[BOT["id"]] = "administrator"
    assert await rig.platform.open_thread(room_of(ordinary), "Table") is None
    assert await rig.platform.open_thread(room_of(rig.server.dm(ann)), "Table") is None
    topic = await rig.platform.open_thread(room_of(group, 77), "ž" * 300)
    await rig.platform.send(topic, text("hello"))
    assert (topic, last_post(group).topic) == (room_of(group, 78), 78)


async def test_both_halves_of_a_message_are_deleted_within_two_days(rig, group):
    room = room_of(group)
    await rig.platform.delete(
        room, await rig.platform.send(room, text(LONG, file=File("a", png())))
    )
    assert not group.posts
    name = await rig.platform.send(room, text("old"))
    last_post(group).sent_at -= 48 * 3600
    with pytest.raises(Rejected):
        await rig.platform.delete(room, name)


async def test_a_picture_too_old_to_delete_is_blanked(rig, group):
    name = await rig.platform.send(room_of(group), text("old", file=File("a", png())))
    last_post(group).sent_at -= 48 * 3600
    await rig.platform.delete(room_of(group), name)
    assert (last_post(group).text, last_post(group).file.data != png()) == ("…", True)


async def test_a_picture_gives_way_to_words_even_on_a_second_try(rig, group):
    room = room_of(group)
    name = await rig.platform.send(room, text("drawing", file=File("a.png", png())))
    rig.server.fail("sendMessage", Page(502))
    with pytest.raises(Unavailable):
        await rig.platform.remove_file(room, name, text("hidden"))
    name = await rig.platform.remove_file(room, name, text("hidden"))
    await rig.platform.edit(room, name, text("still hidden"))
    assert [(post.text, post.file) for post in group.posts.values()] == [("still hidden", None)]


async def test_a_moment_is_a_date_entity_or_else_its_words(rig, group):
    await rig.platform.send(room_of(group), MOMENT)
    date = {"type": "date_time", "unix_time": 1_800_000_000, "date_time_format": "wDt"}
    assert last_post(group).entities == [date | {"offset": 3, "length": 12}]
    rig.server.fail("sendMessage", bad_request("can't parse MessageEntity: Unsupported type"))
    await rig.platform.send(room_of(group), MOMENT)
    assert (last_post(group).text, last_post(group).entities) == ("At Friday 20:00", [])


async def test_a_site_that_was_refused_as_a_button_is_not_tried_again(rig, group):
    rig.server.fail("sendMessage", bad_request("BUTTON_URL_INVALID"))
    for link in ("http://10.1.1.1:80/a", "http://10.1.1.1:80/b", "https://games.example/"):
        button = Button("Draw", link, ButtonKind.LINK)
        await rig.platform.send(room_of(group), text("Go", buttons=((button,),)))
    assert [bool(post.buttons) for post in group.posts.values()] == [False, False, True]
    assert rig.server.counts["sendMessage"] == 4


async def test_a_retried_picture_is_not_doubled_when_another_came_between(rig, group):
    first, second = (text(LONG, file=File("a.png", png(colour))) for colour in ("red", "blue"))
    rig.server.fail("sendMessage", Page(502))
    with pytest.raises(Unavailable):
        await rig.platform.send(room_of(group), first)
    await rig.platform.send(room_of(group), second)
    await rig.platform.send(room_of(group), first)
    assert rig.server.counts["sendPhoto"] == 2


async def test_telegram_lists_no_events(rig, group):
    assert await rig.platform.put_event(room_of(group), CalendarEvent("Night", 1, 2)) == ""
