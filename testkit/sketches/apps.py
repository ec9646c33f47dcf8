"""Screenshots of drawing apps: a canvas among bars of tools."""

from numpy.random import Generator
from PIL import Image, ImageDraw

from rendering.common.fonts import BOLD, ROUND, font

APPS = ("notes", "phone", "dark phone", "tablet", "desktop", "viewer")
_SWATCHES = ("#111111", "#e53935", "#fb8c00", "#fdd835", "#43a047", "#1e88e5", "#8e24aa")
_BARS = ("#f2f2f7", "#e4e4ea", "#d0d3d8", "#2b2b2e", "#3f51b5", "#00897b", "#ffca28")


def screenshot(canvas: Image.Image, app: str, rng: Generator) -> Image.Image:
    """The canvas as that kind of app shows it."""
    top, bottom = (int(depth) for depth in rng.integers(130, 300, 2))
    left = right = 0
    bars = str(rng.choice(_BARS))
    if app == "notes":
        bars = "white"
    elif app == "dark phone":
        bars = str(rng.choice(["black", "#2c2c2e", "#3a3a3c"]))
    elif app == "viewer":
        bars, top, bottom = "black", top + 150, bottom + 150
    elif app == "tablet":
        top, bottom, left = top // 2 + 40, 0, int(rng.integers(90, 160))
    elif app == "desktop":
        bars, bottom = str(rng.choice(["#c9d3e2", "#808080", "#e8e8e8"])), bottom // 2
        left, right = int(rng.integers(8, 140)), int(rng.integers(30, 400))
    width, height = left + canvas.width + right, top + canvas.height + bottom
    screen = Image.new("RGB", (width, height), bars)
    icons = "white" if screen.convert("L").getpixel((0, 0)) in range(130) else "#303036"
    draw = ImageDraw.Draw(screen)
    if app == "desktop":
        draw.rectangle((0, 0, width, top - 10), "#f5f6f7")
        draw.rectangle((0, height - 44, width, height), "#202830")
        draw.text((20, 10), "File   Edit   View   Image   Help", "black", font(ROUND, 24))
        _tools(draw, [(50 + 70 * at, top - 50) for at in range(12)], 22, "#303036")
    else:
        draw.text((40, 14), "9:41", icons, font(BOLD, 32))
        draw.rounded_rectangle((width - 100, 22, width - 44, 46), 6, icons)
        accent = "#d9a400" if app == "notes" else icons
        draw.text((30, top - 24), "< Sketches", accent, font(ROUND, 38), "ls")
        draw.text((width - 30, top - 24), "Done", accent, font(BOLD, 38), "rs")
        if bottom:
            _tools(draw, [(x, height - bottom + 60) for x in range(70, width - 40, 105)], 32, icons)
            draw.rounded_rectangle((width / 3, height - 22, width * 2 / 3, height - 12), 5, icons)
    if left > 80:
        _tools(draw, [(left // 2, y) for y in range(top + 60, height - 120, 95)], 26, icons)
    if app == "notes":
        for row in (top - 2, height - bottom + 1):
            draw.line((0, row, width, row), "#d1d1d6", 2)
    screen.paste(canvas, (left, top))
    return screen


def _tools(draw: ImageDraw.ImageDraw, places: list[tuple[int, int]], size: int, ink: str) -> None:
    for at, (x, y) in enumerate(places):
        if at < 3:
            draw.regular_polygon((x, y, size), at + 3, 0, None, ink, 4)
        else:
            draw.circle((x, y), size, _SWATCHES[at % len(_SWATCHES)], ink)
