"""The buttons that turn a list's pages."""

from collections.abc import Callable
from typing import Any

from discord import ui

from cogs.framework.controls import Control
from cogs.framework.widgets import button
from engine.language import _


def turners(page: int, *, more: bool, to: Callable[[int], Control]) -> list[ui.Button[Any]]:
    """Previous and Next, where there is such a page. Pages count from 0."""
    ways = ((_("Previous"), page - 1, page > 0), (_("Next"), page + 1, more))
    return [button(label, to(number)) for label, number, exists in ways if exists]
