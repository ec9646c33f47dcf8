import numpy as np
import pytest
from PIL import Image, ImageDraw

from rendering.common.fonts import ROUND, font
from rendering.sketch import portrait, read_sketch
from testkit.sketches.camera import photograph
from testkit.sketches.drawings import PORTRAIT, opened, ruled, saved


def ring(paint=None, until=360):
    page = Image.new("RGB", PORTRAIT, "white")
    draw = ImageDraw.Draw(page)
    if paint:
        draw.ellipse((200, 200, 600, 600), paint)
    draw.arc((200, 200, 600, 600), 0, until, "black", 6)
    draw.text((300, 1000), "Gobbler", "black", font(ROUND, 50))
    return page


def cut_out(picture):
    return opened(portrait(read_sketch(saved(picture, "JPEG")).sheet, cut_out=True))


@pytest.mark.parametrize("until", [360, 335])
def test_a_cut_out_is_paper_inside_and_clear_outside_even_with_an_open_outline(until):
    sticker = cut_out(ring(until=until))
    assert sticker.getpixel((320, 320)) == (255, 255, 255, 255)
    assert sticker.getpixel((20, 20))[3] == 0


def test_a_cut_out_leaves_the_name_and_the_ruling_behind():
    sticker = cut_out(ruled(ring()))
    assert sticker.size == pytest.approx((630, 630), abs=10)
    assert np.asarray(sticker)[200:440, 200:440].min() > 240


def test_colouring_in_keeps_its_colour_under_a_lamp():
    sticker = cut_out(photograph(ring((240, 140, 40)), np.random.default_rng(3)))
    assert sticker.getpixel((300, 300))[:3] == pytest.approx((240, 140, 40), abs=25)


def test_a_plain_crop_is_opaque_and_close_round_the_drawing():
    crop = opened(portrait(saved(ring()), cut_out=False))
    assert crop.mode == "RGB"
    assert crop.size == pytest.approx((635, 635), abs=5)


def test_a_sheet_with_no_figure_is_shown_whole():
    blank = saved(Image.new("RGB", (400, 200), "white"))
    assert opened(portrait(blank, cut_out=True)).size == (640, 320)


def test_an_eye_inside_an_open_outline_is_kept():
    page = ring(until=300)
    ImageDraw.Draw(page).circle((400, 400), 15, "black")
    assert cut_out(page).getpixel((320, 320)) == pytest.approx((0, 0, 0, 255), abs=20)
