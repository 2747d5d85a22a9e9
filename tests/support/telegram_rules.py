"""What Telegram refuses: its documented limits, and optionally a description of the whole API."""

import io
import json
import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image, UnidentifiedImageError

MEGABYTE = 1024 * 1024


class ApiError(Exception):
    """An error that a well-behaved bot may meet."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters


class Violation(ApiError):
    """A request that the bot should never have made."""

    def __init__(self, cause):
        super().__init__(400, f"Bad Request: {cause}")


def bad_request(cause, **parameters):
    return ApiError(400, f"Bad Request: {cause}", **parameters)


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


def require(condition, cause):
    if not condition:
        raise Violation(cause)


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def entity_text(text, entity):
    start = entity["offset"] * 2
    return text.encode("utf-16-le")[start : start + entity["length"] * 2].decode("utf-16-le")


def check_text(text, entities, *, caption):
    length = utf16_length(text)
    if caption:
        require(length <= 1024, "message caption is too long")
    else:
        require(text.strip(), "message text is empty")
        require(length <= 4096, "message is too long")
    for entity in entities:
        start, end = entity["offset"], entity["offset"] + entity["length"]
        require(0 <= start < end <= length, "can't parse entities: outside the text")
        require(entity["type"] != "text_mention" or "user" in entity, "can't find field user")
        if entity["type"] == "date_time":
            require(entity.get("unix_time", 0) > 0, "invalid date specified")
            shape = entity.get("date_time_format", "")
            require(re.fullmatch(r"r|w?[dD]?[tT]?", shape), "invalid date-time format specified")
        try:
            entity_text(text, entity)
        except UnicodeDecodeError:
            raise Violation("can't parse entities: in the middle of a UTF-16 symbol") from None


def check_keyboard(rows, *, private):
    for button in (button for row in rows for button in row):
        require(button.get("text"), "button text is empty")
        actions = button.keys() & {"callback_data", "url", "web_app"}
        require(len(actions) == 1, "text buttons are unallowed in the inline keyboard")
        if "callback_data" in button:
            require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
        elif "web_app" in button:
            require(private, "BUTTON_TYPE_INVALID")
            require(button["web_app"]["url"].startswith("https://"), "only HTTPS links are allowed")
        else:
            _check_link(button["url"])


def _check_link(link):
    address = urlsplit(link)
    is_valid = address.scheme in ("http", "https") and "." in (address.hostname or "")
    require(is_valid, f"inline keyboard button URL '{link}' is invalid: Wrong HTTP URL")
    if address.hostname == "t.me" and address.query.startswith("start="):
        require(re.fullmatch(r"start=[A-Za-z0-9_-]{0,64}", address.query), "START_PARAM_INVALID")


def check_file(kind, upload):
    require(isinstance(upload, Upload), "wrong file identifier/HTTP URL specified")
    require(upload.data, "file must be non-empty")
    require(len(upload.data) <= (10 if kind == "photo" else 50) * MEGABYTE, "file is too big")
    if kind == "photo":
        try:
            sides = Image.open(io.BytesIO(upload.data)).size
        except UnidentifiedImageError:
            raise Violation("IMAGE_PROCESS_FAILED") from None
        require(sum(sides) <= 10_000 and max(sides) <= 20 * min(sides), "PHOTO_INVALID_DIMENSIONS")


def check_commands(commands, language):
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    require(re.fullmatch(r"([a-z]{2})?", language), "invalid language code specified")
    for command in commands:
        require(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")


class Specification:
    """Checks names, types and required fields against a JSON description of the Bot API."""

    def __init__(self, path):
        description = json.loads(path.read_text(encoding="utf-8"))
        self._methods = description["methods"]
        self._types = description["types"]

    def check_request(self, method, parameters):
        require(method in self._methods, f"unknown method {method}")
        problem = self._fields_problem(self._methods[method], parameters, method)
        require(problem is None, problem)

    def check_value(self, type_name, value):
        problem = self._problem([type_name], value, type_name)
        require(problem is None, problem)

    def _fields_problem(self, owner, values, where):
        fields = {field["name"]: field for field in owner.get("fields", ())}
        for name, field in fields.items():
            if field["required"] and name not in values:
                return f"{where}.{name} is missing"
        for name, value in values.items():
            if name not in fields:
                return f"{where}.{name} is unknown"
            if problem := self._problem(fields[name]["types"], value, f"{where}.{name}"):
                return problem
        return None

    def _problem(self, type_names, value, where):
        problems = [self._type_problem(name, value, where) for name in type_names]
        return problems[0] if all(problems) else None

    def _type_problem(self, name, value, where):
        mismatch = f"{where} is not {name}"
        if name in _SCALARS:
            return None if type(value) in _SCALARS[name] else mismatch
        if name.startswith("Array of "):
            if not isinstance(value, list):
                return mismatch
            item_type = [name.removeprefix("Array of ")]
            return next(filter(None, (self._problem(item_type, v, where) for v in value)), None)
        if subtypes := self._types[name].get("subtypes"):
            return self._problem(subtypes, value, where)
        if not isinstance(value, dict):
            return mismatch
        return self._fields_problem(self._types[name], value, where)


_SCALARS = {
    "String": (str,),
    "Integer": (int,),
    "Float": (int, float),
    "Boolean": (bool,),
    "InputFile": (Upload,),
}
_REFERENCE = Path(os.environ.get("GAMENIGHT_SHARED", Path(__file__).parents[3] / "shared"))


@cache
def reference_specification():
    """None where there is no reference folder."""
    path = _REFERENCE / "specs" / "telegram-api.json"
    return Specification(path) if path.is_file() else None
