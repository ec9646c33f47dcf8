"""Sends every button, menu and form to its handler, whenever and by whichever process drawn."""

from collections.abc import Iterable

import discord
from discord.ext import commands

from bot.client import Monstertable
from cogs import panel
from cogs.kit.cog import Cog
from cogs.kit.controls import Control, UnknownControl
from cogs.kit.visit import Interaction, Visit

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(Cog):
    def __init__(self, bot: Monstertable, cogs: Iterable[Cog]) -> None:
        super().__init__(bot)
        self._routes = {
            route.action: (route, handler) for cog in cogs for route, handler in cog.routes()
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        async with Visit(interaction).answering(acknowledge=False) as visit:
            visit.control = Control.read(str(visit.data.get("custom_id")))
            if visit.control.action not in self._routes:
                raise UnknownControl
            route, handler = self._routes[visit.control.action]
            if not route.opens_form:
                await visit.acknowledge()
            async with panel.after_refusal(visit):
                await handler(visit)
