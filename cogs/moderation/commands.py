"""For moderators: the log, and barring people from the server's tables."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot import wall_clock
from bot.club import bars, moderation_log
from bot.club.moderation_log import Act, LogEntry
from bot.posting import permissions
from bot.posting.channels import NETWORK_FAULTS
from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.controls import whole_number
from cogs.framework.widgets import DANGER, button
from cogs.moderation import screens
from cogs.moderation.controls import Bar, ChooseToBar, LiftBar, ShowBars, ShowLog
from cogs.moderation.screens import A_PAGE
from engine.errors import Refused
from engine.language import _, speaking

log = logging.getLogger(__name__)

_LAST_PAGE = 10**6


class Moderating(Cog):
    """The panel of `/table moderate`."""

    @handles(ShowLog)
    async def turn_log(self, ctx: InteractionContext, control: ShowLog) -> None:
        await show_log(ctx, min(control.page, _LAST_PAGE))

    @handles(ShowBars)
    async def turn_bars(self, ctx: InteractionContext, control: ShowBars) -> None:
        await _show_bars(ctx, min(control.page, _LAST_PAGE))

    @handles(ChooseToBar)
    async def confirm_bar(self, ctx: InteractionContext) -> None:
        _moderated_guild(ctx)
        user = whole_number(ctx.value)
        if user in (ctx.user, ctx.bot.user and ctx.bot.user.id):
            await _show_bars(ctx, 0, _("⚠️ Choose someone other than yourself or me."))
            return
        screen = Screen(WARNING).say(
            "### " + _("Bar {person}?", person=text.mention(user)),
            _(
                "They leave this server's open tables, and can take no seat until the bar is "
                "lifted. Stand-ins finish their games."
            ),
        )
        sure = button(_("Bar them"), Bar(user), DANGER)
        await ctx.show(screen.row(sure, button(_("Back"), ShowBars())))

    @handles(Bar)
    async def bar(self, ctx: InteractionContext, control: Bar) -> None:
        entry = await self.bot.moderation.bar(_moderated_guild(ctx), ctx.user, control.user)
        await announce(ctx, entry)
        await _show_bars(ctx, 0, _("✅ {person} is barred.", person=text.mention(control.user)))

    @handles(LiftBar)
    async def lift(self, ctx: InteractionContext, control: LiftBar) -> None:
        entry = await self.bot.moderation.lift(_moderated_guild(ctx), ctx.user, control.user)
        await announce(ctx, entry)
        notice = _("✅ {person} may play again.", person=text.mention(control.user))
        await _show_bars(ctx, 0, notice)


async def show_log(ctx: InteractionContext, page: int = 0) -> None:
    guild = _moderated_guild(ctx)
    entries = await moderation_log.page(ctx.bot.database, guild, page * A_PAGE, A_PAGE + 1)
    await ctx.show(screens.log(guild, ctx.server, entries, page))


async def record(ctx: InteractionContext, act: Act, subject: int | None) -> None:
    """Logs what the person has just done in this channel."""
    async with recorded(ctx, act, subject):
        pass


@asynccontextmanager
async def recorded(
    ctx: InteractionContext, act: Act, subject: int | None, detail: str = ""
) -> AsyncIterator[None]:
    """Logs what the block does in this channel: first, so that no crash leaves it out."""
    entry = LogEntry(wall_clock.now(), act, ctx.user, subject, ctx.channel, None, detail)
    await ctx.bot.moderation.record(ctx.interaction.guild_id or 0, entry)
    yield
    await announce(ctx, entry)


async def announce(ctx: InteractionContext, entry: LogEntry) -> bool:
    """Posts a logged entry in the moderators' channel. Returns whether they were alerted."""
    guild, place = ctx.interaction.guild, ctx.server.log_channel
    if not (guild and place):
        return False
    if entry.act == "report" and reports_are_public(ctx):
        entry = entry._replace(actor=None)
    try:
        with speaking(ctx.server_language):
            screen = screens.post(guild.id, ctx.server, entry)
            await ctx.bot.posts.send(guild.id, place, screen, author=ctx.user)
    except NETWORK_FAULTS as error:
        log.warning("server %d: could not post to its moderators: %s", guild.id, error)
        return False
    if role := guild.get_role(ctx.server.moderator_role or 0):
        return permissions.can_ping(role, guild.get_channel(place))
    return ctx.server.moderator_role is None


def reports_are_public(ctx: InteractionContext) -> bool:
    """Whether everyone can read the moderators' channel."""
    guild = ctx.interaction.guild
    place = guild.get_channel(ctx.server.log_channel or 0) if guild else None
    return bool(place and place.permissions_for(place.guild.default_role).view_channel)


async def _show_bars(ctx: InteractionContext, page: int, notice: str | None = None) -> None:
    barred = await bars.page(ctx.bot.database, _moderated_guild(ctx), page * A_PAGE, A_PAGE + 1)
    await ctx.show(screens.bars(barred, page, notice))


def _moderated_guild(ctx: InteractionContext) -> int:
    """Manage Messages in one channel gives no say over the whole server."""
    person, role = ctx.interaction.user, ctx.server.moderator_role
    if isinstance(person, discord.Member) and (
        ctx.manages_server
        or person.guild_permissions.manage_messages
        or (role and person.get_role(role))
    ):
        return person.guild.id
    why = _(
        "Only this server's moderators can do that. Something out of line? "
        "Hold or right-click the post, then Apps → {command}.",
        command=screens.REPORT,
    )
    raise Refused(why)
