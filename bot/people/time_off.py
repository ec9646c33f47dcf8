"""Starting and ending a person's time off, which holds at all their tables."""

from bot import wall_clock
from bot.tables.rules import clocks, seats
from bot.tables.service import Tables


async def begin(tables: Tables, user: int, until: float, *, lend: bool) -> None:
    """With `lend`, a stand-in plays their seats. Without, their clocks are held."""
    async with tables.people.edit(user) as person:
        person.away_until, person.lends_seats = until, lend
    await tables.review_for(user, clocks.hold_for_absence)


async def end(tables: Tables, user: int) -> bool:
    """Returns whether they were away. If so, their tables are told that they are back."""
    async with tables.people.edit(user) as person:
        was_away = person.away_until > wall_clock.now()
        person.away_until, person.lends_seats = 0, False
    await tables.review_for(user, seats.come_back if was_away else None)
    return was_away
