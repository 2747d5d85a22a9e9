import pytest

from bot.messages import Person, Room, private_room
from bot.platforms.base import Mention, Quote, Rejected, Said, Typed, Unavailable, Unreachable
from tests.support.telegram_rig import last_post, room_of, running, text
from tests.support.telegram_server import Page
from tests.support.telegram_world import BOT, Conversation


@pytest.mark.parametrize(
    ("typed", "content"),
    [
        ("/rack", Typed("rack")),
        ("/Play  H8 → ŽABA ", Typed("play", "H8 → ŽABA")),
        ("/join@GameNightBot red", Typed("join", "red")),
        ("/join@gamenightBOT", Typed("join")),
        ("/deck add\nkot\npies", Typed("deck", "add\nkot\npies")),
        ("/start rack-12_a", Typed("start", "rack-12_a")),
        ("/ťah H8", Typed("ťah", "H8")),
        ("/join@OtherBot", None),
        ("/join@GameNightBot2", None),
        ("kot w butach", Said("kot w butach")),
        ("/ shrug", Said("/ shrug")),
        ("either/or", Said("either/or")),
    ],
)
async def test_text_becomes_a_command_or_a_remark(rig, group, ann, typed, content):
    rig.server.say(group, ann, typed)
    await rig.settle()
    assert rig.hub.contents == ([content] if content else [])


async def test_an_update_tells_who_where_and_when(rig, group, ann):
    message = rig.server.say(group, ann | {"last_name": "Nová"}, "kot", date=1_700_000_000)
    incoming = await rig.last()
    assert incoming.sender == Person(f"telegram:{ann['id']}", "Ann Nová", "ann")
    assert incoming.room == Room("telegram", str(group.id))
    assert (incoming.room_title, incoming.sent_at) == ("Game night", 1_700_000_000)
    assert not incoming.anonymous
    await rig.platform.react(incoming.room, incoming.message)
    assert group.reactions == {message["message_id"]: "🤔"}


async def test_a_private_chat_is_the_persons_own_room(rig, ann):
    rig.server.say(rig.server.dm(ann), ann, "hi")
    incoming = await rig.last()
    assert incoming.room == private_room(incoming.sender.id)


async def test_only_a_real_edit_of_recent_words_is_passed_on(rig, group, ann):
    server = rig.server
    message = server.say(group, ann, "kto")
    server.edit(message, "kto")
    server.edit(message, "/pass")
    server.edit(server.say(group, ann, "old", date=1_700_000_000), "older")
    server.edit(message, "kot")
    await rig.settle()
    heard = [(it.content, it.edited) for it in rig.hub.received]
    assert heard == [(Said("kto"), False), (Said("old"), False), (Said("kot"), True)]


async def test_a_forwarded_command_is_dropped_and_other_words_are_marked(rig, group, ann):
    rig.server.forward(group, ann, "/stop")
    rig.server.forward(group, ann, "kot")
    await rig.settle()
    assert [(it.content, it.forwarded) for it in rig.hub.received] == [(Said("kot"), True)]


async def test_a_mention_tells_who_is_meant_where_that_is_known(rig, group, ann):
    server = rig.server
    bob, nameless = server.user("Bob"), server.user("Žofia")
    server.say(group, bob, "hi")
    server.say(group, ann, "/kriskros 🎲 @BOB @stranger")
    greeting, command = [await rig.last(), *rig.hub.received][1:]
    assert command.mentions == [Mention("@BOB", greeting.sender), Mention("@stranger")]
    entity = {"type": "text_mention", "offset": 4, "length": 5, "user": nameless}
    server.say(group, ann, "kot Žofia", entities=[entity])
    incoming = await rig.last()
    assert incoming.mentions == [Mention("Žofia", Person(f"telegram:{nameless['id']}", "Žofia"))]
    assert incoming.without_mentions(incoming.content.text) == "kot"


async def test_an_admins_title_is_their_role(rig, group, ann):
    rig.server.say(group, ann, "/stop")
    responder = (await rig.last()).responder
    assert await responder.roles() == []
    group.statuses[ann["id"]], group.titles[ann["id"]] = "administrator", "Referee"
    assert await responder.roles() == ["Referee"]


async def test_the_kinds_of_update_left_by_an_earlier_program_are_replaced(server, group, ann):
    server.allowed_updates = ["poll"]
    async with running(server) as rig:
        server.say(group, ann, "kot")
        assert (await rig.last()).content == Said("kot")


async def test_stickers_service_messages_and_bots_are_ignored(rig, group, ann):
    rig.server.post(group, ann, {"new_chat_members": [ann]})
    rig.server.post(group, ann, {"dice": {"emoji": "🎲", "value": 6}})
    rig.server.say(group, {"id": 9, "is_bot": True, "first_name": "Other"}, "/join")
    await rig.settle()
    assert rig.hub.received == []


async def test_a_topic_is_a_room_but_a_chain_of_replies_is_not(rig, group, ann):
    rig.server.say(group, ann, "in a topic", topic=77)
    first = rig.server.say(group, ann, "kot")
    rig.server.say(group, ann, "/accept", reply_to=first)
    await rig.settle()
    in_topic, _, reply = rig.hub.received
    assert (in_topic.room, in_topic.quote) == (room_of(group, 77), None)
    assert (reply.room, reply.quote) == (room_of(group), Quote(reply.sender, "kot"))


