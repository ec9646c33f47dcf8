import tomllib
from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
LINES = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if line[0] != "#"]


def applying(lines, extras=()):
    """Those that apply to this platform and Python."""
    return [
        requirement
        for requirement in map(Requirement, lines)
        if not requirement.marker
        or any(requirement.marker.evaluate({"extra": extra}) for extra in ("", *extras))
    ]


def test_hosts_get_exact_versions_and_then_the_bot_itself():
    *pins, last = LINES
    assert last == "-e ."
    assert all([s.operator for s in Requirement(pin).specifier] == ["=="] for pin in pins)


def test_the_pins_are_what_the_bot_needs_and_no_more():
    """If this fails, run `make requirements`."""
    pins = {canonicalize_name(pin.name): str(pin.specifier)[2:] for pin in applying(LINES[:-1])}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    waiting, needed = applying(project["dependencies"]), set()
    while waiting:
        need = waiting.pop()
        needed.add(name := canonicalize_name(need.name))
        assert name in pins and pins[name] in need.specifier, f"{need} is not pinned to match"
        waiting += applying(requires(name) or [], need.extras)
    assert needed == set(pins)
