"""/setup: a server's defaults, for those who manage it."""

from discord import app_commands

from cogs.club import setup_panel
from cogs.club.controls import SetUp, ShowSetup, SwitchSetting
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import whole_number
from cogs.framework.languages import chosen_language
from cogs.lobby.presets import chosen_preset
from engine.errors import Refused
from engine.language import N_, _


class Setup(Cog):
    """Shows and changes a server's settings."""

    @command("setup", N_("Set this server up: channels, roles and defaults"))
    @app_commands.default_permissions(manage_guild=True)
    async def setup(self, ctx: InteractionContext) -> None:
        await self.show(ctx)

    @handles(ShowSetup)
    async def show(self, ctx: InteractionContext) -> None:
        _managed_guild(ctx)
        await ctx.show(setup_panel.screen(ctx, ctx.server))

    @handles(SetUp)
    async def choose(self, ctx: InteractionContext, control: SetUp) -> None:
        guild = _managed_guild(ctx)
        async with self.bot.servers.edit(guild) as settings:
            if control.setting == "preset":
                settings.preset = chosen_preset(ctx)
            elif control.setting == "language":
                settings.language = chosen_language(ctx.value)
            elif control.setting == "channels":
                settings.channels = tuple(map(whole_number, ctx.values))
            elif control.setting in ("log_channel", "puzzle_channel"):
                channel = whole_number(ctx.value) if ctx.values else None
                if channel and not await ctx.can_see(channel):
                    raise Refused(_("Choose a channel of this server that you can see."))
                setattr(settings, control.setting, channel)
            else:
                role = whole_number(ctx.value) if ctx.values else None
                if role == guild:
                    raise Refused(_("Choose a role that only some members have, and not everyone."))
                setattr(settings, control.setting, role)
        if control.setting == "puzzle_channel":
            self.bot.dispatch("puzzle_posts_due")
        await ctx.show(setup_panel.screen(ctx, settings))

    @handles(SwitchSetting)
    async def switch(self, ctx: InteractionContext, control: SwitchSetting) -> None:
        async with self.bot.servers.edit(_managed_guild(ctx)) as settings:
            setattr(settings, control.setting, control.to == "on")
        await ctx.show(setup_panel.screen(ctx, settings))


def _managed_guild(ctx: InteractionContext) -> int:
    if not (ctx.manages_server and ctx.interaction.guild_id):
        raise Refused(_("Only someone with Manage Server can set the bot up. It works without."))
    return ctx.interaction.guild_id
