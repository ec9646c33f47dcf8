"""One interaction, from its acknowledgement to its private answer."""

import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeAlias, cast

import discord

from bot.client import Monstertable
from bot.club.servers import ServerSettings
from bot.errors import NoTable
from bot.posting.channels import NETWORK_FAULTS, may_be_the_pictures
from bot.posting.screen import Screen
from bot.tables.model import Member, Table
from bot.tables.rules import pinging
from bot.tables.session import TableSession
from cogs.framework.controls import UnknownControl
from cogs.framework.forms import Answers
from cogs.framework.text import as_typed, plain
from engine import language
from engine.errors import Refused
from engine.language import _
from engine.words import shorten
from rendering.picture import Drawing, Picture

log = logging.getLogger(__name__)

Interaction: TypeAlias = discord.Interaction[Monstertable]
WARNING = 0xE67E22
LONGEST_REFUSAL = 600
ALREADY_ACKNOWLEDGED = 40060
_QUOTATION = "“[^”]*”?|„[^“]*“?|«[^»]*»?|「[^」]*」?"
_NAMED_COMMAND = re.compile(
    _QUOTATION + r"|(?<=[^!-~])(/(?:table )?[a-z][a-z-]*)(?=$|[.,;]|[^!-~])"
)


class RefusedWithScreen(Refused):
    """A refusal that needs more than plain words, such as a button for what to do instead."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen.text())
        self.screen = screen


def member_of(user: discord.User | discord.Member, *, moderator: bool = False) -> Member:
    return Member(id=user.id, name=user.display_name, moderator=moderator, username=user.name)


def refusal(error: Refused) -> str:
    """A refusal as markup. Commands that it names become tappable, unless it is quoting."""
    words = plain(shorten(str(error), LONGEST_REFUSAL))
    return "⚠️ " + _NAMED_COMMAND.sub(lambda found: f"`{found[1]}`" if found[1] else found[0], words)


class InteractionContext:
    """Who asked, at which table, with what input; and the means to answer them."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.named_table = 0
        """The table in a control's id. A slash command finds its table by its channel."""
        self.table_id = 0
        self._responded = False
        self._reached: int | None = None
        """The channel of the named table, if that is another one and is open to the person."""
        granted = interaction.permissions
        self.manages_server = granted.manage_guild or granted.administrator
        moderator = granted.manage_messages or self.manages_server
        self.member = member_of(interaction.user, moderator=moderator)
        self.user, self.guild = interaction.user.id, interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        self.data = cast("Mapping[str, Any]", interaction.data or {})
        self.values = [str(value) for value in self.data.get("values", ())]
        """What was chosen in a menu."""
        self.from_panel = bool(interaction.message and interaction.message.flags.ephemeral)
        self.server = ServerSettings()
        """The server's own, once the interaction is being answered."""

    @property
    def value(self) -> str:
        if not self.values:
            raise UnknownControl
        return self.values[0]

    @property
    def answers(self) -> Answers:
        return Answers(self.data, self.typed)

    def typed(self, text: str) -> str:
        """Turns picked mentions back into words. All that a player writes for us passes here."""
        users = (self.data.get("resolved") or {}).get("users", {})
        names = {
            int(id_): user.get("global_name") or user["username"] for id_, user in users.items()
        }
        return as_typed(text, self.interaction.guild, names)

    async def can_see(self, channel: int) -> bool:
        """Whether a channel or thread is in this server, and the person can see it."""
        person = self.interaction.user
        if not isinstance(person, discord.Member):
            return False
        # The cache is wrong about a channel that is hidden from the bot, but a menu's pick is not.
        picked = (self.data.get("resolved") or {}).get("channels", {}).get(str(channel), {})
        if "permissions" in picked:
            return discord.Permissions(int(picked["permissions"])).view_channel
        return channel == self.channel or await self.bot.visibility.can_see(person, channel)

    async def reach(self, table: Table) -> None:
        """Turns `read` and `edit` to a table in any channel that the person can see."""
        if not await self.can_see(table.channel):
            raise Refused(_("That table is in a channel that you cannot see."))
        self.turn_to(table)

    def turn_to(self, table: Table) -> None:
        """Turns `read` and `edit` to a table, even one in a thread that has just been opened."""
        self.table_id, self._reached = table.id, table.channel
        if table.channel != self.channel:
            # Manage Messages here says nothing about that channel.
            self.member.moderator = self.manages_server or self.has_moderator_role()

    async def table(self) -> int:
        """The table that a control names, or else the one that is open in this channel."""
        if not self.table_id:
            found = self.named_table or await self.bot.tables.open_in(self.channel)
            if found is None:
                raise NoTable
            self.table_id = found
        return self.table_id

    async def read(self) -> TableSession:
        session = self._here(await self.bot.tables.read(await self.table()))
        if pinging.owes_result(session, self.user):
            self.bot.dispatch("result_seen", session.table.id, self.user)
        return session

    async def peek(self) -> TableSession | None:
        """This channel's open table, for autocomplete, which has no way to refuse."""
        with suppress(Refused):
            return await self.read()
        return None

    @asynccontextmanager
    async def edit(self) -> AsyncIterator[TableSession]:
        async with self.bot.tables.edit(await self.table()) as session:
            yield self._here(session)

    async def last_finished(self) -> TableSession:
        """The game that a control names, or else this channel's last finished one."""
        found = self.named_table or await self.bot.tables.last_finished_in(self.channel)
        if found is None:
            raise Refused(_("No game has finished in this channel yet."))
        self.table_id = found
        return await self.read()

    async def acknowledge(self) -> None:
        """Defers the answer: in place for a private panel, else as a new private message."""
        if not self._responded:
            defer = self.interaction.response.defer
            await self._respond(partial(defer, ephemeral=True, thinking=not self.from_panel))

    async def show(self, screen: Screen) -> None:
        await self.acknowledge()
        try:
            await self.interaction.edit_original_response(
                view=screen.link_commands(self.bot.command_ids).view(), attachments=screen.files()
            )
        except discord.HTTPException as error:
            if not may_be_the_pictures(error, screen):
                raise
            log.warning("game %d: Discord refused a picture: %s", self.table_id, error)
            await self.show(screen.without_pictures())

    async def draw(self, drawing: Drawing) -> Picture | None:
        return await self.bot.render_pool.draw(self.table_id, drawing)

    async def say(self, *lines: str) -> None:
        await self.show(Screen().say(*lines))

    async def ask(self, form: discord.ui.Modal) -> None:
        """Opens a form. This must be the first response, so its control says `opens_form`."""
        await self._respond(partial(self.interaction.response.send_modal, form))

    @asynccontextmanager
    async def answering(self, *, acknowledge: bool = True) -> AsyncIterator["InteractionContext"]:
        """Makes sure that the person gets an answer, whatever happens in the block."""
        try:
            try:
                if acknowledge:
                    await self.acknowledge()
                # Read each time, so that a right which was taken away is gone at the next press.
                self.server = await self.bot.servers.get(self.interaction.guild_id)
                self.member.moderator |= self.has_moderator_role()
                if self.interaction.command is None:  # The tree has done it for a command.
                    await self.adopt_language()
                yield self
            except RefusedWithScreen as error:
                await self.show(error.screen)
            except Refused as error:
                await self.show(Screen(WARNING).say(refusal(error)))
        except NETWORK_FAULTS as error:
            level = logging.ERROR if getattr(error, "status", 0) == 400 else logging.WARNING
            log.log(level, "game %d: a reply did not get through: %s", self.table_id, error)
            await self._apologise()
        except Exception:
            log.exception("game %d: an interaction failed", self.table_id)
            await self._apologise()

    async def adopt_language(self) -> None:
        await self.bot.people.adopt_language(self.user, self.interaction.locale)

    @property
    def server_language(self) -> str:
        """That of the server's new tables, and of what the bot posts there outside any table."""
        return language.nearest(self.server.language or self.interaction.guild_locale)

    def has_moderator_role(self) -> bool:
        person, role = self.interaction.user, self.server.moderator_role
        return bool(role and isinstance(person, discord.Member) and person.get_role(role))

    async def _respond(self, first_response: Callable[[], Awaitable[object]]) -> None:
        """Tries twice. If only Discord's reply was lost, the second try is told so."""
        for is_last_try in (False, True):
            try:
                await first_response()
            except NETWORK_FAULTS as error:
                if getattr(error, "code", 0) == ALREADY_ACKNOWLEDGED:
                    break
                if is_last_try or getattr(error, "status", 500) < 500:
                    raise
            else:
                break
        self._responded = True

    async def _apologise(self) -> None:
        words = _("⚠️ Something went wrong on my side. Use `/hand` to see where your game stands.")
        try:
            await self.show(Screen(WARNING).say(words))
        except NETWORK_FAULTS as error:
            log.info("game %d: nor did the apology: %s", self.table_id, error)

    def _here(self, session: TableSession) -> TableSession:
        """After a backup is restored, an old button may carry the id of another table."""
        table = session.table
        # A practice game's first panel is shown in the channel from which its thread hangs.
        is_mine = self.from_panel and self.user in table.users and self.hangs_here(table)
        if table.channel not in (self.channel, self._reached) and not is_mine:
            raise NoTable
        session.uploads = self.server.uploads
        language.of_table.set(table.language)
        return session

    def hangs_here(self, table: Table) -> bool:
        """Whether a table is in one of this channel's threads."""
        thread = self.bot.get_channel(table.channel)
        return isinstance(thread, discord.Thread) and thread.parent_id == self.channel
