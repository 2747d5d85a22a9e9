import discord
import pytest

from bot.messages import Room
from bot.platforms.base import DeliveryError, Said


@pytest.fixture
def thread(chat):
    chat.env.backend.create_thread(chat.channel.id, "table", chat.member("anna").id)
    return chat.channel.threads[0]


async def test_the_hub_hears_that_discord_is_online(chat, hub):
    assert hub.announcements == [("online", "discord"), ("caught up", "discord")]


async def test_a_plain_message_reaches_the_hub(chat, hub, room):
    member = chat.guild.add_member(chat.env.create_user("anna"), nick="Anička")
    message = await member.send(chat.channel, "kot w butach")
    await member.send_dm("psst")
    in_room, in_dm = hub.updates
    assert (in_room.content, in_room.room) == (Said("kot w butach"), room)
    assert (in_room.sender.name, in_room.sender.handle) == ("Anička", "anna")
    assert in_room.id == in_room.message == str(message.id)
    assert in_dm.room == Room("discord", str(member.id), private=True)


async def test_a_thread_is_a_room_of_its_channel(chat, hub, thread):
    await chat.member("anna").send(thread, "kot")
    await chat.member("anna").slash(thread, "rack")
    expected = Room("discord", str(chat.channel.id), str(thread.id))
    assert [update.room for update in hub.updates] == [expected, expected]


async def test_a_thread_that_is_not_cached_is_looked_up(chat, hub):
    anna = chat.member("anna")
    thread = chat.env.backend.create_thread(chat.channel.id, "table", anna.id, broadcast=False)
    await anna.send(chat.channel.threads[0], "kot")
    assert hub.updates[0].room == Room("discord", str(chat.channel.id), str(thread.id))


async def test_bots_webhooks_and_system_messages_are_ignored(chat, hub):
    anna = chat.member("anna")
    await anna.send(chat.channel, "kot")
    await chat.guild.add_member(chat.env.create_user("other", bot=True)).send(chat.channel, "kot")
    await chat.guild.create_webhook(chat.channel).send("kot")
    system_type = discord.MessageType.thread_created.value
    chat.env.backend.create_message(chat.channel.id, anna.id, "kot", message_type=system_type)
    await chat.settle()
    assert [update.content for update in hub.updates] == [Said("kot")]


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("<@{bot}> kot", ["kot"]),
        ("<@!{bot}>, /play H8 kot", ["/play H8 kot"]),
        ("<@{bot}>", []),
        ("<@{bob}> kot", ["@bob kot"]),
        ("/kick <@{bob}>", ["/kick @bob"]),
        ("<:cat:12> kot<a:dog:3>", ["kot"]),
        ("<@1> kot", ["<@1> kot"]),
    ],
)
async def test_mentions(chat, hub, typed, heard):
    await chat.say(
        "anna", typed.format(bot=chat.env.backend.bot_user.id, bob=chat.member("bob").id)
    )
    assert [update.content.text for update in hub.updates] == heard


async def test_an_edit_is_an_update_of_its_own(chat, hub):
    anna = chat.member("anna")
    await anna.edit(await anna.send(chat.channel, "kto"), "kot")
    first, edit = hub.updates
    assert (edit.content, edit.edited, edit.message) == (Said("kot"), True, first.message)
    assert edit.id != first.id and not first.edited


async def test_roles_are_known_by_name_and_id(chat, hub):
    role = chat.guild.create_role("Referee")
    anna = chat.guild.add_member(chat.env.create_user("anna"), roles=[role])
    await anna.send(chat.channel, "hello")
    await anna.slash(chat.channel, "rack")
    await anna.send_dm("hello")
    held = ["Referee", str(role.id)]
    assert [await update.responder.roles() for update in hub.updates] == [held, held, []]


async def test_each_attachment_is_an_upload(chat, hub):
    files = [("cat.png", b"picture"), ("deck.csv", b"a,b")]
    await chat.member("anna").send(chat.channel, "look", attachments=files)
    uploads = [update.content for update in hub.updates]
    assert [(u.name, u.size, u.is_picture, u.caption, await u.read()) for u in uploads] == [
        ("cat.png", 7, True, "look", b"picture"),
        ("deck.csv", 3, False, "look", b"a,b"),
    ]
    assert hub.updates[0].id != hub.updates[1].id


async def test_an_expired_attachment_is_a_delivery_error(chat, hub, monkeypatch):
    await chat.upload("anna", "cat.png", b"picture", dm=True)
    monkeypatch.setattr(chat.env.backend.cdn, "get", lambda url: None)
    with pytest.raises(DeliveryError):
        await hub.updates[0].content.read()


async def test_a_reply_carries_its_quote(chat, hub):
    guess = await chat.member("bob").send(chat.channel, "kocur")
    await chat.member("anna").send(chat.channel, "/accept", reply_to=guess)
    first, reply = hub.updates
    assert first.quote is None
    assert (reply.quote.sender, reply.quote.text) == (first.sender, "kocur")


async def test_a_deleted_thread_and_channel_are_lost(chat, hub, room, thread):
    chat.env.backend.delete_channel(thread.id)
    chat.env.backend.delete_channel(chat.channel.id)
    await chat.settle()
    assert hub.lost == [Room("discord", room.chat, str(thread.id)), room]


async def test_removal_from_a_server_loses_its_channels(chat, hub, room):
    other = chat.guild.create_text_channel("other")
    chat.env.backend.remove_guild(chat.guild.id)
    await chat.settle()
    assert {room, Room("discord", str(other.id))} <= set(hub.lost)


async def test_an_outage_of_a_server_loses_nothing(chat, hub):
    chat.env.backend.emit("GUILD_DELETE", {"id": str(chat.guild.id), "unavailable": True})
    await chat.settle()
    assert hub.lost == []
