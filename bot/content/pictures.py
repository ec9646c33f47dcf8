"""Keeps, fetches and discards players' pictures."""

from collections.abc import Iterable, Sequence

from bot import wall_clock
from bot.club.servers import Servers
from bot.content import drawings, picture_storage
from bot.content.picture_storage import StoredPicture
from bot.database.connection import Database
from bot.errors import UploadsOff
from bot.tables import randomness

__all__ = ["Pictures", "StoredPicture"]


class Pictures:
    """Players' pictures. Each belongs to one table, and goes within days unless that uses it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self, owner: int, table_id: int, data: bytes, source: bytes | str | None = None
    ) -> str:
        """Stores a picture, and returns its id. Refused where the server has uploads off.

        `source` is the uploaded file, or the id of the picture, that it was made from.
        """
        if not (await Servers(self._database).of_table(table_id)).uploads:
            raise UploadsOff
        picture = randomness.new_picture_id()
        await picture_storage.add(
            self._database, picture, owner, table_id, data, wall_clock.now(), source
        )
        return picture

    async def load(self, table_id: int, ids: Sequence[str]) -> dict[str, bytes]:
        """Their bytes by id, without any that were taken down."""
        return await picture_storage.load(self._database, table_id, ids)

    async def get(self, table_id: int, picture: str | None) -> bytes | None:
        return (await self.load(table_id, [picture])).get(picture) if picture else None

    async def discard(self, table_id: int, ids: Iterable[str | None]) -> None:
        """Deletes those that the table no longer uses, unless a post shows them."""
        await picture_storage.discard(self._database, table_id, ids)

    async def in_channel(self, channel: int) -> list[StoredPicture]:
        """The pictures of a channel's games, newest first."""
        return await picture_storage.in_channel(self._database, channel)

    async def one_of_each(self, uploads: Sequence[StoredPicture], most: int) -> list[StoredPicture]:
        """The first few drawings among these, each by one form: a posted one if there is any."""
        found: list[StoredPicture] = []
        while uploads and len(found) < most:
            first = uploads[0]
            kin = {first.id, *await drawings.forms_of(self._database, first.owner, first.id, None)}
            found.append(next((it for it in uploads if it.id in kin and it.shown), first))
            uploads = [it for it in uploads if it.id not in kin]
        return found
