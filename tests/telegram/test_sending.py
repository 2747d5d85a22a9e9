import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.messages import Button, ButtonKind, File, FileKind, Outgoing, Span, Style
from bot.platforms.base import MessageGone, Throttled
from bot.platforms.telegram.formatting import format_message
from tests.support import telegram_rules as rules
from tests.support.telegram_chat import TelegramChat
from tests.support.telegram_methods import too_many_requests
from tests.support.telegram_rig import last_post, png, room_of, running, text

RED, BLUE = File("board.png", png("red")), File("board.png", png("blue"))
LONG = "ž" * 1025
BUTTONS = ((Button("Join", "join"),),)

REFS = {Style.MOMENT: "1800000000"}


@pytest.fixture
def chat(rig):
    return TelegramChat(rig.server)


async def show(rig, chat, *spans, **others):
    await rig.platform.send(room_of(chat.group), Outgoing(spans, **others))
    return chat.room()[-1]


async def test_styles_hold_after_characters_of_two_units(rig, chat):
    seen = await show(
        rig,
        chat,
        Span("🎲🎲 "),
        Span("Ann 😀", Style.PING, f"telegram:{chat.user('Ann')['id']}"),
        Span("", Style.BOLD),
        Span("A Ž ?", Style.CODE),
        Span("kot w butach", Style.BOLD),
        Span("Bob", Style.PING, "discord:12"),
        Span(" 1:00", Style.COUNTDOWN, "1700000000"),
    )
    assert seen.text == "🎲🎲 Ann 😀A Ž ?kot w butachBob 1:00"
    assert (seen.code, seen.bold, seen.pings) == (["A Ž ?"], ["kot w butach"], ["Ann"])
    assert len(last_post(chat.group).entities) == 3
    assert not rig.platform.counts_down


@pytest.mark.parametrize("name", ["<b>x</b> &amp;", "*_[a](http://a.b)`", "@ann", "é @Ann!"])
async def test_a_hostile_name_stays_text_and_notifies_nobody(rig, chat, name):
    chat.user("Ann")
    seen = await show(rig, chat, Span(name, Style.BOLD), Span(" joined"))
    assert (seen.text, seen.bold, seen.pings) == (f"{name} joined", [name], [])


async def test_a_command_addressed_to_the_bot_is_left_whole(rig, group):
    await rig.platform.send(room_of(group), text("Use /guess@GameNightBot"))
    assert last_post(group).text == "Use /guess@GameNightBot"


async def test_links_get_no_preview(rig, group):
    name = await rig.platform.send(room_of(group), text("https://example.org/a"))
    await rig.platform.edit(room_of(group), name, text("https://example.org/b"))
    requests = rig.server.sent("sendMessage") + rig.server.sent("editMessageText")
    assert [request["link_preview_options"] for request in requests] == [{"is_disabled": True}] * 2


async def test_overlong_text_is_cut_between_characters(rig, chat):
    seen = await show(rig, chat, Span("😀" * 3000, Style.BOLD), Span("lost", Style.CODE))
    assert (seen.text, seen.bold, seen.code) == ("😀" * 2047 + "…", [seen.text], [])


@given(
    st.lists(
        st.tuples(st.text("až😀@ \ud800", max_size=5), st.integers(1, 900), st.sampled_from(Style))
    ),
    st.integers(0, 5000),
)
def test_any_text_is_one_that_telegram_takes(parts, link_length):
    spans = [
        Span(words * times, style, REFS.get(style, "telegram:1")) for words, times, style in parts
    ]
    link = Button("Draw", "http://localhost/" + "x" * link_length, ButtonKind.LINK)
    formatted = format_message(Outgoing(tuple(spans), ((link,),)), "bot", private=False)
    rules.check_text(formatted.text, list(formatted.entities), caption=False)
    assert link_length > 4000 or formatted.text.endswith(link.target)


async def test_buttons_may_come_without_text(rig, chat):
    assert (await show(rig, chat, buttons=BUTTONS)).buttons == ["Join"]


@pytest.mark.parametrize(
    ("private", "button", "expected"),
    [
        (False, Button("b", "j", primary=True), {"callback_data": "j", "style": "primary"}),
        (True, Button("b", "https://a.eu/", ButtonKind.LINK), {"url": "https://a.eu/"}),
        (True, Button("b", "https://a.eu/", ButtonKind.APP), {"web_app": {"url": "https://a.eu/"}}),
        (True, Button("b", "http://a.eu/", ButtonKind.APP), {"url": "http://a.eu/"}),
        (False, Button("b", "https://a.eu/", ButtonKind.APP), {"url": "https://a.eu/"}),
        (False, Button("b", "r", ButtonKind.OPEN_DM), {"url": "https://t.me/GameNightBot?start=r"}),
    ],
)
async def test_each_kind_of_button(rig, group, ann, private, button, expected):
    place = rig.server.dm(ann) if private else group
    await rig.platform.send(room_of(place), text("x", buttons=((button,),)))
    assert last_post(place).buttons == [{"text": "b", **expected}]


