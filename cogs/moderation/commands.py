"""/table moderate: reading the log, and barring people from the server's tables."""

from typing import Any

import discord
from discord import ui

from bot.club import bars, moderation_log
from bot.posting.screen import Screen
from cogs.framework import paging, text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import WARNING, InteractionContext
from cogs.framework.controls import whole_number
from cogs.framework.widgets import DANGER, button
from cogs.moderation import log
from cogs.moderation.controls import Bar, ChooseToBar, LiftBar, ShowBars, ShowLog
from engine.errors import Refused
from engine.language import N_, _

A_PAGE = 5
_LAST_PAGE = 10**6


class Moderating(Cog):
    @command(
        "table moderate", N_("For moderators: read reports and the log, bar people or lift a bar")
    )
    @handles(ShowLog)
    async def show_log(self, ctx: InteractionContext, control: ShowLog) -> None:
        guild, page = _moderated_guild(ctx), min(control.page, _LAST_PAGE)
        entries = await moderation_log.page(ctx.bot.database, guild, page * A_PAGE, A_PAGE + 1)
        screen = Screen().say(f"## {_('Moderation log')}")
        for entry in entries[:A_PAGE]:
            reason = (
                [f"> {text.plain(entry.detail)}"] if entry.act == "report" and entry.detail else []
            )
            words = "\n".join([log.in_words(entry), *reason, text.small(text.on_date(entry.at))])
            screen.rule().beside(words, log.post_link(guild, entry))
        if not entries:
            screen.say(_("Nothing has been reported or taken down."))
        if not ctx.server.log_channel:
            screen.footnote(_("To hear of reports as they come, choose a channel in `/setup`."))
        turners = paging.turners(page, ShowLog, paging.BY_AGE, more=len(entries) > A_PAGE)
        await ctx.show(screen.rule().row(button(_("Bars"), ShowBars(), emoji="⛔"), *turners))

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
        await log.announce(ctx, entry)
        await _show_bars(ctx, 0, _("✅ {person} is barred.", person=text.mention(control.user)))

    @handles(LiftBar)
    async def lift(self, ctx: InteractionContext, control: LiftBar) -> None:
        entry = await self.bot.moderation.lift(_moderated_guild(ctx), ctx.user, control.user)
        await log.announce(ctx, entry)
        notice = _("✅ {person} may play again.", person=text.mention(control.user))
        await _show_bars(ctx, 0, notice)


async def _show_bars(ctx: InteractionContext, page: int, notice: str | None = None) -> None:
    barred = await bars.page(ctx.bot.database, _moderated_guild(ctx), page * A_PAGE, A_PAGE + 1)
    nobody = None if barred else _("Nobody.")
    screen = Screen().say(notice).say(f"## {_('Barred from the tables')}", nobody)
    for user, since in barred[:A_PAGE]:
        words = f"{text.mention(user)}\n" + text.small(_("Since {date}", date=text.on_date(since)))
        screen.beside(words, button(_("Lift the bar"), LiftBar(user)))
    screen.row(ui.UserSelect[Any](custom_id=str(ChooseToBar()), placeholder=_("Bar someone…")))
    turners = paging.turners(page, ShowBars, paging.BY_AGE, more=len(barred) > A_PAGE)
    await ctx.show(screen.row(button(_("Log"), ShowLog()), *turners))


def _moderated_guild(ctx: InteractionContext) -> int:
    """Manage Messages in one channel gives no say over the whole server."""
    person = ctx.interaction.user
    everywhere = isinstance(person, discord.Member) and person.guild_permissions.manage_messages
    if ctx.guild and (everywhere or ctx.manages_server or ctx.has_moderator_role()):
        return ctx.guild
    why = _(
        "Only this server's moderators can do that. Something out of line? "
        "Hold or right-click the post, then Apps → {command}.",
        command=_(log.REPORT),
    )
    raise Refused(why)
