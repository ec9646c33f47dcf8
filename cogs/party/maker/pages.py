"""The maker's panels, one for each step."""

from functools import partial
from typing import Any, Literal

from discord import ui

from bot.client import Monstertable
from bot.content import storage
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import DANGER, GO, PLAIN, PRIMARY, button, menu, option
from cogs.party.fields import COLOUR, mark_of
from cogs.party.maker import builder, controls
from cogs.party.maker.editor import MonsterEditor
from engine.language import N_, _, ngettext
from engine.party.model.monster import SQUARES, Monster
from engine.party.planning.drafts import LEAST, MonsterDraft, Page
from engine.party.stock import shown
from engine.words import listed
from rendering.party.card import draw_card, draw_hello
from rendering.picture import Illustration, Picture
from rendering.sketch import draw_grid
from rendering.sketch.squares import NUMBERS, layout

SKILLS: dict[Literal["eat", "move", "grab"], tuple[str, str, str]] = {
    "eat": ("😋", N_("Eat"), N_("Set this to the number of squares that its mouth touches.")),
    "move": ("🏃", N_("Move"), N_("Legs, wings, a jetpack. The fastest monster tries first.")),
    "grab": (
        "✊",
        N_("Grab"),
        N_("Arms, claws, a tail. For carrying Stuff off, and for stealing."),
    ),
}


def figures(monster: Monster) -> str:
    skills = (f"{_(name)} {getattr(monster, skill)}" for skill, (__, name, __) in SKILLS.items())
    return " · ".join([_("size {size}", size=monster.size), *skills])


def mark(draft: MonsterDraft) -> int:
    return mark_of(draft.sheet, draft.look, draft.name)


def lost_dice(unspent: int) -> str | None:
    if unspent < 1:
        return None
    lost = ngettext("{count} die unspent.", "{count} dice unspent.", unspent)
    return f"🎲 **{lost}** " + _("Unspent dice are lost.")


def likes(monster: Monster) -> list[str]:
    lines = (
        monster.eats and _("Loves to eat {things}", things=text.plain(shown(monster.eats))),
        monster.carries and _("Loves to carry {things}", things=text.plain(shown(monster.carries))),
        monster.artist and _("Drawn by {artist}", artist=text.plain(monster.artist)),
    )
    return [text.small(line) for line in lines if line]


async def card_of(bot: Monstertable, table: int, monster: Monster, player: str) -> Picture | None:
    portrait = await storage.picture(bot.database, monster.picture)
    return await bot.render_pool.draw(table, partial(draw_card, monster, portrait, player=player))


async def hello_of(bot: Monstertable, table: int, monster: Monster, player: str) -> Picture | None:
    """The card for a post, on which the monster wiggles unless the workers are behind."""
    portrait = await storage.picture(bot.database, monster.picture)
    cards = (partial(draw, monster, portrait, player=player) for draw in (draw_card, draw_hello))
    return (await bot.scenes.draw_for_post(table, [Illustration(*cards)]))[0]


async def add_table_step(ctx: InteractionContext, session: TableSession, screen: Screen) -> None:
    table, player = session.table, session.entrant(ctx.user)
    editor, entry = MonsterEditor(ctx.bot, table.id, ctx.member, table.guild), session.entry(player)
    is_done = entry and not player.making
    draft = MonsterDraft.of(entry, "done") if is_done else await editor.read()
    await _add_step(editor, draft, player.name, screen)
    if draft.step == "start" and await MonsterEditor.in_gallery(ctx).is_half_made():
        finish = button(_("Finish that one"), controls.OpenSketchbook())
        screen.beside(_("You have a half-made monster in your gallery."), finish)
    if entry and draft.step != "done":
        holder = text.strong(shown(entry.name))
        screen.footnote(_("Until you finish, {name} keeps your place.", name=holder))


async def show_draft(
    ctx: InteractionContext, editor: MonsterEditor, notice: str | None = None
) -> None:
    screen = Screen(COLOUR).say(notice)
    await _add_step(editor, await editor.read(), ctx.member.name, screen)
    await ctx.show(screen)


async def _add_step(
    editor: MonsterEditor, draft: MonsterDraft, player: str, screen: Screen
) -> None:
    bot, table = editor.bot, editor.table
    match draft.step:
        case "start":
            _start(table, draft, screen, uploads=await editor.takes_uploads())
        case "squares":
            sheet = await storage.picture(bot.database, draft.sheet)
            grid = partial(draw_grid, sheet, draft.squares, wide=draft.wide)
            _squares(table, draft, await bot.render_pool.draw(table, grid), screen)
        case "dice":
            _dice(table, draft, screen)
        case "card":
            _card(table, draft, await card_of(bot, table, draft.monster(), player), screen)
        case "done":
            monster = draft.monster()
            screen.say(
                "### 🎉 "
                + _("{name} is coming to the party", name=text.plain(shown(monster.name))),
                text.small(figures(monster)),
                _("I'll ping you when you are needed. You can change it until the party starts."),
            )
            screen.row(_go(_("Change it"), table, "card"), _go(_("Make another"), table, "start"))
        case _:
            await builder.add_page(editor, draft, screen)


def _go(label: str, table: int, step: Page, *, onward: bool = False) -> ui.Button[Any]:
    return button(label, controls.GoToStep(table, step), PRIMARY if onward else PLAIN)


def _trade(size: int) -> str:
    return ngettext(
        "{count} die for its body, {rest} for Stuff",
        "{count} dice for its body, {rest} for Stuff",
        size,
        rest=SQUARES - size,
    )


def _sizes(table: int) -> ui.Select[Any] | None:
    sizes = [option(_("Size {size}", size=size), size, _trade(size)) for size in NUMBERS]
    return menu(_("Make me one of size…"), controls.Generate(table, "sized"), sizes)


