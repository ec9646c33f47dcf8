"""Something to look at for Stuff that came without a picture: the things that it names."""

import json
import lzma
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import regex
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from engine.language import speaking
from engine.party.model.events import Stuff
from engine.party.text.keywords import language_for
from engine.party.vocabulary import languages_of, listed_as, may_be_plural, stem, words_of
from engine.words import fold
from rendering.common.fonts import EMOJI, font, has_glyph
from rendering.common.painting import lay, paint_to_fit, toned
from rendering.common.shapes import Shape, flat, oblong, oval, placed, rounded
from rendering.party.palette import BERRY, CRAYONS, GOLD, INK, ORANGE, PINK, WHITE, mix
from rendering.sketch.arrays import filled

INDEX = Path(__file__).with_name("doodles.json.xz")
"""Packed by `tools/make_doodles.py`."""
_GLYPH = 1.1
"""The room that most emoji need, in ems."""
_SOLID = 245
_LARGEST_TOKEN = 112
_LONGEST_NAME = 6
_PLACES = (
    ((0, 0, 1),),
    ((0, 0, 0.72), (0.46, 0.46, 0.54)),
    ((0.16, 0, 0.68), (0.55, 0.55, 0.45), (0, 0.55, 0.45)),
)
"""The left, top and size of one, two or three things, as shares of their room."""


class Thing(NamedTuple):
    """What a doodle shows: an emoji, or with none a wrapped present, and its colour."""

    emoji: str
    crayon: str


class Names(NamedTuple):
    """One language's words for things, each with its emoji."""

    spellings: dict[str, str]
    stems: dict[str, str]
    guesses: dict[str, str]
    """Keywords that may not be names at all, for a scene that names nothing else."""


def things_for(stuff: Stuff) -> tuple[Thing, ...]:
    """The things that the scene names, or else a present."""
    named = _things_as_written(stuff.scene, language_for(stuff.scene))
    return named or (Thing("", CRAYONS[stuff.number * 3 % len(CRAYONS)]),)


@lru_cache(256)  # Every picture of a party shows the same hoards.
def _things_as_written(scene: str, code: str) -> tuple[Thing, ...]:
    with speaking(code):
        return things_in(scene)


def things_in(scene: str) -> tuple[Thing, ...]:
    """Up to three: the scene's own emoji first, and then what its words name."""
    words, (crayons, names) = words_of(scene), _index()
    codes = [code for code in languages_of(words) if code in names]
    typed = regex.findall(r"[\p{Extended_Pictographic}--\p{Latin1Supplement}]", scene, regex.V1)
    found = [emoji for emoji in typed if has_glyph(EMOJI, emoji)]
    found += next(filter(None, (list(_named(words, codes[0], code)) for code in codes)), [])
    guesses = (names[codes[0]].guesses.get(spelling([word])) for word in words)
    found = list(dict.fromkeys(found)) or list(filter(None, guesses))[:1]
    return tuple(Thing(emoji, crayons.get(emoji, GOLD)) for emoji in found[: len(_PLACES)])


def doodle(things: tuple[Thing, ...], room: tuple[int, int]) -> Image.Image:
    """The first thing large, with the others in front of it. A token has room for only one."""
    if not things[0].emoji:
        return paint_to_fit(_present(things[0].crayon), room)
    things = things if max(room) > _LARGEST_TOKEN else things[:1]
    group = Image.new("RGBa", room)
    for thing, (left, top, size) in zip(things, _PLACES[len(things) - 1], strict=True):
        width, height = int(room[0] * size), int(room[1] * size)
        art = _coloured_in(thing.emoji, thing.crayon, (width, height))
        across = int(room[0] * left) + (width - art.width) // 2
        lay(group, art, (across, int(room[1] * top) + height - art.height))
    return group.crop(group.getbbox())


def spelling(words: list[str]) -> str:
    """A name without its accents. Kana keep their marks, which make other words of them."""
    return " ".join(fold(word) if word < "\u3000" else word for word in words)


