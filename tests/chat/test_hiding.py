import pytest

from tests.chat.test_canvas import draw_link, scribble, visit
from tests.support.moderating import forge, link_for_good, make_admin, second_group, shows_sketch
from tests.support.pages import invitation, own_link, page_opener, public_host
from tests.support.scenes import FOUR, PLATFORMS, answer, kalambury, last, press, sketch
from tests.support.telegram_world import BOT


@pytest.fixture
def host(tmp_path):
    return public_host(tmp_path)


@pytest.fixture
async def chat(chat):
    make_admin(chat)
    return chat


async def drawn(chat, host, settings="", players=FOUR):
    await kalambury(chat, host, settings, players)
    await chat.upload("Ala", "bear.png", sketch(), dm=True)
    assert shows_sketch(chat.room())
    return f"{(await host.table()).id}.1"


async def next_drawing(chat, host):
    table = await host.table()
    drawer = table.seat(table.match.state.turn.drawer).name
    await chat.say(drawer, "/choose 1", dm=True)
    await chat.upload(drawer, "next.png", sketch(), dm=True)
    return drawer


async def attachments(host):
    return await host.services.database.read_column("SELECT name FROM attachments")


@pytest.mark.parametrize("platform", ["discord-wire", "playground"])
async def test_the_host_hides_a_photo_and_the_game_goes_on(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await drawn(chat, host)
        await chat.upload("Ala", "more.png", sketch(), dm=True)
        assert "Only a moderator or the host" in await answer(chat, "Bob", "/hide")
        await chat.say("Ala", "/host Bob")
        await chat.say("Bob", "/hide")
        assert not shows_sketch(chat.room())
        assert (await host.state()).turn.number == 2
        assert await attachments(host) == []
        await chat.say("Bob", "/stop")
        assert not shows_sketch(chat.room())


async def test_it_leaves_both_linked_rooms_whichever_chat_hides_it(chat, host):
    other = second_group(chat, host)
    await link_for_good(chat, other)
    await other.say("Boss", "/language sk")
    await drawn(chat, host, "mode=all")
    assert shows_sketch(other.room())
    await other.say("Boss", "/hide")
    assert not shows_sketch(chat.room() + other.room())
    assert last(other.room(), "Kresba je skrytá (Ťah 1, Ala)")
    assert "Boss hid a drawing by Ala" in await answer(chat, "Mod", "/modlog")


@pytest.mark.parametrize("how", ["1", "ala", "list", "reply"])
async def test_a_past_drawing_leaves_the_gallery_and_the_others_stay(chat, host, how):
    await drawn(chat, host)
    await chat.say("Cyril", "polar bear")
    card = last(chat.room(), "Drawn by Ala").handle[0].json()
    drawer = await next_drawing(chat, host)
    await chat.say("Ala", "/stop")
    before = last(chat.room(), "Ala: polar bear").file
    if how == "reply":
        chat.server.say(chat.group, chat.user("Mod"), "/hide", reply_to=card)
        await chat.settle()
    else:
        await chat.say("Mod", f"/hide {how}")
    if how == "list":
        await press(chat, "Mod", "Turn 1, Ala: polar bear")
    assert not any("Drawn by Ala" in m.text or "Ala: polar" in m.text for m in chat.room())
    assert last(chat.room(), f"{drawer}: ").file not in (None, before)
    assert await attachments(host) == ["photo:2:1"]


async def test_a_second_bare_hide_takes_no_other_drawing(chat, host):
    await drawn(chat, host)
    await chat.say("Cyril", "polar bear")
    await next_drawing(chat, host)
    await chat.say("Mod", "/hide")
    assert "Which drawing?" in await answer(chat, "Mod", "/hide")
    assert await attachments(host) == ["photo:1:1"]


@pytest.mark.parametrize("bot_is_admin", [True, False])
async def test_the_drawer_s_own_message_goes_where_the_bot_may(chat, host, bot_is_admin):
    chat.group.statuses[BOT["id"]] = "administrator" if bot_is_admin else "member"
    await kalambury(chat, host)
    await chat.upload("Ala", "bear.png", sketch())
    message = max(chat.group.said)
    told = await answer(chat, "Mod", "/hide")
    assert (message in chat.group.said) == ("could not delete" in told) != bot_is_admin
    assert (await host.table()).stage == "playing"


async def test_strokes_leave_the_watchers_and_the_replays(chat, host):
    async with visit(await draw_link(chat, host)) as drawer:
        await drawer.expect("turn")
        await scribble(chat, drawer, 300)
        async with visit(last(chat.room(), "is drawing").links["👀 Watch"]) as watcher:
            await watcher.expect_steps(1)
            await chat.say("Cyril", "polar bear")
            for player, dm in (("Bob", False), ("Dana", False), ("Cyril", True)):
                await chat.say(player, "/replay", dm=dm)

            def animations():
                shown = chat.room() + chat.private("Cyril")
                return [each for each in shown if each.file and each.file.startswith(b"GIF")]

            assert len(animations()) == 3
            await chat.say("Mod", "/hide")
    await chat.say("Bob", "/replay 1")
    assert not animations()
    assert await attachments(host) == []


async def test_a_majority_of_the_others_hides_it(chat, host):
    key = await drawn(chat, host, "mode=all", (*FOUR, "Eva"))
    assert "your own" in await answer(chat, "Ala", "/report")
    assert "Only the players" in await answer(chat, "Stranger", "/report")
    await press(chat, "Bob", "🚩 Report")
    notice = last(chat.room(), "has been reported")
    assert "still needed: 2" in notice.text
    assert "Bob" not in notice.text
    for player in ("Bob", "Bob", "Cyril"):
        await chat.press(player, notice, "🚩 Report")
    await chat.press("Cyril", notice, "🙈 Hide")
    assert shows_sketch(chat.room())
    await chat.say("Dana", "/report")
    assert not shows_sketch(chat.room())
    assert "hidden already" in await forge(chat, "Eva", f"report|||{key}")
    assert "Bob reported a drawing by Ala" in await answer(chat, "Mod", "/modlog")


async def test_a_forged_key_reaches_no_other_chat_s_drawing(chat, host):
    key = await drawn(chat, host)
    other = second_group(chat, host)
    await other.say(make_admin(other, "Boss"), "/help")
    for command in ("hide", "report"):
        assert "no longer have" in await forge(other, "Boss", f"{command}|||{key}")
        assert "no longer have" in await forge(chat, "Boss", f"{command}|||{key}", dm=True)
    assert "Only a moderator" in await forge(chat, "Bob", f"hide|||{key}", dm=True)
    await other.say(make_admin(other, "Bob"), "/help")
    assert "Only a moderator" in await forge(other, "Bob", f"hide|||{key}")
    for nonsense in ("daily.x", "..", f"{key}9", "1"):
        assert "no longer have" in await forge(chat, "Mod", f"hide|||{nonsense}")
    assert shows_sketch(chat.room())


async def test_pages_report_and_a_named_moderator_hides_from_one(chat, host):
    key = await drawn(chat, host)
    await chat.say("Mod", "/moderators add Dana")
    guests, tv = await invitation(chat, "Ala")
    async with page_opener() as visit:
        screen, guest = await visit(tv), await visit(guests, name="Gus")
        dana = await visit(await own_link(chat, "Dana"))
        await guest.act("join")
        assert [each["key"] for each in (await guest.ask("drawings"))["data"]] == [key]
        assert not (await guest.act("hide", key))["ok"]
        assert "is counted" in (await guest.act("report", key))["text"]
        assert "hide it at once" in (await dana.act("report", key))["text"]
        assert (await dana.act("hide", key))["ok"]
        await screen.until(lambda: screen.game["hiddenCount"])
        assert (screen.game["reportable"], screen.game["result"]["drawn"]) == (False, False)
    await chat.settle()
    assert not shows_sketch(chat.room())


@pytest.mark.parametrize(
    ("settings", "player", "text"),
    [
        ("", "Ala", "/pause"),
        ("mode=all", "Cyril", "polar bear"),
        ("tokens=1", "Cyril", "/guess polar bear"),
    ],
    ids=["paused", "solved-by-one", "last-call"],
)
async def test_it_does_not_come_back_whatever_the_game_was_doing(
    chat, host, settings, player, text
):
    await drawn(chat, host, settings)
    await chat.say(player, text, dm=True)
    await chat.say("Mod", "/hide")
    await chat.say("Mod", "/resume")
    await host.advance(20)
    await chat.say("Mod", "/stop")
    assert not (await host.table()).is_live
    assert not shows_sketch(chat.room())
