import pytest

from rendering.picture import ALT_TEXT_LIMIT, Picture


@pytest.mark.parametrize("alt", ["x" * 1025, "🎉" * 600, "x" + "🎉" * 512])
def test_alt_text_is_cut_to_discords_limit_in_utf_16(alt):
    cut = Picture(b"", "a.jpg", alt).alt
    assert ALT_TEXT_LIMIT - 1 <= len(cut.encode("utf-16-le")) // 2 <= ALT_TEXT_LIMIT
    assert alt.startswith(cut.removesuffix("…"))


def test_alt_text_that_just_fits_is_left_alone():
    assert Picture(b"", "a.jpg", "🎉" * 512).alt == "🎉" * 512
