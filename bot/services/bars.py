"""Keeps barred people out. Every way to a seat is an edit of a table, and so passes here."""

from collections.abc import Set
from typing import NamedTuple

from bot.errors import Barred
from bot.store import moderation
from bot.store.database import Database
from bot.tables import removal
from bot.tables.model import Table
from engine.errors import Refused

BARRED = "A moderator has barred them from this server's tables."


class Admitted(NamedTuple):
    """Whom a table has let in, or asked in."""

    entrants: Set[int] = frozenset()
    offered: Set[int] = frozenset()
    invited: Set[int] = frozenset()

    @classmethod
    def of(cls, table: Table) -> "Admitted":
        return cls(
            {player.user for player in (*table.players, *table.latecomers) if player.user},
            {player.offered_to for player in table.players if player.offered_to},
            set(table.invited),
        )


async def enforce(database: Database, table: Table, before: Admitted) -> None:
    """Refuses a barred person's new seat or offer. An invitation is just dropped."""
    now = Admitted.of(table)
    await refuse_barred(database, table.guild, now.entrants - before.entrants)
    if await moderation.barred_among(database, table.guild, now.offered - before.offered):
        raise Refused(f"{BARRED} Choose someone else.")
    for user in await moderation.barred_among(database, table.guild, now.invited - before.invited):
        removal.uninvite(table, user)


async def refuse_barred(database: Database, guild: int, users: Set[int]) -> None:
    if await moderation.barred_among(database, guild, users):
        raise Barred
