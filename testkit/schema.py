"""Checks a request against Discord's limits and, where its API description is at hand, that too."""

import json
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sized
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match
from simcord import HttpLogEntry

Payload: TypeAlias = dict[str, Any]
"""A JSON object, as Discord sends or takes it."""

OPENAPI = Path(__file__).parents[2] / "shared" / "discord" / "openapi.json"
ROW, BUTTON, MENU, TEXT, LABEL = 1, 2, 3, 10, 18
AUTOCOMPLETE, MODAL = 8, 9
SILENT, COMPONENTS_V2 = 1 << 12, 1 << 15
LONGEST = {"custom_id": 100, "label": 80, "placeholder": 150}
_LENGTHS = (0, 1, 2, 5, 10, 25, 32, 40, 45, 80, 100, 150, 256, 512, 1024, 2000, 2048, 4000)
"""The bounds that the description sets on texts and lists. Lengths between two fare alike."""


def check_requests(requests: Iterable[HttpLogEntry]) -> None:
    """Fails if Discord would refuse any of simcord's `env.http_requests`."""
    requests = list(requests)
    found = [
        f"{request.method} {request.path}: {problem}"
        for request in requests
        for problem in problems(request.method, request.path, request.json)
    ]
    found += _reused_forms(request.json for request in requests if request.json)
    assert not found, "\n".join(found)


def problems(method: str, path: str, body: Any) -> list[str]:
    """Why Discord would refuse this body. `path` has no /api/v10 in front."""
    if body is None:
        return []
    found = list(_past_limits(path, body))
    if method == "POST" and re.fullmatch("/channels/[0-9]+/messages", path):
        found += _notification(body)
    return found or (list(_description().problems(method, path, body)) if OPENAPI.exists() else [])


def parts(components: Iterable[Payload] | None) -> Iterator[Payload]:
    """Every component, however deep."""
    for part in components or ():
        yield part
        yield from parts(part.get("components"))
        yield from parts([part[key] for key in ("accessory", "component") if key in part])


def _past_limits(path: str, body: Payload) -> Iterator[str]:
    if path.endswith("/callback"):
        check = {AUTOCOMPLETE: _choices, MODAL: _modal}.get(body["type"], _message)
        yield from check(body.get("data") or {})
    elif path.endswith("/threads"):
        yield from _within("a thread's name", body["name"], 100)
    elif "/messages" in path or path.startswith("/webhooks/"):
        yield from _message(body)


def _notification(body: Payload) -> Iterator[str]:
    """Discord takes these messages, but they fail a player's phone."""
    allowed = body.get("allowed_mentions") or {}
    pings = allowed.get("users") or allowed.get("roles")
    if (body.get("flags") or 0) & SILENT:
        yield from ["a ping is silent"] if pings else []
    elif len(re.findall(r"[^\W\d]{2,}", body.get("content") or "")) < 3:
        yield "it would ring with no words on the lock screen"


def _reused_forms(bodies: Iterable[Any]) -> Iterator[str]:
    """A phone would show the earlier text."""
    seen: dict[str, Payload] = {}
    for body in bodies:
        if isinstance(body, dict) and body.get("type") == MODAL and "data" in body:
            form = body["data"]
            if seen.setdefault(form["custom_id"], form) != form:
                yield f"the form {form['custom_id']!r} is shown again with other text"


def _within(what: str, value: Sized, most: int, least: int = 1) -> Iterator[str]:
    # Discord does not say how it counts an emoji, so this counts the stricter way.
    size = len(value.encode("utf-16-le")) // 2 if isinstance(value, str) else len(value)
    if not least <= size <= most:
        yield f"{what}: {size} long, where Discord allows {least} to {most}"


def _message(body: Payload) -> Iterator[str]:
    found, files = list(parts(body.get("components"))), body.get("attachments") or []
    yield from _within("the content", body.get("content") or "", 2000, 0)
    yield from _within("the nonce", str(body.get("nonce", "")), 25, 0)
    yield from _within("the components", found, 40, 0)
    yield from _within("the files", files, 10, 0)
    words = "".join(part["content"] for part in found if part["type"] == TEXT)
    yield from _within("the text", words, 4000, 0)
    for picture in (*files, *(item for part in found for item in part.get("items", ()))):
        yield from _within("alt text", picture.get("description") or "", 1024, 0)
    if (body.get("flags") or 0) & COMPONENTS_V2 and (body.get("content") or body.get("embeds")):
        yield "a Components V2 message has content or embeds"
    yield from _controls(found)


