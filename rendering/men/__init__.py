"""The map of Of Monsters and Men."""

from rendering.men.artist import MenArtist
from rendering.men.intentions import Intention

__all__ = ["Intention", "MenArtist"]
