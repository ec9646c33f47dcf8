"""The one extension that the client loads."""

from bot.client import Monstertable
from cogs.commands.club.finding import Finding
from cogs.commands.club.history import History
from cogs.commands.club.ladder import Ladder
from cogs.commands.club.records import Records
from cogs.commands.club.setup import Setup
from cogs.commands.club.stats import Stats
from cogs.commands.lobby.guests import Guests
from cogs.commands.lobby.lobby import Lobby
from cogs.commands.lobby.opening import Opening
from cogs.commands.lobby.rematch import Rematches
from cogs.commands.lobby.seating import Arrivals
from cogs.commands.moderation.moderation import Moderating
from cogs.commands.moderation.privacy import Privacy
from cogs.commands.moderation.removing import Removing
from cogs.commands.moderation.reports import Reports
from cogs.commands.personal.away import TimeOff
from cogs.commands.personal.games import Personal
from cogs.commands.personal.help import Learning
from cogs.commands.personal.settings import PersonalSettings
from cogs.commands.playing.channel_events import ChannelWatch
from cogs.commands.playing.mentions import Mentions
from cogs.commands.playing.play import Play
from cogs.commands.playing.recap import Recap
from cogs.commands.playing.table import TableCommands
from cogs.framework.cog import Cog
from cogs.framework.router import Router
from cogs.games.men.registry import MEN_COGS
from cogs.games.party.registry import PARTY_COGS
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
