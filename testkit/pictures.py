"""Stand-ins for the artists, for tests that are not about pictures."""

import io
from collections.abc import Callable

from PIL import Image

from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.picture import Picture
from testkit.seeding import Patch


def draw_quickly(patch: Patch = setattr, first: Callable[[], None] = lambda: None) -> None:
    """Makes every artist return a tiny picture. `first` runs before each one."""
    image, file = Image.new("RGB", (8, 8)), io.BytesIO()
    image.save(file, "PNG")

    def draw(*_: object) -> Picture:
        first()
        return Picture(file.getvalue(), "picture.png", "a picture")

    patch(PartyArtist, "copies", lambda *_: [])
    for artist, method in (
        (MenArtist, "draw"),
        (MenArtist, "preview"),
        (MenArtist, "picker"),
        (PartyArtist, "draw"),
        (PartyArtist, "turn"),
    ):
        patch(artist, method, draw)
        patch(artist, "frame", lambda *_: image.copy())
