"""Brings every `.po` file in line with the English in the source; or starts one for a new language.

python -m tools.update_catalogues [CODE ...]
"""

import argparse
import ast
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from engine.language import N_each

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "engine" / "locales"
PACKAGES = ("engine", "rendering", "bot", "cogs")
_LITERALS = {"_": 1, "N_": 1, "noun": 1, "N_noun": 1, "pgettext": 2, "ngettext": 2, "N_each": 2}
"""How many of each function's first arguments are text for translators."""
_WITH_CONTEXT = ("pgettext", "N_each")
_HEADER = "# Monstertable's words. Model-made, and not checked by native speakers."


def sources() -> Iterator[tuple[str, ast.Module]]:
    for path in (path for package in PACKAGES for path in sorted((ROOT / package).rglob("*.py"))):
        yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_bytes())


def calls(tree: ast.AST) -> Iterator[tuple[str, list[str], ast.Call]]:
    """Yields each call that translates or marks literal text: its name, that text, and itself."""
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    for call in sorted(found, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(call.func, ast.Name) and (count := _LITERALS.get(call.func.id)):
            given = call.args[:count]
            texts = [str(arg.value) for arg in given if isinstance(arg, ast.Constant)]
            if len(texts) == count and call.func.id == "N_each":
                yield from (("N_each", [texts[0], one], call) for one in N_each(*texts))
            elif len(texts) == count:
                yield call.func.id, texts, call


def template() -> Catalog:
    """Every message. Babel's own extractor loses one that has another among its arguments."""
    messages = Catalog(project="Monstertable", fuzzy=False)
    for path, tree in sources():
        for name, texts, _ in calls(tree):
            context = "noun" if "noun" in name else texts[0] if name in _WITH_CONTEXT else None
            id_ = tuple(texts) if name == "ngettext" else texts[-1]
            messages.add(id_, locations=[(path, 0)], context=context)
    return messages


def update(code: str, english: Catalog) -> None:
    path = FOLDER / f"{code}.po"
    ours = Catalog(Locale.parse(code, sep="-"), project="Monstertable", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            ours = read_po(file)
    ours.update(english, no_fuzzy_matching=True, update_creation_date=False)
    ours.header_comment = _HEADER if not path.exists() else ours.header_comment
    with path.open("wb") as file:
        write_po(file, ours, width=0, include_lineno=False, ignore_obsolete=True)
    missing = sum(not it.string or "" in (*it.string,) for it in ours)
    print(f"{code}: {len(ours)} messages, {missing} to translate")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="Discord's, such as it or pt-BR")
    english = template()
    for code in parser.parse_args().codes or sorted(path.stem for path in FOLDER.glob("*.po")):
        update(code, english)


if __name__ == "__main__":
    main()
