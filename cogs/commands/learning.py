"""Learning to play: /help and /rules."""

from functools import partial

from discord import app_commands

from bot.gateway.screen import Screen
from bot.settings import Settings
from cogs.controls.learning import ShowHelp, ShowRules, ShowTopic
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, InteractionContext, peek, responding
from cogs.framework.controls import UnknownControl
from cogs.framework.widgets import button
from cogs.screens.posts import welcome
from cogs.screens.rules import pages, topics
from cogs.screens.rules.book import OVERVIEW
from engine.words import shorten
from rendering.artists import artist_for

LONGEST_CONTACT = 300

FRIENDS = (
    "## Play with friends",
    "1. Type `/new` in a channel, and pick a game.",
    "2. Your friends press **Join**. Computers can fill seats too.",
    "3. Press **Start**.",
    "4. I ping whoever is wanted. They press **Play**, and choose in private.",
    "\nNobody needs to be online at once. If a turn's time runs out, a stand-in plays it.",
    text.small("A channel holds one game. `/new` with `thread:True` opens another beside it."),
)
COMMANDS = (
    "## Commands",
    "**Gather**",
    "`/new` opens a lobby, then `/join`, `/leave` and `/start`",
    "`/tables` finds a game, and `/monster` makes your party guest",
    "\n**Play**",
    "`/hand` is your private panel, and `/undo` takes a move back",
    "`/board` shows the game, and `/recap` what you missed",
    "`/play` types a move, and `/plan` queues some",
    "`/stuff` brings Stuff to a party",
    "`/rules` looks up any card or rule",
    "\n**You**",
    "`/games` lists your tables",
    "`/settings` sets pings, quiet hours and tips",
    "`/away` takes time off",
    "`/forget-me` deletes your data",
    "\n**Afterwards**",
    "`/history` has every finished game, and `/ladder` the standings",
    "`/replay`, `/album`, `/export`, `/stats` and `/gallery`",
    "\n**Hosts**",
    "`/table` pauses, resumes, ends, nudges, or replaces a player",
    "`/setup` holds the server's channels, roles and defaults",
)


class Learning(Cog):
    @app_commands.command(description="Start here: a practice game, the rules and the commands")
    @app_commands.guild_only()
    async def help(self, interaction: Interaction) -> None:
        async with responding(interaction) as ctx:
            await ctx.show(welcome.screen())

    @handles(ShowHelp)
    async def open_help(self, ctx: InteractionContext, control: ShowHelp) -> None:
        if control.page is None:
            await ctx.show(welcome.screen())
            return
        pages = {"friends": FRIENDS, "commands": COMMANDS, "problem": _problem(self.bot.settings)}
        if control.page not in pages:
            raise UnknownControl
        await ctx.show(Screen().say(*pages[control.page]).row(button("Back", ShowHelp())))

    @app_commands.command(description="The rules in brief: look up any card, word or step")
    @app_commands.describe(topic="What to look up. Leave out to browse")
    @app_commands.guild_only()
    async def rules(
        self,
        interaction: Interaction,
        topic: app_commands.Range[str, 1, text.LONGEST_OPTION] | None = None,
    ) -> None:
        async with responding(interaction) as ctx:
            game = await _game_here(interaction)
            if page := topics.meant(topic or OVERVIEW, game):
                await _show_topic(ctx, page)
            elif topic is None:
                await ctx.show(pages.contents("## Rules"))
            else:
                await ctx.show(pages.suggestions(topic, topics.search(topic, game)))

    @rules.autocomplete("topic")
    async def topics(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = topics.search(typed, await _game_here(interaction))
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
            await ctx.show(pages.contents("That topic has moved. Look for it here:"))


async def _game_here(interaction: Interaction) -> str | None:
    session = await peek(interaction)
    return session.table.game if session else None


async def _show_topic(ctx: InteractionContext, page: topics.Page) -> None:
    table, scene, example = ctx.named_table, page.topic.example, None
    if scene is not None:
        example = await ctx.bot.render_pool.draw(
            table, partial(artist_for(page.book.game).draw, scene)
        )
    await ctx.show(pages.topic(page, table, example))


def _problem(settings: Settings) -> tuple[str, ...]:
    # The admin's own words, so a link in them stays a link.
    contact = shorten(settings.contact, LONGEST_CONTACT) if settings.contact else None
    keeper = f"whoever runs it: {contact}" if contact else "the admin who added it to this server."
    return (
        "## Report a problem",
        "**A player, or something that they wrote**",
        "Tell this server's moderators. They can replace a player or end a game, with `/table`.",
        "\n**A picture**",
        "The host or a moderator takes it down with `/table remove-picture`.",
        "\n**The bot itself**",
        f"Tell {keeper}",
        "\n**Your data**",
        "`/forget-me` deletes it.",
    )
