"""Whom a table wants, and when each may be pinged."""

from collections.abc import Mapping

from bot.durations import HOUR, spell_duration
from bot.tables import seats
from bot.tables.model import Call, Member, Ping, Player, Reason, Status
from bot.tables.preferences import LONGEST_AWAY
from bot.tables.session import Sitting
from engine.errors import Refused
from engine.protocol import Seat

NUDGE_GAP = 6 * HOUR


def review(sitting: Sitting, plan_calls: Mapping[Seat, str]) -> None:
    """Opens a call for each person who is newly wanted, and drops those that have lapsed."""
    for seat, player in enumerate(sitting.table.players):
        wanted = _wanted(sitting, seat, plan_calls.get(seat)) if player.user else None
        if wanted is None:
            player.call = None
            continue
        if player.call is None or (player.call.reason, player.call.token) != wanted:
            player.call = Call(reason=wanted[0], token=wanted[1])
            if sitting.bursting and sitting.visitor == seat and wanted[0] == "turn":
                player.call.owed, player.call.started = None, sitting.now
        if player.call.held is None and sitting.person(player).away_until > sitting.now:
            player.call.held = sitting.now


def _wanted(sitting: Sitting, seat: Seat, plan_call: str | None) -> tuple[Reason, str] | None:
    table, player = sitting.table, sitting.table.players[seat]
    if table.status is Status.FINISHED:
        return "result", ""
    if table.status is Status.CLOSED:
        return None
    if table.has_started and sitting.game.is_out(sitting.state, seat):
        return None
    if table.warned_at is not None:
        return "warning", ""
    if not table.has_started or seats.is_stood_in(sitting, player):
        return None
    if seat in sitting.due:
        return "turn", str(player.moves)
    if plan_call is not None and plan_call != player.plan_called:
        return "plan", plan_call
    return None


def reachable_at(sitting: Sitting, player: Player, call: Call) -> float:
    """When a ping may go out: after any time off, and outside quiet hours."""
    return sitting.person(player).awake_at(max(sitting.now, _held_until(sitting, player, call)))


def _held_until(sitting: Sitting, player: Player, call: Call) -> float:
    if call.reason in ("result", "warning"):
        return 0
    return min(sitting.person(player).away_until, (call.held or sitting.now) + LONGEST_AWAY)


def owed(sitting: Sitting) -> list[tuple[float, Ping]]:
    """Each undelivered ping, and when it may go out. A pause holds back all but the warning."""
    paused = sitting.table.status is Status.PAUSED
    return [
        (
            reachable_at(sitting, player, call),
            Ping(user=player.user, reason=call.reason, token=call.token, urge=call.owed),
        )
        for player in sitting.table.players
        if player.user and (call := player.call) and call.owed
        if call.reason == "warning" or not paused
    ]


def ready(sitting: Sitting) -> list[Ping]:
    return [ping for moment, ping in owed(sitting) if moment <= sitting.now]


def delivered(sitting: Sitting, ping: Ping, moment: float) -> None:
    seat = sitting.table.seat_of(ping.user)
    if seat is None:
        return
    player = sitting.table.players[seat]
    if ping.reason == "plan":
        player.plan_called = ping.token
    call = player.call
    if call is None or (call.reason, call.token) != (ping.reason, ping.token):
        return
    if call.owed == ping.urge:
        call.owed = None
    if ping.urge == "reminder":
        call.reminded = moment
    if call.started is None:
        call.started = moment


def nudge(sitting: Sitting, member: Member) -> list[Player]:
    """Pings those who are due once more, and returns them."""
    table = sitting.table
    sitting.require_started()
    if not member.moderator:
        sitting.seat_of(member.id)
    if table.status is Status.PAUSED:
        raise Refused("The game is paused, so nobody is holding it up.")
    due = [table.players[seat] for seat in sitting.due if table.players[seat].user != member.id]
    if not due:
        raise Refused("The table is waiting for you alone. Open your panel with /hand.")
    wait = table.nudged_at + min(NUDGE_GAP, (table.deadline or NUDGE_GAP * 4) / 4) - sitting.now
    if wait > 0:
        raise Refused(f"This table was nudged lately. Try again in {spell_duration(wait)}.")
    table.nudged_at = sitting.now
    sitting.touch()
    for player in due:
        if player.call and not player.call.owed:
            player.call.owed = "nudge"
    return due


def hold_for_absence(sitting: Sitting, user: int) -> None:
    """The person is taking time off: their clock starts afresh when they are pinged again."""
    player = sitting.player_of(user)
    if (call := player.call) and _held_until(sitting, player, call) > sitting.now:
        call.owed, call.started, call.reminded = "first", None, None
    if sitting.table.has_started and not sitting.game.is_out(sitting.state, sitting.seat_of(user)):
        sitting.note("away", player, sitting.person(player).away_until)
