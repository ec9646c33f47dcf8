"""The first thing that a newcomer sees: both games, each one tap away."""

from bot.screen import Screen
from cogs.kit import text
from cogs.kit.controls import GO, button, to
from cogs.looks import LOOKS
from engine.games import GAMES


def screen() -> Screen:
    shown = Screen().say("## Monstertable", "Two board games for friends, a turn at a time.")
    for key, look in LOOKS.items():
        about = f"### {look.emoji} {GAMES[key].title}\n{look.blurb}"
        shown.beside(about, button("Practise", to("practice", 0, key), GO))
    how = "Practise starts a game against computers. For a game with friends, type `/new`."
    return shown.say(text.small(how))
