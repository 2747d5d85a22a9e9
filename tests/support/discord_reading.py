"""A Discord message as a person's app shows it."""

import re

from tests.support.chat import Seen

# In the order in which Discord's parser tries them.
_TOKEN = re.compile(
    r"""
      \\(?P<escaped>[^0-9A-Za-z\s])
    | ```\n?(?P<block>.+?)\n?```
    | `(?P<code>[^`]+)`
    | \*\*(?P<bold>(?:\\.|[^\\])+?)\*\*(?!\*)
    | \*(?=\S)(?P<italic>(?:\\.|[^\\*])+?)\*(?!\*)
    | <@(?P<mention>\d+)>
    | <t:(?P<time>\d+):[RF]>
    | (?P<stray>[*_~`|\[<] | https?:// | @everyone | @here | ^[ ]*(?:[#>-]|\d+\.\s))
    | (?P<letter>.)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def read_markdown(content, names=None):
    """Fails on markup that the bot never means to use. `names` are people's, by their ids."""
    seen = Seen("")
    for token in _TOKEN.finditer(content):
        kind, text = token.lastgroup, token[token.lastgroup]
        assert kind != "stray", f"unescaped {text!r} in {content!r}"
        if kind in ("bold", "italic"):
            text = read_markdown(text).text
        if kind == "bold":
            seen.bold.append(text)
        elif kind in ("code", "block"):
            seen.code.append(text)
        elif kind == "mention":
            text = "@" + names[int(text)]
        elif kind == "time":
            text = f"at {text}"
        seen.text += text.replace("\u200b", "")
    return seen


def buttons_of(components):
    return [button for row in components for button in row["components"]]


def read_message(content, components, *, pinged, names, file, handle):
    seen = read_markdown(content, names)
    buttons = buttons_of(components)
    seen.pings = [names[user_id] for user_id in pinged]
    seen.buttons = [button["label"] for button in buttons if "url" not in button]
    seen.links = {button["label"]: button["url"] for button in buttons if "url" in button}
    seen.file = file
    seen.handle = handle
    return seen


def as_slash_command(text, registered):
    """The name and options that the app would send, or None if it would send plain text."""
    name, _, argument = text.partition(" ")
    command = next((each for each in registered if f"/{each['name']}" == name), None)
    if command is None:
        return None
    options = command.get("options") or []
    if argument.strip():
        return (command["name"], {options[0]["name"]: argument.strip()}) if options else None
    return None if any(option.get("required") for option in options) else (command["name"], {})
