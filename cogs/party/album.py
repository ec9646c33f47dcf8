"""/album: a party in pictures, a turn to a page, and at the end as a PDF."""

from functools import partial
from typing import Any

from discord import app_commands, ui

from bot.party import album
from bot.posting.screen import Screen
from bot.tables.model import Status
from bot.tables.session import TableSession
from cogs.club.records import rounds_on_offer
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, InteractionContext, responding
from cogs.framework.controls import UnknownControl, whole_number
from cogs.framework.widgets import GO, PRIMARY, button, menu, option
from cogs.party.controls import AlbumPage, DownloadAlbum, OpenAlbum
from cogs.party.fields import COLOUR, KEY
from engine.errors import Refused
from engine.language import _
from engine.words import counted
from rendering.party import PartyArtist
from rendering.party.album import draw_album, draw_cover

STORY_ROOM = 3500


class Album(Cog):
    @app_commands.command(
        description="Monster Party: page through this channel's party in pictures"
    )
    @app_commands.guild_only()
    async def album(self, interaction: Interaction) -> None:
        async with responding(interaction) as ctx:
            found = await self.bot.tables.last_started_in(ctx.channel, KEY)
            if found is None:
                raise Refused("No party has started in this channel yet. /new starts one.")
            ctx.table_id = found
            await self._show(ctx, 0)

    @handles(OpenAlbum)
    async def open_album(self, ctx: InteractionContext) -> None:
        await self._show(ctx, 0)

    @handles(AlbumPage)
    async def turn_to(self, ctx: InteractionContext, control: AlbumPage) -> None:
        await self._show(ctx, whole_number(ctx.value) if control.page is None else control.page)

    @handles(DownloadAlbum)
    async def download(self, ctx: InteractionContext) -> None:
        session = await _party(ctx)
        if session.table.status is not Status.FINISHED:
            raise Refused("The PDF comes when the party is over. /album shows it so far.")
        await ctx.show(Screen(COLOUR).say("⏳ Binding the album…"))
        pdf = await self.bot.exports.drawn_by(
            draw_album, session.table.id, "album", ctx.interaction.filesize_limit
        )
        screen = Screen(COLOUR).say("### 📖 The album", _("A picture book to print, on A4."))
        await ctx.show(screen.offer_file(pdf).row(button("Back", OpenAlbum(session.table.id))))

    async def _show(self, ctx: InteractionContext, page: int) -> None:
        """Page 0 is the cover. After the turns, a finished party has its poster."""
        session = await _party(ctx)
        table, ends = session.table, await album.turn_ends(self.bot.tables, session)
        turns, over = len(ends) - 1, table.status is Status.FINISHED
        last = turns + over
        if page > last:
            raise UnknownControl
        screen = Screen(COLOUR)
        if 0 < page <= turns:
            scene = await album.turn_scene(self.bot.tables, self.bot.scenes, session, ends, page)
            story = session.game.narrate(scene.events, scene.view, text.STYLE)
            picture = await self.bot.render_pool.draw(table.id, partial(PartyArtist().turn, scene))
            screen.show(picture, spoiler=scene.spoiler).say(*text.latest(story, STORY_ROOM))
            screen.say(text.small(f"Page {page} of {last}"))
        else:
            scene = await self.bot.scenes.of(session, None, ())
            drawing = partial(PartyArtist().draw if page else draw_cover, scene)
            screen.show(await self.bot.render_pool.draw(table.id, drawing), spoiler=scene.spoiler)
            screen.say("### The end" if page else _cover_words(turns, over=over))
        screen.row(
            button("Previous", AlbumPage(table.id, page - 1), disabled=page == 0),
            button("Next", AlbumPage(table.id, page + 1), PRIMARY, disabled=page == last),
            button("Download PDF", DownloadAlbum(table.id), GO) if over else None,
        )
        await ctx.show(screen.row(_contents(table.id, page, turns, last)))


async def _party(ctx: InteractionContext) -> TableSession:
    session = await ctx.read()
    if session.table.game != KEY or not session.table.has_started:
        raise Refused("Only a Monster Party that has started has an album.")
    return session


def _cover_words(turns: int, *, over: bool) -> str:
    if over:
        return f"### 📖 A party in {counted(turns, 'turn')}"
    if not turns:
        return "### 📖 The party so far\nEach turn becomes a page as it ends."
    return f"### 📖 The party so far: {counted(turns, 'turn')}"


def _contents(table: int, shown: int, turns: int, last: int) -> ui.Select[Any] | None:
    if last < 3:
        return None
    names = {0: "The cover", turns + 1: "The poster"}
    pages = [option(names.get(page, f"Page {page}"), page) for page in rounds_on_offer(shown, last)]
    return menu("Go to a page…", AlbumPage(table), pages)
