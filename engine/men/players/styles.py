"""The ways of playing."""

from random import Random

from engine.men.model.moves import Move
from engine.men.model.view import View
from engine.men.players.choices import choices
from engine.men.rules.legal import legal_moves

MALICE = 0.5
"""How much of a rival's loss `ruthless` counts as its own gain. `gentle` counts it as a loss."""


def at_random(view: View, random: Random) -> Move:
    return random.choice(legal_moves(view))


def steady(view: View, random: Random) -> Move:
    """Looks after its own monsters, and never sets out to hurt another's."""
    return next(choices(view, random)).move


def gentle(view: View, random: Random) -> Move:
    """Also keeps Men away from its rivals."""
    return next(choices(view, random, -MALICE)).move


def ruthless(view: View, random: Random) -> Move:
    """Also plays to be the last race alive."""
    return next(choices(view, random, MALICE)).move


def moody(view: View, random: Random) -> Move:
    """Is `ruthless` every other round and `steady` between. Neighbouring seats take turns."""
    is_cross = (view.round + (view.seat or 0)) % 2
    return (ruthless if is_cross else steady)(view, random)


def master(view: View, random: Random) -> Move:
    """Searches for the best place. It is slow, and so thinks in a worker."""
    # Imported here, as only a worker needs the search.
    from engine.men.search.racing import best_move

    return best_move(view, random)


def ranked(view: View, random: Random) -> list[Move]:
    """Every open move, due or not, in `steady`'s order: its own choice comes first."""
    return [choice.move for choice in choices(view, random)]
