import discord
import pytest

from storage import moderation
from tests.support.moderating import forge, make_admin, second_group, stored_bytes
from tests.support.pages import invitation, own_link, page_opener, public_host
from tests.support.scenes import FOUR, PLATFORMS, answer, kalambury, kriskros, last, press, seat

KEPT_OUT = "keep you out"


@pytest.fixture
def host(tmp_path):
    return public_host(tmp_path)


@pytest.fixture
async def chat(chat):
    make_admin(chat)
    return chat


async def seated(host):
    return [each.name for each in (await host.table()).seated]


async def test_only_moderators_moderate_and_only_admins_name_them(chat, host):
    await seat(chat, "/kalambury", FOUR)
    bob = (await host.table()).seats[1].id
    for command in ("/exclude Bob", "/readmit Bob", "/modlog"):
        assert "admins and moderators" in await answer(chat, "Ala", command)
        assert "in the group" in await answer(chat, "Ala", command, dm=True)
    assert "admins and moderators" in await forge(chat, "Ala", f"exclude|||{bob}")
    assert "admins" in await answer(chat, "Ala", "/moderators add Ala")
    assert "Named as moderators: Dana" in await answer(chat, "Mod", "/moderators add dana")
    assert "up to this chat's admins." in await answer(chat, "Dana", "/moderators add Cyril")
    await chat.say("Dana", "/unseat Cyril")
    await chat.say("Dana", "/exclude Bob")
    assert await seated(host) == ["Ala", "Dana"]
    await chat.say("Mod", "/moderators remove Dana")
    assert "admins and moderators" in await answer(chat, "Dana", "/readmit Bob")


@pytest.mark.parametrize("named", ["@referees", "<@&{id}>"])
async def test_a_role_moderates_on_discord(host, named):
    async with PLATFORMS["discord"](host) as chat:
        referees = chat.guild.create_role("Referees")
        admins = chat.guild.create_role(
            "Staff", permissions=discord.Permissions(administrator=True)
        )
        for name, role in (("Ref", referees), ("Mod", admins)):
            chat._players[name] = chat.guild.add_member(chat.env.create_user(name), roles=[role])
        await seat(chat, "/kalambury", FOUR[:3])
        assert "admins and moderators" in await answer(chat, "Ref", "/exclude Bob")
        await chat.say("Mod", f"/moderators role {named.format(id=referees.id)}")
        await chat.say("Ref", "/exclude Bob")
        assert KEPT_OUT in await answer(chat, "Bob", "/join")
        assert "Ref excluded Bob" in await answer(chat, "Ref", "/modlog")
        assert not any("Ref excluded" in message.text for message in chat.room())
        await chat.say("Mod", "/moderators role off")
        assert "admins and moderators" in await answer(chat, "Ref", "/readmit Bob")


async def test_an_excluded_moderator_cannot_let_themselves_back(chat):
    await seat(chat, "/kalambury", FOUR)
    await chat.say("Mod", "/moderators add Dana")
    assert "yourself" in await answer(chat, "Dana", "/exclude Dana")
    await chat.say("Mod", "/exclude Dana")
    assert "admins and moderators" in await answer(chat, "Dana", "/readmit Dana")


async def test_the_excluded_leave_every_table_and_get_to_none(chat, host):
    await kalambury(chat, host, players=(*FOUR, "Eva"))
    await chat.say("Ala", "/kriskros")
    await chat.say("Bob", "/join")
    await chat.say("Mod", "/exclude ala")
    game, lobby = await host.tables()
    assert [each.name for each in game.seated] == ["Bob", "Cyril", "Dana", "Eva"]
    assert [each.name for each in lobby.seated] == ["Bob"]
    assert {table.seat(table.host).name for table in (game, lobby)} == {"Bob"}
    for command in ("/join", "/kalambury new", "/computer", "/puzzle", "/link ABCDEF"):
        assert KEPT_OUT in await answer(chat, "Ala", command), command
    for table in (game, lobby):
        for command in ("join", "open", "invite", "begin"):
            assert KEPT_OUT in await forge(chat, "Ala", f"{command}|{table.id}||")
    assert KEPT_OUT in await forge(chat, "Ala", f"join|{game.id}||", dm=True)
    assert "cannot be invited" in await answer(chat, "Cyril", "/kriskros @ala")
    assert len(await host.tables()) == 2
    await chat.say("Mod", "/readmit @ala")
    await forge(chat, "Ala", f"join|{lobby.id}||")
    assert await seated(host) == ["Bob", "Ala"]


async def test_an_exclusion_holds_in_its_own_chat_only(chat, host):
    await seat(chat, "/kalambury", FOUR)
    await chat.say("Mod", "/exclude Bob")
    await second_group(chat, host).say("Bob", "/kriskros")
    assert await seated(host) == ["Bob"]


async def test_a_rematch_leaves_them_out(chat, host):
    await kalambury(chat, host)
    await chat.say("Ala", "/invite")
    await chat.say("Ala", "/stop")
    await chat.say("Mod", "/exclude Bob")
    assert KEPT_OUT in await answer(chat, "Bob", "/rematch")
    await chat.say("Ala", "/rematch")
    assert await seated(host) == ["Ala", "Cyril", "Dana"]
    assert not (await host.table()).guest_code


