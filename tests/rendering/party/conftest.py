from itertools import combinations

import pytest

from rendering.party.canvas import Canvas, Words


class Marks:
    """The words and pictures put on a canvas, with where they went."""

    def __init__(self):
        self.made = []

    @property
    def words(self):
        return [what for what, _ in self.made if isinstance(what, str)]

    def check_apart(self):
        for (one, a), (other, b) in combinations(self.made, 2):
            apart = min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])
            assert apart, (one, a, other, b)
        self.made.clear()


@pytest.fixture
def marks(monkeypatch):
    found = Marks()

    def watched(method, position):
        def call(canvas, *args, **named):
            left, top, right, bottom = box = method(canvas, *args, **named)
            assert 0 <= left <= right <= canvas.image.width
            assert 0 <= top <= bottom <= canvas.image.height
            what = args[position]
            found.made.append((what.text if isinstance(what, Words) else what, box))
            return box

        return call

    monkeypatch.setattr(Canvas, "write", watched(Canvas.write, 1))
    monkeypatch.setattr(Canvas, "stick", watched(Canvas.stick, 0))
    monkeypatch.setattr(Canvas, "stand", watched(Canvas.stand, 0))
    monkeypatch.setattr(Canvas, "label", watched(Canvas.label, 1))
    return found