def _modal(body: Payload) -> Iterator[str]:
    yield from _within("a form's title", body["title"], 45)
    yield from _within("a form's custom_id", body["custom_id"], 100)
    yield from _within("a form's fields", body["components"], 5)
    yield from _controls(list(parts(body["components"])))


def _choices(body: Payload) -> Iterator[str]:
    yield from _within("the choices", body["choices"], 25, 0)
    for choice in body["choices"]:
        yield from _within("a choice's name", choice["name"], 100)
        yield from _within("a choice's value", str(choice["value"]), 100)


def _controls(found: list[Payload]) -> Iterator[str]:
    ids = Counter(part["custom_id"] for part in found if "custom_id" in part)
    yield from (f"custom_id {name!r} is used twice" for name, uses in ids.items() if uses > 1)
    for part in found:
        for key, most in (LONGEST | {"label": 45} if part["type"] == LABEL else LONGEST).items():
            if part.get(key) is not None:
                yield from _within(f"{key} {part[key]!r}", part[key], most)
        if part["type"] == TEXT:
            yield from _within("a text", part["content"], 4000)
        if part["type"] == ROW:
            only_buttons = all(control["type"] == BUTTON for control in part["components"])
            yield from _within("a row", part["components"], 5 if only_buttons else 1)
        if "options" in part:
            yield from _within("the options", part["options"], 25 if part["type"] == MENU else 10)
            if len({option["value"] for option in part["options"]}) < len(part["options"]):
                yield "two options have one value"
        for option in part.get("options", ()):
            for key, least in (("label", 1), ("value", 1), ("description", 0)):
                yield from _within(f"an option's {key}", option.get(key) or "", 100, least)


class _Description:
    """Discord's API description. Validating is slow, so each shape of a part is judged once."""

    def __init__(self, spec: Payload) -> None:
        self._verdicts: dict[Hashable, bool] = {}
        self._plain = Draft202012Validator(spec)
        extend: Any = validators.extend
        self._quick = extend(Draft202012Validator, {"$ref": self._remembered})(spec)
        self._routes = [
            (method.upper(), re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), content["schema"])
            for path in sorted(spec["paths"], key=lambda path: path.count("{"))
            for method, operation in spec["paths"][path].items()
            if "requestBody" in operation
            if (content := operation["requestBody"]["content"].get("application/json"))
        ]

    def problems(self, method: str, path: str, body: Any) -> Iterator[str]:
        schemas = (s for verb, route, s in self._routes if verb == method and route.fullmatch(path))
        schema, body = next(schemas, None), _with_text_ids(body)
        if schema is None:
            yield "Discord describes no such request"
        elif not self._quick.evolve(schema=schema).is_valid(body):
            error = best_match(self._plain.evolve(schema=schema).iter_errors(body))
            yield f"{error.json_path}: {error.message[-300:]}"

    def _remembered(
        self, validator: Any, ref: str, instance: Any, schema: Any
    ) -> Iterator[ValidationError]:
        key = ref, _shape(instance)
        if key not in self._verdicts:
            errors = Draft202012Validator.VALIDATORS["$ref"](validator, ref, instance, schema)
            self._verdicts[key] = next(errors, None) is None
        if not self._verdicts[key]:
            yield ValidationError(ref)


@cache
def _description() -> _Description:
    return _Description(json.loads(OPENAPI.read_bytes()))


def _shape(value: Any) -> Hashable:
    if isinstance(value, dict):
        # A command's name must fit a pattern, so no other name can stand for it.
        named = "name" in value and "description" in value and value["name"]
        return named, *((key, _shape(item)) for key, item in value.items())
    if isinstance(value, list):
        return bisect_left(_LENGTHS, len(value)), frozenset(map(_shape, value))
    if isinstance(value, str):
        return str, bisect_left(_LENGTHS, len(value)), value.isdigit()
    if type(value) is int and value > 2**16:
        return int, max(24, value.bit_length())
    return repr(value)


def _with_text_ids(value: Any, within: str | None = None) -> Any:
    """Discord takes an id as a number too, though its description says text."""
    if isinstance(value, dict):
        fields = {key: _with_text_ids(item, key) for key, item in value.items()}
        return fields | {"id": str(value["id"])} if within == "attachments" else fields
    if isinstance(value, list):
        return [_with_text_ids(item, within) for item in value]
    return str(value) if type(value) is int and value >= 2**53 else value
