"""The host's configuration: config.toml, overridden by GAMENIGHT_SECTION_KEY variables."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct, field
from platformdirs import user_data_path

from bot import registry
from bot.messages import LANGUAGES
from games.files import UNDECODABLE, NotText, decode_text

DEFAULT_FILE = Path("config.toml")
MAX_FILE_BYTES = 1 << 16
LOG_LEVELS = ("debug", "info", "warning", "error")


class ConfigError(Exception):
    """Its text names the key and the mend, and never holds a token."""


class BotSection(Struct, frozen=True):
    language: str = "en"
    log_level: str = "info"
    rate_limits: bool = True


class DiscordSection(Struct, frozen=True):
    token: str = ""


class TelegramSection(Struct, frozen=True):
    token: str = ""
    api_url: str = ""


class StorageSection(Struct, frozen=True):
    path: Annotated[str, Meta(extra={"path": True})] = field(
        default_factory=lambda: str(user_data_path("gamenight", False) / "gamenight.sqlite3")
    )
    keep_days: Annotated[int, Meta(ge=1, le=3650)] = 30


class WebSection(Struct, frozen=True):
    host: str = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8080
    public_url: str = ""


class _SharedSections(Struct, frozen=True):
    bot: BotSection = field(default_factory=BotSection)
    discord: DiscordSection = field(default_factory=DiscordSection)
    telegram: TelegramSection = field(default_factory=TelegramSection)
    storage: StorageSection = field(default_factory=StorageSection)
    web: WebSection = field(default_factory=WebSection)

    def __repr__(self) -> str:
        return "Config(...)"

    @property
    def tokens(self) -> list[str]:
        return [token for token in (self.discord.token, self.telegram.token) if token]

    @property
    def database(self) -> Path:
        return Path(self.storage.path)


if TYPE_CHECKING:

    class Config(_SharedSections, frozen=True):
        def __getattr__(self, game: str) -> Any: ...

else:
    Config = msgspec.defstruct(
        "Config",
        [
            (name, module.SECTION, field(default_factory=module.SECTION))
            for name, module in registry.parts("config").items()
        ],
        bases=(_SharedSections,),
        module=__name__,
        frozen=True,
    )

_METADATA = {
    f"{section}.{key}": kind.__metadata__[0]
    for section, struct in get_type_hints(Config).items()
    for key, kind in get_type_hints(struct, include_extras=True).items()
    if hasattr(kind, "__metadata__")
}
KEYS: dict[str, type] = {
    f"{section}.{key}": kind
    for section, struct in get_type_hints(Config).items()
    for key, kind in get_type_hints(struct).items()
}
_CHOICES = {"bot.language": LANGUAGES, "bot.log_level": LOG_LEVELS}
_PATHS = [key for key, meta in _METADATA.items() if meta.extra]
_ADDRESSES = {
    "telegram.api_url": "http://127.0.0.1:8081",
    "web.public_url": "https://games.example.org",
}
_BOOLEANS = dict.fromkeys(["true", "yes", "on", "1"], True) | dict.fromkeys(
    ["false", "no", "off", "0"], False
)


def variable_name(key: str) -> str:
    return "GAMENIGHT_" + key.replace(".", "_").upper()


def file_in_use(named: Path | None) -> Path | None:
    """Unless one is named, config.toml in the current folder, if it is there."""
    return named or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)


def load_config(file: Path | None, environment: Mapping[str, str]) -> Config:
    """An empty value counts as not set, in the file and in the environment."""
    given: dict[str, tuple[object, str, Path]] = {}  # with its source, and where paths start
    if file := file_in_use(file):
        for key, value in _read_keys(file).items():
            given[key] = value, str(file), file.parent
    for key in KEYS:
        if text := environment.get(variable_name(key), "").strip():
            given[key] = text, variable_name(key), Path()
    sections: dict[str, dict[str, object]] = {}
    for key, (value, source, folder) in given.items():
        section, name = key.split(".")
        try:
            if str(value).strip():
                sections.setdefault(section, {})[name] = _check(key, value, folder)
        except ValueError as error:
            raise ConfigError(f"{key} (in {source}) {error}.") from None
    return msgspec.convert(sections, Config)


def stray_variables(environment: Iterable[str]) -> list[tuple[str, str]]:
    """Variables that look like misspelt keys, each with the name that was probably meant."""
    known = [variable_name(key) for key in KEYS]
    return [
        (name, meant)
        for name in environment
        if name.startswith("GAMENIGHT_") and name not in known
        for meant in get_close_matches(name, known, n=1, cutoff=0.85)
    ]


def _read_keys(file: Path) -> dict[str, object]:
    values: dict[str, object] = {}
    for key, value in _flatten(_read_toml(file)):
        if key not in KEYS:
            raise ConfigError(f"{file} has an unknown key, {_unknown(key)}")
        if key in values:
            raise ConfigError(f"{file} sets {key} twice. Keep only one.")
        values[key] = value
    return values


def _read_toml(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise ConfigError(f"{file} is over {MAX_FILE_BYTES} bytes: is it the right file?")
        text = decode_text(data).replace("\N{NO-BREAK SPACE}", " ")
    except OSError as error:
        raise ConfigError(
            f"Cannot read {file}: {error.strerror}. Copy config.example.toml to make one."
        ) from None
    except NotText:
        raise ConfigError(f"{file} is not a text file. Save it as plain text.") from None
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        mend = _syntax_mend(text, str(error))
        raise ConfigError(f"{file}: {_without_tokens(str(error))}. {mend}") from None
    except (RecursionError, ValueError):
        raise ConfigError(f"{file} has a value that is far too long. Shorten it.") from None


def _syntax_mend(text: str, error: str) -> str:
    """It never quotes the line, which may hold a token."""
    lines = text.rstrip().split("\n")
    found = re.search(r"line (\d+)", error)
    line = lines[min(int(found[1]), len(lines)) - 1] if found else lines[-1]
    if line.lstrip().startswith("["):
        return "Write each section once, on a line of its own, such as [web]"
    if not (named := re.match(r"\s*([a-zA-Z_.]{1,20})\s*[=:]", line)):
        return 'Write the line as key = "value", or make it a comment with a # in front.'
    key = named[1]
    if "overwrite" in error:
        return f"Keep only one {key} in this section."
    if "\\" in line:
        return f"Put a Windows path in single quotes: {key} = 'C:\\folder\\file'"
    return f'Write it as {key} = "value", with straight quotes.'


def _without_tokens(text: str) -> str:
    """For names from the file: a token may have been pasted in the place of one."""
    return re.sub(r"[\w:-]{20,}", "…", text)


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterable[tuple[str, object]]:
    for name, value in table.items():
        key = prefix + name.lower().replace("-", "_")
        if isinstance(value, dict) and not prefix:
            yield from _flatten(value, f"{key}.")
        else:
            yield key, value


def _unknown(key: str) -> str:
    meant = get_close_matches(key, KEYS, n=1, cutoff=0.75) or [
        each for each in KEYS if set(each.split(".")) & set(key.split("."))
    ]
    mends = [f"{each.split('.')[1]} under [{each.split('.')[0]}]" for each in meant]
    mend = f"Did you mean {' or '.join(mends)}?" if mends else "config.example.toml lists them all."
    return f"{_without_tokens(key)[:60]}. {mend}"


def _check(key: str, value: object, folder: Path) -> object:
    text = str(value).strip()
    if KEYS[key] is bool:
        if text.lower() not in _BOOLEANS:
            raise ValueError("must be true or false")
        return _BOOLEANS[text.lower()]
    if KEYS[key] is int:
        low, high = _METADATA[key].ge, _METADATA[key].le
        if not (re.fullmatch("[0-9]{1,9}", text) and low <= int(text) <= high):
            raise ValueError(f"must be a whole number from {low} to {high}")
        return int(text)
    if not isinstance(value, str):
        raise ValueError('must be text in quotes, such as "..."')
    if key in _PATHS and not value.isprintable():  # "C:\temp" holds a tab
        raise ValueError("holds a control character. Put a Windows path in single quotes")
    if UNDECODABLE in text or not text.isprintable():
        raise ValueError("holds an unreadable character: type it again and save the file as UTF-8")
    if key in _CHOICES:
        if text.lower() not in _CHOICES[key]:
            raise ValueError(f"must be one of {', '.join(_CHOICES[key])}")
        return text.lower()
    if key in _PATHS:
        return _check_path(text, folder)
    if key == "web.host" and not _is_host(text):
        raise ValueError("must be an address without a port, such as 127.0.0.1 or 0.0.0.0")
    if key in _ADDRESSES:
        return _check_address(text, _ADDRESSES[key])
    return text


def _check_path(text: str, folder: Path) -> str:
    try:
        return str(folder / Path(text).expanduser())
    except RuntimeError:
        raise ValueError("begins with ~ and names no home folder. Write the whole path") from None


def _is_host(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return bool(re.fullmatch(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?", text))
    return True


def _check_address(text: str, example: str) -> str:
    try:
        parts = urlsplit(text)
        sound = (
            _is_host(parts.hostname or "")
            and parts.port != 0
            and not (parts.query or parts.fragment)
        )
    except ValueError:
        sound = False
    if not sound or parts.scheme not in ("http", "https") or " " in text:
        raise ValueError(f"must be a web address such as {example}")
    return text.rstrip("/")
