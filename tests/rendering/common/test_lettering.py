import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from rendering.common import lettering
from rendering.common.areas import Area
from rendering.common.fonts import ROUND, TEXT, font
from rendering.common.lettering import Lettering, drawable, write

BOX = (40, 40, 300, 130)
ZALGO = "".join(letter + "\u0334\u0353\u0322\u033d" * 9 for letter in "Zlg")
needs_shaping = pytest.mark.skipif(not lettering.can_shape(), reason="Pillow has no Raqm here")


def written(text, style=None, box=BOX):
    image = Image.new("L", (340, 170))
    write(image, Area(*box), text, style or Lettering(36, ROUND, lines=2), 255)
    return image


def cropped(image):
    return image.crop(image.getbbox())


@pytest.fixture
def without_shaping(monkeypatch):
    monkeypatch.setattr(lettering, "can_shape", lambda: False)
    drawable.cache_clear()
    yield
    drawable.cache_clear()


@settings(derandomize=True, deadline=None, max_examples=120)
@given(st.text(max_size=60), st.sampled_from(["left", "centre", "right"]), st.integers(0, 250))
@example("W" * 5000, "left", 250)
@example(ZALGO, "centre", 100)
@example("\ufdfd" * 9, "right", 200)
@example("one\ntwo\nthree\nfour", "left", 250)
@example("\u0e01" + "\u0e49" * 80 + " \ud800", "centre", 250)
def test_no_text_leaves_its_box(text, align, width):
    box = (40, 40, 40 + width, 130)
    image = written(text, Lettering(36, ROUND, 2, align), box)
    image.paste(0, box)
    assert image.getbbox() is None


@pytest.mark.parametrize("text", ["Żółć", "Nguyễn", "Привет", "Ωμέγα", "怪物くん", "괴물", "🎉"])
def test_other_scripts_are_drawn_and_not_as_boxes(text):
    boxes = Image.new("L", (340, 170))
    ImageDraw.Draw(boxes).text((0, 0), "\U0010ffff" * len(text), 255, font(TEXT, 36))
    assert drawable(text) == text
    assert cropped(written(text)) != cropped(boxes)
    assert len({written(letter).tobytes() for letter in text}) == len(set(text))


@needs_shaping
@pytest.mark.parametrize("text", ["مرحبا", "שלום", "नमस्ते", "สวัสดี", "👨‍👩‍👧", "🇫🇷"])
def test_shaped_scripts_are_kept_whole(text):
    assert drawable(text) == text


@needs_shaping
def test_right_to_left_text_starts_on_the_right_across_fonts():
    style = Lettering(36, ROUND, align="right")
    first_word = written("مرحبا", style).getbbox()
    ink = cropped(written("مرحبا ■", style)).point(lambda level: 255 * (level > 128))
    width = first_word[2] - first_word[0]
    square, word = (ink.crop((x, 0, x + 12, ink.height)) for x in (0, ink.width - 12))
    assert ink.width > width
    assert square.histogram()[255] > word.histogram()[255]


@needs_shaping
def test_our_own_sentence_starts_on_the_left_whatever_name_it_opens_with():
    style = Lettering(36, ROUND, ours=True)
    ink = cropped(written("مرحبا ■", style)).point(lambda level: 255 * (level > 128))
    word, square = (ink.crop((x, 0, x + 12, ink.height)) for x in (0, ink.width - 12))
    assert square.histogram()[255] > word.histogram()[255]


@pytest.mark.usefixtures("without_shaping")
def test_without_raqm_joined_scripts_are_left_out():
    assert drawable("Ali 怪 👍🏽🇫🇷") == "Ali 怪 👍"
    assert drawable("Ali علي", "Monster 3") == "Monster 3"
    assert drawable("שלום!\u061f\u0640", "Monster 3") == "Monster 3"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (ZALGO, "Zlg"),
        ("a\nb\x00c\td", "a b c d"),
        ("\u202eabc\u200b", "abc"),
        ("ᏣᎳᎩ Bob", ""),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("???", "???"),
    ],
)
def test_only_what_can_be_drawn_is_kept(text, kept):
    assert drawable(text) == kept


@pytest.mark.parametrize("text", ["", "\u3164", "ᏣᎳᎩ!", "\u0301\u0301", "\ue000"])
def test_the_fallback_is_drawn_when_nothing_else_can_be(text):
    assert drawable(text, "Monster 3") == "Monster 3"


def test_text_shrinks_then_wraps_then_loses_its_end():
    one_line, two_lines = Lettering(36, ROUND), Lettering(36, ROUND, lines=2)
    assert written("Sir Chomps-a-Lot A", one_line) != written("Sir Chomps-a-Lot B", one_line)
    long = "Sir Chomps-a-Lot the Third of "
    assert written(long + "A", one_line) == written(long + "B", one_line)
    assert written(long + "A", two_lines) != written(long + "B", two_lines)


def test_text_that_is_cut_ends_in_an_ellipsis():
    ink = cropped(written("H" * 99, Lettering(36, ROUND)))
    _, top, _, _ = ink.crop((ink.width - 12, 0, *ink.size)).getbbox()
    assert top > ink.height * 0.6
