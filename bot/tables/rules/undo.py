"""Taking a move back: when that is allowed, and what it does to the table."""

from typing import Any

from bot.tables.model import PendingPing, Status, Undoable
from bot.tables.rules import clocks, seats
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import _
from engine.protocol import Seat


def note_move(session: TableSession, seat: Seat, *, own: bool, reveals: bool) -> None:
    """Keeps track of what can be undone. Call it before a move is logged.

    A move is `own` if the seat's person or their plan made it, and not a computer.
    """
    table, so_far = session.table, _current(session)
    if reveals:
        table.undoable = None
    elif own:
        mine = so_far if so_far and so_far.seat == seat else Undoable(seat=seat, targets=[], step=0)
        # All that one tap plays is taken back together.
        if not mine.targets or mine.targets[-1] < session.step_before:
            mine.targets.append(table.step)
            if session.switched and seat == session.acting_seat:
                mine.orders[table.step] = session.switched
        mine.clock = _shortest_clock(session, seat)
        table.undoable, mine.step = mine, table.step + 1
    elif so_far and so_far.seat != seat and len(seats.people_in_play(session)) == 1:
        so_far.step += 1
    else:
        table.undoable = None


def is_open_to(session: TableSession, seat: Seat) -> bool:
    """Whether the seat could take a move back now."""
    undoable = _current(session)
    return session.table.status is Status.PLAYING and bool(undoable and undoable.seat == seat)


def target(session: TableSession, seat: Seat) -> int:
    """The step that an undo would go back to. Raises `Refused` if there can be none."""
    return _open_to(session, seat).targets[-1]


def _open_to(session: TableSession, seat: Seat) -> Undoable:
    session.require_started()
    if session.table.status is Status.PAUSED:
        raise Refused(_("The game is paused. The host restarts it with /table resume."))
    undoable = _current(session)
    if undoable is None or undoable.seat != seat:
        why = _(
            "You have no move to take back. One is final once another player has moved, "
            "or it has led to a new card or a roll."
        )
        raise Refused(why)
    return undoable


def rewind(session: TableSession, seat: Seat, state: Any, *, was_public: bool) -> None:
    """Goes back to the `target`, whose state is given, and has any post of the move corrected."""
    table, player = session.table, session.table.players[seat]
    undoable, clock = _open_to(session, seat), _shortest_clock(session, seat)
    step = undoable.targets.pop()
    switched, undoable.step, undoable.clock = undoable.orders.pop(step, {}), step, clock
    table.undoable = undoable if undoable.targets else None
    session.state, session.rewound_to, table.step = state, step, step
    seats.attend(session, player)
    session.acting_seat = seat
    plan = session.game.planner.after_undo(session.plan(seat), session.view(seat), switched)
    session.keep_plan(seat, plan)
    # The count goes on rising, so that no control from before the undo is good again.
    player.undone_at = player.moves = player.moves + 1
    player.plan_held, player.unconfirmed = True, None
    if clock:
        resumed = {"token": str(player.moves), "started": session.now, "rewound": True}
        player.pending = clock.model_copy(update=resumed)
    for other in table.players:
        other.seen = min(other.seen, step)
    if table.posted_step > step and was_public:
        _retract(session, step)
        session.note("undid", player)
    table.posted_step = min(table.posted_step, step)
    if table.posted_step == step:
        table.tell_at = None


def _shortest_clock(session: TableSession, seat: Seat) -> PendingPing | None:
    """The seat's clock now, or as a move that it may undo stopped it, if that had less left."""
    so_far = _current(session)
    earlier = so_far.clock if so_far and so_far.seat == seat else None
    found = (earlier, clocks.stopped(session, session.table.players[seat]))
    timed = [clock for clock in found if clock and clock.left is not None]
    return min(timed, key=lambda clock: clock.left or 0, default=None)


def _retract(session: TableSession, step: int) -> None:
    table = session.table
    for post in (table.post, *table.correctable):
        if post and post.last > step:
            post.last, post.stale = step, True
    if table.shown and table.shown.last > step:
        table.shown = None  # Its correction tidies it.


def _current(session: TableSession) -> Undoable | None:
    undoable = session.table.undoable
    return undoable if undoable and undoable.step == session.table.step else None
