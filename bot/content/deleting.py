"""Deleting: a person, a picture, a server, and whatever is no longer needed."""

import json
from collections.abc import Sequence

from bot.club import ladder, moderation_log
from bot.content import deletions, drawings, picture_copies
from bot.content.picture_storage import UNUSED, StoredPicture
from bot.database.connection import Database
from bot.durations import DAY, WEEK
from bot.party import gallery_erasing
from bot.posting import posts
from bot.tables import exports
from bot.tables.storage import DOC

CLOSED_LOBBY_KEPT = WEEK
UNUSED_PICTURE_KEPT = DAY
COPIES_KEPT = WEEK
"""After a game's end. Its album is then drawn from the originals, which is only slower."""
KEEPSAKE_KEPT = WEEK
"""After it was drawn. One is many times the size of its game."""
_PICTURES_A_WRITE = 8
"""Few enough that no move waits long behind their wiping."""
_CHOSEN = "id IN (SELECT value FROM json_each(?))"
_BLANK = f"UPDATE pictures SET data = x'' WHERE {_CHOSEN}"
_ORPHANED = "picture NOT IN (SELECT id FROM pictures)"


async def tables_naming(database: Database, user: int) -> list[int]:
    return await database.column("SELECT table_id FROM mentions WHERE user = ?", user)


async def people_at(database: Database, table_id: int) -> list[int]:
    """Everyone whom a table or its posts name, or whose pictures it holds."""
    return await database.column(
        "SELECT user FROM mentions WHERE table_id = ?1 UNION SELECT user FROM post_people "
        "WHERE table_id = ?1 UNION SELECT owner FROM pictures WHERE table_id = ?1",
        table_id,
    )


async def pictures_at(database: Database, table_id: int, owner: int) -> list[str]:
    sql = "SELECT id FROM pictures WHERE table_id = ? AND owner = ?"
    return await database.column(sql, table_id, owner)


async def erase_person(database: Database, user: int) -> list[int]:
    """Everything of theirs outside tables' documents and logs. Returns tables to clear."""
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM people WHERE user = ?", (user,))
        await moderation_log.forget_person(writer, user)
        naming = await posts.forget_person(writer, user)
    await gallery_erasing.erase_person(database, user)
    owned = await database.rows("SELECT id, table_id FROM pictures WHERE owner = ?", user)
    await blank_pictures(database, [picture for picture, _ in owned])
    return sorted({*naming, *(table_id for _, table_id in owned)})


async def blank_pictures(database: Database, pictures: Sequence[str]) -> None:
    """Erases their bytes. The rows stay until their posts have been listed for clearing."""
    await _a_few_at_a_time(database, _BLANK, pictures)


async def _a_few_at_a_time(database: Database, sql: str, pictures: Sequence[str]) -> None:
    for start in range(0, len(pictures), _PICTURES_A_WRITE):
        async with database.transaction() as writer:
            await writer.execute(sql, (json.dumps(pictures[start : start + _PICTURES_A_WRITE]),))


async def erase_picture(database: Database, upload: StoredPicture, guild: int | None) -> list[int]:
    """Blanks every form of a drawing in one server, or with `None` in all. Returns their tables."""
    forms = await drawings.forms_of(database, upload.owner, upload.id, guild)
    for picture in forms:
        await gallery_erasing.erase_drawing(database, picture, guild)
    # In one write, as a blank picture no longer leads to its copies.
    async with database.transaction() as writer:
        await writer.execute(_BLANK, (json.dumps([*forms]),))
    return sorted(set(forms.values()))


async def tables_taking_down(database: Database) -> list[int]:
    return await database.survey(
        "SELECT table_id FROM pictures WHERE length(data) = 0 "
        "UNION SELECT table_id FROM posts WHERE outdated "
        f"UNION SELECT id FROM tables WHERE is_sending AND json_extract({DOC}, '$.post.outdated') "
        f"UNION SELECT table_id FROM showings WHERE {_ORPHANED}",
    )


async def drop_erased_pictures(database: Database, table_id: int) -> None:
    erased = "FROM pictures WHERE table_id = ? AND length(data) = 0"
    await deletions.note_pictures(database, await database.column(f"SELECT id {erased}", table_id))
    async with database.transaction() as writer:
        await writer.execute(f"DELETE {erased}", (table_id,))


