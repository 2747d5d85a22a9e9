"""Who gets a page, and for how long."""

import time

import aiohttp
import pytest

from bot.links import LINK_HOURS
from bot.web import frames
from storage.database import Write
from tests.support import telegram_chat
from tests.support.hosting import Host
from tests.support.pages import invitation, own_link
from tests.support.scenes import PLATFORMS, answer, kriskros, last, press, seat

OPEN = "📱 Play on a page"


def names(page):
    return [each["name"] for each in page.table["seats"]]


@pytest.mark.parametrize("platform", ["discord", "telegram"])
async def test_the_lobbys_button_gives_a_private_link_that_joins(platform, host, visit):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Ala", "/kriskros")
        await press(chat, "Bob", OPEN)
        link = last([m for m in chat.private("Bob") if m.links]).links[OPEN]
        assert "#" in link and not any(message.links for message in chat.room())
        page = await visit(link)
        assert (await page.act("join"))["ok"]
        await chat.settle()
        assert names(page) == ["Ala", "Bob"]
        assert "Ala, Bob" in chat.room()[0].text
        assert "up to the host" in (await page.act("begin"))["text"]
        await chat.say("Ala", "/begin")
        await page.until(lambda: page.table["status"] == "playing")


async def test_with_no_public_address_the_chat_is_the_way(tmp_path):
    async with telegram_chat.open_chat(Host(tmp_path)) as chat:
        await chat.say("Ala", "/kriskros")
        assert OPEN not in chat.room()[0].buttons
        for command in ("/open", "/invite"):
            assert "no public address" in await answer(chat, "Ala", command)


async def test_a_link_outlives_a_restart_and_follows_rematches(host, visit):
    async with telegram_chat.open_chat(host) as chat:
        await kriskros(chat, host)
        link = await own_link(chat, "Bob")
        page = await visit(link)
        first = page.table["id"]
        await chat.say("Ala", "/stop")
        await chat.say("Ala", "/rematch kalambury")
        await page.until(lambda: page.table["id"] != first)
        assert (page.table["game"], names(page)) == ("kalambury", ["Ala", "Bob"])
        assert not (await page.act("leave", table=first))["ok"]
    async with telegram_chat.open_chat(host):
        assert (await visit(link)).table["game"] == "kalambury"


async def test_forged_expired_and_replaced_links_are_refused(chat, visit, monkeypatch):
    await chat.say("Ala", "/kriskros")
    old = await own_link(chat, "Ala")
    page = await visit(old)
    for forged in (old[:-3] + "abc", old.partition("#")[0], old.replace("#", "#ž")):
        assert (await visit(forged)).closed == "bad-link"
    new = await own_link(chat, "Ala", "/open new")
    await page.until(lambda: page.closed)
    assert (await visit(old)).closed == "bad-link"
    page = await visit(new)
    assert page.state["me"]["name"] == "Ala"
    later = time.time() + LINK_HOURS * 3600 + 1
    monkeypatch.setattr("bot.links.time", type("Clock", (), {"time": lambda: later}))
    assert (await visit(new)).closed == "bad-link"
    await page.send("act", id="1", table="", command="help")
    await page.until(lambda: page.closed == "bad-link")


async def test_an_action_sent_twice_or_for_another_turn_does_nothing(chat, host, visit):
    await kriskros(chat, host)
    link = await own_link(chat, "Ala")
    page = await visit(link)
    assert not (await page.act("pass", turn="7"))["ok"]
    assert (await page.act("pass", id="once"))["ok"]
    await chat.say("Bob", "/pass")
    await (await visit(link)).act("pass", id="once")
    assert (await host.state()).turn == 2


async def test_a_refused_action_that_is_sent_again_is_refused_again(chat, host, visit):
    await kriskros(chat, host)
    link = await own_link(chat, "Bob")
    first = await (await visit(link)).act("pass", id="early")
    assert first["text"]
    assert not first["ok"]
    await chat.say("Ala", "/pass")
    again = await (await visit(link)).act("pass", id="early")
    assert (again["ok"], again["text"]) == (False, first["text"])
    assert (await host.state()).turn == 1


