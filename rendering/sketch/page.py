"""The paper in a picture and what is drawn on it, for monsters and Stuff alike."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from rendering.sketch.arrays import rim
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

    @property
    def is_drawing(self) -> bool:
        """A drawing has bare paper round it; a real scene has something everywhere."""
        marked = self.ink.strokes
        return bool(marked[rim(marked.shape, min(marked.shape) // 8)].mean() < 0.2)

    @property
    def doubtful(self) -> bool:
        """Whether a cut-out may lose part of the drawing, or keep what is no part of it."""
        if self.figure is None or not self.is_drawing:
            return True
        body = self.figure.body
        return bool(np.mean(body[rim(body.shape, 8)]) > 0.03)


def read_page(photo: Image.Image, *, whole: bool = False) -> Page:
    """With `whole`, the picture is the sheet, and no paper is looked for in it."""
    paper, unseen = straighten(photo, None if whole else find_paper(photo))
    sheet = even_light(paper)
    if unseen:
        sheet.paste("white", mask=unseen)
    ink = find_ink(sheet)
    return Page(paper, sheet, ink, find_figure(ink))
