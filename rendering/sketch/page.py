"""The paper in a picture and what is drawn on it, for monsters and Stuff alike."""

from dataclasses import dataclass

from PIL import Image

from rendering.sketch.figure import Figure, find_figure
from rendering.sketch.ink import Ink, find_ink
from rendering.sketch.light import even_light
from rendering.sketch.paper import find_paper, straighten


@dataclass(frozen=True)
class Page:
    paper: Image.Image
    """Straightened, in the light that it was photographed in."""
    sheet: Image.Image
    """The same, evenly lit."""
    ink: Ink
    figure: Figure | None
    has_edges: bool
    """Whether the paper was told from what lies round it."""


def read_page(photo: Image.Image, *, whole: bool = False) -> Page:
    """With `whole`, the picture is the sheet, and no paper is looked for in it."""
    corners = None if whole else find_paper(photo)
    paper, unseen = straighten(photo, corners)
    sheet = even_light(paper, unseen)
    ink = find_ink(sheet)
    return Page(paper, sheet, ink, find_figure(ink), has_edges=corners is not None)
