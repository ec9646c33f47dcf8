"""/forget-me and every take-down.

Each is written to the deletion log, and then erases some uses and marks the posts that showed
them, in one transaction. All of it is safe to repeat, and so survives a crash or a restore.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from bot.content import deletions, personal_rows, storage
from bot.content.model import PLAYER, Content, table_holder
from bot.content.storage import ALL, Found, server_reach
from bot.errors import NoTable
from bot.posting import post_list
from bot.tables import damage
from bot.tables.rules import removal
from bot.tables.service import Tables
from engine.content import PICTURE

log = logging.getLogger(__name__)


class Eraser:
    """Erases what is stored. Each method returns the holders whose posts must now be redrawn."""

    def __init__(self, tables: Tables) -> None:
        self._tables, self._database = tables, tables.database
        self._turn = asyncio.Lock()
        """So that deletions are obeyed in the order of the log."""

    async def take_down(self, chosen: Sequence[Content], reach: str) -> set[str]:
        """Erases texts, and drawings in all their forms, wherever they are used within reach."""
        async with self._turn:
            return await self._take_down(chosen, reach)

    async def erase_player(
        self, table_id: int, user: int, by: int, also: Sequence[Content], reach: str
    ) -> set[str]:
        """Unseats a person, and erases all that is theirs at a table. It takes down `also`, too."""
        async with self._turn, deletions.logged(self._database, "player", table_id, [user]):
            return await self._take_down(also, reach) | await self._erase_player(table_id, user, by)

    async def forget(self, user: int) -> tuple[set[str], int]:
        """Deletes all that is kept of a person. Also returns how many tables failed."""
        async with self._turn, deletions.logged(self._database, "person", "", [user]):
            return await self._forget(user)

    async def replay(self, *, restored: bool) -> None:
        """Makes the deletions that a crash cut short, or that a restore has undone."""
        database = self._database
        await self._replay_schema_12(restored=restored)
        async with deletions.replaying(database, "content") as pending:
            for reach in {line.place for line in pending}:
                lines = [line for line in pending if line.place == reach]
                held = {it.content.id: it.content for it in await storage.in_reach(database, reach)}
                meant = [
                    it
                    for it in held.values()
                    if any(line.meant(key) for key in _keys(it) for line in lines)
                ]
                await self._erase(await self._alike(meant, reach), reach)
        async with deletions.replaying(database, "player") as pending:
            for line in pending:
                for user in filter(line.meant, await self._people_at(int(line.place))):
                    await self._erase_player(int(line.place), user, None)
        async with deletions.replaying(database, "person") as pending:
            for user in await personal_rows.everyone(database) if pending else ():
                if any(line.meant(user) for line in pending):
                    await self._forget(user)

    async def _replay_schema_12(self, *, restored: bool) -> None:
        database = self._database
        async with deletions.replaying(database, "erasure") as pending:
            for line in pending:
                here = await storage.used_by(database, [table_holder(int(line.place))])
                people = [*filter(line.meant, await self._people_at(int(line.place)))]
                for use in here:
                    if use.content.owner in people or line.meant(use.content):
                        reach = server_reach(use.guild)
                        await self._erase(await self._alike([use.content], reach), reach)
                for user in people:
                    await self._erase_player(int(line.place), user, None)
        if restored:
            pictures = {id_ for (id_,) in deletions.read(database, "picture", 1)}
            monsters = {f"monster:{id_}" for (id_,) in deletions.read(database, "drawing", 1)}
            for use in await storage.in_reach(database, ALL):
                named = use.content.id in pictures or use.holder in monsters
                if named and use.content.kind == PICTURE:
                    await self._erase(await self._alike([use.content], use.holder), ALL)

    async def _take_down(self, chosen: Sequence[Content], reach: str) -> set[str]:
        found = await self._alike(chosen, reach)
        keys = {key for use in found for key in _keys(use.content)}
        async with deletions.logged(self._database, "content", reach, keys):
            return await self._erase(found, reach)

    async def _alike(self, chosen: Sequence[Content], reach: str) -> list[Found]:
        """The uses of the same words and drawings, and of those drawings' descriptions."""
        ids = {content.id for content in chosen}
        same = {content.identity for content in chosen if content.kind != PLAYER}
        return [
            use
            for owner in {content.owner for content in chosen}
            for use in await storage.owned_by(self._database, owner, reach)
            if use.content.id in ids
            or (use.content.identity in same and use.content.kind != PLAYER)
            or (owner, use.content.origin.made_from) in same
        ]

    async def _erase(self, found: Iterable[Found], reach: str) -> set[str]:
        by_holder = defaultdict(list)
        for use in found:
            by_holder[use.holder].append(use)
        async with self._database.transaction() as writer:
            for holder, uses in by_holder.items():
                await storage.erase(writer, uses, reach)
                await post_list.mark_showing(writer, holder, uses)
        return set(by_holder)

    async def _erase_player(self, table_id: int, user: int, by: int | None) -> set[str]:
        holder = table_holder(table_id)
        await self._erase(await storage.owned_by(self._database, user, holder), holder)
        await self._tables.edit_each([table_id], partial(removal.erase, user=user, by=by))
        async with self._database.transaction() as writer:
            await post_list.mark_naming(writer, user, holder)
        return {holder}

    async def _forget(self, user: int) -> tuple[set[str], int]:
        database, failures = self._database, 0
        holders = await self._erase(await storage.owned_by(database, user, ALL), ALL)
        for table_id in await self._tables.naming(user):
            holders.add(table_holder(table_id))
            try:
                async with self._tables.edit(table_id) as session:
                    removal.forget(session, user)
            except NoTable:
                continue
            except Exception:
                log.exception("game %d: a player could not be forgotten", table_id)
                failures += 1
        async with database.transaction() as writer:  # Last, as a game may have ended meanwhile.
            holders |= await post_list.mark_naming(writer, user, ALL)
            await damage.erase_naming(writer, user)
            await personal_rows.delete_person(writer, user)
        return holders, failures

    async def _people_at(self, table_id: int) -> list[int]:
        return await self._database.column(
            "SELECT user FROM table_users WHERE table_id = ?1 "
            "UNION SELECT user FROM posts JOIN post_people USING (message) WHERE holder = ?2 "
            "UNION SELECT owner FROM uses JOIN content ON id = uses.content "
            "WHERE holder = ?2 AND NOT erased",
            table_id,
            table_holder(table_id),
        )


def _keys(content: Content) -> set[str]:
    """What the log hashes. A backup may hold other forms of a drawing, or other ids for a text."""
    keys = {f"{content.owner} {content.identity[1]}"}
    return {*keys, content.id} if content.kind == PICTURE else keys
