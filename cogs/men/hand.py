"""The game's own part of the private panel, and the screen behind its More button."""

from collections import Counter

from discord import ui

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import DANGER, GO, PLAIN, Button, back, button
from cogs.men import magic, risks, steps, words
from cogs.men.controls import AcceptRound, ClearRound, OpenStep, PickMove, ShowMore, SwitchOrder
from cogs.men.round import Round
from cogs.play.controls import ShowBoard
from engine.language import N_, _
from engine.men.model.cards import in_order
from engine.men.model.moves import DUTIES, Verb
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.planning import drafting
from engine.men.planning.plan import ORDERS, StandingOrders
from engine.men.planning.planner import first_halt, forecast
from engine.men.planning.proposal import is_risky
from engine.men.rules import legal, placing
from engine.men.text import halts
from engine.men.text.names import monsters, race_name
from engine.men.text.naming import named
from engine.men.text.notation import spell
from engine.words import series

MOST_CONTROLS = 7
_SURE_OF_ROOM = 3
"""So many steps' buttons fit beside Undo, the accepting button, a quick change and More."""


def add_hand(mine: Round, screen: Screen) -> None:
    """Adds how the player stands, their dangers, their round, and its few controls."""
    view, more = mine.view, button(_("More"), ShowMore(mine.table), emoji="⚙️")
    if view.me.out:
        out = _(
            "🪦 The {race} have died out. I'll ping you with the result.", race=race_name(view.race)
        )
        screen.beside(out, button(_("Map"), ShowBoard(mine.table), emoji="🗺️"))
        return
    if view.looking and view.is_due:
        magic.add_look(mine, screen)
        screen.row(more)
        return
    plan = mine.plan if mine.shown.is_saved or view.me.stopped else mine.as_accepted()
    screen.say(*_heading(mine), _trouble(mine), *risks.lines(view, plan))
    screen.say(*(_kept(mine) if view.me.stopped else [_status(mine), *steps.lines(mine, plan)]))
    screen.row(_accept(mine), _quick_change(mine))
    room = MOST_CONTROLS - 1 - sum(isinstance(item, ui.Button) for item in screen.walk())
    changeable = [index for index in _changeable(mine) if not _is_forced(mine, index)]
    # Where there is not room for every step's button, a routine duty's is the first to go.
    changeable.sort(key=lambda index: steps.is_routine(mine, index))
    screen.row(*(_change(mine, index) for index in sorted(changeable[:room])), more)


def add_more(mine: Round, screen: Screen) -> None:
    """Adds the standing orders, and the rarer things to do with a round."""
    view, plan, table = mine.view, mine.plan, mine.table
    screen.say(
        _("### ⚙️ Standing orders"), text.small(_("They are secret, and last for this game."))
    )
    for order in ORDERS:
        on = getattr(plan.orders, order)
        screen.say(f"**{words.order_is(order, on=on)}**", text.small(words.order_does(order, view)))
        switch = SwitchOrder(table, order, "off" if on else "on")
        name = words.order_name(order)
        label = _("Turn {order} off", order=name) if on else _("Turn {order} on", order=name)
        screen.row(button(label, switch, PLAIN if on else GO))
    if plan.orders == StandingOrders():
        screen.row(button(_("Turn both on"), SwitchOrder(table, "both", "on")))
    screen.rule()
    changeable = _changeable(mine)
    if len(changeable) > _SURE_OF_ROOM or any(_is_forced(mine, index) for index in changeable):
        screen.footnote(_("Change a step:")).row(*(_change(mine, i) for i in changeable))
    # Playing one card, and seeing what rivals do before the next, is sometimes worth a wait.
    can_pause = view.is_due and len(mine.steps) > 1 and not is_risky(mine.as_accepted(1), view)
    clear = _("Drop my changes") if plan.draft else _("Clear plan")
    screen.row(
        button(_("Play step 1 only"), AcceptRound(table, mine.stamp, 1)) if can_pause else None,
        button(clear, ClearRound(table, mine.stamp)) if plan.draft or plan.steps else None,
        button(_("Map"), ShowBoard(table), emoji="🗺️"),
        back(table),
    )


