"""/monster, the other ways to send a sketch, and the maker's buttons."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

import discord

from bot.content.uploads import Upload
from bot.posting.screen import Screen
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import WARNING, InteractionContext, member_of, refusal
from cogs.framework.controls import Control, UnknownControl, whole_number
from cogs.framework.messages import file_in
from cogs.framework.widgets import PRIMARY, button
from cogs.party.fields import COLOUR, KEY, LOOKING, picture_sent
from cogs.party.maker import controls, forms, gallery_pages, pages
from cogs.party.maker.editor import MonsterEditor
from cogs.play import panel
from cogs.play.controls import OpenPanel
from cogs.play.mentions import typing_in
from engine.errors import Refused
from engine.language import N_, _
from engine.party import checks
from engine.party.model.monster import EXTRAS
from engine.party.model.parts import KIND_OF
from engine.party.planning.drafts import SHAPES, Page
from engine.words import fold
from rendering.party.generated.figure import figure
from rendering.sketch.squares import NUMBERS

USE_AS_MY_MONSTER = N_("Use as my monster")
PLAIN_PARTS = ("round", "smooth", "legs", "hands", "bald", "no hat")
HIDDEN_PICTURE = N_(
    "Discord hides from me a picture in another message. Hold or right-click the picture, "
    "then choose Apps → {command}."
)


class Making(Cog):
    @command(
        "monster",
        N_("Monster Party: make a monster, for this party or for later"),
        sketch=N_("A photo of your drawing. With none at all, I draw one"),
        name=N_("What it is called"),
        size=N_("How many of the sheet's 8 squares its body touches"),
        eat=N_("Dice for eating: at least 1. Eat, move and grab add up to its size"),
        move=N_("Dice for getting there first"),
        grab=N_("Dice for carrying and stealing"),
        eats=N_("What it loves to eat, such as: cake and socks"),
        carries=N_("What it loves to carry, such as: hats"),
        eat_yell=N_("What it yells as it goes to eat, such as: NOM NOM!"),
        grab_yell=N_("What it yells as it goes to grab, such as: MINE!"),
        description=N_("What your drawing shows, for friends who can't see it"),
        artist=N_("Who drew it, if someone else did"),
    )
    async def monster(
        self,
        ctx: InteractionContext,
        sketch: discord.Attachment | None = None,
        name: str | None = None,
        size: int | None = None,
        eat: int | None = None,
        move: int | None = None,
        grab: int | None = None,
        eats: str | None = None,
        carries: str | None = None,
        eat_yell: str | None = None,
        grab_yell: str | None = None,
        description: str | None = None,
        artist: str | None = None,
    ) -> None:
        words = {"name": name, "eats": eats, "carries": carries, "artist": artist}
        words |= {"eat_yell": eat_yell, "grab_yell": grab_yell, "description": description}
        spent = {"eat": eat, "move": move, "grab": grab}
        at_once = None not in (name, size, eat, move, grab)
        async with _making(ctx) as editor:
            await editor.begin()
            typed = {field: ctx.typed(word) for field, word in words.items() if word is not None}
            refused = await _take_words(editor, typed, at_once=at_once)
            if upload := Upload.of(sketch):
                await _take_sketch(ctx, editor, upload, given=typed)
            given = {skill: count for skill, count in spent.items() if count is not None}
            await _take_body(editor, size, given, "squares" if sketch else "dice")
            if refused:
                raise refused
            await (_finish if at_once else _show)(ctx, editor)

    @command(USE_AS_MY_MONSTER)
    async def use_picture(self, ctx: InteractionContext, message: discord.Message) -> None:
        if message.author.id != ctx.user:
            why = _("That is someone else's message. Use this on a picture that you sent.")
            raise Refused(why)
        upload = _picture_in(message)
        async with _step(ctx) as editor:
            await editor.begin()
            await _take_sketch(ctx, editor, upload)

    @Cog.listener()
    async def on_picture_sent(self, message: discord.Message, table: int) -> None:
        playing = (await self.bot.tables.read(table)).table
        if playing.has_started and message.author.id in playing.users:
            return  # It is their Stuff.
        editor = MonsterEditor(self.bot, table, member_of(message.author), playing.guild)
        await self._take_message(message, editor, OpenPanel(table))

    @Cog.listener()
    async def on_picture_sent_with_no_game(self, message: discord.Message) -> None:
        if message.guild:
            editor = MonsterEditor(self.bot, 0, member_of(message.author), message.guild.id)
            await self._take_message(message, editor, controls.OpenSketchbook())

    async def _take_message(
        self, message: discord.Message, editor: MonsterEditor, onward: Control
    ) -> None:
        try:
            if not file_in(message):
                raise Refused(_(HIDDEN_PICTURE, command=_(USE_AS_MY_MONSTER)))
            await editor.begin()
            await typing_in(message.channel)
            await editor.take_sketch(_picture_in(message))
        except Refused as error:
            await self.bot.posts.reply(message, Screen(WARNING).say(refusal(error)))
        else:
            finish = button(_("Finish it"), onward, PRIMARY)
            praise = "👀 " + _("What a beauty! Finish it in private.")
            await self.bot.posts.reply(message, Screen(COLOUR).beside(praise, finish))

    @handles(controls.SendSketch)
    async def upload(self, ctx: InteractionContext) -> None:
        async with _making(ctx) as editor:
            await editor.read()
            await editor.require_uploads()
            await ctx.ask(forms.sketch_form(editor.table))

    @handles(controls.SentSketch)
    async def sketch(self, ctx: InteractionContext) -> None:
        async with _step(ctx) as editor:
            await editor.read()
            if (upload := picture_sent(ctx.answers)) is None:
                raise Refused(_("No picture came with that form. Please send it again."))
            await _take_sketch(ctx, editor, upload)

    @handles(controls.ShowSheet)
    async def sheet(self, ctx: InteractionContext) -> None:
        await pages.show_sheet(ctx, ctx.named_table)

    @handles(controls.Generate)
    async def generate(self, ctx: InteractionContext) -> None:
        async with _step(ctx) as editor:
            await editor.generate(whole_number(ctx.value) if ctx.values else None, "card")

    @handles(controls.PickSquares)
    async def shape(self, ctx: InteractionContext) -> None:
        async with _step(ctx) as editor:
            await editor.generate(None, "squares")

    @handles(controls.Build)
    async def build(self, ctx: InteractionContext) -> None:
        async with _step(ctx) as editor:
            await editor.generate(4, "body", PLAIN_PARTS)

    @handles(controls.ChoosePart)
    async def part(self, ctx: InteractionContext, control: controls.ChoosePart) -> None:
        if control.part not in (*KIND_OF, *SHAPES):
            raise UnknownControl
        async with _step(ctx) as editor:
            await editor.go_to(pages.page_of(control.part))
            async with editor.edit() as draft:
                draft.parts = figure(draft.monster()).parts  # Chance must not change the rest now.
                draft.choose(control.part)

    @handles(controls.GoToStep)
    async def step(self, ctx: InteractionContext, control: controls.GoToStep) -> None:
        async with _step(ctx) as editor:
            if control.step == "done":
                raise UnknownControl
            await editor.go_to(control.step)

    @handles(controls.TickSquare)
    async def square(self, ctx: InteractionContext, control: controls.TickSquare) -> None:
        square = {control.square} & set(NUMBERS)
        async with _step(ctx) as editor, editor.edit() as draft:
            ticked = set(draft.squares)
            draft.cover(ticked | square if control.to == "on" else ticked - square)
            draft.step = "squares"

    @handles(controls.Rotate)
    async def rotate(self, ctx: InteractionContext) -> None:
        async with _step(ctx) as editor:
            await editor.rotate()

    @handles(controls.Frame)
    async def frame(self, ctx: InteractionContext, control: controls.Frame) -> None:
        async with _step(ctx) as editor:
            await editor.read()
            await ctx.say(_(LOOKING))
            await editor.frame(whole=control.part == "whole")

    @handles(controls.SpendDice)
    async def spend(self, ctx: InteractionContext, control: controls.SpendDice) -> None:
        async with _step(ctx) as editor, editor.edit() as draft:
            draft.spend({control.skill: control.dice})
            draft.step = "dice"

    @handles(controls.WriteWords)
    async def open_words(self, ctx: InteractionContext) -> None:
        async with _making(ctx) as editor:
            await ctx.ask(forms.words_form(editor.table, await editor.read()))

    @handles(controls.WroteWords)
    async def named(self, ctx: InteractionContext) -> None:
        async with _step(ctx) as editor:
            # Saved before it is judged, so that a refusal loses no words.
            async with editor.edit() as draft:
                forms.read_words(ctx.answers, draft)
                draft.step = "dice" if draft.size else "squares"
            await editor.preview()

    @handles(controls.WriteExtras)
    async def open_extras(self, ctx: InteractionContext) -> None:
        async with _making(ctx) as editor:
            await ctx.ask(forms.extras_form(editor.table, await editor.read()))

    @handles(controls.WroteExtras)
    async def wrote_extras(self, ctx: InteractionContext) -> None:
        words = {field: " ".join(ctx.answers.text(field).split()) for field in EXTRAS}
        async with _step(ctx) as editor:
            if refused := await _take_words(editor, words, at_once=False):
                raise refused

    @handles(controls.Crop)
    async def crop(self, ctx: InteractionContext, control: controls.Crop) -> None:
        async with _step(ctx) as editor:
            await editor.preview(cut_out=control.style == "cut")

    @handles(controls.EnterMonster)
    async def enter(self, ctx: InteractionContext) -> None:
        async with _making(ctx) as editor:
            await _finish(ctx, editor)


@asynccontextmanager
async def _making(ctx: InteractionContext) -> AsyncIterator[MonsterEditor]:
    """The editor at the table, or else in the gallery. A refusal goes on top of its panel.

    A control names its table, and a command is for this channel's party if there is one.
    """
    here = await ctx.peek() if ctx.interaction.command else None
    if ctx.named_table or (here and here.table.game == KEY):
        editor = await MonsterEditor.at_table(ctx)
        async with panel.after_refusal(ctx):
            yield editor
        return
    editor = MonsterEditor.of(ctx)
    try:
        yield editor
    except Refused as error:
        await ctx.acknowledge()
        await pages.show_draft(ctx, editor, refusal(error))


@asynccontextmanager
async def _step(ctx: InteractionContext) -> AsyncIterator[MonsterEditor]:
    """For whatever changes the draft, and then shows it."""
    async with _making(ctx) as editor:
        yield editor
        await _show(ctx, editor)


async def _show(ctx: InteractionContext, editor: MonsterEditor) -> None:
    await (panel.show(ctx) if editor.table else pages.show_draft(ctx, editor))


def _picture_in(message: discord.Message) -> Upload:
    upload = Upload.of(file_in(message), message.jump_url)
    if upload is None:
        why = _(
            "That message has no picture. Use this on the one that holds your drawing, "
            "sent as a file and not as a link."
        )
        raise Refused(why)
    return upload


async def _take_sketch(
    ctx: InteractionContext, editor: MonsterEditor, upload: Upload, given: Collection[str] = ()
) -> None:
    await ctx.say(_(LOOKING))
    await editor.take_sketch(upload, given)


async def _take_words(
    editor: MonsterEditor, words: dict[str, str], *, at_once: bool
) -> Refused | None:
    """Saves the good ones. A bad one would be refused again, in a command that left it out."""
    refused, good = None, {}
    for field, word in words.items():
        try:
            checks.words(field, word)
            good[field] = word
        except Refused as error:
            refused = refused or error
    if good:
        async with editor.edit() as draft:
            if at_once and draft.name and fold(good.get("name", draft.name)) != fold(draft.name):
                draft.clear_words()  # Another monster, whose player never chose those likes.
            for field, word in good.items():
                setattr(draft, field, word)
            draft.step = "card" if draft.step == "done" else draft.step
    return refused


async def _take_body(
    editor: MonsterEditor, size: int | None, spent: dict[str, int], step: Page
) -> None:
    """Each part of `/monster` is saved as it comes, so that a refusal loses none before it."""
    if size is not None:
        async with editor.edit() as draft:
            draft.resize(size)
            draft.step = step
    if spent:
        async with editor.edit() as draft:
            draft.spend_first(spent)
            draft.step = step


async def _finish(ctx: InteractionContext, editor: MonsterEditor) -> None:
    lost = pages.lost_dice((await editor.read()).unspent)
    kept = await editor.finish()
    entered, saved = _("Its card is on its way to the channel."), _("Kept in your gallery.")
    notice = "\n".join(filter(None, [f"✅ {entered if editor.table else saved}", lost]))
    await (panel.show(ctx, notice) if editor.table else gallery_pages.show(ctx, kept, notice))
