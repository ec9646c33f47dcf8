"""The maker's panels, one for each step."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from bot.client import Monstertable
from bot.content import storage
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.framework.controls import Control
from cogs.framework.widgets import DANGER, GO, PLAIN, PRIMARY, Button, back, button, menu, option
from cogs.party.fields import COLOUR, mark_of
from cogs.party.maker import controls
from cogs.party.maker.editor import MonsterEditor
from engine.language import N_, _, ngettext
from engine.party.model.monster import SQUARES, Monster
from engine.party.model.parts import KIND_OF, PARTS
from engine.party.planning.drafts import LEAST, SHAPES, MonsterDraft, Page
from engine.party.stock import shown
from engine.words import captioned, listed, sentences, with_stop
from rendering.party.card import draw_card, draw_figure, draw_hello
from rendering.party.generated.figure import figure
from rendering.picture import Illustration, Picture
from rendering.sketch import blank_sheet, draw_grid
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
BUILDING: dict[Page, tuple[str, str, tuple[str, ...]]] = {
    "body": ("🥔", N_("Pick its body"), ("shape", "hide")),
    "colour": ("🖍️", N_("Colour it in"), ("colour", "pattern")),
    "eyes": ("👀", N_("Give it eyes"), ("eyes", "mood")),
    "mouth": ("🦷", N_("Give it a mouth"), ("teeth",)),
    "legs": ("🏃", N_("How does it move?"), ("move",)),
    "arms": ("✊", N_("What does it grab with?"), ("grab",)),
    "extras": ("🎉", N_("Top it off"), ("head", "hat")),
}
"""The pages on which a monster is built by tapping, each with one or two kinds of part."""


def page_of(part: str) -> Page:
    kind = KIND_OF.get(part, "shape")
    return next(page for page, (*__, kinds) in BUILDING.items() if kind in kinds)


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


def introduction(monster: Monster) -> list[str]:
    """Its figures, likes and artist, for a post."""
    lines = (
        figures(monster),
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
    player = session.entrant(ctx.user)
    editor, entry = MonsterEditor.of(ctx, session.table.id), session.entry(player)
    is_done = entry and not player.making
    draft = MonsterDraft.of(entry, "done") if is_done else await editor.read()
    await _add_step(editor, draft, player.name, screen)
    if draft.step == "start" and await MonsterEditor.of(ctx).is_half_made():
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


async def show_sheet(ctx: InteractionContext, table: int) -> None:
    folds = _("Plain paper does just as well: three folds in half make the same 8 squares.")
    how = _("Print it, or save it and draw on it with your phone.")
    screen = Screen(COLOUR).say("### " + _("A sheet to draw on"), how, text.small(folds))
    way_back = back(table) if table else button(_("Back"), controls.OpenSketchbook())
    await ctx.show(screen.show(await ctx.draw(blank_sheet)).row(_send(table), way_back))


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
            coming = _("{name} is coming to the party", name=text.plain(shown(draft.name)))
            ping = _("I'll ping you when you are needed. You can change it until the party starts.")
            screen.say(f"### 🎉 {coming}", text.small(figures(draft.monster())), ping)
            screen.row(_go(_("Change it"), table, "card"), _go(_("Make another"), table, "start"))
        case _:
            preview = await bot.render_pool.draw(table, partial(draw_figure, draft.monster()))
            _building(table, draft, preview, screen)


def _go(label: str, table: int, step: Page, *, onward: bool = False) -> Button:
    return button(label, controls.GoToStep(table, step), PRIMARY if onward else PLAIN)


def _send(table: int) -> Button:
    return button(_("Send my drawing"), controls.SendSketch(table), PRIMARY, emoji="📷")


def _add_ticks(
    screen: Screen, ticks: Sequence[tuple[str, Control, bool]], across: int, disabled: bool = False
) -> None:
    """Rows of buttons, each from its label, its control and whether it is ticked."""
    buttons = [
        button(f"{label} ✓" if on else label, control, GO if on else PLAIN, disabled=disabled)
        for label, control, on in ticks
    ]
    for first in range(0, len(buttons), across):
        screen.row(*buttons[first : first + across])


def _trade(size: int) -> str:
    return ngettext(
        "{count} die for its body, {rest} for Stuff",
        "{count} dice for its body, {rest} for Stuff",
        size,
        rest=SQUARES - size,
    )


def _start(table: int, draft: MonsterDraft, screen: Screen, *, uploads: bool) -> None:
    trade = _(
        "A body that fills more of them is stronger; "
        "a small one has more dice left for bringing Stuff."
    )
    if uploads:
        how = _(
            "Any paper, any pen, no talent needed. It must have a mouth. "
            "Legs and arms are up to you."
        )
        squares = sentences(_("I'll lay 8 squares over your sheet."), trade)
        screen.say("### ✏️ " + _("Draw a monster"), how, text.small(squares))
        screen.row(_send(table), button(_("Blank sheet"), controls.ShowSheet(table)))
        screen.rule().say(f"**{_('Rather not draw?')}**")
    else:
        how = _("This server has picture uploads switched off, so I'll draw it and you name it.")
        squares = sentences(_("A monster covers up to 8 squares."), trade)
        screen.say("### 👾 " + _("Make a monster"), how, text.small(squares))
    style = PLAIN if uploads else PRIMARY
    make = button(_("Make one for me"), controls.Generate(table), style, emoji="🎲")
    screen.row(make, button(_("Build one"), controls.Build(table), emoji="🧩"))
    pick = button(_("Pick its squares"), controls.PickSquares(table))
    screen.row(pick, button(_("My gallery"), controls.BrowseGallery(table)))
    sizes = [option(_("Size {size}", size=size), size, _trade(size)) for size in NUMBERS]
    screen.row(menu(_("Make me one of size…"), controls.Generate(table, "sized"), sizes))
    if draft.squares:
        screen.row(_go(_("Back to my monster"), table, "dice"))
    if not table:
        screen.footnote(_("This one is for your `/gallery`, to bring to any party later."))


def _squares(table: int, draft: MonsterDraft, grid: Picture | None, screen: Screen) -> None:
    about = _("Step 1 of 4. Tap a number to tick or untick it. Arms, legs and tails don't count.")
    if 0 < len(draft.unsure) < SQUARES:
        doubts = _("I wasn't sure of {squares}.", squares=listed(map(str, draft.unsure)))
        about = sentences(about, doubts)
    screen.say("### " + _("Which squares does its body touch?"), text.small(about)).show(grid)
    if draft.picture and not draft.sheet:
        screen.footnote(_("These are its squares. Its sheet was not kept, only its portrait."))
    ticks = []
    for square in NUMBERS:
        on = square in draft.squares
        ticks.append((str(square), controls.TickSquare(table, square, "off" if on else "on"), on))
    _add_ticks(screen, ticks, across=layout(not draft.wide)[0])
    size = f"**{captioned(_('Size {size}', size=draft.size))}** {with_stop(_trade(draft.size))}"
    screen.say(size if draft.size else _("Tick at least one square."))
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
    is_spent = draft.unspent < 1
    for skill, (emoji, label, about) in SKILLS.items():
        has, name = draft.dice[skill], _(label)
        screen.say(f"{emoji} **{name} {has}** {'🎲' * has}", text.small(_(about)))
        fewer = controls.SpendDice(table, skill, max(0, has - 1), "less")
        more = button(f"+ {name}", controls.SpendDice(table, skill, has + 1), disabled=is_spent)
        screen.row(button(f"− {name}", fewer, disabled=has <= LEAST[skill]), more)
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
    another = button(_("Another"), controls.Generate(table), emoji="🎲")
    crop = (_("Plain crop"), "plain") if draft.cut_out else (_("Cut it out"), "cut")
    screen.row(
        button(_("Bring it to the party") if table else keep, controls.EnterMonster(table), GO),
        button(crop[0], controls.Crop(table, crop[1])) if draft.sheet else None,
        None if drawn else _go(_("Change its looks"), table, "body"),
        None if drawn or draft.parts else another,
    )
    extras = _("Artist, yells & alt text") if drawn else _("Artist & yells")
    rename = button(_("Name"), controls.WriteWords(table))
    screen.row(_go(_("Squares"), table, "squares"), _go(_("Dice"), table, "dice"), rename)
    screen.row(
        button(extras, controls.WriteExtras(table)),
        _go(_("Start again"), table, "start"),
        None if table else button(drop, controls.BinMonster(mark(draft))),
    )


def _building(table: int, draft: MonsterDraft, preview: Picture | None, screen: Screen) -> None:
    steps, has = list(BUILDING), {*figure(draft.monster()).parts, draft.shape}
    (emoji, title, kinds), number = BUILDING[draft.step], steps.index(draft.step)
    dots = " ".join("●" if step == draft.step else "○" for step in steps)
    screen.say(f"### {emoji} {_(title)}", text.small(dots)).show(preview)
    for kind in kinds:
        parts, unpaid = PARTS.get(kind, SHAPES), draft.dice.get(kind) == 0
        ticks = [(_(part), controls.ChoosePart(table, part), part in has) for part in parts]
        _add_ticks(screen, ticks, across=2 if len(parts) == 4 else 3, disabled=unpaid)
        if kind == "shape":
            screen.footnote(_("A bigger body is stronger, but has fewer dice for Stuff."))
        elif unpaid:
            screen.footnote(_("It has no dice for this. Press Done, then Dice."))
        screen.rule()
    is_last = number + 1 == len(steps)
    screen.row(
        _go(_("Back"), table, steps[number - 1]) if number else None,
        None if is_last else _go(_("Next"), table, steps[number + 1], onward=True),
        _go(_("Done"), table, "card", onward=is_last),
    )
