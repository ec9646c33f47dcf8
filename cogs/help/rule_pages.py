"""A topic as it is shown, with the menus that lead to the others."""

from collections.abc import Sequence

from bot.posting.screen import GOLD, Screen
from cogs.framework import text
from cogs.framework.widgets import GO, PRIMARY, back, button, menu, option
from cogs.games import GAME_UIS
from cogs.help import table_rules
from cogs.help.controls import ShowHelp, ShowRules, ShowTopic
from cogs.help.topics import Page
from cogs.lobby.controls import Practise
from cogs.puzzles.controls import OpenLesson
from engine.games import GAMES
from engine.language import _
from engine.words import LONGEST_ECHO, captioned, shorten
from rendering.picture import Picture

MOST_SUGGESTIONS = 4


def topic(page: Page, table: int, example: Picture | None) -> Screen:
    """`table` is the one that the reader came from and can go back to, or 0."""
    book, shown = page
    game_ui = GAME_UIS.get(book.game)
    colour, emoji = (game_ui.colour, game_ui.emoji) if game_ui else (GOLD, table_rules.EMOJI)
    screen = Screen(colour).say(
        text.small(f"{emoji} {page.book_title}"), f"## {shown.emoji} {shown.name}"
    )
    screen.show(example).say(*_spaced(shown.lines)).rule()
    for number, (prompt, section) in enumerate(book.sections.items()):
        options = [option(t.name, Page(book, t).address, t.gist, emoji=t.emoji) for t in section]
        screen.row(menu(prompt, ShowTopic(table, str(number)), options))
    following = Page(book, book.topics[(book.topics.index(shown) + 1) % len(book.topics)])
    practise = button(_("Practise"), Practise(book.game), GO) if game_ui else None
    lesson = button(_("Try it in a lesson"), OpenLesson(shown.lesson), emoji="🎓")
    onward = _("Next: {title}", title=following.topic.name)
    return screen.row(
        button(onward, ShowTopic(table, following.address), PRIMARY),
        lesson if shown.lesson else None,
        back(table) if table else practise,
        None if table else button(_("Help"), ShowHelp()),
    )


def contents(*lines: str) -> Screen:
    screen = Screen().say(*lines)
    for key in GAME_UIS:
        title = f"{GAME_UIS[key].emoji} **{_(GAMES[key].title)}**"
        screen.beside(title, button(_("How to play"), ShowRules(0, key), PRIMARY))
    first = Page(table_rules.book(), table_rules.book().topics[0])
    about = text.small(_("Deadlines, time off, rematches"))
    title = f"{table_rules.EMOJI} **{_(table_rules.TITLE)}**\n{about}"
    return screen.beside(title, button(_("Read"), ShowTopic(0, first.address)))


def suggestions(typed: str, found: Sequence[Page]) -> Screen:
    shown = text.plain(shorten(typed, LONGEST_ECHO))
    if not found:
        unknown = _("I have no topic called “{typed}”. Browse the rules instead:", typed=shown)
        return contents(unknown)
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
