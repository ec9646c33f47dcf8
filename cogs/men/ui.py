"""Of Monsters and Men, as the shared cogs see it."""

from cogs.game_ui import GameUI
from cogs.men.lobby import MenLobby
from cogs.men.panel import MenPanel
from cogs.men.posts import MenPosts
from cogs.men.results import MenResults
from cogs.men.rules.book import book
from cogs.men.words import COLOUR
from engine.language import N_
from engine.men.game import OfMonstersAndMen

UI = GameUI(
    key=OfMonstersAndMen.key,
    emoji="🏰",
    colour=COLOUR,
    blurb=N_(
        "Men are spreading across Europe. Keep one monster alive until they stop, and you win."
    ),
    lobby=MenLobby(),
    posts=MenPosts(),
    panel=MenPanel(),
    results=MenResults(),
    book=book,
)
