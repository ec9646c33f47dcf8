"""The map of Of Monsters and Men."""

from rendering.men.artist import MenArtist

__all__ = ["MenArtist"]