async def test_by_reply_by_an_unknown_handle_and_never_by_a_guess(chat, host):
    said = chat.server.say(chat.group, chat.user("Troll"), "boo")
    chat.server.say(chat.group, chat.user("Mod"), "/exclude", reply_to=said)
    await chat.say("Mod", "/exclude @lurker")
    for player in ("Troll", "Lurker"):
        assert KEPT_OUT in await answer(chat, player, "/kalambury")
    await seat(chat, "/kalambury", ("Ala", "Bobby"))
    assert "no member called Bob" in await answer(chat, "Mod", "/exclude Bob")
    lobby = last(chat.room(), "Join").handle[0].json()
    chat.server.say(chat.group, chat.user("Mod"), "/exclude", reply_to=lobby)
    await chat.settle()
    assert chat.room()[-1].buttons == ["Bobby", "Ala"]
    chat.server.say(chat.group, chat.user("Mod"), "/readmit", reply_to=said)
    await chat.say("Mod", "/readmit @lurker")
    for player in ("Troll", "Lurker"):
        await chat.say(player, "/join")
    assert await seated(host) == ["Ala", "Bobby", "Troll", "Lurker"]


@pytest.mark.parametrize("way", ["name", "button"])
async def test_forgetting_takes_the_name_and_leaves_the_exclusion(chat, host, way):
    await seat(chat, "/kalambury", ("Ala", "Zbigniew"))
    await chat.say("Mod", "/exclude Zbigniew")
    await chat.say("Zbigniew", "/forget yes")
    stored = stored_bytes(host).lower()
    assert b"zbigniew" not in stored
    assert str(chat.user("Zbigniew")["id"]).encode() not in stored
    assert KEPT_OUT in await answer(chat, "Zbigniew", "/join")
    assert "mod excluded somebody" in (await answer(chat, "Mod", "/modlog")).lower()
    await chat.say("Mod", "/readmit Zbigniew" if way == "name" else "/readmit")
    if way == "button":
        await press(chat, "Zbigniew", label := chat.room()[-1].buttons[0])
        assert KEPT_OUT in await answer(chat, "Zbigniew", "/join")
        await press(chat, "Mod", label)
    await chat.say("Zbigniew", "/join")
    assert await seated(host) == ["Ala", "Zbigniew"]


async def test_neither_a_page_nor_an_invitation_is_a_way_back(chat, host):
    await seat(chat, "/kalambury", ("Ala", "Bob"))
    guests, _ = await invitation(chat, "Bob")
    async with page_opener() as visit:
        page, guest = await visit(await own_link(chat, "Bob")), await visit(guests, name="Gus")
        await guest.act("join")
        await chat.say("Mod", "/exclude Bob")
        assert KEPT_OUT in (await page.act("join"))["text"]
        assert (await visit(guests, name="Other")).closed
        assert await seated(host) == ["Ala", "Gus 🌐"]
        await chat.say("Mod", "/exclude gus")
        await guest.until(lambda: guest.closed)
        guests, _ = await invitation(chat, "Ala")
        for name in ("bob", "Gus"):
            assert KEPT_OUT in (await (await visit(guests, name=name)).act("join"))["text"]
        assert await seated(host) == ["Ala"]


async def test_either_chat_of_a_shared_table_keeps_its_own_out(chat, host):
    other = second_group(chat, host)
    await other.say(make_admin(other, "Boss"), "/exclude @bob")
    await seat(chat, "/kalambury", FOUR[:3])
    await chat.say("Ala", "/link")
    await other.say("Dana", chat.room()[-1].code[0])
    await press(chat, "Ala", "Allow")
    assert KEPT_OUT in await answer(chat, "Bob", "/join")
    await other.say("Boss", "/exclude Cyril")
    assert await seated(host) == ["Ala"]


async def test_word_lists_can_be_kept_to_moderators(chat, host):
    await kriskros(chat, host)
    assert "QQQ" in await answer(chat, "Ala", "/words allow QQQ")
    assert "admins" in await answer(chat, "Ala", "/moderators words on")
    await chat.say("Mod", "/moderators words on")
    assert "Only moderators" in await answer(chat, "Ala", "/words remove QQQ")
    await chat.say("Ala", "/play H8 across HNVC")
    await chat.say("Ala", "/insist")
    assert "Ala lays" in await answer(chat, "Bob", "/vote yes")
    listed = await answer(chat, "Mod", "/words ban XXX")
    assert ("QQQ" in listed, "XXX" in listed, "HNVC" in listed) == (True, True, False)
    assert "Ala changed the word lists: allow QQQ" in await answer(chat, "Mod", "/modlog")


async def test_the_log_is_private_paged_and_bounded(chat, host, monkeypatch):
    monkeypatch.setattr(moderation, "LOG_ENTRIES", 12)
    await chat.say("Mod", "/language pl")
    for number in range(14):
        await chat.say("Mod", f"/exclude @user{number:02}")
    await chat.say("Mod", "/modlog")
    await chat.say("Mod", "/modlog 9")
    first, second = (message.text for message in chat.private("Mod")[-2:])
    assert first.splitlines()[1].endswith("Mod wyklucza: user13")
    assert "strona 2 z 2 (Europe/Warsaw)" in second
    assert second.endswith("user02")
    assert not any("wyklucza:" in message.text for message in chat.room())
