import tomllib
from pathlib import Path

import pytest

from bot.config import KEYS, Config, ConfigError, convert_value, load_config, variable_name

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "config.example.toml"
SECRET = "AAsecret-half_of-a-token-0123456789"
TOKEN = f"123456:{SECRET}"

WRONG_FILES = {
    "misspelt key": ("[web]\nprot = 80", "web.prot", "port under [web]"),
    "misspelt section": (f'[telegarm]\ntoken = "{TOKEN}"', "telegarm.token", "under [telegram]"),
    "no section": (f'token = "{TOKEN}"', "token", "under [discord] or token under [telegram]"),
    "section as a key": (f'telegram = "{TOKEN}"', "telegram", "token under [telegram]"),
    "unheard-of key": ("[looks]\ncolour = 1", "looks.colour", "config.example.toml"),
    "token as a key": (f'[telegram]\n"{TOKEN}" = ""', "unknown key", "token under [telegram]"),
    "token alone": (f"[telegram]\n{TOKEN}", "line 2", 'key = "value"'),
    "token as a section": (f"[{SECRET}]\n[{SECRET}]", "line 2", "each section once"),
    "no quotes": (f"[telegram]\ntoken = {TOKEN}", "line 2", 'token = "value"'),
    "open quote": (f'[telegram]\ntoken = "{TOKEN}', "config.toml", 'token = "value"'),
    "curly quotes": (f"[telegram]\ntoken = “{TOKEN}”", "line 2", "straight quotes"),
    "open section": ("[web\nport = 1", "line 1", "such as [web]"),
    "key twice": ("[web]\nport = 1\nport = 2\n", "line 3", "only one port"),
    "key in two cases": ("[web]\nport = 1\nPort = 2", "web.port twice", "only one"),
    "backslashes": ('[storage]\npath = "C:\\Users\\ja"', "line 2", "path = 'C:"),
    "backslashes that escape": ('[storage]\npath = "C:\\temp"', "storage.path", "single quotes"),
    "no such home": ('[storage]\npath = "~no-such-user/x"', "storage.path", "whole path"),
    "list": (f'[telegram]\ntoken = ["{TOKEN}"]', "telegram.token", "text in quotes"),
    "token as a number": (f'[web]\nport = "{TOKEN}"', "web.port", "from 0 to 65535"),
    "out of range": ("[storage]\nkeep_days = 0", "storage.keep_days", "from 1 to 3650"),
    "fraction": ("[kriskros]\nrack_size = 7.5", "kriskros.rack_size", "whole number"),
    "no boolean": ('[bot]\nrate_limits = "maybe"', "bot.rate_limits", "true or false"),
    "no choice": ('[bot]\nlanguage = "cz"', "bot.language", "en, sk, pl"),
    "no scheme": ('[web]\npublic_url = "games.example.org"', "web.public_url", "https://"),
    "no host name": ('[web]\npublic_url = "https://a..b"', "web.public_url", "https://"),
    "token as an address": (f'[telegram]\napi_url = "{TOKEN}"', "telegram.api_url", "http://"),
    "host with a port": ('[web]\nhost = "0.0.0.0:80"', "web.host", "without a port"),
    "invisible character": (f'[discord]\ntoken = "\u200b{TOKEN}"', "discord.token", "type it"),
    "endless value": ("[web]\nport = " + "[" * 5000, "config.toml", "Shorten"),
    "too large": ("#" * 70_000, "config.toml", "the right file"),
    "binary": (bytes(range(256)), "config.toml", "plain text"),
}


@pytest.mark.parametrize(("text", "place", "mend"), WRONG_FILES.values(), ids=WRONG_FILES)
def test_a_wrong_file_names_the_key_and_the_mend(shell, text, place, mend):
    shell.settings.clear()
    shell.write("config.toml", text)
    done = shell.run_in_this_process("backup", "copy")
    assert done.returncode == 2
    assert place in done.stderr and mend in done.stderr
    assert SECRET[:12].lower() not in (done.stdout + done.stderr).lower()


@pytest.mark.parametrize("command", [[], ["check"], ["restore", "copy"]])
def test_a_wrong_variable_is_named_by_every_command(shell, command):
    shell.settings["web.port"] = "eighty"
    done = shell.run(*command)
    assert (done.returncode, done.stderr) == (
        2,
        "web.port (in GAMENIGHT_WEB_PORT) must be a whole number from 0 to 65535.\n",
    )


@pytest.mark.parametrize("command", [["--config", "gone.toml"], ["check", "--config", "gone.toml"]])
def test_a_named_file_must_exist(shell, command):
    done = shell.run(*command)
    assert done.returncode == 2
    assert "gone.toml" in done.stderr and "Copy config.example.toml" in done.stderr


