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
from engine.language import N_, _
from engine.protocol import EVEN

_RIVALS = {"easy": N_("Easy rivals"), "hard": N_("Hard rivals"), "master": N_("Master rivals")}


def screen() -> Screen:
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
    return (
        shown.rule()
        .row(guide.task_menu())
        .row(
            button(_("Play with friends"), ShowHelp("friends")),
            button(_("Commands"), ShowHelp("commands")),
            button(_("Report a problem"), ShowHelp("problem")),
            button(_("Server set-up"), ShowSetup()),
        )
    )
