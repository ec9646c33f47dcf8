"""Limbs for a monster's named ways to move and to grab."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from engine.language import pgettext
from engine.party.model.monster import Monster, Way
from engine.party.model.parts import PARTS
from engine.party.text.keywords import Lists, language_for, patterns, plain
from rendering.common.shapes import Shape, curve, flat, oval, path, placed, rounded, tube
from rendering.party.generated.body import Coat, Lump
from rendering.party.generated.face import Mouth
from rendering.party.palette import CORAL, CREAM, GOLD, INK, ORANGE, PINK, SKY, WHITE, mix

_STEEL = "#c3c9d9"


def move_words() -> dict[str, str]:
    """Each kind of limb to move with, and the words that suggest it."""
    return {
        "wings": pgettext(
            "keywords: a way to move that is drawn as wings",
            "fly*, flie*, flap*, wing*, glid*, soar*, flutter*, swoop*, buzz*, flit*",
        ),
        "balloons": pgettext(
            "keywords: a way to move that is drawn as balloons",
            "float*, balloon*, hover*, drift*, bob*",
        ),
        "rockets": pgettext(
            "keywords: a way to move that is drawn as rockets", "jet*, rocket*, zoom*, blast*"
        ),
        "fins": pgettext(
            "keywords: a way to move that is drawn as fins",
            "swim*, fin*, flipper*, paddl*, div*, splash*",
        ),
        "wheels": pgettext(
            "keywords: a way to move that is drawn as wheels",
            "roll*, wheel*, skat*, driv*, scoot*, trundl*, cycl*",
        ),
        "springs": pgettext(
            "keywords: a way to move that is drawn as springs",
            "hop*, jump*, bounc*, spring*, leap*, boing*, pogo*",
        ),
        "drills": pgettext(
            "keywords: a way to move that is drawn as drills", "dig*, burrow*, drill*, tunnel*"
        ),
        "tentacles": pgettext(
            "keywords: a way to move that is drawn as tentacles",
            "slither*, ooz*, tentacl*, wriggl*, squirm*, slid*, slim*, squelch*",
        ),
    }


def grab_words() -> dict[str, str]:
    return {
        "tongue": pgettext("keywords: a way to grab that is drawn as a tongue", "tongue*, lick*"),
        "tail": pgettext("keywords: a way to grab that is drawn as a tail", "tail*"),
        "pincers": pgettext(
            "keywords: a way to grab that is drawn as a pincer",
            "pinc*, nipp*, crab*, lobster*, tong*",
        ),
        "suckers": pgettext(
            "keywords: a way to grab that is drawn as a tentacle",
            "tentacl*, suck*, trunk*, vine*, noodl*, feeler*, tendril*",
        ),
        "claws": pgettext(
            "keywords: a way to grab that is drawn as a claw", "claw*, talon*, hook*, nail*"
        ),
    }


def kinds(ways: Iterable[Way], words: Lists, usual: str) -> Counter[str]:
    """The dice spent on each kind of limb."""
    dice: Counter[str] = Counter()
    for way in ways:
        name, known = plain(way.name), patterns(words, language_for(way.name))
        dice[next((kind for kind in known if known[kind].search(name)), usual)] += way.dice
    return dice


def moving(monster: Monster) -> Counter[str]:
    return _chosen(monster, "move", monster.move) or kinds(monster.moves, move_words, "legs")


def grabbing(monster: Monster) -> Counter[str]:
    return _chosen(monster, "grab", monster.grab) or kinds(monster.grabs, grab_words, "hands")


def _chosen(monster: Monster, skill: str, dice: int) -> Counter[str]:
    """A limb that the player chose takes all the dice, whatever its ways are called."""
    return Counter({part: dice for part in monster.parts if dice and part in PARTS[skill]})


def limbs_of(monster: Monster) -> str:
    """What is read from a monster's ways, for a cache's key, as it depends on the language."""
    return f"{moving(monster)}{grabbing(monster)}"


def movers(lump: Lump, monster: Monster, coat: Coat, rng: Random) -> list[Shape]:
    """More dice give more feet and balloons, and bigger wings, fins and rockets."""
    shapes: list[Shape] = []
    feet: list[list[Shape]] = []
    for kind, dice in moving(monster).items():
        if kind == "balloons":
            shapes += _balloons(lump, dice, coat)
        elif kind in ("wings", "fins", "rockets"):
            part, height = {
                "wings": (_wing(coat, feathered=rng.random() < 0.5), 0.3),
                "fins": (_fin(coat), 0.78),
                "rockets": (_rocket(), 0.62),
            }[kind]
            for left in (True, False):
                scale = lump.bulk * (0.85 + 0.1 * dice)
                shapes += placed(part, lump.flank(height, left=left), scale, mirror=left)
        else:
            feet += [_foot(kind, coat, rng)] * (dice + 1)
    start, end = lump.span(lump.rows[-1])
    half = len(feet) // 2
    # Each kind of foot is shared between the two sides.
    for i, foot in enumerate(feet[::2] + feet[1::2][::-1]):
        x = start + (end - start) * (0.14 + 0.72 * (i + 0.5) / len(feet))
        scale = min(lump.bulk, (end - start) / len(feet) / 34)
        shapes += placed(foot, lump.bottom(x), max(scale, 0.6), mirror=i < half)
    return shapes


def _foot(kind: str, coat: Coat, rng: Random) -> list[Shape]:
    if kind == "wheels":
        return [Shape(oval(13j, 20), mix(INK, WHITE, 0.2)), Shape(oval(13j, 9), GOLD)]
    if kind == "springs":
        coil = [complex(10 * (-1) ** i, 6 * i - 8) for i in range(8)]
        return [Shape(coil), Shape(oval(3 + 39j, 17, 7), coat.accent)]
    if kind == "drills":
        thread = [Shape([-w + y * 1j, w - 2 + (y + 6) * 1j]) for w, y in ((12, 4), (8, 17))]
        return [Shape([-17 - 10j, 17 - 10j, 44j], _STEEL), *thread]
    if kind == "tentacles":
        return [Shape(tube(curve(-12j, -8 + 20j, 6 + 42j, 30 + 36j, 24 + 20j), 12, 3), coat.dark)]
    long = rng.uniform(20, 36) * 1j
    leg = Shape(tube(curve(-12j, 5 + long / 2, long), 7, 5.5), coat.dark)
    shoe = rounded([-11 - 7j, 6 - 7j, 26 - 6j, 30 + 11j, 8 + 11j, -11 + 11j])
    toes = [Shape([x + 4j, x + 10j], width=2) for x in (12, 19)]
    return [leg, *placed([Shape(shoe, rng.choice((coat.accent, coat.main))), *toes], long)]


def _wing(coat: Coat, *, feathered: bool) -> list[Shape]:
    tips = (70 - 48j, 72 - 18j, 52 + 6j)
    if feathered:
        return [Shape(tube(curve(-10, tip / 2 + 6j, tip), 7, 12), WHITE) for tip in tips[::-1]]
    edge = curve(-10, 14 - 52j, tips[0])
    for start, end in zip(tips, (*tips[1:], -10 + 18j), strict=True):
        edge += curve(start, (start + end) * 0.36, end)
    return [
        Shape(edge, coat.accent),
        *(Shape(curve(0, tip / 2 - 14j, tip), width=2) for tip in tips[1:]),
    ]


def _fin(coat: Coat) -> list[Shape]:
    fan = rounded([-16 - 8j, 30 - 22j, 54 - 16j, 38 + 2j, 50 + 28j, 22 + 22j, -16 + 6j], 2)
    return [Shape(fan, coat.accent), *(Shape([0, tip], width=2) for tip in (34 - 10j, 32 + 13j))]


def _rocket() -> list[Shape]:
    return [
        Shape([1 + 20j, -1 + 44j, 7 + 38j, 13 + 62j, 18 + 38j, 26 + 44j, 23 + 20j], ORANGE),
        flat([7 + 20j, 13 + 44j, 18 + 20j], GOLD),
        Shape([-5 - 18j, 27 - 18j, 27 + 22j, -5 + 22j], _STEEL),
        Shape([*curve(-5 - 18j, -2 - 32j, 11 - 42j), *curve(11 - 42j, 24 - 32j, 27 - 18j)], CORAL),
        Shape(oval(13 + 0j, 6), SKY, width=2),
    ]


def _balloons(lump: Lump, count: int, coat: Coat) -> list[Shape]:
    shapes = []
    for i in range(count):
        knot = complex(26 + 24 * (i // 2), -48 + 18 * (i // 2))
        balloon = [
            Shape(curve(-6, 22 - 6j, knot), width=2),
            Shape(oval(knot - 25j, 21, 25), (coat.accent, CORAL, GOLD)[i % 3]),
            flat(oval(knot - 8 - 34j, 4, 6), WHITE),
        ]
        left = i % 2 == 0
        shapes += placed(balloon, lump.flank(0.2, left=left), lump.bulk, mirror=left)
    return shapes


def grabbers(
    mouth: Mouth, lump: Lump, monster: Monster, coat: Coat
) -> tuple[list[Shape], list[Shape]]:
    """One limb for each die: those behind the body, and the tongue in front of it."""
    dice = grabbing(monster)
    tongues = dice.pop("tongue", 0)
    behind: list[Shape] = []
    arms = list(dice.elements())
    levels = (len(arms) + 1) // 2
    for i, kind in enumerate(arms):
        level, left = i // 2, i % 2 == 1
        height = 0.75 if kind == "tail" else 0.36 + 0.46 * (level + 0.5) / levels
        swing = 1 + (0.25 * level + 0.3 * left) * 1j
        root = lump.flank(height, left=left)
        behind += placed(_arm(kind, coat), root, lump.bulk * swing / abs(swing), mirror=left)
    if not tongues:
        return behind, []
    spine = curve(0, -6 + 26j, -44 + 30j, -74 + 8j, -62 - 14j, -50 - 2j)
    tongue = [Shape(tube(spine, 8, 5), PINK), Shape(spine[:14], None, CORAL, 2)]
    root = complex(mouth.middle.real, mouth.opposite.imag - 12)
    return behind, placed(tongue, root, mouth.lump.bulk * (0.8 + 0.1 * tongues))


def _arm(kind: str, coat: Coat) -> list[Shape]:
    if kind == "tail":
        spine = curve(-14, 34 + 16j, 58 - 6j, 42 - 30j, 54 - 46j)
        return [
            Shape(tube(spine, 11, 3), coat.dark),
            Shape([42 - 48j, 68 - 62j, 61 - 35j], coat.accent),
        ]
    if kind == "suckers":
        spine = curve(-14, 26 + 12j, 56 - 4j, 60 - 40j, 36 - 44j, 38 - 26j)
        suckers = [flat(oval(p, 2.8), WHITE) for p in spine[7:22:3]]
        return [Shape(tube(spine, 12, 3), coat.accent), *suckers]
    arm = Shape(tube(curve(-14, 30 + 8j, 42 - 20j), 7, 5.5), coat.dark)
    if kind == "pincers":
        jaws = path("-4,8 -20,-4 -16,-26 -3,-34 -6,-16 0,-8 7,-16 6,-30 19,-20 18,2")
        hand = [Shape(rounded(jaws, 1), coat.accent)]
    else:
        tips = (-18 - 13j, -5 - 25j, 12 - 22j, 21 - 6j)
        width, colour = (1, CREAM) if kind == "claws" else (4.5, coat.main)
        fingers = [Shape(tube([-3j, tip * 0.6, tip * 1.05], 6, width), colour) for tip in tips]
        hand = [*fingers, Shape(oval(-3j, 11.5), coat.main, INK if kind == "claws" else None)]
    return [arm, *placed(hand, 42 - 20j, 1 + 0.3j)]
