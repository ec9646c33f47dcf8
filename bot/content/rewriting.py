"""Rewriting a game's log without what some players wrote. The play is the same afterwards."""

import asyncio
import zlib
from collections.abc import Iterator, Sequence

from pydantic import ValidationError

from bot.database.connection import Database
from bot.tables import steps
from bot.tables.damage import Damaged
from bot.tables.model import Table
from bot.tables.session import Outdated, TableSession
from engine.protocol import AnyGame, Seat
from engine.record import Step

NAMELESS = "Former player"


def seats_held(table: Table, user: int) -> list[Seat]:
    """Where a person sits, or once sat."""
    return [seat for seat, p in enumerate(table.players) if user in (p.user, *p.former)]


def erase_name(session: TableSession) -> None:
    """Takes away the table's own name."""
    session.table.name = session.table.named_by = None
    session.outdate(Outdated(name=True))


async def erase_seats(database: Database, session: TableSession, user: int) -> None:
    """Takes all that was written from a person's seats out of the log, and outdates their posts."""
    table = session.table
    held = seats_held(table, user) if table.has_started else []
    changed = await rewrite(database, session, held, None)
    # The latest picture bears the players' names, whatever the game.
    latest = table.shown.last if held and table.shown and not table.shown.lobby else None
    named = range(0) if latest is None else range(latest, table.step + 1)
    session.outdate(Outdated(changed or named, people=(user,)))


async def rewrite(
    database: Database, session: TableSession, held: Sequence[Seat], words: str | None
) -> range:
    """Takes these words of those seats out, or with `None` all. Returns the steps that changed."""
    game = session.game
    # A game that holds nobody's words hands back the very same state.
    if all(game.forget(session.state, seat, words) is session.state for seat in held):
        return range(0)
    try:
        played = await steps.whole(database, game, session.table.id)
        return await asyncio.to_thread(_rewrite, session, played, held, words)
    except (ValidationError, zlib.error) as error:  # In an earlier step.
        raise Damaged from error


def _rewrite(
    session: TableSession, played: Sequence[Step], held: Sequence[Seat], words: str | None
) -> range:
    game, changed = session.game, []

    def rewritten() -> Iterator[Step]:
        for number in range(len(played)):
            before = played[number]
            after = _without(game, before, held, words)
            if after != before:
                changed.append(number)
            yield after

    session.opening = game.states.dump_json(_without(game, played[0], held, words).state)
    session.rewritten = steps.packed(game, session.table.id, rewritten())
    session.state = _without(game, played[-1], held, words).state
    return range(changed[0], changed[-1] + 1) if changed else range(0)


def _without(game: AnyGame, step: Step, held: Sequence[Seat], words: str | None) -> Step:
    for seat in held:
        mover = step.seat
        step = Step(
            game.forget(step.state, seat, words),
            tuple(game.forget_event(event, seat, words) for event in step.events),
            mover,
            step.move if mover is None else game.forget_move(step.move, mover, seat, words),
        )
    return step
