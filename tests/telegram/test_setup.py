import pytest

from bot.platforms.base import CommandInfo, MissingCapability, Said, Where
from bot.platforms.telegram import TelegramPlatform
from tests.support.telegram_rig import FakeHub, room_of, running
from tests.support.telegram_server import Delay, Page
from tests.support.telegram_world import BOT

PRIVACY, RIGHTS = MissingCapability.PRIVACY_MODE, MissingCapability.MISSING_PERMISSIONS
COMMANDS = (
    CommandInfo("join", {"en": "Sit down", "sk": "Sadni si", "pl": "Usiądź"}, ()),
    CommandInfo("help", {"en": "x" * 300}, ()),
    CommandInfo("ťah", {"en": "Not a name that Telegram takes"}, ()),
)


async def test_menus_are_set_in_three_languages_despite_a_fault(server):
    server.fail("setMyCommands", Page(502))
    async with running(server, FakeHub(COMMANDS)):
        await server.until(lambda: len(server.menus) == 3, 5)
    assert server.menus == {
        code: {"join": join, "help": "x" * 255 + "…"}
        for code, join in [("", "Sit down"), ("sk", "Sadni si"), ("pl", "Usiądź")]
    }


async def test_each_audience_has_its_menu(server):
    commands = [CommandInfo(where, {"en": "x"}, (), where) for where in Where]
    commands.append(CommandInfo("admins", {"en": "x"}, (), Where.GROUPS, admins_only=True))
    async with running(server, FakeHub(commands)):
        await server.until(lambda: len(server.menus) == 3, 5)
    assert [*server.menus["pl"]] == ["anywhere", "groups"]
    assert [*server.scoped_menus["all_private_chats", "pl"]] == ["anywhere", "dms"]
    for_admins = server.scoped_menus["all_chat_administrators", "pl"]
    assert [*for_admins] == ["anywhere", "groups", "admins"]


async def test_menus_do_not_delay_the_first_answer(server, group, ann):
    server.fail("setMyCommands", Delay(30))
    server.say(group, ann, "kot")
    async with running(server, FakeHub(COMMANDS)) as rig:
        assert (rig.hub.contents, server.menus) == ([Said("kot")], {})


@pytest.mark.parametrize(
    ("privacy", "status", "denied", "handicaps"),
    [
        (False, "member", set(), []),
        (True, "member", set(), [PRIVACY]),
        (True, "administrator", {"can_send_photos"}, []),
        (False, "member", {"can_send_photos"}, [RIGHTS]),
        (False, "member", {"can_send_polls"}, []),
        (True, "restricted", {"can_send_messages"}, [PRIVACY, RIGHTS]),
        (False, "kicked", set(), [RIGHTS]),
    ],
)
async def test_handicaps(server, group, ann, privacy, status, denied, handicaps):
    server.privacy, group.statuses[BOT["id"]], group.denied = privacy, status, denied
    async with running(server) as rig:
        assert await rig.platform.handicaps(room_of(group)) == handicaps
        assert await rig.platform.handicaps(room_of(server.dm(ann))) == []


async def test_privacy_mode_turned_off_is_noticed_without_a_restart(server, group):
    server.privacy = True
    async with running(server) as rig:
        server.privacy = False
        assert await rig.platform.handicaps(room_of(group)) == []


async def test_handicaps_that_cannot_be_looked_up_are_none(rig, group):
    rig.server.fail("getChatMember", Page(502))
    assert await rig.platform.handicaps(room_of(group)) == []


async def faults(platform):
    return [finding.text for finding in await platform.check() if not finding.ok]


async def test_check_gives_the_invite_link_without_serving(server):
    findings = await TelegramPlatform(f" {server.token}\n", f"{server.url}/").check()
    assert all(finding.ok for finding in findings)
    assert "https://t.me/GameNightBot?startgroup" in findings[-1].text
    assert set(server.counts) == {"getMe", "getWebhookInfo"}


async def test_check_says_how_to_mend_privacy_mode_and_a_webhook(server):
    server.privacy, server.webhook = True, "https://example.org/hook"
    privacy, webhook = await faults(TelegramPlatform(server.token, server.url))
    assert "/setprivacy" in privacy and "webhook" in webhook
    assert server.webhook


async def test_check_names_the_key_at_fault(server):
    assert "telegram.token" in (await faults(TelegramPlatform("1:wrong", server.url)))[0]
    assert "telegram.api_url" in (await faults(TelegramPlatform(server.token, "nonsense")))[0]
    server.fail("getMe", Page(502))
    assert "cannot be reached" in (await faults(TelegramPlatform(server.token, server.url)))[0]
