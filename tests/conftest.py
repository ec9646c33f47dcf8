import io
import itertools
import logging
from random import Random

import pytest
from PIL import Image

from bot.tables import lobby, play
from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.picture import Picture
from tests.support.club import Club


def pytest_configure(config):
    config.addinivalue_line("markers", "pictures: draw real pictures, not quick stand-ins")
    config.addinivalue_line("markers", "logs_errors: the bot is expected to log an error")


@pytest.fixture
async def club(request, tmp_path, monkeypatch, caplog):
    """The real bot in a simulated server, with seeded games. It must log no error."""
    seeds, choices = itertools.count(), Random(0)
    monkeypatch.setattr(lobby, "new_seed", lambda: f"secret-seed-{next(seeds)}")
    monkeypatch.setattr(play, "Random", lambda: choices)
    if not request.node.get_closest_marker("pictures"):
        _draw_quickly(monkeypatch)
    club = Club(tmp_path / "data")
    await club.open()
    yield club
    await club.close()
    club.env.raise_errors()
    if not request.node.get_closest_marker("logs_errors"):
        logged = caplog.get_records("call")
        assert not [record.getMessage() for record in logged if record.levelno >= logging.ERROR]


def _draw_quickly(monkeypatch):
    image, file = Image.new("RGB", (8, 8)), io.BytesIO()
    image.save(file, "PNG")
    picture = Picture(file.getvalue(), "picture.png", "a picture")
    for artist, method in (
        (MenArtist, "draw"),
        (MenArtist, "preview"),
        (PartyArtist, "draw"),
        (PartyArtist, "turn"),
    ):
        monkeypatch.setattr(artist, method, lambda *_: picture)
        monkeypatch.setattr(artist, "frame", lambda *_: image.copy())
