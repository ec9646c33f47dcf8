"""Monster Party in pictures."""

from rendering.party.artist import PartyArtist
from rendering.party.card import draw_card

__all__ = ["PartyArtist", "draw_card"]
