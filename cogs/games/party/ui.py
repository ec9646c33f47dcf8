"""Monster Party, as the shared cogs see it."""

from cogs.games.interface import GameUI
from cogs.games.party.fields import COLOUR, KEY
from cogs.games.party.lobby import PartyLobby
from cogs.games.party.panel import PartyPanel
from cogs.games.party.posts import PartyPosts
from cogs.games.party.results import PartyResults
from cogs.games.party.rules.book import book

UI = GameUI(
    key=KEY,
    emoji="👾",
    colour=COLOUR,
    blurb="Draw a monster and bring silly Stuff. Eat it, grab it, steal it. Nobody wins.",
    lobby=PartyLobby(),
    posts=PartyPosts(),
    panel=PartyPanel(),
    results=PartyResults(),
    book=book,
)
