"""Checks requests against Discord's published OpenAPI description."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

_check_type = Draft202012Validator.VALIDATORS["type"]


def _type_or_numeric_id(validator, types, instance, schema):
    # Discord also takes an id as a number, which is how discord.py sends some.
    if not (schema.get("format") == "snowflake" and type(instance) is int):
        yield from _check_type(validator, types, instance, schema)


_Validator = validators.extend(Draft202012Validator, {"type": _type_or_numeric_id})


class Spec:
    def __init__(self, folder):
        text = (folder / "specs" / "discord-openapi.json").read_text(encoding="utf-8")
        document = json.loads(text)
        self._root = _Validator(document)
        self._verdicts = {}
        # A literal segment such as `@original` goes before a parameter in its place.
        paths = sorted(document["paths"].items(), key=lambda item: item[0].count("{"))
        self._routes = [(re.compile(re.sub(r"{\w+}", "[^/]+", path)), each) for path, each in paths]

    def fault(self, method, path, query=(), body=None):
        """Why Discord would refuse the request, or None."""
        route = next((each for pattern, each in self._routes if pattern.fullmatch(path)), {})
        operation = route.get(method.lower())
        if operation is None:
            return "no such route"
        unknown = set(query) - {each["name"] for each in operation.get("parameters", ())}
        if unknown:
            return f"unknown query parameters {sorted(unknown)}"
        if "requestBody" not in operation:
            return None if body is None else "takes no body"
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        key = operation["operationId"], json.dumps(body)
        if key not in self._verdicts:  # every test registers the same long list of commands
            error = best_match(self._root.evolve(schema=schema).iter_errors(body))
            self._verdicts[key] = error and f"{error.json_path}: {error.message}"
        return self._verdicts[key]


@cache
def reference_spec():
    """None where there is no reference folder."""
    folder = Path(os.environ.get("GAMENIGHT_SHARED", Path(__file__).parents[3] / "shared"))
    return Spec(folder) if folder.is_dir() else None
