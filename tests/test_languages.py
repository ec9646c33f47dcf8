"""The catalogues are whole, and agree with the English in the source."""

import ast
import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from engine import language
from engine.language import ENGLISH, LANGUAGES, Noun, _, nearest, speaking
from engine.words import listed
from rendering.common.lettering import drawable
from tools.update_catalogues import FOLDER, calls, sources, template

OTHERS = [code for code in LANGUAGES if code != ENGLISH]
parsed = cache(lambda: list(sources()))
english = cache(template)


def fields(text):
    return {name for __, name, *___ in Formatter().parse(text) if name is not None}


def commands(text):
    return set(re.findall(r"(?<![\w/}])/[a-z][a-z-]+", text, re.ASCII))


def each(value):
    return [value] if isinstance(value, str) else list(value)


def test_no_message_is_glued_together_and_each_call_fills_its_fields():
    for path, tree in parsed():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "_",
                "N_",
                "ngettext",
            ):
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), (path, node.lineno)
        for name, texts, call in calls(tree):
            given = {keyword.arg for keyword in call.keywords}
            if name in ("_", "ngettext", "pgettext") and None not in given:
                wanted = set().union(*map(fields, texts)) - {"count"} - given
                assert not wanted, (path, call.lineno)


def test_no_module_hides_the_function_that_translates():
    for path, tree in parsed():
        nodes = list(ast.walk(tree))
        if any(isinstance(node, ast.alias) and node.name == "_" for node in nodes):
            stored = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
            bound = [n.id for n in stored] + [n.arg for n in nodes if isinstance(n, ast.arg)]
            assert "_" not in bound, path


@pytest.mark.parametrize("code", OTHERS)
def test_every_message_is_translated_with_the_same_fields_and_commands(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        catalogue = read_po(file)
    assert len(catalogue) == len(english()), "run `make translations`"
    for message in filter(lambda message: message.id, english()):
        ours = catalogue.get(each(message.id)[0], message.context)
        assert ours and all(each(ours.string)) and not ours.fuzzy, message.id
        named, count = (
            [*map(fields, each(message.id))],
            {"count"} if message.pluralizable else set(),
        )
        for form in each(ours.string):
            assert set.intersection(*named) - count <= fields(form) <= set.union(count, *named), (
                form
            )
            assert commands(form) >= commands(each(message.id)[-1]), form


def test_a_language_that_we_lack_gets_its_kin_or_english(monkeypatch):
    monkeypatch.setattr(language, "LANGUAGES", [ENGLISH, "es-ES"])
    assert [nearest(code) for code in ("es-419", "en-GB", "fi", None)] == ["es-ES", *[ENGLISH] * 3]


def test_a_name_is_declined_and_agreed_with_even_in_a_list():
    trolls = Noun.of("Trolle", {"dat": "Trollen", "g": "m"})
    fairies = Noun.of("Feen", {"g": "f"})
    message = "{who:dat}, {who:m=er/f=sie}"
    assert _(message, who=fairies.styled("*{}*".format)) == "*Feen*, sie"
    assert _(message, who="Ann") == "Ann, er"
    with speaking("de"):
        assert _(message, who=listed([trolls, fairies])) == "Trollen und Feen, er"


def labels_and_limits():
    """Each message that labels a control, with the most that Discord takes."""
    limits = {"form": {0: 45}, "text_field": {1: 45, "hint": 100, "example": 100}}
    limits |= {"choice_field": {1: 45, "hint": 100}, "picture_field": {0: 45, 1: 100}}
    limits |= {"words_field": {1: 45, 3: 100, 4: 100}, "description_field": {0: 45, 2: 100}}
    limits |= {"button": {0: 80}, "option": {0: 100, 2: 100}, "menu": {0: 150}}
    for __, tree in parsed():
        for node in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            given = dict(enumerate(node.args)) | {it.arg: it.value for it in node.keywords}
            for place, most in limits.get(getattr(node.func, "id", ""), {}).items():
                found = calls(given[place]) if place in given else ()
                yield from ((texts[0], most) for name, texts, ___ in found if name == "_")


@pytest.mark.parametrize("code", LANGUAGES)
def test_labels_fit_discords_limits_and_every_letter_has_a_glyph(code):
    translate, labels = language.catalogue(code).gettext, list(labels_and_limits())
    assert len(labels) > 200
    assert not [translate(text) for text, most in labels if len(translate(text)) > most]
    letters = {c for it in english() for c in translate(each(it.id)[0]) if c.isalpha()}
    assert not [letter for letter in letters if not drawable(letter)]
