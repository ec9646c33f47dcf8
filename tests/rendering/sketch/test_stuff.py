import pickle

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from rendering.common.fonts import ROUND, font
from rendering.sketch import read_sketch, read_stuff
from testkit.sketches.camera import clouds, photograph
from testkit.sketches.drawings import PORTRAIT, blob, opened, saved


def test_a_small_doodle_on_a_table_fills_its_cut_out():
    page = Image.new("RGB", PORTRAIT, "white")
    page.paste(blob(paint="gold").reduce(2), (300, 500))
    stuff = read_stuff(saved(photograph(page, np.random.default_rng(1)), "JPEG"))
    assert stuff.cut_out
    assert not stuff.doubtful
    sticker = opened(stuff.cut_out)
    left, _, right, _ = sticker.getchannel("A").getbbox()
    assert right - left > 0.9 * sticker.width > 500
    assert opened(stuff.crop).mode == "RGB"


def test_a_real_scene_stays_a_whole_photo():
    rng = np.random.default_rng(1)
    scene = Image.merge("RGB", [clouds(rng, (1200, 900), (60, 45), 0, 1) for _ in "RGB"])
    stuff = read_stuff(saved(scene, "JPEG"))
    assert stuff.cut_out is None
    assert opened(stuff.crop).size == (800, 600)


def ball_on(colour, grain):
    """Shaded as a solid thing is, on a surface with that much grain."""
    rng = np.random.default_rng(1)
    table = np.asarray(clouds(rng, (900, 700), (8, 300), 1 - grain, 1))[..., None] / 255 * colour
    photo = Image.fromarray((table + rng.normal(0, 2, (700, 900, 1))).astype(np.uint8))
    lit = ImageOps.colorize(Image.linear_gradient("L"), "#f04030", "#200404")
    outline = Image.new("L", lit.size)
    ImageDraw.Draw(outline).circle((128, 128), 126, 255)
    photo.paste(lit, (320, 220), outline)
    return saved(photo, "JPEG", quality=90)


def test_a_thing_on_a_wooden_table_stays_a_photo():
    assert read_stuff(ball_on((165, 115, 70), 0.15)).cut_out is None


def test_a_thing_on_a_white_desk_leads_with_the_photo_and_offers_a_cut_out():
    stuff = read_stuff(ball_on((220, 220, 220), 0.02))
    assert stuff.cut_out
    assert stuff.doubtful
    assert opened(stuff.crop).getpixel((5, 5)) == pytest.approx((218, 218, 218), abs=8)


def test_stuff_drawn_as_two_things_leads_with_a_crop_of_both():
    page = Image.new("RGB", PORTRAIT, "white")
    for middle in ((200, 200), (640, 1000)):
        ImageDraw.Draw(page).circle(middle, 110, None, "black", 6)
    stuff = read_stuff(saved(page))
    assert stuff.doubtful
    assert opened(stuff.crop).width < 0.8 * opened(stuff.crop).height


def test_a_written_word_is_stuff_too():
    page = Image.new("RGB", PORTRAIT, "white")
    ImageDraw.Draw(page).text((250, 500), "PIZZA", "black", font(ROUND, 110))
    sticker = opened(read_stuff(saved(page)).cut_out)
    assert sticker.width > 2.5 * sticker.height


def test_readings_pickle():
    for reading in (read_stuff(saved(blob())), read_sketch(saved(blob()))):
        assert pickle.loads(pickle.dumps(reading)) == reading
