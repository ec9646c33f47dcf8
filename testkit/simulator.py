"""What tests and benchmarks need of simcord, beyond what the demo does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from importlib import import_module
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import simcord
from simcord.backend.models import Message

from bot.demo.simcord_patches import QuickEnv


class ClubEnv(QuickEnv):
    """A simulated Discord that can be spied on and made to fail. It copies payloads quickly."""

    async def start(self) -> None:
        await super().start()
        copying = SimpleNamespace(deepcopy=_copy_json)
        for each in (
            patch("simcord.components.deepcopy", _copy_json),
            patch("simcord.results.deepcopy", _copy_json),
            patch("simcord.gateway.copy", copying),
            patch.object(import_module("simcord.http.router"), "copy", copying),
        ):
            self.patches.enter_context(each)

    @contextmanager
    def as_the_bot(self) -> Iterator[None]:
        """Gives the block the bot's clock, and counts the work that it starts as the bot's."""
        with self.time_context(), self._bot_scope():
            yield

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


async def send_component(
    actor: simcord.MemberActor, message: Message, data: dict[str, Any]
) -> simcord.InteractionResult:
    """Sends a click without checking that the message still has the control."""
    return await simcord.actors._component_interaction(actor, message, data)


def _copy_json(value: Any) -> Any:
    """A deep copy of a payload, several times quicker than the general one."""
    if type(value) is dict:
        return {key: _copy_json(item) for key, item in value.items()}
    if type(value) is list:
        return [_copy_json(item) for item in value]
    return value if value is None or type(value) in (str, int, bool) else deepcopy(value)
