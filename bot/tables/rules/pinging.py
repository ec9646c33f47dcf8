"""Whom a table wants, and when each may be pinged."""

from collections.abc import Mapping

from bot.durations import HOUR, MINUTE, spell_duration
from bot.people.preferences import LONGEST_AWAY
from bot.tables.model import Member, PendingPing, Ping, Player, Reason, Status
from bot.tables.rules import seats
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import _
from engine.protocol import Seat

NUDGE_GAP = 6 * HOUR
HOLDING_UP = MINUTE
"""How long a live night waits for an answer before it pings. A longer question gets more."""
AT_THE_TABLE = 2 * MINUTE
"""For so long after their own move, a person is taken to be looking at their panel."""


def review(session: TableSession, plan_calls: Mapping[Seat, str]) -> None:
    """Opens a call for each person who is newly wanted, and drops those that have lapsed."""
    for seat, player in enumerate(session.table.players):
        wanted = _wanted(session, seat, plan_calls.get(seat)) if player.user else None
        if wanted is None:
            player.pending = None
            continue
        (reason, token), pending = wanted, player.pending
        may_undo = session.table.undoable and session.table.undoable.seat == seat
        same_clock = pending and pending.rewound and may_undo and reason == "turn"
        if pending and same_clock and pending.token != token:
            pending.token, pending.owed = token, pending.owed or "first"
        if pending is None or (pending.reason, pending.token) != wanted:
            pending = player.pending = PendingPing(reason=reason, token=token)
            # On a live night, only someone who holds the table up is pinged.
            if session.table.is_live and reason == "turn":
                slow = session.game.is_slow(session.state)
                pending.not_before = session.now + HOLDING_UP * (2 if slow else 1)
            elif session.table.is_live and reason != "warning":
                pending.owed = None
        if seat == session.acting_seat and pending.owed == "first":  # Their panel tells them.
            pending.owed = None if reason == "result" else "first"
            pending.not_before = max(pending.not_before, session.now + AT_THE_TABLE)
        if pending.held is None and session.preferences(player).away_until > session.now:
            pending.held = session.now


def _wanted(session: TableSession, seat: Seat, plan_call: str | None) -> tuple[Reason, str] | None:
    table, player = session.table, session.table.players[seat]
    if table.status is Status.FINISHED:
        return "result", ""
    if not table.is_open or (table.has_started and session.game.is_out(session.state, seat)):
        return None
    if table.warned_at is not None:
        return "warning", ""
    if not table.has_started or seats.is_stood_in(session, player):
        return None
    if seat in session.due:
        return "turn", str(player.moves)
    if plan_call is not None and plan_call != player.plan_called:
        return "plan", plan_call
    return None


def reachable_at(
    session: TableSession, player: Player, pending: PendingPing, after: float = 0
) -> float:
    """When a ping may go out: after any time off, and outside quiet hours."""
    moment = max(session.now, after, held_until(session, player, pending))
    return session.preferences(player).awake_at(moment)


def held_until(session: TableSession, player: Player, pending: PendingPing) -> float:
    """Until when the person's time off holds a ping up."""
    if pending.reason in ("result", "warning"):
        return 0
    return min(session.preferences(player).away_until, (pending.held or session.now) + LONGEST_AWAY)


def owed(session: TableSession) -> list[tuple[float, Ping]]:
    """Each undelivered ping, and when it may go out. A pause holds back all but the warning."""
    table, paused, found = session.table, session.table.status is Status.PAUSED, []
    for player in table.players:
        user, pending = player.user, player.pending
        if user and pending and pending.owed and (pending.reason == "warning" or not paused):
            # A call to plan holds nobody up, so it waits for a story that is being held.
            story = table.tell_at if pending.reason == "plan" else None
            moment = reachable_at(session, player, pending, max(pending.not_before, story or 0))
            ping = Ping(user=user, reason=pending.reason, token=pending.token, kind=pending.owed)
            found.append((moment, ping))
    return found


def ready(session: TableSession) -> list[Ping]:
    return [ping for moment, ping in owed(session) if moment <= session.now]


def stands(session: TableSession, ping: Ping) -> bool:
    """Whether the person is still wanted for what a ping asked of them."""
    seat = session.table.seat_of(ping.user)
    if seat is None or not session.table.is_open:
        return False
    if ping.reason == "plan":
        return session.table.players[seat].plan_called == ping.token
    return _wanted(session, seat, None) == (ping.reason, ping.token)


def delivered(session: TableSession, ping: Ping, moment: float) -> None:
    seat = session.table.seat_of(ping.user)
    if seat is None:
        return
    player = session.table.players[seat]
    if ping.reason == "plan":
        player.plan_called = ping.token
    pending = player.pending
    if pending is None or (pending.reason, pending.token) != (ping.reason, ping.token):
        return
    if pending.owed == ping.kind:
        pending.owed = None
    if ping.kind == "reminder":
        pending.reminded = moment
    if pending.started is None:
        pending.started = moment


def owes_result(session: TableSession, user: int) -> bool:
    """Whether the person has yet to be pinged that the game is over."""
    pending = next((p.pending for p in session.table.players if p.user == user), None)
    return pending is not None and pending.reason == "result" and pending.owed is not None


def saw_result(session: TableSession, user: int) -> None:
    if owes_result(session, user) and (pending := session.player_of(user).pending):
        pending.owed = None


def nudge(session: TableSession, member: Member) -> list[Player]:
    """Pings those who are due once more, and returns them."""
    table = session.table
    session.require_started()
    if not member.moderator:
        session.seat_of(member.id)
    if table.status is Status.PAUSED:
        raise Refused(_("The game is paused, so nobody is holding it up."))
    due = [table.players[seat] for seat in session.due if table.players[seat].user != member.id]
    if not due:
        raise Refused(_("The table is waiting for you alone. Open your panel with /hand."))
    wait = table.nudged_at + min(NUDGE_GAP, (table.deadline or NUDGE_GAP * 4) / 4) - session.now
    if wait > 0:
        why = _("This table was nudged lately. Try again in {wait}.", wait=spell_duration(wait))
        raise Refused(why)
    table.nudged_at = session.now
    session.touch()
    for player in due:
        if player.pending:
            player.pending.owed, player.pending.not_before = player.pending.owed or "nudge", 0
    return due
