"""/help: the welcome, and a short page for each thing that a person may want to do."""

from collections.abc import Mapping

from bot.posting.screen import Screen
from cogs.club.controls import ShowSetup
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import Control, UnknownControl
from cogs.framework.widgets import GO, PRIMARY, Menu, button, menu, option
from cogs.games import GAME_UIS
from cogs.help.controls import ShowHelp, ShowRules
from cogs.lobby.controls import ListTables, Practise
from cogs.moderation.log import REPORT
from cogs.puzzles.controls import ListLessons, OpenLesson, OpenPuzzle
from engine.games import GAMES
from engine.language import N_, _
from engine.protocol import EVEN
from engine.words import shorten

LONGEST_CONTACT = 300
_RIVALS = {"easy": N_("Easy rivals"), "hard": N_("Hard rivals"), "master": N_("Master rivals")}


class Task:
    """A page of the guide. Its `shortcut` is the label and control of a button that does it."""

    def __init__(
        self, emoji: str, title: str, *lines: str, shortcut: tuple[str, Control] | None = None
    ) -> None:
        self.emoji, self.title, self.lines, self.shortcut = emoji, title, lines, shortcut


# Posted controls carry these keys, so keep them. /setup is not made tappable, since most people
# are not offered it.
TASKS: Mapping[str, Task] = {
    "find": Task(
        "🔎",
        N_("Find a game"),
        N_("- `/tables` lists this server's open games. Press **Join** beside one."),
        N_("- `/join` takes a seat in this channel's lobby, or at a party that has begun."),
        N_("- `/games` lists your own tables and invitations."),
        shortcut=(N_("Show open games"), ListTables()),
    ),
    "friends": Task(
        "👥",
        N_("Play with friends"),
        N_("1. Type `/new` in a channel, and pick a game."),
        N_("2. Your friends press **Join**. Under **Players**, invite them or add computers."),
        N_("3. Press **Start**. With `seats` in `/new`, a full table starts by itself."),
        N_("4. I ping whoever is wanted. They press **Play**, and choose in private."),
        N_("\nNobody needs to be online at once. If a turn's time runs out, a stand-in plays it."),
        N_("-# A channel holds one game. If it is busy, I offer you a thread."),
    ),
    "turn": Task(
        "🎲",
        N_("Take my turn"),
        N_("Press **Play** under the newest post, or use `/hand`. Only you see that panel.\n"),
        N_("- `/board` shows the game, and `/recap` what you missed."),
        N_("- `/undo` takes back your last tap."),
        N_("- `/play` types a move, and `/plan` queues some for later."),
        N_("- For a party, `/monster` makes your guest and `/stuff` brings Stuff."),
        N_("- `/rules` looks up any card or rule."),
    ),
    "learn": Task(
        "🎓",
        N_("Learn, or solve a puzzle"),
        N_("- Eight lessons teach Of Monsters and Men by playing, in a minute each."),
        N_("- `/puzzle` is one hand to think about, new each day. It works in a DM too."),
        shortcut=(N_("Show the lessons"), ListLessons()),
    ),
    "rest": Task(
        "😴",
        N_("Take a break"),
        N_("- `/settings` sets quiet hours, when pings and deadlines wait, and DMs."),
        N_("- `/away` takes days off. Your games wait, or a stand-in plays."),
        N_("- `/leave` gives up your seat in this channel for good."),
    ),
    "past": Task(
        "🏆",
        N_("See results"),
        N_("- `/history` has the finished games. **Review** shows what cost you most."),
        N_("- `/replay`, `/album` and `/export` show this channel's last one."),
        N_("- `/ladder` ranks those who join it, and `/stats` counts your own games."),
        N_("- `/gallery` keeps your monsters."),
        N_("\nTo play again, press **Rematch** under a game's last post."),
    ),
    "host": Task(
        "👑",
        N_("Run my table"),
        N_("- `/start` begins the game, and `/table end` closes it."),
        N_("- `/table nudge` pings whoever is due."),
        N_("- `/table language` changes the language of the posts."),
        N_("- `/table pause` stops the clocks, until `/table resume`."),
        N_("- `/table replace` offers a seat to a newcomer."),
        N_("- `/table remove-player` unseats someone."),
    ),
    "server": Task(
        "🛡️",
        N_("Run this server"),
        N_("**/setup** sets the channels, roles and defaults. It needs Manage Server."),
        N_("\nA moderator can do all that a host can, at any table:"),
        N_("- `/table remove-words` and `/table remove-picture` take one thing down."),
        N_("- `/table remove-player` with `erase` takes down all that a player added."),
        N_("- `/table moderate` has the reports and the log, and bars people."),
        shortcut=(N_("Server set-up"), ShowSetup()),
    ),
    "problem": Task(
        "🚩",
        N_("Report a problem"),
        N_("**A player, their words or their picture**"),
        N_("Hold or right-click my post, then choose Apps and **{report}**."),
        N_("The host can also use `/table remove-words` or `/table remove-picture`."),
        N_("\n**Your data**"),
        N_("`/forget-me` deletes it."),
        N_("\n**The bot itself**"),
    ),
}
COMMANDS = Task(
    "⌨️",
    N_("Commands"),
    N_("**Gather**\n`/tables` `/new` `/join` `/start` `/leave`"),
    N_("**Play**\n`/hand` `/board` `/recap` `/undo` `/play` `/plan` `/rules`"),
    N_("**Every day**\n`/puzzle`"),
    N_("**At a party**\n`/monster` `/stuff` `/gallery` `/album`"),
    N_("**Afterwards**\n`/history` `/ladder` `/stats` `/replay` `/export`"),
    N_("**You**\n`/games` `/settings` `/away` `/forget-me`"),
    N_("**Hosts and moderators**\n/table and /setup"),
)


