"""Computer players. Each is one function of a seat's view."""

from engine.men.players.solo import SOLO_GOOD, SOLO_USUAL
from engine.men.players.styles import at_random, ranked, ruthless, steady

__all__ = [
    "PLAYERS",
    "SOLO_GOOD",
    "SOLO_USUAL",
    "at_random",
    "ranked",
    "ruthless",
    "steady",
]

PLAYERS = {"random": at_random, "steady": steady, "ruthless": ruthless}
