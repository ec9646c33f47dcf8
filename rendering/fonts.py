"""The typefaces, all from declared packages, each opened when it is first needed."""

from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont

_NOT_A_CHARACTER = "\U0010ffff"
_PROBE_SIZE = 16
_SCRIPTS = (
    "Symbols Arabic Hebrew Devanagari Thai Bengali Tamil Telugu Gujarati Gurmukhi Kannada "
    "Malayalam Oriya Sinhala Khmer Lao Myanmar Armenian Georgian Ethiopic"
)


@dataclass(frozen=True)
class Face:
    """A variable font at one weight."""

    package: str
    file: str
    weight: int


TITLE = Face("fontpkg_cinzel", "files/Cinzel[wght].ttf", 700)
TEXT = Face("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf", 450)
BOLD = Face(TEXT.package, TEXT.file, 700)
ROUND = Face("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf", 450)
ROUND_BOLD = Face(ROUND.package, ROUND.file, 600)


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """A font for our own words. Players' words go through `rendering.lettering`."""
    return _open(face, size, None)


def emoji_face(like: Face) -> Face:
    return Face("manimgx_fonts", "NotoEmoji[wght].ttf", like.weight)


@lru_cache(maxsize=16)
def fallbacks(face: Face) -> tuple[Face, ...]:
    """The face, then those that stand in for it at the same weight, in the order to try them."""
    return (
        face,
        Face(TEXT.package, TEXT.file, face.weight),
        emoji_face(face),
        *(Face("manimgx_fonts", f"NotoSans{s}[wght].ttf", face.weight) for s in _SCRIPTS.split()),
        Face("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc", face.weight),
    )


@lru_cache(maxsize=8192)
def has_glyph(face: Face, character: str) -> bool:
    """Whether the face draws the character as something other than its box for the unknown."""
    probe, unknown = _probe(face.package, face.file)
    return _ink(probe, character) != unknown


@lru_cache(maxsize=32)
def _probe(package: str, file: str) -> tuple[ImageFont.FreeTypeFont, tuple[float, bytes]]:
    probe = _open(Face(package, file, 400), _PROBE_SIZE, ImageFont.Layout.BASIC)
    return probe, _ink(probe, _NOT_A_CHARACTER)


def _ink(probe: ImageFont.FreeTypeFont, character: str) -> tuple[float, bytes]:
    return probe.getlength(character), bytes(probe.getmask(character))


def _open(face: Face, size: int, layout: ImageFont.Layout | None) -> ImageFont.FreeTypeFont:
    # By path, so that FreeType maps the file and only the glyphs in use take memory.
    path = str(files(face.package).joinpath(face.file))
    opened = ImageFont.FreeTypeFont(path, size, layout_engine=layout)
    opened.set_variation_by_axes(
        [
            face.weight if axis["name"] == b"Weight" else axis["default"] or 0
            for axis in opened.get_variation_axes()
        ]
    )
    return opened
