"""Real and contrived positions to draw."""

from functools import cache
from itertools import cycle
from random import Random

from engine.men.game import OfMonstersAndMen
from engine.men.model.cards import Card
from engine.men.model.frozen import replace
from engine.men.model.position import Monster
from engine.men.model.races import Race
from engine.men.model.setup import Options
from engine.simulation import computer, play_out

GAME = OfMonstersAndMen()
NAMES = (
    "Ada",
    "Bartholomew the Unready",
    "千尋",
    "Dee 🐉",
    "Émile",
    "Фёдор",
    "Gus",
    "W" * 32,
    "Io",
    "Jo",
)


@cache
def history(seats, seed="map", player="steady"):
    """Every state of one game, each with the events that led to it."""
    opening = GAME.start(Options(), [None] * seats, seed)
    moves = play_out(GAME, opening.state, computer(GAME, player, Random(seed)))
    return [(step.state, step.events) for step in (opening, *moves)]


def opening_view(seats=4, seat=None, **position):
    view = GAME.view(history(seats)[0][0], seat)
    return replace(view, position=replace(view.position, **position))


def full_view(seat=None):
    """Two monsters and two Men in every location: fuller than any real game."""
    places = list(opening_view(10).position.board.at)
    kit = cycle(
        [(0, None), (2, None), (0, Card.HIDE), (12, Card.BEFRIEND), (1, None), (1, None), (1, None)]
    )
    monsters = tuple(
        Monster(race, place, *next(kit)) for place, race in zip(places * 2, cycle(Race))
    )
    men = dict.fromkeys(places, 2)
    forest = tuple(opening_view(10).position.forest())
    return opening_view(10, seat, monsters=monsters, men=men, deforested=forest)