@pytest.mark.parametrize(
    ("key", "content", "message"),
    [
        ("kriskros.board", ". . . . .\n" * 4 + ". 4W . . .", "line 5: '4W' is no square"),
        ("kriskros.tiles", "letter,count,points\nA,x,1", "line 2: 'x' is not a whole number"),
        ("kriskros.tiles", "letter,count,points\nA,9,1", "there are 9 tiles"),
        ("storage.path", "my diary " * 100, "restore a backup"),
    ],
)
def test_a_wrong_file_behind_a_key_stops_the_start(shell, key, content, message):
    shell.write("own", content)
    shell.settings[key] = "own"
    done = shell.run()
    assert done.returncode == 2
    assert done.stderr.startswith(key) and message in done.stderr
    assert (shell.folder / "own").read_text(encoding="utf-8") == content


def test_the_environment_wins_over_the_file(shell):
    shell.write("config.toml", '[storage]\npath = "from-the-file.sqlite3"')
    assert str(shell.database) in shell.run_in_this_process("backup", "copy").stderr
    shell.settings["storage.path"] = " "
    assert "from-the-file.sqlite3" in shell.run_in_this_process("backup", "copy").stderr


def load(folder, content, **environment):
    (folder / "own.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_config(folder / "own.toml", environment)


@pytest.mark.parametrize("key", KEYS)
def test_every_key_has_a_variable(tmp_path, key):
    values = {"bot.language": "pl", "bot.log_level": "debug", "bot.rate_limits": False}
    values["web.tunnel"] = "ngrok"
    other = "https://example.org" if key.endswith("url") else "other"
    section, name = key.split(".")
    is_number = isinstance(getattr(getattr(Config(), section), name), int)
    value = values.get(key, 7 if is_number else other)
    config = load(tmp_path, EXAMPLE.read_bytes(), **{variable_name(key): str(value)})
    assert getattr(getattr(config, section), name) == value


def test_the_example_has_every_key_and_gives_the_defaults():
    sections = tomllib.loads(EXAMPLE.read_text(encoding="utf-8"))
    assert {f"{section}.{key}" for section, keys in sections.items() for key in keys} == set(KEYS)
    assert load_config(EXAMPLE, {}) == Config()


def test_the_manual_has_every_key():
    manual = (ROOT / "docs" / "configuration.md").read_text(encoding="utf-8")
    assert [key for key in KEYS if f"`{key}`" not in manual] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_a_file_from_windows_is_read_and_its_paths_start_beside_it(tmp_path, encoding):
    text = "[Storage]\r\nPath = 'večer.db'\r\nkeep-days\xa0= \"7\"\r\n"
    config = load(tmp_path, text.encode(encoding))
    assert (config.database, config.storage.keep_days) == (tmp_path / "večer.db", 7)


def test_a_value_that_is_overridden_need_not_be_right(tmp_path):
    assert load(tmp_path, "[web]\nport = -1", GAMENIGHT_WEB_PORT="81").web.port == 81
    with pytest.raises(ConfigError, match=r"web\.port"):
        load(tmp_path, "[web]\nport = -1")


def test_printing_the_configuration_shows_no_token(tmp_path):
    assert SECRET not in str(load(tmp_path, f'[telegram]\ntoken = "{TOKEN}"'))


@pytest.mark.parametrize(
    ("key", "typed", "read"),
    [
        ("bot.language", " SK ", "sk"),
        ("bot.rate_limits", "Off", False),
        ("bot.rate_limits", "YES", True),
        ("bot.rate_limits", "0", False),
        ("web.host", "::", "::"),
        ("web.host", "::ffff:192.168.1.2", "::ffff:192.168.1.2"),
        ("web.public_url", "http://[::1]:65535/games/", "http://[::1]:65535/games"),
        ("web.public_url", "https://kôň.example.org", "https://kôň.example.org"),
    ],
)
def test_values_are_read_as_people_write_them(key, typed, read):
    assert convert_value(key, typed, "a test") == read


@pytest.mark.parametrize("address", ["http://a:0", "http://a:65536", "http://a/?b", "ftp://a", 5])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(ConfigError, match="a web address"):
        convert_value("web.public_url", address, "a test")


def test_a_plain_file_needs_no_slow_library(shell):
    shell.write("config.toml", "# večer\n[web]\nport = 1")
    shell.variables["PYTHONPROFILEIMPORTTIME"] = "1"
    imports = shell.run("backup", "copy").stderr
    assert "tomllib" in imports
    assert not [name for name in ("charset_normalizer", "tomlkit", "aiohttp") if name in imports]
