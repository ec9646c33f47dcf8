"""Mouths that touch as many squares as Eat, and the eyes and horns above them."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.party.model.parts import PARTS
from rendering.common.shapes import PEN, Shape, curve, flat, oval, placed, rounded, star, tube
from rendering.party.generated.body import Coat, Lump, Picks, Square
from rendering.party.palette import CREAM, GOLD, GULLET, INK, PINK, WHITE

# Squares across and down, largest first.
_MOUTH_SIZES = ((4, 2), (2, 4), (3, 2), (2, 3), (2, 2), (4, 1), (3, 1), (2, 1), (1, 2), (1, 1))


@dataclass(frozen=True)
class Mouth:
    lump: Lump
    corner: complex
    opposite: complex

    @property
    def middle(self) -> complex:
        return (self.corner + self.opposite) / 2


def mouths(lumps: Sequence[Lump], eat: int) -> list[Mouth]:
    """As few as will touch exactly `eat` squares, the largest first."""
    found = []
    taken: set[Square] = set()
    for across, down in _MOUTH_SIZES:
        for lump in lumps:
            # The second row leaves a forehead for the eyes.
            chin = lump.rows[0] + 1
            for column, row in sorted(lump.squares, key=lambda s: (s[1] < chin, s[1], s[0])):
                block = {(column + x, row + y) for x in range(across) for y in range(down)}
                if len(taken) + len(block) <= eat and block <= lump.squares - taken:
                    taken |= block
                    found.append(_mouth(lump, (column, row), across, down))
    return found


def _mouth(lump: Lump, first: Square, across: int, down: int) -> Mouth:
    column, row = first

    def body_in(columns: Sequence[int], rows: Sequence[int]) -> bool:
        return all((c, r) in lump.squares for c in columns for r in rows)

    columns, rows = range(column, column + across), range(row, row + down)
    edge = 0.26 if len(lump.squares) == 1 or across == 1 else 0.42
    left = 0.04 if body_in([column - 1], rows) else edge
    right = 0.04 if body_in([column + across], rows) else edge
    if across == 1 and left != right:
        left, right = (0.04, 0.4) if left < right else (0.4, 0.04)
    top = 0.05 if body_in(columns, [row - 1]) else 0.48 if row == lump.rows[0] else 0.3
    bottom = 0.2 if body_in(columns, [row + down]) or top > 0.1 else 0.34
    if across * down == 1 and top < 0.1:
        bottom = 0.48
    corner = lump.at(column + left, row + top)
    return Mouth(lump, corner, lump.at(column + across - right, row + down - bottom))


def grin(mouth: Mouth, rng: Random, pick: Picks) -> list[Shape]:
    """The first shape is the opening."""
    span = mouth.opposite - mouth.corner

    def at(x: float, y: float) -> complex:
        return mouth.corner + complex(x * span.real, y * span.imag)

    dip = min(0.2, 12 / span.imag)
    upper = curve(at(0, 0), at(0.5, dip * 1.4), at(1, 0))
    lips = rounded([*upper, *curve(at(1, 0.1), at(0.94, 1), at(0.06, 1), at(0, 0.1))], 1)
    tongue = oval(at(rng.uniform(0.4, 0.6), 1), span.real * 0.27, span.imag * 0.38)
    inside = [Shape(tongue, PINK, None, within=lips)]
    style = pick(rng.choice(PARTS["teeth"]))
    count = max(4, round(span.real / 22))
    half, long = 0.5 / count, min(0.5, 24 / span.imag)
    teeth = {
        "fangs": [1 / 4, 3 / 4],
        "buck teeth": [0.5 - half, 0.5 + half],
        "sharp teeth": [(i + 0.5) / count for i in range(count)],
        "gappy teeth": [(i + 0.5) / count for i in range(count) if i % 3 != 2],
    }[style]
    blunt = half * 0.85 if style in ("buck teeth", "gappy teeth") else 0
    for x in teeth:
        tip = long + dip * 1.6 * x * (1 - x)
        left, right = at(x - half * 1.1, 0), at(x + half * 1.1, 0)
        tooth = [left, at(x - blunt, tip), at(x + blunt, tip), right]
        inside.append(Shape(tooth, WHITE, GULLET, 1.6, lips))
    if span.imag > 60:
        for x in (0.24, 0.76):
            tusk = [at(x - half, 1), at(x, 1 - long * 1.7), at(x + half, 1)]
            inside.append(Shape(tusk, WHITE, GULLET, 1.6, lips))
    return [flat(lips, GULLET), *inside, Shape([*lips, lips[0]], width=PEN * mouth.lump.bulk**0.6)]


def eyes(
    lump: Lump, all_mouths: Sequence[Mouth], coat: Coat, rng: Random, pick: Picks
) -> list[Shape]:
    left, right = lump.span(lump.rows[0])
    middle, brow = (left + right) / 2, lump.at(0, lump.rows[0]).imag
    own = [mouth for mouth in all_mouths if mouth.lump is lump]
    if own and left < own[0].middle.real < right:
        middle += (own[0].middle.real - middle) * 0.35
    tall = all(lump.bottom(middle + x).imag > brow + lump.cell.imag for x in (-30, 30))
    cheek = min([brow + lump.cell.imag * (1 if tall else 0.8), *(m.corner.imag for m in own)])
    counts = PARTS["eyes"]
    count = 1 + counts.index(pick(counts[rng.choice((0, 1, 1, 1, 2))]))
    radius = min((right - left) * 0.36 / count, (21, 17, 14)[count - 1] * lump.bulk**1.3)
    y = cheek - radius * 1.2 - 5
    stalks = y < brow + radius and rng.random() < 0.5
    gaze = complex(rng.uniform(-0.25, 0.25), rng.uniform(-0.05, 0.2))
    mood = pick(rng.choice(("keen", *PARTS["mood"])))
    shapes = []
    for i in range(count):
        offset = i - (count - 1) / 2
        centre = complex(middle + offset * radius * 2.1, y)
        if stalks:
            root = lump.top(middle + offset * radius * 1.5) + 9j
            centre = root + complex(offset * 22, -rng.uniform(34, 48))
            shapes.append(Shape(tube(curve(root, root - 20j, centre), 5, 4), coat.main))
        size = rng.uniform(0.82, 1.08) if mood == "googly" else 1
        glance = gaze * (-1) ** i if mood == "googly" else gaze
        shapes += placed(_eye(glance, mood, coat, iris=count == 1), centre, radius * size / 16)
    return shapes


def _eye(gaze: complex, mood: str, coat: Coat, *, iris: bool) -> list[Shape]:
    ball, pupil = oval(0, 16, 17), gaze * 16
    lashes = [Shape([0, tip]) for tip in (-15 - 19j, -25j, 15 - 19j)] if mood == "lashes" else []
    shapes = [*lashes, Shape(ball, WHITE)]
    if iris:
        shapes.append(flat(oval(pupil, 10.5), coat.accent))
    shapes += [flat(oval(pupil, 7.2), INK), flat(oval(pupil - 2.5 - 2.8j, 2.5), WHITE)]
    if mood == "sleepy":
        shapes.append(Shape([p for p in ball if p.imag < -3], coat.dark))
    return shapes


def headgear(lump: Lump, coat: Coat, rng: Random, pick: Picks) -> list[Shape]:
    """Goes behind the body."""
    left, right = lump.span(lump.rows[0])
    pairs = {
        "horns": [Shape(tube(curve(8j, 16 - 12j, 8 - 36j), 11, 1), CREAM)],
        "ears": [Shape(oval(7 - 8j, 16), coat.main), flat(oval(8 - 9j, 8), PINK)],
        "long ears": [
            Shape(rounded([-8 + 14j, -10 - 30j, 22 - 62j, 26 - 16j, 8 + 14j]), coat.main),
            flat(rounded([2, -26j, 17 - 46j, 16 - 16j]), PINK),
        ],
        "feelers": [Shape(curve(8j, -22j, 16 - 32j)), Shape(oval(18 - 33j, 7), coat.accent)],
        "tufts": [Shape(curve(6j, tip.imag * 0.7j, tip)) for tip in (-10 - 20j, 3 - 27j, 17 - 18j)],
    }
    pair = pairs.get(pick(rng.choice(list(pairs))), [])
    shapes = []
    for x, mirror in ((0.27, True), (0.73, False)):
        shapes += placed(pair, lump.top(left + (right - left) * x), lump.bulk, mirror=mirror)
    if pick("party hat" if rng.random() < 0.45 else "no hat") == "party hat":
        cone = [-19 + 8j, -50j, 19 + 8j]
        hat = [
            flat(cone, coat.accent),
            *(Shape([-20 + y, 20 + y - 12j], None, WHITE, 5, cone) for y in (-4j, -20j)),
            Shape([*cone, cone[0]]),
            Shape(star(-52j, 9, 5.5, 7), GOLD, width=2.2),
        ]
        tilt = 1 + rng.uniform(-0.2, 0.2) * 1j
        shapes += placed(hat, lump.top((left + right) / 2), lump.bulk * tilt)
    return shapes
