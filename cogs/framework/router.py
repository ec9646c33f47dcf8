"""Sends every button, menu and form to its handler, whenever and by whichever process drawn."""

from collections.abc import Iterable

import discord

from bot.client import Monstertable
from bot.tables.rules.play import Stale
from cogs.framework.cog import Cog, Route
from cogs.framework.context import Interaction, InteractionContext
from cogs.framework.controls import ControlId, UnknownControl
from cogs.play import panel

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(Cog):
    """Hears every interaction that is not a command."""

    def __init__(self, bot: Monstertable, cogs: Iterable[Cog]) -> None:
        super().__init__(bot)
        self._routes: dict[str, Route] = {}
        for route in (route for cog in cogs for route in cog.routes()):
            if self._routes.setdefault(route.kind.action, route) is not route:
                raise TypeError(f"{route.kind.__name__} has two handlers")

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        async with InteractionContext(interaction).answering(acknowledge=False) as ctx:
            pressed = ControlId.read(str(ctx.data.get("custom_id")))
            route, ctx.named_table = self._routes.get(pressed.action), pressed.table
            if route is None and not pressed.table:
                raise UnknownControl
            if not (route and route.kind.opens_form):
                await ctx.acknowledge()
            if route and route.kind.any_channel and ctx.from_panel and pressed.table:
                await ctx.reach((await self.bot.tables.read(pressed.table)).table)
            async with panel.after_refusal(ctx):
                if route is None:  # From a private panel of an earlier version.
                    await ctx.read()
                    raise Stale
                await route.follow(ctx, pressed)
