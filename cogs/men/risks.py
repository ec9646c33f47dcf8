"""What a player is told of danger: on their panel, and before a move that may be final."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cogs.framework import text
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.model.races import CHART
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.planning import orders
from engine.men.planning.plan import Plan
from engine.men.planning.planner import forecast
from engine.men.planning.preview import dangers, dooms, imagined
from engine.men.text.naming import in_words
from engine.words import listed


def dooms_the_last(before: View, move: Move) -> bool:
    """Whether a legal move leaves all my monsters in danger, newly or with no card to follow."""
    after = imagined(before, move)
    return _all_in_danger(after) and (after.me.stopped or not _all_in_danger(before))


def warning(view: View, move: Move) -> tuple[str, str] | None:
    """A heading and a reason to think again, if a legal move is risky.

    Whether it could be undone hangs on rivals' secret plans, so that is never counted on.
    """
    after = imagined(view, move)
    rescue = orders.rescue(view, dangers(after), ()) if after.me.stopped else None
    way_out = f" {_quoted(view, rescue)} would save one." if rescue and rescue != move else ""
    if dooms_the_last(view, move):
        return (
            "⚠️ This could be the end of you",
            f"After {_quoted(view, move)}, all your {view.race} are in danger. If that is "
            f"still so when the round ends, you are out of the game.{way_out}",
        )
    if doomed := dooms(view, move):
        why = f"After {_quoted(view, move)}, {_yours(view, doomed.elements())} will be lost"
        return "⚠️ This endangers your own", f"{why}, unless saved before the round ends."
    if way_out:
        left = _yours(view, dangers(after).elements())
        return "⚠️ You could still save one", f"This ends your round, and loses {left}.{way_out}"
    if move.verb is Verb.MAGIC:
        return (
            "🔮 Work Magic?",
            "You see the next five cards and must take one, even if all of them help the Men. "
            "Once you have looked, there is no undo.",
        )
    return None


def lines(view: View, plan: Plan) -> Iterator[str]:
    """Each of my monsters that is in danger, or will be, and what this plan does about it."""
    ahead, saved, at = forecast(plan, view), Counter[Place](), view
    planned = [move for step in plan.steps for move in step.choices]
    for move in ahead.moves:
        before, at = at, imagined(at, move)
        if rescued := (dangers(before) - dangers(at)) & (dangers(view) - saved):
            saved += rescued
            how = "This plan" if move in planned else f"With {_quoted(view, move)}, Auto-rescue"
            yield f"🛟 {how} saves {_yours(view, rescued.elements())}."
    if lost := dangers(ahead.view):
        fate = "will be lost when the round ends"
        last = " That is all you have left!" if _all_in_danger(ahead.view) else ""
        yield f"⚠️ **In danger:** {_yours(view, lost.elements())} {fate}.{last}"
        if view.me.stopped and view.options.pace is Pace.PRINTED:
            yield text.small("You have stopped, so no card of yours can help this round.")
    yield from _why(view)
    sheltered = [
        monster
        for monster in view.position.monsters_of(view.race)
        if monster.shelter and view.position.in_danger(monster._replace(shelter=None))
    ]
    if sheltered:
        safe = _yours(view, (monster.at for monster in sheltered))
        yield text.small(f"Shelter keeps {safe} safe for this round only.")


def loses_needlessly(view: View, plan: Plan) -> bool:
    """Whether a plan endangers a monster of mine, or gives up one that a spare card could save."""
    ahead, spare = forecast(plan, view), view
    for move in ahead.moves:
        spare = spare if move.verb is Verb.STOP else imagined(spare, move)
    lost = dangers(ahead.view)
    return bool(lost - dangers(view) or (lost and orders.rescue(spare, lost, ())))


def _why(view: View) -> Iterator[str]:
    """Men are plain to see on the map, and a lapsed welcome is not."""
    endangered = view.position.endangered(view.race)
    if guests := [m.at for m in endangered if m.guest and m.shelter is not Card.BEFRIEND]:
        yield text.small(f"{listed(guests)} has no room without Befriend, which lasts one round.")


def _all_in_danger(view: View) -> bool:
    return len(view.position.endangered(view.race)) == len(view.position.monsters_of(view.race))


def _yours(view: View, places: Iterable[Place]) -> str:
    places = list(places)
    who = CHART[view.race].singular if len(places) == 1 else view.race
    return f"your {who} in {listed(dict.fromkeys(places))}"


def _quoted(view: View, move: Move) -> str:
    return f"“{in_words(move, view.race)}”"
