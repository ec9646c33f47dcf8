"""Plays a person's move exactly once, however it arrives and however often."""

from bot.durations import MINUTE
from bot.services.tables import Tables
from bot.store import steps
from bot.tables import play
from bot.tables.model import Unconfirmed
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.protocol import Seat

RETRY_WINDOW = 30 * MINUTE
"""For so long, typing an unconfirmed move again is a retry and not a second move."""


async def play_once(
    tables: Tables,
    session: TableSession,
    user: int,
    move: str,
    request: int,
    decision: int | None = None,
    *,
    public: bool = False,
) -> str:
    """Plays a move within an edit of its table, and returns its full spelling.

    `request` is the id of the click, command or message. `decision` is the count of the seat's
    moves that a control carried. A `public` move was typed in the channel, where it stays in view
    and where no answer may tell of an earlier secret move.
    """
    seat = session.seat_of(user)
    player = session.table.players[seat]
    if session.table.has_started:
        move = session.game.planner.complete(move, session.view(seat), session.plan(seat))
    if decision is None and not public:
        decision = await _retried_decision(tables, session, seat, move)
        player.unconfirmed = Unconfirmed(decision=player.moves, at=session.now)
    try:
        return play.by_hand(session, user, move, request=request, decision=decision)
    except Refused:
        if not public and await _was_played(tables, session, seat, move, decision):
            raise Refused("That move was already played, and counts once.") from None
        raise


async def _retried_decision(
    tables: Tables, session: TableSession, seat: Seat, move: str
) -> int | None:
    """A typed move carries no count, so it takes that of the unconfirmed one that it repeats."""
    last = session.table.players[seat].unconfirmed
    if last is None or last.at < session.now - RETRY_WINDOW:
        return None
    return last.decision if await _was_played(tables, session, seat, move, last.decision) else None


async def _was_played(
    tables: Tables, session: TableSession, seat: Seat, move: str, decision: int | None
) -> bool:
    made = await steps.moves_of(tables.database, session.table.id, seat)
    if not made:
        return False
    try:
        view = session.view(seat)
        spelled = session.game.spell(session.game.parse(move, view), view)
    except Refused:
        spelled = move
    if decision is None:
        return seat not in session.due and made[-1] == spelled
    return decision < len(made) and made[decision] in (move, spelled)
