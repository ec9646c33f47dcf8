"""Deadlines, reminders and abandonment, and when the clocks stand still."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.durations import DAY, HOUR, MINUTE
from bot.tables.model import PendingPing, Player, Status, Stored, Table
from bot.tables.rules import lobby, notices, offers, pinging, seats
from bot.tables.session import TableSession
from engine.errors import Refused
from engine.language import _
from engine.protocol import Seat

REMINDER_WITHOUT_DEADLINE = 3 * DAY
LONGEST_GRACE = HOUR
"""Time to act after waking up or being reminded: this, or a quarter of a shorter deadline."""
LEAST_EXTRA = 5 * MINUTE
IDLE_LOBBY, LOBBY_NOTICE = 7 * DAY, 2 * DAY
IDLE_GAME, GAME_NOTICE = 28 * DAY, 7 * DAY
_CREDITED = ("active_at", "warned_at", "stopped_at", "started", "reminded")
"""The moments that follow all downtime, backwards too."""


class Clock(NamedTuple):
    reminder: float
    deadline: float | None


def clock(session: TableSession, player: Player, started: float | None = None) -> Clock | None:
    """A due player's clock, if it is running, or would be had it `started`."""
    return None if session.table.stopped_at is not None else _clock(session, player, started)


def _clock(session: TableSession, player: Player, started: float | None) -> Clock | None:
    pending, person = player.pending, session.preferences(player)
    if pending is None or pending.reason != "turn" or not (started := pending.started or started):
        return None
    if session.table.deadline is None:
        patience = max(started + REMINDER_WITHOUT_DEADLINE, session.now)
        return Clock(pending.reminded or person.awake_at(patience), None)
    extra = extra_time(session)
    allowed: float = session.table.deadline + extra
    grace, added = min(LONGEST_GRACE, allowed / 4), extra * pending.extended
    if pending.left is not None:
        # No more grace than the break was long, so that stopping the clock gains nothing.
        least = min(grace, max(started - pending.stopped_at, pinging.AT_THE_TABLE))
        allowed, added = min(allowed + added, max(pending.left, least)), 0
    reminder = pending.reminded or person.awake_at(max(started + allowed * 3 / 4, session.now))
    overslept = reminder > started + allowed + grace
    notice = grace if overslept else min(grace, allowed / 4)
    deadline = max(started + allowed, reminder + notice) + added
    awake = person.awake_at(deadline)
    return Clock(reminder, deadline if awake == deadline else awake + grace)


def stopped(session: TableSession, player: Player) -> PendingPing | None:
    """The player's ping, to be delivered afresh, with the time that is left on its clock."""
    if (pending := player.pending) is None:
        return None
    now = session.table.stopped_at or session.now
    running = _clock(replace(session, now=now), player, None)
    pending = pending.model_copy(update={"owed": "first", "started": None, "reminded": None})
    if running and running.deadline:
        pending.left, pending.stopped_at = running.deadline - now, now
    return pending


def hold_for_absence(session: TableSession, user: int) -> None:
    """The person is taking time off: their clock stops until they are pinged again."""
    player = session.player_of(user)
    if player.pending and pinging.held_until(session, player, player.pending) > session.now:
        player.pending = stopped(session, player)
    if session.table.has_started and not session.game.is_out(session.state, session.seat_of(user)):
        session.note("away", player, session.preferences(player).away_until)


def extra_time(session: TableSession) -> int:
    """What a slow question adds to the deadline, and what asking for more time adds again."""
    return extra_on(session.table.deadline) if session.game.is_slow(session.state) else 0


