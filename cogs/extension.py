"""The one extension that the client loads."""

from bot.client import Monstertable
from cogs.commands.away import TimeOff
from cogs.commands.channel_events import ChannelWatch
from cogs.commands.finding import Finding
from cogs.commands.guests import Guests
from cogs.commands.history import History
from cogs.commands.ladder import Ladder
from cogs.commands.learning import Learning
from cogs.commands.lobby import Lobby
from cogs.commands.mentions import Mentions
from cogs.commands.moderation import Moderating
from cogs.commands.opening import Opening
from cogs.commands.personal import Personal
from cogs.commands.play import Play
from cogs.commands.privacy import Privacy
from cogs.commands.recap import Recap
from cogs.commands.records import Records
from cogs.commands.rematch import Rematches
from cogs.commands.removing import Removing
from cogs.commands.reports import Reports
from cogs.commands.seating import Arrivals
from cogs.commands.settings import PersonalSettings
from cogs.commands.setup import Setup
from cogs.commands.stats import Stats
from cogs.commands.table import TableCommands
from cogs.framework.cog import Cog
from cogs.framework.router import Router
from cogs.games.men.cogs import MEN_COGS
from cogs.games.party.cogs import PARTY_COGS
from cogs.screens.posts.composer import PostComposer

COGS: tuple[type[Cog], ...] = (
    Opening,
    Rematches,
    Finding,
    Lobby,
    Guests,
    Arrivals,
    Play,
    Recap,
    Mentions,
    TableCommands,
    ChannelWatch,
    Personal,
    TimeOff,
    PersonalSettings,
    Learning,
    Records,
    History,
    Ladder,
    Stats,
    Privacy,
    Removing,
    Moderating,
    Reports,
    Setup,
    *MEN_COGS,
    *PARTY_COGS,
)


async def setup(bot: Monstertable) -> None:
    bot.composer = PostComposer(bot)
    cogs = [kind(bot) for kind in COGS]
    for cog in (*cogs, Router(bot, cogs)):
        await bot.add_cog(cog)
