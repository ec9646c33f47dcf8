"""Keeps barred people out. Every way to a seat is an edit of a table, and so passes here."""

from collections.abc import Collection

from bot.database.connection import AMONG, Database
from bot.errors import Barred
from bot.tables.model import Table
from bot.tables.rules import removal
from engine.errors import Refused
from engine.language import N_, _
from engine.words import sentences

BARRED = N_("A moderator has barred them from this server's tables.")
Admitted = set[tuple[str, int]]


def admitted(table: Table) -> Admitted:
    """Whom a table has let in or asked in, and how."""
    ways: dict[str, list[int | None]] = {
        "entered": [player.user for player in (*table.players, *table.latecomers)],
        "offered": [player.offered_to for player in table.players],
        "invited": [*table.invited],
    }
    return {(way, user) for way, users in ways.items() for user in users if user}


async def enforce(database: Database, table: Table, before: Admitted) -> None:
    """Refuses a barred person's new seat or offer. An invitation is just dropped."""
    new = admitted(table) - before
    for user in await barred_among(database, table.guild, {user for __, user in new}):
        if ("entered", user) in new:
            raise Barred
        if ("offered", user) in new:
            raise Refused(sentences(_(BARRED), _("Choose someone else.")))
        removal.uninvite(table, user)


async def refuse_barred(database: Database, guild: int, user: int) -> None:
    if await barred_among(database, guild, [user]):
        raise Barred


async def barred_among(database: Database, guild: int, users: Collection[int]) -> list[int]:
    sql = f"SELECT user FROM bars WHERE guild = ? AND user {AMONG}"
    return await database.column(sql, guild, [*users]) if users else []


async def page(database: Database, guild: int, skip: int, most: int) -> list[tuple[int, float]]:
    """Who is barred and since when, newest first."""
    sql = "SELECT user, since FROM bars WHERE guild = ? ORDER BY since DESC, user LIMIT ? OFFSET ?"
    return await database.rows(sql, guild, most, skip)
