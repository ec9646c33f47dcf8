"""Forgetting a person at every table, in such a way that their friends can play on."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING, get_args

from bot.club import ladder
from bot.content import deleting, deletions, rewriting, takedown
from bot.content.rewriting import NAMELESS
from bot.errors import NoTable
from bot.tables import damage
from bot.tables.model import Note, NoticeKind, Player, Status, Table
from bot.tables.rules import notices, seats
from bot.tables.service import Tables
from bot.tables.session import TableSession

if TYPE_CHECKING:
    from bot.client import Monstertable

log = logging.getLogger(__name__)

NOBODY = 0
"""Stands for the person among a seat's former players, so that it still counts as left."""
_POINTLESS_WITHOUT_A_NAME = (
    *get_args(NoticeKind),
    "back",
    "entered",
    "offered",
    "away",
    "extended",
)


async def forget_person(bot: Monstertable, user: int) -> tuple[int, takedown.Outcome]:
    """Deletes all that is kept of a person.

    Returns how many tables could not be changed, and what became of the posts that showed them.
    """
    async with deletions.forgetting(bot.database, user):
        posted = await deleting.erase_person(bot.database, user)
        posted += await deleting.tables_naming(bot.database, user)
        failures = await forget_at_tables(bot.tables, user)
    return failures, await takedown.clear_posts(bot, sorted(set(posted)))


async def forget_at_tables(service: Tables, user: int) -> int:
    """Takes a person out of every table. Returns how many failed, which hold up no other."""
    failures = 0
    for table_id in await deleting.tables_naming(service.database, user):
        try:
            async with service.edit(table_id) as session:
                await _forget(service, session, user)
        except NoTable:
            continue
        except Exception:
            log.exception("game %d: a player could not be forgotten", table_id)
            failures += 1
    await damage.erase_naming(service.database, user)
    await ladder.erase_person(service.database, user)  # Last, as a game may have ended meanwhile.
    return failures


async def _forget(service: Tables, session: TableSession, user: int) -> None:
    table = session.table
    await rewriting.erase_seats(service.database, session, user)
    if table.is_open and user in table.users:
        seats.leave(session, user)
    if table.named_by == user:
        rewriting.erase_name(session)
    _strike(table, user)


def _strike(table: Table, user: int) -> None:
    table.players = [_player_without(player, user) for player in table.players]
    table.drop_latecomer(user)
    table.host = None if table.host == user else table.host
    table.invited = [other for other in table.invited if other != user]
    table.asked = [other for other in table.asked if other != user]
    notices.drop(table, user)
    table.lobby_changed |= table.status is Status.LOBBY
    table.notes = _notes_without(table.notes, user)
    for post in (table.post, table.shown):
        if post:
            post.notes = _notes_without(post.notes, user)
            post.pings = [ping for ping in post.pings if ping.user != user]


def _player_without(player: Player, user: int) -> Player:
    sitters = [*player.former, player.user] if player.user else player.former
    if user in sitters[-1:]:
        # Built afresh, so that nothing is kept by oversight.
        player = Player(
            user=None,
            name=NAMELESS,
            computer=player.computer,
            former=sitters,
            entry=player.entry,
            moves=player.moves,
            offered_to=player.offered_to,
            offered_by=player.offered_by,
            offered_until=player.offered_until,
            offer_at=player.offer_at,
        )
    if user in sitters[:1]:
        player.entry = None
    player.former = [NOBODY if other == user else other for other in player.former]
    if user in (player.offered_to, player.offered_by):
        player.offered_to = player.offered_by = None
    return player


def _notes_without(notes: list[Note], user: int) -> list[Note]:
    return [
        Note(what=note.what) if note.user == user else note
        for note in notes
        if note.user != user or note.what not in _POINTLESS_WITHOUT_A_NAME
    ]
