"""Searches every way to play one hand while the rivals stand still."""

from collections.abc import Hashable
from dataclasses import dataclass
from operator import attrgetter

from engine.men.model.cards import without
from engine.men.model.frozen import replace
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.rules import effects, legal


class TooManyPositions(Exception):
    """The search was given up."""


@dataclass(eq=False)
class Node:
    """A position and the cards left, however they were reached."""

    view: View
    alive: int | None
    """How many monsters survive if the round ends here. `None` while a card is owed."""
    children: dict[Move, "Node"]
    best: int
    """The most that can survive from here."""


def solve(view: View, most_positions: int = 100_000) -> list[Node]:
    """Every position that the hand can reach, each after all those that it leads to.

    The hand holds no Magic, and cannot wipe out the last rival, which would end the game early.
    """
    nodes: dict[Hashable, Node] = {}
    root = _visit(view, nodes, most_positions)
    return [*nodes.values(), root]


def _visit(view: View, nodes: dict[Hashable, Node], most_positions: int) -> Node:
    race, position, children = view.race, view.position, {}
    for move in legal.open_moves(view) if view.hand else ():
        if move.verb is not Verb.STOP:
            after = effects.after(position, race, move)
            hand = without(view.hand, legal.cost(view, move))
            # Two counters in one place are numbered by their order, which sorting keeps.
            monsters = tuple(sorted(after.monsters, key=attrgetter("at")))
            key = hand, monsters, frozenset(after.men.items()), frozenset(after.deforested)
            if key not in nodes:
                if len(nodes) >= most_positions:
                    raise TooManyPositions
                nodes[key] = _visit(replace(view, position=after, hand=hand), nodes, most_positions)
            children[move] = nodes[key]
    safe = [position.in_danger(monster) for monster in position.monsters_of(race)].count(False)
    alive = None if view.hand and legal.owed(view) else safe
    return Node(view, alive, children, max([alive or 0, *(it.best for it in children.values())]))
