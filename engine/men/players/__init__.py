"""Computer players. Each is one function of a seat's view."""

from random import Random

from engine.men.legal import legal_moves
from engine.men.moves import Move
from engine.men.view import View


def at_random(view: View, random: Random) -> Move:
    return random.choice(legal_moves(view))


def hint(view: View, random: Random) -> tuple[Move, str]:
    return at_random(view, random), "Any will do."


PLAYERS = {"random": at_random, "steady": at_random}
