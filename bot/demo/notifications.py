"""What the demo's users would see on their phones' lock screens."""

import re
from collections.abc import Iterable, Iterator

import discord
from simcord import MemberActor
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.demo.simcord_patches import QuickEnv

_MENTION = re.compile(r"(?<!\\)<@(\d+)>")
_COMMAND = re.compile(r"(?<!\\)<(/[^:<>]+):\d+>")
_MARKUP = re.compile(r"^(> |-# |#+ )+|(?<!\\)\*+", re.MULTILINE)
_ESCAPE = re.compile(r"\\(\W|_)")


class Phones:
    """Collects a notification for each message that would make a user's phone ring."""

    def __init__(self, env: QuickEnv, users: Iterable[MemberActor]) -> None:
        self.notifications: list[object] = []
        """As page/toolbar.js takes them. A DM has no channel."""
        self._backend = env.backend
        self._names = {user.id: user.name for user in users}
        env.before_post(self._ring)

    def _ring(self, message: Message) -> None:
        is_silent = message.flags & discord.MessageFlags.suppress_notifications.flag
        if message.author_id in self._names or message.is_ephemeral or is_silent:
            return
        in_dm = [user for user, dm in self._backend.dm_channels.items() if dm == message.channel_id]
        if users := in_dm or [user for user in self._names if user in _pinged(message)]:
            notification = {
                "number": len(self.notifications) + 1,
                "users": [str(user) for user in users],
                "channel": None if in_dm else str(message.channel_id),
                "text": self._plain(message.content),  # A phone never shows the components.
            }
            self.notifications.append(notification)

    def _plain(self, content: str) -> str:
        named = _MENTION.sub(lambda at: f"@{self._names.get(int(at[1]), 'someone')}", content)
        unmarked = _MARKUP.sub("", _COMMAND.sub(r"\1", named))
        return _ESCAPE.sub(r"\1", unmarked)


def _pinged(message: Message) -> Iterator[int]:
    texts = (part.get("content", "") for part in walk_components(message.components))
    named = map(int, _MENTION.findall("\n".join([message.content, *texts])))
    return filter(message.allowed_mentions.allows_user, named)
