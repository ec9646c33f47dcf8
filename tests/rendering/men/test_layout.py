from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageDraw

from engine.men.model import frozen
from engine.men.model.board import standard_board
from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.races import Race
from rendering.men import marks, standings
from rendering.men.changes import Piece
from rendering.men.geometry import SIZE, crossings, geometry, region
from rendering.men.intentions import Intention
from rendering.men.layout import lay_out
from tests.rendering.men.scenes import full_view, history


def clashes(boxes):
    return [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])]


def contains(outer, box):
    return outer[0] <= box[0] and outer[1] <= box[1] and box[2] <= outer[2] and box[3] <= outer[3]


def test_the_map_has_a_region_for_every_location():
    assert geometry().regions.keys() == standard_board().at.keys()


def test_nothing_covers_anything_with_two_monsters_and_two_men_everywhere():
    layout = lay_out(full_view().position)
    assert (len(layout.monsters), len(layout.men), len(layout.labels)) == (72, 36, 36)
    assert clashes(layout.boxes()) == []


def test_nothing_covers_anything_where_men_stand_alone():
    assert clashes(lay_out(frozen.replace(full_view().position, monsters=())).boxes()) == []


@pytest.mark.parametrize("place", ["Hermunduria", "Suionia", "Macedonia", "Sicilia"])
def test_losses_and_intentions_find_room_on_a_crowded_board(place):
    position = history(10)[-20][0].position
    losses = [Piece(Race.ELVES, place), Piece(MEN, place)]
    layout = lay_out(position, losses, panels=())
    for verb in (Verb.MEN, Verb.GROW):
        layout.add_intention(Intention(Move(verb, place)), (104, 104))
    assert len(layout.intentions) == 2
    assert [loss for loss, _ in layout.losses] == losses
    # All of them are round, so their boxes' corners may meet.
    assert clashes([box.grown(-14) for box in layout.boxes()]) == []


def test_every_piece_survives_a_phone_cutting_five_percent_from_each_side():
    layout = lay_out(full_view().position)
    boxes = [*layout.men.values(), *(box for _, box in layout.monsters)]
    safe = (80, 80, 1520, 1520)  # What is left when a phone crops 5% from each side.
    assert [box for box in boxes if not contains(safe, box)] == []


def test_a_lone_monster_stands_on_its_own_land():
    for place, here in geometry().regions.items():
        land = Image.new("1", (SIZE, SIZE))
        for ring in here.outline:
            ImageDraw.Draw(land).polygon(ring, 1)
        assert land.getpixel(here.monsters[0].centre), place


def test_a_name_fits_its_box_even_if_the_board_gives_it_a_city():
    for location in standard_board().locations:
        label = marks.label(replace(location, city="Nova"), None)
        width, height = region(location.name).label.size
        assert label.width <= width and 24 <= label.height <= height, location.name


@pytest.mark.parametrize("seats", range(1, 11))
def test_the_standings_have_a_row_for_each_seat(seats):
    rows = standings.cells(seats)
    assert len(rows) == seats
    assert clashes(rows) == []
    assert all(contains((0, SIZE, SIZE, SIZE + standings.height(seats)), row) for row in rows)


def test_neighbours_across_water_get_a_crossing():
    assert set(crossings(standard_board())) >= {
        ("Belgica", "Britannica"),
        ("Anglia", "Herulia"),
        ("Italia", "Sicilia"),
    }
    assert ("Britannica", "Wallia") not in crossings(standard_board())


@pytest.mark.parametrize("seats", [4, 10])
def test_through_a_game_large_names_cover_little_and_stay_by_their_places(seats):
    for state, _ in history(seats)[::25]:
        position = state.position
        homes = {monster.at for monster in position.monsters_of(state.players[1].race)}
        layout = lay_out(position, panels=())
        layout.add_names(
            {p: marks.label(position.board.at[p], None, marks.name_size(SIZE)).size for p in homes}
        )
        for place, box in layout.labels.items():
            assert contains((0, 0, SIZE, SIZE), box)
            assert box.overlaps(region(place).bounds.grown(60))
        assert clashes([box.grown(-14) for box in layout.boxes()]) == []
