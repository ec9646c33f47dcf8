"""Deletes a person's or a server's rows from every SQL table, going by the names of its columns.

A new table needs no erasing code: call a person's id `user` or `owner`, and a server's `guild`.
"""

from bot.database.connection import Database, Writer

_COLUMNS = (
    "SELECT tables.name, columns.name FROM sqlite_master AS tables, "
    "pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
)
_PERSON = ("user", "owner")
_OUTLAST_A_PERSON = ("bars", "table_users", "open_table_users")
"""A bar stands. The others follow tables' documents, so a table that failed can be found again."""
_ANONYMISING = (
    "UPDATE results SET user = -abs(random()) WHERE user = ?",
    "DELETE FROM tallies WHERE whose = ?",
    "UPDATE moderation_log SET actor = NULL, detail = iif(act = 'report', '', detail) "
    "WHERE actor = ?",
    "UPDATE moderation_log SET subject = NULL WHERE subject = ?",
)
"""A server keeps its statistics and its log, without the person or the reasons that they gave."""


async def delete_person(writer: Writer, user: int) -> None:
    for sql in _ANONYMISING:
        await writer.execute(sql, (user,))
    for table, column in await writer.execute_fetchall(_COLUMNS):
        if column in _PERSON and table not in _OUTLAST_A_PERSON:
            await writer.execute(f"DELETE FROM {table} WHERE {column} = ?", (user,))


async def delete_server(writer: Writer, guild: int) -> None:
    for table, column in await writer.execute_fetchall(_COLUMNS):
        if column == "guild":
            await writer.execute(f"DELETE FROM {table} WHERE guild = ?", (guild,))


async def everyone(database: Database) -> list[int]:
    return await _values(database, *_PERSON, "actor", "subject")


async def servers(database: Database) -> list[int]:
    return await _values(database, "guild")


async def _values(database: Database, *names: str) -> list[int]:
    selects = [
        f"SELECT DISTINCT {column} FROM {table} WHERE {column} > 0"
        for table, column in await database.rows(_COLUMNS)
        if column in names
    ]
    return await database.survey(" UNION ".join(selects))
