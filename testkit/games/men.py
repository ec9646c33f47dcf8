"""Puts a real table into a position of the test's choosing."""

from typing import Any

from engine.record import Step
from testkit.club import Club, Friend
from testkit.games.men_positions import position

SETTINGS = ("hand", "hands", "men", "cleared", "deck", "pile", "men_left", "round", "pace")


async def table_at(
    club: Club, friends: list[Friend] | None = None, /, **written: Any
) -> list[Friend]:
    """Seats one friend for each race named, as `position` reads them, and returns them so."""
    races = [name for name in written if name not in SETTINGS]
    friends = friends or club.friends(len(races))
    await friends[0].slash("new", game="men", pace=written.get("pace", "printed"))
    for friend, race in zip(friends, races, strict=True):
        await friend.slash("join", race=race)
    await friends[0].slash("start")
    table_id = await club.bot.database.value("SELECT max(id) FROM tables")
    async with club.backstage(), club.bot.tables.edit(table_id) as session:
        session.log(Step(position(**written), ()))
        for player in session.table.players:
            player.seen, player.pending = session.table.step, None
    return friends
