"""/stats: my finished games, and this server's."""

from collections.abc import Iterator, Sequence

from discord import app_commands

from bot.gateway.screen import Screen
from bot.services import stats
from bot.services.stats import Standing
from cogs.framework import text
from cogs.framework.cog import Cog
from cogs.framework.context import Interaction, responding
from cogs.games.registry import GAME_UIS
from engine.games import GAMES
from engine.words import counted


class Stats(Cog):
    @app_commands.command(description="How your games have gone, and this server's")
    @app_commands.guild_only()
    async def stats(self, interaction: Interaction) -> None:
        async with responding(interaction) as ctx:
            mine = await stats.of_person(self.bot, ctx.user)
            servers = await stats.of_server(self.bot, interaction.guild_id or 0)
            await ctx.show(screen(mine, servers))


def screen(mine: Sequence[Standing], servers: Sequence[Standing]) -> Screen:
    shown = Screen()
    for heading, fared, nothing in (
        ("You", mine, "You have not finished a game yet. `/help` starts a practice."),
        ("This server", servers, "No game has been played to its end here yet."),
    ):
        shown.say(f"## {heading}", None if fared else nothing)
        for key in GAMES:
            if played := [one for one in fared if one.game == key]:
                shown.say(*_lines(key, played))
        shown.rule()
    return shown.say(
        text.small("Yours are from every server. Computers and games ended early are not counted.")
    )


def _lines(key: str, played: Sequence[Standing]) -> Iterator[str]:
    yield f"{GAME_UIS[key].emoji} **{GAMES[key].title}**"
    yield f"{counted(len({one.table for one in played}), 'game')} played"
    yield from GAME_UIS[key].results.stats([one.standing for one in played])
