"""Answers the demo's own controls: channel tabs, clock, notifications, files and the Apps menu."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import AppCommandType
from simcord import MemberActor
from simcord.backend.access import can_access_channel
from simcord.backend.models import Channel

from bot.client import Monstertable
from bot.demo.clock import Clock
from bot.demo.notifications import Phones
from bot.demo.preview import Tab
from bot.demo.simcord_patches import QuickEnv
from engine.language import LANGUAGES, nearest, own_name, speaking

NOTIFICATIONS_SENT = 5


class Toolbar:
    def __init__(
        self, env: QuickEnv, bot: Monstertable, clock: Clock, users: Sequence[MemberActor]
    ) -> None:
        self._env, self._bot, self._clock = env, bot, clock
        self._phones = Phones(env, users)

    async def answer(self, tab: Tab, request: Mapping[str, Any]) -> dict[str, Any]:
        """Does what page/toolbar.js asks, and returns all that it shows. Ids go as text."""
        skipped = None
        match request["toolbar"]:
            case "skip":
                skipped = await self._clock.skip_ahead()
            case "language":
                await self.welcome(nearest(request["code"]), tab.channel.id)
            case "app":
                await tab.run_message_command(request["name"], int(request["message"]))
            case "attach":
                await tab.send(request["text"], request["values"]["files"])
        channels = [
            it
            for it in self._env.backend.channels.values()
            if it.guild_id and can_access_channel(self._env, it.id, tab.viewer, history=True)
        ]
        for channel in channels:
            if str(channel.id) == request.get("channel") and channel.id != tab.channel.id:
                tab.turn_to(channel.id)
        synced = self._env.backend.commands[None]
        return {
            "now": self._clock.now,
            "skipped": skipped,
            "language": self._env.server_locale,
            "languages": {code: own_name(code) for code in LANGUAGES},
            "channel": str(tab.channel.id),
            "apps": [name for name, kind in synced if kind == AppCommandType.message.value],
            "channels": [self._describe(channel) for channel in channels],
            "notifications": self._phones.notifications[-NOTIFICATIONS_SENT:],
        }

    async def welcome(self, code: str, channel: int) -> None:
        """Sets everyone's Discord, and the server, to a language, and welcomes them in it."""
        self._env.server_locale = code
        with speaking(code):
            view = self._bot.composer.welcome().view()
        await self._bot.get_partial_messageable(channel).send(view=view, silent=True)

    def _describe(self, channel: Channel) -> dict[str, Any]:
        messages = self._env.backend.messages[channel.id].values()
        return {
            "id": str(channel.id),
            "name": channel.name,
            "isThread": channel.is_thread,
            "posts": sum(not message.is_ephemeral for message in messages),
        }
