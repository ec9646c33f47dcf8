"""Quick stand-ins for the artists, which still show the marks that the real pictures would."""

from typing import Any

from PIL import Image

from rendering.party import PartyArtist
from rendering.party.alt import describe_turn
from rendering.picture import Picture, Scene
from testkit.pictures import draw_quickly
from testkit.random_play import marks
from testkit.seeding import Patch
from testkit.sketches.drawings import saved

_REAL = {name: part for name, part in vars(PartyArtist).items() if callable(part)}


def stand_in(patch: Patch, *, real_parties: bool) -> None:
    draw_quickly(patch)
    quick = dict.fromkeys(("draw", "turn", "cartoon", "dancing_poster"), _draw) | {"frame": _frame}
    for name, method in (_REAL if real_parties else quick).items():
        patch(PartyArtist, name, method)


def _draw(artist: PartyArtist, scene: Scene[Any, Any]) -> Picture:
    return Picture(saved(_frame(artist, scene)), "turn.png", describe_turn(scene.view))


def _frame(artist: PartyArtist, scene: Scene[Any, Any]) -> Image.Image:
    """The stripes of each drawing on show, side by side."""
    shown = [copies.picture for copies in _REAL["copies"](artist, scene.view) if copies.picture]
    files = filter(None, map(scene.pictures.get, shown))
    frame = Image.new("RGB", (200, 20), "white")
    for place, mark in enumerate(sorted({mark for file in files for mark in marks.in_file(file)})):
        marks.paint(frame, mark, (5 * place, 0, 5 * place + 3, 20))
    return frame
