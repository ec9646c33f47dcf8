"""Deadlines, reminders and abandonment, and when the clocks stand still."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.durations import DAY, HOUR
from bot.tables import pinging, seats
from bot.tables.model import Player, Status, Table
from bot.tables.session import Sitting
from engine.protocol import Seat

REMINDER_WITHOUT_DEADLINE = 3 * DAY
LONGEST_GRACE = HOUR
"""Time to act after waking up or being reminded: this, or a quarter of a shorter deadline."""
IDLE_LOBBY, LOBBY_NOTICE = 7 * DAY, 2 * DAY
IDLE_GAME, GAME_NOTICE = 28 * DAY, 7 * DAY


class Clock(NamedTuple):
    reminder: float
    deadline: float | None


def clock(sitting: Sitting, player: Player, started: float | None = None) -> Clock | None:
    """A due player's clock, if it is running, or would be had it `started`."""
    call, allowed = player.call, sitting.table.deadline
    if call is None or call.reason != "turn" or sitting.table.stopped_at is not None:
        return None
    started = call.started or started
    if started is None:
        return None
    person = sitting.person(player)
    patience = REMINDER_WITHOUT_DEADLINE if allowed is None else allowed * 3 / 4
    reminder = call.reminded or person.awake_at(max(started + patience, sitting.now))
    if allowed is None:
        return Clock(reminder, None)
    grace = min(LONGEST_GRACE, allowed / 4)
    deadline = max(started + allowed, reminder + grace)
    awake = person.awake_at(deadline)
    return Clock(reminder, deadline if awake == deadline else awake + grace)


def run(sitting: Sitting) -> list[Seat]:
    """Does whatever has fallen due. Returns the seats that have run out of time."""
    if not sitting.table.is_open or sitting.table.shelved_at is not None:
        return []
    # A table is never closed while its players cannot be warned.
    if not sitting.table.trouble and _idle_until(sitting.table) <= sitting.now:
        _give_up(sitting)
        return []
    late = []
    for seat, player in enumerate(sitting.table.players):
        moment = _next_moment(sitting, player)
        if player.call is None or moment is None or moment > sitting.now:
            continue
        if player.call.reminded is None:
            player.call.owed = "reminder"
        else:
            seats.miss(sitting, player)
            late.append(seat)
    return late


def _next_moment(sitting: Sitting, player: Player) -> float | None:
    """The reminder, then the deadline. Nobody times out asleep, or with a ping undelivered."""
    running, call = clock(sitting, player), player.call
    if running is None or call is None or call.owed == "reminder":
        return None
    if call.reminded is None:
        return running.reminder  # It takes the place of a nudge that waited for the morning.
    if call.owed or running.deadline is None:
        return None
    return sitting.person(player).awake_at(max(running.deadline, sitting.now))


def closes_at(table: Table, warned_at: float) -> float:
    return warned_at + (GAME_NOTICE if table.has_started else LOBBY_NOTICE)


def _idle_until(table: Table) -> float:
    if table.warned_at is not None:
        return closes_at(table, table.warned_at)
    return table.active_at + (IDLE_GAME if table.has_started else IDLE_LOBBY)


def _give_up(sitting: Sitting) -> None:
    if sitting.table.warned_at is None:
        sitting.table.warned_at = sitting.now
        sitting.note("idle", None, closes_at(sitting.table, sitting.now))
    else:
        sitting.note("abandoned", None)
        seats.finish(sitting)


def stop_or_start(sitting: Sitting) -> None:
    """Clocks stand still while the game is paused or the bot cannot post."""
    table = sitting.table
    if table.status is Status.PAUSED or table.trouble or table.shelved_at is not None:
        table.stopped_at = table.stopped_at or sitting.now
    elif table.stopped_at is not None:
        _put_back(table, sitting.now - table.stopped_at)
        table.stopped_at = None
        for call in (player.call for player in table.players):
            if call and call.reason == "turn":
                # Reminded again, so that nobody comes back to a clock with a minute on it.
                call.owed = "reminder" if call.reminded else call.owed or "first"
                call.started, call.reminded = call.started and min(call.started, sitting.now), None


def credit_downtime(table: Table, total: float) -> None:
    """Gives back the time for which the bot has been down since the table was last saved."""
    seconds, table.downtime = total - table.downtime, total
    table.active_at += seconds
    if table.warned_at is not None:
        table.warned_at += seconds
    if table.stopped_at is not None:
        table.stopped_at += seconds
    _put_back(table, seconds)


def _put_back(table: Table, seconds: float) -> None:
    for call in (player.call for player in table.players if player.call):
        if call.started is not None:
            call.started += seconds
        if call.reminded is not None:
            call.reminded += seconds


def wake_at(sitting: Sitting) -> float | None:
    """The table's one timer: the next moment at which it has anything to do."""
    return min((moment for moment in _moments(sitting) if moment is not None), default=None)


def _moments(sitting: Sitting) -> Iterator[float | None]:
    table = sitting.table
    if table.shelved_at is not None:
        return
    if table.post:
        yield table.post.retry_at
    else:
        yield table.tell_at
        yield from (moment for moment, _ in pinging.owed(sitting))
    if table.is_open:
        yield None if table.trouble else _idle_until(table)
        yield from (player.offer_at for player in seats.on_offer(sitting))
        for player in table.players:
            yield _next_moment(sitting, player)
            if (back := sitting.person(player).away_until) > sitting.now:
                yield back
