"""/stats: my finished games and my rating, and this server's games."""

from collections.abc import Mapping
from functools import partial

from bot.club import ladder, stats
from bot.club.stats import Tally
from bot.posting.screen import Screen
from bot.puzzles import days, progress
from cogs.club.controls import ShowHistory, ShowLadder, ShowStats
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import button
from cogs.games import GAME_UIS
from cogs.puzzles import daily_panel
from engine.games import GAMES
from engine.language import N_, _, ngettext
from rendering.ladder import draw_rating

GAMES_DRAWN = 30
RATINGS_SAID = 3
NO_PUZZLES = N_("None solved yet: try `/puzzle`.")


class Stats(Cog):
    @command("stats", N_("How your games have gone, and this server's"))
    @handles(ShowStats)
    async def show(self, ctx: InteractionContext) -> None:
        guild, screen = ctx.guild, Screen().say(f"## {_('You')}")
        nothing = _("You have not finished a game yet. `/help` starts a practice.")
        shown = ctx.server.ladder and await ladder.check_in(self.bot.database, guild, ctx.member)
        if shown and await self._add_rating(screen, guild, ctx.user):
            nothing = _("Your rating comes from games that you did not see to their end.")
        _add_tallies(screen, await stats.tallies(self.bot.database, ctx.user), nothing)
        await self._add_puzzles(screen, ctx.user)
        screen.rule().say(f"## {_('This server')}")
        nothing = _("No game has been played to its end here yet.")
        servers = await stats.tallies(self.bot.database, guild)
        for standing, __ in (found for tally in servers.values() for found in tally.standings):
            standing.pop("place", None)  # Every game has a first place, so the sum says nothing.
        _add_tallies(screen, servers, nothing)
        note = _("Yours are from every server. Computers and games ended early are not counted.")
        to_ladder = button(_("Ladder"), ShowLadder()) if ctx.server.ladder else None
        screen.footnote(note).row(button(_("My games"), ShowHistory(ctx.user)), to_ladder)
        await ctx.show(screen)

    async def _add_puzzles(self, screen: Screen, user: int) -> None:
        today = days.today((await self.bot.people.get(user)).zone)
        tally = await progress.tally(self.bot.database, user, today)
        line = daily_panel.tally_line(tally) if tally.solved else _(NO_PUZZLES)
        screen.say(f"{daily_panel.EMOJI} **{_('Daily puzzle')}**", line)

    async def _add_rating(self, screen: Screen, guild: int, user: int) -> bool:
        """Returns whether they have one."""
        course = await ladder.trend(self.bot.database, guild, user, GAMES_DRAWN)
        if len(course) > 1:
            *earlier, now = course[-RATINGS_SAID:]
            ratings = " → ".join([*map(str, earlier), f"**{now}**"])
            screen.say(_("📈 Rating here: {ratings}", ratings=ratings))
            screen.show(await self.bot.render_pool.draw(0, partial(draw_rating, course)))
        return len(course) > 1


def _add_tallies(screen: Screen, tallies: Mapping[str, Tally], nothing: str) -> None:
    screen.say(None if tallies else nothing)
    for key, game in GAMES.items():
        if tally := tallies.get(key):
            screen.say(
                f"{GAME_UIS[key].emoji} **{_(game.title)}**",
                ngettext("{count} game played", "{count} games played", tally.games),
                *GAME_UIS[key].results.stats(tally.standings),
            )