@pytest.mark.parametrize("address", ["http://localhost:8080/#t", "http://[::1]/", "http://[", "x"])
async def test_a_link_that_cannot_be_a_button_is_shown(rig, chat, address):
    buttons = (Button("Draw", address, ButtonKind.APP),), *BUTTONS
    seen = await show(rig, chat, Span("Go"), buttons=buttons)
    assert (seen.text, seen.buttons) == (f"Go\nDraw: {address}", ["Join"])


async def test_a_link_refused_for_a_reason_of_telegrams_own_is_shown_too(rig, chat):
    rig.server.fail("sendMessage", rules.bad_request("BUTTON_URL_INVALID"))
    link = Button("Draw", "http://127.0.0.1/", ButtonKind.LINK)
    seen = await show(rig, chat, Span("Go"), buttons=((link,),))
    assert (seen.text, seen.links) == ("Go\nDraw: http://127.0.0.1/", {})


@pytest.mark.parametrize(
    ("kind", "sent_as"),
    [("picture", "photo"), ("animation", "animation"), ("document", "document")],
)
async def test_each_kind_of_file_is_sent_to_its_topic_and_swapped(rig, group, kind, sent_as):
    room = room_of(group, 77)
    red, blue = (File("ťah 1.png", file.data, FileKind(kind)) for file in (RED, BLUE))
    name = await rig.platform.send(room, text("ž" * 1024, file=red))
    post = last_post(group)
    assert (post.kind, post.topic, post.file) == (sent_as, 77, rules.Upload("ťah 1.png", red.data))
    await rig.platform.edit(room, name, Outgoing((Span("new", Style.BOLD),), file=blue))
    assert (post.kind, post.file.data, len(post.entities)) == (sent_as, blue.data, 1)


@pytest.mark.parametrize("file", [None, File('a"\r\nb\\.png', RED.data)], ids=["form", "multipart"])
async def test_signs_of_a_request_stay_text(rig, group, file):
    words = 'a+b &chat_id=1;%41 100% #?/\r\n--\r\n"ž😀'
    await rig.platform.send(room_of(group), text(words, file=file))
    post = last_post(group)
    assert (post.text, post.file) == (words, file and rules.Upload("a___b_.png", RED.data))


async def test_a_picture_over_10_mb_goes_as_a_document(rig, group):
    await rig.platform.send(room_of(group), text("x", file=File("a.png", bytes(11 * 2**20))))
    assert last_post(group).kind == "document"


async def test_a_long_caption_follows_its_picture_which_a_retry_does_not_repeat(rig, chat):
    rig.server.fail("sendMessage", too_many_requests(3))
    with pytest.raises(Throttled):
        await show(rig, chat, Span(LONG), buttons=BUTTONS, file=RED)
    await show(rig, chat, Span(LONG), buttons=BUTTONS, file=RED)
    shown = [(seen.file, seen.text, seen.buttons) for seen in chat.room()]
    assert shown == [(RED.data, "", []), (None, LONG, ["Join"])]


@pytest.mark.parametrize("new_file", [None, RED, BLUE], ids=["kept", "same", "other"])
@pytest.mark.parametrize("new_text", ["first", "second", LONG + "!"], ids=["a", "b", "long"])
@pytest.mark.parametrize("old_file", [None, RED], ids=["bare", "picture"])
@pytest.mark.parametrize("old_text", ["first", LONG], ids=["a", "long"])
async def test_any_message_is_edited_into_any_other(
    rig, chat, old_text, old_file, new_text, new_file
):
    room = room_of(chat.group)
    name = await rig.platform.send(room, text(old_text, buttons=BUTTONS, file=old_file))
    file = new_file or old_file
    for _ in range(2):  # the second time nothing is modified
        name = await rig.platform.edit(room, name, text(new_text, buttons=BUTTONS, file=new_file))
        shown = chat.room()
        assert [seen.text for seen in shown if seen.text] == [new_text]
        assert [seen.file for seen in shown if seen.file] == ([file.data] if file else [])
        assert [seen.text for seen in shown if seen.buttons] == [new_text]


async def test_a_name_outlives_a_restart(server, group):
    async with running(server) as rig:
        name = await rig.platform.send(room_of(group), text("old", file=RED))
    async with running(server) as rig:
        assert await rig.platform.edit(room_of(group), name, text("new")) == name
    assert last_post(group).text == "new"


async def test_a_name_from_before_a_migration_edits_nothing_in_the_supergroup(rig, ann):
    old = rig.server.group(type="group")
    name = await rig.platform.send(room_of(old), text("board"))
    new = rig.server.migrate(old, ann, announce=False)
    await rig.platform.send(room_of(new), text("result"))
    with pytest.raises(MessageGone):
        await rig.platform.edit(room_of(new), name, text("new board"))
    assert last_post(new).text == "result"
