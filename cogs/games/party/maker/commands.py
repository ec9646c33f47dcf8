"""/monster, the other ways to send a sketch, and the maker's buttons."""

import re

import discord
from discord import app_commands
from discord.ext import commands

from bot.gateway.screen import Screen
from bot.services.uploads import Upload
from cogs.commands.mentions import reply
from cogs.controls.play import OpenPanel
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import (
    WARNING,
    Interaction,
    InteractionContext,
    member_of,
    refusal,
    responding,
)
from cogs.framework.controls import UnknownControl, whole_number
from cogs.framework.messages import file_in
from cogs.framework.widgets import PRIMARY, back, button
from cogs.games.party.fields import COLOUR, picture_sent
from cogs.games.party.maker import pages
from cogs.games.party.maker.controls import (
    Crop,
    EnterMonster,
    Frame,
    Generate,
    GoToStep,
    PickSquares,
    Rotate,
    SendSketch,
    SentSketch,
    ShowSheet,
    SpendDice,
    TickSquare,
    WriteWords,
    WroteWords,
)
from cogs.games.party.maker.editor import MonsterEditor
from cogs.screens import panel
from engine.errors import Refused
from engine.party.planning.drafts import LEAST
from engine.party.rules import obstacles
from engine.party.text.refusals import refuse
from engine.words import fold
from rendering.sketch import blank_sheet
from rendering.sketch.squares import NUMBERS

USE_AS_MY_MONSTER = "Use as my monster"
HIDDEN_PICTURE = (
    "Discord hides from me a picture that you reply to. Hold or right-click the picture, "
    f"then choose Apps → {USE_AS_MY_MONSTER}."
)


class Making(Cog):
    async def cog_load(self) -> None:
        command = app_commands.ContextMenu(name=USE_AS_MY_MONSTER, callback=self.use_picture)
        self.bot.tree.add_command(app_commands.guild_only(command))

    @app_commands.command(description="Monster Party: make your monster")
    @app_commands.describe(
        sketch="A photo of your drawing. With none at all, I draw one",
        name="What it is called",
        size="How many of the sheet's 8 squares its body touches",
        eat="Dice for eating: at least 1. Eat, move and grab share as many dice as its size",
        move="Dice for getting there first",
        grab="Dice for carrying and stealing",
        eats="What it loves to eat, such as: cake and socks",
        carries="What it loves to carry, such as: hats",
    )
    @app_commands.guild_only()
    async def monster(
        self,
        interaction: Interaction,
        sketch: discord.Attachment | None = None,
        name: str | None = None,
        size: int | None = None,
        eat: int | None = None,
        move: int | None = None,
        grab: int | None = None,
        eats: str | None = None,
        carries: str | None = None,
    ) -> None:
        words = {"name": name, "eats": eats, "carries": carries}
        spent = {"eat": eat, "move": move, "grab": grab}
        at_once = None not in (name, size, eat, move, grab)
        async with responding(interaction) as ctx, panel.after_refusal(ctx):
            editor = await MonsterEditor.at(ctx)
            await editor.sit()
            typed = {field: ctx.typed(word) for field, word in words.items() if word is not None}
            refused = await _take_words(editor, typed, at_once=at_once)
            given = {skill: count for skill, count in spent.items() if count is not None}
            await _take_body(editor, Upload.of(sketch), size, given)
            if refused:
                raise refused
            if at_once:
                await _enter(ctx, editor)
            else:
                await panel.show(ctx)

    async def use_picture(self, interaction: Interaction, message: discord.Message) -> None:
        async with responding(interaction) as ctx, panel.after_refusal(ctx):
            if message.author.id != ctx.user:
                raise Refused(
                    "That is someone else's message. Use this on a picture that you sent."
                )
            await _take(await MonsterEditor.at(ctx), message)
            await panel.show(ctx)

    @commands.Cog.listener()
    async def on_picture_sent(self, message: discord.Message, table: int) -> None:
        playing = (await self.bot.tables.read(table)).table
        if playing.has_started and message.author.id in playing.users:
            return  # It is their Stuff.
        try:
            if not file_in(message):
                raise Refused(HIDDEN_PICTURE)
            await _take(MonsterEditor(self.bot, table, member_of(message.author)), message)
        except Refused as error:
            await reply(self.bot, message, Screen(WARNING).say(refusal(error)))
        else:
            finish = button("Finish it", OpenPanel(table), PRIMARY)
            await reply(
                self.bot,
                message,
                Screen(COLOUR).beside("👀 What a beauty! Finish it in private.", finish),
            )

    @handles(SendSketch)
    async def upload(self, ctx: InteractionContext) -> None:
        editor = await MonsterEditor.at(ctx)
        await editor.read()
        await ctx.ask(pages.sketch_form(editor.table))

    @handles(SentSketch)
    async def sketch(self, ctx: InteractionContext) -> None:
        editor, upload = await MonsterEditor.at(ctx), picture_sent(ctx.answers)
        await editor.read()
        if upload is None:
            raise Refused("No picture came with that form. Please send it again.")
        await editor.take_sketch(upload)
        await panel.show(ctx)

    @handles(ShowSheet)
    async def sheet(self, ctx: InteractionContext) -> None:
        table = await ctx.table()
        screen = Screen(COLOUR).say(
            "### A sheet to draw on",
            "Print it, or save it and draw on it with your phone.",
            text.small(
                "Plain paper does just as well: three folds in half make the same 8 squares."
            ),
        )
        screen.show(await self.bot.render_pool.draw(table, blank_sheet))
        send = button("Send my drawing", SendSketch(table), PRIMARY, emoji="📷")
        await ctx.show(screen.row(send, back(table)))

    @handles(Generate)
    async def generate(self, ctx: InteractionContext) -> None:
        await (await MonsterEditor.at(ctx)).generate(
            whole_number(ctx.value) if ctx.values else None
        )
        await panel.show(ctx)

    @handles(PickSquares)
    async def shape(self, ctx: InteractionContext) -> None:
        editor = await MonsterEditor.at(ctx)
        await editor.generate(None)
        async with editor.edit() as draft:
            draft.step = "squares"
        await panel.show(ctx)

    @handles(GoToStep)
    async def step(self, ctx: InteractionContext, control: GoToStep) -> None:
        editor = await MonsterEditor.at(ctx)
        step = control.step
        if step == "done":
            raise UnknownControl
        if step == "card":
            await editor.preview()
        else:
            async with editor.edit() as draft:
                if step == "dice":
                    refuse(obstacles.to_size(draft.size))
                draft.step = step
        await panel.show(ctx)

    @handles(TickSquare)
    async def square(self, ctx: InteractionContext, control: TickSquare) -> None:
        square = {control.square} & set(NUMBERS)
        async with (await MonsterEditor.at(ctx)).edit() as draft:
            ticked = set(draft.squares)
            draft.cover(ticked | square if control.to == "on" else ticked - square)
            draft.step = "squares"
        await panel.show(ctx)

    @handles(Rotate)
    async def rotate(self, ctx: InteractionContext) -> None:
        await (await MonsterEditor.at(ctx)).rotate()
        await panel.show(ctx)

    @handles(Frame)
    async def frame(self, ctx: InteractionContext, control: Frame) -> None:
        await (await MonsterEditor.at(ctx)).frame(whole=control.part == "whole")
        await panel.show(ctx)

    @handles(SpendDice)
    async def spend(self, ctx: InteractionContext, control: SpendDice) -> None:
        if control.skill not in LEAST:
            raise UnknownControl
        async with (await MonsterEditor.at(ctx)).edit() as draft:
            draft.spend({control.skill: control.dice})
            draft.step = "dice"
        await panel.show(ctx)

    @handles(WriteWords)
    async def open_words(self, ctx: InteractionContext) -> None:
        editor = await MonsterEditor.at(ctx)
        await ctx.ask(pages.words_form(editor.table, await editor.read()))

    @handles(WroteWords)
    async def named(self, ctx: InteractionContext) -> None:
        editor, answers = await MonsterEditor.at(ctx), ctx.answers
        # Saved before it is judged, so that a refusal loses no words.
        async with editor.edit() as draft:
            draft.name, draft.eats, draft.carries = map(answers.text, ("name", "eats", "carries"))
            draft.ways = {skill: _ways(answers.text(skill)) for skill in draft.ways}
            draft.step = "dice" if draft.size else "squares"
        await editor.preview()
        await panel.show(ctx)

    @handles(Crop)
    async def crop(self, ctx: InteractionContext, control: Crop) -> None:
        await (await MonsterEditor.at(ctx)).preview(cut_out=control.style == "cut")
        await panel.show(ctx)

    @handles(EnterMonster)
    async def enter(self, ctx: InteractionContext) -> None:
        await _enter(ctx, await MonsterEditor.at(ctx))


