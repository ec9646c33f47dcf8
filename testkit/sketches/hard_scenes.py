"""Pictures of the kinds that are hardest to read, each made from a seed, with its truth."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rendering.common.fonts import BOLD, ROUND, font
from testkit.sketches.apps import APPS, screenshot
from testkit.sketches.artwork import ARTWORK
from testkit.sketches.camera import TABLES, clouds, photograph
from testkit.sketches.drawings import PORTRAIT, Colour, Size, folded, ruled, saved
from testkit.sketches.hand import Creature, crayoned, creature, handwriting, sketched, traced
from testkit.sketches.scenes import squares_under

KINDS = ("crayon", "dark paper", "faint pencil", "screenshot", "writing", "pad", *ARTWORK)

_CRAYONS = (
    (235, 60, 50), (250, 140, 30), (250, 220, 50), (60, 160, 70), (50, 110, 210),
    (140, 200, 240), (130, 70, 160), (245, 150, 190), (125, 80, 45), (70, 70, 75),
)  # fmt: skip
_PENS = (((20, 20, 25), 7), ((35, 50, 150), 3), ((190, 30, 45), 5), ((80, 80, 85), 3))
_DARK_PAPERS = (
    (190, 150, 105), (165, 125, 85), (170, 170, 168), (200, 198, 190), (215, 212, 200),
    (110, 150, 200), (120, 175, 125), (215, 100, 95), (135, 135, 140),
)  # fmt: skip
_NAMES = ("Gobbler", "BLOB", "Mr Nibs", "ZORG", "Grumpy", "Sir Snot")
_NOTES = ("Eat 2\nGrab 1", "by Sam", "age 12", "eats\nsnails", "3")
_BRANDS = ("Harbour Hotel", "NORTHBANK", "Acme Supplies", "notes", "Fern & Finch")


@dataclass(frozen=True)
class HardScene:
    """A file as a player would send it, and what is truly in it."""

    file: bytes
    squares: list[int]
    """Empty when nothing is drawn."""
    unscored: list[int]
    figure: Image.Image
    """A mask of the monster on its page, with all that it encloses."""
    drawing: Image.Image
    """The monster alone, on white."""


def hard_scene(kind: str, seed: int) -> HardScene:
    """One picture of a kind. Half of the pads are blank."""
    rng = np.random.default_rng([KINDS.index(kind), seed])
    if kind in ARTWORK:
        photo, drawing, figure = ARTWORK[kind](rng)
        return HardScene(saved(photo, "JPEG", quality=88), *squares_under(figure), figure, drawing)
    size = PORTRAIT if kind == "pad" or rng.random() < 0.6 else (PORTRAIT[1], PORTRAIT[0])
    drawing, figure = _drawing(kind, size, rng)
    if kind == "pad" and seed // 2 % 2:
        drawing, figure = Image.new("RGB", size, "white"), Image.new("L", size)
    page = drawing.copy()
    if kind == "writing":
        for words in (rng.choice(_NAMES), *rng.choice(_NOTES, rng.integers(3), replace=False)):
            _write(page, figure, str(words), rng)
    if kind == "screenshot":
        file = _screenshot(page, APPS[seed // 2 % len(APPS)], rng)
    else:
        file = _photo(ImageChops.multiply(page, _paper(kind, size, rng)), kind, rng)
    return HardScene(file, *squares_under(figure), figure, drawing)


def _drawing(kind: str, size: Size, rng: Generator) -> tuple[Image.Image, Image.Image]:
    low, high = {"crayon": (0.75, 0.94), "writing": (0.35, 0.65), "pad": (0.3, 0.6)}.get(
        kind, (0.35, 0.85)
    )
    monster = creature(rng, size, rng.uniform(low, high), stubby=kind == "crayon")
    if kind == "pad":
        monster = _clear_of_the_letterhead(monster, size)
    page, body = Image.new("RGB", size, "white"), Image.new("L", size)
    ImageDraw.Draw(body).polygon(monster.body.ravel().tolist(), 255)
    colour, width = _PENS[rng.integers(len(_PENS))]
    if kind == "crayon":
        ink = traced(monster.limbs, size, int(rng.integers(14, 34)), rng)
        shape = ImageChops.lighter(body, ink)
        # Pressed hard or rubbed in, crayon leaves an even coat that looks like coloured paper.
        wax = Image.blend(crayoned(shape, rng), shape, rng.choice([0, 0.6, 0.85]))
        page.paste(_crayon(rng), mask=wax)
        page.paste(colour, mask=crayoned(traced(monster.face, size, 12, rng), rng))
    elif kind == "faint pencil":
        ink, grey = (
            sketched(monster.lines, size, int(rng.integers(2, 4)), rng),
            rng.integers(135, 190),
        )
        smudge = ink.filter(ImageFilter.GaussianBlur(14))
        page.paste((int(grey),) * 3, mask=ImageChops.lighter(ink, smudge))
    else:
        ink = traced(monster.lines, size, width + 2 * (kind == "screenshot"), rng)
        if rng.random() < 0.35:
            page.paste(_crayon(rng), mask=body if kind == "screenshot" else crayoned(body, rng))
        page.paste(colour, mask=ink)
    return page, ImageChops.lighter(body, ink).point(lambda level: 255 * (level > 0))


def _crayon(rng: Generator) -> Colour:
    return _CRAYONS[rng.integers(len(_CRAYONS))]


def _clear_of_the_letterhead(monster: Creature, size: Size) -> Creature:
    scale, shift = np.array((1, 0.68)), np.array((0, 0.18 * size[1]))
    parts = [[line * scale + shift for line in lines] for lines in (monster.limbs, monster.face)]
    return Creature(monster.body * scale + shift, *parts)


def _write(page: Image.Image, figure: Image.Image, words: str, rng: Generator) -> None:
    """Adds words within a few centimetres of the figure, clear of it and of other words."""
    strokes = handwriting(words, rng.uniform(35, 115), rng, joined=rng.random() < 0.3)
    low, span = np.vstack(strokes).min(axis=0), np.ptp(np.vstack(strokes), axis=0)
    colour, width = _PENS[rng.integers(len(_PENS))]
    taken = ImageChops.lighter(figure, ImageChops.invert(page.convert("L")))
    for place in rng.uniform(0, 1, (200, 2)) * (np.subtract(page.size, 60) - span) + 30:
        (left, top), (right, bottom) = place, place + span
        near = figure.crop((left - 70, top - 70, right + 70, bottom + 70)).getbbox()
        if near and not taken.crop((left - 14, top - 14, right + 14, bottom + 14)).getbbox():
            placed = [stroke - low + place for stroke in strokes]
            page.paste(colour, mask=traced(placed, page.size, width, rng))
            return


def _paper(kind: str, size: Size, rng: Generator) -> Image.Image:
    paper = Image.new("RGB", size, "white")
    if kind == "dark paper":
        fibres = clouds(rng, size, (size[0] // 4, size[1] // 4), 0.93, 1).convert("RGB")
        paper.paste(_DARK_PAPERS[rng.integers(len(_DARK_PAPERS))], (0, 0, *size))
        return ImageChops.multiply(paper, fibres)
    if kind != "crayon" and rng.random() < 0.3:
        paper = ruled(paper, False, int(rng.integers(28, 42)))
    if kind == "pad":
        _print_letterhead(paper, rng)
    return paper


def _print_letterhead(paper: Image.Image, rng: Generator) -> None:
    draw, brand = ImageDraw.Draw(paper), str(rng.choice(_BRANDS))
    ink = str(rng.choice(["#14285a", "#b01c2e", "#1d6b45", "#222222", "#8a7340"]))
    radius, at_foot = int(rng.integers(24, 54)), rng.random() < 0.3
    letters = font(BOLD if rng.random() < 0.5 else ROUND, int(rng.integers(28, 56)))
    width = 2 * radius + 20 + draw.textlength(brand, letters)
    x = 50 + radius + rng.choice([0, 0.5, 1]) * (paper.width - 100 - width)
    y = paper.height - 45 - radius if at_foot else 45 + radius
    draw.rectangle((0, y - radius - 45, paper.width, y + radius + 45), "white")
    emblem = rng.integers(3)
    if emblem == 0:
        draw.circle((x, y), radius, ink)
        draw.text((x, y), brand[0], "white", font(BOLD, radius), "mm")
    elif emblem == 1:
        draw.circle((x, y), radius, None, ink, 5)
        draw.regular_polygon((x, y, radius * 0.7), 3, 0, ink)
    else:
        draw.regular_polygon((x, y, radius), 6, 0, None, ink, 7)
        draw.regular_polygon((x, y, radius / 2), 4, 45, ink)
    draw.text((x + radius + 20, y), brand, ink, letters, "lm")
    if not at_foot and rng.random() < 0.5:
        draw.line((50, y + radius + 18, paper.width - 50, y + radius + 18), ink, 3)
    if not at_foot and rng.random() < 0.5:
        foot = (paper.width / 2, paper.height - 50)
        draw.text(foot, "12 Quay Street  ·  Open every day", ink, font(ROUND, 22), "mm")


def _photo(page: Image.Image, kind: str, rng: Generator) -> bytes:
    tables = ("white", "white", "pale") if kind == "dark paper" else TABLES
    close_up = kind != "dark paper" and rng.random() < 0.3
    photo = photograph(
        folded(page, rng) if kind != "pad" and rng.random() < 0.4 else page,
        rng,
        on=str(rng.choice(tables)),
        zoom=rng.uniform(0.98, 1.06) if close_up else rng.uniform(0.6, 0.92),
        shadow=str(rng.choice(["no", "no", "soft", "soft", "hard"])),
        careless=rng.random() < 0.3,
    )
    return saved(photo, "JPEG", quality=int(rng.integers(72, 93)))


def _screenshot(page: Image.Image, app: str, rng: Generator) -> bytes:
    if app == "dark phone":
        levels = np.asarray(page, np.int16)
        swapped = levels + 255 - levels.max(2, keepdims=True) - levels.min(2, keepdims=True)
        page = Image.fromarray(swapped.clip(28, 255).astype(np.uint8))
    elif app == "viewer":
        page = ImageChops.multiply(page, clouds(rng, page.size, (2, 2), 0.7, 0.9).convert("RGB"))
    screen = screenshot(page, app, rng)
    return saved(screen, "JPEG", quality=85) if rng.random() < 0.4 else saved(screen)
