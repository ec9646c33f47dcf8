"""Chooses which of the mined puzzles to ship, and gives each its day."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.men.model.cards import Card
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.puzzle import Puzzle

SHARES = (0.0, 0.12, 0.28, 0.46, 0.64, 0.79, 0.91, 1.0)
"""Where each weekday's share of all the finds begins and ends, easiest first."""
RECENT = 6
"""For so many days, a race or a trick that has just been seen is avoided."""


class Find(NamedTuple):
    """A puzzle, and the number of the game that it came from."""

    game: int
    puzzle: Puzzle


class TooFewPuzzles(Exception):
    """More games must be mined."""


def arrange(finds: Sequence[Find], weeks: int) -> list[Puzzle]:
    """Each day takes, from its weekday's share, the puzzle least like those already taken."""
    ranked = sorted(finds, key=lambda find: find.puzzle.difficulty)
    edges = [round(share * len(ranked)) for share in SHARES]
    traits = [_traits(find.puzzle) for find in ranked]
    seen: Counter[Hashable] = Counter()
    spent: set[Hashable] = set()
    chosen: list[Puzzle] = []

    def staleness(index: int) -> float:
        puzzle, recent = ranked[index].puzzle, chosen[-RECENT:]
        echoes = sum((it.race is puzzle.race) + (it.trick is puzzle.trick) for it in recent)
        usual = sum(seen[trait] for trait in traits[index]) / len(traits[index])
        # A crowded map is hard to read on a phone, above all for Monday's newcomers.
        crowding = _crowding(puzzle) * (4 if len(chosen) % 7 else 25)
        return usual + 2 * seen[puzzle.trick] + 2 * seen[puzzle.race] + 25 * echoes + crowding

    for day in range(7 * weeks):
        weekday = day % 7
        # The set goes round and round, so its last day lies next to its first.
        neighbours = chosen[-1:] + (chosen[:1] if day == 7 * weeks - 1 else [])
        floor = chosen[-1].difficulty if weekday else 0
        fit = [
            index
            for index in range(edges[weekday], edges[weekday + 1])
            if spent.isdisjoint(_identities(ranked[index]))
            and ranked[index].puzzle.difficulty > floor
            and all(ranked[index].puzzle.trick is not other.trick for other in neighbours)
        ]
        if not fit:
            raise TooFewPuzzles(f"The puzzles ran out in week {day // 7 + 1}. Mine more games.")
        best = min(fit, key=staleness)
        puzzle = ranked[best].puzzle
        chosen.append(puzzle)
        seen.update([*traits[best], puzzle.trick, puzzle.race])
        spent.update(_identities(ranked[best]))
    return chosen


def cards_played(puzzle: Puzzle) -> set[Card]:
    """What the solution's cards are played as."""
    moves = [move for move in Attempt.of(puzzle, puzzle.solution).moves if move.place]
    return {Card(move.verb) for move in moves} | {move.ability for move in moves if move.ability}


def _crowding(puzzle: Puzzle) -> int:
    return len(puzzle.places) + sum(monster.at in puzzle.places for monster in puzzle.monsters)


def _traits(puzzle: Puzzle) -> list[Hashable]:
    homes = {monster.at for monster in puzzle.monsters if monster.race is puzzle.race}
    return [*cards_played(puzzle), *homes]


def _identities(find: Find) -> tuple[Hashable, ...]:
    """Two puzzles that share any of these would feel like one."""
    return (find.game, find.puzzle.race), frozenset(find.puzzle.solution)
