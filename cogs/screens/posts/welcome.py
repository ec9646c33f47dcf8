"""The first thing that a newcomer sees: both games, each one tap away."""

from bot.gateway.screen import Screen
from cogs.framework import text
from cogs.framework.controls import GO, button, to
from cogs.games.registry import GAME_UIS
from engine.games import GAMES


def screen() -> Screen:
    """Also posted in public, so no control here may depend on who sees it."""
    shown = Screen().say(
        "## Monstertable",
        "Two board games for friends, a turn at a time.",
        text.small("Practise starts a game against computers, with tips as you go."),
    )
    for key, game_ui in GAME_UIS.items():
        shown.rule().say(f"### {game_ui.emoji} {GAMES[key].title}", game_ui.blurb).row(
            button("Practise", to("practice", 0, key), GO),
            button("How to play", to("rules", 0, key)),
        )
    return shown.rule().row(
        button("Play with friends", to("help", 0, "friends")),
        button("Commands", to("help", 0, "commands")),
        button("Report a problem", to("help", 0, "problem")),
    )
