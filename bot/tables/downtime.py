"""Counts the time for which players could not reach the bot, which every clock is given back."""

import logging
import time
from collections.abc import Callable

from bot import wall_clock
from bot.durations import DAY, MINUTE, spell_duration

log = logging.getLogger(__name__)

BLINK = MINUTE
"""An outage shorter than this, such as a restart, leaves deadlines as they were announced."""
DOUBTFUL_GAP, DOUBTED_FOR = 45 * DAY, DAY


class Downtime:
    """The running total of outages. A jump of the host's clock counts as one, backwards too."""

    def __init__(self) -> None:
        self.total = 0.0
        self.set_back = 0.0
        """Seconds by which the clock has gone back, and the stored timers have yet to follow."""
        self.is_online = False
        self.on_credit: Callable[[], None] = lambda: None
        self.alive_at = self.next_by = 0.0
        """The last heartbeat, and the next. Silence past that means that the bot was down."""
        self._clock_offset = 0.0
        self._doubted_until = float("-inf")

    @property
    def is_clock_doubted(self) -> bool:
        """The date has lately leapt so far that nothing should be deleted for its age."""
        self.check()
        return time.monotonic() < self._doubted_until

    def resume(self, alive_at: float, next_by: float, total: float) -> None:
        """Credits the time since the last process's heartbeat."""
        self.total, now = total, wall_clock.now()
        if not alive_at - BLINK <= now <= next_by:
            self._credit(now - alive_at)

    def beat(self, next_in: float = 0) -> None:
        """Notes that the bot is alive, and when it will next say so. `check` comes first."""
        now = wall_clock.now()
        self.alive_at, self.next_by = now, now + next_in + BLINK
        self._clock_offset = now - time.monotonic()

    def check(self) -> None:
        """Credits whatever has happened to the machine since the last look."""
        if not self.alive_at:
            return
        now = wall_clock.now()
        # The monotonic clock is never set, and on most systems it stops while they sleep.
        jump = now - time.monotonic() - self._clock_offset
        if abs(jump) > BLINK:
            self.alive_at, self.next_by = self.alive_at + jump, self.next_by + jump
            self._clock_offset += jump
            self._credit(jump)
        if self.is_online and now > self.next_by:  # Frozen, or cut off, with both clocks running.
            self._credit(now - self.alive_at)
            self.beat()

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