def _heading(mine: Round) -> list[str]:
    view = mine.view
    if view.me.stopped:
        title = _("Done for now")
    elif mine.shown.is_saved:
        title = _("Your plan")
    else:
        title = _("Your turn") if view.is_due else _("Plan ahead")
    on = [
        _("{order} on", order=words.order_name(order))
        for order in ORDERS
        if getattr(mine.plan.orders, order)
    ]
    facts = [_("Round {number}", number=view.round), _standing(view), *on]
    return [f"### {series([title, race_name(view.race)])}", text.small(" · ".join(facts))]


def _standing(view: View) -> str:
    """The player's place if the game ended now (H4)."""
    alive = [len(view.position.monsters_of(standing.race)) for standing in view.standings]
    places, seat = placing.places(view), view.seat or 0
    mine = monsters(alive[seat], view.race)
    if len(places) == 1:
        return _("You have {monsters}", monsters=mine)
    if places[seat] > 1:
        behind = N_("Place {place} of {seats}, with {monsters} to the leader's {most}")
        return _(behind, place=places[seat], seats=len(places), monsters=mine, most=max(alive))
    if places.count(1) > 1:
        return _("You share the lead, with {monsters}", monsters=mine)
    return _("You lead, with {monsters}", monsters=mine)


def _trouble(mine: Round) -> str | None:
    halt = None if mine.plan.draft else first_halt(mine.plan, mine.view)
    return halt and f"✋ {text.plain(halts.describe(halt))}"


def _status(mine: Round) -> str:
    """Whose steps these are, and what becomes of them."""
    view, plan = mine.view, mine.plan
    if mine.shown.is_saved:
        return _("**Saved, and secret**")
    if plan.draft:
        return (
            _("**Changed, but not played yet**") if view.is_due else _("**Changed, but not saved**")
        )
    if plan.steps:
        return _("**I suggest this instead**")
    if plan.orders.duties and not view.is_due and forecast(plan, view).view.me.stopped:
        return _("**Auto-duties will see to this round,** unless you save a plan.")
    return _("**My suggestion**")


def _kept(mine: Round) -> list[str]:
    """At open pace, discards stay in the hand until the round ends (H2)."""
    view, again = mine.view, mine.plan.on_call_back
    waiting = again[-1].move.cards if again and view.options.pace is Pace.OPEN else ()
    kept = in_order((Counter(view.hand) - Counter(waiting)).elements())
    return [text.small(_("You keep {cards}.", cards=named(kept, view.race)))] if kept else []


def _accept(mine: Round) -> Button | None:
    """The one control that commits a round, and so the one place that asks about a risk."""
    if mine.shown.is_saved or not mine.steps:
        return None
    if not mine.view.is_due:
        label, anyway = _("Save this plan"), _("Save this plan anyway")
    elif mine.steps[0].move.verb is Verb.MAGIC:
        label, anyway = _("Work Magic"), _("Work Magic anyway")
    else:
        label, anyway = _("Play this round"), _("Play this round anyway")
    control = AcceptRound(mine.table, mine.stamp)
    if is_risky(mine.as_accepted(), mine.view):
        return button(anyway, control, DANGER, emoji="⚠️")
    return button(label, control, GO)


def _quick_change(mine: Round) -> Button | None:
    """Offers a rescue that the round passes up, or else its best blow at a rival."""
    plan = mine.plan if mine.shown.is_saved else mine.as_accepted()
    lost = risks.lost(mine.view, plan)
    if found := drafting.missed_rescue(mine.view, mine.steps, lost):
        label, emoji = _("Rescue with {card}", card=words.verb_name(found[1].verb)), "🛟"
    elif found := drafting.strike(mine.view, mine.steps):
        rival = race_name(drafting.victims(mine.before(found[0]), found[1])[0])
        blow = (
            N_("Send Men at the {race}") if found[1].verb is Verb.MEN else N_("Strike the {race}")
        )
        label, emoji = _(blow, race=rival), "🎯"
    else:
        return None
    return button(label, PickMove(mine.table, mine.stamp, found[0], spell(found[1])), emoji=emoji)


def _changeable(mine: Round) -> list[int]:
    return [i for i in range(len(mine.steps)) if len(legal.open_moves(mine.before(i))) > 1]


def _is_forced(mine: Round, index: int) -> bool:
    """Whether a step is a duty with one place, so that only its order could change."""
    verb = mine.steps[index].move.verb
    return verb in DUTIES and len(legal.moves_for(mine.before(index), verb)) < 2


def _change(mine: Round, index: int) -> Button:
    return button(str(index + 1), OpenStep(mine.table, mine.stamp, index), emoji="✏️")
