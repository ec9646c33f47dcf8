"""What the loopback Discord holds, and how each thing looks on the wire."""

import asyncio
import itertools
import re
import time
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import discord

from bot.posting.permissions import INVITE
from testkit.schema import COMPONENTS_V2, SILENT, TEXT, Payload, parts

Files: TypeAlias = dict[str, bytes]
"""Each file, by name."""

EPHEMERAL = 1 << 6
LONG_AGO = "2020-01-01T00:00:00+00:00"
_serial = itertools.count()


def snowflake() -> int:
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_serial) % 2**22


class Refusal(Exception):
    """An error reply."""

    def __init__(self, status: int, code: int, message: str, **more: Any) -> None:
        self.status, self.body = status, {"code": code, "message": message, **more}


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    locale: str = "en-US"
    permissions: discord.Permissions = field(default_factory=discord.Permissions.none)

    def wire(self) -> Payload:
        named = {"id": str(self.id), "username": self.name, "bot": self is BOT}
        return named | {"discriminator": "0", "avatar": None}

    def as_member(self) -> Payload:
        return {"user": self.wire(), "roles": [], "joined_at": LONG_AGO, "flags": 0}


BOT = User("Monstertable", 10**17)


@dataclass(eq=False)
class Guild:
    id: int = field(default_factory=snowflake)
    channels: "list[Channel]" = field(default_factory=list)
    leavers: set[User] = field(default_factory=set)
    has_bot: bool = True
    permissions: discord.Permissions = INVITE

    def wire(self) -> Payload:
        everyone = {
            "id": str(self.id),
            "name": "@everyone",
            "permissions": str(self.permissions.value),
        }
        return {
            "id": str(self.id),
            "name": "Club",
            "unavailable": False,
            "roles": [everyone],
            "members": [BOT.as_member()],
            "member_count": 1,
            "channels": [c.wire() for c in self.channels if not c.parent],
            "threads": [
                c.wire() for c in self.channels if c.parent and c.has_bot and not c.archived
            ],
        }


@dataclass(eq=False)
class Channel:
    """A text channel; with a `parent`, a thread; with no `guild`, a DM."""

    guild: Guild | None
    parent: "Channel | None" = None
    id: int = field(default_factory=snowflake)
    denied: set[str] = field(default_factory=set)
    """Permissions taken from the bot here, by discord.py's names."""
    private: bool = False
    has_bot: bool = True
    """False for a private thread to which nobody has added the bot."""
    archived: bool = False
    locked: bool = False
    messages: "dict[int, Message]" = field(default_factory=dict)
    nonces: "dict[object, Message]" = field(default_factory=dict)

    @property
    def server(self) -> Guild:
        """The guild, of a channel that must have one."""
        assert self.guild, "a DM is in no server"
        return self.guild

    @property
    def posts(self) -> "list[Message]":
        return list(self.messages.values())

    def wire(self) -> Payload:
        if self.guild is None:
            return {"id": str(self.id), "type": 1, "recipients": []}
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": "games"}
        if self.parent is None:
            denied = self.guild.permissions.value & ~self.granted()
            everyone = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(denied)}
            return common | {"type": 0, "position": 0, "permission_overwrites": [everyone]}
        state = {"archived": self.archived, "locked": self.locked}
        return common | {
            "type": 12 if self.private else 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT.id),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": state
            | {"auto_archive_duration": 10080, "archive_timestamp": LONG_AGO},
        }

    def granted(self) -> int:
        denied = discord.Permissions(**dict.fromkeys(self.denied, True))
        return (self.guild.permissions if self.guild else INVITE).value & ~denied.value

    def require(self, *permissions: str) -> None:
        if self.denied.intersection(permissions):
            raise Refusal(403, 50013, "Missing Permissions")


@dataclass(eq=False)
class Message:
    channel: Channel
    flags: int = 0
    id: int = field(default_factory=snowflake)
    arrived_at: float = field(default_factory=time.monotonic)
    nonce: Any = None
    content: str = ""
    notification: str | None = None
    """What a lock screen showed; `None` if it was silent."""
    components: list[Payload] = field(default_factory=list)
    files: dict[str, int] = field(default_factory=dict)
    """Each file's size, by name."""
    container_ids: set[int] = field(default_factory=set)
    """Those that it has had, now or before an edit."""
    reply_to: int | None = None
    pinged: frozenset[int] = frozenset()
    announces: Channel | None = None
    """The new thread, if this is Discord's notice of one."""

    @property
    def text(self) -> str:
        texts = [p["content"] for p in parts(self.components) if p["type"] == TEXT]
        return "\n".join(filter(None, [self.content, *texts]))

    @property
    def labels(self) -> list[str]:
        return [part["label"] for part in parts(self.components) if "label" in part]

    def control(self, label: str) -> str:
        """The id of the first button with that label."""
        return str(next(p["custom_id"] for p in parts(self.components) if p.get("label") == label))

    def write(self, body: Payload, files: Files) -> None:
        flags = self.flags | (body.get("flags") or 0)
        content = body.get("content", self.content) or ""
        if content and flags & COMPONENTS_V2:
            raise Refusal(400, 50035, "A Components V2 message cannot have content")
        self.flags, self.content = flags, content
        self.components = body.get("components", self.components)
        self.container_ids.update(part["id"] for part in self.components if "id" in part)
        if "attachments" in body:
            self.files = {name: len(data) for name, data in files.items()}

    def note_pings(self, body: Payload) -> None:
        allowed = body.get("allowed_mentions") or {"parse": ["users"]}
        named = {int(user) for user in re.findall(r"(?<!\\)<@(\d+)>", self.text)}
        if "users" not in allowed.get("parse", ()):
            named &= set(map(int, allowed.get("users", ())))
        self.pinged = frozenset(named)
        self.notification = None if self.flags & SILENT else self.content

    def wire(self) -> Payload:
        thread = self.announces
        notice = {"type": 18, "message_reference": {"channel_id": str(thread.id)}} if thread else {}
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT.wire(),
            "type": 0,
            "content": self.content,
            "flags": self.flags,
            "components": self.components,
            "attachments": [
                {"id": "1", "filename": name, "size": size, "url": "", "proxy_url": ""}
                for name, size in self.files.items()
            ],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            **notice,
        }

    def __repr__(self) -> str:
        return f"<Message {self.text!r}>"


@dataclass(eq=False)
class Interaction:
    """A command or a click. Its times are by `time.monotonic`, and `None` until they come."""

    channel: Channel
    pressed: Message | None
    id: int = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    panel: Message | None = None
    data: Payload = field(default_factory=dict)
    """The form or the autocomplete choices, if the answer was one of those."""
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    def note_answer(self) -> None:
        self.answered_at = self.answered_at or time.monotonic()
        self.answered.set()

    async def answer(self, patience: float = 20) -> Message | None:
        """The private message that answers it."""
        await asyncio.wait_for(self.answered.wait(), patience)
        return self.panel
