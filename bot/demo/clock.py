"""The demo's clock, which keeps pace with the real one and can be skipped ahead."""

import time

from simcord.backend.models import Message

from bot.client import Monstertable
from bot.demo.simcord_patches import QuickEnv
from bot.durations import WEEK
from bot.tables import storage
from bot.tables.rules.pinging import AT_THE_TABLE

LONGEST_SKIP = WEEK


class Clock:
    def __init__(self, env: QuickEnv, bot: Monstertable) -> None:
        self._env, self._bot = env, bot
        self._ahead_by = self.now - time.time()
        self._posted_at = self.now
        env.before_post(self._note)

    @property
    def now(self) -> float:
        return self._env.now().timestamp()

    async def keep_up(self) -> None:
        """Lets as much time pass as really has. Left alone, simulated time stands still."""
        await self._advance_to(time.time() + self._ahead_by)

    async def skip_ahead(self) -> float:
        """Jumps to the next thing that the bot says unasked. Returns the seconds skipped."""
        began = self.now
        # Posts and pings that follow from the visitor's own last moves are not worth a stop.
        settled = began + AT_THE_TABLE + 1
        while self._posted_at <= settled and self.now < began + LONGEST_SKIP:
            wake_at = await storage.next_wake(self._bot.database)
            if wake_at is None:
                break
            await self._advance_to(min(max(wake_at, self.now), began + LONGEST_SKIP) + 1)
        self._ahead_by += self.now - began
        return self.now - began

    async def _advance_to(self, moment: float) -> None:
        await self._env.advance_time(max(0, moment - self.now))

    def _note(self, _: Message) -> None:
        self._posted_at = self.now
