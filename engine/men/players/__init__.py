"""Computer players. Each is one function of a seat's view."""

from engine.men.players.solo import SOLO_GOOD, SOLO_USUAL
from engine.men.players.styles import at_random, gentle, master, moody, ranked, ruthless, steady
from engine.protocol import EVEN

__all__ = [
    "PLAYERS",
    "PRACTICE_RIVALS",
    "SOLO_GOOD",
    "SOLO_USUAL",
    "at_random",
    "gentle",
    "master",
    "moody",
    "ranked",
    "ruthless",
    "steady",
]

PLAYERS = {
    "random": at_random,
    "gentle": gentle,
    "steady": steady,
    "moody": moody,
    "ruthless": ruthless,
    "master": master,
}
PRACTICE_RIVALS = {
    "easy": ("gentle",) * 2,
    EVEN: ("moody",) * 2,
    "hard": ("ruthless",) * 2,
    "master": ("master",) * 2,
}
