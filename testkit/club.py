"""The real bot under simcord, and people who use it as they would on Discord."""

import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from copy import copy
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import ChannelHandle, InteractionResult, MemberActor
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.client import Monstertable, create_bot
from bot.durations import HOUR
from bot.settings import Settings
from bot.tables.rules import pinging
from bot.tables.session import TableSession
from testkit.schema import SILENT, Payload
from testkit.simulator import ClubEnv, send_component

BUTTON, MENU, TEXT, GALLERY = 2, 3, 10, 12
COMMAND = r"(?<!\\)</([a-z -]+):[0-9]+>"


class Shown:
    """A message as a reader sees it. It stays live, so an edit shows."""

    def __init__(self, env: simcord.Env, stored: Message) -> None:
        self._env, self.stored = env, stored
        self.handle = simcord.ResponseMessage(env, stored)

    @classmethod
    def of(cls, env: simcord.Env, answer: simcord.ResponseMessage) -> "Shown":
        return cls(env, env.backend.get_message(answer.channel_id, answer.id))

    def parts(self, kind: int) -> list[Payload]:
        return [part for part in walk_components(self.stored.components) if part["type"] == kind]

    @property
    def text(self) -> str:
        """All its words. A tappable command reads as its name."""
        return re.sub(COMMAND, r"/\1", self._markup)

    @property
    def commands(self) -> list[str]:
        """The names of the commands that can be tapped."""
        return re.findall(COMMAND, self._markup)

    @property
    def notification(self) -> str | None:
        """What a lock screen showed when it was posted; `None` if it was silent."""
        return None if self._as_posted.flags & SILENT else self._as_posted.content

    @property
    def as_posted(self) -> "Shown":
        """The message before any edit."""
        return Shown(self._env, self._as_posted)

    @property
    def _as_posted(self) -> Message:
        posted: Message = vars(self.stored).get("as_posted", self.stored)
        return posted

    @property
    def _markup(self) -> str:
        texts = [self.stored.content, *(part["content"] for part in self.parts(TEXT))]
        return "\n".join(filter(None, texts))

    @property
    def buttons(self) -> list[str]:
        """Labels of the buttons that can be pressed."""
        return [
            b["label"] for b in self.parts(BUTTON) if "custom_id" in b and not b.get("disabled")
        ]

    @property
    def options(self) -> list[Payload]:
        return [option for menu in self.parts(MENU) for option in menu["options"]]

    @property
    def pictures(self) -> list[Payload]:
        if self.stored.content:  # A classic message shows its files.
            return [{"media": file, **file} for file in self.stored.attachments]
        return [item for gallery in self.parts(GALLERY) for item in gallery["items"]]

    @property
    def pinged(self) -> set[int]:
        """The users whom Discord notified when it was posted. No edit notifies anyone."""
        return _mentioned(self._as_posted, self.notification or "")

    @property
    def mentioned(self) -> set[int]:
        """The users for whom it is highlighted now."""
        return _mentioned(self.stored, self._markup)

    def __repr__(self) -> str:
        return f"{self.text}\n{self.buttons}"


def _mentioned(message: Message, markup: str) -> set[int]:
    named = {int(user) for user in re.findall(r"(?<!\\)<@(\d+)>", markup)}
    return {user for user in named if message.allowed_mentions.allows_user(user)}


def _keep_as_posted(message: Message) -> None:
    vars(message)["as_posted"] = copy(message)


class Friend:
    """One member. `panel` is the last private answer that they got."""

    def __init__(self, club: "Club", actor: MemberActor) -> None:
        self.club, self.actor, self.id, self.name = club, actor, actor.id, actor.name
        self.panel: Shown = None  # type: ignore[assignment]  # Until the first answer.
        self.result: InteractionResult

    async def slash(
        self, command: str, /, *, channel: ChannelHandle | None = None, **options: Any
    ) -> Shown:
        return self._answered(
            await self.actor.slash(channel or self.club.channel, command, **options)
        )

    async def press(self, label: str, on: Shown | None = None) -> Shown:
        """Presses the first button with that label, on my panel unless told where."""
        shown = on or self.panel
        found = [b for b in shown.parts(BUTTON) if b["label"] == label and not b.get("disabled")]
        assert found, f"no button {label!r} on:\n{shown}"
        click = self.actor.click(shown.handle, custom_id=found[0]["custom_id"])
        return self._answered(await click, shown)

    async def choose(self, *values: str, on: Shown | None = None) -> Shown:
        """Picks from the first menu that offers these values, on my panel unless told where."""
        shown = on or self.panel
        offered = [m for m in shown.parts(MENU) if values[0] in [o["value"] for o in m["options"]]]
        assert offered, f"no choice {values[0]!r} among {[o['value'] for o in shown.options]}"
        chosen = self.actor.select(shown.handle, values, custom_id=offered[0]["custom_id"])
        return self._answered(await chosen, shown)

    async def submit(self, form: InteractionResult | None = None, /, **answers: Any) -> Shown:
        """Fills in the form that I was last shown, or an earlier `result`."""
        submitted = await self.actor.submit_modal(form or self.result, answers)
        return self._answered(submitted, self.panel)

    async def send_control(self, custom_id: str, *values: str, on: Shown | None = None) -> Shown:
        """Sends a click that the message need not offer: one that is late, or very old."""
        shown = on or self.panel
        data: Payload = {"custom_id": custom_id, "component_type": MENU if values else BUTTON}
        if values:
            data["values"] = list(values)
        result = await send_component(self.actor, shown.stored, data)
        return self._answered(result, shown)

    async def say(
        self, text: str, *, channel: ChannelHandle | None = None, **options: Any
    ) -> discord.Message:
        """Sends a channel message that begins with a mention of the bot."""
        content = f"<@{self.club.env.backend.bot_user.id}> {text}"
        return await self.actor.send(channel or self.club.channel, content, **options)

    async def moves(self, typed: str = "", *, channel: ChannelHandle | None = None) -> list[str]:
        """What /play offers."""
        offered = await self.actor.autocomplete(channel or self.club.channel, "play", "move", typed)
        return [choice["value"] for choice in offered]

    def _answered(self, result: InteractionResult, pressed: Shown | None = None) -> Shown:
        assert result.acknowledged, "the interaction was never acknowledged"
        self.result = result
        if result.modal is None:
            answer = result.response
            panel = Shown.of(self.club.env, answer) if answer else pressed
            assert panel, "the interaction was never answered"
            self.panel = panel
            assert self.panel.handle.ephemeral, "an answer was public"
        return self.panel


