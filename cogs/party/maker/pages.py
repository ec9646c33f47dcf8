"""The maker's panels, one for each step."""

from functools import partial
from typing import Any

from discord import ui

from bot.client import Monstertable
from bot.content import storage
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import DANGER, GO, PLAIN, PRIMARY, button, menu, option
from cogs.party.fields import COLOUR, mark_of
from cogs.party.maker.controls import (
    BinMonster,
    BrowseGallery,
    Crop,
    EnterMonster,
    Frame,
    Generate,
    GoToStep,
    OpenSketchbook,
    PickSquares,
    Rotate,
    SendSketch,
    ShowSheet,
    SpendDice,
    TickSquare,
    WriteExtras,
    WriteWords,
)
from cogs.party.maker.editor import MonsterEditor
from engine.language import _
from engine.party.model.monster import SQUARES, Monster
from engine.party.planning.drafts import LEAST, MonsterDraft, Page
from engine.party.text.voice import dice
from engine.words import listed
from rendering.party import draw_card
from rendering.picture import Picture
from rendering.sketch import draw_grid
from rendering.sketch.squares import NUMBERS, layout

SKILLS = {
    "eat": ("😋", "Set this to the number of squares that its mouth touches."),
    "move": ("🏃", "Legs, wings, a jetpack. The fastest monster tries first."),
    "grab": ("✊", "Arms, claws, a tail. For carrying Stuff off, and for stealing."),
}


def figures(monster: Monster) -> str:
    return f"size {monster.size} · Eat {monster.eat} · Move {monster.move} · Grab {monster.grab}"


def mark(draft: MonsterDraft) -> int:
    return mark_of(draft.sheet, draft.look, draft.name)


def lost_dice(unspent: int) -> str | None:
    return f"🎲 **{dice(unspent)} unspent.** Unspent dice are lost." if unspent > 0 else None


def likes(monster: Monster) -> list[str]:
    lines = (
        monster.eats and _("Loves to eat {things}", things=text.plain(monster.eats)),
        monster.carries and _("Loves to carry {things}", things=text.plain(monster.carries)),
        monster.artist and _("Drawn by {artist}", artist=text.plain(monster.artist)),
    )
    return [text.small(line) for line in lines if line]


async def card_of(bot: Monstertable, table: int, monster: Monster, player: str) -> Picture | None:
    portrait = await storage.picture(bot.database, monster.picture)
    return await bot.render_pool.draw(table, partial(draw_card, monster, portrait, player=player))


async def add_table_step(ctx: InteractionContext, session: TableSession, screen: Screen) -> None:
    table, player = session.table, session.entrant(ctx.user)
    editor, entry = MonsterEditor(ctx.bot, table.id, ctx.member, table.guild), session.entry(player)
    is_done = entry and not player.making
    draft = MonsterDraft.of(entry, "done") if is_done else await editor.read()
    await _add_step(editor, draft, player.name, screen)
    if draft.step == "start" and await MonsterEditor.in_gallery(ctx).is_half_made():
        finish = button("Finish that one", OpenSketchbook())
        screen.beside("You have a half-made monster in your gallery.", finish)
    if entry and draft.step != "done":
        screen.say(text.small(f"Until you finish, {text.strong(entry.name)} keeps your place."))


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
                f"### 🎉 {text.plain(monster.name)} is coming to the party",
                text.small(figures(monster)),
                "I'll ping you when you are needed. You can change it until the party starts.",
            )
            screen.row(_go("Change it", table, "card"), _go("Make another", table, "start"))


def _go(label: str, table: int, step: Page, *, onward: bool = False) -> ui.Button[Any]:
    return button(label, GoToStep(table, step), PRIMARY if onward else PLAIN)


def _sizes(table: int) -> ui.Select[Any] | None:
    sizes = [
        option(f"Size {size}", size, f"{dice(size)} for its body, {SQUARES - size} for Stuff")
        for size in NUMBERS
    ]
    return menu("Make me one of size…", Generate(table, "sized"), sizes)


