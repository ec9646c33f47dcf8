"""From a photo of a drawing to the squares that it touches, and a portrait for its card.

`files` and `decoders` open the picture. `page` finds what is on it: `paper` places the sheet by its
`edges`, its `creases` or, in `screens`, an app's bars; `light` whitens it; `ink` finds the strokes;
and `figure` tells the drawing from the `writing`. Then `reading` counts a monster's `squares`,
`stuff` asks whether the `subject` is drawn at all, and `sticker` cuts it out.
"""

from rendering.sketch.decoders import MAX_PIXELS
from rendering.sketch.files import MAX_BYTES, Unreadable, check_bytes, rotate
from rendering.sketch.grid import blank_sheet, draw_grid
from rendering.sketch.reading import Reading, is_portrait, read_sketch
from rendering.sketch.squares import rotate_squares
from rendering.sketch.sticker import portrait
from rendering.sketch.stuff import StuffReading, read_stuff

__all__ = [
    "MAX_BYTES",
    "MAX_PIXELS",
    "Reading",
    "StuffReading",
    "Unreadable",
    "blank_sheet",
    "check_bytes",
    "draw_grid",
    "is_portrait",
    "portrait",
    "read_sketch",
    "read_stuff",
    "rotate",
    "rotate_squares",
]
