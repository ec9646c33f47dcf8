"""Which stored pictures are forms of one drawing, so that they are taken down together."""

import hashlib
import json
from collections.abc import Iterable

from bot.database.connection import Database, Writer

# A copy at another table is known by its bytes, and may have had further forms made from it.
_FORMS = """
WITH RECURSIVE owned AS (
    SELECT id, table_id, length(data) AS size, coalesce(drawing, id) AS drawing
    FROM pictures LEFT JOIN drawings ON picture = id WHERE owner = ?1
), forms AS (
    SELECT * FROM owned WHERE id = ?2
    UNION SELECT owned.* FROM forms JOIN owned ON CASE
        WHEN owned.drawing = forms.drawing THEN 1
        WHEN owned.size = forms.size AND owned.size THEN
            (SELECT data FROM pictures WHERE id = owned.id)
            = (SELECT data FROM pictures WHERE id = forms.id)
    END
)
SELECT forms.id, table_id FROM forms JOIN tables ON tables.id = table_id
WHERE guild = coalesce(?3, guild)
"""


async def note(writer: Writer, picture: str, source: bytes | str) -> None:
    """Records what a picture was made from: an uploaded file, or a stored picture's id."""
    if isinstance(source, bytes):
        drawing = hashlib.sha256(source).hexdigest()
    else:
        found = "SELECT drawing FROM drawings WHERE picture = ?"
        drawing = next((it for (it,) in await writer.execute_fetchall(found, (source,))), source)
    await writer.execute("INSERT INTO drawings VALUES (?, ?)", (picture, drawing))


async def forms_of(
    database: Database, owner: int, picture: str, guild: int | None
) -> dict[str, int]:
    """The owner's pictures of that drawing, with their tables: in one server, or else in all."""
    return dict(await database.rows(_FORMS, owner, picture, guild))


async def made_alike(database: Database, pictures: Iterable[str]) -> list[str]:
    """The other forms that these pictures have at their own tables."""
    place = "(table_id, owner, drawing)"
    known = "FROM drawings JOIN pictures ON id = picture"
    return await database.column(
        f"SELECT id {known} WHERE {place} IN (SELECT table_id, owner, drawing {known} "
        "WHERE id IN (SELECT value FROM json_each(?)))",
        json.dumps([*pictures]),
    )
