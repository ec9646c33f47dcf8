"""The round on a panel: each step with its reason, and the buttons that change or accept it."""

from dataclasses import replace
from typing import Any

from discord import ui

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import DANGER, GO, button
from cogs.men import risks, words
from cogs.men.controls import AcceptRound, ChangeStep, EditPlan, PickMove, SetDuties
from cogs.men.modes import PLAN, Choosing
from engine.men.model.cards import COMPULSORY, Card, without
from engine.men.model.moves import DUTIES, Move, Verb
from engine.men.model.view import View
from engine.men.planning import drafting, orders
from engine.men.planning.plan import PlanStep
from engine.men.planning.planner import is_dull
from engine.men.planning.preview import preview
from engine.men.rules import legal
from engine.men.text.naming import in_words, named
from engine.men.text.notation import spell
from engine.men.text.picker import Effect, label, rank_places

SIGNS = {Effect.ENDANGERS: "⚠️", Effect.SAVES: "🛟", Effect.ATTACKS: "🎯"}
_COVERS = (Card.HIDE, Card.BEFRIEND, Card.MINE)
"""These change nothing on the map, so what they do says more than where."""


def lines(choosing: Choosing) -> list[str]:
    steps = choosing.shown.steps
    return [
        _line(index + 1, step, preview(choosing.actual, steps[:index]))
        for index, step in enumerate(steps)
    ]


def add_changes(choosing: Choosing, screen: Screen) -> None:
    screen.row(*(_change(choosing.at(i), step) for i, step in enumerate(choosing.shown.steps)))


def add_decision(choosing: Choosing, screen: Screen) -> None:
    """The buttons under the steps."""
    editing, actual = replace(choosing, mode=PLAN), choosing.actual
    clear = button("Clear plan", editing.control(EditPlan, "clear")) if editing.plan.steps else None
    if choosing.shown.is_saved:
        unfinished = preview(actual, choosing.shown.steps).is_due
        finish = button("Finish it for me", editing.control(EditPlan, "draft"), emoji="✨")
        screen.row(finish if unfinished else None, _strike(choosing), clear)
        return
    accept = "Play this round" if actual.is_due else "Save this plan"
    if risks.loses_needlessly(actual, choosing.as_accepted()):
        go = button(f"{accept} anyway", editing.control(AcceptRound), DANGER, emoji="⚠️")
    else:
        go = button(accept, editing.control(AcceptRound), GO)
    screen.row(go, _strike(choosing) or clear or _skip(choosing))


def _line(number: int, step: PlanStep, view: View) -> str:
    move = step.move
    if move.verb is Verb.STOP:
        return f"**{number}** ✋ Stop\n{text.small(_after_stopping(view, move))}"
    if move.verb is Verb.TAKE:
        return f"**{number}** 🔮 {in_words(move, view.race)}"
    card = Card(move.verb)
    line = f"**{number}** {words.EMOJI[card]} {card.capitalize()}"
    if move.verb is Verb.MAGIC:
        return f"{line}\n{text.small('See five cards. I then ask which one you take')}"
    line += f": **{label(move)}**" + (f", or else {label(step.fallback)}" if step.fallback else "")
    if not legal.is_open(view, move):
        return f"{line}\n{text.small('If it comes free' if step.if_free else 'Not possible now')}"
    if step.flexible and move.verb in DUTIES and orders.is_harmless(view, move):
        return line.replace(f"**{label(move)}**", label(move))  # Routine, so the rest stands out.
    (place,) = rank_places(view, [move])
    if card in _COVERS and not place.effect:
        return f"{line}\n{text.small(words.does(card, view.race))}"
    sign = f"{SIGNS[place.effect]} " if place.effect else ""
    forced = step.flexible and move.verb in DUTIES and not orders.has_harmless_place(view, move)
    return f"{line}\n{text.small(sign + place.reason + '. No empty place is left' * forced)}"


def _after_stopping(view: View, stop: Move) -> str:
    left = without(view.hand, stop.cards) if legal.is_open(view, stop) else view.hand
    kept = [card for card in left if card not in COMPULSORY]
    fates = (
        ("Keep", named(kept, view.race)),
        ("Discard", named(stop.cards, view.race, besides=kept)),
        ("No place yet for", named((card for card in left if card in COMPULSORY), view.race)),
    )
    said = [f"{fate} {cards}." for fate, cards in fates if cards]
    return " ".join(said) or "Your hand is empty."


def _change(changing: Choosing, step: PlanStep) -> ui.Button[Any] | None:
    verb = step.move.verb
    forced = verb in DUTIES and len(changing.moves(verb)) == 1 and step.flexible
    if forced or (verb is Verb.STOP and len(legal.open_moves(changing.view)) < 2):
        return None
    return button(str((changing.index or 0) + 1), changing.control(ChangeStep), emoji="✏️")


def _skip(choosing: Choosing) -> ui.Button[Any] | None:
    """Offers Auto-duties in a round that it would play by itself."""
    if choosing.plan.orders.duties or not is_dull(choosing.actual):
        return None
    return button("Auto-play dull rounds", SetDuties(choosing.table, "on"), emoji="⏩")


def _strike(choosing: Choosing) -> ui.Button[Any] | None:
    """A draft never picks a fight, so the best one on offer is put to the player."""
    found = drafting.strike(choosing.actual, choosing.shown.steps)
    if found is None:
        return None
    index, move = found
    changing = choosing.at(index)
    rivals = drafting.victims(changing.view, move)
    how = "Send Men at" if move.verb is Verb.MEN else "Strike"
    return button(f"{how} the {rivals[0]}", changing.control(PickMove, spell(move)), emoji="🎯")
