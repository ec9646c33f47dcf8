"""The pages on which a monster is built by tapping: a preview, and one or two kinds of part."""

from functools import partial
from typing import Any

from discord import ui

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import GO, PLAIN, PRIMARY, button
from cogs.party.maker.controls import ChoosePart, GoToStep
from cogs.party.maker.editor import MonsterEditor
from engine.language import N_, _
from engine.party.model.parts import KIND_OF, PARTS
from engine.party.planning.drafts import SHAPES, MonsterDraft, Page
from rendering.party.card import draw_figure
from rendering.party.generated.figure import figure

PAGES: dict[Page, tuple[str, str, tuple[str, ...]]] = {
    "body": ("🥔", N_("Pick its body"), ("shape", "hide")),
    "colour": ("🖍️", N_("Colour it in"), ("colour", "pattern")),
    "eyes": ("👀", N_("Give it eyes"), ("eyes", "mood")),
    "mouth": ("🦷", N_("Give it a mouth"), ("teeth",)),
    "legs": ("🏃", N_("How does it move?"), ("move",)),
    "arms": ("✊", N_("What does it grab with?"), ("grab",)),
    "extras": ("🎉", N_("Top it off"), ("head", "hat")),
}


def page_of(part: str) -> Page:
    return next(page for page, (*__, kinds) in PAGES.items() if KIND_OF.get(part, "shape") in kinds)


async def add_page(editor: MonsterEditor, draft: MonsterDraft, screen: Screen) -> None:
    table, monster, steps = editor.table, draft.monster(), list(PAGES)
    (emoji, title, kinds), number = PAGES[draft.step], steps.index(draft.step)
    dots = " ".join("●" if step == draft.step else "○" for step in steps)
    screen.say(f"### {emoji} {_(title)}", text.small(dots))
    screen.show(await editor.bot.render_pool.draw(table, partial(draw_figure, monster)))
    has = {*figure(monster).parts, draft.shape}
    for kind in kinds:
        unpaid = draft.dice.get(kind) == 0
        parts = [_part(table, part, part in has, unpaid) for part in PARTS.get(kind, SHAPES)]
        across = 2 if len(parts) == 4 else 3
        for first in range(0, len(parts), across):
            screen.row(*parts[first : first + across])
        if kind == "shape":
            screen.footnote(_("A bigger body is stronger, but has fewer dice for Stuff."))
        elif unpaid:
            screen.footnote(_("It has no dice for this. Press Done, then Dice."))
        screen.rule()
    is_last = number + 1 == len(steps)
    screen.row(
        button(_("Back"), GoToStep(table, steps[number - 1])) if number else None,
        None if is_last else button(_("Next"), GoToStep(table, steps[number + 1]), PRIMARY),
        button(_("Done"), GoToStep(table, "card"), PRIMARY if is_last else PLAIN),
    )


def _part(table: int, part: str, chosen: bool, unpaid: bool) -> ui.Button[Any]:
    label = f"{_(part)} ✓" if chosen else _(part)
    return button(label, ChoosePart(table, part), GO if chosen else PLAIN, disabled=unpaid)
