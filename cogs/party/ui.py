"""Monster Party, as the shared cogs see it."""

from cogs.game_ui import GameUI
from cogs.party.fields import COLOUR, KEY
from cogs.party.lobby import PartyLobby
from cogs.party.panel import PartyPanel
from cogs.party.posts import PartyPosts
from cogs.party.results import PartyResults
from cogs.party.rules.book import book
from engine.language import N_

UI = GameUI(
    key=KEY,
    emoji="👾",
    colour=COLOUR,
    blurb=N_("Draw a monster and bring silly Stuff. Eat it, grab it, steal it. Nobody wins."),
    lobby=PartyLobby(),
    posts=PartyPosts(),
    panel=PartyPanel(),
    results=PartyResults(),
    book=book,
)
