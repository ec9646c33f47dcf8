"""Counts the time for which players could not reach the bot, which every clock is given back."""

import logging
import time
from collections.abc import Callable
from typing import NamedTuple

from bot import wall_clock
from bot.durations import DAY, MINUTE, spell_duration

log = logging.getLogger(__name__)

BLINK = MINUTE
"""An outage shorter than this, such as a restart, leaves deadlines as they were announced."""
DOUBTFUL_GAP, DOUBTED_FOR = 45 * DAY, DAY


class Heartbeat(NamedTuple):
    """The bot's last sign of life, as it is saved."""

    alive_at: float
    next_by: float
    """Silence past this means that the bot was down, and since `alive_at` for all we know."""
    downtime: float


class Downtime:
    """The running total of outages. A jump of the host's clock counts as one, backwards too."""

    def __init__(self) -> None:
        self.total = 0.0
        self.set_back = 0.0
        """Seconds by which the clock has gone back, and the stored timers have yet to follow."""
        self.is_online = False
        self.on_credit: Callable[[], None] = lambda: None
        self._alive: tuple[float, float] | None = None
        """A heartbeat's `alive_at` and `next_by`."""
        self._clock_offset = 0.0
        self._doubted_until = float("-inf")

    @property
    def is_clock_doubted(self) -> bool:
        """The date has lately leapt so far that nothing should be deleted for its age."""
        self.check()
        return time.monotonic() < self._doubted_until

    @property
    def heartbeat(self) -> Heartbeat | None:
        return self._alive and Heartbeat(*self._alive, self.total)

    def resume(self, saved: Heartbeat | None) -> None:
        """Credits the time since the last process was heard from."""
        if saved:
            self.total, now = saved.downtime, wall_clock.now()
            if not saved.alive_at - BLINK <= now <= saved.next_by:
                self._credit(now - saved.alive_at)
        self.beat()

    def beat(self, next_in: float = 0) -> None:
        """Notes that the bot is alive, and when it will next say so. `check` comes first."""
        now = wall_clock.now()
        self._alive, self._clock_offset = (now, now + next_in + BLINK), now - time.monotonic()

    def check(self) -> None:
        """Credits whatever has happened to the machine since the last look."""
        if self._alive is None:
            return
        now, (alive_at, next_by) = wall_clock.now(), self._alive
        # The monotonic clock is never set, and on most systems it stops while they sleep.
        jump = now - time.monotonic() - self._clock_offset
        if abs(jump) > BLINK:
            alive_at, next_by = self._alive = alive_at + jump, next_by + jump
            self._clock_offset += jump
            self._credit(jump)
        if self.is_online and now > next_by:  # Frozen, or cut off, with both clocks running.
            self.beat()
            self._credit(now - alive_at)

    def _credit(self, seconds: float) -> None:
        self.total += seconds
        if abs(seconds) > DOUBTFUL_GAP:
            self._doubted_until = time.monotonic() + DOUBTED_FOR
        if seconds > 0:
            log.info("down for %s; that counts against no deadline", spell_duration(seconds))
        else:
            self.set_back -= seconds
            log.warning("the host's clock went back %s; timers follow", spell_duration(-seconds))
        self.on_credit()
