"""A list in pages, and the buttons that turn them."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from cogs.framework.controls import Control
from cogs.framework.widgets import Button, button
from engine.language import N_, _

T = TypeVar("T")
ONWARD = N_("Previous"), N_("Next")
BY_AGE = N_("Newer"), N_("Older")


class Paged(Generic[T]):
    """One page of a list, counted from 0. A number past the end means the last."""

    def __init__(self, items: Sequence[T], number: int, size: int) -> None:
        self.last = max(len(items) - 1, 0) // size
        self.number = min(number, self.last)
        self.items = items[self.number * size :][:size]

    def turners(self, to: Callable[[int], Control], labels: Sequence[str] = ONWARD) -> list[Button]:
        return turners(self.number, to, labels, more=self.number < self.last)


def turners(
    page: int, to: Callable[[int], Control], labels: Sequence[str] = ONWARD, *, more: bool
) -> list[Button]:
    """The buttons to the pages before and after, where there are such."""
    ways = zip(labels, (page - 1, page + 1), (page > 0, more), strict=True)
    return [button(_(label), to(number)) for label, number, exists in ways if exists]
