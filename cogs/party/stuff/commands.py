"""/stuff, a drawing sent with a mention, and the buttons and menus of Stuff in the making."""

import re
from dataclasses import replace
from functools import partial

import discord

from bot.content.uploads import Upload
from bot.durations import spell_duration
from bot.posting.screen import Screen
from bot.tables import randomness
from bot.tables.rules import clocks, play
from cogs.framework import text
from cogs.framework.cog import Cog, command, completes, handles
from cogs.framework.context import WARNING, InteractionContext, refusal
from cogs.framework.controls import whole_number
from cogs.framework.messages import addressed_text, file_in
from cogs.framework.widgets import PRIMARY, button, play_button
from cogs.party import controls
from cogs.party.fields import COLOUR, KEY, LOOKING, effect_sent, mark_of, picture_sent
from cogs.party.hand import Hand
from cogs.party.stuff import pages
from cogs.party.stuff.editor import Change, StuffEditor
from cogs.play import panel
from cogs.play.mentions import typing_in
from engine.errors import NotDue, Refused
from engine.language import N_, _
from engine.party import checks
from engine.party.model.moves import Present
from engine.party.model.view import View
from engine.party.planning.drafts import StuffDraft
from engine.party.players import styles
from engine.party.rules.choices import others
from engine.party.stock import as_stored
from engine.party.text import notation
from engine.party.text.voice import plain_names


