"""Rectangles of a picture, and ways to lay things out in them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other: "Area") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def inset(self, across: int, down: int) -> "Area":
        return Area(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def grown(self, by: int) -> "Area":
        return self.inset(-by, -by)

    def moved(self, across: int, down: int) -> "Area":
        return Area(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def centred(self, width: int, height: int) -> "Area":
        return around(self.centre, width, height)

    def split_down(self, height: int) -> tuple["Area", "Area"]:
        """The parts above and below a cut, which is measured from the bottom if negative."""
        y = height + (self.top if height >= 0 else self.bottom)
        return Area(self.left, self.top, self.right, y), Area(self.left, y, self.right, self.bottom)

    def split_across(self, width: int) -> tuple["Area", "Area"]:
        """The parts left and right of a cut, which is measured from the right if negative."""
        x = width + (self.left if width >= 0 else self.right)
        return Area(self.left, self.top, x, self.bottom), Area(x, self.top, self.right, self.bottom)

    def columns(self, count: int, widest: int) -> list["Area"]:
        width = min(widest, self.width // count)
        first, _ = self.centred(width * count, self.height).split_across(width)
        return [first.moved(i * width, 0) for i in range(count)]


def around(point: Point, width: int, height: int) -> Area:
    """The area of that size whose centre is the point."""
    left, top = round(point[0] - width / 2), round(point[1] - height / 2)
    return Area(left, top, left + width, top + height)


def in_rows(seats: Sequence[int], most: int) -> list[Sequence[int]]:
    """The seats in as few rows as hold them, evenly. The first rows take any that are over."""
    rows = []
    for left in range(ceil(len(seats) / most), 0, -1):
        count = ceil(len(seats) / left)
        rows.append(seats[:count])
        seats = seats[count:]
    return rows
