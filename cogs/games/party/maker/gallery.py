"""/gallery: my monsters, one card at a time, and bringing one to a new party."""

from contextlib import suppress
from dataclasses import replace

from discord import app_commands
from pydantic import TypeAdapter

from bot.gateway.screen import Screen
from bot.services import history
from bot.tables.model import Status
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, InteractionContext, responding
from cogs.framework.widgets import GO, back, button
from cogs.games.party.fields import COLOUR, KEY
from cogs.games.party.maker import pages
from cogs.games.party.maker.controls import BringBack, BrowseGallery
from cogs.games.party.maker.editor import MonsterEditor
from cogs.screens import panel
from engine.errors import Refused
from engine.party.model.monster import Monster


class Gallery(Cog):
    @app_commands.command(description="Monster Party: see your monsters, and bring one to a party")
    @app_commands.guild_only()
    async def gallery(self, interaction: Interaction) -> None:
        async with responding(interaction) as ctx:
            await self.browse(ctx, BrowseGallery(0))

    @handles(BrowseGallery)
    async def browse(self, ctx: InteractionContext, control: BrowseGallery) -> None:
        monsters, lobby = list((await _monsters(ctx)).items()), await _lobby(ctx)
        screen = Screen(COLOUR)
        leave = back(lobby) if lobby else None
        if not monsters:
            how = "Make one with `/monster`." if lobby else "Open a Monster Party with `/new`."
            await ctx.show(
                screen.say(
                    "### No monsters yet", f"Each one that you bring to a party is kept here. {how}"
                ).row(leave)
            )
            return
        page = min(control.page or 0, len(monsters) - 1)
        home, monster = monsters[page]
        screen.say(
            f"### {text.plain(monster.name)}",
            text.small(f"{page + 1} of {len(monsters)} · {pages.figures(monster)}"),
        ).show(await pages.card_of(self.bot, home, monster, ctx.member.name))
        if home == lobby:
            screen.say(text.small("It is coming to this party.")).row(leave)
        elif lobby:
            screen.row(button("Bring it to this party", BringBack(lobby, home), GO), leave)
        else:
            screen.say(text.small("Use `/gallery` in a Monster Party's lobby to bring one along."))
        if len(monsters) > 1:
            screen.row(
                button("Newer", BrowseGallery(0, max(0, page - 1)), disabled=not page),
                button("Older", BrowseGallery(0, page + 1), disabled=page + 1 == len(monsters)),
            )
        await ctx.show(screen)

    @handles(BringBack)
    async def revive(self, ctx: InteractionContext, control: BringBack) -> None:
        editor, home = await MonsterEditor.at(ctx), control.home
        monster = (await _made(ctx)).get(home)
        if monster is None:
            raise Refused("That monster is no longer in your gallery.")
        await editor.sit()
        if home != editor.table:
            await editor.bring(monster, await self.bot.pictures.get(home, monster.picture))
        await panel.show(ctx, "✅ Welcome back, old friend.")


async def _made(ctx: InteractionContext) -> dict[int, Monster]:
    entries = await history.entries_of(ctx.bot, ctx.user, KEY)
    return TypeAdapter(dict[int, Monster]).validate_python(entries)


async def _monsters(ctx: InteractionContext) -> dict[int, Monster]:
    """One that has been to several parties is shown once."""
    newest: dict[Monster, tuple[int, Monster]] = {}
    for table, monster in (await _made(ctx)).items():
        newest.setdefault(replace(monster, picture=None), (table, monster))
    return dict(newest.values())


async def _lobby(ctx: InteractionContext) -> int | None:
    with suppress(Refused):
        session = await ctx.read()
        table = session.table
        late = table.has_started and ctx.user not in table.users
        if table.game == KEY and (table.status is Status.LOBBY or late):
            return table.id
    return None
