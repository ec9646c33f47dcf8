"""/album: a party in pictures, a turn to a page, and at the end as a PDF."""

from functools import partial

from bot.party import album
from bot.posting.screen import Screen
from bot.tables.model import Status
from bot.tables.session import TableSession
from cogs.club.records import rounds_on_offer
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl, whole_number
from cogs.framework.widgets import GO, PRIMARY, button, menu, option
from cogs.party.controls import AlbumPage, DownloadAlbum, OpenAlbum
from cogs.party.fields import COLOUR, KEY
from engine.errors import Refused
from engine.language import N_, _, ngettext
from rendering.party import PartyArtist
from rendering.party.album import credits_line, draw_album, draw_cover

STORY_ROOM = 3500


class Album(Cog):
    @command("album", N_("Monster Party: page through this channel's party in pictures"))
    async def album(self, ctx: InteractionContext) -> None:
        found = await self.bot.tables.last_started_in(ctx.channel, KEY)
        if found is None:
            raise Refused(_("No party has started in this channel yet. /new starts one."))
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
            raise Refused(_("The PDF comes when the party is over. /album shows it so far."))
        await ctx.show(Screen(COLOUR).say(f"⏳ {_('Binding the album…')}"))
        pdf = await self.bot.exports.drawn_by(
            draw_album, session.table.id, "album", ctx.interaction.filesize_limit
        )
        about = _("A picture book to print, on A4.")
        screen = Screen(COLOUR).say(f"### 📖 {_('The album')}", about)
        await ctx.show(screen.offer_file(pdf).row(button(_("Back"), OpenAlbum(session.table.id))))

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
            story = session.game.summarise(scene.events, scene.view, text.STYLE)
            picture = await ctx.draw(partial(PartyArtist().turn, scene))
            screen.show(picture, spoiler=scene.spoiler).say(*text.latest(story, STORY_ROOM))
            screen.footnote(_("Page {page} of {last}", page=page, last=last))
        else:
            scene = await self.bot.scenes.of(session, None, ())
            drawing = partial(PartyArtist().draw if page else draw_cover, scene)
            screen.show(await ctx.draw(drawing), spoiler=scene.spoiler)
            heading = f"### {_('The end')}" if page else f"### 📖 {_cover_words(turns, over=over)}"
            screen.say(heading, "" if page else text.plain(credits_line(scene)))
        screen.row(
            button(_("Previous"), AlbumPage(table.id, page - 1), disabled=page == 0),
            button(_("Next"), AlbumPage(table.id, page + 1), PRIMARY, disabled=page == last),
            button(_("Download PDF"), DownloadAlbum(table.id), GO) if over else None,
        )
        if last >= 3:
            names = {0: _("The cover"), turns + 1: _("The poster")}
            numbers = rounds_on_offer(page, last)
            pages = [option(names.get(n, _("Page {page}", page=n)), n) for n in numbers]
            screen.row(menu(_("Go to a page…"), AlbumPage(table.id), pages))
        await ctx.show(screen)


async def _party(ctx: InteractionContext) -> TableSession:
    session = await ctx.read()
    if session.table.game != KEY or not session.table.has_started:
        raise Refused(_("Only a Monster Party that has started has an album."))
    return session


def _cover_words(turns: int, *, over: bool) -> str:
    if over:
        return ngettext("A party in {count} turn", "A party in {count} turns", turns)
    if not turns:
        return _("The party so far\nEach turn becomes a page as it ends.")
    return ngettext("The party so far: {count} turn", "The party so far: {count} turns", turns)
