import tomllib
from importlib.metadata import requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
LINES = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if line[0] != "#"]
CONSTRAINTS = (ROOT / "constraints.txt").read_text().splitlines()
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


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


def pinned(lines):
    return {canonicalize_name(pin.name): str(pin.specifier)[2:] for pin in applying(lines)}


def needed(lines, pins):
    """The names of all that these requirements bring in. Each must be pinned to match."""
    waiting, names = applying(lines), set()
    while waiting:
        need = waiting.pop()
        if (name := canonicalize_name(need.name)) != "monstertable":
            names.add(name)
            assert name in pins and pins[name] in need.specifier, f"{need}: `make requirements`"
            waiting += applying(requires(name) or [], need.extras)
    return names


def test_a_hosts_pins_are_what_the_bot_needs_and_no_more():
    pins = pinned(LINES[:-1])
    assert needed(PROJECT["dependencies"], pins) == set(pins)
    assert pins.items() <= pinned(CONSTRAINTS).items()


def test_all_that_the_demo_and_the_tests_install_is_pinned():
    extras = PROJECT["optional-dependencies"]
    assert "linkify-it-py" in needed(extras["demo"] + extras["dev"], pinned(CONSTRAINTS))


def test_no_pin_holds_an_address():
    assert not [line for line in LINES + CONSTRAINTS if "/" in line]
