"""Pages drawn in code."""

from io import BytesIO
from typing import Any

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw

Size = tuple[int, int]
Colour = str | int | tuple[int, ...]

PORTRAIT = (840, 1188)


def saved(image: Image.Image, kind: str = "PNG", **options: Any) -> bytes:
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def opened(data: bytes) -> Image.Image:
    return Image.open(BytesIO(data))


def blob(
    ground: Colour = "white", pen: Colour = "black", paint: Colour | None = None, mode: str = "RGB"
) -> Image.Image:
    """Touches squares 1, 3 and 4, which no turn or flip of the sheet leaves in place."""
    image = Image.new(mode, (420, 594), ground)
    outline = [(60, 50), (150, 70), (160, 185), (340, 200), (350, 260), (70, 265), (40, 150)]
    draw = ImageDraw.Draw(image)
    if paint:
        draw.polygon(outline, paint)
    draw.line([*outline, outline[0]], pen, 5, joint="curve")
    draw.ellipse((85, 100, 105, 120), pen)
    return image


def folded(page: Image.Image, rng: Generator) -> Image.Image:
    levels = np.asarray(page).astype(np.float32)
    across, down = (2, 4) if page.height > page.width else (4, 2)
    for band in np.array_split(levels, down):
        for panel in np.array_split(band, across, axis=1):
            panel *= rng.uniform(0.95, 1)
            panel[:3] *= rng.uniform(0.82, 0.93)
            panel[:, :3] *= rng.uniform(0.82, 0.93)
    return Image.fromarray(levels.astype(np.uint8))


def ruled(
    page: Image.Image, squared: bool = False, pitch: int = 32, colour: Colour = (185, 205, 235)
) -> Image.Image:
    lines = Image.new("RGB", page.size, "white")
    draw = ImageDraw.Draw(lines)
    for at in range(20, max(page.size), pitch):
        draw.line((0, at, page.width, at), colour, 2)
        if squared:
            draw.line((at, 0, at, page.height), colour, 2)
    return ImageChops.multiply(page, lines)
