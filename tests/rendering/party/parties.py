"""Parties played by computers, as scenes to draw."""

from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from engine.party.game import MonsterParty
from engine.party.model.state import Options
from engine.simulation import computer, play_out
from rendering.picture import Scene


def scenes(entries, seed="party", laps=2):
    """The opening and every step after it. An entry of None is a generated monster."""
    game, rng = MonsterParty(), Random(seed)
    opening = game.start(Options(laps=laps), entries, seed)
    yield Scene(game.view(opening.state, None), opening.events)
    for played in play_out(game, opening.state, computer(game, "random", rng)):
        yield Scene(game.view(played.state, None), played.events)


def drawing(colour, *, cut_out=True, size=(300, 400)):
    """A disc, cut out or on paper."""
    image = Image.new("RGBA", size, (0, 0, 0, 0) if cut_out else "white")
    ImageDraw.Draw(image).ellipse((0, 0, *size), colour)
    out = BytesIO()
    image.save(out, "PNG")
    return out.getvalue()


def share_of(colour, picture):
    """How much of a picture is near a colour."""
    pixels = np.asarray(Image.open(BytesIO(picture.data)).reduce(4)).astype(int)
    return (np.abs(pixels - colour).max(axis=2) < 24).mean()


def extent_of(colour, picture):
    """The width and height of what is near a colour, on a phone 360 px wide."""
    pixels = np.asarray(Image.open(BytesIO(picture.data)).reduce(3)).astype(int)
    rows, columns = np.nonzero(np.abs(pixels - colour).max(axis=2) < 40)
    return np.ptp(columns) + 1, np.ptp(rows) + 1
