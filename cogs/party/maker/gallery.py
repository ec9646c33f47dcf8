"""/gallery: my monsters, and bringing, editing, showing or deleting one."""

from dataclasses import replace

import discord
from cachetools import TTLCache

from bot import wall_clock
from bot.client import Monstertable
from bot.durations import MINUTE
from bot.party.gallery import card_content
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.lobby import venue
from cogs.party.maker import controls, gallery_pages, pages
from cogs.party.maker.editor import MonsterEditor
from cogs.play import panel
from engine.errors import Refused
from engine.language import N_, _, speaking
from engine.party.stock import shown
from engine.words import sentences

UPLOADS_OFF = N_("This server has picture uploads off, so here I draw it myself.")
_MOST_SHOWINGS = 10_000


class Gallery(Cog):
    def __init__(self, bot: Monstertable) -> None:
        super().__init__(bot)
        self._just_shown = TTLCache[tuple[str, int], bool](_MOST_SHOWINGS, MINUTE, wall_clock.now)
        """By monster and channel, so that a second tap posts nothing."""

    @command("gallery", N_("Monster Party: see your monsters, and bring one to a party"))
    async def gallery(self, ctx: InteractionContext) -> None:
        await gallery_pages.show(ctx)

    @handles(controls.BrowseGallery)
    async def browse(self, ctx: InteractionContext, control: controls.BrowseGallery) -> None:
        await gallery_pages.show(ctx, control.page or 0)

    @handles(controls.OpenMonster)
    async def open_monster(self, ctx: InteractionContext, control: controls.OpenMonster) -> None:
        await gallery_pages.show(ctx, control.monster or ctx.value)

    @handles(controls.ReadAdventure)
    async def adventure(self, ctx: InteractionContext, control: controls.ReadAdventure) -> None:
        await ctx.show(await gallery_pages.adventure(ctx, control.monster, control.page))

    @handles(controls.BringMonster)
    async def bring(self, ctx: InteractionContext, control: controls.BringMonster) -> None:
        editor = await MonsterEditor.at_table(ctx)
        monster = (await self.bot.galleries.monster(ctx.user, control.monster)).monster
        await editor.begin()
        await editor.bring(monster, control.monster)
        notice = "✅ " + _("Welcome back, old friend.")
        if monster.picture and not ctx.server.uploads:
            notice = sentences(notice, _(UPLOADS_OFF))
        await panel.show(ctx, notice)

    @handles(controls.OpenSketchbook)
    async def open_sketchbook(self, ctx: InteractionContext) -> None:
        editor = MonsterEditor.of(ctx)
        await editor.begin()
        await pages.show_draft(ctx, editor)

    @handles(controls.EditMonster)
    async def edit(self, ctx: InteractionContext, control: controls.EditMonster) -> None:
        editor, kept = MonsterEditor.of(ctx), control.monster
        monster = (await self.bot.galleries.monster(ctx.user, kept)).monster
        draft = await self.bot.galleries.draft_for(ctx.user, 0)
        if control.sure or not (draft and draft.changed):
            await editor.take_up(kept)
        elif draft.monster != kept:
            await ctx.show(gallery_pages.confirm_edit(kept, monster))
            return
        await pages.show_draft(ctx, editor)

    @handles(controls.BinMonster)
    async def bin(self, ctx: InteractionContext, control: controls.BinMonster) -> None:
        editor = MonsterEditor.of(ctx)
        draft = await self.bot.galleries.draft_for(ctx.user, 0)
        if draft and draft.changed and control.mark not in (None, pages.mark(draft.form)):
            notice = _("That panel was out of date, so I binned nothing.")
            await pages.show_draft(ctx, editor, f"⚠️ {notice}")
            return
        await editor.bin()
        edited = draft.monster if draft else None
        notice = _("It stays as it was.") if edited else "🗑️ " + _("Binned.")
        await gallery_pages.show(ctx, edited or 0, notice)

    @handles(controls.DeleteMonster)
    async def delete(self, ctx: InteractionContext, control: controls.DeleteMonster) -> None:
        galleries, kept = self.bot.galleries, control.monster
        monster = (await galleries.monster(ctx.user, kept)).monster
        if not control.sure:
            await ctx.show(gallery_pages.confirm_delete(kept, monster))
            return
        page = (await galleries.ids(ctx.user)).index(kept)
        await galleries.delete(kept)
        notice = "🗑️ " + _("{name} is deleted.", name=text.strong(shown(monster.name)))
        await gallery_pages.show(ctx, page, notice)

    @handles(controls.ShowOff)
    async def show_off(self, ctx: InteractionContext, control: controls.ShowOff) -> None:
        kept, guild = control.monster, ctx.guild
        monster = (await self.bot.galleries.monster(ctx.user, kept)).monster
        await venue.require_may_show(ctx, "gallery")
        notice = "✅ " + _("It is in the channel.")
        if monster.picture and not ctx.server.uploads:
            monster = replace(monster, picture=None)
            notice = sentences(notice, _(UPLOADS_OFF))
        with speaking(ctx.server_language):
            screen = await gallery_pages.post(ctx, kept, monster)
        if (showing := (kept, ctx.channel)) not in self._just_shown:
            self._just_shown[showing] = True
            try:
                card = card_content(monster)
                await self.bot.posts.send(guild, ctx.channel, screen, author=ctx.user, card=card)
            except discord.HTTPException:
                self._just_shown.pop(showing, None)
                why = _("Discord would not let me post here. Try again, or in another channel.")
                raise Refused(why) from None
        await gallery_pages.show(ctx, kept, notice)
