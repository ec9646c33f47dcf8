"""Learning to play: /help and /rules."""

from functools import partial

from discord import app_commands

from cogs.framework import text
from cogs.framework.cog import Cog, command, completes, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl
from cogs.help import guide, rule_pages, topics
from cogs.help.controls import ShowHelp, ShowRules, ShowTopic
from cogs.help.rulebook import OVERVIEW
from engine.language import N_, _
from rendering.artists import artist_for


class Learning(Cog):
    @command("help", N_("Start here: a practice game, the rules and a guide"))
    @handles(ShowHelp)
    async def open_help(self, ctx: InteractionContext, control: ShowHelp) -> None:
        key = ctx.value if ctx.values else control.page
        await ctx.show(guide.page(key, self.bot.settings.contact) if key else guide.welcome())

    @command(
        "rules",
        N_("The rules in brief: look up any card, word or step"),
        topic=N_("What to look up. Leave out to browse"),
    )
    async def rules(
        self,
        ctx: InteractionContext,
        topic: app_commands.Range[str, 1, text.LONGEST_OPTION] | None = None,
    ) -> None:
        game = await _game_here(ctx)
        if page := topics.meant(topic or OVERVIEW, game):
            await _show_topic(ctx, page)
        elif topic is None:
            await ctx.show(rule_pages.contents(_("## Rules")))
        else:
            await ctx.show(rule_pages.suggestions(topic, topics.search(topic, game)))

    @completes("rules", "topic")
    async def topics(self, ctx: InteractionContext, typed: str) -> text.Choices:
        found = topics.search(typed, await _game_here(ctx))
        return text.choices(((page.label, page.address) for page in found), "")

    @handles(ShowRules)
    async def open_rules(self, ctx: InteractionContext, control: ShowRules) -> None:
        page = topics.meant(OVERVIEW, control.game)
        if page is None:
            raise UnknownControl
        await _show_topic(ctx, page)

    @handles(ShowTopic)
    async def open_topic(self, ctx: InteractionContext, control: ShowTopic) -> None:
        if page := topics.at(ctx.value if ctx.values else control.address):
            await _show_topic(ctx, page)
        else:
            await ctx.show(rule_pages.contents(_("That topic has moved. Look for it here:")))


async def _game_here(ctx: InteractionContext) -> str | None:
    session = await ctx.peek()
    return session.table.game if session else None


async def _show_topic(ctx: InteractionContext, page: topics.Page) -> None:
    scene = page.topic.example
    example = await ctx.draw(partial(artist_for(page.book.game).draw, scene)) if scene else None
    await ctx.show(rule_pages.topic(page, ctx.named_table, example))
