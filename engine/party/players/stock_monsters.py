"""Ready-made monsters, for computer guests and for anyone who would rather not draw."""

from collections.abc import Collection
from random import Random

from engine.party import checks
from engine.party.model.monster import LOOKS, SQUARES, Monster, Way, spread
from engine.party.stock import BACKS, EPITHETS, FOODS, FRONTS, GRABS, HONOURS, MOVES, TREASURES

SIZE_WEIGHTS = (0, 2, 5, 7, 7, 6, 3, 1)
"""Middling monsters have both dice to spend and Stuff to bring. Size 1 could only ever eat."""


def generate(random: Random, size: int | None = None, taken: Collection[str] = ()) -> Monster:
    """A legal monster with every die spent, and a name unlike those `taken`."""
    if size is None:
        (size,) = random.choices(range(1, SQUARES + 1), SIZE_WEIGHTS)
    squares = body(size, random)
    spent = ["eat", "grab", "move"][:size]
    spent += random.choices(["eat", "move", "grab"], (3, 2, 3), k=size - len(spent))
    return Monster(
        name=_name(random, taken),
        squares=squares,
        eat=spent.count("eat"),
        moves=_ways(spent.count("move"), list(MOVES), random),
        grabs=_ways(spent.count("grab"), list(GRABS), random),
        eats=" and ".join(random.sample(list(FOODS), 2)),
        carries=" and ".join(random.sample(list(TREASURES), 2)),
        look=random.randrange(LOOKS),
    )


def body(size: int, random: Random) -> tuple[int, ...]:
    """That many joined squares of an upright sheet, 2 across and 4 down."""
    checks.size(size)
    squares = [random.randint(3, 6)]
    while len(squares) < size:
        beside = [square + (1 if square % 2 else -1) for square in squares]
        around = beside + [square + step for square in squares for step in (-2, 2)]
        squares.append(random.choice([s for s in around if 1 <= s <= SQUARES and s not in squares]))
    return tuple(sorted(squares))


def _name(random: Random, taken: Collection[str]) -> str:
    unused = [front for front in FRONTS.split() if not any(front in name for name in taken)]
    name = random.choice(unused or FRONTS.split()) + random.choice(BACKS.split())
    forms = ("{name}", "{name}", random.choice(list(HONOURS)), random.choice(list(EPITHETS)))
    return random.choice(forms).format(name=name)


def _ways(dice: int, names: list[str], random: Random) -> tuple[Way, ...]:
    return spread(dice, random.sample(names, min(dice, random.randint(1, 2))), names[0])
