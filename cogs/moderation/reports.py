"""Reporting one of the bot's posts to the server's moderators."""

import discord

from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.forms import form, text_field
from cogs.moderation import log
from cogs.moderation.controls import SendReport
from cogs.moderation.log import REPORT
from engine.errors import Refused
from engine.language import _
from engine.words import shorten

LONGEST_REASON = 200


class Reports(Cog):
    @command(REPORT, opens_form=True)
    async def ask_why(self, ctx: InteractionContext, message: discord.Message) -> None:
        if message.author != self.bot.user or message.flags.ephemeral:
            why = _(
                "I take reports only of my own public posts. "
                "For any other message, tell a moderator."
            )
            raise Refused(why)
        await self.bot.moderation.require_may_report(ctx.guild, ctx.user, message.id)
        hint = _("Optional. Only moderators see this, with your name.")
        if log.reports_are_public(ctx):
            hint = _("Optional. Anyone here can read this, but only moderators see your name.")
        question = _("What is wrong with it?")
        reason = text_field("reason", question, hint=hint, longest=LONGEST_REASON, long=True)
        await ctx.ask(form(_(REPORT), SendReport(message.id), reason))

    @handles(SendReport)
    async def send(self, ctx: InteractionContext, control: SendReport) -> None:
        reason = shorten(ctx.answers.text("reason"), LONGEST_REASON)
        entry = await self.bot.moderation.report(
            ctx.guild, ctx.user, ctx.channel, control.message, reason
        )
        if await log.announce(ctx, entry):
            await ctx.say(_("✅ The moderators have your report. Thank you."))
            return
        why = _("I could not ping them, so if it is urgent, message one too.")
        if not ctx.server.log_channel:
            why = _(
                "I have no channel in which to alert them, so if it is urgent, message one too."
            )
        await ctx.say(_("✅ Your report is in the moderators' log."), why)
