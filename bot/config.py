"""The host's configuration: config.toml, overridden by GAMENIGHT_SECTION_KEY variables."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta, Struct, field
from platformdirs import user_data_path

from bot import registry
from bot.messages import LANGUAGES
from games.files import UNDECODABLE, NotText, decode_text

DEFAULT_FILE = Path("config.toml")
MAX_FILE_BYTES = 1 << 16
LOG_LEVELS = ("debug", "info", "warning", "error")
TUNNELS = ("cloudflared", "ngrok", "tailscale")

_NAME = r"([\w-]{1,63}\.)*[\w-]{1,63}\.?"
_IPV6 = r"[\da-f]{0,4}(:[\da-f]{0,4}){2,7}(\.\d+){0,3}(%\w+)?"
_PORT = r"[1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]"
_SWITCH_WORDS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


class ConfigError(Exception):
    """Its text names the key and the mend, and never holds a token."""


def _text(pattern: str, description: str, tidy: Callable[[str], str] = str) -> Meta:
    """`description` completes "must be", and `tidy` is applied before the check."""
    return Meta(pattern=f"(?i)^({pattern})?$", description=description, extra={"tidy": tidy})


def _one_of(*choices: str) -> Meta:
    return _text("|".join(choices), f"one of {', '.join(choices)}", str.lower)


def _address(example: str) -> Meta:
    pattern = rf"https?://([^\s/?#]*@)?({_NAME}|\[{_IPV6}\])(:({_PORT}))?(/[^\s?#]*)?"
    return _text(pattern, f"a web address such as {example}", lambda text: text.rstrip("/"))


_HOST = _text(f"{_NAME}|{_IPV6}", "an address without a port, such as 127.0.0.1 or 0.0.0.0")
_TUNNEL = _text(
    "|".join(TUNNELS),
    f"one of {', '.join(TUNNELS)}, or none",
    lambda text: text.lower().removeprefix("none"),
)
_SWITCH = Meta(
    description="true or false", extra={"tidy": lambda text: _SWITCH_WORDS.get(text.lower(), text)}
)


class BotSection(Struct, frozen=True):
    language: Annotated[str, _one_of(*LANGUAGES)] = "en"
    log_level: Annotated[str, _one_of(*LOG_LEVELS)] = "info"
    rate_limits: Annotated[bool, _SWITCH] = True


class DiscordSection(Struct, frozen=True):
    token: str = ""


class TelegramSection(Struct, frozen=True):
    token: str = ""
    api_url: Annotated[str, _address("http://127.0.0.1:8081")] = ""


class StorageSection(Struct, frozen=True):
    path: Annotated[str, Meta(extra={"path": True})] = field(
        default_factory=lambda: str(user_data_path("gamenight", False) / "gamenight.sqlite3")
    )
    keep_days: Annotated[int, Meta(ge=1, le=3650)] = 30
    backup_days: Annotated[int, Meta(ge=0, le=365)] = 7


class WebSection(Struct, frozen=True):
    host: Annotated[str, _HOST] = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8080
    public_url: Annotated[str, _address("https://games.example.org")] = ""
    tunnel: Annotated[str, _TUNNEL] = ""
    ngrok_token: str = ""

    @property
    def is_public(self) -> bool:
        return bool(self.public_url or self.tunnel)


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
        """Those of the chats."""
        return [token for token in (self.discord.token, self.telegram.token) if token]

    @property
    def secrets(self) -> list[str]:
        return [*self.tokens, self.web.ngrok_token]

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

KEYS: dict[str, Any] = {
    f"{section}.{key}": kind
    for section, struct in get_type_hints(Config).items()
    for key, kind in get_type_hints(struct, include_extras=True).items()
}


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
        if str(value).strip():
            sections.setdefault(section, {})[name] = convert_value(key, value, source, folder)
    return msgspec.convert(sections, Config)


def convert_value(key: str, value: object, source: str, folder: Path = Path()) -> Any:
    """By the key's annotation. The library's own messages are dropped, as they quote the value."""
    meta = getattr(KEYS[key], "__metadata__", [Meta()])[0]
    extra, place = meta.extra or {}, f"{key} (in {source})"
    if isinstance(value, str):
        if "path" in extra and not value.isprintable():  # "C:\temp" holds a tab
            mend = "Put a Windows path in single quotes"
            raise ConfigError(f"{place} holds a control character. {mend}.")
        if UNDECODABLE in value or not value.strip().isprintable():
            mend = "type it again and save the file as UTF-8"
            raise ConfigError(f"{place} holds an unreadable character: {mend}.")
        value = extra.get("tidy", str)(value.strip())
    try:
        converted = msgspec.convert(value, KEYS[key], strict=False)
        return str(folder / Path(converted).expanduser()) if "path" in extra else converted
    except msgspec.ValidationError:
        number = meta.le and f"a whole number from {meta.ge} to {meta.le}"
        wanted = meta.description or number or 'text in quotes, such as "..."'
        raise ConfigError(f"{place} must be {wanted}.") from None
    except RuntimeError:
        mend = "Write the whole path"
        raise ConfigError(f"{place} begins with ~ and names no home folder. {mend}.") from None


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


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise ConfigError(f"{file} is over {MAX_FILE_BYTES} bytes: is it the right file?")
        return decode_text(data).replace("\N{NO-BREAK SPACE}", " ")
    except OSError as error:
        raise ConfigError(
            f"Cannot read {file}: {error.strerror}. Copy config.example.toml to make one."
        ) from None
    except NotText:
        raise ConfigError(f"{file} is not a text file. Save it as plain text.") from None


def plain_name(name: str) -> str:
    """A file may spell `keep_days` as `Keep-Days`."""
    return name.lower().replace("-", "_")


def _read_toml(file: Path) -> dict[str, Any]:
    text = read_text(file)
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
        key = prefix + plain_name(name)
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
