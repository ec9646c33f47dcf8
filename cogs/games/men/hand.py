"""The private panel's own part: my dangers, my plan and my cards."""

from collections import Counter
from dataclasses import replace
from typing import Any

from discord import ui

from bot.gateway.screen import Screen
from cogs.controls.play import ShowBoard, ShowHint
from cogs.framework import text
from cogs.framework.widgets import DANGER, GO, PLAIN, PRIMARY, button, menu, option
from cogs.games.men import choices, words
from cogs.games.men.controls import ChooseCard, EditPlan, OpenStep, SetRescue
from cogs.games.men.modes import NOW, PLAN, Choosing
from engine.men.model.cards import COMPULSORY, Card
from engine.men.model.moves import Move, Verb
from engine.men.model.races import CHART
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.planning.plan import imagined, spell_step
from engine.men.rules import legal
from engine.words import listed


def add_hand(choosing: Choosing, screen: Screen) -> None:
    actual = choosing.actual
    board = button("Map", ShowBoard(choosing.table), emoji="🗺️")
    hint = button("Hint", ShowHint(choosing.table), emoji="💡") if actual.is_due else None
    if actual.me.out:
        screen.beside(f"🪦 The {actual.race} have died out. I'll ping you with the result.", board)
        return
    if actual.looking and actual.is_due:
        choices.add_magic(choosing, screen, ())
        screen.row(hint)
        return
    screen.say(_heading(choosing), _dangers(choosing))
    _add_plan(choosing, screen)
    view = choosing.view
    if view.me.stopped:
        held = listed(card.label for card in view.hand)
        screen.say(held and text.small(f"You keep {held}."))
    else:
        held_cards = Counter(view.hand)
        screen.say(*(_card_line(view, card, count) for card, count in held_cards.items()))
        verbs = dict.fromkeys(words.acts_as(card, view.race) for card in held_cards)
        screen.row(*(_card_button(choosing, card) for card in verbs), _stop(choosing)).rule()
    screen.row(hint, _suggest(choosing), board, _rescue(choosing))


def _heading(choosing: Choosing) -> str:
    view = choosing.actual
    if view.is_due:
        pace = "as many cards as you like" if view.options.pace is Pace.OPEN else "one card"
        return f"### Your turn, {view.race}\n{text.small(f'Round {view.round} · play {pace}')}"
    if view.me.stopped:
        return f"### {view.race}: done for round {view.round}"
    about = "Pick cards now, in secret. I play each one when its turn comes."
    return f"### Plan round {view.round}, {view.race}\n{text.small(about)}"


def _dangers(choosing: Choosing) -> str | None:
    view = choosing.actual
    places = [monster.at for monster in view.position.endangered(view.race)]
    if not places:
        return None
    who = f"{CHART[view.race].singular if len(places) == 1 else view.race} in {listed(places)}"
    if not choosing.view.position.endangered(view.race):
        return f"🛟 Your plan saves your {who}."
    return f"⚠️ **In danger:** your {who} will be lost when the round ends."


def _add_plan(choosing: Choosing, screen: Screen) -> None:
    plan, editing = choosing.plan, replace(choosing, mode=PLAN)
    if not plan.steps:
        return
    steps = [f"{number}. {spell_step(step)}" for number, step in enumerate(plan.steps, start=1)]
    trouble = plan.halted or plan.warning
    screen.say("**Your plan**", *steps, trouble and f"✋ {text.plain(trouble)}")
    changes = []
    for index, step in enumerate(plan.steps):
        named = f"{index + 1}. {spell_step(replace(step, fallback=None))}"
        changes.append(option(named, index, "Give it a fallback, or take it out"))
    screen.row(menu("Change a step…", editing.control(OpenStep), changes))
    screen.row(
        button("Carry on", editing.control(EditPlan, "keep"), GO) if trouble else None,
        button("Clear plan", editing.control(EditPlan, "clear"), DANGER),
    )


def _card_line(view: View, card: Card, count: int) -> str:
    acts_as = words.acts_as(card, view.race)
    name = f"{card.label}: {acts_as.label}" if card is Card.ABILITY else card.label
    line = f"{words.EMOJI[acts_as]} **{name}**" + (f" ×{count}" if count > 1 else "")
    if not legal.moves_for(view, Verb(acts_as)):
        line += f" · {words.why_stuck(view, acts_as)}"
    elif card in COMPULSORY:
        line += " · must play"
    return f"{line}\n{text.small(words.does(card, view.race))}"


def _card_button(choosing: Choosing, card: Card) -> ui.Button[Any]:
    return button(
        card.capitalize(),
        choosing.control(ChooseCard, card, ""),
        PRIMARY if card in legal.owed(choosing.view) else PLAIN,
        emoji=words.EMOJI[card],
        disabled=not choosing.moves(Verb(card)),
    )


def _stop(choosing: Choosing) -> ui.Button[Any] | None:
    if not legal.moves_for(choosing.view, Verb.STOP):
        return None
    label = "Stop" if choosing.mode == NOW else "Then stop"
    return button(label, choosing.control(ChooseCard, Verb.STOP, ""), GO)


def _suggest(choosing: Choosing) -> ui.Button[Any] | None:
    if choosing.mode == NOW or choosing.plan.steps or choosing.actual.me.stopped:
        return None
    return button("Plan for me", choosing.control(EditPlan, "draft"), emoji="✨")


def _rescue(choosing: Choosing) -> ui.Button[Any]:
    on = choosing.plan.rescue
    switch = SetRescue(choosing.table, "off" if on else "on")
    return button(f"Auto-rescue: {'on' if on else 'off'}", switch, emoji="🛟")


def dooms_the_last(before: View, move: Move) -> bool:
    """Whether a legal move leaves all my monsters in danger, newly or with no card to follow."""
    after = imagined(before, move)

    def doomed(view: View) -> bool:
        return len(view.position.endangered(view.race)) == len(view.position.monsters_of(view.race))

    return doomed(after) and (after.me.stopped or not doomed(before))