class Club:
    """A server with one channel. Members are made as they are asked for."""

    def __init__(self, data_dir: Path, seed: int = 0) -> None:
        self.settings = Settings.model_construct(data_dir=data_dir)
        self.env = ClubEnv(create_bot(self.settings), settle_timeout=60)
        self.random = Random(seed)
        self.everyone: list[Friend] = []

    async def open(self) -> None:
        await self.env.start()
        self.env.before_post(_keep_as_posted)
        self.guild = self.env.create_guild("Club")
        self.channel = self.guild.create_text_channel("games")
        await self.env.settle()

    async def close(self) -> None:
        await self.env.shutdown()

    @property
    def bot(self) -> Monstertable:
        assert isinstance(self.env.bot, Monstertable)
        return self.env.bot

    def friend(self, name: str, **member: Any) -> Friend:
        friend = Friend(self, self.guild.add_member(self.env.create_user(name), **member))
        self.everyone.append(friend)
        return friend

    def friends(self, count: int) -> list[Friend]:
        return [self.friend(f"player{len(self.everyone) + 1}") for _ in range(count)]

    async def hidden_channel(self, name: str, *allowed: Friend) -> ChannelHandle:
        """A channel that only the bot and these people can see."""
        assert self.bot.user
        see = discord.PermissionOverwrite(view_channel=True)
        overwrites: dict[Any, discord.PermissionOverwrite] = {
            self.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            self.bot.user: see,
            **{friend.actor: see for friend in allowed},
        }
        channel = self.guild.create_text_channel(name, overwrites=overwrites)
        await self.env.settle()
        return channel

    async def thread(
        self, name: str, *, private_to: Sequence[Friend] = (), parent: ChannelHandle | None = None
    ) -> ChannelHandle:
        """A thread: public, or private to the bot and these people."""
        backend, kinds = self.env.backend, discord.ChannelType
        kind = kinds.private_thread if private_to else kinds.public_thread
        parent_id = (parent or self.channel).id
        thread = backend.create_thread(parent_id, name, backend.bot_user.id, type=kind.value)
        for friend in private_to:
            backend.add_thread_member(thread.id, friend.id)
        await self.env.settle()
        return ChannelHandle(self.env, self.guild, thread)

    def posts(self, channel: ChannelHandle | None = None) -> list[Shown]:
        """The bot's public messages, oldest first."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        me = self.env.backend.bot_user.id
        mine = [m for m in stored if m.author_id == me and not m.is_ephemeral]
        return [Shown(self.env, message) for message in mine]

    @property
    def last_post(self) -> Shown:
        return self.posts()[-1]

    async def restart(
        self, down_for: float = 0, meanwhile: Callable[[], None] | None = None
    ) -> None:
        """Starts a new bot on the same data, after an outage of so many seconds."""
        bot, env = create_bot(self.settings), self.env
        setup = bot.setup_hook

        async def late_setup() -> None:
            env.backend.advance_clock(down_for)
            if meanwhile:
                meanwhile()
            await setup()

        vars(bot)["setup_hook"] = late_setup
        await env.restart_bot(bot)

    async def wait(self, seconds: float = 0, *, hours: float = 0) -> None:
        await self.env.advance_time(seconds + hours * HOUR)

    async def session(self, table_id: int = 1) -> TableSession:
        """The stored table, for what no player can see."""
        with self.env.time_context():
            return await self.bot.tables.read(table_id)

    @asynccontextmanager
    async def backstage(self) -> AsyncIterator[None]:
        """Runs the block as the bot, to arrange what no player can, and lets the bot react."""
        with self.env.as_the_bot():
            yield
        await self.env.settle()

    async def due(self, table_id: int = 1) -> list[Friend]:
        session = await self.session(table_id)
        users = [session.table.players[seat].user for seat in session.due]
        return [friend for user in users for friend in self.everyone if friend.id == user]

    async def start(self, game: str, people: int, **options: Any) -> list[Friend]:
        """Opens a table, seats that many new people, and starts it.

        The host leaves at once, and so is pinged in the first post like anyone else.
        """
        host, *guests = players = self.friends(people)
        await host.slash("new", game=game, **options)
        for guest in guests:
            await guest.slash("join")
        with patch.object(pinging, "AT_THE_TABLE", 0):
            if "Start anyway" in (await host.slash("start")).buttons:
                await host.press("Start anyway")
        return players