def extra_on(deadline: int | None) -> int:
    return 0 if deadline is None else max(LEAST_EXTRA, deadline // 2)


def can_extend(session: TableSession, player: Player) -> bool:
    pending = player.pending
    unused = pending is not None and pending.reason == "turn" and not pending.extended
    return unused and extra_time(session) > 0


def extend(session: TableSession, player: Player) -> None:
    """Gives a due player more time for a slow question, once."""
    if player.pending and player.pending.extended:
        raise Refused(_("You have had your extra time for this turn."))
    if player.pending is None or not can_extend(session, player):
        raise Refused(_("You need no more time just now, so there is none to add."))
    player.pending.extended = True
    if player.pending.left is not None:
        player.pending.left += extra_time(session)
    seats.attend(session, player)
    session.note("extended", player)


def run(session: TableSession) -> list[Seat]:
    """Does whatever has fallen due. Returns the seats that have run out of time."""
    table = session.table
    if not table.is_open or table.bot_removed_at is not None:
        return []
    # A table is never closed while its players cannot be warned.
    if not table.blocked_by and _idle_until(table) <= session.now:
        if table.warned_at is None:
            table.warned_at = session.now
            session.note("idle", None, closes_at(table, session.now))
        else:
            session.note("abandoned", None)
            seats.finish(session)
        return []
    late = []
    for seat, player in enumerate(session.table.players):
        moment = _next_moment(session, player)
        if player.pending is None or moment is None or moment > session.now:
            continue
        if player.pending.reminded is None:
            player.pending.owed = "reminder"
        else:
            seats.miss(session, player)
            late.append(seat)
    return late


def _next_moment(session: TableSession, player: Player) -> float | None:
    """The reminder, then the deadline. Nobody times out asleep, or with a ping undelivered."""
    running, pending = clock(session, player), player.pending
    if running is None or pending is None or pending.owed == "reminder":
        return None
    if pending.reminded is None:
        return running.reminder  # It takes the place of a nudge that waited for the morning.
    if pending.owed or running.deadline is None:
        return None
    return session.preferences(player).awake_at(max(running.deadline, session.now))


def closes_at(table: Table, warned_at: float) -> float:
    return warned_at + (GAME_NOTICE if table.has_started else LOBBY_NOTICE)


def _idle_until(table: Table) -> float:
    if table.warned_at is not None:
        return closes_at(table, table.warned_at)
    return table.active_at + (IDLE_GAME if table.has_started else IDLE_LOBBY)


def stop_or_start(session: TableSession) -> None:
    """Clocks stand still while the game is paused or the bot cannot post."""
    table = session.table
    if table.status is Status.PAUSED or table.blocked_by or table.bot_removed_at is not None:
        table.stopped_at = table.stopped_at or session.now
    elif table.stopped_at is not None:
        _put_back(table, session.now - table.stopped_at)
        for player in table.players:
            if player.pending and player.pending.reason == "turn":
                _restart(session, player, player.pending)
        table.stopped_at = None


def _restart(session: TableSession, player: Player, pending: PendingPing) -> None:
    """Pings again. After a reminder, the time that was left resumes, as after any other break."""
    pending.started = pending.started and min(pending.started, session.now)
    if pending.reminded and (running := _clock(session, player, None)) and running.deadline:
        pending.left, pending.started = running.deadline - session.now, session.now
        pending.stopped_at = session.table.stopped_at or session.now
    pending.owed = "reminder" if pending.reminded else pending.owed or "first"
    pending.reminded = None


def credit_downtime(table: Table, total: float, now: float) -> None:
    """Gives back the time for which the bot has been down since the table was last saved."""
    seconds, table.downtime = total - table.downtime, total
    table.active_at += seconds
    table.warned_at = table.warned_at and table.warned_at + seconds
    table.stopped_at = table.stopped_at and table.stopped_at + seconds
    _put_back(table, seconds)
    if seconds < 0:
        _undo_wrong_clock(table, -seconds, now)


def _undo_wrong_clock(stored: Stored, seconds: float, now: float) -> None:
    """The host's clock has gone back, so every moment that it wrote while ahead goes back too."""
    for name, value in stored:
        if isinstance(value, float) and value > now and name not in _CREDITED:
            setattr(stored, name, value - seconds)
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, Stored):
                _undo_wrong_clock(part, seconds, now)


def _put_back(table: Table, seconds: float) -> None:
    for pending in (player.pending for player in table.players if player.pending):
        pending.started = pending.started and pending.started + seconds
        pending.reminded = pending.reminded and pending.reminded + seconds


def wake_at(session: TableSession) -> float | None:
    """The table's one timer: the next moment at which it has anything to do."""
    return min((moment for moment in _moments(session) if moment is not None), default=None)


def _moments(session: TableSession) -> Iterator[float | None]:
    table = session.table
    if table.bot_removed_at is not None:
        return
    if table.post or table.interlude:
        yield from (owed.retry_at for owed in (table.post, table.interlude) if owed)
    else:
        yield table.tell_at
        yield from (moment for moment, __ in pinging.owed(session))
    if table.is_open:
        yield None if table.blocked_by else _idle_until(table)
        yield from (player.offer_at for player in offers.standing(session))
        yield from (notices.due_at(session, notice) for notice in table.notices)
        is_full_lobby = not table.has_started and table.seats == len(table.players)
        if is_full_lobby and lobby.choosing_ends(session) > session.now:
            yield lobby.choosing_ends(session)
        for player in table.players:
            yield _next_moment(session, player)
            if (back := session.preferences(player).away_until) > session.now:
                yield back
