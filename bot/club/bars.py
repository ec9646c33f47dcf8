"""Keeps barred people out. Every way to a seat is an edit of a table, and so passes here."""

import json
from collections.abc import Collection, Set
from typing import NamedTuple

from bot.database.connection import Database, Writer
from bot.errors import Barred
from bot.tables.model import Table
from bot.tables.rules import removal
from engine.errors import Refused
from engine.language import N_, _

BARRED = N_("A moderator has barred them from this server's tables.")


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
    if await barred_among(database, table.guild, now.offered - before.offered):
        raise Refused(" ".join((_(BARRED), _("Choose someone else."))))
    for user in await barred_among(database, table.guild, now.invited - before.invited):
        removal.uninvite(table, user)


async def refuse_barred(database: Database, guild: int, users: Set[int]) -> None:
    if await barred_among(database, guild, users):
        raise Barred


async def bar(writer: Writer, guild: int, user: int, now: float) -> None:
    await writer.execute("INSERT OR IGNORE INTO bars VALUES (?, ?, ?)", (guild, user, now))


async def lift(writer: Writer, guild: int, user: int) -> None:
    await writer.execute("DELETE FROM bars WHERE guild = ? AND user = ?", (guild, user))


async def barred_among(database: Database, guild: int, users: Collection[int]) -> list[int]:
    sql = "SELECT user FROM bars WHERE guild = ? AND user IN (SELECT value FROM json_each(?))"
    return await database.column(sql, guild, json.dumps([*users])) if users else []


async def barred_in(database: Database, guild: int) -> list[int]:
    return await database.column("SELECT user FROM bars WHERE guild = ?", guild)


async def page(database: Database, guild: int, skip: int, most: int) -> list[tuple[int, float]]:
    """Who is barred and since when, newest first."""
    sql = "SELECT user, since FROM bars WHERE guild = ? ORDER BY since DESC, user LIMIT ? OFFSET ?"
    return await database.rows(sql, guild, most, skip)
