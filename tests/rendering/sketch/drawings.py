"""Monsters drawn in code, and photos of them, with the squares that they truly touch."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rendering.fonts import ROUND, font

PORTRAIT = (840, 1188)
TABLES = ("dark", "wood", "pale", "cloth")
PENS = ((20, 20, 25), (30, 50, 160), (190, 30, 40), (130, 130, 135), (20, 130, 60))
PAINTS = (None, None, (250, 150, 40), (120, 200, 110), (170, 200, 250), (250, 230, 70))


@dataclass(frozen=True)
class Sample:
    image: Image.Image
    squares: list[int]
    unscored: list[int]


def saved(image, kind="PNG", **options):
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def blob(ground="white", pen="black", paint=None, mode="RGB"):
    """Touches squares 1, 3 and 4, which no turn or flip of the sheet leaves in place."""
    image = Image.new(mode, (420, 594), ground)
    outline = [(60, 50), (150, 70), (160, 185), (340, 200), (350, 260), (70, 265), (40, 150)]
    draw = ImageDraw.Draw(image)
    if paint:
        draw.polygon(outline, paint)
    draw.line([*outline, outline[0]], pen, 5, joint="curve")
    draw.ellipse((85, 100, 105, 120), pen)
    return image


def squares_under(mask, inset=0):
    across, down = (2, 4) if mask.height > mask.width else (4, 2)
    width, height = mask.width / across, mask.height / down
    found = set()
    for at in range(8):
        left, top = at % across * width, at // across * height
        box = (left + inset, top + inset, left + width - inset, top + height - inset)
        if mask.crop(box).getbbox():
            found.add(at + 1)
    return found


def monster(rng, size, pen, paint):
    """A wobbly body with limbs and eyes, a name and a number; and the figure's own mask."""
    page, mask = Image.new("RGB", size, "white"), Image.new("L", size)
    radii = rng.uniform(0.09, 0.27, 2) * size
    room = radii * 1.5 + 30
    middle = rng.uniform(room, size - room)
    turn = np.linspace(0, 2 * np.pi, 90)
    wobble = 1 + sum(0.06 * np.sin(k * turn + rng.uniform(0, 6)) for k in (2, 3, 5))
    outline = middle + np.column_stack([np.cos(turn), np.sin(turn)]) * radii * wobble[:, None]
    strokes = [outline[: rng.integers(87, 91)]]
    for at in rng.choice(87, 4):
        out = outline[at] - middle
        strokes.append(outline[at] + [(0, 0), out * 0.18 + rng.normal(0, 7, 2), out * 0.3])
    width = int(rng.integers(3, 9))
    for target, colour, inside in ((page, pen, paint), (mask, 255, 255)):
        draw = ImageDraw.Draw(target)
        if inside:
            draw.polygon(outline.ravel().tolist(), inside)
        for stroke in strokes:
            draw.line(stroke.ravel().tolist(), colour, width, joint="curve")
        for side in (-0.3, 0.3):
            draw.circle(tuple(middle + radii * (side, -0.3)), 14, outline=colour, width=width)
    for words in ("Gobbler", "3", "2"):
        x, y = rng.uniform((40, 40), np.subtract(size, (220, 90)))
        if not mask.crop((x - 35, y - 35, x + 30 * len(words) + 35, y + 95)).getbbox():
            ImageDraw.Draw(page).text((x, y), words, pen, font(ROUND, 50))
    return page, mask


def folded(page, rng):
    levels = np.asarray(page).astype(np.float32)
    across, down = (2, 4) if page.height > page.width else (4, 2)
    for band in np.array_split(levels, down):
        for panel in np.array_split(band, across, axis=1):
            panel *= rng.uniform(0.95, 1)
            panel[:3] *= rng.uniform(0.82, 0.93)
            panel[:, :3] *= rng.uniform(0.82, 0.93)
    return Image.fromarray(levels.astype(np.uint8))


def ruled(page, squared=False):
    lines = Image.new("RGB", page.size, "white")
    draw = ImageDraw.Draw(lines)
    for at in range(20, max(page.size), 32):
        draw.line((0, at, page.width, at), (185, 205, 235), 2)
        if squared:
            draw.line((at, 0, at, page.height), (185, 205, 235), 2)
    return ImageChops.multiply(page, lines)


def table(kind, size, rng):
    down, across = np.mgrid[: size[1], : size[0]]
    if kind == "cloth":
        checks = (down // 45 % 2 + across // 45 % 2)[..., None]
        levels = (235, 230, 225) - checks * np.array((25, 85, 85))
    else:
        colour = {"dark": (50, 48, 55), "wood": (165, 115, 70), "pale": (222, 216, 205)}[kind]
        grain = Image.fromarray(rng.normal(1, 0.03, (200, 6)).astype(np.float32)).resize(size)
        levels = np.asarray(grain)[..., None] * colour
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def photograph(page, rng, *, on="wood", zoom=0.75, shift=0.0, shadow=True):
    """The page askew on a table under a warm lamp. Past a zoom of 1 it overflows the frame."""
    size = (900, 1200) if page.height > page.width else (1200, 900)
    unit = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    angle = rng.uniform(-0.15, 0.15) * (1 if zoom < 0.9 else 0.3)
    spin = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    corners = ((unit - 0.5) * page.size * zoom + rng.normal(0, 12, (4, 2))) @ spin
    corners += np.multiply(size, 0.5 + shift)
    rows = []
    for (x, y), (u, v) in zip(corners, unit * page.size, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    mapping = np.linalg.solve(rows, (unit * page.size).ravel()).tolist()
    laid = page.convert("RGBA").transform(
        size, Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BILINEAR
    )
    scene = table(on, size, rng)
    scene.paste(laid, mask=laid)
    light = Image.fromarray(rng.integers(185, 245, (2, 2), np.uint8)).resize(size)
    if shadow:
        hand = Image.new("L", size, 255)
        ImageDraw.Draw(hand).circle((rng.uniform(0, size[0]), size[1] * 0.9), 300, 150)
        light = ImageChops.multiply(light, hand.filter(ImageFilter.BoxBlur(rng.uniform(4, 40))))
    lamp = np.array((1, rng.uniform(0.9, 1), rng.uniform(0.78, 1)), np.float32) / 255
    levels = np.asarray(scene) * (np.asarray(light)[..., None] * lamp)
    levels += 2 * rng.standard_normal((size[1], size[0], 1), np.float32)
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def sample(seed):
    """A photo in conditions that the seed picks."""
    rng = np.random.default_rng(seed)
    size = PORTRAIT if rng.random() < 0.6 else PORTRAIT[::-1]
    page, mask = monster(rng, size, PENS[rng.integers(5)], PAINTS[rng.integers(6)])
    if rng.random() < 0.3:
        page = ruled(page, squared=rng.random() < 0.4)
    zoom = rng.choice([0.6, 0.75, 0.85, 1.0, 1.1])
    if zoom > 0.9 or rng.random() < 0.6:
        page = folded(page, rng)
    photo = photograph(page, rng, on=TABLES[rng.integers(4)], zoom=zoom, shadow=rng.random() < 0.5)
    unscored = squares_under(mask, -4) - squares_under(mask, 4)
    return Sample(photo, sorted(squares_under(mask) - unscored), sorted(unscored))