class Guide(Cog):
    @command("help", N_("Start here: a practice game, the rules and a guide"))
    @handles(ShowHelp)
    async def open_help(self, ctx: InteractionContext, control: ShowHelp) -> None:
        key = ctx.value if ctx.values else control.page
        await ctx.show(_page(key, self.bot.settings.contact) if key else welcome())


def _task_menu() -> Menu | None:
    choices = [option(_(task.title), key, emoji=task.emoji) for key, task in TASKS.items()]
    return menu(_("I want to…"), ShowHelp("menu"), choices)


def _page(key: str, contact: str | None) -> Screen:
    """`contact` is in the admin's own words, so a link in it stays a link."""
    task = COMMANDS if key == "commands" else TASKS.get(key)
    if task is None:
        raise UnknownControl
    lines = (_(line, report=_(REPORT)) for line in task.lines)
    screen = Screen().say(f"## {task.emoji} {_(task.title)}", *lines)
    if key == "problem" and contact:
        screen.say(_("Tell whoever runs it: {contact}", contact=shorten(contact, LONGEST_CONTACT)))
    elif key == "problem":
        screen.say(_("Tell the admin who added it to this server."))
    shortcut = button(_(task.shortcut[0]), task.shortcut[1], PRIMARY) if task.shortcut else None
    return screen.row(_task_menu()).row(shortcut, button(_("Back"), ShowHelp()))


def welcome() -> Screen:
    """Also posted in public, so no control here may depend on who sees it."""
    newcomers = _("New here? The lessons take a minute each. Practise is a game against computers.")
    tagline = _("Two board games for friends, a turn at a time.")
    shown = Screen().say("## Monstertable", tagline, text.small(newcomers))
    learn = button(_("Learn by playing"), OpenLesson(), PRIMARY, emoji="🎓")
    shown.row(learn, button(_("Today's puzzle"), OpenPuzzle(), emoji="🧩"))
    for key, game_ui in GAME_UIS.items():
        shown.rule().say(f"### {game_ui.emoji} {_(GAMES[key].title)}", _(game_ui.blurb)).row(
            button(_("Practise"), Practise(key), GO),
            button(_("How to play"), ShowRules(0, key)),
            *(
                button(_(_RIVALS[level]), Practise(key, level))
                for level in GAMES[key].practice_rivals
                if level != EVEN
            ),
        )
    shown.rule().row(_task_menu())
    return shown.row(
        button(_("Play with friends"), ShowHelp("friends")),
        button(_("Commands"), ShowHelp("commands")),
        button(_("Report a problem"), ShowHelp("problem")),
        button(_("Server set-up"), ShowSetup()),
    )
