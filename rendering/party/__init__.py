"""Monster Party in pictures."""

from rendering.party.artist import PartyArtist
from rendering.party.card import draw_card, draw_guest_card
from rendering.party.stickers import ready_sizes

__all__ = ["PartyArtist", "draw_card", "draw_guest_card", "ready_sizes"]