class BringingStuff(Cog):
    """Takes Stuff from its first word or drawing to the table."""

    @command(
        "stuff",
        N_("Monster Party: bring some Stuff, or get it ready"),
        scene=N_("What it is, such as: A wobbly cake, as tall as a bus"),
        dice=N_("How many of your dice guard it"),
        picture=N_("Your drawing of it, which I cut out; or a photo"),
        likes=N_("Who can't resist it, such as: eats #2 carries #3, or none"),
        description=N_("What the picture shows, for friends who can't see it"),
        crop=N_("Use the drawing's plain crop, and not its cut-out"),
        drawing=N_("Tell me that you are still drawing, which buys time once a turn"),
        opens_form=True,
    )
    async def bring_stuff(
        self,
        ctx: InteractionContext,
        scene: str | None = None,
        dice: int | None = None,
        picture: discord.Attachment | None = None,
        likes: str | None = None,
        description: str | None = None,
        crop: bool | None = None,
        drawing: bool = False,
    ) -> None:
        # A form must be the first response, and a picture takes too long to come before one.
        parts = (picture, likes, description, crop)
        unfinished = scene is None or dice is None
        asks = unfinished and set(parts) == {None} and not drawing and (dice is None or dice > 0)
        if not asks:
            await ctx.acknowledge()
        async with panel.after_refusal(ctx):
            scene, editor = scene and ctx.typed(scene), StuffEditor.at(ctx)
            if asks:
                await _ask(ctx, scene=scene, dice=dice)
                return
            if drawing:
                await self.more_time(ctx)
                if {scene, dice, *parts} == {None}:
                    return
            _require_unplayed(await Hand.read(ctx), scene)
            await editor.write(partial(_with_parts, dice, ctx.typed(description or "")), scene)
            try:
                await _take(ctx, editor, Upload.of(picture))
                if crop is not None:
                    await editor.adjust(lambda draft, __: draft.cut(not crop))
                if likes:
                    await editor.adjust(partial(_with_likes, likes))
                checks.risk(1 if dice is None else dice)
                request = ctx.interaction.id
                notice = None if unfinished else await editor.bring(request, only_now=True)
            except Refused as error:
                await show_review(ctx, refusal(error))
            else:
                await (panel.show(ctx, notice) if notice else show_review(ctx))

    @completes("stuff", "likes")
    async def likers(self, ctx: InteractionContext, typed: str) -> text.Choices:
        session = await ctx.peek()
        if session is None or session.table.game != KEY or not session.table.has_started:
            return []
        view = session.view(session.table.seat_of(ctx.user))
        return text.choices(_likes_on_offer(view), typed)

    @Cog.listener()
    async def on_picture_sent(self, message: discord.Message, table: int) -> None:
        session, author = await self.bot.tables.read(table), message.author.id
        seat = session.table.seat_of(author) if session.table.has_started else None
        if seat is None or session.table.players[seat].last_request == message.id:
            return  # It is a monster, or the gateway has delivered it twice.
        try:
            await self._take_message(message, Hand.at(session, seat))
        except Refused as error:
            refused = Screen(WARNING).beside(refusal(error), play_button(table))
            await self.bot.posts.reply(message, refused)

    async def _take_message(self, message: discord.Message, hand: Hand) -> None:
        """Takes the picture, and the words as its scene. A whole `stuff` move brings it at once."""
        if not hand.is_presenting:
            why = _("It is not your turn to bring Stuff. To get a drawing ready, use /stuff.")
            raise NotDue(why)
        upload = Upload.of(file_in(message), message.jump_url)
        if upload is None:
            raise Refused(_("Discord hides from me a picture in another message. Use /stuff."))
        editor = StuffEditor(self.bot, message.author.id, partial(self.bot.tables.edit, hand.table))
        await typing_in(message.channel)
        await editor.take_picture(upload)
        words = (addressed_text(message) or "").strip()
        if re.match(r"(?i)stuff\s+-?[0-9]", words):
            typed = notation.read_stuff(words[len("stuff") :].strip(), hand.view)
            await editor.adjust(partial(_as_typed, typed))
            await editor.bring(message.id, only_now=True)
            return
        if scene := re.sub(r"(?i)^stuff(:\s*|\s+|$)", "", words):
            await editor.adjust(lambda draft, view: draft.about(notation.unquote(scene), view))
        finish = button(_("Finish it"), controls.ReviewStuff(hand.table), PRIMARY)
        praise = "👀 " + _("Ooh, Stuff! Finish it in private.")
        await self.bot.posts.reply(message, Screen(COLOUR).beside(praise, finish))

    @handles(controls.WriteStuff)
    async def open_form(self, ctx: InteractionContext, control: controls.WriteStuff) -> None:
        await _ask(ctx, drawn=control.drawn is not None)

    @handles(controls.WroteStuff)
    async def wrote(self, ctx: InteractionContext, control: controls.WroteStuff) -> None:
        editor, answers = StuffEditor.at(ctx), ctx.answers
        scene, effect = as_stored(answers.text("scene")), effect_sent(answers)

        def fill(draft: StuffDraft, view: View) -> StuffDraft:
            dice = whole_number(chosen) if (chosen := answers.choice("dice")) else draft.stuff.dice
            words = {"effect": effect, "description": answers.text("description")}
            return draft.about(scene, view).changed(dice=dice, **words)

        await editor.write(fill, scene if control.afresh else None)
        if not effect:
            await editor.clear_standing_effect()  # The form showed it, and they took it out.
        try:
            await _take(ctx, editor, picture_sent(answers))
        except Refused as error:
            await show_review(ctx, refusal(error))
        else:
            await show_review(ctx)

    @handles(controls.ReviewStuff)
    async def review(self, ctx: InteractionContext) -> None:
        hand = await Hand.read(ctx)
        if not (hand.draft or hand.saved):
            raise Refused(_("That Stuff is someone else's, or has already been brought or binned."))
        await ctx.show(await pages.review(self.bot, hand))

    @handles(controls.MarkLikes)
    async def likes(self, ctx: InteractionContext, control: controls.MarkLikes) -> None:
        marks: dict[str, tuple[int, ...]] = {control.mark: tuple(map(whole_number, ctx.values))}
        await _adjust(ctx, lambda draft, __: replace(draft.changed(**marks), marked=True))

    @handles(controls.PickEffect)
    async def pick_effect(self, ctx: InteractionContext) -> None:
        await _adjust(ctx, lambda draft, __: draft.changed(effect=ctx.value))

    @handles(controls.CropStuff)
    async def crop(self, ctx: InteractionContext, control: controls.CropStuff) -> None:
        await _adjust(ctx, lambda draft, __: draft.cut(control.style == "cut"))

    @handles(controls.BringStuff)
    async def bring(self, ctx: InteractionContext, control: controls.BringStuff) -> None:
        if await _is_as_shown(ctx, control.mark):
            await panel.show(ctx, await StuffEditor.at(ctx).bring(ctx.interaction.id))

    @handles(controls.BinStuff)
    async def bin(self, ctx: InteractionContext, control: controls.BinStuff) -> None:
        if await _is_as_shown(ctx, control.mark):
            await StuffEditor.at(ctx).bin()
            await panel.show(ctx, "🗑️ " + _("Binned. Nobody need ever know."))

    @handles(controls.SurpriseStuff)
    async def surprise(self, ctx: InteractionContext, control: controls.SurpriseStuff) -> None:
        editor = StuffEditor.at(ctx)
        async with editor.editing() as hand:
            if control.decision != hand.player.moves:
                raise play.Stale
            stuff = styles.steady_stuff(hand.view, randomness.chooser())
            notice = await editor.hand_in(hand, StuffDraft(stuff), ctx.interaction.id)
        await panel.show(ctx, notice)

    @handles(controls.MoreTime)
    async def more_time(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            clocks.extend(session, Hand.of(session, ctx.user).player)
            extra = spell_duration(clocks.extra_time(session))
        await panel.show(ctx, "✅ " + _("Draw away: you have another {time}.", time=extra))


async def show_review(ctx: InteractionContext, notice: str | None = None) -> None:
    await ctx.show(await pages.review(ctx.bot, await Hand.read(ctx), notice))


async def _adjust(ctx: InteractionContext, change: Change) -> None:
    await StuffEditor.at(ctx).adjust(change)
    await show_review(ctx)


async def _is_as_shown(ctx: InteractionContext, mark: int | None) -> bool:
    """Whether the pressed panel showed the Stuff that is written now. If not, shows that."""
    if mark in (None, mark_of((await Hand.read(ctx)).written().stuff)):
        return True
    await show_review(ctx, "⚠️ " + _("That panel was out of date. This is your Stuff as it is now."))
    return False


async def _ask(
    ctx: InteractionContext, scene: str | None = None, dice: int | None = None, drawn: bool = False
) -> None:
    """Opens the form. That changes nothing, since Discord does not say when one is cancelled."""
    hand = await Hand.read(ctx)
    checks.turn_to_come(hand.view)
    stuff = hand.so_far(scene).stuff
    shown = replace(stuff, dice=dice or stuff.dice)
    await ctx.ask(pages.stuff_form(hand, shown, afresh=bool(scene), drawn=drawn))


def _require_unplayed(hand: Hand, scene: str | None) -> None:
    turns = (hand.view.turn, hand.view.last)
    mine = [turn.stuff.scene for turn in turns if turn and turn.stuff.presenter == hand.seat]
    if scene in mine and not hand.is_presenting:
        raise play.Stale(_("That Stuff was already played, and counts once."))


async def _take(ctx: InteractionContext, editor: StuffEditor, upload: Upload | None) -> None:
    if upload:
        await ctx.say(_(LOOKING))
        await editor.take_picture(upload)


def _with_parts(dice: int | None, description: str, draft: StuffDraft, __: View) -> StuffDraft:
    """The draft with those of `/stuff`'s options that were given, and could ever be right."""
    risked = dice if dice and dice > 0 else draft.stuff.dice
    return draft.changed(dice=risked, description=description or draft.stuff.description)


def _likes_on_offer(view: View) -> list[tuple[str, str]]:
    names = plain_names(view)
    return [(_("Nobody"), "none")] + [
        (_(label, monster=names[seat]), f"{verb} {notation.tag(seat)}")
        for seat in others(view.guests, view.seat)
        for verb, label in (("eats", N_("eats {monster}")), ("carries", N_("carries {monster}")))
    ]


def _with_likes(likes: str, draft: StuffDraft, view: View) -> StuffDraft:
    marked = notation.read_likes(text.value_of(likes, _likes_on_offer(view)), draft.stuff, view)
    checks.likes(marked, view)
    return replace(draft, stuff=marked, marked=True)


def _as_typed(typed: Present, draft: StuffDraft, __: View) -> StuffDraft:
    stuff = replace(typed, picture=draft.stuff.picture, cut_out=draft.stuff.cut_out)
    return replace(draft, stuff=stuff)
