"""The screen on which a player switches their standing orders."""

from typing import Any

from discord import ui

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import GO, PLAIN, back, button
from cogs.men.controls import SetDuties, SetRescue, ShowOrders
from cogs.men.modes import Choosing
from engine.men.model.setup import Pace
from engine.men.model.view import View

DUTIES_DO = (
    "When your hand holds no real choice, I play its Men and Deforest as harmlessly as I can, "
    "and stop, discarding what you have no use for. I call you only when you are in danger, "
    "or hold something worth playing."
)


def opener(choosing: Choosing) -> ui.Button[Any]:
    plan = choosing.plan
    on = [
        name
        for name, is_on in (("duties", plan.orders.duties), ("rescue", plan.orders.rescue))
        if is_on
    ]
    return button(f"Auto: {', '.join(on) or 'off'}", ShowOrders(choosing.table), emoji="⚙️")


def rescue_does(view: View) -> str:
    """What Auto-rescue can do from here. A player who has stopped gets no more turns (M2)."""
    does = "When Men threaten a monster of yours, I spend a card of yours to save it, if one can."
    if view.options.pace is Pace.OPEN:
        return does
    if view.me.stopped:
        return f"{does} You have stopped, so it can do nothing until the next round."
    return f"{does} It cannot help once you have stopped for the round."


def add_orders(choosing: Choosing, screen: Screen) -> None:
    plan, view, table = choosing.plan, choosing.actual, choosing.table
    screen.say("### Standing orders", text.small("They are secret, and last for this game."))
    at_once = " It starts at once." if not plan.orders.duties else ""
    for name, does, on, switch in (
        ("Auto-duties", DUTIES_DO + at_once, plan.orders.duties, SetDuties),
        ("Auto-rescue", rescue_does(view), plan.orders.rescue, SetRescue),
    ):
        screen.say(f"**{name}** is {'on' if on else 'off'}", text.small(does))
        to = "off" if on else "on"
        control = switch(table, "off" if on else "on")
        screen.row(button(f"Turn {name} {to}", control, PLAIN if on else GO))
    screen.rule().row(back(table))
