"""Our patches to simcord's simulated Discord, for the demo, tests and benchmarks."""

import asyncio
import math
import re
from collections.abc import Callable
from contextlib import ExitStack
from importlib import import_module
from typing import Any
from unittest.mock import patch

import simcord
from simcord.backend.models import Message

PATCHED_VERSION = "3.2.1"
if simcord.__version__ != PATCHED_VERSION:
    raise ImportError(
        f"Monstertable patches simcord {PATCHED_VERSION}, and {simcord.__version__} is installed. "
        f"Install that version, or check each patch in {__name__} against this one."
    )

SOON = 0.5
"""Seconds. A timer that rings sooner than this is part of the bot's answer."""
QUICK_TURNS = 1000
_base_payload = import_module("simcord.interactions").base_payload


class QuickEnv(simcord.Env):
    """A simulated Discord that answers as soon as the bot is idle."""

    async def start(self) -> None:
        self.locales: dict[int, str] = {}
        """Each user's language in Discord, if it is not the server's. simcord has only English."""
        self.server_locale = "en-US"
        self.patches = ExitStack()
        self.patches.enter_context(patch("simcord.interactions.base_payload", self._with_locales))
        # It would sit out any timer that rings within its time limit.
        self.patches.enter_context(patch("simcord.env._callback_is_parked", _rings_later))
        await super().start()

    async def shutdown(self) -> None:
        with self.patches:
            await super().shutdown()

    def _with_locales(self, *args: Any, **options: Any) -> Any:
        record, payload = _base_payload(*args, **options)
        payload["locale"] = self.locales.get(options["user_id"], self.server_locale)
        if "guild_locale" in payload:
            payload["guild_locale"] = self.server_locale
        return record, payload

    def before_post(self, hook: Callable[[Message], None]) -> None:
        """Shows `hook` each new message, which it may change, or refuse by raising."""
        commit = self.backend.commit_message

        def hooked(message: Message, **options: Any) -> Message:
            hook(message)
            return commit(message, **options)

        vars(self.backend)["commit_message"] = hooked

    def understand_typed_mentions(self) -> None:
        """Makes a typed @Monstertable a mention, since the page has no picker for one."""
        create, me = self.backend.create_message, self.backend.bot_user

        def mentioning(channel: int, author: int, content: str | None = "", **rest: Any) -> Message:
            typed = content and re.sub(f"(?i)@{me.name}\\b", f"<@{me.id}>", content)
            return create(channel, author, typed, **rest)

        vars(self.backend)["create_message"] = mentioning

    async def _settle_internal(self, **options: Any) -> None:
        # It would study every task after each turn of the loop.
        loop: Any = asyncio.get_running_loop()
        for _ in range(QUICK_TURNS):
            if not loop._ready:
                break
            await asyncio.sleep(0)
        await super()._settle_internal(**{**options, "idle": 0.001})  # Rather than 50 ms.


def _rings_later(state: Any, timer: Any, deadline: float) -> bool:
    if timer.when is None or timer.when <= state.virtual_time:
        return False
    # A skip can end just short of a timer that the real clock will not reach for hours.
    really = timer.real_handle.when() - state.loop.time() if timer.real_handle else math.inf
    return bool(state.advancing or max(timer.when - state.virtual_time, really) > SOON)
