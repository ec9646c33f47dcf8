"""A simcord that does not sit out the bot's timers."""

from typing import Any
from unittest.mock import patch

import simcord

SOON = 0.5


class BriskEnv(simcord.Env):
    """simcord, made to answer as soon as the bot is idle. This is why its version is pinned."""

    async def start(self) -> None:
        # It would sit out any timer that rings within its time limit.
        self._impatience = patch("simcord.env._callback_is_parked", _rings_later)
        self._impatience.start()
        await super().start()

    async def shutdown(self) -> None:
        await super().shutdown()
        self._impatience.stop()

    async def _settle_internal(self, **options: Any) -> None:
        await super()._settle_internal(**{**options, "idle": 0.001})  # Rather than 50 ms.


def _rings_later(state: Any, timer: Any, deadline: float) -> bool:
    slack = 0 if state.advancing else SOON
    return timer.when is not None and bool(timer.when > state.virtual_time + slack)
