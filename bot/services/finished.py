"""Pages through a server's finished games, as far as one person may see them."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NamedTuple

from bot.client import Monstertable
from bot.store import results
from bot.store.results import Finished

__all__ = ["NEWEST", "Finished", "Page", "page"]

NEWEST = (2**62, 0)
GAMES_A_PAGE = 4
MOST_GAMES_SEARCHED = 300
MOST_CHANNELS_SEARCHED = 30
"""For one page. Each may cost a request to Discord."""
_READ_AT_ONCE = 10


class Page(NamedTuple):
    """Some games, the newest first."""

    games: list[Finished]
    further: tuple[int, int] | None
    """Where to start the next page in the same direction, if there may be one."""


async def page(
    bot: Monstertable,
    guild: int,
    can_see: Callable[[int], Awaitable[bool]],
    *,
    player: int | None = None,
    start: tuple[int, int] = NEWEST,
    newer: bool = False,
) -> Page:
    """The games next to `start`. Among many hidden ones, it may stop before the page is full."""
    games: list[Finished] = []
    visible: dict[int, bool] = {}
    searched = 0
    async for game in _each_beyond(bot, guild, player, start, newer):
        if game.channel not in visible and len(visible) < MOST_CHANNELS_SEARCHED:
            visible[game.channel] = await can_see(game.channel)
        is_full = visible.get(game.channel) and len(games) == GAMES_A_PAGE
        if is_full or game.channel not in visible or searched == MOST_GAMES_SEARCHED:
            return Page(sorted(games, reverse=True), start)
        if visible[game.channel]:
            games.append(game)
        start, searched = (game.ended_at, game.table), searched + 1
    return Page(sorted(games, reverse=True), None)


async def _each_beyond(
    bot: Monstertable, guild: int, player: int | None, start: tuple[int, int], newer: bool
) -> AsyncIterator[Finished]:
    """Reads a few at a time, since most pages need few."""
    while found := await results.beyond(bot.database, guild, player, start, newer, _READ_AT_ONCE):
        for game in found:
            yield game
        start = found[-1].ended_at, found[-1].table
