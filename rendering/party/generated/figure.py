"""A whole generated monster, put together from its parts."""

from dataclasses import dataclass
from itertools import pairwise
from math import sin

from engine.chance import chance
from engine.party.model.monster import Monster
from rendering.common.shapes import Shape
from rendering.party.generated import body, face, limbs


@dataclass(frozen=True)
class Figure:
    """In the units of the sheet, whose top left corner is the origin."""

    behind: list[Shape]
    body: list[Shape]
    mouths: list[Shape]
    front: list[Shape]
    parts: tuple[str, ...]
    """Those that it is drawn with, whether chosen or by chance."""

    @property
    def shapes(self) -> list[Shape]:
        return [*self.behind, *self.body, *self.mouths, *self.front]


def figure(monster: Monster) -> Figure:
    """Each part has its own chance, so that spending a die differently changes no other part."""
    look, pick = str(monster.look), body.Picks(monster.parts)
    coat = body.coat_of(monster, pick)
    lumps = body.lumps(monster, chance(look, "body"), pick)
    mouths = face.mouths(lumps, monster.eat)
    arms, tongue = limbs.grabbers(mouths[0], lumps[0], monster, coat)
    behind = [_spring(*pair) for pair in pairwise(lumps)]
    behind += limbs.movers(lumps[0], monster, coat, chance(look, "limbs"))
    behind += arms + face.headgear(lumps[0], coat, chance(look, "headgear"), pick)
    skin = [shape for lump in lumps for shape in body.skin(lump, coat, chance(look, "skin"), pick)]
    grins = [shape for mouth in mouths for shape in face.grin(mouth, chance(look, "teeth"), pick)]
    eyes = [s for lump in lumps for s in face.eyes(lump, mouths, coat, chance(look, "eyes"), pick)]
    return Figure(behind, skin, grins, eyes + tongue, tuple(pick.made.values()))


def _spring(one: body.Lump, other: body.Lump) -> Shape:
    """Joins lumps that share no side. It is not body, so it may cross any square."""
    start, end = min(
        (
            (one.at(a + 0.5, b + 0.5), other.at(c + 0.5, d + 0.5))
            for a, b in sorted(one.squares)
            for c, d in sorted(other.squares)
        ),
        key=lambda ends: abs(ends[0] - ends[1]),
    )
    steps = int(abs(end - start) / 3)
    step = (end - start) / steps
    return Shape([start + step * (i + 3j * sin(i)) for i in range(steps)])
