"""Pages through a server's finished games, as far as one person may see them."""

from collections.abc import Awaitable, Callable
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
    found = await results.beyond(bot.database, guild, player, start, newer, MOST_GAMES_SEARCHED)
    is_more = len(found) == MOST_GAMES_SEARCHED
    games: list[Finished] = []
    visible: dict[int, bool] = {}
    for game in found:
        if game.channel not in visible and len(visible) < MOST_CHANNELS_SEARCHED:
            visible[game.channel] = await can_see(game.channel)
        if game.channel not in visible or (visible[game.channel] and len(games) == GAMES_A_PAGE):
            is_more = True
            break
        if visible[game.channel]:
            games.append(game)
        start = game.ended_at, game.table
    return Page(sorted(games, reverse=True), start if is_more else None)
