"""What a player is told of danger on their panel."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cogs.framework import text
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.moves import Move
from engine.men.model.races import CHART
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.planning.plan import Plan
from engine.men.planning.planner import forecast
from engine.men.planning.preview import all_in_danger, dangers, imagined
from engine.men.text.naming import in_words
from engine.words import listed


def dooms_the_last(before: View, move: Move) -> bool:
    """Whether a legal move leaves all my monsters in danger, newly or with no card to follow."""
    after = imagined(before, move)
    return all_in_danger(after) and (after.me.stopped or not all_in_danger(before))


def lost(view: View, plan: Plan) -> Counter[Place]:
    """Where this plan leaves my monsters in danger."""
    return dangers(forecast(plan, view).view)


def lines(view: View, plan: Plan) -> Iterator[str]:
    """Each of my monsters that is in danger, or will be, and what this plan does about it."""
    ahead, saved, at = forecast(plan, view), Counter[Place](), view
    planned = [move for step in plan.steps for move in step.choices]
    for move in ahead.moves:
        before, at = at, imagined(at, move)
        if rescued := (dangers(before) - dangers(at)) & (dangers(view) - saved):
            saved += rescued
            yours = _yours(view, rescued.elements())
            if move in planned:
                yield f"🛟 This plan saves {yours}."
            else:
                yield f"🛟 With “{in_words(move, view.race)}”, Auto-rescue saves {yours}."
    if doomed := dangers(ahead.view):
        yours = _yours(view, doomed.elements())
        last = " That is all you have left!" if all_in_danger(ahead.view) else ""
        yield f"⚠️ **In danger:** {yours} will be lost when the round ends.{last}"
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


def _why(view: View) -> Iterator[str]:
    """Men are plain to see on the map, and a lapsed welcome is not."""
    endangered = view.position.endangered(view.race)
    if guests := [m.at for m in endangered if m.guest and m.shelter is not Card.BEFRIEND]:
        yield text.small(f"{listed(guests)} has no room without Befriend, which lasts one round.")


def _yours(view: View, places: Iterable[Place]) -> str:
    places = list(places)
    who = CHART[view.race].singular if len(places) == 1 else view.race
    return f"your {who} in {listed(dict.fromkeys(places))}"