def _ways(typed: str) -> list[str]:
    return [way.strip() for way in re.split("[,;、，،]", typed) if way.strip()]


async def _take(editor: MonsterEditor, message: discord.Message) -> None:
    upload = Upload.of(file_in(message))
    if upload is None:
        raise Refused("That message has no picture. Send your drawing as a file, not as a link.")
    await editor.sit()
    await editor.take_sketch(upload)


async def _take_words(
    editor: MonsterEditor, words: dict[str, str], *, at_once: bool
) -> Refused | None:
    """Saves the good ones. A bad one would be refused again, in a command that left it out."""
    refused = None
    if words:
        async with editor.edit() as draft:
            good = {}
            for field, word in words.items():
                try:
                    refuse(obstacles.to_words(field, word))
                except Refused as error:
                    refused = refused or error
                else:
                    good[field] = word
            if at_once and draft.name and fold(good.get("name", draft.name)) != fold(draft.name):
                draft.forget_words()  # Another monster, whose player never chose those likes.
            for field, word in good.items():
                setattr(draft, field, word)
            if good and draft.step == "done":
                draft.step = "card"
    return refused


async def _take_body(
    editor: MonsterEditor, sketch: Upload | None, size: int | None, spent: dict[str, int]
) -> None:
    """Each part of `/monster` is saved as it comes, so that a refusal loses none before it."""
    if sketch:
        await editor.take_sketch(sketch)
    if size is not None:
        async with editor.edit() as draft:
            draft.resize(size)
            draft.step = "squares" if sketch else "dice"
    if spent:
        async with editor.edit() as draft:
            draft.spend_first(spent)
            draft.step = "squares" if sketch else "dice"


async def _enter(ctx: InteractionContext, editor: MonsterEditor) -> None:
    monster = await editor.enter()
    lost = pages.lost_dice(monster.unspent)
    await panel.show(
        ctx, "\n".join(filter(None, ["✅ Its card is on its way to the channel.", lost]))
    )
