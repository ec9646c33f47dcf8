"""How near Men are: where they can settle now, where after one Deforest, and how far off."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.men.model.board import Board, Place
from engine.men.model.view import View


class Frontier(NamedTuple):
    """The locations in which a Man could be put."""

    now: list[Place]
    after_deforest: list[Place]


def frontier(view: View) -> Frontier:
    """Where Men can arrive in this round. The truce keeps them off every monster (H1)."""
    position = view.position
    if view.result or not position.men_left:
        return Frontier([], [])
    spared = {monster.at for monster in position.monsters} if view.truce else set()
    now = [place for place in position.room_for_men() if place not in spared]
    forests = [place for place in position.clearable() if not position.is_open_land(place)]
    return Frontier(now, [place for place in forests if place not in spared])


def steps_from(board: Board, starts: Iterable[Place]) -> dict[Place, int]:
    """How many borders lie between each location and the nearest of the starts."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for place in queue:
        for neighbour in board.at[place].neighbours:
            if neighbour not in steps:
                steps[neighbour] = steps[place] + 1
                queue.append(neighbour)
    return steps
