"""Pictures such as players send, each made from a seed, with the squares that it truly touches."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw, ImageOps

from rendering.common.fonts import ROUND, font
from rendering.sketch import blank_sheet
from rendering.sketch.arrays import Floats
from rendering.sketch.squares import NUMBERS, box
from testkit.sketches.camera import TABLES, clouds, photograph
from testkit.sketches.drawings import PORTRAIT, Colour, Size, folded, opened, ruled, saved

PENS = {
    # Colour, width, and how much of the paper's grain shows through.
    "marker": ((20, 20, 25), 8, 0),
    "felt": ((200, 35, 50), 6, 0.1),
    "biro": ((35, 50, 150), 3, 0.3),
    "crayon": ((30, 140, 70), 7, 0.7),
    "pencil": ((95, 95, 100), 3, 0.5),
    "faint pencil": ((160, 160, 165), 2, 0.5),
}
PAINTS = ((250, 150, 40), (110, 190, 100), (150, 190, 250), (250, 225, 60), (130, 70, 160))
COLOURED = ((250, 235, 120), (250, 175, 195), (150, 200, 240), (160, 220, 160), (200, 160, 115))
PAPERS = ("white", "white", "white", "ruled", "squared", "coloured", "printed")
FRAMINGS = {"far": (0.55, 0.7), "near": (0.7, 0.88), "tight": (0.9, 1), "overflowing": (1, 1.12)}
SCREENS = ("tablet", "dark tablet", "screenshot", "dark screenshot")
NAMES = ("Gobbler", "Sir Chomp", "BLOB", "Nibbles the 3rd")


@dataclass(frozen=True)
class Scene:
    file: bytes
    squares: list[int]
    unscored: list[int]
    conditions: tuple[str, ...]


def scene(seed: int) -> Scene:
    rng = np.random.default_rng(seed)
    size = PORTRAIT if rng.random() < 0.6 else PORTRAIT[::-1]
    screen = rng.choice(SCREENS) if rng.random() < 0.12 else None
    pen = rng.choice(list(PENS)[: 2 if screen else None])
    page, figure = _monster(rng, size, *PENS[pen])
    if screen:
        file = saved(_on_screen(page, screen, rng))
        conditions: tuple[str, ...] = (screen,)
    else:
        paper, framing = rng.choice(PAPERS), rng.choice(list(FRAMINGS))
        table, shadow = rng.choice(TABLES), rng.choice(["no", "no", "soft", "hard"])
        page = ImageChops.multiply(page, _paper(paper, size, rng))
        if paper != "printed" and rng.random() < 0.7:
            page = folded(page, rng)
        zoom = rng.uniform(*FRAMINGS[framing])
        photo = photograph(page, rng, on=table, zoom=zoom, shadow=shadow, careless=True)
        file = saved(photo, "JPEG", quality=int(rng.integers(65, 93)))
        conditions = (pen, f"{paper} paper", framing, f"{table} table", f"{shadow} shadow")
    return Scene(file, *squares_under(figure), conditions)


def squares_under(figure: Image.Image) -> tuple[list[int], list[int]]:
    """The squares that a mask plainly touches, and those that are too close to call."""
    sure, possible = (
        {square for square in NUMBERS if figure.crop(box(square, figure.size, inset)).getbbox()}
        for inset in (8, -8)
    )
    return sorted(sure), sorted(possible - sure)


def _loop(
    rng: Generator,
    middle: Floats | float,
    radii: Floats | float,
    spikes: float = 0,
    boxiness: float = 2,
) -> Floats:
    turn = np.linspace(0, 2 * np.pi, 90) + rng.uniform(0, 6)
    ring = np.column_stack([np.cos(turn), np.sin(turn)])
    reach = 1 + sum(0.04 * np.sin(k * turn + rng.uniform(0, 6)) for k in (2, 3, 5))
    reach += spikes * (np.arange(90) % 6 == 0)
    return np.asarray(
        middle + ring * radii * (reach / np.linalg.norm(ring, boxiness, axis=1))[:, None]
    )


def _anatomy(rng: Generator) -> tuple[Floats, list[Floats]]:
    """A body, and all the strokes, about a unit across. As in life, they do not quite meet."""
    radii = rng.uniform(0.35, 1, 2)
    body = _loop(rng, 0, radii, rng.choice([0, 0, 0.25]), rng.choice([2, 2, 6]))
    strokes = [piece[: len(piece) - rng.integers(2)] for piece in np.array_split(body, 3)]
    face, width = np.zeros(2), radii.min()
    if rng.random() < 0.4:
        width = rng.uniform(0.25, 0.45)
        face = np.array([0, -radii[1] - width])
        strokes.append(_loop(rng, face, width)[: rng.integers(80, 91)])
    strokes += [_loop(rng, face + width * np.array((x, -0.3)), width / 6) for x in (-0.4, 0.4)]
    strokes.append(face + width * np.array([(x / 8, 0.3 + x % 2 / 5) for x in range(-4, 5)]))
    for root in rng.choice(body, rng.integers(2, 7)):
        step = root / np.hypot(*root) * rng.uniform(0.05, 0.14)
        limb = root + np.cumsum(step + rng.normal(0, 0.03, (6, 2)), axis=0) - step * 0.85
        strokes.append(limb)
        if rng.random() < 0.5:
            strokes.append(_loop(rng, limb[-1] + step, np.hypot(*step)))
    return body, strokes


def _monster(
    rng: Generator, size: Size, colour: Colour, width: int, grain: float
) -> tuple[Image.Image, Image.Image]:
    """The page, with a name and numbers near the figure; and the figure's own mask."""
    body, strokes = _anatomy(rng)
    low, span = np.vstack(strokes).min(axis=0), np.ptp(np.vstack(strokes), axis=0)
    room = np.multiply(size, 0.88)
    scale = (room / span).min() * rng.uniform(0.3, 1)
    origin = np.multiply(size, 0.06) + rng.uniform(0, room - span * scale) - low * scale
    ink, paint = Image.new("L", size), Image.new("L", size)
    for stroke in strokes:
        points = (origin + stroke * scale).ravel().tolist()
        ImageDraw.Draw(ink).line(points, int(rng.integers(190, 256)), width, joint="curve")
    ImageDraw.Draw(paint).polygon((origin + body * scale).ravel().tolist(), 255)
    figure = ImageChops.lighter(ink, paint)
    for words in (rng.choice(NAMES), *"123")[: rng.integers(5)]:
        _write(ink, figure, words, rng)
    page = Image.new("RGB", size, "white")
    if rng.random() < 0.4:
        crayon = clouds(rng, size, (size[0] // 5, 25), 1 - 0.8 * (grain > 0), 1)
        page.paste(PAINTS[rng.integers(5)], mask=ImageChops.multiply(paint, crayon))
    pressure = clouds(rng, size, (size[0] // 3, size[1] // 3), 1 - grain, 1)
    page.paste(colour, mask=ImageChops.multiply(ink, pressure))
    return page, figure


def _write(ink: Image.Image, figure: Image.Image, words: str, rng: Generator) -> None:
    """Clear of the figure, but within a few centimetres of it."""
    draw, letters = ImageDraw.Draw(ink), font(ROUND, int(rng.integers(40, 100)))
    for place in rng.uniform(30, np.subtract(ink.size, 30), (40, 2)):
        space = np.array(draw.textbbox(tuple(place), words, letters))
        clear, near = (
            figure.crop(tuple(np.add(space, (-by, -by, by, by)))).getbbox() for by in (18, 110)
        )
        if near and not clear and (space[2:] < ink.size).all():
            draw.text(tuple(place), words, 230, letters)
            return


def _paper(kind: str, size: Size, rng: Generator) -> Image.Image:
    if kind == "printed":
        sheet = opened(blank_sheet().data).resize(PORTRAIT)
        return sheet if size == PORTRAIT else sheet.transpose(Image.Transpose.ROTATE_90)
    sheet = Image.new("RGB", size, COLOURED[rng.integers(5)] if kind == "coloured" else "white")
    if kind in ("ruled", "squared"):
        colour = ((185, 205, 235), (150, 175, 215), (190, 190, 195))[rng.integers(3)]
        return ruled(sheet, kind == "squared", int(rng.integers(20, 38)), colour)
    return sheet


def _on_screen(page: Image.Image, kind: str, rng: Generator) -> Image.Image:
    dark = kind.startswith("dark")
    if dark:
        page = ImageChops.lighter(ImageOps.invert(page), Image.new("RGB", page.size, "#1c1c1e"))
    if kind.endswith("tablet"):
        return page
    # A drawing app: the canvas between a title and a row of tools.
    bars, icons = ("black", "white") if dark else ("#e4e4ea", "#303036")
    top, bottom = rng.integers(120, 330, 2)
    screen = Image.new("RGB", (page.width, page.height + top + bottom), bars)
    screen.paste(page, (0, top))
    draw = ImageDraw.Draw(screen)
    draw.text((30, 25), "9:41   Untitled sketch", icons, font(ROUND, 36))
    swatches: list[Colour] = [icons, *PAINTS]
    for at, colour in enumerate(swatches):
        draw.circle((90 + 130 * at, screen.height - 60), 32, colour)
    return screen
