"""The private panel's own part: my dangers, my round and my cards."""

from collections import Counter
from typing import Any

from discord import ui

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import button
from cogs.men import choices, orders, risks, steps, words
from cogs.men.controls import ChooseCard, PickMove
from cogs.men.modes import NOW, Choosing
from cogs.play.controls import ShowBoard, ShowHint
from engine.men.model.cards import Cards, in_order
from engine.men.model.moves import Move, Verb
from engine.men.model.setup import Pace
from engine.men.rules import legal
from engine.men.text import halts
from engine.men.text.naming import acts_as, named


def add_hand(choosing: Choosing, screen: Screen) -> None:
    actual = choosing.actual
    board = button("Map", ShowBoard(choosing.table), emoji="🗺️")
    aside = button("Hint", ShowHint(choosing.table), emoji="💡") if actual.is_due else board
    if actual.me.out:
        screen.beside(f"🪦 The {actual.race} have died out. I'll ping you with the result.", board)
        return
    if actual.looking and actual.is_due:
        choices.add_magic(choosing, screen, ())
        screen.row(aside)
        return
    if actual.me.stopped:
        kept = named(_kept(choosing), actual.race)
        screen.say(
            f"### {actual.race}: done for round {actual.round}",
            *risks.lines(actual, choosing.plan),
            text.small(f"You keep {kept}.") if kept else None,
        )
        screen.row(aside, orders.opener(choosing))
        return
    plan = choosing.plan if choosing.shown.is_saved else choosing.as_accepted()
    screen.say(_heading(choosing), _trouble(choosing), *risks.lines(actual, plan))
    screen.say(*steps.lines(choosing))
    steps.add_decision(choosing, screen)
    steps.add_changes(choosing, screen)
    stops = _add_cards(choosing, screen)
    screen.row(*stops, aside, orders.opener(choosing))


def _kept(choosing: Choosing) -> Cards:
    """At open pace, discards stay in the hand until the round ends (H2)."""
    view, again = choosing.actual, choosing.plan.on_call_back
    waiting = again[-1].move.cards if again and view.options.pace is Pace.OPEN else ()
    return in_order((Counter(view.hand) - Counter(waiting)).elements())


def _heading(choosing: Choosing) -> str:
    view, plan = choosing.actual, choosing.plan
    if choosing.shown.is_saved:
        title, about = "Your plan", "Saved, and secret. I play it, and ping you if I need you."
    else:
        title = "Your turn" if view.is_due else "Plan ahead"
        about = f"{'Play' if view.is_due else 'Save'} it, or ✏️ change a step."
        about = f"{'Not final yet' if plan.steps else 'My suggestion'}. {about}"
        if plan.orders.duties and not (view.is_due or plan.steps or choosing.halt):
            about = "Auto-duties will see to this round, unless you save a plan."
    return f"### {title}, {view.race}\n{text.small(f'Round {view.round} · {about}')}"


def _trouble(choosing: Choosing) -> str | None:
    plan = choosing.plan
    if not choosing.halt:
        return None
    trouble = halts.describe(choosing.halt)
    mended = choosing.shown.steps != plan.steps and plan.steps
    return f"✋ {text.plain(trouble)}" + (" I suggest this instead." if mended else "")


def _add_cards(choosing: Choosing, screen: Screen) -> list[ui.Button[Any]]:
    """A button for each kind of card, for going one at a time. Returns the ways to stop."""
    view, plan = choosing.view, choosing.plan
    if choosing.mode == NOW:
        offer = "Or play one card now"
    elif view.is_due and (choosing.shown.is_saved or not plan.steps):
        offer = "Add a card" if plan.steps else "Or plan card by card"
    else:
        return []
    held = Counter(acts_as(card, view.race) for card in view.hand)
    planned = {step.move.verb for step in choosing.shown.steps}
    stuck = [
        f"{card.capitalize()}: {words.why_stuck(view, card)}"
        for card in held
        if Verb(card) not in planned and not legal.moves_for(view, Verb(card))
    ]
    cards = [choices.card_button(choosing, card) for card in held if choosing.moves(Verb(card))]
    offer = offer if cards else "No card can be played"
    about = f"{offer} ({'; '.join(stuck)})" if stuck else offer
    screen.rule().say(text.small(about + (":" if cards else "."))).row(*cards)
    return _stops(choosing)


def _stops(choosing: Choosing) -> list[ui.Button[Any]]:
    stops = legal.moves_for(choosing.view, Verb.STOP)
    found = []
    if Move(Verb.STOP) in stops:
        label = "Stop" if choosing.mode == NOW else "Then stop"
        found.append(button(label, choosing.control(PickMove, "stop")))
    if any(stop.cards for stop in stops):
        found.append(button("Discard…", choosing.control(ChooseCard, Verb.STOP, "")))
    return found
