import pytest

from tests.support.moderating import forge, link_for_good, make_admin, second_group
from tests.support.scenes import answer, last, press, seat


@pytest.fixture
def other(chat, host):
    return second_group(chat, host)


async def rooms_of_new_table(chat, host, player="Ala"):
    await chat.say(player, "/kalambury new")
    return len((await host.table()).rooms)


async def test_a_lasting_link_takes_an_admin_of_each_chat(chat, other, host):
    assert "admins" in await answer(chat, "Ala", "/link always")
    await chat.say(make_admin(chat), "/link always")
    code = chat.room()[-1].code[0]
    assert "other chat" in await answer(chat, "Mod", code)
    assert "admins" in await answer(other, "Mod", code)
    await other.say(make_admin(other, "Boss"), code.lower())
    assert "Cousins" in chat.room()[-1].text
    await press(chat, "Ala", "Allow")
    assert "No chat is waiting" in await forge(other, "Boss", f"link|||always yes {code[6:]}")
    third = second_group(chat, host)
    assert "wrong, used" in await answer(third, make_admin(third, "Eva"), code)
    assert await rooms_of_new_table(chat, host) == 1
    await press(chat, "Mod", "Decline")
    assert last(other.room(), "declined")
    await press(chat, "Mod", "Allow")
    assert await rooms_of_new_table(other, host) == 1


async def test_an_old_code_is_no_good(chat, other, host, monkeypatch):
    await chat.say(make_admin(chat), "/link always")
    monkeypatch.setattr("bot.commands.chat_links.CODE_LIFE", -1)
    assert "too old" in await answer(other, make_admin(other), chat.room()[-1].code[0])


async def test_every_new_table_is_seen_in_both_until_an_admin_ends_it(chat, other, host):
    await other.say("Boss", "/language sk")
    await link_for_good(chat, other)
    assert last(other.room(), "natrvalo prepojené")
    await other.say("Bob", "/kriskros")
    await press(chat, "Ala", "Join")
    await other.say("Bob", "/begin")
    assert chat.room()[-1].file
    assert "admins" in await answer(chat, "Ala", "/link always off")
    await chat.say("Mod", "/link always off")
    assert last(other.room(), "už nie sú prepojené")
    assert len((await host.table()).rooms) == 2
    await other.say("Bob", "/stop")
    await other.say("Bob", "/rematch")
    assert len((await host.table()).rooms) == 1
    assert await rooms_of_new_table(chat, host) == 1


async def test_a_rematch_is_shared_however_late(chat, other, host):
    await seat(chat, "/kriskros", ("Ala", "Bob"))
    await chat.say("Ala", "/begin")
    await chat.say("Ala", "/stop")
    await link_for_good(chat, other)
    await other.say("Boss", "/exclude @bob")
    await chat.say("Ala", "/rematch")
    table = await host.table()
    assert (len(table.rooms), [each.name for each in table.seated]) == (2, ["Ala"])


async def test_a_host_whom_the_other_chat_keeps_out_plays_at_home(chat, other, host):
    await link_for_good(chat, other)
    await other.say("Boss", "/exclude @bob")
    assert await rooms_of_new_table(chat, host, "Bob") == 1
    assert "cannot be invited" in await answer(chat, "Ala", "/kriskros @bob")


@pytest.mark.parametrize("how", ["off", "removed", "forgotten"])
async def test_a_link_ends_with_either_chat(chat, other, host, how):
    await link_for_good(chat, other)
    if how == "removed":
        chat.server.set_bot_status(other.group, other.user("Boss"), "kicked")
        await other.settle()
    else:
        await other.say("Boss", "/link off" if how == "off" else "/forget chat yes")
    assert "not linked" in await answer(chat, "Mod", "/link always off")
    assert await rooms_of_new_table(chat, host) == 1


async def test_fixed_defaults_outlast_a_game_with_other_settings(chat, host):
    assert "admins" in await answer(chat, "Ala", "/defaults kalambury tokens=40")
    make_admin(chat)
    await chat.say("Mod", "/defaults kalambury tokens=40")
    await chat.say("Mod", "/defaults Kalambury deck=en")
    assert "1 to 80" in await answer(chat, "Mod", "/defaults kalambury tokens=99 deck=sk")
    fixed = {"tokens": "40", "deck": "en"}
    assert "tokens=40 deck=en" in await answer(chat, "Ala", "/defaults")
    await seat(chat, "/kalambury turns=3", ("Ala", "Bob"))
    assert (await host.table()).settings == fixed | {"turns": "3"}
    await chat.say("Ala", "/settings default")
    assert (await host.table()).settings == fixed
    await chat.say("Ala", "/settings tokens=5")
    for command in ("/begin", "/stop", "/kalambury"):
        await chat.say("Ala", command)
    assert (await host.table()).settings == fixed
    await chat.say("Mod", "/defaults kalambury off")
    await chat.say("Cyril", "/kalambury new")
    assert (await host.table()).settings == fixed | {"tokens": "5"}


async def test_a_chat_s_deck_is_for_any_host_to_use_and_for_none_to_read(chat, other, host):
    await chat.say("Ala", "/deck add own\nred fox\nblue whale", dm=True)
    await chat.say(make_admin(chat), "/deck add club\nsecret agent\nsecret garden", dm=True)
    assert "admins" in await answer(chat, "Ala", "/deck share own")
    assert "club" in await answer(chat, "Mod", "/defaults kalambury deck=club")
    assert "last game" in await answer(chat, "Mod", "/defaults kalambury")
    await chat.say("Mod", "/deck share club")
    await chat.say("Mod", "/defaults kalambury deck=club")
    await chat.say("Mod", "/daily on")
    await chat.say("Mod", "/forget yes")
    for player in ("Ala", "Mod"):
        for verb in ("export", "language", "delete"):
            assert "not read" in await answer(chat, player, f"/deck {verb} club")
            assert "secret" not in await forge(chat, player, f"deck|||{verb} club", dm=True)
    await other.say("Ala", "/kalambury deck=club")
    assert not await host.tables()
    assert "secret" in await answer(chat, "Dana", "/daily draw")
    await seat(chat, "/kalambury", ("Ala", "Bob", "Cyril"))
    await chat.say("Ala", "/begin")
    await chat.say("Ala", "/forget yes")
    assert (await host.state()).turn.card[0].text.startswith("secret")
    assert "admins" in await answer(chat, "Bob", "/deck unshare club")
    await chat.say("Mod", "/deck unshare club")
    assert "deck=club" in await answer(chat, "Dana", "/kalambury new")
    assert (await host.table()).settings == {}
