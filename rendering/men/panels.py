"""The panels in the empty sea: the key, the notes on this map's marks, and the round's tally."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageOps

from engine.language import _, current, ngettext
from engine.men.model.cards import Card
from engine.men.model.position import Monster
from engine.men.model.races import Terrain
from engine.men.model.view import View
from engine.men.text.names import card_name, terrain_name
from rendering.common.areas import Area
from rendering.common.fonts import TITLE
from rendering.common.lettering import Lettering, write
from rendering.common.painting import Pen, stamp
from rendering.common.shapes import path
from rendering.men import land, pieces, signs, symbols
from rendering.men.geometry import KEY, NOTES, TALLY
from rendering.men.land import Threat
from rendering.men.layout import Layout
from rendering.men.palette import CLEARED, FADED, INK, PAPER, ROOF, SERIF, TERRAIN_COLOURS, WHITE

_WORDS = Lettering(44, SERIF, align="left", smallest=30, ours=True)
"""The columns are cut to the English, and a longer word is better small than cut short."""
_ROW = 54
_SWATCH = (64, 46)
_SHADOW = "#2b1d1233"
_MOST_NOTES = 4
_MARGIN = 9

Entry = tuple[str, Image.Image]


def draw_panel(image: Image.Image, box: Area) -> None:
    """Draws an empty panel."""
    draw = ImageDraw.Draw(image, "RGBA")
    left, top, right, bottom = box
    # Blending is slow, so only the shadow's two strips that show are drawn.
    draw.rectangle((right + 1, top + 5, right + 5, bottom), _SHADOW, None, 0)
    draw.rectangle((left + 5, bottom + 1, right + 5, bottom + 5), _SHADOW, None, 0)
    ImageDraw.Draw(image).rectangle(box, PAPER, INK, 3)
    draw.rectangle(box.grown(-7), outline=FADED)
    for corner in ((left, top), (right, top), (left, bottom), (right, bottom)):
        stamp(image, _diamond(), corner)


def draw_key(image: Image.Image) -> None:
    """Draws the title and the key to the land, which are the same in every game."""
    draw_panel(image, KEY)
    image.paste(_key(current.get()), KEY.grown(-_MARGIN))


@cache
def _key(language: str) -> Image.Image:
    """`language` is the one in use, and only keys the cache."""
    left, top, right, bottom = KEY
    image = Image.new("RGB", (right, bottom), PAPER)
    title = Area(left, top + 8, right, top + 56)
    words = write(image, title, _("Of Monsters and Men"), Lettering(40, TITLE), INK)
    y = title.centre[1]
    for near, far in ((words[0] - 22, left + 24), (words[2] + 22, right - 24)):
        ImageDraw.Draw(image).line((near, y, far, y), FADED, 2)
        stamp(image, _diamond(), (near, y))
    terrains: list[Entry] = [(terrain_name(it), _swatch(it)) for it in TERRAIN_COLOURS]
    terrains.append((_("Cleared"), _swatch(Terrain.DOWNLAND, cleared=True)))
    _list(image, left + 16, top + 54, left + 312, terrains)
    others = [
        (terrain_name(Terrain.MOUNTAIN), symbols.peak(60, bold=True)),
        (_("City: two Men"), symbols.city(46)),
        (_("Men can settle"), _swatch(Terrain.PLAINS, threat=Threat.NOW)),
        (_("after Deforest"), _swatch(Terrain.DOWNLAND, threat=Threat.AFTER_DEFOREST)),
    ]
    _list(image, left + 316, top + 54, right - 10, others)
    return image.crop(KEY.grown(-_MARGIN))


def draw_notes(image: Image.Image, layout: Layout, at_risk: Sequence[Monster]) -> None:
    """Explains the marks that are on this map, the most pressing first. With none, it is sea."""
    first: dict[str, Image.Image] = {}
    for name, icon in _notes(layout, at_risk):
        first.setdefault(name, icon)
    if entries := list(first.items())[:_MOST_NOTES]:
        left, __, right, bottom = NOTES
        top = bottom - 28 - _ROW * len(entries)
        draw_panel(image, Area(left, top, right, bottom))
        _list(image, left + 16, top + 14, right - 12, entries)


def draw_tally(image: Image.Image, view: View) -> None:
    """Draws the round and the Men to come, over a banner or else the gold to be mined."""
    banner = _("Game over") if view.result else _("Truce") if view.truce else ""
    draw_panel(image, TALLY)
    left, top, right, bottom = TALLY.grown(-14)

    def line(y: int, height: int, text: str, size: int, ink: str) -> None:
        style = Lettering(size, SERIF, smallest=26, ours=True)
        write(image, Area(left, top + y, right, top + y + height), text, style, ink)

    line(-6, 58, _("Round"), 48, INK)
    line(24, 110, str(view.round), 92, INK)
    line(114, 110, str(view.position.men_left), 92, ROOF)
    line(198, 58, _("Men left"), 48, ROOF)
    draw = ImageDraw.Draw(image)
    draw.line((left + 30, top + 126, right - 30, top + 126), FADED, 2)
    if banner:
        draw.rectangle((left, bottom - 60, right, bottom), INK)
    gold = ngettext("{count} gold left", "{count} gold left", view.position.gold_left)
    line(260, 60, banner or gold, 44, WHITE if banner else FADED)


def _list(image: Image.Image, left: int, top: int, right: int, entries: Sequence[Entry]) -> None:
    for row, (name, icon) in enumerate(entries):
        y = top + row * _ROW
        stamp(image, icon, (left + _SWATCH[0] / 2, y + _ROW / 2))
        write(image, Area(left + _SWATCH[0] + 10, y, right, y + _ROW + 2), name, _WORDS, INK)


def _notes(layout: Layout, at_risk: Sequence[Monster]) -> Iterator[Entry]:
    if at_risk:
        yield _("In danger"), _danger()
    for loss, __ in layout.losses:
        yield _("Lost"), pieces.lost(None if loss.who == "men" else loss.who, 48)
    for use, __ in reversed(layout.abilities):
        yield card_name(use.ability), signs.ability(use.ability, use.race, 58)
    for monster, __ in layout.monsters:
        if monster.shelter:
            name = _("Hidden") if monster.shelter is Card.HIDE else _("Befriended")
            yield name, pieces.shelter(monster.shelter)
        if monster.gold:
            yield _("Gold"), pieces.gold(monster.gold)


@cache
def _danger() -> Image.Image:
    icon = pieces.danger_burst(58).copy()
    stamp(icon, pieces.warning(28), (29, 27))
    return icon


@cache
def _diamond() -> Image.Image:
    pen = Pen(20)
    pen.shape(path("50,12 88,50 50,88 12,50"), ROOF, INK, 9)
    return pen.done()


@lru_cache(maxsize=8)
def _swatch(terrain: Terrain, cleared: bool = False, threat: Threat | None = None) -> Image.Image:
    image = Image.new("RGB", _SWATCH, CLEARED if cleared else TERRAIN_COLOURS[terrain].ground)
    for point in ((19, 20), (44, 26)):
        stamp(image, symbols.vegetation(terrain, cleared), point)
    land.shade(image, Image.new("1", _SWATCH, 1), Area(0, 0, *_SWATCH), threat)
    return ImageOps.expand(ImageOps.crop(image, 2), 2, FADED)
