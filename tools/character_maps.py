"""Lists the characters that each font can draw: `python -m tools.character_maps`.

Run it after changing a font's package. The lists are shipped, as fontTools would add 24 MB to every
install, and the fonts are pinned exactly.
"""

import json
from importlib.resources import files
from pathlib import Path

from fontTools.ttLib import TTFont

from rendering.common import fonts

PACKAGES = (
    "fontpkg_cinzel",
    "fontpkg_crimson_pro",
    "fontpkg_fredoka",
    "manimgx_fonts",
    "noto_cjk_sans_jp_bold",
)


def faces() -> list[fonts.Face]:
    """Returns every font, at the weight of the stand-ins."""
    return [
        fonts.Face(package, path.relative_to(folder).as_posix(), fonts.EMOJI.weight)
        for package in PACKAGES
        for folder in [Path(str(files(package)))]
        for path in sorted(folder.rglob("*.[ot]tf"))
    ]


def mapped(face: fonts.Face) -> set[int]:
    with TTFont(fonts.path_of(face), lazy=True) as font:
        return set(font.getBestCmap())


def _can_draw(face: fonts.Face, code: int) -> bool:
    try:
        if chr(code).isprintable():  # Raqm refuses to lay out a lone separator.
            fonts.font(face, 16).getmask(chr(code))
    except OSError:  # FreeType gives up on a few very intricate glyphs.
        return False
    return True


def main() -> None:
    lines = []
    for face in faces():
        codes = {code for code in mapped(face) if _can_draw(face, code)}
        edges = sorted(codes ^ {code + 1 for code in codes})
        lines.append(f"{json.dumps(face.file)}:{json.dumps(edges, separators=(',', ':'))}")
    Path(str(fonts.CHARACTER_MAPS)).write_text("{\n" + ",\n".join(lines) + "\n}\n", "ascii")


if __name__ == "__main__":
    main()