async def test_a_page_is_sent_no_id_and_no_other_rack(chat, host, visit):
    await kriskros(chat, host)
    guest_link, screen_link = await invitation(chat, "Ala")
    pages = [await visit(await own_link(chat, "Bob")), await visit(screen_link)]
    pages += [await visit(guest_link), await visit(guest_link, name="Eva")]
    await chat.say("Ala", "/pause")
    table = await host.table()
    for page in pages:
        await page.until(lambda page=page: page.table["status"] == "paused")
        for secret in (table.secret, "telegram:", "NOHAVICE", "N O H A V I C E"):
            assert secret not in page.everything
    assert pages[1].state["invitation"]["qr"].startswith("data:image/svg")


async def test_a_guest_plays_and_cannot_pass_for_a_member_or_run_the_chat(chat, host, visit):
    await seat(chat, "/kalambury", ["Ala", "Bob"])
    link, _ = await invitation(chat, "Bob")
    assert chat.room()[-1].file.startswith(b"\x89PNG")
    guests = [await visit(link, name=name) for name in ("Ala", "Аla")]  # the second is Cyrillic
    for guest in guests:
        await guest.act("join")
    assert names(guests[1]) == ["Ala", "Bob", "Ala 🌐", "Аla 🌐 2"]
    for command in ("language", "kriskros", "link", "top"):
        assert "members of the chat" in (await guests[0].act(command, "pl"))["text"]
    await chat.say("Ala", "/begin")
    await guests[0].until(lambda: guests[0].game)
    assert (await visit(guests[0].link)).table["seats"][2]["me"]


async def test_the_host_locks_removes_and_replaces(chat, visit):
    await seat(chat, "/kalambury", ["Ala", "Bob"])
    link, screen_link = await invitation(chat, "Ala")
    stays, goes, idles = [await visit(link, name=name) for name in ("Eva", "Fero", "Gabo")]
    screen = await visit(screen_link)
    await stays.act("join")
    await goes.act("join")
    assert "up to the host" in await answer(chat, "Bob", "/invite lock")
    await chat.say("Ala", "/invite lock")
    assert (await visit(link, name="Hana")).closed == "locked"
    assert "locked" in (await idles.act("join"))["text"]
    await chat.say("Ala", "/kick Fero")
    await goes.until(lambda: goes.closed == "removed")
    assert (await visit(goes.link)).closed == "removed"
    await chat.say("Ala", "/invite unlock")
    new, _ = await invitation(chat, "Ala", "/invite new")
    for page in (idles, screen):
        await page.until(lambda page=page: page.closed)
    assert (await visit(link, name="Hana")).closed == "bad-link"
    assert (await visit(new, name="Hana")).state["me"]["guest"]
    assert not (await visit(stays.link)).closed


async def test_a_guest_sees_no_other_table_of_the_chat(chat, visit):
    await chat.say("Ala", "/kriskros")
    guest = await visit((await invitation(chat, "Ala"))[0], name="Eva")
    await chat.say("Ala", "/stop")
    await chat.say("Bob", "/kalambury")
    other = (await visit(await own_link(chat, "Bob"))).table["id"]
    assert (await visit(guest.link, table=other)).table["game"] == "kriskros"


async def test_at_a_party_the_bare_address_lets_in_and_all_follow_the_game(host, visit):
    async with host():
        address = host.config.web.public_url
        one, two = [await visit(address, name=name) for name in ("Ola", "Piotr")]
        screen = await visit(f"{address}/tv", browser_language="pl")
        await one.act("kriskros")
        await two.until(lambda: two.table)
        await two.act("join")
        await one.act("begin")
        await screen.until(lambda: screen.game)
        assert names(screen) == ["Ola", "Piotr"]
        assert screen.frames[0]["labels"]["scan"] == "Zeskanuj i graj"
        await screen.send("act", id="1", table=screen.table["id"], command="stop")
        await screen.until(lambda: screen.closed == "bad-frame")


@pytest.mark.parametrize(
    "frame", ["{", "[" * 3000, '{"type":"act","id":"1","table":"","command":"a|b"}', "x" * 5000]
)
async def test_a_bad_frame_closes_only_its_own_socket(chat, visit, frame):
    await chat.say("Ala", "/kriskros")
    link = await own_link(chat, "Ala")
    bad, good = await visit(link), await visit(link)
    await bad.connection.send_str(frame)
    await bad.until(lambda: bad.closed)
    assert (await good.act("rules"))["ok"]