def _start(table: int, draft: MonsterDraft, screen: Screen, *, uploads: bool) -> None:
    trade = (
        "A body that fills more of them is stronger; "
        "a small one has more dice left for bringing Stuff."
    )
    if uploads:
        screen.say(
            "### ✏️ Draw a monster",
            "Any paper, any pen, no talent needed. It must have a mouth. "
            "Legs and arms are up to you.",
            text.small(f"I'll lay 8 squares over your sheet. {trade}"),
        )
        screen.row(
            button("Send my drawing", SendSketch(table), PRIMARY, emoji="📷"),
            button("Blank sheet", ShowSheet(table)),
        )
        screen.rule().say("**Rather not draw?**")
    else:
        screen.say(
            "### 👾 Make a monster",
            "This server has picture uploads switched off, so I'll draw it and you name it.",
            text.small(f"A monster covers up to 8 squares. {trade}"),
        )
    screen.row(
        button("Make one for me", Generate(table), PLAIN if uploads else PRIMARY, emoji="🎲"),
        button("Pick its squares", PickSquares(table)),
        button("My gallery", BrowseGallery(table)),
    )
    screen.row(_sizes(table))
    if draft.squares:
        screen.row(_go("Back to my monster", table, "dice"))
    if not table:
        screen.say(text.small("This one is for your `/gallery`, to bring to any party later."))


def _squares(table: int, draft: MonsterDraft, grid: Picture | None, screen: Screen) -> None:
    doubts = (
        draft.unsure
        and len(draft.unsure) < SQUARES
        and f" I wasn't sure of {listed(map(str, draft.unsure))}."
    )
    about = "Tap a number to tick or untick it. Arms, legs and tails don't count."
    screen.say(
        "### Which squares does its body touch?",
        text.small(f"Step 1 of 4. {about}{doubts or ''}"),
    ).show(grid)
    if draft.picture and not draft.sheet:
        screen.say(text.small("These are its squares. Its sheet was not kept, only its portrait."))
    across, __ = layout(not draft.wide)
    squares = []
    for square in NUMBERS:
        on = square in draft.squares
        control = TickSquare(table, square, "off" if on else "on")
        squares.append(button(f"{square} ✓" if on else str(square), control, GO if on else PLAIN))
    for first in range(0, SQUARES, across):
        screen.row(*squares[first : first + across])
    screen.say(
        f"**Size {draft.size}:** {dice(draft.size)} for its body, {SQUARES - draft.size} for Stuff."
        if draft.size
        else "Tick at least one square."
    )
    framing = ("Find the paper", "paper") if draft.whole else ("Use all of it", "whole")
    screen.row(
        _go("Next", table, "dice", onward=True) if draft.size else None,
        button("Rotate", Rotate(table)) if draft.sheet else None,
        button(framing[0], Frame(table, framing[1])) if draft.photo else None,
        _go("Start again", table, "start"),
    )


def _dice(table: int, draft: MonsterDraft, screen: Screen) -> None:
    screen.say(
        f"### Share out its {dice(draft.size)}",
        text.small("Step 2 of 4. Eat follows the mouth; share the rest as you like."),
    )
    for skill, (emoji, about) in SKILLS.items():
        has, name = draft.dice[skill], skill.capitalize()
        screen.say(f"{emoji} **{name} {has}** {'🎲' * has}", text.small(about))
        screen.row(
            button(
                f"− {name}",
                SpendDice(table, skill, max(0, has - 1), "less"),
                disabled=has <= LEAST[skill],
            ),
            button(f"+ {name}", SpendDice(table, skill, has + 1), disabled=draft.unspent < 1),
        )
    label = f"Next, and lose {dice(draft.unspent)}" if draft.unspent else "Next"
    screen.say(lost_dice(draft.unspent)).rule().row(
        button(label, WriteWords(table), DANGER if draft.unspent else PRIMARY),
        _go("Back", table, "squares"),
    )


def _card(table: int, draft: MonsterDraft, card: Picture | None, screen: Screen) -> None:
    monster, drawn = draft.monster(), draft.picture is not None
    screen.say(
        f"### Meet {text.plain(monster.name)}",
        text.small("Step 4 of 4"),
        text.small(figures(monster)),
    )
    screen.show(card).say(lost_dice(monster.unspent))
    keep, drop = ("Keep it", "Bin it") if draft.is_new else ("Save changes", "Cancel")
    crop = ("Plain crop", "plain") if draft.cut_out else ("Cut it out", "cut")
    screen.row(
        button("Bring it to the party" if table else keep, EnterMonster(table), GO),
        button(crop[0], Crop(table, crop[1])) if draft.sheet else None,
        None if drawn else button("Another", Generate(table), emoji="🎲"),
    )
    screen.row(
        _go("Squares", table, "squares"),
        _go("Dice", table, "dice"),
        button("Name", WriteWords(table)),
    )
    screen.row(
        button("Yells & alt text" if drawn else "Yells", WriteExtras(table)),
        _go("Start again", table, "start"),
        None if table else button(drop, BinMonster(mark(draft))),
    )
