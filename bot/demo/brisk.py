"""A simcord that does not sit out the bot's timers."""

import asyncio
from copy import deepcopy
from importlib import import_module
from types import SimpleNamespace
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
        # It would study every task after each turn of the loop.
        loop: Any = asyncio.get_running_loop()
        for _ in range(1000):
            if not loop._ready:
                break
            await asyncio.sleep(0)
        await super()._settle_internal(**{**options, "idle": 0.001})  # Rather than 50 ms.


def _rings_later(state: Any, timer: Any, deadline: float) -> bool:
    slack = 0 if state.advancing else SOON
    return timer.when is not None and bool(timer.when > state.virtual_time + slack)


def _copy_json(value: Any) -> Any:
    """A deep copy of a payload, several times quicker than the general one."""
    if type(value) is dict:
        return {key: _copy_json(item) for key, item in value.items()}
    if type(value) is list:
        return [_copy_json(item) for item in value]
    return value if value is None or type(value) in (str, int, bool) else deepcopy(value)


for _module in (simcord.components, simcord.results):
    vars(_module)["deepcopy"] = _copy_json
for _module in (simcord.gateway, import_module("simcord.http.router")):
    vars(_module)["copy"] = SimpleNamespace(deepcopy=_copy_json)
