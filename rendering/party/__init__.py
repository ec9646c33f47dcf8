"""Monster Party in pictures."""

from rendering.party.artist import PartyArtist
from rendering.party.card import draw_card, draw_guest_card
from rendering.party.stickers import stuff_copies

__all__ = ["PartyArtist", "draw_card", "draw_guest_card", "stuff_copies"]
