"""Decides whether a position and a hand make a puzzle, and measures it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from math import dist, log2
from typing import NamedTuple

from engine.chance import chance
from engine.men.model.board import Place
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import acts_as
from engine.men.players.styles import steady
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.puzzle import Puzzle, Trick
from engine.men.text.notation import spell
from rendering.men.geometry import region
from tools.puzzles.solver import Node, TooManyPositions, solve
from tools.puzzles.tricks import FOR_COMPULSORY_CARDS, tricks_of

FEWEST_CARDS = 3
RARITY = 20
"""At most one way of ending the round in so many reaches the goal."""
MOST_PLACES = 12
WIDEST = 700
"""How far apart two places in play may lie, in the map's pixels. Wider is too small on a phone."""
FIRST_MOVES = range(6, 18)
"""Nine puzzles in ten have so many, and the other hands would double the time."""
MOST_POSITIONS = 250
"""A hand with more than this nearly always has too many solutions, and costs most of the time."""
MOST_OPTIONS = 25
"""What one menu holds, for any card at any point."""


class Prospects(NamedTuple):
    """What lies ahead of one position."""

    lines: int
    solutions: int
    luck: float
    """The chance of solving it by playing cards at random until it is solved or none is left."""
    shortest: tuple[Move, ...]
    cards_left: int
    """After the shortest solution."""
    tricks: frozenset[Trick]
    """Those that every solution uses."""


def judge(draft: Puzzle) -> Puzzle | None:
    """The draft with its goal, places, solution, trick and difficulty, if it is worth solving."""
    attempt = Attempt.of(draft)
    homes = {monster.at for monster in attempt.position.monsters_of(draft.race)}
    first = attempt.options
    # Teleport has many moves wherever it has any, and its puzzles are too scarce to pass over.
    is_promising = len(first) in FIRST_MOVES or any(move.verb is Verb.TELEPORT for move in first)
    if not is_promising or could_win_outright(draft) or not _is_compact(homes | _touched(first)):
        return None
    try:
        nodes = solve(attempt.view, MOST_POSITIONS)
    except TooManyPositions:
        return None
    goal = nodes[-1].best
    if goal < 2 or share_of_endings(nodes) > 1 / RARITY:
        return None
    places = homes | _touched(move for node in nodes for move in node.children)
    options = (n for node in nodes for n in Counter(m.verb for m in node.children).values())
    if not _is_compact(places) or max(options) > MOST_OPTIONS:
        return None
    found = prospects(nodes)
    cards = len(draft.hand) - found.cards_left
    # A compulsory card that is no part of the idea is only a chore.
    is_chore = set(draft.hand) & set(COMPULSORY) and not found.tricks & FOR_COMPULSORY_CARDS
    if found.solutions * RARITY > found.lines or cards < FEWEST_CARDS or is_chore:
        return None
    if not found.tricks:
        return None
    difficulty = -log2(found.luck) + 2 * cards + 2 * baffles_steady(replace(draft, goal=goal))
    return replace(
        draft,
        goal=goal,
        places=tuple(sorted(places)),
        solution=tuple(Attempt.of_line(draft, ";".join(map(spell, found.shortest))).typed),
        trick=next(trick for trick in Trick if trick in found.tricks),
        difficulty=round(difficulty, 1),
    )


def could_win_outright(puzzle: Puzzle) -> bool:
    """Whether the hand has a Kill for every rival, and so might end the game before the round."""
    kills = sum(acts_as(card, puzzle.race) is Card.KILL for card in puzzle.hand)
    return kills >= sum(monster.race is not puzzle.race for monster in puzzle.monsters)


def share_of_endings(nodes: Sequence[Node]) -> float:
    """Of the different boards on which the round can end, the share that reach the goal."""
    endings = {_board(n.view.position): n.alive for n in nodes if n.alive is not None}
    return sum(alive == nodes[-1].best for alive in endings.values()) / len(endings)


def prospects(nodes: Sequence[Node]) -> Prospects:
    """Those of the first position, worked out backwards from the last ones."""
    root = nodes[-1]
    known: dict[Node, Prospects] = {}
    for node in nodes:
        ahead = [known[child] for child in node.children.values()]
        is_solved = node.alive == root.best
        lines = (node.alive is not None) + sum(it.lines for it in ahead)
        solutions = is_solved + sum(it.solutions for it in ahead)
        if is_solved or not solutions:
            cards_left = len(node.view.hand)
            known[node] = Prospects(lines, solutions, is_solved, (), cards_left, frozenset())
            continue
        good = {move: known[it] for move, it in node.children.items() if it.best == root.best}
        first = max(good, key=lambda move: good[move].cards_left)
        positions = root.view.position, node.view.position
        used = [
            it.tricks.union(
                tricks_of(move, root.view.race, *positions, node.children[move].view.position)
            )
            for move, it in good.items()
        ]
        known[node] = Prospects(
            lines,
            solutions,
            sum(it.luck for it in ahead) / len(ahead),
            (first, *good[first].shortest),
            good[first].cards_left,
            frozenset.intersection(*used),
        )
    return known[root]


def baffles_steady(puzzle: Puzzle, tries: int = 3) -> bool:
    """Whether `steady` fails every time, however it breaks its ties."""
    for number in range(tries):
        attempt, random = Attempt.of(puzzle), chance("steady", number)
        while not attempt.is_over:
            attempt = attempt.play(steady(attempt.view, random))
        if attempt.is_solved:
            return False
    return True


def _board(position: Position) -> Hashable:
    """What a picture would show of it, less the shelter, which ends with the round."""
    monsters = sorted((m.at, m.race, m.gold, position.in_danger(m)) for m in position.monsters)
    return tuple(monsters), frozenset(position.men.items()), frozenset(position.deforested)


def _touched(moves: Iterable[Move]) -> set[Place]:
    return {place for move in moves for place in (move.place, move.to, move.turned_to) if place}


def _is_compact(places: set[Place]) -> bool:
    if len(places) > MOST_PLACES:
        return False
    spots = [region(place).label.centre for place in places]
    return all(dist(one, other) <= WIDEST for one in spots for other in spots)
