"""The ways of playing."""

from random import Random

from engine.men.model.moves import Move
from engine.men.model.view import View
from engine.men.players.choices import choices
from engine.men.rules.legal import legal_moves
from engine.protocol import EVEN

MALICE = 0.5
"""How much of a rival's loss `ruthless` counts as its own gain. `gentle` counts it as a loss."""
SOLO_GOOD = 5
"""The score that `steady` reaches in about one solo game of five: see `benchmarks.balance`."""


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
