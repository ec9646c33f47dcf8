"""/rules: a topic as it is shown, with the menus that lead to the others."""

from collections.abc import Sequence
from functools import partial

from discord import app_commands

from bot.posting.screen import GOLD, Screen
from cogs.framework import text
from cogs.framework.cog import Cog, command, completes, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl
from cogs.framework.widgets import GO, PRIMARY, back, button, menu, option
from cogs.games import GAME_UIS
from cogs.help import table_rules, topics
from cogs.help.controls import ShowHelp, ShowRules, ShowTopic
from cogs.help.rulebook import OVERVIEW
from cogs.help.topics import Page
from cogs.lobby.controls import Practise
from cogs.puzzles.controls import OpenLesson
from engine.games import GAMES
from engine.language import N_, _
from engine.words import LONGEST_ECHO, captioned, shorten
from rendering.artists import artist_for

MOST_SUGGESTIONS = 4


class Rules(Cog):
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
            await ctx.show(_contents(_("## Rules")))
        else:
            await ctx.show(_suggestions(topic, topics.search(topic, game)))

    @completes("rules", "topic")
    async def complete(self, ctx: InteractionContext, typed: str) -> text.Choices:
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
            await ctx.show(_contents(_("That topic has moved. Look for it here:")))


async def _game_here(ctx: InteractionContext) -> str | None:
    session = await ctx.peek()
    return session.table.game if session else None


async def _show_topic(ctx: InteractionContext, page: Page) -> None:
    """A reader who came from a table can go back to it."""
    table = ctx.named_table
    book, shown = page
    game_ui = GAME_UIS.get(book.game)
    colour, emoji = (game_ui.colour, game_ui.emoji) if game_ui else (GOLD, table_rules.EMOJI)
    screen = Screen(colour).say(
        text.small(f"{emoji} {page.book_title}"), f"## {shown.emoji} {shown.name}"
    )
    if shown.example:
        screen.show(await ctx.draw(partial(artist_for(book.game).draw, shown.example)))
    screen.say(*_spaced(shown.lines)).rule()
    for number, (prompt, section) in enumerate(book.sections.items()):
        options = [option(t.name, Page(book, t).address, t.gist, emoji=t.emoji) for t in section]
        screen.row(menu(prompt, ShowTopic(table, str(number)), options))
    following = Page(book, book.topics[(book.topics.index(shown) + 1) % len(book.topics)])
    practise = button(_("Practise"), Practise(book.game), GO) if game_ui else None
    lesson = button(_("Try it in a lesson"), OpenLesson(shown.lesson), emoji="🎓")
    onward = _("Next: {title}", title=following.topic.name)
    screen.row(
        button(onward, ShowTopic(table, following.address), PRIMARY),
        lesson if shown.lesson else None,
        back(table) if table else practise,
        None if table else button(_("Help"), ShowHelp()),
    )
    await ctx.show(screen)


def _contents(*lines: str) -> Screen:
    screen = Screen().say(*lines)
    for key in GAME_UIS:
        title = f"{GAME_UIS[key].emoji} **{_(GAMES[key].title)}**"
        screen.beside(title, button(_("How to play"), ShowRules(0, key), PRIMARY))
    first = Page(table_rules.book(), table_rules.book().topics[0])
    about = text.small(_("Deadlines, time off, rematches"))
    title = f"{table_rules.EMOJI} **{_(table_rules.TITLE)}**\n{about}"
    return screen.beside(title, button(_("Read"), ShowTopic(0, first.address)))


def _suggestions(typed: str, found: Sequence[Page]) -> Screen:
    shown = text.plain(shorten(typed, LONGEST_ECHO))
    if not found:
        unknown = _("I have no topic called “{typed}”. Browse the rules instead:", typed=shown)
        return _contents(unknown)
    screen = Screen().say(_("For “{typed}”, did you mean:", typed=shown))
    for page in found[:MOST_SUGGESTIONS]:
        about = text.small(captioned(page.book_title, page.topic.gist))
        read = button(_("Read"), ShowTopic(0, page.address), PRIMARY)
        screen.beside(f"{page.topic.emoji} **{page.topic.name}**\n{about}", read)
    return screen


def _spaced(lines: Sequence[str]) -> list[str]:
    """A blank line between paragraphs, which also keeps one from joining the list above it."""
    listing = [line.startswith("- ") or line[0].isdigit() for line in lines]
    return [line if listing[i] or not i else f"\n{line}" for i, line in enumerate(lines)]