async def posts_to_clear(database: Database, table_id: int) -> list[int]:
    """The messages that show a dropped picture."""
    sql = f"SELECT DISTINCT message FROM showings WHERE table_id = ? AND {_ORPHANED}"
    return await database.column(sql, table_id)


async def note_cleared(database: Database, table_id: int, message: int) -> None:
    async with database.transaction() as writer:
        sql = "DELETE FROM showings WHERE table_id = ? AND message = ? AND " + _ORPHANED
        await writer.execute(sql, (table_id, message))


async def servers(database: Database) -> list[int]:
    return await database.survey(
        "SELECT guild FROM tables UNION SELECT guild FROM departures "
        "UNION SELECT guild FROM ladder_members "
        "UNION SELECT guild FROM servers UNION SELECT guild FROM bars "
        "UNION SELECT guild FROM moderation_log UNION SELECT guild FROM gallery"
    )


async def departed_at(database: Database, guild: int) -> float | None:
    since: float | None = await database.value(
        "SELECT since FROM departures WHERE guild = ?", guild
    )
    return since


async def note_departure(database: Database, guild: int, since: float | None) -> None:
    """`None` means that the bot is back."""
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM departures WHERE guild = ?", (guild,))
        if since is not None:
            await writer.execute("INSERT INTO departures VALUES (?, ?)", (guild, since))


async def unsettled_on(database: Database, guild: int) -> list[int]:
    """A server's tables that have anything left to do, or would have if they were not suspended."""
    return await database.column(
        "SELECT id FROM tables WHERE guild = ? AND (is_open OR wake_at IS NOT NULL "
        f"OR json_extract({DOC}, '$.shelved_at') IS NOT NULL)",
        guild,
    )


async def erase_server(database: Database, guild: int) -> None:
    """Its tables go with all that hangs on them, and so do people who play nowhere else."""
    named = "SELECT user FROM mentions JOIN tables ON id = table_id WHERE guild = ?1"
    elsewhere = "SELECT 1 FROM mentions JOIN tables ON id = table_id WHERE guild != ?1"
    async with database.transaction() as writer:
        await writer.execute(
            f"DELETE FROM people WHERE user IN ({named}) "
            f"AND NOT EXISTS ({elsewhere} AND user = people.user)",
            (guild,),
        )
        await ladder.erase_server(writer, guild)
        await writer.execute("DELETE FROM servers WHERE guild = ?", (guild,))
        await moderation_log.erase_server(writer, guild)
    await deletions.strike_bars(database, guild)
    await gallery_erasing.erase_server(database, guild)
    for table_id in await database.column("SELECT id FROM tables WHERE guild = ?", guild):
        await _erase_table(database, table_id)
    await note_departure(database, guild, None)
    await database.empty_log()


async def erase_leftovers(database: Database, now: float) -> None:
    """Closed lobbies and unused pictures. What a post still shows is kept, to be taken down."""
    for table_id in await database.survey(
        "SELECT id FROM tables WHERE status = 'closed' AND wake_at IS NULL "
        f"AND json_extract({DOC}, '$.active_at') < ? "
        "AND id NOT IN (SELECT table_id FROM showings) "
        "AND NOT EXISTS (SELECT 1 FROM post_people JOIN posts USING (table_id, message) "
        "WHERE table_id = id AND kind = 'card')",
        now - CLOSED_LOBBY_KEPT,
    ):
        await _erase_table(database, table_id)
    await moderation_log.erase_old_entries(database, now)
    await gallery_erasing.erase_leftovers(database, now)
    sql = f"SELECT id FROM pictures WHERE {UNUSED} AND added_at < ?"
    unused = await database.survey(sql, now - UNUSED_PICTURE_KEPT)
    await _a_few_at_a_time(database, f"DELETE FROM pictures WHERE {_CHOSEN} AND {UNUSED}", unused)
    for table_id in await picture_copies.of_tables_over_since(database, now - COPIES_KEPT):
        await picture_copies.drop(database, table_id)
    await exports.drop_older(database, now - KEEPSAKE_KEPT)


async def _erase_table(database: Database, table_id: int) -> None:
    pictures = await database.column("SELECT id FROM pictures WHERE table_id = ?", table_id)
    await _a_few_at_a_time(database, f"DELETE FROM pictures WHERE {_CHOSEN}", pictures)
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM tables WHERE id = ?", (table_id,))
