from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from engine.party.model.monster import Monster, Way
from engine.party.model.parts import PARTS
from rendering.common.painting import paint
from rendering.party.generated.body import cell_of
from rendering.party.generated.figure import figure
from rendering.party.generated.limbs import grab_words, kinds, move_words

EVERY_BODY = [squares for size in range(1, 9) for squares in combinations(range(1, 9), size)]
SCALE = 0.25


def sheet(monster, shapes):
    """Where there is ink, as one block of pixels for each square in reading order."""
    cell, (across, down) = cell_of(monster), (4, 2) if monster.wide else (2, 4)
    image = paint(shapes, (0, complex(cell.real * across, cell.imag * down)), SCALE)
    rows = np.split(np.asarray(image.getchannel(3)) > 128, down)
    return np.array([block for row in rows for block in np.split(row, across, axis=1)])


def touched(blocks):
    return tuple(number for number, block in enumerate(blocks, 1) if block.any())


@pytest.mark.parametrize("wide", [False, True])
def test_the_body_covers_the_claimed_squares_and_the_mouth_as_many_as_eat(wide):
    for look, squares in enumerate(EVERY_BODY):
        monster = Monster("Blob", squares, eat=1 + look % len(squares), look=look, wide=wide)
        drawn = figure(monster)
        body, mouth = sheet(monster, drawn.body), sheet(monster, drawn.mouths)
        assert touched(body) == squares
        assert min(body[square - 1].mean() for square in squares) > 0.3, monster
        assert len(touched(mouth)) == monster.eat, monster
        assert (mouth & ~body).sum() <= 0.03 * mouth.sum(), monster


def test_a_look_always_gives_the_same_monster_and_looks_differ():
    def drawn(look):
        return repr(figure(Monster("Blob", (1, 2, 3, 4), look=look)))

    assert drawn(7) == drawn(7)
    assert len({drawn(look) for look in range(20)}) == 20


def limbs(**ways):
    drawn = figure(Monster("Blob", tuple(range(1, 9)), **ways))
    return [*drawn.behind, *drawn.front]


def test_each_kind_of_way_has_its_own_limb():
    moves = ["walks", *(stems.split("*")[0] for stems in move_words().values())]
    grabs = ["hands", *grab_words()]
    drawn = [limbs(), *(limbs(moves=(Way(name),)) for name in moves)]
    drawn += [limbs(grabs=(Way(name),)) for name in grabs]
    assert len(set(map(repr, drawn))) == len(drawn)


@pytest.mark.parametrize("ability", ["moves", "grabs"])
def test_each_die_adds_limbs(ability):
    counts = [len(limbs(**{ability: (Way("thing", dice),)})) for dice in range(1, 8)]
    counts.insert(0, len(limbs()))
    assert counts == sorted(set(counts))


def test_ways_are_read_by_their_words():
    ways = [Way("FLIES about", 2), Way("flaps"), Way("strolls"), Way("泳ぐ")]
    assert kinds(ways, move_words, "legs") == {"wings": 3, "legs": 2}


@pytest.mark.parametrize("kind", PARTS)
def test_each_part_shows(kind):
    plain = Monster("Blob", (1, 2, 3, 4), 1, (Way("walks"),), (Way("hands"),))
    drawn = {repr(figure(replace(plain, parts=(part,))).shapes) for part in PARTS[kind]}
    assert len(drawn) == len(PARTS[kind])


def test_choosing_the_parts_that_chance_gave_changes_nothing():
    for look in range(20):
        monster = Monster("Blob", (1, 2, 3, 4), look=look)
        assert figure(replace(monster, parts=figure(monster).parts)) == figure(monster)
