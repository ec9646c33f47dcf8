from random import Random

import pypdfium2
import pytest
from PIL import Image

from rendering.common.booklet import Page, booklet

RED = "#aa0000"


def noise(seed):
    return Image.frombytes("RGB", (300, 300), Random(seed).randbytes(300 * 300 * 3))


@pytest.mark.parametrize(
    "words",
    [
        "Zoë’s (odd) \\ <i>cake</i> ) Tj ET & Ж",
        "A cake for my ⭐",
        "謎の箱 ) >> EMC",
        "नमस्ते",
    ],
)
def test_words_in_any_script_can_be_seen_and_copied(words):
    page = Page(words, Image.new("RGB", (420, 10), "white"), "", [words])
    pdf = pypdfium2.PdfDocument(booklet("Title", [page], 1, 10**6, RED))
    assert pdf[0].get_textpage().get_text_range() == words
    assert pdf[0].render().to_pil().convert("L").getextrema()[0] < 150
    assert [mark.get_title() for mark in pdf.get_toc()] == [words]


def test_a_long_word_is_whole_in_a_heading_and_in_a_paragraph():
    words = "A supercalifragilisticexpialidocious pie"
    page = Page("", Image.new("RGB", (420, 10)), words, [words])
    text = pypdfium2.PdfDocument(booklet("", [page], 1, 10**6, RED))[0].get_textpage()
    assert text.get_text_bounded().split() == 2 * words.split()


def test_a_long_word_stays_on_the_page():
    page = Page("", Image.new("RGB", (420, 10), "white"), "", ["W" * 300])
    text = pypdfium2.PdfDocument(booklet("", [page], 1, 10**6, RED))[0].get_textpage()
    assert text.get_text_bounded().count("W") == 300


@pytest.mark.parametrize("letters", ["abcdefgh ", "謎の箱長い言葉"])
def test_noisy_pictures_and_long_words_shrink_to_the_limit(letters):
    def words(seed):
        return "".join(Random(seed).choices(letters, k=300))

    pages = (Page(str(n), noise(n), "", [words(n), words(-n)]) for n in range(12))
    data = booklet("", pages, 12, 400_000, RED)
    assert len(data) <= 400_000
    assert len(pypdfium2.PdfDocument(data)) == 12
