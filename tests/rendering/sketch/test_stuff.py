import pickle

import numpy as np
from PIL import Image

from rendering.sketch import read_sketch, read_stuff
from testkit.sketches.camera import clouds, photograph
from testkit.sketches.drawings import PORTRAIT, blob, opened, saved


def test_a_small_doodle_on_a_table_fills_its_cut_out():
    page = Image.new("RGB", PORTRAIT, "white")
    page.paste(blob(paint="gold").reduce(2), (300, 500))
    stuff = read_stuff(saved(photograph(page, np.random.default_rng(1)), "JPEG"))
    assert not stuff.is_photo
    assert stuff.best == stuff.cut_out
    sticker = opened(stuff.cut_out)
    left, _, right, _ = sticker.getchannel("A").getbbox()
    assert right - left > 0.9 * sticker.width > 500
    assert opened(stuff.crop).mode == "RGB"


def test_a_real_scene_stays_a_whole_photo():
    rng = np.random.default_rng(1)
    scene = Image.merge("RGB", [clouds(rng, (1200, 900), (60, 45), 0, 1) for _ in "RGB"])
    stuff = read_stuff(saved(scene, "JPEG"))
    assert stuff.is_photo
    assert opened(stuff.best).size == (800, 600)


def test_readings_pickle():
    for reading in (read_stuff(saved(blob())), read_sketch(saved(blob()))):
        assert pickle.loads(pickle.dumps(reading)) == reading
