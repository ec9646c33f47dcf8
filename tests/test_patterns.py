"""No pattern in the source takes worse than linear time, however it is fed."""

import ast
import builtins
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest

from tests.support.backtracking import Replay

ROOT = Path(__file__).parents[1]
METHODS = {"match", "fullmatch", "search", "sub", "subn", "split", "findall", "finditer"}


def patterns_used(package):
    """Each call of `re`, or of a compiled pattern: where it is, its pattern and its method."""
    for file in sorted((ROOT / package).rglob("*.py")):
        source = file.read_text(encoding="utf-8")
        if "\nimport re\n" not in source:
            continue
        module = ".".join(file.relative_to(ROOT).with_suffix("").parts)
        names = vars(import_module(module))
        for call in ast.walk(ast.parse(source)):
            match call:
                case ast.Call(func=ast.Attribute(ast.Name(owner), method)) if method in METHODS:
                    if owner == "re":
                        yield f"{module}:{call.lineno}", compiled(call, names), method
                    elif isinstance(names.get(owner), re.Pattern):
                        yield f"{module}:{call.lineno}", names[owner], method


class Local(str):
    def __getattr__(self, name):
        return self


def compiled(call, names):
    """The call's pattern, with a plain word in place of each local variable."""
    scope = defaultdict(lambda: Local("word"), {**vars(builtins), **names})
    flags = re.DOTALL if "re.DOTALL" in ast.unparse(call) else 0
    return re.compile(eval(ast.unparse(call.args[0]), names, scope), flags)


@pytest.mark.parametrize("package", ["bot", "cogs", "engine", "rendering"])
def test_every_pattern_is_linear(package):
    slow = {
        place: text
        for place, pattern, method in patterns_used(package)
        if isinstance(pattern.pattern, str) and (text := Replay(pattern, method).slow_input())
    }
    assert not slow, "\n".join(f"{place} is slow on {text!r}" for place, text in slow.items())


@pytest.mark.parametrize(
    ("pattern", "method"),
    [
        (r"^([*_`]+)(.+)\1$", "sub"),
        (r"\W+$", "sub"),
        (r"“[^”]*”", "findall"),
        (r".*[aeiouy].*ing", "fullmatch"),
        (r"(?:(?:^|[\s,])(?:ok|now)\b\W*?)+$", "sub"),
        (r"(a+)+b", "match"),
    ],
)
def test_a_slow_pattern_is_found_out(pattern, method):
    assert Replay(re.compile(pattern), method).slow_input()
