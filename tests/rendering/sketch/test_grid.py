import numpy as np
import pytest

from rendering.sketch import draw_grid
from testkit.sketches.drawings import blob, opened, saved


@pytest.mark.parametrize(("size", "across"), [((420, 594), 2), ((594, 420), 4), ((40, 900), 2)])
def test_a_marked_square_stands_out_without_colour_and_in_its_place(size, across):
    sheet = saved(blob().resize(size))
    plain, marked = (
        np.asarray(opened(draw_grid(sheet, squares).data).convert("L"), int)
        for squares in ((), (7,))
    )
    rows = np.array_split(np.abs(marked - plain), 8 // across)
    changes = [cell.mean() for row in rows for cell in np.array_split(row, across, axis=1)]
    assert [square for square, change in enumerate(changes, 1) if change > 15] == [7]


def test_the_alt_text_gives_the_layout_and_the_squares():
    alt = draw_grid(saved(blob()), {4, 1}).alt
    assert "2 across and 4 down" in alt
    assert "1, 4" in alt
