"""Stand-ins for the artists, for tests that are not about pictures."""

import io

from PIL import Image

from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.picture import Picture


def draw_quickly(patch=setattr, first=lambda: None):
    """`patch` may be `monkeypatch.setattr`. `first` runs before each picture."""
    image, file = Image.new("RGB", (8, 8)), io.BytesIO()
    image.save(file, "PNG")

    def draw(*_):
        first()
        return Picture(file.getvalue(), "picture.png", "a picture")

    for artist, method in (
        (MenArtist, "draw"),
        (MenArtist, "preview"),
        (PartyArtist, "draw"),
        (PartyArtist, "turn"),
    ):
        patch(artist, method, draw)
        patch(artist, "frame", lambda *_: image.copy())
