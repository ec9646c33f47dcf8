"""Our patches to simcord's simulated Discord, for the demo, tests and benchmarks."""

import asyncio
import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from importlib import import_module
from types import SimpleNamespace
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
    """A simulated Discord that answers as soon as the bot is idle, and that can be spied on."""

    async def start(self) -> None:
        self.locales: dict[int, str] = {}
        """Each user's language in Discord, if it is not the server's. simcord has only English."""
        self.server_locale = "en-US"
        self._patches: list[Any] = [
            patch("simcord.interactions.base_payload", self._with_locales),
            # It would sit out any timer that rings within its time limit.
            patch("simcord.env._callback_is_parked", _rings_later),
            patch("simcord.components.deepcopy", _copy_json),
            patch("simcord.results.deepcopy", _copy_json),
            patch("simcord.gateway.copy", SimpleNamespace(deepcopy=_copy_json)),
            patch.object(
                import_module("simcord.http.router"), "copy", SimpleNamespace(deepcopy=_copy_json)
            ),
        ]
        for each in self._patches:
            each.start()
        await super().start()

    async def shutdown(self) -> None:
        try:
            await super().shutdown()
        finally:
            for each in self._patches:
                each.stop()

    def _with_locales(self, *args: Any, **options: Any) -> Any:
        record, payload = _base_payload(*args, **options)
        payload["locale"] = self.locales.get(options["user_id"], self.server_locale)
        if "guild_locale" in payload:
            payload["guild_locale"] = self.server_locale
        return record, payload

    @contextmanager
    def as_the_bot(self) -> Iterator[None]:
        """Gives the block the bot's clock, and counts the work that it starts as the bot's."""
        with self.time_context(), self._bot_scope():
            yield

    def before_post(self, hook: Callable[[Message], None]) -> None:
        """Shows `hook` each new message, which it may change, or refuse by raising."""
        commit = self.backend.commit_message

        def hooked(message: Message, **options: Any) -> Message:
            hook(message)
            return commit(message, **options)

        vars(self.backend)["commit_message"] = hooked

    def before_edit(self, hook: Callable[[Message], None]) -> None:
        """Shows `hook` each message that is about to be edited. It may refuse by raising."""
        edit = self.backend.edit_message

        def hooked(channel: int, message: int, *args: Any, **options: Any) -> Message:
            hook(self.backend.get_message(channel, message))
            return edit(channel, message, *args, **options)

        vars(self.backend)["edit_message"] = hooked

    def lose_uploads(self) -> None:
        """Makes every download of an attachment fail from now on."""
        vars(self.backend.cdn)["get"] = lambda url: None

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


async def send_component(
    actor: simcord.MemberActor, message: Message, data: dict[str, Any]
) -> simcord.InteractionResult:
    """Sends a click without checking that the message still has the control."""
    return await simcord.actors._component_interaction(actor, message, data)


def _rings_later(state: Any, timer: Any, deadline: float) -> bool:
    if timer.when is None or timer.when <= state.virtual_time:
        return False
    # A skip can end just short of a timer that the real clock will not reach for hours.
    really = timer.real_handle.when() - state.loop.time() if timer.real_handle else math.inf
    return bool(state.advancing or max(timer.when - state.virtual_time, really) > SOON)


def _copy_json(value: Any) -> Any:
    """A deep copy of a payload, several times quicker than the general one."""
    if type(value) is dict:
        return {key: _copy_json(item) for key, item in value.items()}
    if type(value) is list:
        return [_copy_json(item) for item in value]
    return value if value is None or type(value) in (str, int, bool) else deepcopy(value)
