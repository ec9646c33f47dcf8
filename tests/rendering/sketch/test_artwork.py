"""A drawing keeps its colours, its shading and its faint lines. Odd seeds are held out."""

from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from rendering.sketch import portrait, read_sketch
from testkit.sketches.camera import photograph
from testkit.sketches.drawings import PORTRAIT, blob, opened, saved
from testkit.sketches.hard_scenes import hard_scene
from testkit.sketches.likeness import judge_cut_out

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@cache
def read(kind, seed):
    """The scene and its reading, whose squares are checked."""
    sent = hard_scene(kind, seed)
    reading = read_sketch(sent.file)
    assert sorted(set(reading.squares) - set(sent.unscored)) == sent.squares
    return sent, reading


def shown(reading, cut_out):
    return opened(portrait(reading.sheet, cut_out=cut_out))


def middle_colour(image):
    pixels = np.asarray(image.convert("RGB").resize((60, 60), Image.Resampling.NEAREST))
    return np.median(pixels[24:36, 24:36], axis=(0, 1))


@pytest.mark.parametrize("cut_out", [False, True])
@pytest.mark.parametrize(("kind", "seed"), [("scissors", 0), ("scissors", 16), ("flat colour", 2)])
def test_a_body_on_a_black_table_or_filling_its_sheet_keeps_its_colour(kind, seed, cut_out):
    sent, reading = read(kind, seed)
    drawn = middle_colour(sent.drawing.crop(sent.figure.getbbox()))
    assert middle_colour(shown(reading, cut_out)) == pytest.approx(drawn, abs=30)


def test_a_shape_on_a_black_table_is_cut_out_without_the_table():
    sent, reading = read("scissors", 2)
    sticker = portrait(reading.sheet, cut_out=True)
    assert judge_cut_out(sticker, sent.figure, sent.drawing) == "good"
    assert not reading.doubtful


@pytest.mark.parametrize("cut_out", [False, True])
def test_chalk_stays_white_on_black(cut_out):
    reading = read_sketch(saved(blob("black", "white")))
    pixels = np.asarray(shown(reading, cut_out).convert("RGBA"))
    assert np.median(pixels[pixels[..., 3] == 255, :3]) < 20


@pytest.mark.parametrize("cut_out", [False, True])
@pytest.mark.parametrize("seed", [0, 2])
def test_soft_grey_shading_is_kept(seed, cut_out):
    sent, reading = read("shading", seed)
    drawn = middle_colour(sent.drawing.crop(sent.figure.getbbox()))
    assert middle_colour(shown(reading, cut_out)) == pytest.approx(drawn, abs=15)


def test_shading_with_no_outline_is_kept_and_a_shadow_is_not():
    page = Image.new("RGB", PORTRAIT, "white")
    ImageDraw.Draw(page).ellipse((250, 90, 600, 480), (190, 190, 190))
    photo = photograph(page.filter(ImageFilter.GaussianBlur(15)), np.random.default_rng(3))
    reading = read_sketch(saved(photo, "JPEG"))
    assert reading.squares == (1, 2, 3, 4)
    assert middle_colour(shown(reading, cut_out=False)) == pytest.approx((190,) * 3, abs=15)


@pytest.mark.parametrize("seed", [0, 2])
def test_faint_pencil_legs_stay_on_a_crayon_body(seed):
    _, reading = read("pencil legs", seed)
    for cut_out in (False, True):
        levels = np.asarray(shown(reading, cut_out).convert("RGBA"))
        inked = (levels[..., 1] < 235) & (levels[..., 3] > 0)
        assert inked[400:560].any(axis=1).mean() > 0.9


@pytest.mark.parametrize("seed", [0, 8])
def test_faint_pencil_in_a_dim_and_grainy_photo_is_cut_out_whole(seed):
    sent, reading = read("dim pencil", seed)
    sticker = portrait(reading.sheet, cut_out=True)
    assert judge_cut_out(sticker, sent.figure, sent.drawing) == "good"


def test_pencil_that_is_lost_in_the_grain_leads_with_the_crop():
    rng = np.random.default_rng(0)
    levels = np.asarray(blob(pen=(195, 195, 195)).resize((630, 891))) * 0.45
    photo = Image.fromarray((levels + rng.normal(0, 14, (891, 630, 1))).clip(0).astype(np.uint8))
    reading = read_sketch(saved(photo, "JPEG"))
    assert reading.doubtful
    assert set(reading.squares) >= {1, 3, 4}


@pytest.mark.parametrize("seed", [0, 2, 12, 14])
def test_a_crayon_sky_and_grass_are_part_of_the_sheet_but_not_of_the_monster(seed):
    _, reading = read("scenery", seed)
    sheet = np.asarray(opened(reading.sheet).resize((1, 12), Image.Resampling.BOX), int)[:, 0]
    (red, _, blue), (other_red, green, _) = sheet[0], sheet[-1]
    assert blue > red + 20
    assert green > other_red + 20
