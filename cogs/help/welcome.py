"""The first thing that a newcomer sees: both games, each one tap away."""

from bot.posting.screen import Screen
from cogs.club.controls import ShowSetup
from cogs.framework import text
from cogs.framework.widgets import GO, PRIMARY, button
from cogs.games import GAME_UIS
from cogs.help import guide
from cogs.help.controls import ShowHelp, ShowRules
from cogs.lobby.controls import Practise
from cogs.puzzles.controls import OpenLesson, OpenPuzzle
from engine.games import GAMES
from engine.protocol import EVEN


def screen() -> Screen:
    """Also posted in public, so no control here may depend on who sees it."""
    shown = Screen().say(
        "## Monstertable",
        "Two board games for friends, a turn at a time.",
        text.small(
            "New here? The lessons take a minute each. Practise is a game against computers."
        ),
    )
    shown.row(
        button("Learn by playing", OpenLesson(), PRIMARY, emoji="🎓"),
        button("Today's puzzle", OpenPuzzle(), emoji="🧩"),
    )
    for key, game_ui in GAME_UIS.items():
        shown.rule().say(f"### {game_ui.emoji} {GAMES[key].title}", game_ui.blurb).row(
            button("Practise", Practise(key), GO),
            button("How to play", ShowRules(0, key)),
            *(
                button(f"{level.capitalize()} rivals", Practise(key, level))
                for level in GAMES[key].practice_rivals
                if level != EVEN
            ),
        )
    return (
        shown.rule()
        .row(guide.task_menu())
        .row(
            button("Play with friends", ShowHelp("friends")),
            button("Commands", ShowHelp("commands")),
            button("Report a problem", ShowHelp("problem")),
            button("Server set-up", ShowSetup()),
        )
    )