def _named(words: list[str], written_in: str, code: str) -> Iterator[str]:
    """The longest names in turn, but neighbours in reverse: a "cheese sandwich" is a sandwich."""
    names, start, run = _index()[1][code], 0, list[str]()
    while start < len(words):
        for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
            phrase = words[start:end]
            emoji = names.spellings.get(spelling(phrase))
            if not emoji and may_be_plural(phrase[-1], code):
                emoji = names.stems.get(" ".join(stem(word, code) for word in phrase))
            if emoji and not listed_as(written_in).issuperset(phrase):
                run.insert(0, emoji)
                break
        else:
            if words[start] != "s":  # "A pirate's boot" is a boot.
                yield from run
                run = []
        start = end
    yield from run


@cache
def _index() -> tuple[dict[str, str], dict[str, Names]]:
    """Each emoji's crayon, and each language's names."""
    index = json.loads(lzma.decompress(INDEX.read_bytes()))
    return index["crayons"], {code: Names(*names) for code, names in index["names"].items()}


def _coloured_in(emoji: str, crayon: str, room: tuple[int, int]) -> Image.Image:
    pen = int(min(room) / _GLYPH) // 4 * 4 or 4  # Few sizes, as each keeps a font open.
    lines = Image.new("L", (pen * 3 // 2,) * 2)
    middle = lines.width / 2
    ImageDraw.Draw(lines).text((middle, middle), emoji, 255, font(EMOJI, pen), anchor="mm")
    lines = ImageOps.expand(lines.crop(lines.getbbox()), 1 + pen // 100)
    lines.thumbnail(room, Image.Resampling.BILINEAR)
    # The colour's edges hide under the lines, so it can be found at a small size.
    rough = lines.reduce(1 + pen // 120)
    is_ink = np.asarray(rough) > 127
    inside = Image.fromarray(filled(is_ink) & ~is_ink).convert("L").filter(ImageFilter.BoxBlur(1))
    # One gradient holds every edge: from nothing to ink, on to solid colour, and back from crayon.
    is_inside = np.asarray(inside.resize(lines.size, Image.Resampling.NEAREST)) > 0
    ink = np.asarray(lines) // 3
    levels = np.where(is_inside, 255 - ink, ink)
    # The font fills some things in solid, and those parts want colouring too.
    solid = rough.filter(ImageFilter.BoxBlur(max(rough.size) / 24))
    if np.asarray(solid).max() > _SOLID:
        depth = np.asarray(solid.resize(lines.size, Image.Resampling.BILINEAR)).clip(_SOLID)
        levels += (depth - _SOLID) * 8 * ~is_inside
    stops = (0, f"{INK}00"), (85, INK), (165, mix(crayon, BERRY, 0.3)), (170, INK), (255, crayon)
    return toned(Image.fromarray(levels), *stops)


def _present(paper: str) -> list[Shape]:
    ribbon = PINK if paper in (GOLD, ORANGE) else GOLD
    box = oblong(-50, 50 + 74j)
    dots = (complex(x + y % 4 * 3, y) for x in (-40, -22, 20, 38) for y in (22, 44, 66))
    loop = [Shape(rounded([0, 14 - 42j, 54 - 30j, 36 + 4j]), ribbon), Shape([0, 20 - 14j], width=2)]
    return [
        flat(box, paper),
        *(Shape(oval(dot, 4.5), mix(paper, WHITE, 0.6), None, within=box) for dot in dots),
        Shape([*box, box[0]]),
        Shape(oblong(-10, 10 + 74j), ribbon),
        *placed(loop, -14j),
        *placed(loop, -14j, mirror=True),
        Shape(oblong(-58 - 14j, 58 + 10j), mix(paper, WHITE, 0.25)),
        Shape(oblong(-12 - 14j, 12 + 10j), ribbon),
        Shape(oval(-19j, 10, 8), ribbon),
    ]
