"""What a moderator's tests need of the simulated Telegram."""

import io

from PIL import Image

from tests.support.telegram_chat import TelegramChat


def make_admin(chat, player="Mod"):
    chat.group.statuses[chat.user(player)["id"]] = "administrator"
    return player


def second_group(chat, host, title="Cousins"):
    """With the same people in it."""
    other = TelegramChat(chat.server, host.idle, group=chat.server.group(title))
    other.user = chat.user
    return other


async def forge(chat, player, target, *, dm=False):
    """Presses a button that the bot never made, and gives all that the player sees in return."""
    user = chat.user(player)
    if dm and not chat.server.dm(user).posts:
        await chat.say(player, "/help", dm=True)
    before = len(chat.room()), len(chat.private(player))
    posts = (chat.server.dm(user) if dm else chat.group).posts
    press = chat.server.press(user, next(iter(posts.values())), target)
    await chat.server.until(lambda: press.answered)
    await chat.settle()
    new = chat.room()[before[0] :] + chat.private(player)[before[1] :]
    return "\n".join(message.text for message in new)


def stored_bytes(host):
    file = host.config.database
    return b"".join(each.read_bytes() for each in file.parent.glob(f"{file.name}*"))


async def link_for_good(chat, other):
    await chat.say(make_admin(chat), "/link always")
    await other.say(make_admin(other, "Boss"), chat.room()[-1].code[0])
    await chat.say("Mod", "/link yes")


def shows_sketch(messages):
    """Whether any of them has the red of `scenes.sketch` over much of its picture."""

    def is_red(data):
        with Image.open(io.BytesIO(data)) as picture:
            picture.seek(getattr(picture, "n_frames", 1) - 1)
            colours = picture.convert("RGB").getcolors(picture.width * picture.height)
        return sum(count for count, rgb in colours if rgb == (255, 0, 0)) > 1000

    return any(is_red(message.file) for message in messages if message.file)
