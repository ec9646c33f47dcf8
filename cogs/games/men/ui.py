"""Of Monsters and Men, as the shared cogs see it."""

from cogs.games.interface import GameUI
from cogs.games.men.lobby import MenLobby
from cogs.games.men.panel import MenPanel
from cogs.games.men.posts import MenPosts
from cogs.games.men.results import MenResults
from cogs.games.men.rules.book import book
from cogs.games.men.words import COLOUR
from engine.men.game import OfMonstersAndMen

UI = GameUI(
    key=OfMonstersAndMen.key,
    emoji="🏰",
    colour=COLOUR,
    blurb="Men are spreading across Europe. Keep one monster alive until they stop, and you win.",
    lobby=MenLobby(),
    posts=MenPosts(),
    panel=MenPanel(),
    results=MenResults(),
    book=book,
)