async def test_a_flood_and_too_many_pages_are_cut_off(chat, visit):
    await chat.say("Ala", "/kriskros")
    link = await own_link(chat, "Ala")
    pages = [await visit(link) for _ in range(frames.MAX_PERSON_PAGES + 1)]
    await pages[0].until(lambda: pages[0].closed == "crowded")
    for _ in range(frames.FRAME_BURST + 20):
        await pages[1].connection.ping()
    await pages[1].until(lambda: pages[1].closed)
    assert not pages[2].closed


async def test_the_files_are_packed_and_name_no_other_site(chat, host):
    async with aiohttp.ClientSession(host.config.web.public_url) as session:
        script = await session.get("/play/shell.js")
        assert script.headers["Content-Encoding"] == "gzip"
        assert "default-src 'none'" in script.headers["Content-Security-Policy"]
        assert "\nimport " not in await script.text()
        again = await session.get(
            "/play/shell.js", headers={"If-None-Match": script.headers["ETag"]}
        )
        assert (again.status, (await session.get("/")).status) == (304, 404)


async def test_a_party_has_room_for_a_second_table_and_closes_last_weeks(host, visit):
    async with host():
        address = host.config.web.public_url
        ola, piotr, ewa = [await visit(address, name=name) for name in ("Ola", "Piotr", "Ewa")]
        await ola.act("kriskros")
        await piotr.until(lambda: piotr.table)
        await piotr.act("kalambury", "new")
        assert [page.table["game"] for page in (ola, piotr)] == ["kriskros", "kalambury"]
        latest, _ = (await ewa.ask("games"))["data"]
        assert (await visit(ewa.link, table=latest["table"])).table["game"] == "kalambury"
    async with host():
        assert all(table.is_live for table in await host.tables())
        await host.services.database.commit(Write("UPDATE tables SET saved_at = saved_at - 90000"))
    async with host():
        assert not any(table.is_live for table in await host.tables())


async def test_a_hosts_own_decks_are_offered_to_the_host_alone(chat, visit):
    await chat.say("Ala", "/deck add mine\nunicorn slippers\nold kettle", dm=True)
    await seat(chat, "/kalambury", ["Ala", "Bob"])
    for player, has_it in (("Ala", True), ("Bob", False)):
        page = await visit(await own_link(chat, player))
        assert ("mine" in (await page.ask("offered"))["data"]["deck"]) is has_it


async def test_a_guests_rematch_leaves_the_chats_host_in_charge(chat, host, visit):
    await chat.say("Ala", "/kriskros")
    link, _ = await invitation(chat, "Ala")
    guest, watcher = await visit(link, name="Eva"), await visit(link, name="Zed")
    await guest.act("join")
    await chat.say("Ala", "/begin")
    await chat.say("Ala", "/stop")
    for command in ("rematch", "computer"):
        assert not (await watcher.act(command))["ok"]
    assert (await guest.act("rematch"))["ok"] and (await guest.act("begin"))["ok"]
    await chat.say("Ala", "/kick Eva")
    await guest.until(lambda: guest.closed)


async def test_a_page_comes_back_to_the_result_of_the_game_that_it_showed(chat, host, visit):
    await kriskros(chat, host)
    link = await own_link(chat, "Ala")
    await kriskros(chat, host, "new")
    await press(chat, "Ala", "Pass")
    await chat.say("Ala", "/stop")
    await chat.press("Ala", chat.room()[-1], chat.room()[-1].buttons[0])
    live, stopped = sorted(await host.tables(), key=lambda table: not table.is_live)
    await chat.say("Ala", "/stop")
    for table in (live, stopped):
        assert (await visit(link, table=table.id)).table["id"] == table.id


async def test_a_latecomer_at_a_party_comes_back_to_their_own_table(host, visit):
    async with host():
        address = f"{host.config.web.public_url}/"
        ala = await visit(address, name="Ala")
        await ala.act("computer")
        await ala.until(lambda: ala.table)
        assert ala.table["hasRoom"]
        await ala.act("begin")
        eva = await visit(address, name="Eva")
        assert not eva.table["hasRoom"]
        await eva.act("kalambury", "new")
        assert (await visit(eva.link)).table["game"] == "kalambury"
        screen = await visit(f"{address}tv", table=ala.table["id"])
        assert screen.table["game"] == "kriskros"
