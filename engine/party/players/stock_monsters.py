"""Ready-made monsters, for computer guests and for anyone who would rather not draw."""

from collections.abc import Collection
from random import Random

from engine.party.model.monster import LOOKS, SQUARES, Monster, Way, spread
from engine.party.rules import obstacles
from engine.party.text.refusals import refuse

FRONTS = (
    "Blor Snag Grum Wob Fizz Mun Gloop Squel Bum Flum Nib Gob Crum Skri Plop Zog Snor Thud Wig Oog"
)
BACKS = "bert ella kins ble wick o zilla pants ington dor bix nose ina flap worth"
HONOURS = ("Sir", "Auntie", "Doctor", "Captain", "Baby", "Old", "Professor", "Lady", "Uncle")
EPITHETS = ("the Damp", "the Polite", "Junior", "the Unwashed", "the Third", "the Peckish")
MOVES = (
    "flaps oozes bounces slithers tiptoes burrows rolls gallops floats waddles cartwheels "
    "skitters stomps paddles moonwalks pogos"
)
GRABS = (
    "sticky tongue",
    "pincers",
    "noodly arms",
    "curly tail",
    "tentacles",
    "tiny hands",
    "great hairy paws",
    "suckers",
    "trunk",
    "claws",
    "clever toes",
    "elastic eyebrows",
)
FOODS = (
    "cake, socks, cheese, custard, pickles, sausages, homework, pizza, worms, doughnuts, fish, "
    "candles, soup, bananas, spaghetti, mushrooms, chocolate, soap, pumpkins, jelly, eggs, "
    "batteries, ice cream, rocks, pancakes, cabbages, biscuits, beans, flowers, apples"
)
TREASURES = (
    "hats, tubas, geese, traffic cones, gnomes, umbrellas, bicycles, ducks, teapots, crowns, "
    "pianos, books, coins, boots, clocks, balloons, keys, spoons, bones, buttons, teddy bears, "
    "marbles, lamps, maps, feathers, mirrors, stars"
)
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
        moves=_ways(spent.count("move"), MOVES.split(), random),
        grabs=_ways(spent.count("grab"), list(GRABS), random),
        eats=" and ".join(random.sample(FOODS.split(", "), 2)),
        carries=" and ".join(random.sample(TREASURES.split(", "), 2)),
        look=random.randrange(LOOKS),
    )


def body(size: int, random: Random) -> tuple[int, ...]:
    """That many joined squares of an upright sheet, 2 across and 4 down."""
    refuse(obstacles.to_size(size))
    squares = [random.randint(3, 6)]
    while len(squares) < size:
        beside = [square + (1 if square % 2 else -1) for square in squares]
        around = beside + [square + step for square in squares for step in (-2, 2)]
        squares.append(random.choice([s for s in around if 1 <= s <= SQUARES and s not in squares]))
    return tuple(sorted(squares))


def _name(random: Random, taken: Collection[str]) -> str:
    unused = [front for front in FRONTS.split() if not any(front in name for name in taken)]
    name = random.choice(unused or FRONTS.split()) + random.choice(BACKS.split())
    return random.choice(
        (name, name, f"{random.choice(HONOURS)} {name}", f"{name} {random.choice(EPITHETS)}")
    )


def _ways(dice: int, names: list[str], random: Random) -> tuple[Way, ...]:
    return spread(dice, random.sample(names, min(dice, random.randint(1, 2))), names[0])