async def test_privacy_mode_lets_through_only_what_is_meant_for_the_bot(rig, group, ann):
    server = rig.server
    server.privacy = True
    server.say(group, ann, "hidden guess")
    server.say(group, ann, "/hidden")
    server.say(group, ann, "/guess@GameNightBot kot")
    await rig.platform.send(room_of(group), text("Draw!"))
    server.say(group, ann, "/score")
    server.say(group, ann, "pies", reply_to=last_post(group).json())
    await rig.settle()
    assert rig.hub.contents == [Typed("guess", "kot"), Typed("score"), Said("pies")]


async def test_an_anonymous_admin_is_an_admin_without_a_private_room(rig, group):
    rig.server.say_as(group, group, "/stop")
    incoming = await rig.last()
    assert incoming.anonymous
    assert await incoming.responder.is_admin()
    with pytest.raises(Unreachable):
        await rig.platform.send(private_room(incoming.sender.id), text("secret"))


async def test_a_post_as_a_channel_is_anonymous_and_no_admin(rig, group):
    rig.server.say_as(group, Conversation(-1009, "channel", "News"), "/stop")
    incoming = await rig.last()
    assert (incoming.anonymous, incoming.sender.name) == (True, "News")
    assert not await incoming.responder.is_admin()


@pytest.mark.parametrize(
    ("status", "is_admin"),
    [("creator", True), ("administrator", True), ("member", False), ("restricted", False)],
)
async def test_admins_are_known_by_their_status(rig, group, ann, status, is_admin):
    group.statuses[ann["id"]] = status
    rig.server.say(group, ann, "/stop")
    assert await (await rig.last()).responder.is_admin() is is_admin


async def test_being_added_is_a_greeting_and_being_promoted_is_not(rig, group, ann):
    group.statuses[BOT["id"]] = "left"
    rig.server.set_bot_status(group, ann, "member")
    rig.server.post(group, ann, {"new_chat_members": [BOT]})
    rig.server.set_bot_status(group, ann, "administrator")
    assert (await rig.last()).room == room_of(group)
    assert rig.hub.contents == [Typed("start")]
    assert rig.hub.received[0].bot_added


@pytest.mark.parametrize("status", ["left", "kicked"])
async def test_removal_loses_the_room(rig, group, ann, status):
    rig.server.set_bot_status(group, ann, status)
    await rig.settle()
    assert rig.hub.events[-1] == ("lost", room_of(group))


async def test_a_migration_is_told_once_and_before_the_new_chats_messages(rig, ann):
    old = rig.server.group(type="group")
    rig.server.say(old, ann, "before")
    new = rig.server.migrate(old, ann)
    rig.server.say(new, ann, "after")
    await rig.settle()
    assert rig.hub.events[2:] == [
        ("handled", Said("before")),
        ("moved", room_of(old), room_of(new)),
        ("handled", Said("after")),
    ]


async def test_a_photo_is_downloaded_in_its_largest_size_and_only_when_read(rig, group, ann):
    rig.server.send_photo(group, ann, b"drawing", caption="look")
    upload = (await rig.last()).content
    assert (upload.is_picture, upload.size, upload.caption) == (True, 7, "look")
    assert not rig.server.counts["getFile"]
    assert await upload.read() == b"drawing"


@pytest.mark.parametrize(("media_type", "is_picture"), [("image/png", True), ("text/csv", False)])
async def test_a_document_is_a_picture_by_its_type(rig, group, ann, media_type, is_picture):
    rig.server.send_document(group, ann, "żółw", b"a,b", media_type, caption="/deck@GameNightBot x")
    upload = (await rig.last()).content
    assert (upload.name, upload.is_picture, upload.caption) == ("żółw", is_picture, "/deck x")
    assert await upload.read() == b"a,b"


async def test_an_album_arrives_picture_by_picture(rig, group, ann):
    for data in b"one", b"two":
        rig.server.send_photo(group, ann, data, media_group_id="5")
    await rig.settle()
    assert [await upload.read() for upload in rig.hub.contents] == [b"one", b"two"]


async def test_a_self_hosted_server_may_name_a_local_file(rig, group, ann, tmp_path):
    rig.server.local_folder = tmp_path
    rig.server.send_photo(group, ann, b"drawing")
    assert await (await rig.last()).content.read() == b"drawing"


async def test_a_file_over_20_mb_is_refused(rig, group, ann):
    rig.server.send_document(group, ann, "big.png", bytes(21 * 2**20), "image/png")
    with pytest.raises(Rejected, match="20 MB"):
        await (await rig.last()).content.read()


@pytest.mark.parametrize(("status", "failure"), [(502, Unavailable), (404, Rejected)])
async def test_a_failed_download_is_a_delivery_error(rig, group, ann, status, failure):
    rig.server.send_photo(group, ann, b"drawing")
    rig.server.fail("download", Page(status))
    with pytest.raises(failure):
        await (await rig.last()).content.read()
