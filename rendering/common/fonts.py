"""The typefaces, all from declared packages, each opened when it is first needed."""

import json
from bisect import bisect
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import ImageFont

CHARACTER_MAPS = files("rendering.common") / "character_maps.json"
"""For each font, the code points at which its runs of characters start and stop, in turn."""
_STAND_IN_WEIGHT = 550
_SCRIPTS = (
    "Symbols Arabic Hebrew Devanagari Thai Bengali Tamil Telugu Gujarati Gurmukhi Kannada "
    "Malayalam Oriya Sinhala Khmer Lao Myanmar Armenian Georgian Ethiopic"
)


class Face(NamedTuple):
    """A font at one weight."""

    package: str
    file: str
    weight: int


TITLE = Face("fontpkg_cinzel", "files/Cinzel[wght].ttf", 700)
TEXT = Face("manimgx_fonts", "NotoSans[wght].ttf", 450)
BOLD = Face(TEXT.package, TEXT.file, 700)
ROUND = Face("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf", 450)
ROUND_BOLD = Face(ROUND.package, ROUND.file, 600)
EMOJI = Face("manimgx_fonts", "NotoEmoji[wght].ttf", _STAND_IN_WEIGHT)
_CJK = Face("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf", 700)
"""It has only this weight, and is half the size of the variable font."""


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """Opens a font for our own words. Players' words go through `lettering`."""
    # By path, so that FreeType maps the file and only the glyphs in use take memory.
    opened = ImageFont.FreeTypeFont(path_of(face), size)
    if face.file == _CJK.file:
        return opened
    opened.set_variation_by_axes(
        [
            face.weight if axis["name"] == b"Weight" else axis["default"] or 0
            for axis in opened.get_variation_axes()
        ]
    )
    return opened


@lru_cache(maxsize=16)
def fallbacks(face: Face) -> tuple[Face, ...]:
    """The face, then those that stand in for it, in the order to try them."""
    scripts = (f"NotoSans{script}[wght].ttf" for script in _SCRIPTS.split())
    return (
        face,
        Face(TEXT.package, TEXT.file, face.weight),
        EMOJI,
        *(Face(EMOJI.package, file, _STAND_IN_WEIGHT) for file in scripts),
        _CJK,
    )


def has_glyph(face: Face, character: str) -> bool:
    return bisect(_character_maps()[face.file], ord(character)) % 2 == 1


def path_of(face: Face) -> str:
    return str(files(face.package).joinpath(face.file))


@cache
def _character_maps() -> dict[str, list[int]]:
    maps: dict[str, list[int]] = json.loads(CHARACTER_MAPS.read_bytes())
    return maps
