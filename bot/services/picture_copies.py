"""Makes and stores the copies that let a turn's picture be drawn quickly."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from bot.client import Monstertable
from bot.errors import NotSaved
from bot.store import picture_copies
from bot.store.picture_copies import TablePictures
from rendering.picture import Copies, make_copies


def pictures_of(bot: Monstertable, table_id: int) -> Mapping[str, bytes]:
    """A table's pictures and their copies, for an artist to read as it draws."""
    return TablePictures(bot.database.path, table_id)


async def prepare(bot: Monstertable, table_id: int, wanted: Sequence[Copies]) -> None:
    """Makes those that are missing. If that fails, artists draw from the originals."""
    if not wanted:
        return
    stored = await picture_copies.keys(bot.database, table_id)
    missing = [copies for copies in wanted if copies.key not in stored]
    sources = [copies.picture for copies in missing if copies.picture]
    originals = await bot.pictures.load(table_id, sources)
    missing = [copies for copies in missing if not copies.picture or copies.picture in originals]
    if missing and (
        made := await bot.render_pool.draw(table_id, partial(make_copies, missing, originals))
    ):
        with suppress(NotSaved):
            await picture_copies.add(bot.database, table_id, made)
