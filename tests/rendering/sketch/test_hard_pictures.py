"""The kinds of picture that are hardest to read. Only even seeds are used: the odd are held out."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from rendering.sketch import Unreadable, portrait, read_sketch
from rendering.sketch.lines import Fan
from testkit.sketches.apps import APPS, screenshot
from testkit.sketches.camera import photograph
from testkit.sketches.drawings import PORTRAIT, blob, opened, saved
from testkit.sketches.hand import handwriting, traced
from testkit.sketches.hard_scenes import hard_scene
from testkit.sketches.likeness import judge_cut_out

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        *(("crayon", seed) for seed in (16, 44, 46)),
        *(("dark paper", seed) for seed in (10, 28)),
        *(("writing", seed) for seed in (2, 18, 26)),
        *(("screenshot", 2 * at) for at in range(len(APPS))),
        *(("faint pencil", seed) for seed in (26, 44)),
        ("pad", 4),
    ],
)
def test_a_hard_picture_gives_its_squares_and_a_good_cut_out(kind, seed):
    sent = hard_scene(kind, seed)
    reading = read_sketch(sent.file)
    assert sorted(set(reading.squares) - set(sent.unscored)) == sent.squares
    sticker = portrait(reading.sheet, cut_out=True)
    assert judge_cut_out(sticker, sent.figure, sent.drawing) == "good"
    assert not reading.doubtful


@pytest.mark.parametrize("seed", [2, 6, 18])
def test_a_blank_pad_with_a_logo_has_no_drawing(seed):
    with pytest.raises(Unreadable, match="I see no drawing"):
        read_sketch(hard_scene("pad", seed).file)


def test_a_tiny_monster_at_the_top_with_its_name_is_no_logo():
    page, rng = Image.new("RGB", PORTRAIT, "white"), np.random.default_rng(0)
    page.paste(blob().resize((170, 240)), (40, 30))
    name = [stroke + np.array((260, 60)) for stroke in handwriting("Gobbler", 45, rng)]
    page.paste("black", mask=traced(name, PORTRAIT, 3, rng))
    assert read_sketch(saved(page)).squares == (1,)


def test_a_row_of_toes_is_no_writing():
    page = Image.new("RGB", PORTRAIT, "white")
    draw = ImageDraw.Draw(page)
    draw.rectangle((200, 340, 640, 560), None, "black", 6)
    for across in range(240, 620, 80):
        draw.circle((across, 597), 30, None, "black", 5)
    assert read_sketch(saved(page)).squares == (3, 4, 5, 6)


def test_a_cut_out_of_pencil_too_faint_to_follow_is_doubtful_and_its_crop_is_whole():
    sent = hard_scene("faint pencil", 14)
    reading = read_sketch(sent.file)
    assert reading.doubtful
    crop = opened(portrait(reading.sheet, cut_out=False))
    assert crop.width > 0.5 * crop.height


@pytest.mark.parametrize("used", [0, 1])
def test_a_line_too_short_to_fit_stays_where_it_was_found(used):
    fan = Fan.over(64, steepest=0.1, block=8, step=2)
    line = fan.fit(np.ones((8, 20)), 0, 12, np.arange(8) < used)
    assert line == (fan.slopes[0], 2.5)


def test_the_paper_is_found_in_a_screenshot_of_a_photo():
    rng = np.random.default_rng(0)
    photo = photograph(blob().resize(PORTRAIT), rng, zoom=0.6)
    assert read_sketch(saved(screenshot(photo, "viewer", rng))).squares == (1, 3, 4)
