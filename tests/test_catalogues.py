"""Every language has every message, in a form that works."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

import bot
from bot.kalambury.match import SETTINGS
from bot.kalambury.render.photos import PhotoFault
from bot.kriskros.dictionaries import fault_key
from bot.kriskros.match import house_settings
from bot.messages import LANGUAGES, Span, Style, plain
from bot.platforms.base import MissingCapability, Permission
from bot.text.catalogue import _bundle, _pieces, folders
from bot.text.localizer import Localizer
from games.core import Common
from games.kalambury import decks, rules, state, track
from games.kalambury.deck import Category, WordKind
from games.kriskros import rules as kriskros_rules
from games.kriskros.lexicon import Fault
from games.kriskros.state import Ending

PLURALS = {"en": {"one", "other"}, "sk": {"one", "few", "other"}, "pl": {"one", "few", "many"}}
FAMILIES = {
    "table-no": Common,
    "table-words-in": LANGUAGES,
    "help-permission": Permission,
    "help": ["table", "chat"],
    "table-handicap": MissingCapability,
    "table-motion": ["pause", "resume", "skip", "stop", "kick"],
    "kriskros-no": kriskros_rules.Illegal,
    "kriskros-end": Ending,
    "kriskros-how": kriskros_rules.Placing,
    "kalambury-no": rules.Illegal,
    "kalambury-outcome": state.TurnOutcome,
    "kalambury-effect": set(track.Effect) - {track.Effect.NONE},
    "kalambury-category": Category,
    "kalambury-kind": WordKind,
    "kalambury-picture": PhotoFault,
    "decks-problem": decks.ProblemCode,
    "decks-refused": decks.RefusalCode,
    "settings-kalambury": [each.name for each in SETTINGS],
    "settings-kriskros": [each.name for each in house_settings(["sk"])],
}


class Parts(visitor.Visitor):
    def __init__(self, message):
        self.variables, self.references, self.selections = set(), set(), []
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.selections.append((node.selector.id.name, {v.key.name for v in node.variants}))
        self.generic_visit(node)


@cache
def catalogue(language):
    messages = {}
    for file in (file for folder in folders(language) for file in folder.iterdir()):
        entries = FluentParser().parse(file.read_text(encoding="utf-8")).body
        assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
        for entry in (each for each in entries if isinstance(each, ftl.Message)):
            assert entry.id.name.startswith(f"{file.name.removesuffix('.ftl')}-")
            assert entry.id.name not in messages
            messages[entry.id.name] = Parts(entry)
    return messages


def variables(language, key):
    parts = catalogue(language)[key]
    return parts.variables.union(*(variables(language, each) for each in parts.references))


@cache
def source_nodes():
    sources = Path(bot.__file__).parent.rglob("*.py")
    return [node for path in sources for node in ast.walk(ast.parse(path.read_text("utf-8")))]


@cache
def key_pattern():
    areas = "|".join({key.partition("-")[0] for key in catalogue("en")})
    return re.compile(f"({areas})-[a-z-]*[a-z]")


def is_key(node):
    return isinstance(node, ast.Constant) and key_pattern().fullmatch(str(node.value))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_language_has_the_same_keys_and_variables(language):
    assert catalogue(language).keys() == catalogue("en").keys()
    assert not [key for key in catalogue("en") if variables(language, key) - variables("en", key)]


def test_every_key_in_the_source_is_in_the_catalogue():
    used = {node.value for node in source_nodes() if is_key(node)} | set(map(fault_key, Fault))
    used |= {f"{stem}-{end.replace('_', '-')}" for stem, ends in FAMILIES.items() for end in ends}
    assert not used - catalogue("en").keys()


def test_every_call_gives_its_message_what_it_needs():
    for call in (node for node in source_nodes() if isinstance(node, ast.Call) and node.args):
        given = {keyword.arg for keyword in call.keywords}
        spoken = is_key(call.args[0]) and re.search("(voice|plain|Denied)$", ast.unparse(call.func))
        if spoken and None not in given:
            assert variables("en", call.args[0].value) <= given, ast.unparse(call)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_formats_with_all_its_plurals(language):
    for key, parts in catalogue(language).items():
        assert all(forms >= PLURALS[language] for _, forms in parts.selections), key
        for count in (0, 1, 2, 5, 22):
            text = Localizer(language).plain(key, **dict.fromkeys(variables(language, key), count))
            assert text
            assert not re.search("[<>{}]", text), key


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", ["1 point", "2 points", "5 points", "22 points"]),
        ("sk", ["1 bod", "2 body", "5 bodov", "22 bodov"]),
        ("pl", ["1 punkt", "2 punkty", "5 punktów", "22 punkty"]),
    ],
)
def test_plurals(language, forms):
    assert [Localizer(language).plain("kriskros-points", count=n) for n in (1, 2, 5, 22)] == forms


@pytest.mark.parametrize("language", LANGUAGES)
def test_secrets_stand_in_spans_of_their_own(language):
    phrase = Localizer(language)("kalambury-phrase", phrase="kot", category="x")
    assert [span.text for span in phrase if span.style is Style.BOLD] == ["kot"]
    rack = Localizer(language)("kriskros-rack", tiles="A ?")
    assert [span.text for span in rack if span.style is Style.CODE] == ["A ?"]


def test_an_argument_is_never_markup():
    hostile = "<b>{ $name }\0name\0</code>"
    text = Localizer("en")("table-left", name=hostile)
    assert text == (Span(f"{hostile} leaves the table."),)
    assert plain(text).startswith(hostile)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_short_way_for_simple_messages_gives_what_fluent_does(language):
    for key in catalogue(language):
        given = dict.fromkeys(variables(language, key), 7)
        bundle = _bundle(language, key)
        formatted, _ = bundle.format_pattern(bundle.get_message(key).value, given)
        assert "".join(_pieces(language, key, **given)) == formatted, key
