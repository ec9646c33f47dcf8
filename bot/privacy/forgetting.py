"""Forgetting a person at every table, in such a way that their friends can play on."""

from __future__ import annotations

import asyncio
import logging
import zlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, get_args

from pydantic import ValidationError

from bot.errors import NoTable
from bot.privacy import takedown
from bot.services.damage import Damaged
from bot.services.tables import Tables
from bot.store import deletions, forgetting, ladder, set_aside, steps
from bot.tables import notices, seats
from bot.tables.model import Note, NoticeKind, Player, Status, Table
from bot.tables.session import TableSession
from engine.protocol import AnyGame, Seat
from engine.record import Step

if TYPE_CHECKING:
    from bot.client import Monstertable

log = logging.getLogger(__name__)

NAMELESS = "Former player"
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

    Returns how many tables could not be changed, and what became of the posts with their pictures.
    """
    async with deletions.forgetting(bot.database, user):
        pictured = await forgetting.erase_person(bot.database, user)
        failures = await forget_at_tables(bot.tables, user)
    return failures, await takedown.clear_posts(bot, pictured)


async def forget_at_tables(service: Tables, user: int) -> int:
    """Takes a person out of every table. Returns how many failed, which hold up no other."""
    failures = 0
    for table_id in await forgetting.tables_naming(service.database, user):
        try:
            async with service.edit(table_id) as session:
                try:
                    await _forget(service, session, user)
                except (ValidationError, zlib.error) as error:  # In an earlier step.
                    raise Damaged from error
        except NoTable:
            continue
        except Exception:
            log.exception("game %d: a player could not be forgotten", table_id)
            failures += 1
    await set_aside.erase_naming(service.database, user)
    await ladder.erase_person(service.database, user)  # Last, as a game may have ended meanwhile.
    return failures


async def _forget(service: Tables, session: TableSession, user: int) -> None:
    table, game = session.table, session.game
    held = [seat for seat, p in enumerate(table.players) if user in (p.user, *p.former)]
    # A game that holds nobody's words hands back the very same state.
    if table.has_started and any(game.forget(session.state, s) is not session.state for s in held):
        played = await steps.whole(service.database, game, table.id)
        await asyncio.to_thread(_rewrite, session, played, held)
    if table.is_open and user in table.users:
        seats.leave(session, user)
    _strike(table, user)


def _rewrite(session: TableSession, played: Sequence[Step], held: list[Seat]) -> None:
    game = session.game

    def forgotten() -> Iterator[Step]:
        return (_without(game, played[number], held) for number in range(len(played)))

    session.opening = game.states.dump_json(next(forgotten()).state)
    session.rewritten = steps.packed(game, session.table.id, forgotten())
    session.state = _without(game, played[-1], held).state


def _without(game: AnyGame, step: Step, held: list[Seat]) -> Step:
    for seat in held:
        step = Step(
            game.forget(step.state, seat),
            tuple(game.forget_event(event, seat) for event in step.events),
            step.seat,
            step.move if step.seat is None else game.forget_move(step.move, step.seat, seat),
        )
    return step


def _strike(table: Table, user: int) -> None:
    table.players = [_player_without(player, user) for player in table.players]
    table.drop_latecomer(user)
    table.host = None if table.host == user else table.host
    table.invited = [other for other in table.invited if other != user]
    table.asked = [other for other in table.asked if other != user]
    notices.drop(table, user)
    if table.named_by == user:
        table.name = table.named_by = None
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
