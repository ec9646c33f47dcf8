"""What `steady` would play, and why, for someone who has not read the rules."""

from random import Random

from engine.men.moves import Move
from engine.men.players.choices import choices
from engine.men.view import View


def hint(view: View, random: Random) -> tuple[Move, str]:
    choice = next(choices(view, random))
    return choice.move, "This leaves your monsters safest."