def _start(table: int, draft: MonsterDraft, screen: Screen, *, uploads: bool) -> None:
    trade = _(
        "A body that fills more of them is stronger; "
        "a small one has more dice left for bringing Stuff."
    )
    if uploads:
        screen.say(
            "### ✏️ " + _("Draw a monster"),
            _(
                "Any paper, any pen, no talent needed. It must have a mouth. "
                "Legs and arms are up to you."
            ),
            text.small(_("I'll lay 8 squares over your sheet.") + f" {trade}"),
        )
        send = button(_("Send my drawing"), controls.SendSketch(table), PRIMARY, emoji="📷")
        screen.row(send, button(_("Blank sheet"), controls.ShowSheet(table)))
        screen.rule().say(f"**{_('Rather not draw?')}**")
    else:
        screen.say(
            "### 👾 " + _("Make a monster"),
            _("This server has picture uploads switched off, so I'll draw it and you name it."),
            text.small(_("A monster covers up to 8 squares.") + f" {trade}"),
        )
    make = button(
        _("Make one for me"), controls.Generate(table), PLAIN if uploads else PRIMARY, emoji="🎲"
    )
    screen.row(make, button(_("Build one"), controls.Build(table), emoji="🧩"))
    pick = button(_("Pick its squares"), controls.PickSquares(table))
    screen.row(pick, button(_("My gallery"), controls.BrowseGallery(table)))
    screen.row(_sizes(table))
    if draft.squares:
        screen.row(_go(_("Back to my monster"), table, "dice"))
    if not table:
        screen.footnote(_("This one is for your `/gallery`, to bring to any party later."))


def _squares(table: int, draft: MonsterDraft, grid: Picture | None, screen: Screen) -> None:
    about = _("Step 1 of 4. Tap a number to tick or untick it. Arms, legs and tails don't count.")
    if 0 < len(draft.unsure) < SQUARES:
        about += " " + _("I wasn't sure of {squares}.", squares=listed(map(str, draft.unsure)))
    screen.say("### " + _("Which squares does its body touch?"), text.small(about)).show(grid)
    if draft.picture and not draft.sheet:
        screen.footnote(_("These are its squares. Its sheet was not kept, only its portrait."))
    across, __ = layout(not draft.wide)
    squares = []
    for square in NUMBERS:
        on = square in draft.squares
        control = controls.TickSquare(table, square, "off" if on else "on")
        squares.append(button(f"{square} ✓" if on else str(square), control, GO if on else PLAIN))
    for first in range(0, SQUARES, across):
        screen.row(*squares[first : first + across])
    screen.say(
        f"**{_('Size {size}', size=draft.size)}:** {_trade(draft.size)}."
        if draft.size
        else _("Tick at least one square.")
    )
    framing = (_("Find the paper"), "paper") if draft.whole else (_("Use all of it"), "whole")
    screen.row(
        _go(_("Next"), table, "dice", onward=True) if draft.size else None,
        button(_("Rotate"), controls.Rotate(table)) if draft.sheet else None,
        button(framing[0], controls.Frame(table, framing[1])) if draft.photo else None,
        _go(_("Start again"), table, "start"),
    )


def _dice(table: int, draft: MonsterDraft, screen: Screen) -> None:
    screen.say(
        "### " + ngettext("Share out its {count} die", "Share out its {count} dice", draft.size),
        text.small(_("Step 2 of 4. Eat follows the mouth; share the rest as you like.")),
    )
    for skill, (emoji, label, about) in SKILLS.items():
        has, name = draft.dice[skill], _(label)
        screen.say(f"{emoji} **{name} {has}** {'🎲' * has}", text.small(_(about)))
        fewer = controls.SpendDice(table, skill, max(0, has - 1), "less")
        screen.row(
            button(f"− {name}", fewer, disabled=has <= LEAST[skill]),
            button(
                f"+ {name}", controls.SpendDice(table, skill, has + 1), disabled=draft.unspent < 1
            ),
        )
    losing = ngettext("Next, and lose {count} die", "Next, and lose {count} dice", draft.unspent)
    label = losing if draft.unspent else _("Next")
    onward = button(label, controls.WriteWords(table), DANGER if draft.unspent else PRIMARY)
    screen.say(lost_dice(draft.unspent)).rule().row(onward, _go(_("Back"), table, "squares"))


def _card(table: int, draft: MonsterDraft, card: Picture | None, screen: Screen) -> None:
    monster, drawn = draft.monster(), draft.picture is not None
    heading = "### " + _("Meet {name}", name=text.plain(shown(monster.name)))
    screen.say(heading, text.small(_("Step 4 of 4")), text.small(figures(monster)))
    screen.show(card).say(lost_dice(monster.unspent))
    keep, drop = (_("Keep it"), _("Bin it")) if draft.is_new else (_("Save changes"), _("Cancel"))
    crop = (_("Plain crop"), "plain") if draft.cut_out else (_("Cut it out"), "cut")
    screen.row(
        button(_("Bring it to the party") if table else keep, controls.EnterMonster(table), GO),
        button(crop[0], controls.Crop(table, crop[1])) if draft.sheet else None,
        None if drawn else _go(_("Change its looks"), table, "body"),
        None
        if drawn or draft.parts
        else button(_("Another"), controls.Generate(table), emoji="🎲"),
    )
    extras = _("Artist, yells & alt text") if drawn else _("Artist & yells")
    rename = button(_("Name"), controls.WriteWords(table))
    screen.row(_go(_("Squares"), table, "squares"), _go(_("Dice"), table, "dice"), rename)
    screen.row(
        button(extras, controls.WriteExtras(table)),
        _go(_("Start again"), table, "start"),
        None if table else button(drop, controls.BinMonster(mark(draft))),
    )
