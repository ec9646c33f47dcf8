"""The guide behind /help: a short page for each thing that a person may want to do."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from discord import ui

from bot.posting.screen import Screen
from cogs.club.controls import ShowSetup
from cogs.framework.controls import Control, UnknownControl
from cogs.framework.text import small
from cogs.framework.widgets import PRIMARY, button, menu, option
from cogs.help.controls import ShowHelp
from cogs.lobby.controls import ListTables
from cogs.puzzles.controls import ListLessons
from engine.words import shorten

LONGEST_CONTACT = 300


class Task(NamedTuple):
    emoji: str
    title: str
    lines: tuple[str, ...]
    shortcut: tuple[str, Control] | None = None
    """A button that does it."""


# Posted controls carry these keys, so keep them. /setup is not made tappable, since most people
# are not offered it.
TASKS: Mapping[str, Task] = {
    "find": Task(
        "🔎",
        "Find a game",
        (
            "- `/tables` lists this server's open games. Press **Join** beside one.",
            "- `/join` takes a seat in this channel's lobby, or at a party that has begun.",
            "- `/games` lists your own tables and invitations.",
        ),
        ("Show open games", ListTables()),
    ),
    "friends": Task(
        "👥",
        "Play with friends",
        (
            "1. Type `/new` in a channel, and pick a game.",
            "2. Your friends press **Join**. Under **Players**, invite them or add computers.",
            "3. Press **Start**. With `seats` in `/new`, a full table starts by itself.",
            "4. I ping whoever is wanted. They press **Play**, and choose in private.",
            "\nNobody needs to be online at once. If a turn's time runs out, a stand-in plays it.",
            small("A channel holds one game. If it is busy, I offer you a thread."),
        ),
    ),
    "turn": Task(
        "🎲",
        "Take my turn",
        (
            "Press **Play** under the newest post, or use `/hand`. Only you see that panel.\n",
            "- `/board` shows the game, and `/recap` what you missed.",
            "- `/undo` takes back your last tap.",
            "- `/play` types a move, and `/plan` queues some for later.",
            "- For a party, `/monster` makes your guest and `/stuff` brings Stuff.",
            "- `/rules` looks up any card or rule.",
        ),
    ),
    "learn": Task(
        "🎓",
        "Learn, or solve a puzzle",
        (
            "- Eight lessons teach Of Monsters and Men by playing, in a minute each.",
            "- `/puzzle` is one hand to think about, new each day. It works in a DM too.",
        ),
        ("Show the lessons", ListLessons()),
    ),
    "rest": Task(
        "😴",
        "Take a break",
        (
            "- `/settings` sets quiet hours, when pings and deadlines wait, and DMs.",
            "- `/away` takes days off. Your games wait, or a stand-in plays.",
            "- `/leave` gives up your seat in this channel for good.",
        ),
    ),
    "past": Task(
        "🏆",
        "See results",
        (
            "- `/history` has the finished games. **Review** shows what cost you most.",
            "- `/replay`, `/album` and `/export` show this channel's last one.",
            "- `/ladder` ranks those who join it, and `/stats` counts your own games.",
            "- `/gallery` keeps your monsters.",
            "\nTo play again, press **Rematch** under a game's last post.",
        ),
    ),
    "host": Task(
        "👑",
        "Run my table",
        (
            "- `/start` begins the game, and `/table end` closes it.",
            "- `/table nudge` pings whoever is due.",
            "- `/table language` changes the language of the posts.",
            "- `/table pause` stops the clocks, until `/table resume`.",
            "- `/table replace` offers a seat to a newcomer.",
            "- `/table remove-player` unseats someone.",
        ),
    ),
    "server": Task(
        "🛡️",
        "Run this server",
        (
            "**/setup** sets the channels, roles and defaults. It needs Manage Server.",
            "\nA moderator can do all that a host can, at any table:",
            "- `/table remove-words` and `/table remove-picture` take one thing down.",
            "- `/table remove-player` with `erase` takes down all that a player added.",
            "- `/table moderate` has the reports and the log, and bars people.",
        ),
        ("Server set-up", ShowSetup()),
    ),
    "problem": Task(
        "🚩",
        "Report a problem",
        (
            "**A player, their words or their picture**",
            "Hold or right-click my post, then choose Apps and **Report to moderators**.",
            "The host can also use `/table remove-words` or `/table remove-picture`.",
            "\n**Your data**",
            "`/forget-me` deletes it.",
            "\n**The bot itself**",
            "Tell {keeper}",
        ),
    ),
}
COMMANDS = Task(
    "⌨️",
    "Commands",
    (
        "**Gather**\n`/tables` `/new` `/join` `/start` `/leave`",
        "**Play**\n`/hand` `/board` `/recap` `/undo` `/play` `/plan` `/rules`",
        "**Every day**\n`/puzzle`",
        "**At a party**\n`/monster` `/stuff` `/gallery` `/album`",
        "**Afterwards**\n`/history` `/ladder` `/stats` `/replay` `/export`",
        "**You**\n`/games` `/settings` `/away` `/forget-me`",
        "**Hosts and moderators**\n/table and /setup",
    ),
)


def task_menu() -> ui.Select[Any] | None:
    choices = [option(task.title, key, emoji=task.emoji) for key, task in TASKS.items()]
    return menu("I want to…", ShowHelp("menu"), choices)


def page(key: str, contact: str | None) -> Screen:
    """`contact` is in the admin's own words, so a link in it stays a link."""
    task = COMMANDS if key == "commands" else TASKS.get(key)
    if task is None:
        raise UnknownControl
    keeper = "the admin who added it to this server."
    if contact:
        keeper = f"whoever runs it: {shorten(contact, LONGEST_CONTACT)}"
    lines = (line.format(keeper=keeper) for line in task.lines)
    screen = Screen().say(f"## {task.emoji} {task.title}", *lines)
    shortcut = button(*task.shortcut, PRIMARY) if task.shortcut else None
    return screen.row(task_menu()).row(shortcut, button("Back", ShowHelp()))
