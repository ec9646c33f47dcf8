import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from rendering.common.fonts import ROUND, font
from rendering.sketch import (
    Unreadable,
    blank_sheet,
    is_portrait,
    read_sketch,
    rotate,
    rotate_squares,
)
from testkit.sketches.camera import TABLES, photograph
from testkit.sketches.drawings import PORTRAIT, blob, folded, opened, ruled, saved
from testkit.sketches.scenes import scene

BLOB = (1, 3, 4)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture
def rng():
    return np.random.default_rng(7)


def page(**options):
    return blob(**options).resize(PORTRAIT)


def read(image, **options):
    return read_sketch(saved(image, "JPEG", quality=88), **options)


@pytest.mark.parametrize("table", TABLES)
def test_the_grid_lies_on_the_paper_and_not_on_the_table(table, rng):
    assert read(photograph(page(), rng, on=table, zoom=0.6)).squares == BLOB


@pytest.mark.parametrize("paper", ["lightpink", "lightskyblue"])
def test_coloured_paper_is_found_on_a_paler_table(paper, rng):
    assert read(photograph(page(ground=paper), rng, on="white", zoom=0.5)).squares == BLOB


def test_a_dark_canvas_between_darker_bars_keeps_its_drawing():
    screenshot = ImageOps.expand(page(ground="#262626", pen="white"), (0, 60), "black")
    assert read(screenshot, whole=True).squares == BLOB


def test_using_all_of_it_keeps_the_table(rng):
    photo = photograph(page(), rng, zoom=0.6)
    assert opened(read(photo, whole=True).sheet).size == (810, 1080)
    assert opened(read(photo).sheet).height < 800


def test_creases_place_the_grid_when_the_paper_overflows_the_photo(rng):
    # The foot of the blob lies past the middle of this crop, but short of the middle crease.
    photo = folded(page(), rng).crop((0, 0, 800, 1010))
    assert read(photo).squares == BLOB
    assert 5 in read(photo, whole=True).squares


def test_a_shadow_is_evened_out(rng):
    sheet = np.asarray(opened(read(photograph(page(), rng)).sheet).convert("L"))
    assert np.percentile(sheet[len(sheet) // 2 : -20, 20:-20], 1) > 235


@pytest.mark.parametrize("squared", [False, True])
def test_ruling_and_creases_are_not_ink_even_beside_pencil(squared, rng):
    sheet = folded(ruled(page(pen=(150, 150, 150)), squared), rng)
    assert read(photograph(sheet, rng)).squares == BLOB


def test_a_name_and_numbers_are_not_the_monster():
    sheet = page()
    for place, words in (((250, 1000), "Gobbler"), ((200, 610), "3"), ((500, 200), "2")):
        ImageDraw.Draw(sheet).text(place, words, "black", font(ROUND, 60))
    assert read(sheet).squares == BLOB


@pytest.mark.parametrize(
    ("ground", "pen", "paint"),
    [
        ("white", "black", "black"),
        ("white", "grey", "grey"),
        ("white", "yellow", None),
        ("black", "white", None),
        ("pink", "navy", None),
    ],
)
def test_any_pen_on_any_ground_is_read(ground, pen, paint, rng):
    assert read(blob(ground, pen, paint)).squares == BLOB


@pytest.mark.parametrize("paint", [None, "black", "lightgrey", "gold", "green"])
@pytest.mark.parametrize("ground", ["white", "ivory", "gainsboro"])
def test_a_boxy_monster_is_not_taken_for_the_paper(ground, paint):
    sheet = Image.new("RGB", PORTRAIT, ground)
    ImageDraw.Draw(sheet).rectangle((150, 340, 700, 850), paint, "black", 8)
    assert read(sheet).squares == (3, 4, 5, 6)


@pytest.mark.parametrize("paint", [None, "orange"])
def test_a_monster_may_fill_the_sheet(paint, rng):
    sheet = Image.new("RGB", PORTRAIT, "white")
    ImageDraw.Draw(sheet).ellipse((40, 40, 800, 1150), paint, "black", 6)
    assert read(sheet).squares == read(photograph(sheet, rng)).squares == tuple(range(1, 9))


def test_a_near_miss_is_unsure():
    sheet = page()
    ImageDraw.Draw(sheet).line((200, 530, 200, 587), "black", 8)
    reading = read(sheet)
    assert (reading.squares, reading.unsure) == (BLOB, (5,))


def test_most_generated_photos_are_read_exactly():
    exact = 0
    for sent in map(scene, range(5)):
        exact += set(read_sketch(sent.file).squares) - set(sent.unscored) == set(sent.squares)
    assert exact >= 4


@pytest.mark.parametrize(
    "make",
    [
        lambda white, rng: white,
        lambda white, rng: Image.new("RGB", PORTRAIT),
        lambda white, rng: white.resize((1, 1)),
        lambda white, rng: photograph(white, rng, on="cloth"),
        lambda white, rng: photograph(folded(white, rng), rng, zoom=1.1),
        lambda white, rng: photograph(folded(ruled(white), rng), rng),
        lambda white, rng: opened(blank_sheet().data),
        lambda white, rng: photograph(opened(blank_sheet().data).resize(PORTRAIT), rng),
    ],
)
def test_a_blank_page_is_refused(make, rng):
    with pytest.raises(Unreadable, match="blank page"):
        read(make(Image.new("RGB", PORTRAIT, "white"), rng))


@pytest.mark.parametrize("pen", ["black", "gold", (160, 160, 160)])
def test_a_drawing_on_our_own_sheet_is_read_on_screen_and_in_print(pen, rng):
    sheet = opened(blank_sheet().data).resize(PORTRAIT)
    ImageDraw.Draw(sheet).ellipse((200, 380, 640, 800), None, pen, 6)
    screenshot = Image.new("RGB", (840, 1800))
    screenshot.paste(sheet, (0, 200))
    for picture in (sheet, screenshot, photograph(sheet, rng)):
        assert read(picture).squares == (3, 4, 5, 6)


@pytest.mark.parametrize("size", [(2, 3), (3000, 4), (5, 3000), (64, 190), (70, 70)])
def test_odd_sizes_are_read_or_called_blank(size, rng):
    noise = Image.fromarray(rng.integers(0, 256, (*size[::-1], 3), np.uint8))
    try:
        assert read(noise).squares
    except Unreadable as refusal:
        assert "blank" in str(refusal)


@pytest.mark.parametrize(("size", "tall"), [((2000, 2001), True), ((500, 500), False)])
def test_only_a_sheet_taller_than_wide_is_portrait(size, tall):
    reading = read(blob().resize(size))
    assert is_portrait(reading.sheet) == tall
    assert reading.squares == (BLOB if tall else (1, 2, 3, 4))


def test_squares_turn_with_the_picture():
    reading = read(blob())
    for _ in range(4):
        expected = rotate_squares(reading.squares, is_portrait(reading.sheet))
        reading = read_sketch(rotate(reading.photo))
        assert reading.squares == expected
    assert reading.squares == BLOB
    assert rotate_squares([1, 8], portrait=True) == (4, 5)


@pytest.mark.parametrize("paint", ["gold", "black"])
def test_the_side_of_a_coloured_in_monster_is_not_the_edge_of_the_paper(paint):
    photo = photograph(page(paint=paint), np.random.default_rng(1), zoom=1.12)
    assert read(photo).squares == BLOB


def test_a_picture_with_no_strokes_that_is_not_blank_is_left_to_the_player():
    reading = read(Image.linear_gradient("L"))
    assert reading.squares == reading.unsure == tuple(range(1, 9))
