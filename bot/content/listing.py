"""What a person may take down in a channel, and how far their take-down reaches."""

from typing import NamedTuple

from bot.content import storage
from bot.content.model import PLAYER, table_holder
from bot.content.storage import ALL, Found, server_reach
from bot.database.connection import Database
from bot.party import gallery
from bot.tables.model import Member
from bot.tables.storage import DOC
from engine.content import PICTURE

_HOSTS = (
    f"SELECT id, json_extract({DOC}, '$.host') FROM tables "
    "WHERE channel = ? AND id = coalesce(?, id)"
)
_CARDS = "SELECT holder FROM posts WHERE channel = ? AND kind = 'card'"


class Removable(NamedTuple):
    use: Found
    reach: str


async def removable(
    database: Database, member: Member, channel: int, table: int | None = None
) -> list[Removable]:
    """Of the cards shown in a channel, and of one of its tables or else all. Newest first.

    Anyone can be a host, so a host reaches only their own game: never a gallery or a shown card.
    """
    hosts = dict(await database.rows(_HOSTS, channel, table))
    hosted = {table_holder(id_) for id_, host in hosts.items() if host == member.id}
    holders = [*map(table_holder, hosts), *await database.column(_CARDS, channel)]
    holders += await gallery.drafts_in(database, member.id, [*hosts])
    found = []
    for use in await storage.used_by(database, holders):
        is_mine = use.content.owner == member.id
        if is_mine and use.content.kind == PICTURE:
            found.append(Removable(use, ALL))
        elif not use.public or use.content.kind == PLAYER:
            continue
        elif is_mine or member.moderator:
            found.append(Removable(use, server_reach(use.guild)))
        elif use.holder in hosted:
            found.append(Removable(use, use.holder))
    return found
